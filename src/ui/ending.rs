//! The result of a game: its picture, what it is called, and how it compares.

use std::{cmp::Ordering, time::Duration};

use twenty48_core::{Contest, Daily, Day, Level, Origin, Threshold, Tile};
use twenty48_save::player::Kind;

use super::{celebration::praise, phrases};
use crate::{
    app::App,
    play::{Milestone, Outcome},
    text::{self, RaceTime, Text, TimeGap},
};

#[derive(Clone, Copy)]
pub(super) enum Emblem {
    Tile(Tile),
    Medal(Level),
}

/// A bar towards the best or the next medal.
pub(super) struct Progress {
    /// From 0 to 1.
    pub(super) share: f32,
    pub(super) caption: Text,
}

pub(super) struct Ending {
    pub(super) emblem: Emblem,
    pub(super) title: Text,
    /// A whole sentence.
    pub(super) line: Text,
    pub(super) progress: Option<Progress>,
    /// The day of a daily that counts for the streak.
    pub(super) day: Option<Day>,
}

/// `titles` are for a loss, a draw and a win.
fn against(result: Ordering, titles: [Text; 3]) -> Text {
    titles[(result as i8 + 1) as usize].clone()
}

/// Whether the AI made the last move of a game that is lost.
pub(super) fn is_ais_loss(app: &App) -> bool {
    app.game().is_over()
        && app.game().contest().is_none()
        && app.ai().dangers().ends_with(app.game().moves())
}

impl Ending {
    pub(super) fn of(app: &App, outcome: Outcome) -> Self {
        let game = app.game();
        let (score, tile) = (game.score(), game.board().top_tile().unwrap_or(Tile::TWO));
        let has_ai_moves = game.help().ai_within(game.moves());
        let scored = match game.time_played().filter(|it| app.settings().clock && it.as_secs() > 0)
        {
            Some(time) => Text::ScoredInTime { score, time },
            None => Text::Scored { score },
        };
        let (title, line) = match (outcome, game.contest()) {
            (Outcome::Won, _) if has_ai_moves => (Text::GoalReached, Text::ReachedWithAi { tile }),
            (Outcome::Won, _) if app.current().first_tile() == Some(tile) => {
                (praise(Milestone::FirstTile(tile), game.shape()), scored)
            }
            (Outcome::Won, _) => (Text::YouWin, scored),
            (_, None) if is_ais_loss(app) => (Text::AiReached { tile }, scored),
            (_, None) if has_ai_moves || !game.start().is_from_opening() => {
                (Text::GameOver, scored)
            }
            (_, None) => (Text::YouReached { tile }, scored),
            (_, Some(Contest::Sprint { target, to_beat, .. })) => {
                return Self::of_sprint(app, target, to_beat, tile);
            }
            (_, Some(Contest::Daily(day) | Contest::OldDaily(day))) => {
                return Self::of_daily(app, day, tile);
            }
            (_, Some(Contest::Match { .. })) => of_match(app),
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
        Self { emblem: Emblem::Tile(tile), title, line, progress: towards_best(app), day: None }
    }

    fn of_sprint(app: &App, tile: Tile, friends: Option<u64>, top: Tile) -> Self {
        let ending = |title, line, progress| Self {
            emblem: Emblem::Tile(top),
            title,
            line,
            progress,
            day: None,
        };
        let Some(time) = app.game().sprint_time() else {
            return ending(Text::NoMoveLeft, Text::SprintFailed { tile }, None);
        };
        let (result, counts) = (RaceTime(time), app.current().origin() == Origin::Dealt);
        let (title, caption, fastest) =
            match (friends.map(Duration::from_millis), app.current().sprint_to_beat()) {
                (Some(theirs), _) => (
                    against(theirs.cmp(&time), [Text::NotQuite, Text::Draw, Text::YouWin]),
                    Text::FriendsTime { result: RaceTime(theirs) },
                    theirs,
                ),
                (None, Some(best)) if counts && time < best.time => {
                    (Text::NewBest, Text::FasterBy { gap: TimeGap(time, best.time) }, time)
                }
                (None, Some(best)) => {
                    let (gap, result) = (TimeGap(time, best.time), RaceTime(best.time));
                    (Text::SprintDone, Text::SlowerBy { gap, result }, best.time)
                }
                (None, None) => (Text::SprintDone, Text::BestSoFar, time),
            };
        let progress = Progress { share: fastest.div_duration_f32(time).min(1.0), caption };
        ending(
            title,
            Text::SprintResult { tile, result },
            (counts || friends.is_some()).then_some(progress),
        )
    }

    fn of_daily(app: &App, day: Day, top: Tile) -> Self {
        let (current, end) = (app.current(), app.game().now());
        let counts = current.origin() == Origin::Dealt;
        let line = match app.game().daily() {
            Some(daily) if daily.is_made(&end.board) => {
                Text::MadeInMoves { tile: daily.target(), count: end.moves }
            }
            Some(_) => Text::StuckAfter { moves: end.moves },
            None => Text::Scored { score: end.score },
        };
        let title = match current.medal() {
            _ if current.is_new_daily_waiting() => Text::NewDailyWaiting,
            _ if !counts => Text::PracticeDone,
            Some(level) => text::medal(level),
            None => Text::DailyDone,
        };
        let emblem = current.medal().map_or(Emblem::Tile(top), Emblem::Medal);
        let progress = app.game().daily().and_then(|daily| towards_medal(app, daily));
        Self { emblem, title, line, progress, day: counts.then_some(day) }
    }

    /// All that the card says, for a screen reader.
    pub(super) fn sentences(self, app: &App) -> impl Iterator<Item = Text> + use<> {
        let sentence = |text: Text| match text.to_string() {
            text if text.ends_with(char::is_alphanumeric) => Text::Sentence { text },
            _ => text,
        };
        let is_lost = matches!(self.title, Text::YouReached { .. } | Text::AiReached { .. });
        let streak = self
            .day
            .map(|day| Text::StreakIs { count: app.player().collection.dailies().streak(day) });
        let parts = [
            is_lost.then_some(Text::GameOver),
            Some(self.title),
            Some(self.line),
            self.progress.map(|it| it.caption),
            streak,
        ];
        parts.into_iter().flatten().map(sentence)
    }
}

fn of_match(app: &App) -> (Text, Text) {
    let score = app.game().score();
    let Some(standings) = app.standings().filter(|it| it.over) else {
        return (Text::Finished, Text::ScoredAndWaiting { score });
    };
    let winners = Vec::from_iter(standings.players.iter().filter(|seat| seat.rank == 1));
    let title = match (winners.iter().any(|seat| seat.you), winners.len()) {
        (true, 1) if standings.players.len() > 1 => Text::YouWin,
        (true, 2..) => Text::Draw,
        _ => Text::MatchOver,
    };
    (title, Text::ScoredAndPlaced { score, place: phrases::place(standings).into() })
}

/// `None` with the best medal.
fn towards_medal(app: &App, daily: Daily) -> Option<Progress> {
    let (start, end) = (app.game().start().board.sum(), app.game().now());
    let won = daily.medal(&end);
    let (level, threshold) =
        daily.thresholds().into_iter().find(|&(level, _)| Some(level) > won)?;
    let share = match threshold {
        Threshold::Last(moves) => end.moves as f32 / moves as f32,
        Threshold::Make => {
            (end.board.sum() - start) as f32 / (daily.target().value() - start) as f32
        }
        Threshold::MakeWithin(moves) => moves as f32 / end.moves as f32,
    };
    let text = text::threshold(threshold, daily.target()).into();
    Some(Progress {
        share: share.min(0.97),
        caption: Text::NextMedal { medal: text::Medal(level), text },
    })
}

/// `None` for a game that doesn't count.
fn towards_best(app: &App) -> Option<Progress> {
    let (game, collection) = (app.game(), &app.player().collection);
    let counts = app.current().origin() == Origin::Dealt
        && app.current().kind() != Kind::Ai
        && game.match_code().is_none();
    let best = collection.high_score(game.shape(), game.mode()).filter(|_| counts)?;
    let previous = collection.best_apart_from(app.current_game_ref().id, game.shape(), game.mode());
    let caption = match (game.score(), previous) {
        (score, _) if score < best.score => {
            Text::ShortOfBest { points: best.score - score, best: best.score }
        }
        (score, Some(previous)) if score > previous => Text::NewBestBy { points: score - previous },
        (_, Some(_)) => Text::EqualsBest,
        (_, None) => Text::BestSoFar,
    };
    Some(Progress { share: game.score() as f32 / best.score.max(1) as f32, caption })
}
