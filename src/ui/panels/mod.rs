//! Groups of controls. A wide window shows them beside the board, a narrow one in sheets.

mod choices;
mod recent;

pub(super) use choices::{ANIMATION_SPEEDS, choices};
use egui::Ui;
pub(super) use recent::recent_games;

use super::{
    sheets::Sheet,
    view::{Intent, View},
    widgets::{self, Button, Slider},
};
use crate::{
    ai::Depth,
    app::{Action, App},
    formats::with_separators,
    player::{Delay, Setting},
};

const UNDO: Button<'_> = Button::new("Undo").tip("U or Ctrl+Z");
const REDO: Button<'_> = Button::new("Redo").tip("Y or Ctrl+Y");

pub(super) fn game_buttons(ui: &mut Ui, view: &mut View<'_>) {
    view.button(ui, Button::new("New game").primary().tip("N"), Action::NewGame);
    view.buttons(ui, [(UNDO, Action::Undo), (REDO, Action::Redo)]);
}

/// The four buttons that stand in for the panels in a small window.
pub(super) fn bar_buttons(app: &App) -> [(Button<'static>, Intent); 4] {
    let first = if app.is_ai_running() {
        (Button::new("Stop").name("Stop AI").primary().tip("P"), Action::ToggleAi.into())
    } else {
        (Button::new("New").name("New game").primary().tip("N"), Action::NewGame.into())
    };
    [
        first,
        (UNDO, Action::Undo.into()),
        (Button::new("AI…"), Sheet::Ai.into()),
        (Button::new("Menu"), Sheet::Menu.into()),
    ]
}

pub(super) const fn ai_button_label(app: &App) -> &'static str {
    if app.is_ai_running() { "Stop AI" } else { "Run AI" }
}

pub(super) fn ai(ui: &mut Ui, view: &mut View<'_>) {
    let (app, look) = (view.app, view.look);
    view.button(ui, Button::new(ai_button_label(app)).primary().tip("P"), Action::ToggleAi);
    ui.add_space(4.0);

    let range = Depth::MIN.get().into()..=Depth::MAX.get().into();
    let value = app.settings().ai_depth.get().into();
    if let Some(depth) =
        (Slider { label: "Search depth", value, range, step: 1, unit: "" }).show(ui, look)
    {
        view.intend(Setting::AiDepth((depth as u8).into()));
    }
    let value = app.settings().ai_delay.into();
    let delay = Slider { label: "Delay", value, range: Delay::RANGE, step: 10, unit: " ms" };
    if let Some(delay) = delay.show(ui, look) {
        view.intend(Setting::AiDelay(delay.into()));
    }

    let shape = app.game().shape();
    let note = match app.best().ai {
        _ if app.is_ai_hurried() => "With no background worker, the AI looks less far.".into(),
        0 => "The AI's points never count as yours.".into(),
        best => format!("The AI's best on {shape:#}: {}", with_separators(best)),
    };
    widgets::note(ui, look, note);
}
