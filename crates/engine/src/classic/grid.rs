//! What the classic evaluation needs from a packed board.

use twenty48_core::{Board, Tile};

use super::cost::Cost;
use crate::packing::Slots;

/// A way to pack boards, with the tables that slide and evaluate them.
pub(crate) trait Grid {
    type Packed: Copy + PartialEq + Sync;
    /// Work that all spawns on one board share at the last level of a search.
    type Frontier;

    fn pack(&self, board: &Board) -> Self::Packed;

    /// Tells boards apart in the transposition table.
    fn key(&self, board: &Self::Packed) -> u64;

    fn empty_slots(&self, board: &Self::Packed) -> Slots;

    fn with_tile(&self, board: &Self::Packed, slot: u32, tile: Tile) -> Self::Packed;

    /// The board after each of `Direction::ALL`. An illegal move leaves it as it was.
    fn slides(&mut self, board: &Self::Packed) -> [Self::Packed; 4];

    fn cost(&mut self, board: &Self::Packed) -> Cost;

    fn frontier(&mut self, board: &Self::Packed) -> Self::Frontier;

    /// The lowest cost that a move can reach after a spawn, or `None` if no move is left.
    fn cheapest_reply(&mut self, frontier: &Self::Frontier, slot: u32, tile: Tile) -> Option<Cost>;
}
