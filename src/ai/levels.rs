//! The four opponents of a race.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Depth, Engine, Evaluation, Limits, packing::MIXER, terms::best_of};
use crate::{
    game::Level,
    rules::{Board, Direction},
};

impl Level {
    pub(crate) const fn evaluation(self) -> Evaluation {
        if matches!(self, Self::Best) { Evaluation::Learned } else { Evaluation::Classic }
    }

    /// Like the engine, every level sees the board and nothing else.
    pub(crate) fn choose(self, board: &Board, engine: &mut Engine) -> Option<Direction> {
        // From 0 to 1, and as good as random.
        let whim =
            |way| (FxBuildHasher.hash_one((board, way)).wrapping_mul(MIXER) >> 48) as f32 / 65536.0;
        let mut search = |depth| {
            engine.preferred = self.evaluation();
            engine.analyse(board, Limits::depth(depth)).best()
        };
        match self {
            Self::Easy => best_of(Direction::ALL.map(|way| board.slid(way).map(|_| whim(way)))),
            Self::Fair => {
                best_of(Direction::ALL.map(|way| Some(board.slid(way)?.1 as f32 + whim(way))))
            }
            Self::Hard => search(1),
            Self::Best => search(Depth::DEFAULT.get()),
        }
    }
}
