//! What a search is asked, and what it answers.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use twenty48_core::{Depth, Direction, Evaluation, SearchDepth};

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

    pub fn new(depth: impl Into<SearchDepth>) -> Self {
        Self { depth: depth.into(), time: None }
    }

    /// Settles for the deepest search that ends within `time`.
    #[must_use]
    pub const fn within(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// The same, with at most `time` to spend.
    pub fn capped(self, time: Duration) -> Self {
        self.within(self.time.map_or(time, |own| own.min(time)))
    }
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub(super) values: [Option<f32>; 4],
    pub(super) depth: u8,
    pub evaluation: Evaluation,
    pub nodes: u64,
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
