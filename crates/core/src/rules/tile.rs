use std::{fmt, num::NonZeroU8};

/// A power of two from 2 to 2³⁵.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(NonZeroU8);

impl Tile {
    /// The last digit of a position code, `z`.
    const MAX_EXPONENT: u8 = 35;

    pub const TWO: Self = Self::constant(1);
    pub const FOUR: Self = Self::constant(2);

    /// The tile 2^`exponent`, or `None` for 0 (an empty cell) and past the largest tile.
    pub const fn from_exponent(exponent: u8) -> Option<Self> {
        match NonZeroU8::new(exponent) {
            Some(exponent) if exponent.get() <= Self::MAX_EXPONENT => Some(Self(exponent)),
            _ => None,
        }
    }

    pub fn from_value(value: u64) -> Option<Self> {
        Self::from_exponent(value.trailing_zeros() as u8).filter(|tile| tile.value() == value)
    }

    pub const fn constant(exponent: u8) -> Self {
        Self::from_exponent(exponent).expect("a tile's exponent is 1 to 35")
    }

    /// Every tile, from 2 up.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).map_while(Self::from_exponent)
    }

    pub const fn exponent(self) -> u8 {
        self.0.get()
    }

    /// The number on the tile.
    pub const fn value(self) -> u64 {
        1 << self.exponent()
    }

    /// What two of these merge into. The largest tile doesn't merge.
    pub const fn doubled(self) -> Option<Self> {
        Self::from_exponent(self.exponent() + 1)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
