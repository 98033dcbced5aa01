//! The four opponents of a race.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Engine, Evaluation, Limits, limits::best_of, packing::MIXER};
use crate::{
    game::Level,
    rules::{Board, Direction, Shape},
};

/// The learned engine puts merges off, which pays only in the long run. In a 4×4 race of up to this
/// many moves the classic engine seldom gets stuck, scores about as much, and needs no download.
const LONGEST_SHORT_RACE: u64 = 1_000;

impl Level {
    /// The evaluation that this level uses in a race of `length` moves.
    pub(crate) fn evaluation(self, shape: Shape, length: u64) -> Evaluation {
        let is_short = shape == Shape::CLASSIC && length <= LONGEST_SHORT_RACE;
        if self == Self::Best && !is_short { Evaluation::Learned } else { Evaluation::Classic }
    }

    /// Like the engine, every level sees the board and nothing else.
    pub(crate) fn choose(
        self,
        board: &Board,
        length: u64,
        engine: &mut Engine,
    ) -> Option<Direction> {
        // A pseudo-random number from 0 to 1.
        let whim =
            |way| (FxBuildHasher.hash_one((board, way)).wrapping_mul(MIXER) >> 48) as f32 / 65536.0;
        let mut search = |depth| {
            engine.preferred = self.evaluation(board.shape(), length);
            engine.analyse(board, Limits::depth(depth)).best()
        };
        match self {
            Self::Easy => best_of(Direction::ALL.map(|way| board.slid(way).map(|_| whim(way)))),
            Self::Fair => {
                best_of(Direction::ALL.map(|way| Some(board.slid(way)?.1 as f32 + whim(way))))
            }
            Self::Hard => search(1),
            // A deeper search takes too long on a large board.
            Self::Best => search(if board.shape().cell_count() <= 16 { 4 } else { 3 }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    #[test]
    fn each_level_outscores_the_last_in_a_race() {
        const MOVES: u64 = 300;
        let mut engine = Engine::strongest();
        let mut score = |level: Level, seed| {
            let mut game = Game::new(Shape::CLASSIC, seed);
            while game.moves() < MOVES
                && let Some(way) = level.choose(game.board(), MOVES, &mut engine)
            {
                assert!(game.play(way));
            }
            game.score()
        };
        let totals = Level::ALL.map(|level| (0..6).map(|seed| score(level, seed)).sum::<u64>());
        assert!(totals.is_sorted_by(|a, b| a < b), "{totals:?}");
    }
}
