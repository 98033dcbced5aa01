//! The tuples of the two stages on 4×4.

use twenty48_engine::{
    ntuple::tuples::{Layout, Tuple, laid_out},
    square::Size,
};

#[derive(Clone, Copy)]
pub(crate) struct Four;

impl Size for Four {
    const SIDE: usize = 4;
}

impl Layout for Four {
    const TUPLES: &[Tuple] = &laid_out([
        (0x012456, 0..=14),
        (0x456789, 0..=14),
        (0x012345, 0..=14),
        (0x234569, 0..=14),
        (0x01259a, 0..=12),
        (0x345678, 0..=12),
        (0x134567, 0..=12),
        (0x01489a, 0..=12),
    ]);
}

/// To four tuples the tiles from 1024 up are a wall. Two more see only the order of the large ones.
#[derive(Clone, Copy)]
pub(crate) struct Endgame;

impl Size for Endgame {
    const SIDE: usize = 4;
}

impl Layout for Endgame {
    const TUPLES: &[Tuple] = &laid_out([
        (0x012456, 0..=10),
        (0x456789, 0..=10),
        (0x012345, 0..=10),
        (0x45689a, 0..=10),
        (0x012456, 8..=14),
        (0x012345, 8..=14),
    ]);
}
