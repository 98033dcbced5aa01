//! The best reply to every spawn on a board, which is where training spends most of its time.

use multiversion::multiversion;
use prefetch_index::prefetch_index;
use twenty48_engine::{
    packing::{PackedSpawn, spawns},
    risk::{
        Moves,
        features::{GROUPS, features},
        weights::{RiskWeights, UNITS, output},
    },
};

/// A spawn, and the best reply to it unless the game is lost.
pub(super) struct SpawnRisk {
    pub(super) spawn: PackedSpawn,
    pub(super) reply: Option<u64>,
    pub(super) risk: f32,
}

struct Candidate {
    outcome: usize,
    board: u64,
    features: [u32; GROUPS],
}

/// Keeps its memory from one board to the next.
#[derive(Default)]
pub(super) struct Lookahead {
    outcomes: Vec<SpawnRisk>,
    replies: Vec<Candidate>,
}

impl Lookahead {
    pub(super) fn outcomes(
        &mut self,
        weights: &RiskWeights,
        moves: Moves,
        board: u64,
        discount: f32,
    ) -> &[SpawnRisk] {
        look_ahead(self, weights, moves, board, discount);
        &self.outcomes
    }
}

/// Many weights aren't in the processor's cache, so all are prefetched before any is read.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn look_ahead(
    lookahead: &mut Lookahead,
    weights: &RiskWeights,
    moves: Moves,
    board: u64,
    discount: f32,
) {
    let Lookahead { outcomes, replies } = lookahead;
    outcomes.clear();
    let spawns = spawns(board, moves.empty_slots(board));
    outcomes.extend(spawns.map(|spawn| SpawnRisk { spawn, reply: None, risk: 1.0 }));
    replies.clear();
    let all = weights.by_feature().as_flattened();
    for (outcome, SpawnRisk { spawn, .. }) in outcomes.iter().enumerate() {
        for board in moves.slides(spawn.board) {
            if board != spawn.board {
                let features = features(weights.part(), board);
                for feature in features {
                    prefetch_index(all, feature as usize * UNITS);
                    prefetch_index(all, feature as usize * UNITS + UNITS / 2);
                }
                replies.push(Candidate { outcome, board, features });
            }
        }
    }
    for replies in replies.chunk_by(|a, b| a.outcome == b.outcome) {
        let mut best = (output(&weights.sums(&replies[0].features)), replies[0].board);
        for reply in &replies[1..] {
            best = best.min((output(&weights.sums(&reply.features)), reply.board));
        }
        let outcome = &mut outcomes[replies[0].outcome];
        (outcome.reply, outcome.risk) = (Some(best.1), discount * best.0.risk());
    }
}
