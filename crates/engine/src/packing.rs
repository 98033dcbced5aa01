//! Bit tricks that the packed boards share.

use twenty48_core::{FOUR_ONE_IN, Tile};

/// Each tile that can spawn, with its chances in `FOUR_ONE_IN`.
pub(crate) const SPAWNS: [(Tile, u32); 2] = [(Tile::TWO, FOUR_ONE_IN - 1), (Tile::FOUR, 1)];

/// A set of cells, each a bit whose place means something only to the packing that made it.
#[derive(Clone, Copy)]
pub struct Slots(pub u64);

impl Slots {
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl Iterator for Slots {
    type Item = u32;

    fn next(&mut self) -> Option<u32> {
        (self.0 != 0).then(|| {
            let slot = self.0.trailing_zeros();
            self.0 &= self.0 - 1;
            slot
        })
    }
}

/// An odd number whose multiples scatter well.
pub(crate) const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A place for `key` in a table of 2^`bits` entries.
pub(crate) const fn hash_index(key: u64, bits: u32) -> usize {
    (key.wrapping_mul(MIXER) >> (64 - bits)) as usize
}

// The rest is for boards of four bits to a cell and sixteen to a row.

pub const fn empty_nibbles(board: u64) -> Slots {
    let pairs = board | board >> 2;
    Slots(!(pairs | pairs >> 1) & 0x1111_1111_1111_1111)
}

/// A new tile, and the board with it.
#[derive(Clone, Copy)]
pub struct PackedSpawn {
    pub board: u64,
    pub exponent: u8,
    pub chance: f32,
}

/// Every spawn that can follow on a board whose empty cells are `slots`.
#[inline(always)]
pub fn spawns(board: u64, slots: Slots) -> impl Iterator<Item = PackedSpawn> {
    let outcomes = (FOUR_ONE_IN * slots.count()) as f32;
    slots.flat_map(move |slot| {
        SPAWNS.map(|(tile, chances)| PackedSpawn {
            board: board | u64::from(tile.exponent()) << slot,
            exponent: tile.exponent(),
            chance: chances as f32 / outcomes,
        })
    })
}

pub const fn nibble(board: u64, cell: u32) -> u8 {
    (board >> (4 * cell)) as u8 & 0xf
}

pub const fn row(board: u64, i: u32) -> usize {
    (board >> (16 * i)) as u16 as usize
}

/// Swaps cells within each 2×2 block, then the two blocks off the diagonal.
pub const fn transpose(board: u64) -> u64 {
    let cells = (board ^ board >> 12) & 0x0000_f0f0_0000_f0f0;
    let board = board ^ cells ^ cells << 12;
    let blocks = (board ^ board >> 24) & 0x0000_0000_ff00_ff00;
    board ^ blocks ^ blocks << 24
}

/// Reverses each row of a board that is `width` cells wide.
pub const fn mirror(board: u64, width: usize) -> u64 {
    let pairs = (board & 0x0f0f_0f0f_0f0f_0f0f) << 4 | board >> 4 & 0x0f0f_0f0f_0f0f_0f0f;
    let rows = (pairs & 0x00ff_00ff_00ff_00ff) << 8 | pairs >> 8 & 0x00ff_00ff_00ff_00ff;
    rows >> (4 * (4 - width))
}

/// Reverses the order of four rows.
pub const fn flip(board: u64) -> u64 {
    let halves = board.rotate_left(32);
    (halves & 0x0000_ffff_0000_ffff) << 16 | halves >> 16 & 0x0000_ffff_0000_ffff
}
