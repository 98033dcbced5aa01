//! Which weights a board's value is the sum of.

use super::square::Square;

pub(in crate::ai) const TUPLES: usize = 4;
/// Six cells of four bits.
pub(in crate::ai) const TUPLE_BITS: u32 = 24;
pub(in crate::ai) const WEIGHTS: usize = TUPLES << TUPLE_BITS;

/// One weight for each tuple under each symmetry.
pub(in crate::ai) type Features = [u32; TUPLES * 8];

/// The index of each tuple's weight, for the board as it lies.
///
/// ```text
/// 4×4   x x x x   . . . .   x x x .   . . . .      3×3   x x x   x x x   x x .   x x x
///       x x . .   x x x x   x x x .   x x x .            x x x   x x .   x x x   x . .
///       . . . .   x x . .   . . . .   x x x .            . . .   x . .   . x .   x x .
///       . . . .   . . . .   . . . .   . . . .
/// ```
#[inline(always)]
const fn indices<const SIDE: usize>(board: u64) -> [u32; TUPLES] {
    // The first two rows, and the middle two, each fit a 32-bit lane of a vector.
    let (upper, middle) = (board as u32, (board >> 16) as u32);
    let block = upper & 0xfff | upper >> 4 & 0xfff000;
    match SIDE {
        4 => [upper & 0xffffff, middle & 0xffffff, block, middle & 0xfff | middle >> 4 & 0xfff000],
        _ => [
            block,
            block & 0xfffff | middle << 4 & 0xf00000,
            upper & 0xff | upper >> 8 & 0xfff00 | middle & 0xf00000,
            block & 0xffff | middle & 0xff0000,
        ],
    }
}

#[inline(always)]
pub(in crate::ai) fn features<const SIDE: usize>(board: u64) -> Features {
    let mut features = [0; TUPLES * 8];
    for (symmetry, board) in Square::<SIDE>::symmetries(board).into_iter().enumerate() {
        for (tuple, index) in indices::<SIDE>(board).into_iter().enumerate() {
            features[8 * tuple + symmetry] = (tuple as u32) << TUPLE_BITS | index;
        }
    }
    features
}

/// A feature as an index that the compiler can see is in range.
#[inline(always)]
pub(in crate::ai) const fn slot(feature: u32) -> usize {
    feature as usize % WEIGHTS
}
