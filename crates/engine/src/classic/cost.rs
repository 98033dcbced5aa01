//! A board costs the sum of what its rows and its columns cost.
//!
//! Judging one line at a time fits every shape, and lets the packed boards look costs up.

use twenty48_core::{Board, MAX_SIDE, Tile, slide_line};

/// How bad a line or a board is. It is an integer, so that both packings get exactly the same sums.
pub(crate) type Cost = i64;

// The weights, tuned by self-play. `docs/ai.md` has the method.
const OCCUPIED: Cost = 900;
const MERGEABLE: Cost = 1400;
const BULK: Cost = 20;
const MONOTONICITY: Cost = 35;
const ROUGHNESS: Cost = 100;
const INLAND: Cost = 10;
const LOSS: Cost = 3_000_000;

pub(super) fn board_cost(board: &Board) -> Cost {
    let column = |col| line_cost(&board.rows().map(|row| row[col]).collect::<Vec<_>>());
    board.rows().map(line_cost).chain((0..board.shape().cols()).map(column)).sum()
}

/// The cost of a row or a column, the same from either end.
pub(super) fn line_cost(line: &[Option<Tile>]) -> Cost {
    let rank = |cell: Option<Tile>| Cost::from(cell.map_or(0, Tile::exponent));
    let mut cost = 0;

    // Two equal tiles cost more than the one that they merge into, which rewards merging.
    let mut previous: Option<Tile> = None;
    for &tile in line.iter().flatten() {
        let size = rank(Some(tile));
        cost += OCCUPIED + BULK * size.pow(3);
        if let Some(neighbour) = previous {
            cost += ROUGHNESS * (size - rank(previous)).abs();
            cost -= if neighbour == tile && tile.doubled().is_some() { MERGEABLE } else { 0 };
        }
        previous = Some(tile);
    }

    // A line should only rise or only fall, which also drives the big tiles into a corner.
    let height = |cell| MONOTONICITY * rank(cell).pow(3);
    let (mut rises, mut falls) = (0, 0);
    for pair in line.windows(2) {
        let step = height(pair[1]) - height(pair[0]);
        rises += step.max(0);
        falls += (-step).max(0);
    }
    let top = line.iter().copied().max().flatten();
    if line[0] != top && line[line.len() - 1] != top {
        cost += INLAND * rank(top).pow(3);
    }
    cost + rises.min(falls)
}

/// The cost at which a board counts as lost, in a search from a board that costs `root`.
///
/// Costs grow without bound as the tiles do, so a fixed one would end up better than playing on.
pub(super) fn cost_of_losing(root: Cost) -> Cost {
    LOSS + 2 * root.max(0)
}

/// All that a search needs to know about a line of up to eight cells.
pub(super) struct LineFacts {
    pub(super) cost: Cost,
    /// The exponents after a slide towards the line's start, and towards its end.
    pub(super) slid: [[u8; MAX_SIDE]; 2],
}

impl LineFacts {
    /// Slides the line with the game's own rules, so that the packings don't repeat them.
    pub(super) fn of(exponents: [u8; MAX_SIDE], length: usize) -> Self {
        let tiles = exponents.map(Tile::from_exponent);
        let (mut to_start, mut to_end) = (tiles, tiles);
        slide_line(&mut to_start[..length], |_, _| {});
        to_end[..length].reverse();
        slide_line(&mut to_end[..length], |_, _| {});
        to_end[..length].reverse();
        let slid = [to_start, to_end].map(|line| line.map(|cell| cell.map_or(0, Tile::exponent)));
        Self { cost: line_cost(&tiles[..length]), slid }
    }
}
