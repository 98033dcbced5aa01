//! What a player looks for on a board. Nothing here depends on its size or on which way up it is.

use crate::rules::{Board, Cell, Direction, FOUR_ONE_IN, Shape, Spawn, Tile};

/// A smaller tile isn't worth a corner.
const SMALLEST_CORNER_TILE: Tile = Tile::constant(4);

fn neighbours(shape: Shape, cell: Cell) -> impl Iterator<Item = Cell> {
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

impl Board {
    pub(super) fn cells_with(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        self.tiles().filter(move |&(_, it)| it == tile).map(|(cell, _)| cell)
    }

    /// The corners that hold the largest tile.
    pub(super) fn held_corners(&self) -> impl Iterator<Item = Cell> {
        let top = self.top_tile().filter(|&tile| tile >= SMALLEST_CORNER_TILE);
        let (rows, cols) = (self.shape().rows() - 1, self.shape().cols() - 1);
        let corners = [(0, 0), (0, cols), (rows, 0), (rows, cols)];
        let corners = corners.map(|(row, col)| self.shape().cell(row, col));
        corners.into_iter().filter(move |&cell| top.is_some() && self.get(cell) == top)
    }

    pub(crate) fn has_corner(&self) -> bool {
        self.held_corners().next().is_some()
    }

    /// The edge from the held corner that has the most on it. `None` if two have as much.
    pub(super) fn home_edge(&self) -> Option<Direction> {
        let cells = |side| edge(self.shape(), side);
        let sum = |side| cells(side).filter_map(|it| self.get(it)).map(Tile::value).sum::<u64>();
        let has_corner =
            |&side: &Direction| cells(side).any(|it| self.held_corners().any(|c| c == it));
        let edges = Direction::ALL.into_iter().filter(has_corner);
        let best = edges.clone().max_by_key(|&side| sum(side))?;
        (edges.filter(|&side| sum(side) == sum(best)).count() == 1).then_some(best)
    }

    /// Whether an edge is full and has no pair to merge, so that it can't slide along itself.
    pub(super) fn is_locked(&self, side: Direction) -> bool {
        let tiles = Vec::from_iter(edge(self.shape(), side).map(|cell| self.get(cell)));
        !tiles.contains(&None) && tiles.windows(2).all(|pair| pair[0] != pair[1])
    }

    pub(crate) fn has_locked_edge(&self) -> bool {
        self.home_edge().is_some_and(|side| self.is_locked(side))
    }

    /// The tiles that have only larger ones around them, one of which is eight times as large.
    pub(super) fn buried(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.tiles().filter(|&(cell, tile)| {
            let around = || neighbours(self.shape(), cell).map(|it| self.get(it));
            around().all(|it| it > Some(tile))
                && around().flatten().any(|it| it.exponent() >= tile.exponent() + 3)
        })
    }

    pub(super) fn touch(&self, a: Tile, b: Tile) -> bool {
        let mut around = self.cells_with(a).flat_map(|cell| neighbours(self.shape(), cell));
        around.any(|cell| self.get(cell) == Some(b))
    }

    /// The cells of `tile` that have an equal one in their row or column, with nothing between.
    pub(super) fn paired(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        let place = |cell| self.shape().row_and_col(cell);
        let is_pair = move |a: Cell, b: Cell| {
            let [(top, left), (bottom, right)] = [place(a).min(place(b)), place(a).max(place(b))];
            let is_within =
                |(row, col)| (top..=bottom).contains(&row) && (left..=right).contains(&col);
            (top == bottom || left == right)
                && self.tiles().filter(|it| is_within(place(it.0))).count() == 2
        };
        self.cells_with(tile).filter(move |&a| self.cells_with(tile).any(|b| is_pair(a, b)))
    }

    /// Whether a move in this direction merges two of `tile`.
    pub(super) fn merges(&self, direction: Direction, tile: Tile) -> bool {
        let total = |board: &Board| {
            board.tiles().filter(|&(_, it)| it > tile).map(|(_, it)| it.value()).sum::<u64>()
        };
        self.slid(direction).is_some_and(|(slid, _)| total(&slid) > total(self))
    }

    /// Whether the next move can merge two of `tile`, unless a new tile lands between them.
    pub(super) fn lines_up(&self, tile: Tile) -> bool {
        self.merges(Direction::Up, tile) || self.merges(Direction::Left, tile)
    }

    /// Whether the largest tile is in a corner, and there are moves, but each takes it out.
    fn is_forced_out(&self) -> bool {
        let mut moves = Direction::ALL.into_iter().filter_map(|way| self.slid(way)).peekable();
        self.has_corner() && moves.peek().is_some() && moves.all(|(it, _)| !it.has_corner())
    }

    /// Each board that the next new tile can make, with its chance.
    fn spawns(&self) -> impl Iterator<Item = (Self, f64)> {
        let all = f64::from(FOUR_ONE_IN) * self.empty_cells().count() as f64;
        let tiles = [(Tile::TWO, FOUR_ONE_IN - 1), (Tile::FOUR, 1)];
        self.empty_cells().flat_map(move |cell| {
            tiles.into_iter().filter_map(move |(tile, weight)| {
                Some((self.with_spawn(Spawn { cell, tile })?, f64::from(weight) / all))
            })
        })
    }

    /// The chance that the next new tile leaves only moves that give up the corner.
    pub(super) fn risk_of_being_forced(&self) -> f64 {
        self.spawns().filter(|(board, _)| board.is_forced_out()).map(|(_, chance)| chance).sum()
    }

    /// The chance that one of the next `tiles` new tiles ends the game, with the safest moves between.
    pub(super) fn risk_of_losing(&self, tiles: usize) -> f64 {
        if self.empty_cells().count() > tiles {
            return 0.0;
        }
        let safest = |board: Self| {
            let moves = Direction::ALL.into_iter().filter_map(|way| board.slid(way));
            moves.fold(1.0, |least: f64, (slid, _)| match least > 0.0 {
                true => least.min(slid.risk_of_losing(tiles - 1)),
                false => least,
            })
        };
        self.spawns().map(|(board, chance)| chance * safest(board)).sum()
    }
}
