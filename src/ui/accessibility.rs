//! The game as the page around the canvas shows it to screen readers.

use super::{
    announcer,
    panels::ai_button_label,
    phrases::{self, Countdown},
    sheets::{Online, Sheet},
    view::Intent,
};
use crate::{
    app::{Action, App, Export},
    formats::with_separators,
    game::Contest,
    platform::AccessibilityTree,
    rules::{Direction, Shape},
    screens::ReplayAction,
    session::GameAction,
    sync::OnlineAction,
    theme::{Part, ThemeChoice},
};

/// The main actions. Moves are among them, since a screen reader keeps swipes for itself.
pub(super) fn buttons(app: &App) -> Vec<(String, Intent)> {
    let moves = Direction::ALL.map(|way| (format!("Move {way}"), GameAction::Move(way).into()));
    let cursor = app.replay().map_or(0, |replay| replay.game().moves());
    let named = [
        ("Undo", GameAction::Undo.into()),
        ("Redo", GameAction::Redo.into()),
        ("Keep going", GameAction::KeepGoing.into()),
        ("New game", GameAction::NewGame.into()),
        ("Back to last game", GameAction::TakeBack.into()),
        (ai_button_label(app), Action::ToggleAi.into()),
        ("Play classic", GameAction::PlayClassic.into()),
        ("Play the daily", GameAction::PlayDaily.into()),
        ("Hint", Action::ToggleHint.into()),
        ("Review game", app.shown_record().map_or(Action::StartReview, Action::ShowReview).into()),
        ("Next mistake", ReplayAction::NextMistake.into()),
        ("Try again", ReplayAction::TryAgain(cursor).into()),
        ("Show best", ReplayAction::ShowBest.into()),
        ("Records", Action::ShowRecords.into()),
        ("Back to playing", Action::ShowGame.into()),
        (
            if app.settings().muted { "Turn sound on" } else { "Turn sound off" },
            Action::ToggleMute.into(),
        ),
        ("Players", Sheet::Players.into()),
        ("Share the result", Intent::ShareResult),
        ("Online", Online::home(app).into()),
        ("Copy the match's link", Intent::CopyMatchLink),
        ("Rematch", OnlineAction::Rematch.into()),
        ("Open a file", Intent::OpenFile),
        ("Back up everything", Intent::Export(Export::Backup)),
    ];
    let shapes = Shape::usual()
        .map(|it| (format!("Play {0} by {0}", it.rows()), GameAction::PickShape(it).into()));
    moves
        .into_iter()
        .chain(named.map(|(label, intent)| (label.into(), intent)))
        .chain(shapes)
        .collect()
}

pub(super) fn tree(app: &App, announcement: &str, control_has_focus: bool) -> AccessibilityTree {
    let best = with_separators(app.best().score());
    let engine = app.ai().readout().map(|it| format!(" {:?} engine.", it.search.appraisal.basis));
    let left = Countdown::of(app).map(|it| format!(" {} {}.", it.figure, it.caption));
    let rival = app.game().contest().and_then(Contest::rival);
    let rival = rival.map(|it| format!(" AI score {}.", with_separators(it.now.score)));
    let online = app.device().server().map(|_| format!(" Online: {}.", phrases::connection(app)));
    let seats = app.standings().into_iter().flat_map(|it| &it.players).map(|seat| {
        format!(" {}: {} at move {}.", seat.name, with_separators(seat.score), seat.moves)
    });
    let player = (app.device().players().count() > 1)
        .then(|| format!(" Playing as {}.", app.player().name()));
    let extras = [engine, left, rival, online, player].into_iter().flatten().chain(seats);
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
