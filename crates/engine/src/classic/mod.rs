//! The classic evaluation, on either of two packings.

mod bytes;
mod cost;
mod grid;
mod nibbles;
#[cfg(test)]
mod tests;

pub(super) use bytes::{Bytes, LineCache};
use cost::Cost;
pub(super) use grid::Grid;
pub(super) use nibbles::Nibbles;

use twenty48_core::{Board, Tile};

use super::{evaluator::Evaluator, packing::Slots};

/// The value of `board` itself, in a search from it.
pub(super) fn margin(board: &Board) -> f32 {
    let cost = cost::board_cost(board);
    (cost::cost_of_losing(cost) - cost) as f32
}

/// Values a board by how far its cost is from that of losing.
pub(super) struct Classic<G> {
    grid: G,
    cost_of_losing: Cost,
}

impl<G: Grid> Classic<G> {
    pub(super) fn new(mut grid: G, root: &G::Packed) -> Self {
        Self { cost_of_losing: cost::cost_of_losing(grid.cost(root)), grid }
    }

    /// Any board that is still alive beats a loss.
    fn margin(&self, cost: Cost) -> Cost {
        (self.cost_of_losing - cost).max(1)
    }
}

impl<G: Grid> Evaluator for Classic<G> {
    type Packed = G::Packed;
    type Frontier = G::Frontier;

    fn key(&self, board: &G::Packed) -> u64 {
        self.grid.key(board)
    }

    fn empty_slots(&self, board: &G::Packed) -> Slots {
        self.grid.empty_slots(board)
    }

    fn with_tile(&self, board: &G::Packed, slot: u32, tile: Tile) -> G::Packed {
        self.grid.with_tile(board, slot, tile)
    }

    #[inline(always)]
    fn moves(&mut self, board: &G::Packed) -> [(G::Packed, f32); 4] {
        let [up, down, left, right] = self.grid.slides(board);
        [(up, 0.0), (down, 0.0), (left, 0.0), (right, 0.0)]
    }

    fn move_values(&mut self, board: &G::Packed) -> [Option<f32>; 4] {
        self.grid.slides(board).map(|slid| {
            let cost = (slid != *board).then(|| self.grid.cost(&slid))?;
            Some(self.margin(cost) as f32)
        })
    }

    #[inline(always)]
    fn frontier(&mut self, board: &G::Packed) -> G::Frontier {
        self.grid.frontier(board)
    }

    #[inline(always)]
    fn best_replies(&mut self, frontier: &G::Frontier, slots: Slots, tile: Tile) -> f32 {
        let mut sum = 0;
        for slot in slots {
            sum +=
                self.grid.cheapest_reply(frontier, slot, tile).map_or(0, |cost| self.margin(cost));
        }
        sum as f32
    }
}
