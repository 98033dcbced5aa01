//! A player's first attempt at each daily, which is the one that counts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use twenty48_core::{Day, Game, Level, Mode, Timestamp};

use super::{GameId, HighScore};

/// For an old daily: the medal of the strongest level of the AI whose score was matched, as were those of all
/// weaker levels. `level_scores` are in the order of the levels.
pub fn medal_for(score: u64, level_scores: [u64; 4]) -> Option<Level> {
    let matched = Level::ALL.into_iter().zip(level_scores).take_while(|&(_, it)| score >= it);
    Some(matched.last()?.0)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Medal {
    /// The try isn't over, or the AI has yet to play an old daily's tiles.
    #[default]
    Unknown,
    Missed,
    Won(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    pub game: GameId,
    started_at: Timestamp,
    pub finished: bool,
    /// The points that rank it. They are 0 until then, and in saves of earlier releases.
    #[serde(default)]
    pub score: u64,
    #[serde(default)]
    pub medal: Medal,
    /// Of a finished try, unless it was at an old daily.
    #[serde(default)]
    pub moves: Option<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dailies(BTreeMap<Day, Attempt>);

impl Dailies {
    pub fn attempt(&self, day: Day) -> Option<Attempt> {
        self.0.get(&day).copied()
    }

    pub fn is_finished(&self, day: Day) -> bool {
        self.attempt(day).is_some_and(|attempt| attempt.finished)
    }

    /// Notes a move in the attempt that counts. Returns whether that began or finished it.
    pub(super) fn credit(&mut self, day: Day, id: GameId, game: &Game, now: Timestamp) -> bool {
        let finished = game.phase().is_finished();
        let score = if finished { game.points() } else { 0 };
        let daily = game.daily().filter(|_| finished);
        let medal = daily.map(|it| it.medal(&game.now()).map_or(Medal::Missed, Medal::Won));
        let (medal, moves) = (medal.unwrap_or_default(), daily.map(|_| game.moves()));
        self.add(day, Attempt { game: id, started_at: now, finished, score, medal, moves })
    }

    /// The latest day whose attempt has its score but not yet its medal.
    pub fn awaiting_medal(&self) -> Option<Day> {
        let mut attempts = self.0.iter().rev();
        Some(*attempts.find(|(_, it)| it.score > 0 && it.medal == Medal::Unknown)?.0)
    }

    /// Returns whether anything changed.
    pub(super) fn award(&mut self, day: Day, level_scores: [u64; 4]) -> bool {
        self.attempt(day).is_some_and(|attempt| {
            let medal = medal_for(attempt.score, level_scores).map_or(Medal::Missed, Medal::Won);
            self.add(day, Attempt { medal, ..attempt })
        })
    }

    /// If two devices each began an attempt, the earlier counts, and either keeps up the streak.
    fn add(&mut self, day: Day, theirs: Attempt) -> bool {
        let ours = self.attempt(day).unwrap_or(theirs);
        let first = std::cmp::min_by_key(ours, theirs, |it| (it.started_at, it.game));
        let (score, medal, moves) = match ours.game == theirs.game {
            true => {
                (ours.score, ours.medal, ours.moves).max((theirs.score, theirs.medal, theirs.moves))
            }
            false => (first.score, first.medal, first.moves),
        };
        let merged =
            Attempt { finished: ours.finished || theirs.finished, score, medal, moves, ..first };
        self.0.insert(day, merged) != Some(merged)
    }

    /// Returns whether anything changed.
    pub(super) fn merge(&mut self, other: Self) -> bool {
        other.0.into_iter().fold(false, |changed, (day, attempt)| self.add(day, attempt) | changed)
    }

    /// Keeps only the attempts that `keep` accepts.
    pub(super) fn retain(&mut self, keep: impl Fn(Day, &Attempt) -> bool) {
        self.0.retain(|&day, attempt| keep(day, attempt));
    }

    /// Those of one kind of daily, and none for another mode.
    pub(super) fn scores(&self, mode: Mode) -> impl Iterator<Item = HighScore> {
        let entry = |it: &Attempt| HighScore {
            score: it.score,
            assisted: false,
            at: it.started_at,
            game: it.game,
        };
        let kind = |it: &Attempt| if it.moves.is_some() { Mode::Daily } else { Mode::OldDaily };
        self.0.values().filter(move |it| it.score > 0 && kind(it) == mode).map(entry)
    }

    /// The finished dailies in a row up to `day`, which itself may be yet to come.
    pub fn streak(&self, day: Day) -> u64 {
        let is_finished = |&day: &u16| self.is_finished(Day(day));
        (0..=day.0).rev().skip(usize::from(!is_finished(&day.0))).take_while(is_finished).count()
            as u64
    }
}
