use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::{Cell, Direction, MAX_CELLS, Shape, Tile};

/// A new tile and where it appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawn {
    pub cell: Cell,
    pub tile: Tile,
}

/// The tiles in play. As text it is a position code, such as `2x4:0012b000`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    shape: Shape,
    /// Row by row; those past the shape's last cell stay empty.
    cells: [Option<Tile>; MAX_CELLS],
}

impl Board {
    pub const fn empty(shape: Shape) -> Self {
        Self { shape, cells: [None; MAX_CELLS] }
    }

    /// A board whose cells are the first of `cells`, row by row.
    pub fn from_cells(shape: Shape, cells: impl IntoIterator<Item = Option<Tile>>) -> Self {
        let mut board = Self::empty(shape);
        for (cell, tile) in shape.cells().zip(cells) {
            board.set(cell, tile);
        }
        board
    }

    /// The board's rows and columns.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The rows from the top, each with its cells from the left.
    pub fn rows(&self) -> impl Iterator<Item = &[Option<Tile>]> {
        self.cells().chunks(self.shape.cols())
    }

    /// The 64-bit FNV-1a hash of the position code and `salt`, which is the same on every platform.
    pub fn stable_hash(&self, salt: u64) -> u64 {
        let mut hasher = FnvHasher::default();
        hasher.write(format!("{self} {salt}").as_bytes());
        hasher.finish()
    }

    /// The largest tile on the board.
    pub fn top_tile(&self) -> Option<Tile> {
        self.cells().iter().copied().max().flatten()
    }

    /// The sum of the values of all tiles.
    pub fn sum(&self) -> u64 {
        self.cells().iter().flatten().map(|tile| tile.value()).sum()
    }

    pub fn cells(&self) -> &[Option<Tile>] {
        &self.cells[..self.shape.cell_count()]
    }

    pub const fn get(&self, cell: Cell) -> Option<Tile> {
        self.cells[cell.index()]
    }

    pub const fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        self.cells[cell.index()] = tile;
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.shape.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(|&cell| self.get(cell).is_none())
    }

    /// The board with a new tile, unless its cell is taken or off the board.
    pub fn with_spawn(mut self, spawn: Spawn) -> Option<Self> {
        self.cells().get(spawn.cell.index())?.is_none().then(|| {
            self.set(spawn.cell, Some(spawn.tile));
            self
        })
    }

    /// The board as it is, and under each rotation and reflection that keeps its shape.
    pub fn symmetries(self) -> impl Iterator<Item = Self> {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        (0..if rows == cols { 8 } else { 4 }).map(move |bits| {
            let cells = self.shape.cells().map(|cell| {
                let (row, col) = self.shape.row_and_col(cell);
                let row = if bits & 1 == 0 { row } else { rows - 1 - row };
                let col = if bits & 2 == 0 { col } else { cols - 1 - col };
                self.get(if bits & 4 == 0 {
                    self.shape.cell(row, col)
                } else {
                    self.shape.cell(col, row)
                })
            });
            Self::from_cells(self.shape, cells)
        })
    }

    /// The one of [`Self::symmetries`] whose large tiles lie most like those of `model`.
    pub fn turned_like(self, model: &Self) -> Self {
        let value = |cell: &Option<Tile>| u128::from(cell.map_or(0, Tile::value));
        let likeness = |board: &Self| {
            board.cells().iter().zip(model.cells()).map(|(a, b)| value(a) * value(b)).sum::<u128>()
        };
        self.symmetries().max_by_key(likeness).unwrap_or(self)
    }

    pub fn is_stuck(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.slid(direction).is_none())
    }
}
