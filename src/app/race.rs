//! The AI's side of a race: it thinks ahead, and moves when the player does.

use std::{collections::VecDeque, time::Duration};

use super::{App, Event};
use crate::{
    ai::{Depth, Limits, Play, Work},
    game::{Contest, Rival},
    rules::Direction,
};

const MOVES_AHEAD: u32 = 16;

/// Once the player is stuck, the AI plays on in this many steps at most, each this long.
const CLOSING_STEPS: u64 = 60;
const CLOSING_STEP: Duration = Duration::from_millis(60);

#[derive(Default)]
pub(super) struct Race {
    moves: VecDeque<Direction>,
    is_asking: bool,
    moved_at: Duration,
}

impl Race {
    pub(super) fn queue(&mut self, moves: Vec<Direction>, last: bool) {
        self.moves.extend(moves);
        self.is_asking = !last;
    }
}

impl App {
    /// The race on the screen, while the AI has moves to make in it.
    fn racing(&self) -> Option<(Contest, Rival)> {
        let contest = self.game().contest().filter(|_| self.is_playing())?;
        Some((contest, contest.active_rival()?))
    }

    pub(super) fn advance_race(&mut self) {
        let Some((contest @ Contest::Race { level, moves, .. }, rival)) = self.racing() else {
            return;
        };
        let (now, is_alone) = (self.now(), !self.game().phase().has_move_left());
        let stride = if is_alone { moves.count().div_ceil(CLOSING_STEPS) } else { 0 };
        let mut due = self.game().moves().saturating_sub(rival.now.moves);
        if now >= self.race.moved_at + CLOSING_STEP {
            due = due.max(stride);
        }
        let left = contest.moves_left(&rival.now).unwrap_or_default();
        let count = self.race.moves.len().min(due.min(left) as usize);
        if count > 0 {
            let (directions, mut last) = (self.race.moves.drain(..count), None);
            self.library.edit(self.clock.timestamp(), |game| {
                directions.for_each(|direction| last = game.play_rival(direction));
                true
            });
            self.race.moved_at = now;
            let pace = is_alone.then_some(CLOSING_STEP);
            self.events.extend(last.map(|step| Event::RivalPlayed { step: step.into(), pace }));
            self.report_outcome();
        }
        if let Some((_, Rival { seed, now })) = self.racing()
            && self.race.moves.is_empty()
            && !self.race.is_asking
        {
            self.race.is_asking = true;
            let moves_wanted = MOVES_AHEAD.max(due.max(stride) as u32);
            let play =
                Play { board: now.board, dealer: seed, moves_played: now.moves, moves_wanted };
            self.ai.start(
                Work::Race(play, level, moves),
                Limits::depth(Depth::DEFAULT.get()),
                level.evaluation(now.board.shape(), moves.count()),
            );
        }
    }

    pub(super) fn next_race_tick(&self) -> Option<Duration> {
        self.racing()?;
        match self.race.moves.is_empty() {
            true => (!self.race.is_asking).then_some(Duration::ZERO),
            false => {
                (!self.game().phase().has_move_left()).then_some(self.race.moved_at + CLOSING_STEP)
            }
        }
    }
}
