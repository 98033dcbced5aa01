//! The boards that are small enough to solve while a player waits: two rows of up to four cells.

use twenty48_core::{Board, Tile};

use crate::{
    packing::{Slots, empty_nibbles, mirror, transpose},
    rows::Rows,
};

const MOST_CELLS: usize = 8;
/// Far past any real game on such a board, and too little to reach the tiles that `Rows` lacks.
const LARGEST_SUM: u64 = 8192;

/// A tall board is laid on its side.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    pub(super) width: usize,
    rows: Rows,
    columns: Rows,
}

impl Strip {
    /// The width of the strip that `board` makes, if it can be solved.
    pub(super) fn width_of(board: &Board) -> Option<usize> {
        let sum = board.sum();
        let cells = board.shape().cell_count();
        (cells <= MOST_CELLS && sum <= LARGEST_SUM).then_some(cells / 2)
    }

    pub(super) fn new(width: usize) -> Self {
        Self { width, rows: Rows::of_length(width), columns: Rows::of_length(2) }
    }

    pub(super) fn pack(board: &Board) -> u64 {
        let shape = board.shape();
        let nibble = |(cell, tile): (_, Tile)| {
            let (row, col) = shape.row_and_col(cell);
            let (row, col) = if shape.rows() == 2 { (row, col) } else { (col, row) };
            u64::from(tile.exponent()) << (16 * row + 4 * col)
        };
        board.tiles().map(nibble).sum()
    }

    pub(super) fn empty_slots(self, board: u64) -> Slots {
        let cells = ((1 << (4 * self.width)) - 1) * 0x0001_0001;
        empty_nibbles(board | !cells)
    }

    /// The board and the points after each move. An illegal move changes nothing.
    pub(super) fn slides(self, board: u64) -> [(u64, u32); 4] {
        let (up, down, upright) = self.columns.slide(transpose(board), 4);
        let (left, right, level) = self.rows.slide(board, 2);
        [(transpose(up), upright), (transpose(down), upright), (left, level), (right, level)]
    }

    /// The same for a board and its reflections.
    pub(super) fn key(self, board: u64) -> u32 {
        let [plain, mirrored] = [board, mirror(board, self.width)].map(|it| it as u32);
        plain.min(mirrored).min(plain.rotate_left(16)).min(mirrored.rotate_left(16))
    }
}
