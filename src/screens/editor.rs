//! Setting up a position, cell by cell.

use twenty48_core::{Board, Cell, MAX_SIDE, Shape, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorAction {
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
    pub(crate) board: Board,
    pub(crate) brush: Brush,
    /// The largest board, which keeps the tiles that a smaller size has cut off.
    canvas: Board,
    /// The board that it was opened on.
    original: Board,
}

impl Editor {
    pub(crate) fn new(board: Board) -> Self {
        let largest = Shape::new(MAX_SIDE, MAX_SIDE).expect("that is a shape");
        Self { board, brush: Brush::Double, canvas: Board::empty(largest), original: board }
    }

    pub(crate) fn has_changes(&self) -> bool {
        self.board != self.original
    }

    pub(crate) fn act(&mut self, action: EditorAction) {
        let Self { board, brush, canvas, .. } = self;
        match action {
            EditorAction::Pick(picked) => *brush = picked,
            EditorAction::Paint(cell) => board.set(cell, brush.painted(board.get(cell))),
            EditorAction::Erase(cell) => board.set(cell, None),
            EditorAction::Resize(shape) => {
                *canvas = overlaid(canvas, board);
                *board = overlaid(&Board::empty(shape), canvas);
            }
            EditorAction::Clear => {
                [board, canvas].into_iter().for_each(|it| *it = Board::empty(it.shape()));
            }
        }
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
