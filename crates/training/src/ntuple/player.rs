//! The games that one thread learns from, and where each begins and ends.

use std::sync::Arc;

use rand::{Rng, rngs::Xoshiro256PlusPlus};
use twenty48_core::FOUR_ONE_IN;
use twenty48_engine::{ntuple::tuples::Layout, rows::TOP_EXPONENT, square::Square};

use super::{
    method::{Tally, mark_every},
    openings::exponents,
};

/// An endless run of games. Its boards are those after a move and before the spawn.
pub(super) struct Actor {
    game: Episode,
    /// Games begin with each of these in turn.
    openings: Arc<[u64]>,
    games_begun: usize,
    random: Xoshiro256PlusPlus,
}

struct Episode {
    board: u64,
    /// Two earlier boards of this game, the older first, for restarting after a loss.
    marks: [u64; 2],
    since_mark: u32,
    score: u64,
    losses: u8,
}

impl Episode {
    const fn new(board: u64) -> Self {
        Self { board, marks: [board; 2], since_mark: 0, score: 0, losses: 0 }
    }

    /// For the statistics, a game ends at its first loss, even if it is restarted.
    fn count(&self, prize: u32, tally: &mut Tally) {
        if self.losses == 0 {
            tally.games += 1;
            tally.points += self.score + u64::from(prize);
        }
    }
}

impl Actor {
    pub(super) fn new(openings: Arc<[u64]>, random: Xoshiro256PlusPlus) -> Self {
        Self { game: Episode::new(openings[0]), openings, games_begun: 1, random }
    }

    pub(super) const fn board(&self) -> u64 {
        self.game.board
    }

    #[inline(always)]
    pub(super) fn spawn<L: Layout>(&mut self, square: Square<L>) -> u64 {
        let mut slots = square.empty_slots(self.game.board);
        let bits = self.random.next_u64();
        let slot = slots.nth((((bits >> 32) * u64::from(slots.count())) >> 32) as usize);
        let exponent = if (bits as u32) < u32::MAX / FOUR_ONE_IN { 2 } else { 1 };
        self.game.board | exponent << slot.expect("a move leaves an empty cell")
    }

    pub(super) fn advance(&mut self, board: u64, points: u32, side: usize) {
        let game = &mut self.game;
        game.board = board;
        game.score += u64::from(points);
        game.since_mark += 1;
        if game.since_mark == mark_every(side) {
            (game.marks, game.since_mark) = ([game.marks[1], board], 0);
        }
    }

    /// Whether the chain has merged into one tile of the largest kind.
    pub(super) fn has_won(&self) -> bool {
        let largest = exponents(self.game.board).filter(|&exponent| exponent >= TOP_EXPONENT - 1);
        largest.eq([TOP_EXPONENT])
    }

    pub(super) fn win(&mut self, prize: u32, tally: &mut Tally) {
        self.game.count(prize, tally);
        self.begin();
    }

    /// Goes back to the older mark, or begins a new game once the restarts are spent.
    pub(super) fn lose(&mut self, restarts: u8, tally: &mut Tally) {
        self.game.count(0, tally);
        if self.game.losses < restarts {
            self.game =
                Episode { losses: self.game.losses + 1, ..Episode::new(self.game.marks[0]) };
        } else {
            self.begin();
        }
    }

    fn begin(&mut self) {
        self.game = Episode::new(self.openings[self.games_begun % self.openings.len()]);
        self.games_begun += 1;
    }
}
