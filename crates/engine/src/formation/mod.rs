//! Formations, which are games small enough to solve, and tables of their likely boards.
//!
//! A formation is either a whole small board, or a board whose large tiles are held still while
//! the rest of it builds one more. Boards are four bits to a cell and sixteen to a row.

mod table;

pub use table::ExactTable;

use twenty48_core::{Board, Shape};

use super::{
    packing::{PackedSpawn, empty_nibbles, mirror, nibble, spawns, transpose},
    rows::{Rows, TOP_EXPONENT},
};

/// Held tiles stand as these exponents, like the squares of a chessboard, so that none merge.
pub const WALLS: u64 = 0xeded_dede_eded_dede;

/// The exponents that a formation can build. Larger ones would be taken for held tiles.
pub(crate) const GOALS: std::ops::Range<u8> = 3..TOP_EXPONENT - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Values are the points still to come.
    Points,
    /// Values are the chance of building a tile beside the held one like it, which is on `cell`.
    Tile { exponent: u8, cell: u8 },
}

#[derive(Clone, Copy)]
pub struct Formation {
    pub(crate) shape: Shape,
    /// All four bits of each cell whose tile is held still.
    pub held: u64,
    /// All four bits of each other cell of the board.
    pub free: u64,
    pub(crate) goal: Goal,
    rows: Rows,
    columns: Rows,
}

impl Formation {
    /// `None` unless the board is at most 4×4, and the goal's cell is among those held on it.
    pub fn new(shape: Shape, held: u64, goal: Goal) -> Option<Self> {
        if shape.rows() > 4 || shape.cols() > 4 {
            return None;
        }
        let cells = (0..shape.rows()).map(|row| ((1 << (4 * shape.cols())) - 1) << (16 * row));
        let cells: u64 = cells.sum();
        let is_valid = match goal {
            Goal::Points => held == 0,
            Goal::Tile { exponent, cell } => {
                GOALS.contains(&exponent) && cell < 16 && nibble(held, cell.into()) != 0
            }
        };
        (is_valid && held & !cells == 0 && held != cells).then(|| Self {
            shape,
            held,
            free: cells & !held,
            goal,
            rows: Rows::of_length(shape.cols()),
            columns: Rows::of_length(shape.rows()),
        })
    }

    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether values are chances of building a tile, rather than points.
    pub(crate) const fn builds_tile(&self) -> bool {
        matches!(self.goal, Goal::Tile { .. })
    }

    /// The exponent of the largest tile that the free cells hold while the outcome is open.
    pub const fn largest_exponent(&self) -> u8 {
        match self.goal {
            Goal::Points => self.free.count_ones() as u8 / 4 + 1,
            Goal::Tile { exponent, .. } => exponent - 1,
        }
    }

    /// The formation's own form of `board`, if that is in it under any rotation or reflection.
    pub fn fit(&self, board: &Board) -> Option<u64> {
        if board.shape() != self.shape {
            return None;
        }
        let fits = |packed: u64| {
            let (held, largest) = match self.goal {
                Goal::Points => (0, self.largest_exponent().min(TOP_EXPONENT - 1)),
                Goal::Tile { exponent, cell } if nibble(packed, cell.into()) == exponent => {
                    (exponent, exponent)
                }
                Goal::Tile { .. } => return false,
            };
            (0..16).all(|cell| match nibble(self.held, cell) {
                0 => nibble(packed, cell) <= largest,
                _ => nibble(packed, cell) >= held,
            })
        };
        let packed = self.symmetries(pack(board)).find(|&packed| fits(packed))?;
        Some(packed & self.free | WALLS & self.held)
    }

    pub(crate) fn symmetries(&self, board: u64) -> impl Iterator<Item = u64> + use<> {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let turned = [transpose(board), transpose(mirror(board, cols))];
        let flipped = turned.map(|it| mirror(it, rows));
        let upright = [board, mirror(board, cols), transpose(flipped[0]), transpose(flipped[1])];
        upright.into_iter().chain(turned.into_iter().chain(flipped).filter(move |_| rows == cols))
    }

    /// The same for all boards that must have the same value.
    pub fn canonical(&self, board: u64) -> u64 {
        if self.held == 0 { self.symmetries(board).fold(board, u64::min) } else { board }
    }

    /// The board after each move that leaves the held tiles in place, and what the move is worth.
    #[inline(always)]
    pub fn moves(&self, board: u64) -> impl Iterator<Item = (u64, f32)> + use<> {
        let (up, down, upright) = self.columns.slide(transpose(board), 4);
        let (left, right, level) = self.rows.slide(board, 4);
        let (held, worth) = (self.held, if self.builds_tile() { 0.0 } else { 1.0 });
        [(transpose(up), upright), (transpose(down), upright), (left, level), (right, level)]
            .into_iter()
            .filter(move |&(slid, _)| slid != board && (slid ^ board) & held == 0)
            .map(move |(slid, points)| (slid, worth * points as f32))
    }

    #[inline(always)]
    pub fn spawns(&self, board: u64) -> impl Iterator<Item = PackedSpawn> + use<> {
        spawns(board, empty_nibbles(board | !self.free))
    }

    /// The value of a board on which the tile has been built: 1 in the right place, and else 0.
    #[inline(always)]
    pub fn outcome(&self, board: u64) -> Option<f32> {
        let Goal::Tile { exponent, cell } = self.goal else { return None };
        let others = board ^ (0x1111_1111_1111_1111 * u64::from(exponent));
        let built = empty_nibbles(others | !self.free);
        let cell = u32::from(cell);
        let is_beside =
            |slot: u32| (slot / 16).abs_diff(cell / 4) + (slot / 4 % 4).abs_diff(cell % 4) == 1;
        (built.0 != 0).then(|| if built.into_iter().any(is_beside) { 1.0 } else { 0.0 })
    }
}

/// A board of at most 4×4, with any tile over 32768 as that.
pub fn pack(board: &Board) -> u64 {
    let nibbles = board.tiles().map(|(cell, tile)| {
        let (row, col) = board.shape().row_and_col(cell);
        u64::from(tile.exponent().min(15)) << (16 * row + 4 * col)
    });
    nibbles.sum()
}
