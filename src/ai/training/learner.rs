//! Temporal-coherence learning from self-play, on any number of threads at once.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use multiversion::multiversion;
use prefetch_index::prefetch_index;
use rand::{Rng, rngs::Xoshiro256PlusPlus};

use crate::{
    ai::learned::{
        square::Square,
        tuples::{Features, WEIGHTS, features, slot},
    },
    rules::FOUR_ONE_IN,
};

/// How much of a target comes from the rest of the game, rather than from the next board's value.
const LAMBDA: f32 = 0.5;

/// A game shorter than this isn't restarted.
const SHORTEST_RESTART: usize = 10;

/// The weights, as the bits of `f32`s. Threads update them without locks; a lost update is noise.
#[derive(Clone, Copy)]
pub(super) struct Learner<'a> {
    pub(super) values: &'a [AtomicU32; WEIGHTS],
    /// The sum of each weight's errors, and of their sizes. Their ratio is its learning rate.
    pub(super) errors: &'a [[AtomicU32; 2]; WEIGHTS],
}

/// A board after a move and before the spawn.
#[derive(Clone, Copy)]
pub(super) struct Afterstate {
    board: u64,
    points: u32,
}

pub(super) struct Lesson {
    /// Of the game from the start, before any restart.
    pub(super) score: u64,
    pub(super) moves: u64,
}

fn get(cell: &AtomicU32) -> f32 {
    f32::from_bits(cell.load(Relaxed))
}

fn set(cell: &AtomicU32, value: f32) {
    cell.store(value.to_bits(), Relaxed);
}

/// Plays a game and its restarts, and learns from each.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(super) fn lesson<const SIDE: usize>(
    learner: Learner<'_>,
    restarts: u8,
    random: &mut Xoshiro256PlusPlus,
    game: &mut Vec<Afterstate>,
) -> Lesson {
    let square = Square::<SIDE>::new();
    let mut lesson = Lesson { score: 0, moves: 0 };
    let mut start = spawn(square, 0, random);
    for attempt in 0..=restarts {
        game.clear();
        let mut slid = start;
        while let Some(best) = learner.best_move(square, spawn(square, slid, random)) {
            game.push(best);
            slid = best.board;
        }
        learner.learn::<SIDE>(game);
        lesson.moves += game.len() as u64;
        if attempt == 0 {
            lesson.score = game.iter().map(|step| u64::from(step.points)).sum();
        }
        if game.len() < SHORTEST_RESTART {
            break;
        }
        start = game[game.len() / 2].board;
    }
    lesson
}

#[inline(always)]
fn spawn<const SIDE: usize>(
    square: Square<SIDE>,
    board: u64,
    random: &mut Xoshiro256PlusPlus,
) -> u64 {
    let mut slots = square.empty_slots(board);
    let bits = random.next_u64();
    let slot = slots.nth((((bits >> 32) * u64::from(slots.len())) >> 32) as usize);
    let exponent = if (bits as u32) < u32::MAX / FOUR_ONE_IN { 2 } else { 1 };
    board | exponent << slot.expect("a move leaves an empty cell")
}

impl Learner<'_> {
    #[inline(always)]
    fn value(self, features: &Features) -> f32 {
        // Four sums, so that each addition needn't wait for the last.
        let mut sums = [0.0; 4];
        for (i, &feature) in features.iter().enumerate() {
            sums[i % 4] += get(&self.values[slot(feature)]);
        }
        sums.iter().sum()
    }

    #[inline(always)]
    fn best_move<const SIDE: usize>(self, square: Square<SIDE>, board: u64) -> Option<Afterstate> {
        let slides = square.slides(board);
        let mut candidates = [Features::default(); 4];
        for (candidate, &(slid, _)) in candidates.iter_mut().zip(&slides) {
            if slid != board {
                *candidate = features::<SIDE>(slid);
                candidate.iter().for_each(|&feature| prefetch_index(self.values, slot(feature)));
            }
        }
        let (mut best, mut best_value) = (None, f32::NEG_INFINITY);
        for (candidate, &(slid, points)) in candidates.iter().zip(&slides) {
            if slid != board {
                let value = points as f32 + self.value(candidate);
                if value > best_value {
                    (best, best_value) = (Some(Afterstate { board: slid, points }), value);
                }
            }
        }
        best
    }

    /// Backwards, so that what the end of a game shows reaches its start in one pass.
    #[inline(always)]
    fn learn<const SIDE: usize>(self, game: &[Afterstate]) {
        let Some(last) = game.last() else { return };
        let mut target = 0.0;
        let mut current = features::<SIDE>(last.board);
        for (i, step) in game.iter().enumerate().rev() {
            let earlier = features::<SIDE>(game[i.saturating_sub(1)].board);
            let value = self.value(&current);
            let error = target - value;
            let share = error / current.len() as f32;
            let mut learned = value;
            for (&feature, &next) in current.iter().zip(&earlier) {
                prefetch_index(self.values, slot(next));
                prefetch_index(self.errors, slot(next));
                let (weight, [sum, size]) =
                    (&self.values[slot(feature)], &self.errors[slot(feature)]);
                let (old_sum, old_size) = (get(sum), get(size));
                let change = share * if old_size > 0.0 { old_sum.abs() / old_size } else { 1.0 };
                set(weight, get(weight) + change);
                set(sum, old_sum + error);
                set(size, old_size + error.abs());
                learned += change;
            }
            target = step.points as f32 + (1.0 - LAMBDA) * learned + LAMBDA * target;
            current = earlier;
        }
    }
}
