//! Turns a board with tiles that a network doesn't know into one with the same merges.
//!
//! Building 4096 beside a 32768 is the same task as building it beside a 16384. Halving every tile
//! above a missing value turns one into the other, and changes no merge until that value appears.

use twenty48_core::{Board, Tile};

/// A missing 2 or 4 is no gap, since it may spawn at once.
const SMALLEST_GAP: u8 = 3;

/// The exponents of a board of at most 4×4, four to a row.
pub struct Halved([u8; 16]);

impl Halved {
    /// Halves `board` until `is_known` accepts it, or it has no gap left. `None` if it is empty, or
    /// has the largest tile there is, two of which would seem to merge once halved.
    pub fn until(board: &Board, is_known: impl Fn(&Self) -> bool) -> Option<Self> {
        board.top_tile()?.doubled()?;
        let mut halved = Self([0; 16]);
        for (exponents, row) in halved.0.chunks_mut(4).zip(board.rows()) {
            for (exponent, cell) in exponents.iter_mut().zip(row) {
                *exponent = cell.map_or(0, Tile::exponent);
            }
        }
        while !is_known(&halved)
            && let Some(gap) = halved.largest_gap()
        {
            halved.0.iter_mut().for_each(|exponent| *exponent -= u8::from(*exponent > gap));
        }
        Some(halved)
    }

    /// A bit for each exponent on the board.
    pub fn present(&self) -> u64 {
        self.0.iter().fold(0, |set, exponent| set | 1 << exponent)
    }

    pub fn top(&self) -> u8 {
        self.present().ilog2() as u8
    }

    pub(crate) fn sum(&self) -> u64 {
        self.0.iter().map(|exponent| 1 << exponent & !1).sum()
    }

    fn largest_gap(&self) -> Option<u8> {
        let gap = (!self.present() & ((1 << self.top()) - 1)).checked_ilog2()? as u8;
        (gap >= SMALLEST_GAP).then_some(gap)
    }

    /// Four bits to a cell. `None` if an exponent is over `largest`.
    pub fn pack(&self, largest: u8) -> Option<u64> {
        (self.top() <= largest).then(|| self.0.iter().rfold(0, |all, &it| all << 4 | u64::from(it)))
    }
}
