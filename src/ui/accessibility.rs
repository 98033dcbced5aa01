//! The game as the page around the canvas shows it to screen readers.

use super::{
    announcer,
    input::Command,
    phrases::{self, Countdown},
    sheets::Sheet,
    view::Intent,
};
use crate::{
    app::App,
    game::Contest,
    platform::AccessibilityTree,
    rules::Shape,
    session::GameAction,
    text::{self, Text},
    theme::{Part, ThemeChoice},
};

/// Every command, and the usual sizes. Moves are among them, since a screen reader keeps swipes
/// for itself.
pub(super) fn buttons(app: &App, sheet: Option<&Sheet>) -> Vec<(Text, Intent)> {
    let commands = Command::ALL.iter().filter(|it| it.is_available()).map(|&command| {
        let intent = match (command, sheet) {
            (Command::Confirm, Some(sheet)) => {
                sheet.default_intent().unwrap_or(Intent::DropRefusal)
            }
            (Command::Back, Some(_)) => Intent::CloseSheet,
            _ => command.into(),
        };
        (command.appearance(app).0, intent)
    });
    let shapes = Shape::usual()
        .map(|it| (Text::PlaySquare { count: it.rows() as u64 }, GameAction::PickShape(it).into()));
    commands.chain(shapes).collect()
}

pub(super) fn tree(
    app: &App,
    sheet: Option<&Sheet>,
    announcement: &str,
    control_has_focus: bool,
) -> AccessibilityTree {
    let rival = app.game().contest().and_then(Contest::rival);
    let extras = [
        Some(Text::SayBest { score: app.best().score() }),
        app.ai()
            .readout()
            .map(|it| Text::SayEngine { name: text::engine(it.search.appraisal.basis).into() }),
        Countdown::of(app).map(announcer::countdown),
        rival.map(|it| Text::SayAiScore { score: it.now.score }),
        app.device().server().map(|_| Text::SayOnline { text: phrases::connection(app).into() }),
        (app.device().players().count() > 1)
            .then(|| Text::SayPlayer { name: text::player(app.player().name()) }),
    ];
    let seats = app.standings().into_iter().flat_map(|it| &it.players);
    let seats = seats.map(|seat| Text::SaySeat {
        name: seat.name.clone(),
        score: seat.score,
        moves: seat.moves,
    });
    let summary =
        [announcer::summary(app.shown_game())].into_iter().chain(extras.into_iter().flatten());
    AccessibilityTree {
        board: app.shown_board(),
        summary: text::sentences(summary.chain(seats)),
        announcement: announcement.into(),
        buttons: buttons(app, sheet)
            .into_iter()
            .map(|(label, intent)| (label.into(), intent.is_allowed(app)))
            .collect(),
        page_colour: app.skin().colour(Part::Page),
        follows_system: app.settings().theme == ThemeChoice::System,
        control_has_focus,
    }
}
