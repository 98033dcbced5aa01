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
use twenty48_engine::risk::{Moves, RiskPart};

use super::recipe::Recipe;

/// The boards kept at each sum.
const KEPT: usize = 256;

/// The share of runs that start from a tidy board instead of a kept one.
const TIDY_STARTS: f64 = 0.1;

pub(super) struct Starts {
    part: RiskPart,
    spacing: u64,
    /// For each multiple of `spacing`, the latest boards that came within half of that of it.
    kept: Vec<VecDeque<u64>>,
    choice: WeightedIndex<f64>,
}

impl Starts {
    pub(super) fn new(part: RiskPart) -> Self {
        let Recipe { sums, spacing, crowding, .. } = Recipe::of(part);
        let places = sums.end / spacing;
        let weights = (0..places).map(|place| {
            let large_tiles = place.saturating_sub(1).count_ones() as i32;
            if place * spacing < sums.start { 0.0 } else { crowding.powi(large_tiles) }
        });
        Self {
            part,
            spacing,
            kept: vec![VecDeque::new(); places as usize],
            choice: WeightedIndex::new(weights).expect("some weights are positive"),
        }
    }

    /// A board after a move, and about the sum of its tiles. A loose start has no sum, since its run
    /// mustn't supply later starts: those would take the network's play away from its formation.
    pub(super) fn pick(&self, random: &mut Xoshiro256PlusPlus) -> (u64, Option<u64>) {
        let Recipe { formation, loose_starts, .. } = Recipe::of(self.part);
        let place = self.choice.sample(random);
        let (kept, sum) = (&self.kept[place], place as u64 * self.spacing);
        let large_sum = sum.saturating_sub(self.spacing);
        if loose_starts.is_some_and(|share| random.random_bool(share)) {
            (self.laid_out(large_sum, &self.loose_order(random), random).0, None)
        } else if kept.is_empty() || random.random_bool(TIDY_STARTS) {
            let (board, sum) = self.laid_out(large_sum, &formation, random);
            (board, Some(sum))
        } else {
            (kept[random.random_range(..kept.len())], Some(sum - self.spacing / 2))
        }
    }

    /// Keeps `board` if its sum, in growing from `before` to `after`, passed one of the sums for it.
    pub(super) fn offer(&mut self, board: u64, before: u64, after: u64) {
        let place = |sum| ((sum + self.spacing / 2) / self.spacing) as usize;
        let [before, after] = [before, after].map(place);
        if let Some(kept) = self.kept.get_mut(after).filter(|_| after != before) {
            kept.truncate(KEPT - 1);
            kept.push_front(board);
        }
    }

    /// The board's cells, roughly by their distance from the first corner.
    fn loose_order(&self, random: &mut Xoshiro256PlusPlus) -> Vec<u32> {
        let slots = Moves::new(self.part).empty_slots(0);
        let mut cells = Vec::from_iter(slots.into_iter().map(|slot| slot / 4));
        cells.sort_by_cached_key(|cell| 100 * (cell / 4 + cell % 4) + random.random_range(0..200));
        cells
    }

    /// The tiles that add up to `sum` on the cells of `order`, with a few small ones elsewhere, and the
    /// sum of them all.
    fn laid_out(&self, sum: u64, order: &[u32], random: &mut Xoshiro256PlusPlus) -> (u64, u64) {
        let (moves, next) = (Moves::new(self.part), self.spacing.ilog2() - 4);
        let large = (0..u64::BITS).rev().filter(|exponent| sum >> exponent & 1 == 1);
        let in_order = large.map(|it| it.min(self.part.top().into())).chain([next]);
        let cells = in_order.zip(order);
        let mut board = cells.map(|(exponent, cell)| u64::from(exponent) << (4 * cell)).sum();
        for exponent in [1, 1, 1, 2] {
            board |= exponent
                << moves.empty_slots(board).choose(random).expect("the large tiles leave room");
        }
        (board, sum + (1 << next) + 10)
    }
}
