use super::{Board, Cell, Direction, MAX_CELLS, MAX_SIDE, Tile};

/// What a move does to a board, before the spawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slide {
    pub(crate) board: Board,
    pub(crate) points: u64,
    destinations: [Cell; MAX_CELLS],
}

impl Slide {
    /// Where the tile that stood on `origin` went.
    pub(crate) const fn destination(&self, origin: Cell) -> Cell {
        self.destinations[origin.index()]
    }
}

/// Slides one row or column towards its start, and returns the points.
///
/// `went` hears the old and the new index of each tile.
pub(crate) fn slide_line(line: &mut [Option<Tile>], mut went: impl FnMut(usize, usize)) -> u64 {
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
    pub(crate) fn slide(&self, direction: Direction) -> Option<Slide> {
        let shape = self.shape();
        let (lines, length) = match direction {
            Direction::Left | Direction::Right => (shape.rows(), shape.cols()),
            Direction::Up | Direction::Down => (shape.cols(), shape.rows()),
        };
        let mut slide = Slide { board: *self, points: 0, destinations: [Cell(0); MAX_CELLS] };
        for line in 0..lines {
            let cell_from_wall = |distance: usize| match direction {
                Direction::Left => shape.cell(line, distance),
                Direction::Right => shape.cell(line, length - 1 - distance),
                Direction::Up => shape.cell(distance, line),
                Direction::Down => shape.cell(length - 1 - distance, line),
            };
            let tiles = &mut [None; MAX_SIDE][..length];
            for (distance, tile) in tiles.iter_mut().enumerate() {
                *tile = self.get(cell_from_wall(distance));
            }
            slide.points += slide_line(tiles, |from, to| {
                slide.destinations[cell_from_wall(from).index()] = cell_from_wall(to);
            });
            for (distance, &tile) in tiles.iter().enumerate() {
                slide.board.set(cell_from_wall(distance), tile);
            }
        }
        (slide.board != *self).then_some(slide)
    }
}
