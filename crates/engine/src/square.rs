//! Square boards of up to 4×4, four bits to a cell and sixteen to a row.

use std::{array, marker::PhantomData};

use twenty48_core::Shape;

use crate::{
    packing::{Slots, empty_nibbles, mirror, row, transpose},
    rows::Rows,
};

/// The square boards that have a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Three = 3,
    Four = 4,
}

impl Side {
    fn new(cells: usize) -> Option<Self> {
        [Self::Three, Self::Four].into_iter().find(|&side| side as usize == cells)
    }

    pub fn of(shape: Shape) -> Option<Self> {
        Self::new(shape.rows()).filter(|_| shape.rows() == shape.cols())
    }
}

/// A board's side as a type, so that each size gets code with its side built in.
pub trait Size: Copy {
    const SIDE: usize;
}

#[derive(Clone, Copy)]
pub struct FourByFour;

impl Size for FourByFour {
    const SIDE: usize = 4;
}

/// The moves of a square board, which lies in the low corner of a 4×4 one.
#[derive(Clone, Copy)]
pub struct Square<L>(Rows, PhantomData<L>);

impl<L: Size> Default for Square<L> {
    fn default() -> Self {
        Self(Rows::of_length(L::SIDE), PhantomData)
    }
}

impl<L: Size> Square<L> {
    const CELLS: u64 =
        (u64::MAX >> (64 - 4 * L::SIDE)) * (0x0001_0001_0001_0001 >> (64 - 16 * L::SIDE));

    pub const fn empty_slots(self, board: u64) -> Slots {
        empty_nibbles(board | !Self::CELLS)
    }

    /// The board and the points after each of `Direction::ALL`. An illegal move changes nothing.
    #[inline(always)]
    pub fn slides(self, board: u64) -> [(u64, u32); 4] {
        let (up, down, upright) = self.0.slide(transpose(board), L::SIDE);
        let (left, right, level) = self.0.slide(board, L::SIDE);
        [(transpose(up), upright), (transpose(down), upright), (left, level), (right, level)]
    }

    /// The first three rows of the board under each rotation and reflection.
    #[inline(always)]
    pub(crate) fn symmetric_rows(board: u64) -> [[u16; 8]; 3] {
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
