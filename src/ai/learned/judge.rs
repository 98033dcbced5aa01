//! The network as the search uses it.

use std::sync::MutexGuard;

use multiversion::multiversion;
use prefetch_index::prefetch_index;

use super::{
    network::{Network, Weight},
    square::Square,
    tuples::{Features, features},
};
use crate::{
    ai::{
        judge::Judge,
        packing::{Slots, hash_index},
    },
    rules::Tile,
};

const CACHE_BITS: u32 = 14;

/// Sums of weights. Most leaves of a search come up more than once, in it or in the next.
pub(in crate::ai) struct LeafCache(Box<[(u64, i32); 1 << CACHE_BITS]>);

impl LeafCache {
    /// No leaf is the empty board, so zeroes are empty entries.
    pub(in crate::ai) fn new() -> Self {
        Self(vec![(0, 0); 1 << CACHE_BITS].try_into().expect("the length is right"))
    }
}

pub(in crate::ai) struct Learned<'a, const SIDE: usize> {
    square: Square<SIDE>,
    weights: &'a [Weight],
    unit: f32,
    leaves: MutexGuard<'a, LeafCache>,
}

impl<'a, const SIDE: usize> Learned<'a, SIDE> {
    pub(in crate::ai) fn new(network: &'a Network, leaves: MutexGuard<'a, LeafCache>) -> Self {
        Self { square: Square::new(), weights: network.weights(), unit: network.unit, leaves }
    }

    #[inline(always)]
    fn sum(&self, features: &Features) -> i32 {
        let weight = |&feature: &u32| i16::from_le_bytes(self.weights[feature as usize]);
        features.as_flattened().iter().map(weight).map(i32::from).sum()
    }

    /// A network can predict less than nothing, but any board that is still alive beats a loss.
    #[inline(always)]
    fn value(&self, points: u32, sum: i32) -> f32 {
        points as f32 + self.unit * sum.max(1) as f32
    }
}

impl<const SIDE: usize> Judge for Learned<'_, SIDE> {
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

/// These weights are cold, so all are asked for before any is waited for.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn move_values<const SIDE: usize>(judge: &Learned<'_, SIDE>, board: u64) -> [Option<f32>; 4] {
    let slides = judge.square.slides(board);
    let mut candidates = [Features::default(); 4];
    for (candidate, &(slid, _)) in candidates.iter_mut().zip(&slides) {
        if slid != board {
            *candidate = features::<SIDE>(slid);
            for &feature in candidate.as_flattened() {
                prefetch_index(judge.weights, feature as usize);
            }
        }
    }
    let mut values = [None; 4];
    for ((value, candidate), &(slid, points)) in values.iter_mut().zip(&candidates).zip(&slides) {
        if slid != board {
            *value = Some(judge.value(points, judge.sum(candidate)));
        }
    }
    values
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn best_replies<const SIDE: usize>(
    judge: &mut Learned<'_, SIDE>,
    board: u64,
    slots: Slots,
    tile: Tile,
) -> f32 {
    let mut total = 0.0;
    for slot in slots {
        let spawned = judge.with_tile(&board, slot, tile);
        let mut best = 0.0;
        for (slid, points) in judge.square.slides(spawned) {
            if slid == spawned {
                continue;
            }
            let entry = hash_index(slid, CACHE_BITS);
            if judge.leaves.0[entry].0 != slid {
                judge.leaves.0[entry] = (slid, judge.sum(&features::<SIDE>(slid)));
            }
            let value = judge.value(points, judge.leaves.0[entry].1);
            best = if value > best { value } else { best };
        }
        total += best;
    }
    total
}
