//! The network as the search uses it.

use std::sync::MutexGuard;

use multiversion::multiversion;
use prefetch_index::prefetch_index;
use twenty48_core::Tile;

use super::{
    tuples::{Features, Layout},
    weights::{TupleWeights, Weight},
};
use crate::{evaluator::Evaluator, leaf_cache::LeafCache, packing::Slots, square::Square};

pub struct TupleEvaluator<'a, L> {
    square: Square<L>,
    weights: &'a [Weight],
    unit: f32,
    leaves: MutexGuard<'a, LeafCache>,
}

impl<'a, L: Layout> TupleEvaluator<'a, L> {
    pub fn new(weights: &'a TupleWeights, mut leaves: MutexGuard<'a, LeafCache>) -> Self {
        leaves.switch_to(weights.values());
        Self { square: Square::default(), weights: weights.values(), unit: weights.unit, leaves }
    }

    #[inline(always)]
    fn sum(&self, features: &Features<L>) -> i32 {
        features.places().map(|place| i32::from(i16::from_le_bytes(self.weights[place]))).sum()
    }

    /// The value of a board after a move.
    #[inline(always)]
    pub(crate) fn estimate(&mut self, board: u64) -> f32 {
        if let Some(sum) = self.leaves.get(board) {
            return self.value(0, sum);
        }
        let sum = self.sum(&Features::of(board));
        self.leaves.insert(board, sum);
        self.value(0, sum)
    }

    /// A network can predict less than nothing, but any board that is still alive beats a loss.
    #[inline(always)]
    fn value(&self, points: u32, sum: i32) -> f32 {
        points as f32 + self.unit * sum.max(1) as f32
    }
}

impl<L: Layout> Evaluator for TupleEvaluator<'_, L> {
    type Packed = u64;
    type Frontier = u64;

    fn key(&self, board: &u64) -> u64 {
        *board
    }

    fn empty_slots(&self, board: &u64) -> Slots {
        self.square.empty_slots(*board)
    }

    fn with_tile(&self, board: &u64, slot: u32, tile: Tile) -> u64 {
        board | u64::from(tile.exponent()) << slot
    }

    #[inline(always)]
    fn moves(&mut self, board: &u64) -> [(u64, f32); 4] {
        self.square.slides(*board).map(|(slid, points)| (slid, points as f32))
    }

    fn move_values(&mut self, board: &u64) -> [Option<f32>; 4] {
        move_values(self, *board)
    }

    fn frontier(&mut self, board: &u64) -> u64 {
        *board
    }

    fn best_replies(&mut self, board: &u64, slots: Slots, tile: Tile) -> f32 {
        best_replies(self, *board, slots, tile)
    }
}

/// These weights are unlikely to be in the CPU's cache, so all are prefetched before any is read.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn move_values<L: Layout>(evaluator: &TupleEvaluator<'_, L>, board: u64) -> [Option<f32>; 4] {
    let slides = evaluator.square.slides(board);
    let mut candidates = [Features::BLANK; 4];
    for (candidate, &(slid, _)) in candidates.iter_mut().zip(&slides) {
        if slid != board {
            *candidate = Features::of(slid);
            for place in candidate.places() {
                prefetch_index(evaluator.weights, place);
            }
        }
    }
    let mut values = [None; 4];
    for ((value, candidate), &(slid, points)) in values.iter_mut().zip(&candidates).zip(&slides) {
        if slid != board {
            *value = Some(evaluator.value(points, evaluator.sum(candidate)));
        }
    }
    values
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn best_replies<L: Layout>(
    evaluator: &mut TupleEvaluator<'_, L>,
    board: u64,
    slots: Slots,
    tile: Tile,
) -> f32 {
    let (mut total, spawns) = (0.0, slots.count() as f32);
    for slot in slots {
        let spawned = evaluator.with_tile(&board, slot, tile);
        let mut best = 0.0;
        for (slid, points) in evaluator.square.slides(spawned) {
            if slid == spawned {
                continue;
            }
            let value = points as f32 + evaluator.estimate(slid);
            best = if value > best { value } else { best };
        }
        total += best;
    }
    // A board that is certainly lost keeps its value of 0.
    if L::TRUST > 0.0 && total > 0.0 {
        total +=
            L::TRUST * (spawns * evaluator.value(0, evaluator.sum(&Features::of(board))) - total);
    }
    total
}
