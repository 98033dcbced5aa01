//! What fills the window: the game, a review, the records, the editor or an exercise.

mod editor;
mod exercise;
mod page;
mod play;
mod records;
mod review;
mod table;

use egui::Ui;

use super::view::View;
use crate::screens::Screen;

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    ui.painter().rect_filled(ui.max_rect(), 0.0, view.look.page);
    // Each screen has widgets and scroll positions of its own.
    ui.push_id(std::mem::discriminant(view.app.screen()), |ui| match view.app.screen() {
        Screen::Game => play::show(ui, view),
        Screen::Replay(replay) => review::show(ui, view, replay),
        Screen::Records(records) => records::show(ui, view, records),
        Screen::Editor(state) => editor::show(ui, view, state),
        Screen::Exercise(state) => exercise::show(ui, view, state),
    });
}
