//! How the AI plays a daily that the player has finished.

use twenty48_core::{Daily, Evaluation, Game};
use twenty48_engine::{ChosenMove, Limits, PlayRequest, Work};

use super::jobs::{Jobs, Owner};

/// The hand-tuned engine needs no download. It looks further each time that it gets stuck.
const DEPTHS: std::ops::RangeInclusive<u8> = 3..=5;

const MOVES_PER_JOB: u32 = 30;

pub(super) struct Solution {
    daily: Daily,
    game: Game,
    depth: u8,
}

impl Solution {
    pub(super) fn new(daily: Daily) -> Self {
        Self { daily, game: daily.practice(), depth: *DEPTHS.start() }
    }

    pub(super) fn is_of(&self, daily: Daily) -> bool {
        self.daily == daily
    }

    pub(super) fn finished_game(&self) -> Option<&Game> {
        self.game.phase().is_finished().then_some(&self.game)
    }

    /// It can wait, so it interrupts no other job, and goes on after any that does.
    pub(super) fn schedule(&self, jobs: &mut Jobs) {
        if self.finished_game().is_none() && jobs.is_idle() {
            let work = Work::Play(PlayRequest::new(&self.game, MOVES_PER_JOB));
            jobs.start(Owner::Solution, work, Limits::depth(self.depth), Evaluation::Classic);
        }
    }

    pub(super) fn receive(&mut self, moves: &[ChosenMove]) {
        moves.iter().for_each(|chosen| _ = self.game.play(chosen.direction));
        if self.game.is_over()
            && !self.daily.is_made(self.game.board())
            && self.depth < *DEPTHS.end()
        {
            (self.game, self.depth) = (self.daily.practice(), self.depth + 1);
        }
    }
}
