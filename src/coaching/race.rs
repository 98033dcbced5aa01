//! The AI's side of a race: it searches ahead, and moves when the player does.

use std::{collections::VecDeque, time::Duration};

use twenty48_core::{Contest, Depth, Direction, Game, Phase, Rival};
use twenty48_engine::{Limits, PlayRequest, Work, race_evaluation};

use super::jobs::{Jobs, Owner};
use crate::{effect::Event, play::CurrentGameMut};

const MOVES_AHEAD: u32 = 16;

/// Once the player is stuck, the AI finishes in at most this many steps, each this long.
const FINAL_STEPS: u64 = 60;
const FINAL_STEP: Duration = Duration::from_millis(60);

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
            let play =
                PlayRequest { board: now.board, dealer, moves_played: now.moves, moves_wanted };
            let engine = race_evaluation(level, now.board.shape(), moves.count());
            let limits = Limits::depth(Depth::DEFAULT.get());
            jobs.start(Owner::Race, Work::Race(play, level, moves), limits, engine);
        }
    }

    pub(super) fn receive(&mut self, moves: Vec<Direction>, is_last: bool) {
        self.moves.extend(moves);
        self.is_searching = !is_last;
    }

    /// Makes the AI's moves that are due.
    pub(super) fn play(&mut self, current: &mut CurrentGameMut<'_>) -> Option<Event> {
        let now = current.now.elapsed;
        let (behind, step) = backlog(current.session.game()).unwrap_or_default();
        let due = if now >= self.moved_at + FINAL_STEP { behind.max(step) } else { behind };
        let moves = Vec::from_iter(self.moves.drain(..self.moves.len().min(due as usize)));
        let step = current.session.play_rival(&moves, current.device.player_mut(), current.now)?;
        self.moved_at = now;
        let pace = (!current.session.game().phase().has_move_left()).then_some(FINAL_STEP);
        Some(Event::RivalPlayed { step: step.into(), pace })
    }

    pub(super) fn next_tick(&self, game: &Game) -> Option<Duration> {
        let (_, step) = backlog(game)?;
        match self.moves.is_empty() {
            true => (!self.is_searching).then_some(Duration::ZERO),
            false => (step > 0).then_some(self.moved_at + FINAL_STEP),
        }
    }
}
