//! Square boards of up to 4×4, four bits to a cell and sixteen to a row, with the points of a move.

use std::{array, sync::OnceLock};

use crate::{
    ai::packing::{Slots, empty_nibbles, row, transpose},
    rules::{Tile, slide_line},
};

/// The largest exponent that four bits hold.
pub(in crate::ai) const TOP_EXPONENT: u8 = 15;

#[derive(Clone, Copy)]
struct SlidRow {
    /// Towards the row's start, and towards its end.
    rows: [u16; 2],
    /// The same pairs of values merge either way.
    points: u32,
}

/// The moves of a `SIDE`×`SIDE` board, which lies in the low corner of a 4×4 one.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Square<const SIDE: usize>(&'static [SlidRow; 1 << 16]);

impl<const SIDE: usize> Square<SIDE> {
    const CELLS: u64 = (u64::MAX >> (64 - 4 * SIDE)) * (0x0001_0001_0001_0001 >> (64 - 16 * SIDE));

    pub(in crate::ai) fn new() -> Self {
        static TABLES: [OnceLock<Vec<SlidRow>>; 5] = [const { OnceLock::new() }; 5];
        let table = TABLES[SIDE].get_or_init(|| (0..=u16::MAX).map(Self::slide_row).collect());
        Self(table.first_chunk().expect("there is an entry for every row"))
    }

    fn slide_row(row: u16) -> SlidRow {
        let mut points = 0;
        let rows = [|i| i, |i| SIDE - 1 - i].map(|place: fn(usize) -> usize| {
            let mut line: [_; SIDE] =
                array::from_fn(|i| Tile::from_exponent((row >> (4 * place(i))) as u8 & 0xf));
            points = slide_line(&mut line, |_, _| {}) as u32;
            // A 65536 stays a 32768. Only training can get there, and then at the cost of one game.
            let nibble = |i: usize| u16::from(line[i].map_or(0, Tile::exponent).min(TOP_EXPONENT));
            (0..SIDE).map(|i| nibble(i) << (4 * place(i))).sum()
        });
        SlidRow { rows, points }
    }

    pub(in crate::ai) const fn empty_slots(self, board: u64) -> Slots {
        empty_nibbles(board | !Self::CELLS)
    }

    /// The board and the points after each of `Direction::ALL`. An illegal move changes nothing.
    #[inline(always)]
    pub(in crate::ai) fn slides(self, board: u64) -> [(u64, u32); 4] {
        let sideways = |board| {
            let (mut to_start, mut to_end, mut points) = (0, 0, 0);
            for i in 0..SIDE as u32 {
                let slid = self.0[row(board, i)];
                to_start |= u64::from(slid.rows[0]) << (16 * i);
                to_end |= u64::from(slid.rows[1]) << (16 * i);
                points += slid.points;
            }
            (to_start, to_end, points)
        };
        let (up, down, upright) = sideways(transpose(board));
        let (left, right, level) = sideways(board);
        [(transpose(up), upright), (transpose(down), upright), (left, level), (right, level)]
    }

    /// The board under each rotation and reflection.
    #[inline(always)]
    pub(in crate::ai) fn symmetries(board: u64) -> [u64; 8] {
        let mirror = |board: u64| {
            let pairs = (board & 0x0f0f_0f0f_0f0f_0f0f) << 4 | board >> 4 & 0x0f0f_0f0f_0f0f_0f0f;
            swap_bytes_in_rows(pairs) >> (4 * (4 - SIDE))
        };
        let flip = |board: u64| swap_bytes_in_rows(board.swap_bytes()) >> (16 * (4 - SIDE));
        let (turned, mirrored) = (transpose(board), mirror(board));
        let upright = [board, mirrored, turned, mirror(turned)];
        let flipped = upright.map(flip);
        array::from_fn(|i| if i < 4 { upright[i] } else { flipped[i - 4] })
    }
}

const fn swap_bytes_in_rows(board: u64) -> u64 {
    (board & 0x00ff_00ff_00ff_00ff) << 8 | board >> 8 & 0x00ff_00ff_00ff_00ff
}
