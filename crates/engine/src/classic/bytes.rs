//! Packs a board of any shape with a byte for each cell, and caches the rows that a search meets.

use std::sync::MutexGuard;

use twenty48_core::{Board, MAX_SIDE, Shape, Tile};

use super::{
    cost::{Cost, LineFacts},
    grid::Grid,
};
use crate::packing::{MIXER, Slots, hash_index};

/// One row in each word. Cells off the board are zero.
type Rows = [u64; MAX_SIDE];

#[derive(Clone, Copy, Default)]
struct Line {
    key: u64,
    cost: Cost,
    slid: [u64; 2],
}

/// There are too many lines for a full table, but one search meets few of them.
pub(crate) struct LineCache(Box<[Line]>);

impl LineCache {
    const BITS: u32 = 14;

    pub(crate) fn new() -> Self {
        Self(vec![Line::default(); 1 << Self::BITS].into())
    }

    #[inline(always)]
    fn get(&mut self, line: u64, length: usize) -> &Line {
        // Exponents leave the top two bits of each byte free, so a key can hold the length too.
        let key = line | 0x80 << (8 * (length - 1));
        let entry = &mut self.0[hash_index(key, Self::BITS)];
        if entry.key != key {
            *entry = Self::work_out(key, line, length);
        }
        entry
    }

    #[cold]
    fn work_out(key: u64, line: u64, length: usize) -> Line {
        let facts = LineFacts::of(line.to_le_bytes(), length);
        Line { key, cost: facts.cost, slid: facts.slid.map(u64::from_le_bytes) }
    }

    fn total_cost(&mut self, lines: &[u64], length: usize) -> Cost {
        lines.iter().map(|&line| self.get(line, length).cost).sum()
    }

    /// Slides each of the first `count` rows both left and right.
    fn slide(&mut self, rows: &Rows, count: usize, length: usize) -> [Rows; 2] {
        let [mut to_start, mut to_end] = [Rows::default(); 2];
        for (i, &row) in rows[..count].iter().enumerate() {
            [to_start[i], to_end[i]] = self.get(row, length).slid;
        }
        [to_start, to_end]
    }
}

pub(crate) struct Bytes<'a> {
    pub(crate) shape: Shape,
    pub(crate) lines: MutexGuard<'a, LineCache>,
}

/// A board with all of its rows slid both ways. A spawn changes only one of them.
pub(crate) struct SlidRows {
    rows: Rows,
    count: usize,
    length: usize,
    ways: [Slid; 2],
}

struct Slid {
    rows: Rows,
    columns: Rows,
    column_costs: [Cost; MAX_SIDE],
    cost: Cost,
    /// A bit for each row that the slide changed.
    changed: u8,
}

impl Bytes<'_> {
    fn slid_rows(&mut self, rows: Rows, count: usize, length: usize) -> SlidRows {
        let ways = self.lines.slide(&rows, count, length).map(|slid| {
            let columns = transpose(slid);
            let mut column_costs = [0; MAX_SIDE];
            for (cost, &column) in column_costs.iter_mut().zip(&columns[..length]) {
                *cost = self.lines.get(column, count).cost;
            }
            let cost =
                self.lines.total_cost(&slid[..count], length) + column_costs.iter().sum::<Cost>();
            let changed = (0..count).map(|i| u8::from(slid[i] != rows[i]) << i).sum();
            Slid { rows: slid, columns, column_costs, cost, changed }
        });
        SlidRows { rows, count, length, ways }
    }

    /// The cost of the cheaper slide along the rows once `tile` is added to row `i`.
    fn cheaper_slide(&mut self, before: &SlidRows, i: usize, col: usize, tile: Tile) -> Cost {
        let row = before.rows[i] | u64::from(tile.exponent()) << (8 * col);
        let slid_rows = self.lines.get(row, before.length).slid;
        let mut cheapest = Cost::MAX;
        for (way, new) in before.ways.iter().zip(slid_rows) {
            if new == row && way.changed & !(1 << i) == 0 {
                continue;
            }
            let old = way.rows[i];
            let mut cost = way.cost - self.lines.get(old, before.length).cost;
            cost += self.lines.get(new, before.length).cost;
            // Only the columns that the new tile changed need their costs looked up again.
            let difference = old ^ new;
            for col in Slots(nonzero_bytes(difference)).map(|bit| bit as usize / 8) {
                let column = way.columns[col] ^ (difference >> (8 * col) & 0xff) << (8 * i);
                cost += self.lines.get(column, before.count).cost - way.column_costs[col];
            }
            cheapest = cheapest.min(cost);
        }
        cheapest
    }
}

impl Grid for Bytes<'_> {
    type Packed = Rows;
    /// The rows, and the columns as the rows of the transposed board.
    type Frontier = [SlidRows; 2];

    fn pack(&self, board: &Board) -> Rows {
        let mut rows = Rows::default();
        for (packed, cells) in rows.iter_mut().zip(board.rows()) {
            let exponents = cells.iter().map(|cell| u64::from(cell.map_or(0, Tile::exponent)));
            *packed = exponents.rfold(0, |row, exponent| row << 8 | exponent);
        }
        rows
    }

    fn key(&self, board: &Rows) -> u64 {
        board[..self.shape.rows()].iter().fold(MIXER, |hash, row| {
            let product = u128::from(hash ^ row) * u128::from(MIXER);
            product as u64 ^ (product >> 64) as u64
        })
    }

    fn empty_slots(&self, board: &Rows) -> Slots {
        let on_board = (1 << self.shape.cols()) - 1;
        Slots(board[..self.shape.rows()].iter().rfold(0, |slots, &row| {
            // The product gathers the lowest bit of each byte into the top byte.
            let occupied = nonzero_bytes(row).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            slots << 8 | !occupied & on_board
        }))
    }

    fn with_tile(&self, board: &Rows, slot: u32, tile: Tile) -> Rows {
        let mut rows = *board;
        rows[slot as usize / 8] |= u64::from(tile.exponent()) << (8 * (slot % 8));
        rows
    }

    fn slides(&mut self, board: &Rows) -> [Rows; 4] {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let [up, down] = self.lines.slide(&transpose(*board), cols, rows).map(transpose);
        let [left, right] = self.lines.slide(board, rows, cols);
        [up, down, left, right]
    }

    fn cost(&mut self, board: &Rows) -> Cost {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        self.lines.total_cost(&board[..rows], cols)
            + self.lines.total_cost(&transpose(*board)[..cols], rows)
    }

    fn frontier(&mut self, board: &Rows) -> Self::Frontier {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        [self.slid_rows(*board, rows, cols), self.slid_rows(transpose(*board), cols, rows)]
    }

    fn cheapest_reply(&mut self, frontier: &Self::Frontier, slot: u32, tile: Tile) -> Option<Cost> {
        let [rows, cols] = frontier;
        let (row, col) = (slot as usize / 8, slot as usize % 8);
        let sideways = self.cheaper_slide(rows, row, col, tile);
        let cheapest = sideways.min(self.cheaper_slide(cols, col, row, tile));
        (cheapest != Cost::MAX).then_some(cheapest)
    }
}

/// The lowest bit of each byte that isn't zero. No byte may be 128 or more.
const fn nonzero_bytes(word: u64) -> u64 {
    (word + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101
}

/// Swaps the cells, then the 2×2 blocks, then the 4×4 blocks that lie off each diagonal.
fn transpose(mut rows: Rows) -> Rows {
    for (size, mask) in [(1, 0x00ff_00ff_00ff_00ff), (2, 0x0000_ffff_0000_ffff), (4, 0xffff_ffff)] {
        for pair in 0..MAX_SIDE / 2 {
            let upper = pair / size * 2 * size + pair % size;
            let difference = (rows[upper] >> (8 * size) ^ rows[upper + size]) & mask;
            rows[upper] ^= difference << (8 * size);
            rows[upper + size] ^= difference;
        }
    }
    rows
}
