//! The boards that training runs start from.
//!
//! Whole games would spend nearly all their moves on easy boards. So runs start at any sum of
//! tiles, most often where many tiles crowd the board, from boards that earlier runs got to.

use std::collections::VecDeque;

use rand::{
    RngExt,
    distr::{Distribution, weighted::WeightedIndex},
    rngs::Xoshiro256PlusPlus,
    seq::IteratorRandom,
};
use twenty48_engine::{
    risk::{Moves, RiskPhase},
    rows::TOP_EXPONENT,
};

/// Boards are kept when their tiles add up to 128, 384, 640 and so on, in steps of this size. Each
/// of those sums comes shortly before a large merge.
const SPACING: u64 = 256;

/// The boards kept at each such sum.
const KEPT: usize = 256;

/// A start is this much likelier for each large tile that it has.
const CROWDING: f64 = 1.6;

/// The share of runs that start from a tidy snake instead of a kept board.
const SNAKES: f64 = 0.1;

/// The cells of a snake, from the largest tile down.
const SNAKE: [u32; 9] = [0, 1, 2, 3, 7, 6, 5, 4, 8];

pub(super) struct Starts {
    /// For each multiple of `SPACING`, the latest boards that passed it.
    kept: Vec<VecDeque<u64>>,
    choice: WeightedIndex<f64>,
}

impl Starts {
    pub(super) fn new(phase: RiskPhase) -> Self {
        // Each phase also learns the boards on either side of its own, which its searches look at.
        let sums = match phase {
            RiskPhase::Main => 0..RiskPhase::ENDGAME_SUM + 1024,
            RiskPhase::Endgame => RiskPhase::ENDGAME_SUM - 256..32768 + 768,
        };
        let weights = (0..sums.end / SPACING).map(|place| {
            let large_tiles = place.saturating_sub(1).count_ones() as i32;
            if place * SPACING < sums.start { 0.0 } else { CROWDING.powi(large_tiles) }
        });
        Self {
            kept: vec![VecDeque::new(); (sums.end / SPACING) as usize],
            choice: WeightedIndex::new(weights).expect("some weights are positive"),
        }
    }

    /// A board after a move, and about the sum of its tiles.
    pub(super) fn pick(&self, moves: Moves, random: &mut Xoshiro256PlusPlus) -> (u64, u64) {
        let place = self.choice.sample(random);
        let (kept, sum) = (&self.kept[place], place as u64 * SPACING);
        if kept.is_empty() || random.random_bool(SNAKES) {
            snake(sum.saturating_sub(SPACING), moves, random)
        } else {
            (kept[random.random_range(..kept.len())], sum - SPACING / 2)
        }
    }

    /// Keeps `board` if its sum, in growing from `before` to `after`, passed one of the sums for it.
    pub(super) fn offer(&mut self, board: u64, before: u64, after: u64) {
        let [before, after] = [before, after].map(|sum| ((sum + SPACING / 2) / SPACING) as usize);
        if let Some(kept) = self.kept.get_mut(after).filter(|_| after != before) {
            kept.truncate(KEPT - 1);
            kept.push_front(board);
        }
    }
}

/// The tiles that add up to `sum` as a snake, with a few small ones, and the sum of them all.
fn snake(mut sum: u64, moves: Moves, random: &mut Xoshiro256PlusPlus) -> (u64, u64) {
    let large = (0..16).rev().filter(|exponent| sum >> exponent & 1 == 1);
    let exponents = large.map(|it: u64| it.min(TOP_EXPONENT.into())).chain([4]);
    let mut board = exponents.zip(SNAKE).map(|(exponent, cell)| exponent << (4 * cell)).sum();
    sum += 16;
    for exponent in [1, 1, 1, 2] {
        board |= exponent << moves.empty_slots(board).choose(random).expect("a snake leaves room");
        sum += 1 << exponent;
    }
    (board, sum)
}
