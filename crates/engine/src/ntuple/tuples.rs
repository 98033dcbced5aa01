//! Which weights a board's value is the sum of.

use std::{
    marker::PhantomData,
    ops::{Range, RangeInclusive},
};

use twenty48_core::Board;

use crate::{
    halving::Halved,
    square::{Size, Square},
};

/// A board's side and its tuples. As a type, so that each gets code with its cells built in.
pub trait Layout: Size {
    /// Eight at most.
    const TUPLES: &[Tuple];
    /// The share of a board's own value that the last level of a search keeps.
    const TRUST: f32 = 0.0;
}

/// Six cells, with a weight for each way to fill them.
#[derive(Clone, Copy)]
pub struct Tuple {
    /// Counted row by row on a 4×4 board, in whose low corner a smaller one lies.
    pub cells: [u8; 6],
    /// It sees any exponent up to this as an empty cell.
    pub floor: u16,
    /// The exponents that it tells apart. It sees any larger one as the last of them.
    pub radix: u16,
    /// Where its weights begin.
    pub(crate) start: u32,
}

impl Tuple {
    pub const fn weight_count(self) -> usize {
        (self.radix as usize).pow(6)
    }

    pub const fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.weight_count()
    }
}

#[derive(Clone, Copy)]
pub struct Three;

impl Three {
    /// The largest exponent that the network knows.
    const TOP: u8 = 10;

    /// A 3×3 board with its large tiles halved until the network knows them, if that can be done.
    pub(crate) fn pack(board: &Board) -> Option<u64> {
        Halved::until(board, |halved| halved.top() <= Self::TOP)?.pack(Self::TOP)
    }
}

impl Size for Three {
    const SIDE: usize = 3;
}

impl Layout for Three {
    /// This network knows the boards of its own play so well that looking one move on, to boards
    /// that it knows less, plays worse than not looking at all.
    const TRUST: f32 = 0.4;
    const TUPLES: &[Tuple] = &laid_out([
        (0x012456, 0..=10),
        (0x012458, 0..=10),
        (0x014569, 0..=10),
        (0x012489, 0..=10),
        (0x012569, 0..=10),
        (0x01459a, 0..=10),
        (0x014568, 0..=10),
        (0x124568, 0..=10),
    ]);
}

/// From each tuple's cells, a hexadecimal digit to each, and the exponents that it tells apart.
/// `docs/ai.md` draws them.
pub const fn laid_out<const N: usize>(specs: [(u32, RangeInclusive<u8>); N]) -> [Tuple; N] {
    let mut tuples = [Tuple { cells: [0; 6], floor: 0, radix: 0, start: 0 }; N];
    let (mut i, mut start) = (0, 0);
    while i < N {
        let [_, a, b, c] = specs[i].0.to_be_bytes();
        let cells = [a >> 4, a & 0xf, b >> 4, b & 0xf, c >> 4, c & 0xf];
        let (floor, top) = (*specs[i].1.start() as u16, *specs[i].1.end() as u16);
        tuples[i] = Tuple { cells, floor, radix: top - floor + 1, start };
        start += tuples[i].weight_count() as u32;
        i += 1;
    }
    tuples
}

/// The place of a weight for each tuple under each symmetry.
#[derive(Clone, Copy)]
pub struct Features<L>([[u32; 8]; 8], PhantomData<L>);

impl<L: Layout> Features<L> {
    pub const BLANK: Self = Self([[0; 8]; 8], PhantomData);

    /// Written so that the eight symmetries become the lanes of a vector.
    #[inline(always)]
    pub fn of(board: u64) -> Self {
        let rows = Square::<L>::symmetric_rows(board);
        // A loop over the tuples isn't unrolled, which would leave their cells to be looked up.
        let tuples = [
            indices::<L, 0>(&rows),
            indices::<L, 1>(&rows),
            indices::<L, 2>(&rows),
            indices::<L, 3>(&rows),
            indices::<L, 4>(&rows),
            indices::<L, 5>(&rows),
            indices::<L, 6>(&rows),
            indices::<L, 7>(&rows),
        ];
        Self(tuples, PhantomData)
    }

    #[inline(always)]
    pub fn by_tuple(&self) -> &[[u32; 8]] {
        &self.0[..L::TUPLES.len()]
    }

    #[inline(always)]
    pub fn places(&self) -> impl ExactSizeIterator<Item = usize> {
        self.by_tuple().as_flattened().iter().map(|&place| place as usize)
    }
}

#[inline(always)]
fn indices<L: Layout, const TUPLE: usize>(rows: &[[u16; 8]; 3]) -> [u32; 8] {
    let tuple = const { if TUPLE < L::TUPLES.len() { Some(L::TUPLES[TUPLE]) } else { None } };
    let Some(Tuple { cells, floor, radix, start }) = tuple else { return [0; 8] };
    let mut indices = [start; 8];
    for (symmetry, index) in indices.iter_mut().enumerate() {
        // Three cells fit 16 bits, of which a vector multiplies more at a time.
        let mut halves = [0; 2];
        for i in (0..6).rev() {
            let row = rows[usize::from(cells[i] / 4)][symmetry];
            let digit = (row >> (4 * (cells[i] % 4)) & 0xf).saturating_sub(floor).min(radix - 1);
            halves[i / 3] = halves[i / 3] * radix + digit;
        }
        *index += u32::from(halves[0]) + u32::from(radix).pow(3) * u32::from(halves[1]);
    }
    indices
}
