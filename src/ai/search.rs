//! Expectimax to a fixed depth, on one thread.
//!
//! A board's value depends on the board and its ply alone, never on the line that led to it. So the
//! table changes no result, and a search repeats exactly on any number of threads.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use web_time::Instant;

use super::{classic::Cost, grid::Grid, table::Table};
use crate::rules::{FOUR_ONE_IN, Tile};

/// Lines less likely than one in this many are judged without looking further.
const CUT_OFF_ODDS: u64 = 10_000;

/// A search looks at the clock once in this many nodes, which is a fraction of a millisecond.
const NODES_PER_POLL: u64 = 16_384;

/// Each tile that can spawn, with its chances in `FOUR_ONE_IN`.
pub(super) const SPAWNS: [(Tile, u32); 2] = [(Tile::TWO, FOUR_ONE_IN - 1), (Tile::FOUR, 1)];

/// What all threads of one search share.
pub(super) struct Task<'a> {
    pub(super) depth: u8,
    pub(super) cost_of_losing: Cost,
    pub(super) table: &'a Table,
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

pub(super) struct Search<'a, G> {
    grid: G,
    task: &'a Task<'a>,
    /// The moves tried, legal or not.
    pub(super) nodes: u64,
    next_poll: u64,
}

impl<'a, G: Grid> Search<'a, G> {
    pub(super) const fn new(grid: G, task: &'a Task<'a>) -> Self {
        Self { grid, task, nodes: 0, next_poll: NODES_PER_POLL }
    }

    /// The value of each legal move: 0 for a certain loss, and more the safer it is.
    pub(super) fn root(&mut self, board: &G::Packed) -> Result<[Option<f32>; 4], Interrupted> {
        let mut values = [None; 4];
        self.nodes += 4;
        for (value, slid) in values.iter_mut().zip(self.grid.slides(board)) {
            if slid == *board {
                continue;
            }
            *value = Some(if self.task.depth == 1 {
                let cost = self.grid.cost(&slid);
                self.margin(cost) as f32
            } else {
                self.mean_over_spawns(&slid, Path::ROOT)?
            });
        }
        Ok(values)
    }

    /// Any board that is still alive beats a loss.
    fn margin(&self, cost: Cost) -> Cost {
        (self.task.cost_of_losing - cost).max(1)
    }

    pub(super) fn best_move(&mut self, board: &G::Packed, path: Path) -> Result<f32, Interrupted> {
        let mut best = 0.0;
        for slid in &self.grid.slides(board) {
            if slid == board {
                continue;
            }
            let key = self.grid.key(slid);
            let value = match self.task.table.get(path.ply, key) {
                Some(value) => value,
                None => {
                    let value = self.mean_over_spawns(slid, path)?;
                    self.task.table.insert(path.ply, key, value);
                    value
                }
            };
            best = if value > best { value } else { best };
        }
        Ok(best)
    }

    fn mean_over_spawns(&mut self, board: &G::Packed, path: Path) -> Result<f32, Interrupted> {
        self.poll()?;
        let slots = self.grid.empty_slots(board);
        let empty_cells = slots.len();
        self.nodes += u64::from(empty_cells) * 8;
        let mut frontier = None;
        let mut total = 0.0;
        for (tile, chances) in SPAWNS {
            let path = path.then(chances);
            let mut sum = 0.0;
            if path.ply + 1 == self.task.depth || path.is_unlikely(empty_cells) {
                let frontier = frontier.get_or_insert_with(|| self.grid.frontier(board));
                let margins = slots.map(|slot| {
                    let cheapest = self.grid.cheapest_reply(frontier, slot, tile);
                    cheapest.map_or(0, |cost| self.margin(cost))
                });
                sum = margins.sum::<Cost>() as f32;
            } else {
                for slot in slots {
                    sum += self.best_move(&self.grid.with_tile(board, slot, tile), path)?;
                }
            }
            total += chances as f32 * sum;
        }
        Ok(total / (FOUR_ONE_IN * empty_cells) as f32)
    }

    fn poll(&mut self) -> Result<(), Interrupted> {
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + NODES_PER_POLL;
            self.task.check()?;
        }
        Ok(())
    }
}

impl Task<'_> {
    pub(super) fn check(&self) -> Result<(), Interrupted> {
        let late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if late || self.stop.load(Relaxed) { Err(Interrupted) } else { Ok(()) }
    }
}
