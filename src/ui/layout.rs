//! Where everything goes, for a window of any size.

use std::mem;

use egui::{
    Align2, CentralPanel, Frame, Margin, Panel, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2,
};

use super::{
    board::{self, Geometry},
    footer, header, panels, rival, table,
    view::View,
    widgets::CONTROL_HEIGHT,
};
use crate::{player::Zoom, screens::Screen};

const PANEL_WIDTH: f32 = 276.0;
const PANEL_PADDING: i8 = 20;

/// The least room that the layout works in, which is as far as zooming may shrink it.
const SMALLEST: f32 = 290.0;

/// Past this size the interface grows with the window.
const ROOMY: Vec2 = vec2(1440.0, 900.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Arrangement {
    /// A panel on each side of the board.
    Wide,
    /// One column beside the board, as on a phone held sideways.
    Sideways,
    /// A bar under the board.
    Narrow,
}

impl Arrangement {
    pub(super) fn of(size: Vec2) -> Self {
        if size.x >= 960.0 && size.y >= 520.0 && size.x > size.y {
            Self::Wide
        } else if size.x > size.y * 1.25 {
            Self::Sideways
        } else {
            Self::Narrow
        }
    }
}

/// The zoom factor for a window of `size`, given in points before any zoom.
pub(super) fn zoom_factor(size: Vec2, zoom: Zoom) -> f32 {
    // In steps, since each new factor draws every glyph anew.
    let in_steps = |factor: f32| ((factor * 20.0).floor() / 20.0).max(1.0);
    (zoom.factor() * in_steps((size / ROOMY).min_elem())).min(in_steps(size.min_elem() / SMALLEST))
}

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    let size = ui.max_rect().size();
    let arrangement = Arrangement::of(size);
    if view.is_compact && !view.app.is_playing() {
        return compact_tab(ui, view, arrangement);
    }
    let panel = Frame::NONE.fill(view.look.panel);
    let margin = match arrangement {
        Arrangement::Wide => {
            plain(Panel::left("play")).exact_size(PANEL_WIDTH).frame(panel).show(ui, |ui| {
                scrolling(ui, 24, |ui| {
                    panels::game_buttons(ui, view);
                    panels::choices(ui, view);
                });
            });
            // A race needs this room for the AI's board.
            if rival::of(view).is_none() {
                let tabs = plain(Panel::right("tabs")).exact_size(PANEL_WIDTH);
                tabs.frame(panel).show(ui, |ui| tab_panel(ui, view, 24));
            }
            Margin { left: 32, right: 32, top: 28, bottom: 10 }
        }
        Arrangement::Narrow => {
            let padding = if size.y < 600.0 { 8 } else { 14 };
            let frame = panel.inner_margin(Margin::symmetric(padding.max(12), padding));
            let bar =
                plain(Panel::bottom("bar")).exact_size(CONTROL_HEIGHT + 2.0 * f32::from(padding));
            bar.frame(frame).show(ui, |ui| view.buttons(ui, panels::bar_buttons(view.app)));
            Margin { left: padding.max(12), right: padding.max(12), top: padding + 6, bottom: 0 }
        }
        Arrangement::Sideways => Margin::same(12),
    };
    let page = Frame::NONE.fill(view.look.page).inner_margin(margin);
    CentralPanel::default().frame(page).show(ui, |ui| match (view.app.screen(), arrangement) {
        (Screen::Records(records), _) => {
            Frame::NONE
                .inner_margin(Margin { bottom: 14, ..Margin::ZERO })
                .show(ui, |ui| table::show(ui, view, records));
        }
        (_, Arrangement::Sideways) => side_by_side(ui, view),
        (_, Arrangement::Wide | Arrangement::Narrow) => stacked(ui, view),
    });
}

fn plain(panel: Panel) -> Panel {
    panel.resizable(false).show_separator_line(false)
}

/// The tabs stay in view while their contents scroll.
fn tab_panel(ui: &mut Ui, view: &mut View<'_>, top: i8) {
    let margin = Margin { left: PANEL_PADDING, right: PANEL_PADDING, top, bottom: -8 };
    Frame::NONE.inner_margin(margin).show(ui, |ui| panels::tabs(ui, view));
    // Each tab, and a try at a move, scrolls on its own.
    let retrying = view.app.replay().map(|replay| replay.is_retrying());
    ui.push_id((mem::discriminant(view.app.screen()), retrying), |ui| {
        scrolling(ui, 8, |ui| panels::tab_contents(ui, view));
    });
}

/// In a small window, a tab other than the game's shares the room with the board, or takes it all.
fn compact_tab(ui: &mut Ui, view: &mut View<'_>, arrangement: Arrangement) {
    let (size, panel) = (ui.max_rect().size(), Frame::NONE.fill(view.look.panel));
    let page = CentralPanel::default().frame(Frame::NONE.fill(view.look.page).inner_margin(12));
    if let Screen::Records(records) = view.app.screen() {
        page.show(ui, |ui| {
            panels::tabs(ui, view);
            table::show(ui, view, records);
        });
        return;
    }
    let side = match arrangement {
        Arrangement::Sideways => Panel::right("tab").exact_size(PANEL_WIDTH.min(size.x * 0.55)),
        _ => Panel::bottom("tab").exact_size(size.y * 0.5),
    };
    plain(side).frame(panel).show(ui, |ui| tab_panel(ui, view, 10));
    page.show(ui, |ui| {
        let (room, line) = (ui.max_rect(), 26.0);
        let shape = view.app.shown_board().shape();
        let geometry =
            Geometry::fitting(shape, room.size() - vec2(0.0, line), ui.pixels_per_point());
        board::show(ui, view, geometry, room.center() - vec2(0.0, line / 2.0));
        footer::show(
            ui,
            view,
            room.with_min_y(room.bottom() - line + 6.0).translate(vec2(0.0, 3.0)),
        );
    });
}

fn scrolling(ui: &mut Ui, top: i8, contents: impl FnOnce(&mut Ui)) {
    let padded = |ui: &mut Ui| {
        Frame::NONE
            .inner_margin(Margin { top, ..Margin::symmetric(PANEL_PADDING, 24) })
            .show(ui, contents)
    };
    ScrollArea::vertical().auto_shrink(false).show(ui, padded);
}

fn is_match(view: &View<'_>) -> bool {
    view.app.is_playing() && view.app.game().match_code().is_some()
}

/// The AI's board or the friends' scores, where there is little room.
fn opponents(ui: &Ui, view: &mut View<'_>, room: Rect) {
    if is_match(view) {
        panels::small_standings(ui, view, room)
    } else {
        rival::small(ui, view, room)
    }
}

/// The header, the board and the footer, one above the other.
fn stacked(ui: &mut Ui, view: &mut View<'_>) {
    let mut room = ui.max_rect();
    let gap = (room.height() * 0.028).min(20.0);
    let is_race = rival::of(view).is_some();
    // The AI's column stands this far to the right, or its small board takes a band this high.
    let across = (is_race && !view.is_compact).then(|| room.width() / 2.0 + 14.0);
    let spare = room.height() - room.width() - header::HEIGHT - footer::HEIGHT - 2.0 * gap;
    let has_band = (is_race || is_match(view)) && view.is_compact;
    let band = if has_band { spare.clamp(60.0, 130.0) + gap } else { 0.0 };
    room.max.x -= across.unwrap_or(0.0);
    let above = header::HEIGHT + gap + band;
    let board_room = room.size() - vec2(0.0, above + footer::HEIGHT);
    let geometry =
        Geometry::fitting(view.app.shown_board().shape(), board_room, ui.pixels_per_point());
    // Even a flat board leaves room for its overlay.
    let board = vec2(geometry.size().x, geometry.size().y.max(board_room.y.min(170.0)));

    let size = vec2(board.x.max(room.width().min(400.0)), above + board.y + footer::HEIGHT);
    let column = Rect::from_center_size(room.center(), size);
    let top = column.with_max_y(column.top() + header::HEIGHT);
    let centre = column.center_top() + vec2(0.0, above + board.y / 2.0);
    let bottom = column.with_min_y(column.bottom() - footer::HEIGHT);
    header::show(ui, view, top);
    match across.map(|across| vec2(across, 0.0)) {
        Some(by) => rival::column(
            ui,
            view,
            top.translate(by),
            (geometry, centre + by),
            bottom.translate(by),
        ),
        None if has_band => opponents(
            ui,
            view,
            column.with_min_y(top.bottom() + gap).with_max_y(top.bottom() + band),
        ),
        None => {}
    }
    board::show(ui, view, geometry, centre);
    footer::show(ui, view, bottom);
}

/// The board at full height, and all else in a column to its right.
fn side_by_side(ui: &mut Ui, view: &mut View<'_>) {
    let mut room = ui.max_rect();
    if rival::of(view).is_some() || is_match(view) {
        let strip = (room.width() * 0.17).min(130.0);
        opponents(ui, view, room.with_max_x(room.left() + strip));
        room.min.x += strip + 8.0;
    }
    let gutter = (room.width() * 0.035).min(32.0);
    let width = (room.width() - room.height() - gutter).clamp(170.0, 260.0);
    let board_room = room.size() - vec2(width + gutter, 0.0);
    let geometry =
        Geometry::fitting(view.app.shown_board().shape(), board_room, ui.pixels_per_point());
    let board = geometry.size();
    // Even a thin board leaves room for its overlay.
    let board_width = board.x.max(board_room.x.min(SMALLEST));
    let both =
        Rect::from_center_size(room.center(), vec2(board_width + gutter + width, room.height()));

    let column = vec2(width, room.height().min(board.y.max(300.0)));
    let column = Align2::RIGHT_CENTER.align_size_within_rect(column, both);
    let (title, rest) = column.split_top_bottom_at_y(column.top() + header::HEIGHT + 6.0);
    let (scores, rest) = rest.split_top_bottom_at_y(rest.top() + header::HEIGHT);
    header::title(ui, view, title.with_max_y(title.bottom() - 8.0));
    header::scores(ui, view, scores);

    let board_area = both.with_max_x(column.left() - gutter);
    board::show(
        &mut ui.new_child(UiBuilder::new().max_rect(board_area)),
        view,
        geometry,
        board_area.center(),
    );
    footer::show(ui, view, rest.with_max_y(rest.top() + footer::HEIGHT));

    let buttons =
        rest.with_min_y(rest.bottom() - 2.0 * CONTROL_HEIGHT - ui.spacing().item_spacing.y);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(buttons));
    let [first, second, third, fourth, fifth] = panels::bar_buttons(view.app);
    view.buttons(ui, [first, second]);
    view.buttons(ui, [third, fourth, fifth]);
}
