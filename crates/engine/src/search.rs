//! Expectimax to a fixed depth, on one thread.
//!
//! A board's value depends on the board and its ply alone, never on the line that led to it. So the
//! table changes no result, and a search repeats exactly on any number of threads.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use twenty48_core::FOUR_ONE_IN;
use web_time::Instant;

use super::{evaluator::Evaluator, packing::SPAWNS, table::Table};

/// Lines less likely than one in this many are evaluated without looking further.
const CUT_OFF_ODDS: u64 = 10_000;

/// A search looks at the clock once in this many nodes, which is a fraction of a millisecond.
const NODES_PER_POLL: u64 = 16_384;

/// What all threads of one search share.
pub(super) struct SearchTask<'a> {
    pub(super) depth: u8,
    pub(super) table: &'a Table,
    pub(super) clock: Deadline<'a>,
}

/// What ends a search early.
#[derive(Clone, Copy)]
pub(super) struct Deadline<'a> {
    pub(super) deadline: Option<Instant>,
    pub(super) stop: &'a AtomicBool,
}

/// The spawns on the way from the root. Two ways to one board at one ply have the same spawns,
/// since those decide the sum of its tiles.
#[derive(Clone, Copy)]
pub(super) struct Path {
    ply: u8,
    /// The chance of these tiles, in `FOUR_ONE_IN` to the power of `ply`.
    chances: u32,
}

impl Path {
    pub(super) const ROOT: Self = Self { ply: 0, chances: 1 };

    pub(super) const fn then(self, chances: u32) -> Self {
        Self { ply: self.ply + 1, chances: self.chances * chances }
    }

    /// Counts each spawn as having had as many cells to choose from as the last.
    fn is_unlikely(self, empty_cells: u32) -> bool {
        let outcomes = u64::from(FOUR_ONE_IN * empty_cells).pow(self.ply.into());
        u64::from(self.chances) * CUT_OFF_ODDS < outcomes
    }
}

/// The search ran out of time or was stopped.
pub(super) struct Interrupted;

pub(super) struct Search<'a, J> {
    pub(super) evaluator: J,
    task: &'a SearchTask<'a>,
    /// The moves tried, legal or not.
    pub(super) nodes: u64,
    next_poll: u64,
}

impl<'a, J: Evaluator> Search<'a, J> {
    pub(super) const fn new(evaluator: J, task: &'a SearchTask<'a>) -> Self {
        Self { evaluator, task, nodes: 0, next_poll: NODES_PER_POLL }
    }

    /// The value of each legal move.
    pub(super) fn root(&mut self, board: &J::Packed) -> Result<[Option<f32>; 4], Interrupted> {
        self.nodes += 4;
        if self.task.depth == 1 {
            return Ok(self.evaluator.move_values(board));
        }
        let mut values = [None; 4];
        for (value, (slid, reward)) in values.iter_mut().zip(self.evaluator.moves(board)) {
            if slid != *board {
                *value = Some(reward + self.mean_over_spawns(&slid, Path::ROOT)?);
            }
        }
        Ok(values)
    }

    pub(super) fn best_move(&mut self, board: &J::Packed, path: Path) -> Result<f32, Interrupted> {
        let mut best = 0.0;
        for (slid, reward) in &self.evaluator.moves(board) {
            if slid == board {
                continue;
            }
            let key = self.evaluator.key(slid);
            let future = match self.task.table.get(path.ply, key) {
                Some(value) => value,
                None => {
                    let value = self.mean_over_spawns(slid, path)?;
                    self.task.table.insert(path.ply, key, value);
                    value
                }
            };
            let value = reward + future;
            best = if value > best { value } else { best };
        }
        Ok(best)
    }

    fn mean_over_spawns(&mut self, board: &J::Packed, path: Path) -> Result<f32, Interrupted> {
        self.poll()?;
        let slots = self.evaluator.empty_slots(board);
        let empty_cells = slots.count();
        self.nodes += u64::from(empty_cells) * 8;
        let mut frontier = None;
        let mut total = 0.0;
        for (tile, chances) in SPAWNS {
            let path = path.then(chances);
            let mut sum = 0.0;
            if path.ply + 1 == self.task.depth || path.is_unlikely(empty_cells) {
                let frontier = frontier.get_or_insert_with(|| self.evaluator.frontier(board));
                sum = self.evaluator.best_replies(frontier, slots, tile);
            } else {
                for slot in slots {
                    sum += self.best_move(&self.evaluator.with_tile(board, slot, tile), path)?;
                }
            }
            total += chances as f32 * sum;
        }
        Ok(total / (FOUR_ONE_IN * empty_cells) as f32)
    }

    fn poll(&mut self) -> Result<(), Interrupted> {
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + NODES_PER_POLL;
            self.task.clock.check()?;
        }
        Ok(())
    }
}

impl Deadline<'_> {
    pub(super) fn check(self) -> Result<(), Interrupted> {
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if late || self.stop.load(Relaxed) { Err(Interrupted) } else { Ok(()) }
    }
}
