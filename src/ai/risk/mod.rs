//! The learned evaluation on 4×4: a neural network that predicts the risk of losing soon, and the
//! search that Auto plays by.
//!
//! Good play loses so seldom that moves differ by a hundredth of a percent in the points that they
//! lead to, which no network can tell apart. The same moves may differ tenfold in risk.

mod evaluator;
pub(super) mod features;
pub(super) mod network;
mod outlook;
mod search;
#[cfg(test)]
mod tests;

pub(super) use evaluator::RiskEvaluator;
pub(crate) use network::{Phase, RiskNetwork};
pub(super) use search::RiskSearch;

use super::{
    learned::{square::Square, tuples::Four},
    search::SPAWNS,
};
use crate::rules::FOUR_ONE_IN;

/// A loss counts this much for each move that it is away. Otherwise the one great risk before 32768
/// would drown out all the small ones on the way there.
pub(super) const DISCOUNT: f32 = 1.0 - 1.0 / 200.0;

/// The moves of a 4×4 board, packed four bits to a cell.
pub(super) type Moves = Square<Four>;

/// A new tile, and the board with it.
#[derive(Clone, Copy, Default)]
pub(super) struct Spawn {
    pub(super) board: u64,
    pub(super) exponent: u8,
    pub(super) chance: f32,
}

/// Every spawn that can follow on a board after a move.
#[inline(always)]
pub(super) fn spawns(moves: Moves, board: u64) -> impl Iterator<Item = Spawn> {
    let slots = moves.empty_slots(board);
    let outcomes = (FOUR_ONE_IN * slots.len()) as f32;
    slots.flat_map(move |slot| {
        SPAWNS.map(|(tile, chances)| Spawn {
            board: board | u64::from(tile.exponent()) << slot,
            exponent: tile.exponent(),
            chance: chances as f32 / outcomes,
        })
    })
}
