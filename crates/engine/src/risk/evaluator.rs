//! The network as the searches use it.

use std::sync::MutexGuard;

use twenty48_core::Tile;

use super::{
    Moves,
    network::Root,
    outlook::points_to_come,
    weights::{Danger, RiskWeights},
};
use crate::{
    evaluator::Evaluator,
    leaf_cache::LeafCache,
    packing::{Slots, transpose},
};

pub(crate) struct RiskEvaluator<'a> {
    moves: Moves,
    weights: &'a RiskWeights,
    /// Whether the board is 3×4, which the weights know as 4×3.
    is_turned: bool,
    /// The value of a board with no risk.
    points: f32,
    leaves: MutexGuard<'a, LeafCache>,
}

impl<'a> RiskEvaluator<'a> {
    pub(crate) fn new(root: Root<'a>, mut leaves: MutexGuard<'a, LeafCache>) -> Self {
        leaves.switch_to(root.weights.by_feature());
        Self {
            moves: root.moves(),
            is_turned: root.shape.rows() < root.shape.cols(),
            weights: root.weights,
            points: points_to_come(root.shape, root.sum),
            leaves,
        }
    }

    /// The board after each of `Direction::ALL`, and its danger.
    #[inline(always)]
    pub(super) fn replies(&mut self, board: u64) -> [(u64, Danger); 4] {
        let mut replies = [(board, Danger::LOST); 4];
        for (reply, slid) in replies.iter_mut().zip(self.moves.slides(board)) {
            if slid != board {
                *reply = (slid, self.danger(slid));
            }
        }
        replies
    }

    /// Of the best reply on `board`.
    pub(crate) fn least_risk(&mut self, board: u64) -> f32 {
        least_danger(self.replies(board)).risk()
    }

    #[inline(always)]
    fn danger(&mut self, board: u64) -> Danger {
        let board = if self.is_turned { transpose(board) } else { board };
        if let Some(sum) = self.leaves.get(board) {
            return Danger(sum);
        }
        let danger = self.weights.danger(board);
        self.leaves.insert(board, danger.0);
        danger
    }

    /// The points to come from a board with this risk.
    pub(super) fn value(&self, risk: f32) -> f32 {
        self.points * (1.0 - risk)
    }
}

#[inline(always)]
pub(super) fn least_danger([a, b, c, d]: [(u64, Danger); 4]) -> Danger {
    a.1.min(b.1).min(c.1.min(d.1))
}

impl Evaluator for RiskEvaluator<'_> {
    type Packed = u64;
    type Frontier = u64;

    fn key(&self, board: &u64) -> u64 {
        *board
    }

    fn empty_slots(&self, board: &u64) -> Slots {
        self.moves.empty_slots(*board)
    }

    fn with_tile(&self, board: &u64, slot: u32, tile: Tile) -> u64 {
        board | u64::from(tile.exponent()) << slot
    }

    /// A merge adds nothing, since a game that goes on gets its points sooner or later.
    #[inline(always)]
    fn moves(&mut self, board: &u64) -> [(u64, f32); 4] {
        self.moves.slides(*board).map(|slid| (slid, 0.0))
    }

    fn move_values(&mut self, board: &u64) -> [Option<f32>; 4] {
        self.replies(*board).map(|(slid, it)| (slid != *board).then(|| self.value(it.risk())))
    }

    fn frontier(&mut self, board: &u64) -> u64 {
        *board
    }

    fn best_replies(&mut self, board: &u64, slots: Slots, tile: Tile) -> f32 {
        let mut total = 0.0;
        for slot in slots {
            let replies = self.replies(self.with_tile(board, slot, tile));
            total += self.value(least_danger(replies).risk());
        }
        total
    }
}
