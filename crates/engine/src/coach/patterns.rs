//! What a player looks for on a board. Nothing here depends on its size or on which way up it is.

use std::cmp::Reverse;

use twenty48_core::{Board, Cell, Direction, FOUR_ONE_IN, Shape, Spawn, Tile, sort_by_key};

/// A smaller tile isn't worth a corner.
const SMALLEST_CORNER_TILE: Tile = Tile::constant(4);

pub(super) fn neighbours(shape: Shape, cell: Cell) -> impl Iterator<Item = Cell> {
    let (row, col) = shape.row_and_col(cell);
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        .into_iter()
        .filter(move |&(row, col)| row < shape.rows() && col < shape.cols())
        .map(move |(row, col)| shape.cell(row, col))
}

/// The row or column that a move in this direction slides the tiles against.
pub(super) fn edge(shape: Shape, side: Direction) -> impl Iterator<Item = Cell> {
    shape.cells().filter(move |&cell| {
        let (row, col) = shape.row_and_col(cell);
        [row == 0, row + 1 == shape.rows(), col == 0, col + 1 == shape.cols()][side as usize]
    })
}

pub(super) fn cells_with(board: &Board, tile: Tile) -> impl Iterator<Item = Cell> {
    board.tiles().filter(move |&(_, it)| it == tile).map(|(cell, _)| cell)
}

/// Each tile that is on the board, once, the largest first.
pub(super) fn sizes(board: &Board) -> Vec<Tile> {
    let mut tiles = Vec::from_iter(board.tiles().map(|(_, tile)| tile));
    sort_by_key(&mut tiles, |&tile| Reverse(tile));
    tiles.dedup();
    tiles
}

/// The corners that hold the largest tile.
pub(super) fn held_corners(board: &Board) -> impl Iterator<Item = Cell> {
    let top = board.top_tile().filter(|&tile| tile >= SMALLEST_CORNER_TILE);
    let (rows, cols) = (board.shape().rows() - 1, board.shape().cols() - 1);
    let corners = [(0, 0), (0, cols), (rows, 0), (rows, cols)];
    let corners = corners.map(|(row, col)| board.shape().cell(row, col));
    corners.into_iter().filter(move |&cell| top.is_some() && board.get(cell) == top)
}

pub fn has_corner(board: &Board) -> bool {
    held_corners(board).next().is_some()
}

/// The edge from the held corner that has the most on it. `None` if two have as much.
pub(super) fn home_edge(board: &Board) -> Option<Direction> {
    let cells = |side| edge(board.shape(), side);
    let sum = |side| cells(side).filter_map(|it| board.get(it)).map(Tile::value).sum::<u64>();
    let holds_corner =
        |&side: &Direction| cells(side).any(|it| held_corners(board).any(|c| c == it));
    let edges = Direction::ALL.into_iter().filter(holds_corner);
    let best = edges.clone().max_by_key(|&side| sum(side))?;
    (edges.filter(|&side| sum(side) == sum(best)).count() == 1).then_some(best)
}

/// Whether an edge is full and has no pair to merge, so that it can't slide along itself.
pub(super) fn is_locked(board: &Board, side: Direction) -> bool {
    let tiles = Vec::from_iter(edge(board.shape(), side).map(|cell| board.get(cell)));
    !tiles.contains(&None) && tiles.windows(2).all(|pair| pair[0] != pair[1])
}

pub fn has_locked_edge(board: &Board) -> bool {
    home_edge(board).is_some_and(|side| is_locked(board, side))
}

/// The tiles that have only larger ones around them, one of which is eight times as large.
pub(super) fn buried(board: &Board) -> impl Iterator<Item = (Cell, Tile)> {
    board.tiles().filter(|&(cell, tile)| {
        let around = || neighbours(board.shape(), cell).map(|it| board.get(it));
        around().all(|it| it > Some(tile))
            && around().flatten().any(|it| it.exponent() >= tile.exponent() + 3)
    })
}

pub(super) fn touch(board: &Board, a: Tile, b: Tile) -> bool {
    let mut around = cells_with(board, a).flat_map(|cell| neighbours(board.shape(), cell));
    around.any(|cell| board.get(cell) == Some(b))
}

/// The cells of `tile` that have an equal one in their row or column, with nothing between.
pub(super) fn paired(board: &Board, tile: Tile) -> impl Iterator<Item = Cell> {
    let place = |cell| board.shape().row_and_col(cell);
    let is_pair = move |a: Cell, b: Cell| {
        let [(top, left), (bottom, right)] = [place(a).min(place(b)), place(a).max(place(b))];
        let is_within = |(row, col)| (top..=bottom).contains(&row) && (left..=right).contains(&col);
        (top == bottom || left == right)
            && board.tiles().filter(|it| is_within(place(it.0))).count() == 2
    };
    cells_with(board, tile).filter(move |&a| cells_with(board, tile).any(|b| is_pair(a, b)))
}

/// The cells whose tiles merge in a move.
pub(super) fn merging_cells(board: &Board, direction: Direction) -> Vec<Cell> {
    let Some(slide) = board.slide(direction) else { return Vec::new() };
    let has_grown =
        |&(cell, tile): &(Cell, Tile)| slide.board.get(slide.destination(cell)) > Some(tile);
    board.tiles().filter(has_grown).map(|(cell, _)| cell).collect()
}

/// Whether a move in this direction merges two of `tile`.
pub(super) fn merges(board: &Board, direction: Direction, tile: Tile) -> bool {
    let total = |board: &Board| {
        board.tiles().filter(|&(_, it)| it > tile).map(|(_, it)| it.value()).sum::<u64>()
    };
    board.slid(direction).is_some_and(|(slid, _)| total(&slid) > total(board))
}

/// Whether the next move can merge two of `tile`, unless a new tile lands between them.
pub(super) fn lines_up(board: &Board, tile: Tile) -> bool {
    merges(board, Direction::Up, tile) || merges(board, Direction::Left, tile)
}

/// Whether the largest tile is in a corner, and there are moves, but each takes it out.
fn is_forced_out(board: &Board) -> bool {
    let mut moves = Direction::ALL.into_iter().filter_map(|way| board.slid(way)).peekable();
    has_corner(board) && moves.peek().is_some() && moves.all(|(it, _)| !has_corner(&it))
}

/// Each board that the next new tile can make, with its chance.
fn spawns(board: &Board) -> impl Iterator<Item = (Board, f64)> {
    let all = f64::from(FOUR_ONE_IN) * board.empty_cells().count() as f64;
    let tiles = [(Tile::TWO, FOUR_ONE_IN - 1), (Tile::FOUR, 1)];
    board.empty_cells().flat_map(move |cell| {
        tiles.into_iter().filter_map(move |(tile, weight)| {
            Some((board.with_spawn(Spawn { cell, tile })?, f64::from(weight) / all))
        })
    })
}

/// The chance that the next new tile leaves only moves that give up the corner.
pub(super) fn risk_of_being_forced(board: &Board) -> f64 {
    spawns(board).filter(|(board, _)| is_forced_out(board)).map(|(_, chance)| chance).sum()
}

/// The chance that one of the next `tiles` new tiles ends the game, with the safest moves between.
pub(super) fn risk_of_losing(board: &Board, tiles: usize) -> f64 {
    if board.empty_cells().count() > tiles {
        return 0.0;
    }
    let safest = |spawned: Board| {
        let moves = Direction::ALL.into_iter().filter_map(|way| spawned.slid(way));
        moves.fold(1.0, |least: f64, (slid, _)| match least > 0.0 {
            true => least.min(risk_of_losing(&slid, tiles - 1)),
            false => least,
        })
    };
    spawns(board).map(|(board, chance)| chance * safest(board)).sum()
}
