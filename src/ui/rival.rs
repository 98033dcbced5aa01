//! The AI's board in a race.

use egui::{Align2, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::{
    board::{self, Geometry},
    header,
    look::Weight,
    view::View,
};
use crate::{
    formats::with_separators,
    game::{Contest, Level, Snapshot},
};

/// The level and the state of the AI, if a race is on the screen.
pub(super) fn of(view: &View<'_>) -> Option<(Level, Snapshot)> {
    match view.app.game().contest().filter(|_| view.app.is_playing())? {
        Contest::Race { level, rival, .. } => Some((level, rival.now)),
        _ => None,
    }
}

fn status(now: &Snapshot) -> String {
    let state = if now.board.is_stuck() { "Stuck at move" } else { "Move" };
    format!("{state} {}", with_separators(now.moves))
}

/// Like the player's column: a heading in `top`, the board, and a line in `bottom`.
pub(super) fn column(
    ui: &Ui,
    view: &View<'_>,
    top: Rect,
    board: (Geometry, egui::Pos2),
    bottom: Rect,
) {
    let Some((level, now)) = of(view) else { return };
    let (painter, look) = (ui.painter(), view.look);
    painter.text(
        top.left_center(),
        Align2::LEFT_CENTER,
        format!("{level:?} AI"),
        Weight::Heavy.at(26.0),
        look.dim_text,
    );
    header::score_box(ui, view, top.with_min_x(top.right() - 110.0), "AI score", now.score);
    board::paint(ui, look, view.rival_motion, &now.board, board.0, board.1);
    painter.text(
        bottom.left_center(),
        Align2::LEFT_CENTER,
        status(&now),
        Weight::Regular.at(14.0),
        look.dim_text,
    );
}

/// A small board, with its score to the left if `room` is wide and below it if not.
pub(super) fn small(ui: &Ui, view: &View<'_>, room: Rect) {
    let Some((level, now)) = of(view) else { return };
    let (painter, look) = (ui.painter(), view.look);
    let side = room.size().min_elem();
    let geometry = Geometry::fitting(now.board.shape(), vec2(side, side), ui.pixels_per_point());
    let (board, anchor, at) = if room.width() > room.height() {
        let board = Align2::RIGHT_CENTER.align_size_within_rect(geometry.size(), room);
        (board, Align2::RIGHT_CENTER, board.left_center() - vec2(12.0, 0.0))
    } else {
        let board = Rect::from_center_size(room.center() - vec2(0.0, 32.0), geometry.size());
        (board, Align2::CENTER_CENTER, board.center_bottom() + vec2(0.0, 36.0))
    };
    board::paint(ui, look, view.rival_motion, &now.board, geometry, board.center());
    let score = with_separators(now.score);
    for (offset, text, font, colour) in [
        (-19.0, format!("{level:?} AI").to_uppercase(), Weight::SemiBold.at(10.5), look.dim_text),
        (0.0, score.clone(), Weight::Heavy.at(20.0), look.text),
        (19.0, status(&now), Weight::Regular.at(12.0), look.dim_text),
    ] {
        painter.text(at + vec2(0.0, offset), anchor, text, font, colour);
    }
    let response = ui.interact(room, ui.make_persistent_id("rival"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("AI score {score}")));
}
