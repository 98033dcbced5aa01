//! What fills the window: the game, a review, the records, the analysis board, a drill or an exercise.

mod analysis;
mod drill;
mod exercise;
mod page;
mod play;
mod records;
mod review;
mod table;

use egui::Ui;

use super::view::View;
use crate::{app::App, screens::Screen, text::Text};

/// How a screen's state is shown and spoken.
trait ScreenView {
    fn show(&self, ui: &mut Ui, view: &mut View<'_>);

    /// What a screen reader is told when it opens or changes.
    fn describe(&self, app: &App) -> Vec<Text>;
}

fn view_of(screen: &Screen) -> &dyn ScreenView {
    match screen {
        Screen::Game => &play::Play,
        Screen::AnalysisBoard(screen) => &**screen,
        Screen::Drill(screen) => &**screen,
        Screen::Exercise(screen) => &**screen,
        Screen::Records(screen) => &**screen,
        Screen::Replay(screen) => &**screen,
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut View<'_>) {
    ui.painter().rect_filled(ui.max_rect(), 0.0, view.look.page);
    let screen = view.app.screen();
    // Each screen has widgets and scroll positions of its own.
    ui.push_id(std::mem::discriminant(screen), |ui| view_of(screen).show(ui, view));
}

pub(super) fn describe(app: &App) -> Vec<Text> {
    view_of(app.screen()).describe(app)
}
