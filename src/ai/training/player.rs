//! The games that one thread learns from, and where each begins and ends.

use std::sync::Arc;

use rand::{Rng, RngExt, rngs::Xoshiro256PlusPlus};

use super::{
    chain::{exponents, set_back},
    method::{Tally, mark_every},
};
use crate::{
    ai::{
        learned::{square::Square, tuples::Layout},
        rows::TOP_EXPONENT,
    },
    rules::FOUR_ONE_IN,
};

/// An endless run of games. Its boards are those after a move and before the spawn.
pub(super) struct Player {
    game: Attempt,
    /// Games begin with each of these in turn.
    openings: Arc<[u64]>,
    games_begun: usize,
    random: Xoshiro256PlusPlus,
}

struct Attempt {
    board: u64,
    /// What the next tile spawns on: `board`, unless a setback has struck it.
    ground: u64,
    /// Two boards from a while ago, the older first.
    marks: [u64; 2],
    since_mark: u32,
    score: u64,
    losses: u8,
}

impl Attempt {
    const fn new(board: u64) -> Self {
        Self { board, ground: board, marks: [board; 2], since_mark: 0, score: 0, losses: 0 }
    }

    /// A game counts as it stood when it first ended.
    fn count(&self, prize: u32, tally: &mut Tally) {
        if self.losses == 0 {
            tally.games += 1;
            tally.points += self.score + u64::from(prize);
        }
    }
}

impl Player {
    pub(super) fn new(openings: Arc<[u64]>, random: Xoshiro256PlusPlus) -> Self {
        Self { game: Attempt::new(openings[0]), openings, games_begun: 1, random }
    }

    pub(super) const fn board(&self) -> u64 {
        self.game.board
    }

    #[inline(always)]
    pub(super) fn spawn<L: Layout>(&mut self, square: Square<L>) -> u64 {
        let mut slots = square.empty_slots(self.game.ground);
        let bits = self.random.next_u64();
        let slot = slots.nth((((bits >> 32) * u64::from(slots.len())) >> 32) as usize);
        let exponent = if (bits as u32) < u32::MAX / FOUR_ONE_IN { 2 } else { 1 };
        self.game.ground | exponent << slot.expect("a move leaves an empty cell")
    }

    /// Plays the move that takes `spawned` to `board`, with `setbacks` as the chance of one.
    #[inline(always)]
    pub(super) fn advance<L: Layout>(
        &mut self,
        square: Square<L>,
        spawned: u64,
        (board, points): (u64, u32),
        setbacks: f32,
    ) {
        let game = &mut self.game;
        let setback = set_back(square, spawned, (board, points))
            .filter(|_| setbacks > 0.0 && self.random.random_bool(setbacks.into()));
        (game.board, game.ground) = (board, setback.unwrap_or(board));
        game.score += u64::from(points);
        game.since_mark += 1;
        if game.since_mark == mark_every(L::SIDE) {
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
                Attempt { losses: self.game.losses + 1, ..Attempt::new(self.game.marks[0]) };
        } else {
            self.begin();
        }
    }

    fn begin(&mut self) {
        self.game = Attempt::new(self.openings[self.games_begun % self.openings.len()]);
        self.games_begun += 1;
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::ai::learned::tuples::Four;

    #[test]
    fn a_setback_is_learned_as_the_merge_and_played_on_as_the_smaller_tile() {
        let (square, before) = (Square::<Four>::new(), 0xa021_abcd);
        for (setbacks, top_row) in [(0.0, 0xbbcd), (1.0, 0xabcd)] {
            let mut player = Player::new([0].into(), Xoshiro256PlusPlus::seed_from_u64(1));
            player.advance(square, before, square.slides(before)[0], setbacks);
            assert_eq!(player.board(), 0x0021_bbcd);
            assert_eq!(player.spawn(square) & 0xffff, top_row);
        }
    }
}
