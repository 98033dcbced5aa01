//! The first attempt at each daily, which is the one that counts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::GameId;
use crate::game::{Contest, Day, Game, Origin, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Attempt {
    pub(crate) game: GameId,
    started_at: Timestamp,
    finished: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Dailies(BTreeMap<Day, Attempt>);

impl Dailies {
    pub(crate) fn attempt(&self, day: Day) -> Option<Attempt> {
        self.0.get(&day).copied()
    }

    pub(super) fn is_first_attempt(&self, game: GameId) -> bool {
        self.0.values().any(|attempt| attempt.game == game)
    }

    /// Notes a move in a game. Returns whether that began or finished a first attempt.
    pub(crate) fn note(&mut self, id: GameId, game: &Game, now: Timestamp) -> bool {
        let (Some(Contest::Daily(day)), Origin::Dealt) = (game.contest(), game.origin()) else {
            return false;
        };
        let before = self.attempt(day);
        self.add(
            day,
            Attempt { game: id, started_at: now, finished: !game.phase().has_move_left() },
        );
        self.attempt(day) != before
    }

    fn add(&mut self, day: Day, attempt: Attempt) {
        let first = self.0.entry(day).or_insert(attempt);
        let finished = first.finished || attempt.finished;
        *first = Attempt {
            finished,
            ..if attempt.started_at < first.started_at { attempt } else { *first }
        };
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(&day, &attempt)| self.add(day, attempt));
    }

    /// The finished dailies in a row up to `day`, which itself may be yet to come.
    pub(crate) fn streak(&self, day: Day) -> u64 {
        let is_finished = |&day: &u16| self.attempt(Day(day)).is_some_and(|it| it.finished);
        (0..=day.0).rev().skip(usize::from(!is_finished(&day.0))).take_while(is_finished).count()
            as u64
    }
}
