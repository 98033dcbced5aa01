//! Temporal-difference learning from self-play, on any number of threads at once.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use multiversion::multiversion;
use prefetch_index::prefetch_index;
use rand::{Rng, rngs::Xoshiro256PlusPlus};

use super::method::{LAMBDA, Lesson, Rate, STRETCH, Tally, mark_every};
use crate::{
    ai::learned::{
        square::Square,
        tuples::{FEATURES, Features, features},
    },
    rules::FOUR_ONE_IN,
};

/// The weights, as the bits of `f32`s. Threads update them without locks; a lost update is noise.
#[derive(Clone, Copy)]
pub(super) struct Learner<'a> {
    pub(super) values: &'a [AtomicU32],
    /// The sum of each weight's errors, and of their sizes.
    pub(super) errors: &'a [[AtomicU32; 2]],
}

/// An endless run of games. Its boards are those after a move and before the spawn.
pub(super) struct Player {
    board: u64,
    /// Two boards from a while ago, the older first.
    marks: [u64; 2],
    since_mark: u32,
    score: u64,
    losses: u8,
    random: Xoshiro256PlusPlus,
}

fn get(cell: &AtomicU32) -> f32 {
    f32::from_bits(cell.load(Relaxed))
}

fn set(cell: &AtomicU32, value: f32) {
    cell.store(value.to_bits(), Relaxed);
}

/// Plays `STRETCH` moves, and learns from them backwards.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn stretch<const SIDE: usize>(
    learner: Learner<'_>,
    lesson: Lesson,
    player: &mut Player,
    tally: &mut Tally,
) {
    let square = Square::<SIDE>::new();
    // Each board, and the points of the move after its spawn unless that lost the game.
    let mut steps = [(0, None); STRETCH];
    for step in &mut steps {
        let best = learner.best_move(square, player.spawn(square));
        *step = (player.board, best.map(|(_, points)| points));
        match best {
            Some((slid, points)) => player.advance(slid, points, mark_every(SIDE)),
            None => player.lose(lesson.restarts, tally),
        }
    }
    let mut future = learner.value(&features::<SIDE>(player.board));
    for (board, points) in steps.into_iter().rev() {
        let target = points.map_or(0.0, |points| points as f32 + future);
        let learned = learner.learn(&features::<SIDE>(board), target, lesson.rate);
        future = (1.0 - LAMBDA) * learned + LAMBDA * target;
    }
}

impl Player {
    pub(super) const fn new(random: Xoshiro256PlusPlus) -> Self {
        Self { board: 0, marks: [0; 2], since_mark: 0, score: 0, losses: 0, random }
    }

    #[inline(always)]
    fn spawn<const SIDE: usize>(&mut self, square: Square<SIDE>) -> u64 {
        let mut slots = square.empty_slots(self.board);
        let bits = self.random.next_u64();
        let slot = slots.nth((((bits >> 32) * u64::from(slots.len())) >> 32) as usize);
        let exponent = if (bits as u32) < u32::MAX / FOUR_ONE_IN { 2 } else { 1 };
        self.board | exponent << slot.expect("a move leaves an empty cell")
    }

    fn advance(&mut self, board: u64, points: u32, mark_every: u32) {
        self.board = board;
        self.score += u64::from(points);
        self.since_mark += 1;
        if self.since_mark == mark_every {
            (self.marks, self.since_mark) = ([self.marks[1], board], 0);
        }
    }

    /// Goes back to the older mark, or starts a new game once the restarts are spent.
    fn lose(&mut self, restarts: u8, tally: &mut Tally) {
        if self.losses == 0 {
            tally.games += 1;
            tally.points += self.score;
        }
        if self.losses < restarts {
            self.losses += 1;
        } else {
            (self.marks[0], self.score, self.losses) = (0, 0, 0);
        }
        (self.board, self.marks[1], self.since_mark) = (self.marks[0], self.marks[0], 0);
    }
}

impl Learner<'_> {
    #[inline(always)]
    fn value(self, features: &Features) -> f32 {
        // A sum for each symmetry, so that each addition needn't wait for the last.
        let mut sums = [0.0; 8];
        for tuple in features {
            for (sum, &feature) in sums.iter_mut().zip(tuple) {
                *sum += get(&self.values[feature as usize]);
            }
        }
        sums.iter().sum()
    }

    #[inline(always)]
    fn best_move<const SIDE: usize>(self, square: Square<SIDE>, board: u64) -> Option<(u64, u32)> {
        let slides = square.slides(board);
        let mut candidates = [Features::default(); 4];
        for (candidate, &(slid, _)) in candidates.iter_mut().zip(&slides) {
            if slid != board {
                *candidate = features::<SIDE>(slid);
                for &feature in candidate.as_flattened() {
                    prefetch_index(self.values, feature as usize);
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
    fn learn(self, features: &Features, target: f32, rate: Rate) -> f32 {
        let slots = features.as_flattened().iter().map(|&feature| feature as usize);
        if rate == Rate::Coherent {
            slots.clone().for_each(|slot| prefetch_index(self.errors, slot));
        }
        let mut value = self.value(features);
        let error = target - value;
        for slot in slots {
            let rate = match rate {
                Rate::Fixed(rate) => rate,
                Rate::Coherent => {
                    let [sum, size] = &self.errors[slot];
                    let (old_sum, old_size) = (get(sum), get(size));
                    set(sum, old_sum + error);
                    set(size, old_size + error.abs());
                    if old_size > 0.0 { old_sum.abs() / old_size } else { 1.0 }
                }
            };
            let change = rate * error / FEATURES as f32;
            set(&self.values[slot], get(&self.values[slot]) + change);
            value += change;
        }
        value
    }
}
