//! The 4×4 fast path: a board in 64 bits, and a table of every possible row.

use std::{array, sync::LazyLock};

use twenty48_core::{Board, MAX_SIDE, Shape, Tile};

use super::{
    cost::{Cost, LineFacts},
    grid::Grid,
};
use crate::packing::{Slots, empty_nibbles, row, transpose};

const LINES: usize = 1 << 16;

/// A row after a slide.
#[derive(Clone, Copy, Default)]
struct Slid {
    /// The row's tiles, laid out as the first column of a board, so that a slide also transposes
    /// the board.
    as_column: u64,
    cost: i32,
    as_row: u16,
}

struct Tables {
    costs: Box<[i32; LINES]>,
    /// Towards the start of the row, and towards its end.
    slides: Box<[[Slid; 2]; LINES]>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    fn table<T: Clone + Default>() -> Box<[T; LINES]> {
        vec![T::default(); LINES].try_into().unwrap_or_else(|_| unreachable!("the length is right"))
    }
    let (mut costs, mut slides) = (table::<i32>(), table::<[Slid; 2]>());
    for line in 0..LINES {
        let exponents: [u8; MAX_SIDE] = array::from_fn(|i| (line >> (4 * i)) as u8 & 0xf);
        let facts = LineFacts::of(exponents, 4);
        costs[line] = facts.cost.try_into().expect("a row of tiles up to 32768 is cheap");
        slides[line] = facts.slid.map(|cells| {
            let spread = |gap| (0..4).map(|i| u64::from(cells[i] & 0xf) << (gap * i)).sum();
            Slid { as_column: spread(16), cost: 0, as_row: spread(4) as u16 }
        });
    }
    for slid in slides.as_flattened_mut() {
        slid.cost = costs[usize::from(slid.as_row)];
    }
    Tables { costs, slides }
});

/// Packs a cell into four bits, row by row from the lowest.
#[derive(Clone, Copy)]
pub(crate) struct Nibbles {
    costs: &'static [i32; LINES],
    slides: &'static [[Slid; 2]; LINES],
}

/// A board with all of its rows slid both ways. A spawn changes only one of them.
pub(crate) struct SlidRows {
    board: u64,
    transposed_results: [u64; 2],
    row_costs: [i32; 2],
}

impl Nibbles {
    /// `None` if `board` isn't 4×4, or could make a 65536 within `moves` moves, which needs a fifth
    /// bit.
    pub(crate) fn fitting(board: &Board, moves: u8) -> Option<Self> {
        let sum = board.sum();
        (board.shape() == Shape::CLASSIC && sum + 4 * u64::from(moves) < 1 << 16)
            .then(|| Self { costs: &TABLES.costs, slides: &TABLES.slides })
    }

    fn row_costs(self, board: u64) -> i32 {
        (0..4).map(|i| self.costs[row(board, i)]).sum()
    }

    fn slid_rows(self, board: u64) -> SlidRows {
        let mut slid = SlidRows { board, transposed_results: [0; 2], row_costs: [0; 2] };
        for i in 0..4 {
            for (way, line) in self.slides[row(board, i)].iter().enumerate() {
                slid.transposed_results[way] |= line.as_column << (4 * i);
                slid.row_costs[way] += line.cost;
            }
        }
        slid
    }

    /// The cost of the cheaper slide along the rows once `spawn` is added to row `i`.
    #[inline(always)]
    fn cheaper_slide(self, rows: &SlidRows, i: u32, spawn: u64, transposed: u64) -> i32 {
        let old = &self.slides[row(rows.board, i)];
        let new = &self.slides[row(rows.board | spawn, i)];
        let cost = |way: usize| {
            let change = (old[way].as_column ^ new[way].as_column) << (4 * i);
            let result = rows.transposed_results[way] ^ change;
            let cost = rows.row_costs[way] - old[way].cost + new[way].cost + self.row_costs(result);
            std::hint::select_unpredictable(result == transposed, i32::MAX, cost)
        };
        cost(0).min(cost(1))
    }
}

impl Grid for Nibbles {
    type Packed = u64;
    /// The rows, and the columns as the rows of the transposed board.
    type Frontier = [SlidRows; 2];

    fn pack(&self, board: &Board) -> u64 {
        board.tiles().map(|(cell, tile)| u64::from(tile.exponent()) << (4 * cell.index())).sum()
    }

    fn key(&self, board: &u64) -> u64 {
        *board
    }

    fn empty_slots(&self, board: &u64) -> Slots {
        empty_nibbles(*board)
    }

    fn with_tile(&self, board: &u64, slot: u32, tile: Tile) -> u64 {
        board | u64::from(tile.exponent()) << slot
    }

    #[inline]
    fn slides(&mut self, board: &u64) -> [u64; 4] {
        let [up, down] = self.slid_rows(transpose(*board)).transposed_results;
        let sideways = |way: usize| {
            (0..4).map(|i| u64::from(self.slides[row(*board, i)][way].as_row) << (16 * i)).sum()
        };
        [up, down, sideways(0), sideways(1)]
    }

    fn cost(&mut self, board: &u64) -> Cost {
        (self.row_costs(*board) + self.row_costs(transpose(*board))).into()
    }

    #[inline]
    fn frontier(&mut self, board: &u64) -> Self::Frontier {
        [self.slid_rows(*board), self.slid_rows(transpose(*board))]
    }

    #[inline(always)]
    fn cheapest_reply(&mut self, frontier: &Self::Frontier, slot: u32, tile: Tile) -> Option<Cost> {
        let [rows, cols] = frontier;
        let (row, col) = (slot / 16, slot / 4 % 4);
        let exponent = u64::from(tile.exponent());
        let (in_rows, in_cols) = (exponent << slot, exponent << (16 * col + 4 * row));
        let sideways = self.cheaper_slide(rows, row, in_rows, cols.board | in_cols);
        let upright = self.cheaper_slide(cols, col, in_cols, rows.board | in_rows);
        let cheapest = sideways.min(upright);
        (cheapest != i32::MAX).then_some(cheapest.into())
    }
}
