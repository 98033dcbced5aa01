//! Setting up a position, cell by cell.

use twenty48_core::{Board, Cell, Game, MAX_SIDE, Shape, Snapshot, Tile};

use super::{Before, Context, ContextMut, ScreenAction, ScreenContent, ScreenKey, ScreenRules};
use crate::{effect::Event, play::Aid};

/// Opens the editor on the board that is showing, or on the one that was left half-built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShowEditor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EditorAction {
    Pick(Brush),
    Paint(Cell),
    Erase(Cell),
    Resize(Shape),
    Clear,
    /// Starts a new game from the board.
    Play,
    /// Leaves the editor, and forgets its board.
    Discard,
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
    fn new(board: Board) -> Self {
        let largest = Shape::new(MAX_SIDE, MAX_SIDE).expect("that is a shape");
        Self { board, brush: Brush::Double, canvas: Board::empty(largest), original: board }
    }
}

impl ScreenRules for Editor {
    type Request = ShowEditor;
    type Action = EditorAction;

    fn may_open(_: &ShowEditor, context: Context<'_>) -> bool {
        context.current.allows_aid(Aid::Position)
    }

    fn open(_: ShowEditor, before: Before<'_, Self>, _: &mut ContextMut<'_>) -> Option<Self> {
        let draft = before.last.copied().filter(|last| last.board != last.original);
        (!before.is_showing).then(|| draft.unwrap_or(Self::new(before.board)))
    }

    fn allows(&self, action: &EditorAction, _: Context<'_>) -> bool {
        *action != EditorAction::Play || !self.board.is_stuck()
    }

    fn act(&mut self, action: EditorAction, context: &mut ContextMut<'_>) {
        let Self { board, brush, canvas, original } = self;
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
            EditorAction::Play => {
                *original = *board;
                let seed = context.current.session.random_seed();
                return context.current.start(Game::from_position(*board, seed));
            }
            EditorAction::Discard => {
                *original = *board;
                return context.effects.then(ScreenAction::ShowGame);
            }
        }
        context.effects.event(Event::Shown);
    }
}

impl ScreenContent for Editor {
    fn action_for(&self, key: ScreenKey, _: Context<'_>) -> Option<ScreenAction> {
        (key == ScreenKey::Confirm).then(|| EditorAction::Play.into())
    }

    fn position(&self) -> Option<Snapshot> {
        Some(Snapshot { board: self.board, score: 0, moves: 0 })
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
