//! The network's inputs: the tiles in each of 21 groups of four cells.

use std::array;

use crate::packing::{flip, mirror, nibble, transpose};

/// The rows, the columns and the 2×2 squares. They see all tiles from 2048 up as the same, so what
/// is learned beside one set of large tiles holds beside any other.
const SMALL_GROUPS: usize = 17;
const SMALL_RADIX: u32 = 12;

/// The top row and the three squares in it, where the large tiles belong. They see only the tiles
/// from 256 up, and so their order.
const LARGE_GROUPS: usize = 4;
const LARGE_RADIX: u32 = 8;
const LARGE_FLOOR: u32 = 7;

pub const GROUPS: usize = SMALL_GROUPS + LARGE_GROUPS;

/// The ways to fill a group, over all groups.
pub const FEATURES: usize = first_feature(GROUPS) as usize;

pub const fn first_feature(group: usize) -> u32 {
    let large = group.saturating_sub(SMALL_GROUPS);
    (group - large) as u32 * SMALL_RADIX.pow(4) + large as u32 * LARGE_RADIX.pow(4)
}

/// One feature for each group, of a board with no tile over 16384.
#[inline(always)]
pub fn features(board: u64) -> [u32; GROUPS] {
    let exponents = exponents(upright(board));
    let (mut small, mut large) = ([0; 16], [0; 16]);
    for cell in 0..16 {
        small[cell] = exponents[cell].min(SMALL_RADIX - 1);
        large[cell] = exponents[cell].saturating_sub(LARGE_FLOOR);
    }
    let small = |cells| number(&small, SMALL_RADIX, cells);
    let large = |cells| number(&large, LARGE_RADIX, cells);
    let square = |cell| [cell, cell + 1, cell + 4, cell + 5];

    let mut features: [u32; GROUPS] = array::from_fn(first_feature);
    for i in 0..4 {
        features[i] += small([4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 3]);
        features[4 + i] += small([i, i + 4, i + 8, i + 12]);
    }
    for i in 0..3 {
        features[8 + i] += small(square(i));
        features[11 + i] += small(square(4 + i));
        features[14 + i] += small(square(8 + i));
        features[SMALL_GROUPS + i] += large(square(i));
    }
    features[GROUPS - 1] += large([0, 1, 2, 3]);
    features
}

#[inline(always)]
fn number(digits: &[u32; 16], radix: u32, [a, b, c, d]: [usize; 4]) -> u32 {
    (digits[a] + radix * digits[b]) + radix * radix * (digits[c] + radix * digits[d])
}

#[inline(always)]
fn exponents(board: u64) -> [u32; 16] {
    let mut exponents = [0; 16];
    for (cell, exponent) in exponents.iter_mut().enumerate() {
        *exponent = nibble(board, cell as u32).into();
    }
    exponents
}

/// Turns a board so that its tiles' centre of mass is towards the top, and less so to the left. The
/// network then needs to learn only one of a board's eight rotations and reflections.
#[inline(always)]
fn upright(mut board: u64) -> u64 {
    const LEVERS: [i32; 4] = [3, 1, -1, -3];
    let (mut up, mut left) = (0, 0);
    for (cell, exponent) in exponents(board).into_iter().enumerate() {
        up += LEVERS[cell / 4] << exponent;
        left += LEVERS[cell % 4] << exponent;
    }
    board = if up < 0 { flip(board) } else { board };
    board = if left < 0 { mirror(board, 4) } else { board };
    if left.abs() > up.abs() { transpose(board) } else { board }
}
