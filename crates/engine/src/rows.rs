//! The moves of every line of up to four cells, four bits to a cell, with their points.

use std::{array, sync::OnceLock};

use twenty48_core::{Tile, slide_line};

use super::packing::row;

/// Two 16384s score as ever but merge into one, so that training can go on past them.
pub const TOP_EXPONENT: u8 = 14;

#[derive(Clone, Copy)]
struct SlidRow {
    /// Towards the row's start, and towards its end.
    rows: [u16; 2],
    /// The same pairs of values merge either way.
    points: u32,
}

#[derive(Clone, Copy)]
pub struct Rows(&'static [SlidRow; 1 << 16]);

impl Rows {
    pub(crate) fn of_length(length: usize) -> Self {
        Self::up_to(TOP_EXPONENT, length)
    }

    /// Two tiles of the exponent `top`, which is 14 or 15, merge into one of the same.
    pub(crate) fn up_to(top: u8, length: usize) -> Self {
        static TABLES: [[OnceLock<Vec<SlidRow>>; 5]; 2] =
            [const { [const { OnceLock::new() }; 5] }; 2];
        let table = TABLES[usize::from(top - TOP_EXPONENT)][length]
            .get_or_init(|| (0..=u16::MAX).map(|row| slide(row, length, top)).collect());
        Self(table.first_chunk().expect("there is an entry for every row"))
    }

    /// The first `count` rows of `board` slid towards their starts and their ends, and the points.
    #[inline(always)]
    pub(crate) fn slide(self, board: u64, count: usize) -> (u64, u64, u32) {
        let (mut to_start, mut to_end, mut points) = (0, 0, 0);
        for i in 0..count as u32 {
            let slid = self.0[row(board, i)];
            to_start |= u64::from(slid.rows[0]) << (16 * i);
            to_end |= u64::from(slid.rows[1]) << (16 * i);
            points += slid.points;
        }
        (to_start, to_end, points)
    }
}

fn slide(row: u16, length: usize, top: u8) -> SlidRow {
    let mut points = 0;
    let rows = [false, true].map(|reversed| {
        let shift = |i: usize| 4 * if reversed && i < length { length - 1 - i } else { i };
        let mut line: [_; 4] =
            array::from_fn(|i| Tile::from_exponent((row >> shift(i)) as u8 & 0xf));
        points = slide_line(&mut line[..length], |_, _| {}) as u32;
        let nibble = |i: usize| u16::from(line[i].map_or(0, Tile::exponent).min(top));
        (0..length).map(|i| nibble(i) << shift(i)).sum()
    });
    SlidRow { rows, points }
}
