//! What the screens other than the game share: a title with a way back, and a panel.

use egui::{Align, Align2, Margin, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use crate::{
    screens::ScreenAction,
    text::Text,
    ui::{
        board::{self, BoardInput},
        board_picture::Geometry,
        fonts::Weight,
        layout::{Arrangement, Measured},
        panels,
        view::{Button, View},
        widgets::{CONTROL_HEIGHT, GAP, Icon, fitted, paint_text, scrolling, within},
    },
};

const NOTICE: Measured = Measured("notice");

/// Takes the title's line off the top of `room`. `status` goes at its right.
pub(super) fn title_bar(ui: &Ui, view: &mut View<'_>, room: &mut Rect, title: Text, status: &str) {
    let mut line = room.with_max_y(room.top() + CONTROL_HEIGHT);
    room.min.y = line.bottom() + GAP;
    let back = Button::new(Text::BackToGame, ScreenAction::ShowGame).icon(Icon::Left).icon_only();
    view.button_at(ui, &mut line, Align::Min, back);
    line.min.x += 4.0;
    let (painter, title) = (ui.painter(), title.to_string());
    let figure = fitted(ui, status, Weight::Regular, 14.0, line.size() * vec2(0.6, 1.0));
    line.max.x =
        paint_text(painter, figure, Align2::RIGHT_CENTER, line, view.look.dim_text).left() - GAP;
    let heading = fitted(ui, &title, Weight::Heavy, 22.0, line.size());
    paint_text(painter, heading, Align2::LEFT_CENTER, line, view.look.text);
    let response = ui.interact(line, ui.make_persistent_id("title"), Sense::hover());
    response.widget_info(|| {
        let parts = [&title, status].into_iter().filter(|it| !it.is_empty());
        WidgetInfo::labeled(Role::Heading, true, crate::text::joined(parts))
    });
}

/// The window as a main part and a panel, which is beside it or under it.
pub(super) fn split(view: &View<'_>, window: Rect) -> (Rect, Rect) {
    let (main, panel) = match view.arrangement {
        Arrangement::Narrow => {
            let height = (window.width() + 130.0).min(window.height() * 0.62).max(230.0);
            window.split_top_bottom_at_y(window.top() + height.round())
        }
        _ => window.split_left_right_at_x(
            window.right() - (window.width() * 0.36).clamp(230.0, 440.0).round(),
        ),
    };
    (main.shrink(if view.is_wide() { 22.0 } else { 10.0 }), panel)
}

pub(super) fn panel(
    ui: &mut Ui,
    view: &mut View<'_>,
    mut rect: Rect,
    contents: impl FnOnce(&mut Ui, &mut View<'_>),
) {
    ui.painter().rect_filled(rect, 0.0, view.look.panel);
    let margin = Margin::same(if view.is_wide() { 22 } else { 14 });
    let dock = NOTICE.dock(ui, &mut rect, 2.0 * GAP).shrink2(vec2(margin.leftf(), 0.0));
    scrolling(&mut within(ui, "panel", rect), margin, |ui| contents(ui, view));
    NOTICE.show(ui, dock.translate(vec2(0.0, -GAP)), |ui| panels::notice_unless_in_sheet(ui, view));
}

/// A title over the largest board that leaves `below` free. Returns that line under the board.
pub(super) fn titled_board(
    ui: &mut Ui,
    view: &mut View<'_>,
    room: Rect,
    title: Text,
    status: &str,
    below: f32,
    input: BoardInput,
) -> Rect {
    let trim = CONTROL_HEIGHT + GAP + if below > 0.0 { below + GAP } else { 0.0 };
    let shape = view.app.shown().board().shape();
    let geometry = Geometry::fitting(shape, room.size() - vec2(0.0, trim), ui.pixels_per_point());
    let size = vec2(geometry.size().x.max(room.width().min(420.0)), geometry.size().y + trim);
    let mut column = Rect::from_center_size(room.center(), size);
    title_bar(ui, view, &mut column, title, status);
    board::show(
        ui,
        view,
        geometry,
        column.center_top() + vec2(0.0, geometry.size().y / 2.0),
        input,
    );
    column.with_min_y(column.bottom() - below)
}
