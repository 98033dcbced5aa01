//! How the AI plays a daily that the player has finished.

use twenty48_core::{Daily, Evaluation, Game};
use twenty48_engine::{ChosenMove, Limits, PlayRequest, Work};

use super::jobs::{Jobs, Owner};

/// The hand-tuned engine needs no download. It plays once at each depth, and its best game is shown.
const DEPTHS: std::ops::RangeInclusive<u8> = 2..=5;

const MOVES_PER_JOB: u32 = 30;

pub(super) struct Solution {
    daily: Daily,
    game: Game,
    depth: u8,
    best: Option<Game>,
}

impl Solution {
    pub(super) fn new(daily: Daily) -> Self {
        Self { daily, game: daily.practice(), depth: *DEPTHS.start(), best: None }
    }

    pub(super) fn is_of(&self, daily: Daily) -> bool {
        self.daily == daily
    }

    pub(super) fn finished_game(&self) -> Option<&Game> {
        self.best.as_ref().filter(|_| !DEPTHS.contains(&self.depth))
    }

    /// It can wait, so it interrupts no other job, and goes on after any that does.
    pub(super) fn schedule(&self, jobs: &mut Jobs) {
        if self.finished_game().is_none() && jobs.is_idle() {
            let work = Work::Play(PlayRequest::new(&self.game, MOVES_PER_JOB));
            jobs.start(Owner::Solution, work, Limits::depth(self.depth), Evaluation::Classic);
        }
    }

    pub(super) fn receive(&mut self, moves: &[ChosenMove], is_last: bool) {
        moves.iter().for_each(|chosen| _ = self.game.play(chosen.direction));
        // Until its job ends, more moves may come that were meant for this game.
        if is_last && self.game.phase().is_finished() {
            let played = std::mem::replace(&mut self.game, self.daily.practice());
            self.best = self.best.take().into_iter().chain([played]).max_by_key(Game::points);
            self.depth += 1;
        }
    }
}
