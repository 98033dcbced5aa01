//! The network's inputs: the tiles in each of 21 groups of four cells.

use std::array;

use super::RiskPart;
use crate::packing::{flip, mirror, transpose};

/// The rows, the columns and the 2×2 squares. They see all tiles from 2048 up as the same, so what
/// is learned beside one set of large tiles holds beside any other.
const SMALL_GROUPS: usize = 17;
const SMALL_RADIX: u32 = 12;

/// The top row and the three squares in it, where the large tiles belong. They tell apart the seven
/// values up to a part's largest tile, and so see their order.
const LARGE_GROUPS: usize = 4;
const LARGE_RADIX: u32 = 8;

pub const GROUPS: usize = SMALL_GROUPS + LARGE_GROUPS;

/// The ways to fill a group, over all groups.
pub const FEATURES: usize = first_feature(GROUPS) as usize;

pub const fn first_feature(group: usize) -> u32 {
    let large = group.saturating_sub(SMALL_GROUPS);
    (group - large) as u32 * SMALL_RADIX.pow(4) + large as u32 * LARGE_RADIX.pow(4)
}

/// A 1 in each of the four 16-bit lanes that hold a row's cells.
const LANES: u64 = 0x0001_0001_0001_0001;

/// One feature for each group, of a board with no tile over `part`'s largest.
///
/// A group's number has a digit for each of its cells. All four cells of a row are worked on at once
/// in a `u64`, since wasm's SIMD lacks the shifts that would let the compiler do that.
#[inline(always)]
pub fn features(part: RiskPart, board: u64) -> [u32; GROUPS] {
    let board = upright(board, part.width());
    let rows = [lanes(board), lanes(board >> 16), lanes(board >> 32), lanes(board >> 48)];
    let small = [
        small_digits(rows[0]),
        small_digits(rows[1]),
        small_digits(rows[2]),
        small_digits(rows[3]),
    ];
    let (radix, large_radix) = (u64::from(SMALL_RADIX), u64::from(LARGE_RADIX));
    // Each lane with its neighbour to the right, as a number of two digits.
    let pairs = |digits: u64, radix: u64| digits + radix * (digits >> 16);
    let joined = |low: u64, high: u64, radix: u64| low + radix * radix * high;
    let lane = |lanes: u64, index: usize| u32::from((lanes >> (16 * index)) as u16);

    let columns = joined(small[0] + radix * small[1], small[2] + radix * small[3], radix);
    let top = pairs(large_digits(rows[0], part.top()), large_radix);
    let large_squares =
        joined(top, pairs(large_digits(rows[1], part.top()), large_radix), large_radix);
    let mut features: [u32; GROUPS] = array::from_fn(first_feature);
    for i in 0..4 {
        let row = pairs(small[i], radix);
        features[i] += lane(joined(row, row >> 32, radix), 0);
        features[4 + i] += lane(columns, i);
    }
    for i in 0..3 {
        let squares = joined(pairs(small[i], radix), pairs(small[i + 1], radix), radix);
        for column in 0..3 {
            features[8 + 3 * i + column] += lane(squares, column);
        }
        features[SMALL_GROUPS + i] += lane(large_squares, i);
    }
    features[GROUPS - 1] += lane(joined(top, top >> 32, large_radix), 0);
    features
}

/// The exponents of a board's first row.
#[inline(always)]
const fn lanes(board: u64) -> u64 {
    let halves = (board & 0xff) | (board & 0xff00) << 24;
    (halves | halves << 12) & (15 * LANES)
}

/// Each exponent, but at most the largest digit.
#[inline(always)]
const fn small_digits(exponents: u64) -> u64 {
    let too_large = 15 * ((exponents + (16 - SMALL_RADIX as u64) * LANES) >> 4 & LANES);
    (exponents & !too_large) | ((SMALL_RADIX as u64 - 1) * LANES) & too_large
}

/// Each exponent less so much that `top` is the largest digit, but at least 0.
#[inline(always)]
const fn large_digits(exponents: u64, top: u8) -> u64 {
    // Bit 4 of a lane is left set unless its digit would be negative.
    let digits = exponents + (16 + LARGE_RADIX as u64 - 1 - top as u64) * LANES;
    digits & (7 * (digits >> 4 & LANES))
}

/// For the two cells in a byte, 2 to the power of each exponent, in the halves of a `u64`.
static POWERS: [u64; 256] = {
    let (mut powers, mut byte) = ([0; 256], 0);
    while byte < 256 {
        powers[byte] = 1 << (byte % 16) | 1 << (32 + byte / 16);
        byte += 1;
    }
    powers
};

/// Turns a board so that its tiles' centre of mass is towards the top, and less so to the left. The
/// network then needs to learn only one of a board's rotations and reflections.
#[inline(always)]
pub fn upright(mut board: u64, width: usize) -> u64 {
    let powers = |byte: u32| POWERS[usize::from((board >> (8 * byte)) as u8)];
    let halves = |pair: u64| [pair as i32, (pair >> 32) as i32];
    let moment = |[a, b, c, d]: [i32; 4]| 3 * (a - d) + b - c;
    let row = |row: u32| halves(powers(2 * row) + powers(2 * row + 1)).into_iter().sum();
    let columns =
        |half: u32| halves(powers(half) + powers(2 + half) + powers(4 + half) + powers(6 + half));
    let ([a, b], [c, d]) = (columns(0), columns(1));
    let (up, left) = (moment([row(0), row(1), row(2), row(3)]), moment([a, b, c, d]));
    board = if up < 0 { flip(board) } else { board };
    if width == 3 {
        return if a < c { mirror(board, 3) } else { board };
    }
    board = if left < 0 { mirror(board, 4) } else { board };
    if left.abs() > up.abs() { transpose(board) } else { board }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

    use super::*;
    use crate::packing::nibble;

    /// Cell by cell.
    fn plain_features(top: u32, mut board: u64) -> Vec<u32> {
        let moment = |place: fn(u32) -> u32| -> i32 {
            (0..16).map(|cell| (3 - 2 * place(cell) as i32) << nibble(board, cell)).sum()
        };
        let (up, left) = (moment(|cell| cell / 4), moment(|cell| cell % 4));
        board = if up < 0 { flip(board) } else { board };
        board = if left < 0 { mirror(board, 4) } else { board };
        board = if left.abs() > up.abs() { transpose(board) } else { board };

        let square = |cell| [cell, cell + 1, cell + 4, cell + 5];
        let rows = [0, 4, 8, 12].map(|cell| [cell, cell + 1, cell + 2, cell + 3]);
        let columns = [0, 1, 2, 3].map(|cell| [cell, cell + 4, cell + 8, cell + 12]);
        let squares = [0, 1, 2, 4, 5, 6, 8, 9, 10, 0, 1, 2].map(square);
        let feature = |(group, cells): (usize, [u32; 4])| {
            let exponents = cells.into_iter().map(|cell| u32::from(nibble(board, cell)));
            first_feature(group)
                + exponents.rfold(0, |number, exponent| match group < SMALL_GROUPS {
                    true => number * SMALL_RADIX + exponent.min(SMALL_RADIX - 1),
                    false => number * LARGE_RADIX + exponent.saturating_sub(top - 7),
                })
        };
        [&rows[..], &columns, &squares, &rows[..1]]
            .concat()
            .into_iter()
            .enumerate()
            .map(feature)
            .collect()
    }

    #[test]
    fn a_row_at_a_time_gives_the_same_features_as_a_cell_at_a_time() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for part in [RiskPart::Main, RiskPart::LastEndgame].repeat(5_000) {
            let top = random.random_range(1..=part.top().into());
            let board = (0..16).fold(0, |board, _| board << 4 | random.random_range(0..=top));
            let plain = plain_features(part.top().into(), board);
            assert_eq!(features(part, board)[..], plain, "{board:016x}");
        }
    }
}
