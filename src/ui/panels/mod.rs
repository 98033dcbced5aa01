//! Groups of controls. A wide window shows them beside the board, a narrow one in sheets.

mod ai;
mod choices;
mod recent;

pub(super) use ai::{ai, ai_button_label};
pub(super) use choices::{ANIMATION_SPEEDS, choices};
use egui::Ui;
pub(super) use recent::recent_games;

use super::{
    sheets::Sheet,
    view::{Intent, View},
    widgets::Button,
};
use crate::app::{Action, App};

const UNDO: Button<'_> = Button::new("Undo").tip("U or Ctrl+Z");
const REDO: Button<'_> = Button::new("Redo").tip("Y or Ctrl+Y");

pub(super) fn game_buttons(ui: &mut Ui, view: &mut View<'_>) {
    view.button(ui, Button::new("New game").primary().tip("N"), Action::NewGame);
    view.buttons(ui, [(UNDO, Action::Undo), (REDO, Action::Redo)]);
}

/// The four buttons that stand in for the panels in a small window.
pub(super) fn bar_buttons(app: &App) -> [(Button<'static>, Intent); 4] {
    let ai = if app.is_ai_running() {
        (Button::new("Stop").name("Stop AI").tip("P"), Action::ToggleAi.into())
    } else {
        (Button::new("AI…"), Sheet::Ai.into())
    };
    [
        (Button::new("New").name("New game").primary().tip("N"), Action::NewGame.into()),
        (UNDO, Action::Undo.into()),
        ai,
        (Button::new("Menu"), Sheet::Menu.into()),
    ]
}
