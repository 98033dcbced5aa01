//! The result of a game: what it is called, how it compares, and what to do next.

use std::{cmp::Ordering, time::Duration};

use egui::Ui;
use twenty48_core::{Contest, Day, Level, Origin, Tile};
use twenty48_save::player::{Kind, Section};

use super::{
    celebration::praise,
    input::Command,
    panels, phrases,
    sheets::{Online, Sheet},
    view::View,
    widgets::Button,
};
use crate::{
    app::App,
    play::{Milestone, Outcome},
    text::{self, Text},
};

pub(super) struct Ending {
    pub(super) title: Text,
    /// Whole sentences.
    pub(super) lines: Vec<Text>,
}

/// `titles` are for a loss, a draw and a win.
fn against(result: Ordering, titles: [Text; 3]) -> Text {
    titles[(result as i8 + 1) as usize].clone()
}

impl Ending {
    pub(super) fn of(app: &App, outcome: Outcome) -> Self {
        let game = app.game();
        let (score, tile) = (game.score(), game.board().top_tile().unwrap_or(Tile::TWO));
        let best = compare_with_best(app);
        let scored = match game.time_played().filter(|it| app.settings().clock && it.as_secs() > 0)
        {
            Some(time) => Text::ScoredInTime { score, tile, time },
            None => Text::Scored { score, tile },
        };
        let (title, line) = match (outcome, game.contest()) {
            (Outcome::Won, _) if game.help().ai_within(game.moves()) => {
                (Text::GoalReached, Text::ReachedWithAi { tile })
            }
            (Outcome::Won, _) if app.first_tile() == Some(tile) => {
                (praise(Milestone::FirstTile(tile), game.shape()), scored)
            }
            (Outcome::Won, _) => (Text::YouWin, scored),
            (_, None) => (Text::GameOver, scored),
            (_, Some(Contest::Sprint { target, to_beat, .. })) => {
                return Self::of_sprint(app, target, to_beat);
            }
            (_, Some(Contest::Daily(day))) => return Self::of_daily(app, day, best),
            (_, Some(Contest::Match { .. })) => return Self::of_match(app),
            (_, Some(Contest::Race { rival, .. })) => (
                against(score.cmp(&rival.now.score), [Text::AiWins, Text::Draw, Text::YouWin]),
                Text::AgainstAi { score, points: rival.now.score },
            ),
            (_, Some(Contest::Challenge { to_beat: Some(points), .. })) => (
                against(score.cmp(&points), [Text::NotQuite, Text::Draw, Text::YouWin]),
                Text::AgainstFriend { score, points },
            ),
            (_, Some(contest @ Contest::Challenge { limit, .. })) => {
                let title = match contest.moves_left(&game.now()) {
                    Some(0) => Text::OutOfMoves,
                    _ if game.is_over() => Text::NoMoveLeft,
                    _ => Text::TimeIsUp,
                };
                (title, Text::ScoredWithin { score, limit })
            }
        };
        Self { title, lines: [line].into_iter().chain(best).collect() }
    }

    fn of_sprint(app: &App, tile: Tile, friends: Option<u64>) -> Self {
        let Some(time) = app.game().sprint_time() else {
            return Self { title: Text::NoMoveLeft, lines: vec![Text::SprintFailed { tile }] };
        };
        let (result, counts) = (text::precise(time), app.origin() == Origin::Dealt);
        let (title, comparison) = match (friends.map(Duration::from_millis), app.sprint_to_beat()) {
            (Some(theirs), _) => (
                against(theirs.cmp(&time), [Text::NotQuite, Text::Draw, Text::YouWin]),
                Some(Text::FriendsTime { result: text::precise(theirs) }),
            ),
            (None, Some(best)) if counts && time < best.time => {
                (Text::NewBest, Some(Text::FasterBy { gap: text::difference(time, best.time) }))
            }
            (None, Some(best)) => {
                let (gap, result) = (text::difference(time, best.time), text::precise(best.time));
                (Text::SprintDone, counts.then_some(Text::SlowerBy { gap, result }))
            }
            (None, None) => (Text::SprintDone, counts.then_some(Text::BestSoFar)),
        };
        Self {
            title,
            lines: [Text::SprintResult { tile, result }].into_iter().chain(comparison).collect(),
        }
    }

    fn of_daily(app: &App, day: Day, best: Option<Text>) -> Self {
        let score = app.game().score();
        if is_new_daily_waiting(app, day) {
            return Self {
                title: Text::NewDailyWaiting,
                lines: vec![Text::ScoredOnDay { score, day }],
            };
        }
        if app.origin() != Origin::Dealt {
            return Self { title: Text::PracticeDone, lines: vec![Text::PracticeResult { score }] };
        }
        let stuck = app.game().is_over().then(|| Text::StuckAfter { moves: app.game().moves() });
        let result = Text::DailyResult { score, count: app.streak(day) };
        let medal = app.medal().map(|level| Text::MedalWon { medal: text::medal(level).into() });
        let mut medals =
            app.medal_scores().into_iter().flat_map(|it| Level::ALL.into_iter().zip(it));
        let next = medals.find(|&(_, needed)| needed > score).map(|(level, needed)| {
            Text::NextMedal { medal: text::medal(level).into(), points: needed - score }
        });
        let best = best.filter(|it| *it != Text::BestSoFar);
        Self {
            title: Text::DailyDone,
            lines: [stuck, Some(result), medal, next, best].into_iter().flatten().collect(),
        }
    }

    fn of_match(app: &App) -> Self {
        let (score, standings) = (app.game().score(), app.standings());
        let rematch = standings.and_then(|it| it.rematch).map(|_| Text::RematchIsOn);
        let (title, line) = match standings.filter(|it| it.over) {
            None => (Text::Finished, Text::ScoredAndWaiting { score }),
            Some(standings) => {
                let winners =
                    Vec::from_iter(standings.players.iter().filter(|seat| seat.rank == 1));
                let title = match (winners.iter().any(|seat| seat.you), winners.len()) {
                    (true, 1) if standings.players.len() > 1 => Text::YouWin,
                    (true, 2..) => Text::Draw,
                    _ => Text::MatchOver,
                };
                (title, Text::ScoredAndPlaced { score, place: phrases::place(standings).into() })
            }
        };
        Self { title, lines: [line].into_iter().chain(rematch).collect() }
    }
}

/// Whether the daily that has ended was the player's own on an earlier day, and today's is unplayed.
fn is_new_daily_waiting(app: &App, day: Day) -> bool {
    day < app.today() && app.origin() == Origin::Dealt && !panels::is_daily_done(app)
}

/// `None` for a game that doesn't count.
fn compare_with_best(app: &App) -> Option<Text> {
    let (game, collection) = (app.game(), &app.player().collection);
    let counts = app.origin() == Origin::Dealt && app.kind() != Kind::Ai;
    let best = collection.high_score(game.shape(), game.mode()).filter(|_| counts)?;
    let previous = collection.best_apart_from(app.at().id, game.shape(), game.mode());
    Some(match (game.score(), previous) {
        (score, _) if score < best.score => {
            Text::ShortOfBest { points: best.score - score, best: best.score }
        }
        (score, Some(previous)) if score > previous => Text::NewBestBy { points: score - previous },
        (_, Some(_)) => Text::EqualsBest,
        (_, None) => Text::BestSoFar,
    })
}

/// The label and the command of the card's main button, which Enter presses.
pub(super) fn next_step(app: &App, outcome: Outcome) -> (Text, Command) {
    match (outcome, app.game().contest()) {
        (Outcome::Won, _) => (Text::KeepGoing, Command::KeepGoing),
        (_, None) => (Text::NewGame, Command::NewGame),
        (_, Some(Contest::Match { .. })) => (Text::Rematch, Command::Rematch),
        (_, Some(Contest::Daily(day))) if is_new_daily_waiting(app, day) => {
            (Text::PlayDaily, Command::PlayDaily)
        }
        (_, Some(Contest::Daily(_))) if app.origin() == Origin::Dealt => {
            (Text::Share, Command::Share)
        }
        (_, Some(Contest::Daily(_))) => (Text::PractiseAgain, Command::NewGame),
        (_, Some(_)) => (Text::PlayAgain, Command::NewGame),
    }
}

pub(super) fn card(ui: &mut Ui, view: &mut View<'_>) {
    let Some(outcome) = view.app.outcome() else { return };
    let (app, Ending { title, lines }) = (view.app, Ending::of(view.app, outcome));
    let (label, next) = next_step(app, outcome);
    let second = match next {
        Command::Rematch => Button::new(Text::Standings, Online::Standings),
        Command::Share => Button::new(Text::Practise, Command::NewGame),
        _ => Button::of(Command::Share, app),
    };
    ui.scope(|ui| {
        ui.multiply_opacity(view.motion.result_opacity());
        view.card(ui, |ui, view| {
            ui.spacing_mut().item_spacing.y = 4.0;
            view.title(ui, title);
            view.note(ui, panels::inline_notice(view).unwrap_or(text::sentences(lines)));
            if matches!(app.game().contest(), Some(Contest::Daily(day)) if day == app.today()) {
                let countdown = panels::next_daily(ui, app);
                view.note(ui, countdown);
            }
            ui.add_space(6.0);
            ui.spacing_mut().item_spacing.y = 8.0;
            let (main, review) = (
                Button::new(label, Command::Confirm).primary(),
                Button::of(Command::Review, app).icon(None),
            );
            // A low window has no room for a line of its own for the main button.
            if ui.ctx().content_rect().height() < 700.0 && !view.is_wide() {
                view.buttons(ui, [main, second, review]);
            } else {
                view.button(ui, main);
                view.buttons(ui, [second, review]);
            }
            if !app.splits().is_empty() && !view.is_wide() {
                view.folding(ui, Section::Splits, Text::Splits, panels::split_rows);
            }
            if app.game().contest().is_some() && view.is_wide() {
                let is_nameless = app.origin() == Origin::Dealt && app.player().name().is_empty();
                let name =
                    is_nameless.then(|| Button::new(Text::AddYourName, Sheet::name(app)).link());
                name.into_iter().for_each(|button| view.button(ui, button));
            }
        });
    });
}
