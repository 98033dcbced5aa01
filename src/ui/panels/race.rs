//! The AI's board in a race.

use egui::{Layout, Ui, Vec2};
use twenty48_core::Contest;

use crate::{
    text::{self, Text},
    ui::{
        board_picture::{self, Geometry},
        view::{Row, View},
    },
};

/// A wide window has the board under its score, and a small one beside it.
pub(super) fn rival(ui: &mut Ui, view: &mut View<'_>) {
    let Some(Contest::Race { level, rival, .. }) = view.app.game().contest() else { return };
    let (now, score) = (rival.now, text::number(rival.now.score));
    let status = match now.board.is_stuck() {
        true => Text::StuckAt { moves: now.moves },
        false => Text::MoveNumber { moves: now.moves },
    };
    let scored = |row: Row| row.value(score).name(Text::AiScore { score: now.score });
    let board = |ui: &mut Ui, view: &View<'_>, side: f32| {
        let geometry =
            Geometry::fitting(now.board.shape(), Vec2::splat(side), ui.pixels_per_point());
        let (_, rect) = ui.allocate_space(geometry.size());
        board_picture::paint(
            ui,
            view.look,
            view.rival_motion,
            &now.board,
            geometry,
            rect.center(),
            0.0,
        );
    };
    if view.is_wide() {
        view.title(ui, Text::LevelAi { level });
        view.row(ui, scored(Row::label(status)));
        return board(ui, view, ui.available_width());
    }
    let side = (ui.ctx().content_rect().height() * 0.13).clamp(56.0, 120.0);
    let size = egui::vec2(ui.available_width(), side);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(egui::Align::Center), |ui| {
        board(ui, view, side);
        ui.add_space(4.0);
        view.row(ui, scored(Row::label(Text::LevelAi { level }).detail(status)));
    });
}
