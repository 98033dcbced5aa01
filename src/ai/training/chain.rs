//! Chains: packed boards whose tiles run from 8192 down with none missing.

use std::ops::RangeInclusive;

use crate::ai::{
    learned::{square::Square, tuples::Layout},
    rows::TOP_EXPONENT,
};

/// The exponents at which a halved board's chain can have a gap in the real one.
const HIDDEN_GAPS: RangeInclusive<u8> = 11..=13;

pub(super) fn exponents(board: u64) -> impl Iterator<Item = u8> {
    (0..16).map(move |cell| (board >> (4 * cell)) as u8 & 0xf)
}

/// Whether 8192 is the largest tile, and none is missing from there down to the exponent `end`.
pub(super) fn has_chain(board: u64, end: u8) -> bool {
    let present = exponents(board).fold(0_u32, |set, exponent| set | 1 << exponent);
    present >> end << end == (1 << TOP_EXPONENT) - (1 << end)
}

/// A 1 in each cell from the exponent `least` up. Adding it doubles those tiles.
pub(super) fn cells_from(board: u64, least: u8) -> u64 {
    let large = exponents(board).enumerate().filter(|&(_, exponent)| exponent >= least);
    large.map(|(cell, _)| 1 << (4 * cell)).sum()
}

/// What the move from `board` to `slid` would lead to if `board` were a halved one, and the tile
/// that the move makes were the one that it lacks. `None` unless the move makes a second such tile.
///
/// That tile then merges no further, and halving starts anew with it as the chain's next link.
pub(super) fn set_back<L: Layout>(
    square: Square<L>,
    board: u64,
    (slid, points): (u64, u32),
) -> Option<u64> {
    let gap = points.checked_ilog2()? as u8;
    let count = |board| exponents(board).filter(|&exponent| exponent == gap).count();
    if !(HIDDEN_GAPS.contains(&gap) && has_chain(board, gap) && count(slid) == 2) {
        return None;
    }
    let way = square.slides(board).iter().position(|&(it, _)| it == slid)?;
    let (real, _) = square.slides(board + cells_from(board, gap))[way];
    Some(real - cells_from(real, gap))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::learned::tuples::Four;

    #[test]
    fn a_chain_is_unbroken_and_begins_with_8192() {
        assert!(has_chain(0x0031_0089_abcd, 8));
        assert!(!has_chain(0x0031_0089_abcd, 7));
        assert!(!has_chain(0x0031_0080_abcd, 8));
        assert!(!has_chain(0x0031_0e89_abcd, 8));
    }

    #[test]
    fn a_setback_halves_the_new_tile_of_a_pair_and_nothing_else() {
        let square = Square::<Four>::new();
        let up = |board| set_back(square, board, square.slides(board)[0]);
        assert_eq!(up(0xa021_abcd), Some(0x0021_abcd));
        assert_eq!(up(0x0b21_3bcd), Some(0x0021_3bcd));
        assert_eq!(up(0x00c1_23cd), Some(0x0001_23cd));
        // No pair, a pair too small to hide a gap, and one outside a chain.
        assert_eq!(up(0x0a21_3acd), None);
        assert_eq!(up(0x0009_0019_abcd), None);
        assert_eq!(up(0xa021_ab5d), None);
    }
}
