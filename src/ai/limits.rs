//! What a search is asked, and what it answers.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::Direction;

/// How boards are evaluated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Evaluation {
    Learned,
    Classic,
}

/// How many of its own moves the AI looks at. 1 is the evaluation alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub(crate) struct Depth(u8);

impl Depth {
    pub(crate) const MIN: Self = Self(1);
    pub(crate) const MAX: Self = Self(6);
    pub(crate) const DEFAULT: Self = Self(3);

    pub(crate) const fn get(self) -> u8 {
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
/// It is stored as a [`Depth`] is, so a stored depth reads as itself. Auto is a number that
/// releases without it read as the greatest depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub(crate) enum SearchDepth {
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

/// How far and for how long a search may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub(super) depth: SearchDepth,
    pub(super) time: Option<Duration>,
}

impl Limits {
    /// Looks at `moves` of the player's own moves, clamped to 1 to 6. Such a search always gives
    /// the same result.
    pub fn depth(moves: u8) -> Self {
        Self::new(Depth::from(moves))
    }

    /// Searches as deeply as each board needs. It always gives the same result.
    pub fn auto() -> Self {
        Self::new(SearchDepth::Auto)
    }

    pub(crate) fn new(depth: impl Into<SearchDepth>) -> Self {
        Self { depth: depth.into(), time: None }
    }

    /// Settles for the deepest search that ends within `time`.
    #[must_use]
    pub const fn within(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// The same, with at most `time` to spend.
    pub(crate) fn capped(self, time: Duration) -> Self {
        self.within(self.time.map_or(time, |own| own.min(time)))
    }
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub(super) values: [Option<f32>; 4],
    pub(super) depth: u8,
    pub(crate) evaluation: Evaluation,
    pub(crate) nodes: u64,
}

impl Analysis {
    /// The move to play, or `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        best_of(self.values)
    }

    /// How good a move is, or `None` if it is illegal. Compare only the moves of one analysis.
    pub const fn value(&self, direction: Direction) -> Option<f32> {
        self.values[direction as usize]
    }

    /// The depth that was searched, which a time limit can keep below the one asked for.
    pub const fn depth(&self) -> u8 {
        self.depth
    }
}

/// The first of the directions with the highest value.
pub(super) fn best_of(values: [Option<f32>; 4]) -> Option<Direction> {
    let legal = Direction::ALL.into_iter().zip(values).filter_map(|(way, it)| Some((way, it?)));
    legal.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(way, _)| way)
}
