//! Setting up a position, cell by cell.

use super::{App, Event, Screen, SetUpAction};
use crate::{
    game::Game,
    rules::{Board, MAX_SIDE, Shape, Tile},
};

/// What a click does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    /// An empty cell gets a 2.
    Double,
    /// A cell that has this already is emptied.
    Put(Option<Tile>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SetUp {
    pub(crate) board: Board,
    pub(crate) brush: Brush,
    /// The largest board, which keeps the tiles that a smaller size has cut off.
    canvas: Board,
}

impl App {
    pub(super) fn show_set_up(&mut self) {
        let largest = Shape::new(MAX_SIDE, MAX_SIDE).expect("that is a shape");
        let (board, canvas) = (self.shown_board(), Board::empty(largest));
        self.show(Screen::SetUp(SetUp { board, brush: Brush::Double, canvas }));
    }

    pub(super) fn allows_in_set_up(&self, action: SetUpAction) -> bool {
        let Screen::SetUp(SetUp { board, .. }) = &self.screen else { return false };
        action != SetUpAction::Play || !board.is_stuck()
    }

    pub(super) fn act_in_set_up(&mut self, action: SetUpAction) {
        let Screen::SetUp(SetUp { board, brush, canvas }) = &mut self.screen else { return };
        match action {
            SetUpAction::Pick(picked) => return *brush = picked,
            SetUpAction::Paint(cell) => board.set(cell, brush.painted(board.get(cell))),
            SetUpAction::Erase(cell) => board.set(cell, None),
            SetUpAction::Resize(shape) => {
                *canvas = overlaid(canvas, board);
                *board = overlaid(&Board::empty(shape), canvas);
            }
            SetUpAction::Clear => {
                [board, canvas].into_iter().for_each(|it| *it = Board::empty(it.shape()))
            }
            SetUpAction::Play => {
                let game = Game::from_position(*board, rand::random());
                return self.start(game);
            }
        }
        self.events.push(Event::Shown);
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
