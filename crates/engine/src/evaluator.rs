//! What the search needs from an evaluation and the packed board that it works on.

use twenty48_core::Tile;

use super::packing::Slots;

/// An evaluation. A lost game is worth 0, and higher values are better.
pub trait Evaluator {
    type Packed: Copy + PartialEq + Sync;
    /// Work that all spawns on one board share at the last level of a search.
    type Frontier;

    /// Tells boards apart in the transposition table.
    fn key(&self, board: &Self::Packed) -> u64;

    fn empty_slots(&self, board: &Self::Packed) -> Slots;

    fn with_tile(&self, board: &Self::Packed, slot: u32, tile: Tile) -> Self::Packed;

    /// The board after each of `Direction::ALL`, and what the move adds to that board's value.
    /// An illegal move leaves the board as it was.
    fn moves(&mut self, board: &Self::Packed) -> [(Self::Packed, f32); 4];

    /// The value of each of [`Self::moves`] that is legal, with no look ahead.
    fn move_values(&mut self, board: &Self::Packed) -> [Option<f32>; 4];

    fn frontier(&mut self, board: &Self::Packed) -> Self::Frontier;

    /// The sum, over a spawn of `tile` on each of `slots`, of the value of the best move after it.
    fn best_replies(&mut self, frontier: &Self::Frontier, slots: Slots, tile: Tile) -> f32;
}
