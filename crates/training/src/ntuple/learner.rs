//! Temporal-difference learning from self-play, on any number of threads at once.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use multiversion::multiversion;
use prefetch_index::prefetch_index;
use twenty48_engine::{
    ntuple::tuples::{Features, Layout},
    square::Square,
};

use super::{
    method::{LAMBDA, Rate, STRETCH, Tally, TrainingConfig},
    player::Actor,
};

/// The weights, as the bits of `f32`s. Threads update them without locks; a lost update is noise.
#[derive(Clone, Copy)]
pub(super) struct Learner<'a> {
    pub(super) values: &'a [AtomicU32],
    /// The sum of each weight's errors, and of their sizes.
    pub(super) errors: &'a [[AtomicU32; 2]],
}

fn get(cell: &AtomicU32) -> f32 {
    f32::from_bits(cell.load(Relaxed))
}

fn set(cell: &AtomicU32, value: f32) {
    cell.store(value.to_bits(), Relaxed);
}

/// Plays `STRETCH` moves, and learns from them backwards.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn stretch<L: Layout>(
    learner: Learner<'_>,
    config: TrainingConfig,
    player: &mut Actor,
    tally: &mut Tally,
) {
    let square = Square::<L>::default();
    // Each board, and the points of the move after its spawn unless that lost the game.
    let mut steps = [(0, None); STRETCH];
    for step in &mut steps {
        let best = learner.best_move(square, player.spawn(square));
        *step = (player.board(), best.map(|(_, points)| points));
        match best {
            Some((slid, points)) => player.advance(slid, points, L::SIDE),
            None => player.lose(config.restarts, tally),
        }
    }
    let mut future = if let Some(prize) = config.prize.filter(|_| player.has_won()) {
        player.win(prize, tally);
        prize as f32
    } else {
        learner.value(&Features::<L>::of(player.board()))
    };
    for (board, points) in steps.into_iter().rev() {
        let target = points.map_or(0.0, |points| points as f32 + future);
        let learned = learner.learn(&Features::<L>::of(board), target, config.rate);
        future = (1.0 - LAMBDA) * learned + LAMBDA * target;
    }
}

impl Learner<'_> {
    #[inline(always)]
    fn value<L: Layout>(self, features: &Features<L>) -> f32 {
        // A sum for each symmetry, so that each addition needn't wait for the last.
        let mut sums = [0.0; 8];
        for tuple in features.by_tuple() {
            for (sum, &feature) in sums.iter_mut().zip(tuple) {
                *sum += get(&self.values[feature as usize]);
            }
        }
        sums.iter().sum()
    }

    #[inline(always)]
    fn best_move<L: Layout>(self, square: Square<L>, board: u64) -> Option<(u64, u32)> {
        let slides = square.slides(board);
        let mut candidates = [Features::BLANK; 4];
        for (candidate, &(slid, _)) in candidates.iter_mut().zip(&slides) {
            if slid != board {
                *candidate = Features::<L>::of(slid);
                for place in candidate.places() {
                    prefetch_index(self.values, place);
                }
            }
        }
        let (mut best, mut best_value) = (None, f32::NEG_INFINITY);
        for (candidate, &(slid, points)) in candidates.iter().zip(&slides) {
            if slid != board {
                let value = points as f32 + self.value(candidate);
                if value > best_value {
                    (best, best_value) = (Some((slid, points)), value);
                }
            }
        }
        best
    }

    /// Moves a board's value towards `target`, and returns the new value.
    #[inline(always)]
    fn learn<L: Layout>(self, features: &Features<L>, target: f32, rate: Rate) -> f32 {
        if matches!(rate, Rate::Coherent { .. }) {
            features.places().for_each(|slot| prefetch_index(self.errors, slot));
        }
        let mut value = self.value(features);
        let error = target - value;
        for slot in features.places() {
            let rate = match rate {
                Rate::Fixed(rate) => rate,
                Rate::Coherent { limit } => {
                    let [sum, size] = &self.errors[slot];
                    let (old_sum, old_size) = (get(sum), get(size));
                    set(sum, old_sum + error);
                    set(size, old_size + error.abs());
                    if old_sum.abs() < limit * old_size { old_sum.abs() / old_size } else { limit }
                }
            };
            let change = rate * error / features.places().len() as f32;
            set(&self.values[slot], get(&self.values[slot]) + change);
            value += change;
        }
        value
    }
}
