//! Shows the network a board of a kind that it knows.
//!
//! Building 4096 beside a 16384 is the same task as building it beside an 8192, but only the latter
//! has often ended well in training. Halving every tile above a missing value turns one into the
//! other, and changes no merge until that value appears.

use super::Side;
use crate::{
    ai::rows::TOP_EXPONENT,
    rules::{Board, Tile},
};

/// A missing 2 or 4 is no gap, since it may spawn at once.
const SMALLEST_GAP: u8 = 3;

/// The packed board to search in place of `board`, unless the network can't judge it.
pub(in crate::ai) fn familiar(board: &Board, side: Side) -> Option<u64> {
    // The exponent from which to halve, and the largest that the network can be shown.
    let (halve_from, largest) = match side {
        Side::Three => (11, 10),
        Side::Four => (14, TOP_EXPONENT),
    };
    let mut exponents = [0; 16];
    for (packed, row) in exponents.chunks_mut(4).zip(board.rows()) {
        packed.iter_mut().zip(row).for_each(|(to, cell)| *to = cell.map_or(0, Tile::exponent));
    }
    // Halved, two of the largest tile would seem to merge.
    let mut top = board.top_tile().filter(|tile| tile.doubled().is_some())?.exponent();
    while top >= halve_from {
        let present = exponents.iter().fold(0_u64, |set, exponent| set | 1 << exponent);
        let gap = (!present & ((1 << top) - 1)).checked_ilog2().unwrap_or(0) as u8;
        if gap < SMALLEST_GAP {
            break;
        }
        exponents.iter_mut().for_each(|exponent| *exponent -= u8::from(*exponent > gap));
        top -= 1;
    }
    (top <= largest).then(|| exponents.iter().rfold(0, |packed, &it| packed << 4 | u64::from(it)))
}
