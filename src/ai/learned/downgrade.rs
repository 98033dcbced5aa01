//! Shows the network a board of a kind that it knows.
//!
//! Building 8192 beside a 32768 is the same task as building it beside a 16384, but training meets
//! the one far more rarely. Halving every tile above a missing value turns one into the other, and
//! changes no merge until that value appears.

use super::Side;
use crate::rules::{Board, Tile};

/// With a smaller value missing, a merge into it is close enough for the difference to matter.
const SMALLEST_GAP: u8 = 7;
/// Past what training has met, any gap above the spawns is better than none.
const SMALLEST_GAP_AT_NEED: u8 = 3;

/// The packed board to search in place of `board`, unless the network can't judge it.
pub(in crate::ai) fn familiar(board: &Board, side: Side) -> Option<u64> {
    // The exponents from which to halve, and from which the network knows nothing.
    let (halve_from, unknown_from) = match side {
        Side::Three => (11, 11),
        Side::Four => (14, 15),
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
        if gap < if top < unknown_from { SMALLEST_GAP } else { SMALLEST_GAP_AT_NEED } {
            break;
        }
        exponents.iter_mut().for_each(|exponent| *exponent -= u8::from(*exponent > gap));
        top -= 1;
    }
    (top < unknown_from)
        .then(|| exponents.iter().rfold(0, |packed, &it| packed << 4 | u64::from(it)))
}
