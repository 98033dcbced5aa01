//! Which weights a board's value is the sum of.

use super::{Side, square::Square};

pub(in crate::ai) const TUPLES: usize = 8;

/// One weight for each tuple under each symmetry.
pub(in crate::ai) type Features = [[u32; 8]; TUPLES];
pub(in crate::ai) const FEATURES: usize = 8 * TUPLES;

/// Six cells, with a weight for each way to fill them.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Tuple {
    /// Counted row by row on a 4×4 board, in whose low corner a smaller one lies.
    pub(in crate::ai) cells: [u8; 6],
    /// The exponents that it tells apart. It sees any larger one as the last of them.
    pub(in crate::ai) radix: u16,
    /// Where its weights begin.
    pub(in crate::ai) start: u32,
}

impl Tuple {
    pub(in crate::ai) const fn len(self) -> usize {
        (self.radix as usize).pow(6)
    }

    pub(in crate::ai) const fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.len()
    }
}

/// Each hexadecimal digit is a cell. `docs/ai.md` draws them.
const FOUR: [Tuple; TUPLES] = laid_out([
    (0x012456, 15),
    (0x456789, 15),
    (0x012345, 15),
    (0x234569, 15),
    (0x01259a, 13),
    (0x345678, 13),
    (0x134567, 13),
    (0x01489a, 13),
]);

const THREE: [Tuple; TUPLES] = laid_out([
    (0x012456, 11),
    (0x012458, 11),
    (0x014569, 11),
    (0x012489, 11),
    (0x012569, 11),
    (0x01459a, 11),
    (0x014568, 11),
    (0x124568, 11),
]);

const fn laid_out(specs: [(u32, u16); TUPLES]) -> [Tuple; TUPLES] {
    let mut tuples = [Tuple { cells: [0; 6], radix: 0, start: 0 }; TUPLES];
    let (mut i, mut start) = (0, 0);
    while i < TUPLES {
        let ([_, a, b, c], radix) = (specs[i].0.to_be_bytes(), specs[i].1);
        let cells = [a >> 4, a & 0xf, b >> 4, b & 0xf, c >> 4, c & 0xf];
        tuples[i] = Tuple { cells, radix, start };
        start += tuples[i].len() as u32;
        i += 1;
    }
    tuples
}

impl Side {
    pub(in crate::ai) const fn tuples(self) -> &'static [Tuple; TUPLES] {
        match self {
            Self::Three => &THREE,
            Self::Four => &FOUR,
        }
    }

    pub(in crate::ai) const fn weight_count(self) -> usize {
        self.tuples()[TUPLES - 1].range().end
    }
}

/// Written so that the eight symmetries become the lanes of a vector.
#[inline(always)]
pub(in crate::ai) fn features<const SIDE: usize>(board: u64) -> Features {
    let rows = Square::<SIDE>::symmetric_rows(board);
    // A loop over the tuples isn't unrolled, which would leave their cells to be looked up.
    [
        indices::<SIDE, 0>(&rows),
        indices::<SIDE, 1>(&rows),
        indices::<SIDE, 2>(&rows),
        indices::<SIDE, 3>(&rows),
        indices::<SIDE, 4>(&rows),
        indices::<SIDE, 5>(&rows),
        indices::<SIDE, 6>(&rows),
        indices::<SIDE, 7>(&rows),
    ]
}

#[inline(always)]
fn indices<const SIDE: usize, const TUPLE: usize>(rows: &[[u16; 8]; 3]) -> [u32; 8] {
    let Tuple { cells, radix, start } =
        const { if SIDE == 3 { THREE[TUPLE] } else { FOUR[TUPLE] } };
    let mut indices = [start; 8];
    for (symmetry, index) in indices.iter_mut().enumerate() {
        // Three cells fit 16 bits, of which a vector multiplies more at a time.
        let mut halves = [0; 2];
        for i in (0..6).rev() {
            let row = rows[usize::from(cells[i] / 4)][symmetry];
            let digit = (row >> (4 * (cells[i] % 4)) & 0xf).min(radix - 1);
            halves[i / 3] = halves[i / 3] * radix + digit;
        }
        *index += u32::from(halves[0]) + u32::from(radix).pow(3) * u32::from(halves[1]);
    }
    indices
}
