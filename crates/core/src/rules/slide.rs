use super::{Board, Cell, Direction, MAX_CELLS, MAX_SIDE, Tile};

/// What a move does to a board, before the spawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slide {
    pub board: Board,
    pub points: u64,
    destinations: [Cell; MAX_CELLS],
}

impl Slide {
    /// Where the tile that stood on `origin` went.
    pub const fn destination(&self, origin: Cell) -> Cell {
        self.destinations[origin.index()]
    }
}

/// Slides one row or column towards its start, and returns the points.
///
/// `went` is called with the old and the new index of each tile.
pub fn slide_line(line: &mut [Option<Tile>], mut went: impl FnMut(usize, usize)) -> u64 {
    let mut points = 0;
    let mut settled = 0;
    // The last tile to settle, unless it came from a merge: a tile merges once per move.
    let mut partner = None;
    for from in 0..line.len() {
        let Some(tile) = line[from].take() else { continue };
        match tile.doubled() {
            Some(merged) if partner == Some(tile) => {
                line[settled - 1] = Some(merged);
                points += merged.value();
                partner = None;
            }
            _ => {
                line[settled] = Some(tile);
                settled += 1;
                partner = Some(tile);
            }
        }
        went(from, settled - 1);
    }
    points
}

impl Board {
    /// The result of a move, or `None` if it would change nothing.
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        let mut destinations = [Cell(0); MAX_CELLS];
        let (board, points) =
            self.slide_tracing(direction, |from, to| destinations[from.index()] = to)?;
        Some(Slide { board, points, destinations })
    }

    /// Just the new board and the points, for when nothing is to be animated.
    pub fn slid(&self, direction: Direction) -> Option<(Self, u64)> {
        self.slide_tracing(direction, |_, _| {})
    }

    fn slide_tracing(
        &self,
        direction: Direction,
        mut went: impl FnMut(Cell, Cell),
    ) -> Option<(Self, u64)> {
        let (rows, cols) = (self.shape().rows() as i8, self.shape().cols() as i8);
        // The first line's cell at the wall, and the steps to the next line and away from the wall.
        let (lines, length, corner, across, along) = match direction {
            Direction::Left => (rows, cols, 0, cols, 1),
            Direction::Right => (rows, cols, cols - 1, cols, -1),
            Direction::Up => (cols, rows, 0, 1, cols),
            Direction::Down => (cols, rows, (rows - 1) * cols, 1, -cols),
        };
        let (mut board, mut points) = (*self, 0);
        for wall in (0..lines).map(|line| corner + line * across) {
            let cell = |distance: usize| Cell((wall + distance as i8 * along) as u8);
            let tiles = &mut [None; MAX_SIDE][..length as usize];
            for (distance, tile) in tiles.iter_mut().enumerate() {
                *tile = self.get(cell(distance));
            }
            points += slide_line(tiles, |from, to| went(cell(from), cell(to)));
            for (distance, &tile) in tiles.iter().enumerate() {
                board.set(cell(distance), tile);
            }
        }
        (board != *self).then_some((board, points))
    }
}
