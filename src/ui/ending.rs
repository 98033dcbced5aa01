//! The result of a game: what it is called, and how it compares.

use std::{cmp::Ordering, time::Duration};

use twenty48_core::{Contest, Day, Level, Origin, Tile};
use twenty48_save::player::Kind;

use super::{celebration::praise, phrases};
use crate::{
    app::App,
    play::{Milestone, Outcome},
    text::{self, RaceTime, Text, TimeGap},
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
            (Outcome::Won, _) if app.current().first_tile() == Some(tile) => {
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
        let (result, counts) = (RaceTime(time), app.current().origin() == Origin::Dealt);
        let (title, comparison) =
            match (friends.map(Duration::from_millis), app.current().sprint_to_beat()) {
                (Some(theirs), _) => (
                    against(theirs.cmp(&time), [Text::NotQuite, Text::Draw, Text::YouWin]),
                    Some(Text::FriendsTime { result: RaceTime(theirs) }),
                ),
                (None, Some(best)) if counts && time < best.time => {
                    (Text::NewBest, Some(Text::FasterBy { gap: TimeGap(time, best.time) }))
                }
                (None, Some(best)) => {
                    let (gap, result) = (TimeGap(time, best.time), RaceTime(best.time));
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
        if app.current().is_new_daily_waiting() {
            return Self {
                title: Text::NewDailyWaiting,
                lines: vec![Text::ScoredOnDay { score, day }],
            };
        }
        if app.current().origin() != Origin::Dealt {
            return Self { title: Text::PracticeDone, lines: vec![Text::PracticeResult { score }] };
        }
        let stuck = app.game().is_over().then(|| Text::StuckAfter { moves: app.game().moves() });
        let result =
            Text::DailyResult { score, count: app.player().collection.dailies().streak(day) };
        let medal =
            app.ai().medal(app.current()).map(|level| Text::MedalWon { medal: text::Medal(level) });
        let mut medals = app
            .ai()
            .medal_scores(app.current())
            .into_iter()
            .flat_map(|it| Level::ALL.into_iter().zip(it));
        let next = medals.find(|&(_, needed)| needed > score).map(|(level, needed)| {
            Text::NextMedal { medal: text::Medal(level), points: needed - score }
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

/// `None` for a game that doesn't count.
fn compare_with_best(app: &App) -> Option<Text> {
    let (game, collection) = (app.game(), &app.player().collection);
    let counts = app.current().origin() == Origin::Dealt && app.current().kind() != Kind::Ai;
    let best = collection.high_score(game.shape(), game.mode()).filter(|_| counts)?;
    let previous = collection.best_apart_from(app.current_game_ref().id, game.shape(), game.mode());
    Some(match (game.score(), previous) {
        (score, _) if score < best.score => {
            Text::ShortOfBest { points: best.score - score, best: best.score }
        }
        (score, Some(previous)) if score > previous => Text::NewBestBy { points: score - previous },
        (_, Some(_)) => Text::EqualsBest,
        (_, None) => Text::BestSoFar,
    })
}
