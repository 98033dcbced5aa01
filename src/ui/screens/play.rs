//! The game: its board, with panels beside it or a bar of buttons under it.

use egui::{Align, Align2, Margin, Rect, Ui, Vec2, vec2};
use twenty48_core::Contest;

use super::ScreenView;
use crate::{
    app::App,
    text::{self, Text},
    ui::{
        board::{self, BoardInput},
        board_picture::Geometry,
        footer, header,
        intent::{Command, Sheet},
        layout::{Arrangement, Measured},
        panels, retained,
        view::{Button, View},
        widgets::{CONTROL_HEIGHT, GAP, Icon, scrolling, within},
    },
};

const LEFT_PANEL: f32 = 264.0;
const RIGHT_PANEL: f32 = 296.0;
const PANEL_PADDING: f32 = 18.0;
const BAR_HEIGHT: f32 = 50.0;
/// Cards scroll rather than make the board smaller than this.
const SMALLEST_BOARD: f32 = 110.0;

const CARDS: Measured = Measured("cards");

pub(super) struct Play;

impl ScreenView for Play {
    fn show(&self, ui: &mut Ui, view: &mut View<'_>) {
        let window = ui.max_rect();
        match view.arrangement {
            Arrangement::Wide if view.app.settings().side_panels => {
                between_panels(ui, view, window)
            }
            Arrangement::Wide => alone(ui, view, window),
            Arrangement::Sideways => sideways(ui, view, window.shrink(12.0)),
            Arrangement::Narrow => narrow(ui, view, window),
        }
    }

    fn describe(&self, _: &App) -> Vec<Text> {
        Vec::new()
    }
}

fn between_panels(ui: &mut Ui, view: &mut View<'_>, window: Rect) {
    let app = view.app;
    let (left, rest) = window.split_left_right_at_x(window.left() + LEFT_PANEL);
    let (middle, right) = rest.split_left_right_at_x(window.right() - right_width(view, window));
    panel(ui, view, left, Measured("left panel"), panels::game_controls, |ui, view| {
        // With several players, it shows whose turn it is.
        let name = (app.device().players().count() > 1).then(|| text::player(app.player().name()));
        let menu = Button::new(Text::Menu, Sheet::Menu).icon(Icon::Menu);
        view.button(ui, menu.shown_as(text::joined([Text::Menu.into()].into_iter().chain(name))));
    });
    stack(ui, view, middle - Margin { left: 28, right: 28, top: 24, bottom: 8 }, 0.0, false);
    panel(
        ui,
        view,
        right,
        Measured("right panel"),
        panels::beside_board,
        panels::notice_unless_in_sheet,
    );
}

/// A race needs room for the AI's board.
fn right_width(view: &View<'_>, window: Rect) -> f32 {
    match view.app.game().contest() {
        Some(Contest::Race { .. }) => (window.width() * 0.3).max(RIGHT_PANEL),
        _ => RIGHT_PANEL,
    }
}

/// Scrolling contents over a part that stays in view.
fn panel(
    ui: &mut Ui,
    view: &mut View<'_>,
    mut rect: Rect,
    foot: Measured,
    contents: fn(&mut Ui, &mut View<'_>),
    foot_contents: impl FnOnce(&mut Ui, &mut View<'_>),
) {
    retained::show(ui, view, foot.0, rect, |ui, view| {
        ui.painter().rect_filled(rect, 0.0, view.look.panel);
        rect.max.y -= PANEL_PADDING;
        let dock = foot.dock(ui, &mut rect, GAP).shrink2(vec2(PANEL_PADDING, 0.0));
        let margin = Margin { bottom: 4, ..Margin::from(PANEL_PADDING) };
        scrolling(&mut within(ui, (foot.0, "contents"), rect), margin, |ui| contents(ui, view));
        foot.show(ui, dock, |ui| foot_contents(ui, view));
    });
}

/// With the panels folded away.
fn alone(ui: &mut Ui, view: &mut View<'_>, window: Rect) {
    let (room, width) = (window.shrink(PANEL_PADDING), right_width(view, window));
    let side = if CARDS.height(ui) > 0.0 { width } else { CONTROL_HEIGHT + GAP };
    stack(ui, view, room.shrink2(vec2(side, 0.0)), 0.0, false);
    let size = vec2(width - PANEL_PADDING, CARDS.height(ui).min(room.height()));
    let cards = Align2::RIGHT_CENTER.align_size_within_rect(size, room).with_max_y(room.bottom());
    CARDS.show(ui, cards, |ui| panels::cards(ui, view));
    let mut corner = room.with_min_y(room.bottom() - CONTROL_HEIGHT);
    view.button_at(
        ui,
        &mut corner,
        Align::Min,
        Button::of(Command::SidePanels, view.app).icon_only(),
    );
}

fn narrow(ui: &mut Ui, view: &mut View<'_>, window: Rect) {
    let padding = if window.height() < 600.0 { 8.0 } else { 14.0 };
    let inner = window.shrink2(vec2(12.0, padding));
    let (room, bar_rect) = inner.split_top_bottom_at_y(inner.bottom() - BAR_HEIGHT);
    let cards = stack(ui, view, room.with_max_y(room.bottom() - GAP), CARDS.height(ui), true);
    CARDS.show(ui, cards, |ui| panels::cards(ui, view));
    retained::show(
        ui,
        view,
        "bar",
        bar_rect.shrink2(vec2((bar_rect.width() - 520.0).max(0.0) / 2.0, 0.0)),
        bar,
    );
}

/// The header, the board and the footer, one above the other, and above them the daily's chip if
/// it `has_chip`. Returns the room that was kept under them for cards of that height.
fn stack(ui: &mut Ui, view: &mut View<'_>, room: Rect, cards: f32, has_chip: bool) -> Rect {
    let has_chip = has_chip && !view.app.game().phase().is_running_contest();
    let gap = (room.height() * 0.024).min(18.0);
    // A result says all that the line under the board would, and any card matters more.
    let spare = room.height() - header::HEIGHT - footer::HEIGHT - SMALLEST_BOARD;
    let has_footer = cards == 0.0 || view.app.current().outcome().is_none() && spare > 80.0;
    let (above, below) = (header::HEIGHT + gap, if has_footer { footer::HEIGHT } else { gap });
    let cards = cards.min(room.height() - above - below - SMALLEST_BOARD).max(0.0);
    let board_room = room.size() - vec2(0.0, above + below + cards);
    let geometry = Geometry::fitting(view.app.game().shape(), board_room, ui.pixels_per_point());
    let height = above + geometry.size().y + below;

    // The board stays in the middle for as long as the cards fit under it.
    let top = (room.center().y - height / 2.0).min(room.bottom() - height - cards).round();
    let width = geometry.size().x.max(room.width().min(400.0));
    let column =
        Rect::from_min_size(egui::pos2(room.center().x - width / 2.0, top), vec2(width, height));
    let has_room_for_chip = has_chip && top - room.top() >= CONTROL_HEIGHT + GAP;
    if has_room_for_chip {
        let mut line = column.with_min_y(room.top()).with_max_y(room.top() + CONTROL_HEIGHT);
        retained::show(ui, view, "chip", line, |ui, view| {
            view.button_at(ui, &mut line, Align::Max, panels::daily_chip(ui, view.app))
        });
    }
    header::show(ui, view, column.with_max_y(top + header::HEIGHT));
    board::show(
        ui,
        view,
        geometry,
        column.center_top() + vec2(0.0, above + geometry.size().y / 2.0),
        BoardInput::MOVES,
    );
    if has_footer {
        let line = column.with_min_y(column.bottom() - footer::HEIGHT);
        retained::show(ui, view, "footer", line, |ui, view| {
            footer::show(ui, view, line, has_chip && !has_room_for_chip)
        });
    }
    column.with_min_y(column.bottom()).with_max_y(room.bottom())
}

/// The board at full height, and all else in a column to its right.
fn sideways(ui: &mut Ui, view: &mut View<'_>, room: Rect) {
    let gutter = (room.width() * 0.03).min(28.0);
    let width = (room.width() - room.height() - gutter).clamp(240.0, 340.0);
    let board_room = room.size() - vec2(width + gutter, 0.0);
    let geometry = Geometry::fitting(view.app.game().shape(), board_room, ui.pixels_per_point());
    let both = Rect::from_center_size(
        room.center(),
        vec2(geometry.size().x + gutter + width, room.height()),
    );
    board::show(
        ui,
        view,
        geometry,
        both.left_center() + Vec2::X * geometry.size().x / 2.0,
        BoardInput::MOVES,
    );

    let column = both.with_min_x(both.right() - width);
    let (top, rest) = column.split_top_bottom_at_y(column.top() + header::HEIGHT);
    let (mut middle, bottom) = rest.split_top_bottom_at_y(rest.bottom() - BAR_HEIGHT);
    header::show(ui, view, top);
    if view.app.current().outcome().is_none() {
        footer::show(
            ui,
            view,
            middle.with_max_y(middle.top() + footer::HEIGHT),
            view.app.game().contest().is_none(),
        );
        middle.min.y += footer::HEIGHT - GAP;
    }
    CARDS.show(ui, middle.shrink2(vec2(0.0, GAP)), |ui| panels::cards(ui, view));
    retained::show(ui, view, "bar", bottom, bar);
}

/// The buttons that stand in for the panels in a small window.
fn bar(ui: &mut Ui, view: &mut View<'_>) {
    let app = view.app;
    let ai = match app.ai().is_playing() {
        true => Button::of(Command::RunAi, app).shown_as(Text::Stop),
        false => Button::new(Text::Ai, Sheet::Ai).icon(Icon::Play),
    };
    let buttons = [
        Button::of(Command::NewGame, app).shown_as(Text::New),
        Button::of(Command::Undo, app),
        Button::of(Command::Hint, app),
        ai,
        Button::new(Text::Menu, Sheet::Menu).icon(Icon::Menu),
    ];
    view.buttons(ui, buttons.map(Button::in_bar));
}
