//! How much a loss counts that is many moves away.

use twenty48_engine::{
    packing::nibble,
    risk::{DISCOUNT, features::upright},
};

/// Smaller tiles are soon merged away, wherever they are.
const LEAST_LASTING: u8 = 10;

/// Its number stands for it in checkpoints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Horizon {
    /// A loss counts less for each move that it is away.
    Short = 0,
    /// On 4×4, moves with the largest tiles out of their row take nothing off. A spoilt row may end the
    /// game a thousand moves later, and would otherwise seem a cheap way out of trouble.
    Long = 1,
}

impl Horizon {
    /// The share of the next board's risk that counts on `board`.
    pub(super) fn discount(self, board: u64) -> f32 {
        if self == Self::Long && !has_its_row(board) { 1.0 } else { DISCOUNT }
    }
}

/// Whether the largest tiles, up to four, are in falling order along an edge from its corner.
fn has_its_row(board: u64) -> bool {
    let board = upright(board, 4);
    (0..4).all(|place| {
        let largest = (place..16).map(|cell| nibble(board, cell)).max().unwrap_or(0);
        largest < LEAST_LASTING || largest == nibble(board, place)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_spoilt_row_goes_without_the_discount() {
        for (board, discount) in [
            (0x0001_0021_a987_bcde, DISCOUNT),
            (0xe700_d800_c900_ba01, DISCOUNT),
            (0x0001_0021_a007_acde, DISCOUNT),
            (0x0001_0091_0007_1cde, DISCOUNT),
            (0x0001_0021_00e3_bcd6, 1.0),
            (0x0001_0021_b003_1cde, 1.0),
        ] {
            assert_eq!(Horizon::Long.discount(board), discount, "{board:016x}");
            assert_eq!(Horizon::Short.discount(board), DISCOUNT);
        }
    }
}
