//! The AI as the library offers it: the engine, with this package's weights.

use std::num::NonZeroUsize;

use crate::{Analysis, Board, Limits};

/// The AI. It sees a board and nothing else, and allocates nothing for the boards that it searches.
#[derive(Debug)]
pub struct Engine(twenty48_engine::Engine);

impl Engine {
    /// Expectimax with the classic evaluation, on the calling thread.
    pub fn classic() -> Self {
        Self(twenty48_engine::Engine::classic())
    }

    /// Expectimax with a learned network on 3×3, 3×4 and 4×4, and the classic evaluation elsewhere.
    ///
    /// The first analysis on such a board unpacks its network. Not on wasm, which embeds none.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn strongest() -> Self {
        Self(crate::weights::strongest_engine())
    }

    /// Shares deep searches among `threads` threads, where the platform has threads to give.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self(self.0.with_threads(threads))
    }

    /// Values every legal move on `board`.
    pub fn analyse(&mut self, board: &Board, limits: Limits) -> Analysis {
        self.0.analyse(board, limits)
    }
}
