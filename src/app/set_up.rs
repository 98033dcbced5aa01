//! Setting up a position, cell by cell.

use super::{App, Event, Screen, SetUpAction};
use crate::{
    game::Game,
    rules::{Board, Shape, Tile},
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
}

impl App {
    pub(super) fn show_set_up(&mut self) {
        self.show(Screen::SetUp(SetUp { board: self.shown_board(), brush: Brush::Double }));
    }

    pub(super) fn allows_in_set_up(&self, action: SetUpAction) -> bool {
        let Screen::SetUp(SetUp { board, .. }) = &self.screen else { return false };
        action != SetUpAction::Play || !board.is_stuck()
    }

    pub(super) fn act_in_set_up(&mut self, action: SetUpAction) {
        let Screen::SetUp(SetUp { board, brush }) = &mut self.screen else { return };
        match action {
            SetUpAction::Pick(picked) => return *brush = picked,
            SetUpAction::Paint(cell) => board.set(cell, brush.painted(board.get(cell))),
            SetUpAction::Erase(cell) => board.set(cell, None),
            SetUpAction::Resize(shape) => *board = resized(board, shape),
            SetUpAction::Clear => *board = Board::empty(board.shape()),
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

/// Keeps the top left corner.
fn resized(board: &Board, shape: Shape) -> Board {
    let cells = shape.cells().map(|cell| {
        let (row, col) = shape.row_and_col(cell);
        *board.rows().nth(row)?.get(col)?
    });
    Board::from_cells(shape, cells)
}
