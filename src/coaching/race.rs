//! The AI's side of a race: it searches ahead, and moves when the player does.

use std::{collections::VecDeque, time::Duration};

use twenty48_core::{Contest, Depth, Direction, Game, Phase, Rival};
use twenty48_engine::{Limits, Play, Work, race_evaluation};

use super::jobs::{Jobs, Owner};

const MOVES_AHEAD: u32 = 16;

/// Once the player is stuck, the AI finishes in at most this many steps, each this long.
const FINAL_STEPS: u64 = 60;
pub(crate) const FINAL_STEP: Duration = Duration::from_millis(60);

#[derive(Default)]
pub(super) struct Race {
    moves: VecDeque<Direction>,
    is_searching: bool,
    moved_at: Duration,
}

/// How many moves the AI is behind the player, and how many it makes in a step when alone.
fn backlog(game: &Game) -> Option<(u64, u64)> {
    let contest = game.contest()?;
    let rival = contest.active_rival()?.now;
    let step = match game.phase() {
        Phase::AwaitingRival => contest.limit()?.moves()?.count().div_ceil(FINAL_STEPS),
        _ => 0,
    };
    Some((game.moves().saturating_sub(rival.moves), step.min(contest.moves_left(&rival)?)))
}

impl Race {
    pub(super) fn schedule(&mut self, jobs: &mut Jobs, game: &Game) {
        if let (Some(Contest::Race { level, moves, rival }), Some((behind, step))) =
            (game.contest(), backlog(game))
            && self.moves.is_empty()
            && !self.is_searching
        {
            self.is_searching = true;
            let Rival { seed: dealer, now } = rival;
            let moves_wanted = MOVES_AHEAD.max(behind.max(step) as u32);
            let play = Play { board: now.board, dealer, moves_played: now.moves, moves_wanted };
            let engine = race_evaluation(level, now.board.shape(), moves.count());
            let limits = Limits::depth(Depth::DEFAULT.get());
            jobs.start(Owner::Race, Work::Race(play, level, moves), limits, engine);
        }
    }

    pub(super) fn receive(&mut self, moves: Vec<Direction>, is_last: bool) {
        self.moves.extend(moves);
        self.is_searching = !is_last;
    }

    pub(super) fn take_due_moves(&mut self, game: &Game, now: Duration) -> Vec<Direction> {
        let (behind, step) = backlog(game).unwrap_or_default();
        let due = if now >= self.moved_at + FINAL_STEP { behind.max(step) } else { behind };
        let moves = Vec::from_iter(self.moves.drain(..self.moves.len().min(due as usize)));
        if !moves.is_empty() {
            self.moved_at = now;
        }
        moves
    }

    pub(super) fn next_tick(&self, game: &Game) -> Option<Duration> {
        let (_, step) = backlog(game)?;
        match self.moves.is_empty() {
            true => (!self.is_searching).then_some(Duration::ZERO),
            false => (step > 0).then_some(self.moved_at + FINAL_STEP),
        }
    }
}
