//! The four opponents of a race.

use twenty48_core::{Board, Direction, Evaluation, Level, Shape};

use super::{Engine, Limits, Side, limits::best_of, packing::MIXER};

/// The learned engine puts merges off, which pays only in the long run. In a 4×4 race of up to this
/// many moves the classic engine seldom gets stuck, scores about as much, and needs no download.
const LONGEST_SHORT_RACE: u64 = 1_000;

/// The evaluation that `level` uses in a race of `length` moves.
pub fn race_evaluation(level: Level, shape: Shape, length: u64) -> Evaluation {
    // The levels keep their strength from one release to the next, so 3×4's network isn't used.
    let uses_network = match Side::of(shape) {
        Some(Side::Three) => true,
        Some(Side::Four) => length > LONGEST_SHORT_RACE,
        None => false,
    };
    if level == Level::Expert && uses_network { Evaluation::Learned } else { Evaluation::Classic }
}

impl Engine {
    /// The move of a race's opponent. Every level sees the board and nothing else.
    pub fn race_move(&mut self, level: Level, board: &Board, length: u64) -> Option<Direction> {
        // A pseudo-random number from 0 to 1.
        let tie_breaker =
            |way| (board.stable_hash(way as u64).wrapping_mul(MIXER) >> 48) as f32 / 65536.0;
        let mut search = |depth| {
            self.preferred = race_evaluation(level, board.shape(), length);
            self.analyse(board, Limits::depth(depth)).best()
        };
        match level {
            Level::Easy => {
                best_of(Direction::ALL.map(|way| board.slid(way).map(|_| tie_breaker(way))))
            }
            Level::Medium => best_of(
                Direction::ALL.map(|way| Some(board.slid(way)?.1 as f32 + tie_breaker(way))),
            ),
            Level::Hard => search(1),
            // A deeper search takes too long on a large board.
            Level::Expert => search(if board.shape().cell_count() <= 16 { 4 } else { 3 }),
        }
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::{Day, Game};

    use super::*;
    use crate::testing::strongest;

    /// `tests/browser/contest.test.js` expects the same of the page, which is a 32-bit program.
    #[test]
    fn the_levels_score_the_same_on_every_platform() {
        let scores = Level::ALL.map(|level| {
            let (mut engine, mut game) =
                (strongest(), Game::new(Shape::CLASSIC, Day(20_800).seed()));
            while game.moves() < 300
                && let Some(way) = engine.race_move(level, game.board(), 300)
            {
                game.play(way);
            }
            game.score()
        });
        assert_eq!(scores, [880, 2524, 3764, 4544]);
    }

    #[test]
    fn the_expert_on_3x4_is_the_classic_engine() {
        let (mut expert, mut game) = (strongest(), Game::new(Shape::new(3, 4).unwrap(), 1));
        while game.moves() < 100 {
            let way = expert.race_move(Level::Expert, game.board(), 5_000);
            assert_eq!(way, Engine::classic().analyse(game.board(), Limits::depth(4)).best());
            game.play(way.unwrap());
        }
    }

    #[test]
    fn each_level_outscores_the_last_in_a_race() {
        const MOVES: u64 = 300;
        let mut engine = strongest();
        let mut score = |level: Level, seed| {
            let mut game = Game::new(Shape::CLASSIC, seed);
            while game.moves() < MOVES
                && let Some(way) = engine.race_move(level, game.board(), MOVES)
            {
                assert!(game.play(way));
            }
            game.score()
        };
        let totals = Level::ALL.map(|level| (0..6).map(|seed| score(level, seed)).sum::<u64>());
        assert!(totals.is_sorted_by(|a, b| a < b), "{totals:?}");
    }
}
