//! What a player can choose about the AI. The engine plays by these, and the save stores them.

use serde::{Deserialize, Serialize};

/// How boards are evaluated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Evaluation {
    Learned,
    Classic,
}

/// How many of its own moves the AI looks at. 1 is the evaluation alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Depth(u8);

impl Depth {
    pub const MIN: Self = Self(1);
    pub const MAX: Self = Self(6);
    pub const DEFAULT: Self = Self(3);

    pub const fn get(self) -> u8 {
        self.0
    }
}

impl From<u8> for Depth {
    fn from(depth: u8) -> Self {
        Self(depth).clamp(Self::MIN, Self::MAX)
    }
}

impl From<Depth> for u8 {
    fn from(depth: Depth) -> Self {
        depth.0
    }
}

/// A depth, or the engine's own choice of one for each board.
///
/// A fixed depth is stored as itself, and Auto as 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub enum SearchDepth {
    Fixed(Depth),
    /// Searches as deeply as each board needs.
    Auto,
}

impl From<u8> for SearchDepth {
    fn from(stored: u8) -> Self {
        if stored == u8::MAX { Self::Auto } else { Self::Fixed(stored.into()) }
    }
}

impl From<SearchDepth> for u8 {
    fn from(depth: SearchDepth) -> Self {
        match depth {
            SearchDepth::Fixed(depth) => depth.get(),
            SearchDepth::Auto => Self::MAX,
        }
    }
}

impl From<Depth> for SearchDepth {
    fn from(depth: Depth) -> Self {
        Self::Fixed(depth)
    }
}
