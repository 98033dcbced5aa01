use serde::{Deserialize, Serialize};

use super::Tile;

pub const MAX_SIDE: usize = 8;
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// The rows and columns of a board, each 2 to 8.
///
/// As text it is `ROWSxCOLS`, or one number for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    rows: u8,
    cols: u8,
}

/// A place on a board, counted row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell(pub u8);

impl Cell {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Shape {
    /// The original game's 4×4.
    pub const CLASSIC: Self = Self { rows: 4, cols: 4 };

    pub const SIDES: std::ops::RangeInclusive<usize> = 2..=MAX_SIDE;

    /// The squares that are offered without asking for rows and columns.
    pub fn usual() -> impl Iterator<Item = Self> {
        (3..=6).map(|side| Self { rows: side, cols: side })
    }

    /// The shape, if both sides are 2 to 8.
    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        (Self::SIDES.contains(&rows) && Self::SIDES.contains(&cols))
            .then_some(Self { rows: rows as u8, cols: cols as u8 })
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    pub const fn cell_count(self) -> usize {
        self.rows() * self.cols()
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows * self.cols).map(Cell)
    }

    pub const fn cell(self, row: usize, col: usize) -> Cell {
        Cell((row * self.cols() + col) as u8)
    }

    pub const fn row_and_col(self, cell: Cell) -> (usize, usize) {
        (cell.index() / self.cols(), cell.index() % self.cols())
    }

    /// The tile that wins: 2048, or less where that is out of reach or nearly so.
    pub const fn goal(self) -> Tile {
        Tile::constant(match self.cell_count() {
            4 => 4,
            6 => 6,
            8 => 8,
            9 => 9,
            10 => 10,
            _ => 11,
        })
    }
}
