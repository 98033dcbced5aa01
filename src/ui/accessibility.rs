//! The game as the page around the canvas shows it to screen readers.

use super::{
    announcer,
    panels::ai_button_label,
    phrases::{self, Countdown},
    sheets::Online,
    view::Intent,
};
use crate::{
    app::{Action, App, Export, OnlineAction},
    formats::with_separators,
    game::Contest,
    platform::AccessibilityTree,
    rules::{Direction, Shape},
    screens::ReplayAction,
    theme::{Part, ThemeChoice},
};

/// The main actions. Moves are among them, since a screen reader keeps swipes for itself.
pub(super) fn buttons(app: &App) -> Vec<(String, Intent)> {
    let moves = Direction::ALL.map(|way| (format!("Move {way}"), Action::Move(way)));
    let named = [
        ("Undo", Action::Undo),
        ("Redo", Action::Redo),
        ("Keep going", Action::KeepGoing),
        ("New game", Action::NewGame),
        ("Back to last game", Action::TakeBack),
        (ai_button_label(app), Action::ToggleAi),
        ("Play classic", Action::PlayClassic),
        ("Play the daily", Action::PlayDaily),
        ("Hint", Action::ToggleHint),
        (
            "Review game",
            Action::ShowReview(app.replay().and_then(|it| it.source).unwrap_or(app.game_id())),
        ),
        ("Next mistake", Action::Replay(ReplayAction::NextMistake)),
        (
            "Try again",
            Action::Replay(ReplayAction::TryAgain(app.replay().map_or(0, |it| it.game().moves()))),
        ),
        ("Show best", Action::Replay(ReplayAction::ShowBest)),
        ("Records", Action::ShowRecords),
        ("Back to playing", Action::ShowGame),
        (if app.settings().muted { "Turn sound on" } else { "Turn sound off" }, Action::ToggleMute),
    ];
    let files = [
        ("Share the result", Intent::ShareResult),
        ("Online", Online::home(app).into()),
        ("Copy the match's link", Intent::CopyMatchLink),
        ("Rematch", OnlineAction::Rematch.into()),
        ("Open a file", Intent::OpenFile),
        ("Back up everything", Intent::Export(Export::Backup)),
    ];
    let shapes =
        Shape::usual().map(|it| (format!("Play {0} by {0}", it.rows()), Action::PickShape(it)));
    moves
        .into_iter()
        .chain(named.map(|(label, action)| (label.into(), action)))
        .chain(shapes)
        .map(|(label, action)| (label, action.into()))
        .chain(files.map(|(label, intent)| (label.into(), intent)))
        .collect()
}

pub(super) fn tree(app: &App, announcement: &str, control_has_focus: bool) -> AccessibilityTree {
    let best = with_separators(app.best().score());
    let engine = app.ai().readout().map(|it| format!(" {:?} engine.", it.search.appraisal.basis));
    let left = Countdown::of(app).map(|it| format!(" {} {}.", it.figure, it.caption));
    let rival = app.game().contest().and_then(Contest::rival);
    let rival = rival.map(|it| format!(" AI score {}.", with_separators(it.now.score)));
    let online = app.server().map(|_| format!(" Online: {}.", phrases::connection(app)));
    let seats = app.standings().into_iter().flat_map(|it| &it.players).map(|seat| {
        format!(" {}: {} at move {}.", seat.name, with_separators(seat.score), seat.moves)
    });
    let extras = [engine, left, rival, online].into_iter().flatten().chain(seats);
    AccessibilityTree {
        board: app.shown_board(),
        summary: format!(
            "{} Best {best}.{}",
            announcer::summary(app.shown_game()),
            String::from_iter(extras)
        ),
        announcement: announcement.into(),
        buttons: buttons(app)
            .into_iter()
            .map(|(label, intent)| (label, intent.is_allowed(app)))
            .collect(),
        page_colour: app.skin().colour(Part::Page),
        follows_system: app.settings().theme == ThemeChoice::System,
        control_has_focus,
    }
}
