//! Setting up a position, cell by cell.

use twenty48_core::{Board, Cell, MAX_SIDE, Shape, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Pick(Brush),
    Paint(Cell),
    Erase(Cell),
    Resize(Shape),
    Clear,
}

/// What a click does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    /// An empty cell gets a 2.
    Double,
    /// A cell that has this already is emptied.
    Put(Option<Tile>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Editor {
    pub(crate) brush: Brush,
    /// The largest board, which keeps the tiles that a smaller size has cut off.
    canvas: Board,
}

impl Editor {
    pub(super) fn new() -> Self {
        let largest = Shape::new(MAX_SIDE, MAX_SIDE).expect("that is a shape");
        Self { brush: Brush::Double, canvas: Board::empty(largest) }
    }

    /// Returns what `edit` makes of `board`.
    pub(super) fn apply(&mut self, edit: Edit, mut board: Board) -> Board {
        match edit {
            Edit::Pick(brush) => self.brush = brush,
            Edit::Paint(cell) => board.set(cell, self.brush.painted(board.get(cell))),
            Edit::Erase(cell) => board.set(cell, None),
            Edit::Resize(shape) => {
                self.canvas = overlaid(&self.canvas, &board);
                board = overlaid(&Board::empty(shape), &self.canvas);
            }
            Edit::Clear => {
                self.canvas = Board::empty(self.canvas.shape());
                board = Board::empty(board.shape());
            }
        }
        board
    }
}

impl Brush {
    fn painted(self, cell: Option<Tile>) -> Option<Tile> {
        match self {
            Self::Double => cell.map_or(Some(Tile::TWO), Tile::doubled),
            Self::Put(tile) => tile.filter(|_| tile != cell),
        }
    }
}

/// `under`, with as much of `over` as fits on its top left corner.
fn overlaid(under: &Board, over: &Board) -> Board {
    let cells = under.shape().cells().map(|cell| {
        let (row, col) = under.shape().row_and_col(cell);
        over.rows().nth(row).and_then(|tiles| tiles.get(col).copied()).unwrap_or(under.get(cell))
    });
    Board::from_cells(under.shape(), cells)
}
