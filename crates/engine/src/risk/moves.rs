//! The moves of a packed board of up to 4×4, four bits to a cell and sixteen to a row.

use super::RiskPart;
use crate::{
    packing::{Slots, empty_nibbles, transpose},
    rows::Rows,
};

#[derive(Clone, Copy)]
pub struct Moves {
    rows: Rows,
    columns: Rows,
    /// The bits of the cells that the board lacks.
    outside: u64,
}

impl Moves {
    /// On the board that `part` is trained on.
    pub fn new(part: RiskPart) -> Self {
        Self::on(4, part.width(), part.top())
    }

    pub(super) fn on(height: usize, width: usize, top: u8) -> Self {
        let row = 0xffff >> (16 - 4 * width);
        let cells = (row * 0x0001_0001_0001_0001) >> (64 - 16 * height);
        Self { rows: Rows::up_to(top, width), columns: Rows::up_to(top, height), outside: !cells }
    }

    #[inline(always)]
    pub const fn empty_slots(self, board: u64) -> Slots {
        empty_nibbles(board | self.outside)
    }

    /// The board after each of `Direction::ALL`. An illegal move changes nothing.
    #[inline(always)]
    pub fn slides(self, board: u64) -> [u64; 4] {
        let (up, down, _) = self.columns.slide(transpose(board), 4);
        let (left, right, _) = self.rows.slide(board, 4);
        [transpose(up), transpose(down), left, right]
    }
}
