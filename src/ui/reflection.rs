//! The game as the page around the canvas shows it to screen readers.

use super::{announcer, panels::ai_button_label};
use crate::{
    app::{Action, App},
    formats::with_separators,
    platform::Reflection,
    rules::{Direction, Shape},
    theme::{Part, ThemeChoice},
};

/// The main actions. Moves are among them, since a screen reader keeps swipes for itself.
pub(super) fn buttons(app: &App) -> Vec<(String, Action)> {
    let moves = Direction::ALL.map(|way| (format!("Move {way}"), Action::Move(way)));
    let named = [
        ("Undo", Action::Undo),
        ("Redo", Action::Redo),
        ("Keep going", Action::KeepGoing),
        ("New game", Action::NewGame),
        ("Back to last game", Action::TakeBack),
        (ai_button_label(app), Action::ToggleAi),
        (if app.settings().muted { "Turn sound on" } else { "Turn sound off" }, Action::ToggleMute),
    ];
    let shapes = (3..=6).filter_map(|side| {
        Some((format!("Play {side} by {side}"), Action::PickShape(Shape::new(side, side)?)))
    });
    moves
        .into_iter()
        .chain(named.map(|(label, action)| (label.into(), action)))
        .chain(shapes)
        .collect()
}

pub(super) fn reflect(app: &App, announcement: &str, control_has_focus: bool) -> Reflection {
    let best = with_separators(app.best().score());
    let engine = app.ai_readout().map(|it| format!(" {:?} engine.", it.analysis.evaluation));
    Reflection {
        board: *app.game().board(),
        summary: format!(
            "{} Best {best}.{}",
            announcer::summary(app.game()),
            engine.unwrap_or_default()
        ),
        announcement: announcement.into(),
        buttons: buttons(app)
            .into_iter()
            .map(|(label, action)| (label, app.allows(&action)))
            .collect(),
        page_colour: app.skin().colour(Part::Page),
        follows_system: app.settings().theme == ThemeChoice::System,
        control_has_focus,
    }
}
