//! Square boards of up to 4×4, four bits to a cell and sixteen to a row.

use std::{array, marker::PhantomData};

use super::tuples::Layout;
use crate::ai::{
    packing::{Slots, empty_nibbles, mirror, row, transpose},
    rows::Rows,
};

/// The moves of a layout's board, which lies in the low corner of a 4×4 one.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Square<L>(Rows, PhantomData<L>);

impl<L: Layout> Square<L> {
    const CELLS: u64 =
        (u64::MAX >> (64 - 4 * L::SIDE)) * (0x0001_0001_0001_0001 >> (64 - 16 * L::SIDE));

    pub(in crate::ai) fn new() -> Self {
        Self(Rows::of_length(L::SIDE), PhantomData)
    }

    pub(in crate::ai) const fn empty_slots(self, board: u64) -> Slots {
        empty_nibbles(board | !Self::CELLS)
    }

    /// The board and the points after each of `Direction::ALL`. An illegal move changes nothing.
    #[inline(always)]
    pub(in crate::ai) fn slides(self, board: u64) -> [(u64, u32); 4] {
        let (up, down, upright) = self.0.slide(transpose(board), L::SIDE);
        let (left, right, level) = self.0.slide(board, L::SIDE);
        [(transpose(up), upright), (transpose(down), upright), (left, level), (right, level)]
    }

    /// The first three rows of the board under each rotation and reflection.
    #[inline(always)]
    pub(super) fn symmetric_rows(board: u64) -> [[u16; 8]; 3] {
        let turned = transpose(board);
        let upright = [board, mirror(board, L::SIDE), turned, mirror(turned, L::SIDE)];
        let mut rows = [[0; 8]; 3];
        for (i, rows) in rows.iter_mut().enumerate() {
            // The last four are the first four upside down.
            let from = [i, L::SIDE - 1 - i];
            *rows = array::from_fn(|it| row(upright[it % 4], from[it / 4] as u32) as u16);
        }
        rows
    }
}
