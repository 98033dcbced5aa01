//! Trains the risk network on one thread, so that a seed always gives the same weights.
//!
//! A board's target is the mean risk over all of its spawns, which has none of the noise of one
//! random spawn. Most runs draw their spawns in proportion to the risk that follows, and so spend
//! their time on the rare boards that games are lost on.

mod horizon;
mod learner;
mod lookahead;
mod recipe;
mod starts;
#[cfg(test)]
mod tests;

use std::{io, path::Path};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use twenty48_engine::risk::{Moves, RiskPart, weights::RiskWeights};

pub use horizon::Horizon;
use learner::RiskLearner;
use lookahead::{Lookahead, SpawnRisk};
use starts::Starts;

/// The most moves that are played from one start, before they are learned from.
const RUN: usize = 128;

/// The share of runs whose spawns have their true chances. Only those supply starts for later runs.
const FAIR_RUNS: f64 = 0.2;

/// The share of random moves in the other runs.
const RANDOM_MOVES: f64 = 0.01;

/// How much of the next board's error is added to a target, as in TD(λ).
const LAMBDA: f32 = 0.8;

/// Limits the correction for an unfair spawn, which would otherwise add noise.
const MAX_CORRECTION: f32 = 1.5;

/// The learning rate stays at 1 for half of the training, and then falls evenly to this.
const LAST_RATE: f32 = 0.02;

/// A file of weights doesn't say how often each was learned from, and at their first rates they would
/// soon be undone. So these many runs are played first, and each of their boards counts as many uses.
const COUNTING_RUNS: usize = 20_000;
const USES_PER_COUNT: u32 = 200;

/// A board after a move, in a run.
struct VisitedBoard {
    board: u64,
    /// The mean risk after its spawns.
    mean: f32,
    /// The risk after the spawn that was drawn, and the share of its error that passes back.
    next: f32,
    trace: f32,
}

pub struct RiskTraining {
    learner: RiskLearner,
    lookahead: Lookahead,
    starts: Starts,
    random: Xoshiro256PlusPlus,
    moves: Moves,
    horizon: Horizon,
}

impl RiskTraining {
    /// Goes on from `checkpoint` if that exists. Otherwise it starts from `earlier` weights, or from nothing.
    pub fn resume(
        part: RiskPart,
        horizon: Horizon,
        seed: u64,
        checkpoint: &Path,
        earlier: Option<&RiskWeights>,
    ) -> io::Result<Self> {
        let (learner, counting_runs) = match RiskLearner::load(part, horizon, checkpoint) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => match earlier {
                Some(weights) => (RiskLearner::from_weights(part, weights)?, COUNTING_RUNS),
                None => (RiskLearner::new(part, &mut Xoshiro256PlusPlus::seed_from_u64(seed))?, 0),
            },
            result => (result?, 0),
        };
        let mut training = Self {
            random: Xoshiro256PlusPlus::seed_from_u64(!seed ^ learner.moves),
            learner,
            lookahead: Lookahead::default(),
            starts: Starts::new(part),
            moves: Moves::new(part),
            horizon,
        };
        for _ in 0..counting_runs {
            for VisitedBoard { board, .. } in training.play() {
                training.learner.count_uses(board, USES_PER_COUNT);
            }
        }
        Ok(training)
    }

    /// The moves learned from so far.
    pub const fn moves(&self) -> u64 {
        self.learner.moves
    }

    pub fn save(&self, checkpoint: &Path) -> io::Result<()> {
        self.learner.save(self.horizon, checkpoint)
    }

    /// The weights file. A larger `tolerance` rounds more, and gives a smaller one.
    pub fn pack(&self, tolerance: f32) -> io::Result<Vec<u8>> {
        self.learner.pack(tolerance)
    }

    /// Plays a run and learns from it, in a training that lasts for `total` moves.
    pub fn learn_from_run(&mut self, total: u64) {
        let left = 1.0 - self.moves() as f32 / total as f32;
        let rate = (LAST_RATE + 2.0 * left).min(1.0);
        let mut target = 0.0;
        for VisitedBoard { board, mean, next, trace } in self.play().into_iter().rev() {
            target =
                (mean + trace * (self.horizon.discount(board) * target - next)).clamp(0.0, 1.0);
            self.learner.learn(board, target, rate);
        }
    }

    fn play(&mut self) -> Vec<VisitedBoard> {
        let is_fair = self.random.random_bool(FAIR_RUNS);
        let (mut board, mut sum) = self.starts.pick(&mut self.random);
        let mut steps = Vec::with_capacity(RUN);
        while steps.len() < RUN {
            let discount = self.horizon.discount(board);
            let outcomes =
                self.lookahead.outcomes(&self.learner.weights, self.moves, board, discount);
            let mean = outcomes.iter().map(|it| it.spawn.chance * it.risk).sum();
            steps.push(VisitedBoard { board, mean, next: 0.0, trace: 0.0 });

            let weight = |it: &SpawnRisk| match it.reply {
                _ if is_fair => it.spawn.chance,
                Some(_) => it.spawn.chance * it.risk,
                None => 0.0,
            };
            let total: f32 = outcomes.iter().map(weight).sum();
            let mut left = total * self.random.random::<f32>();
            let drawn = outcomes.iter().find(|it| {
                left -= weight(it);
                left < 0.0
            });
            let Some(drawn @ &SpawnRisk { spawn, reply: Some(best), risk }) = drawn else { break };
            let is_random = !is_fair && self.random.random_bool(RANDOM_MOVES);
            let reply =
                if is_random { any_reply(self.moves, spawn.board, &mut self.random) } else { best };
            if reply == best && steps.len() < RUN {
                let trace = LAMBDA * (spawn.chance * total / weight(drawn)).min(MAX_CORRECTION);
                *steps.last_mut().expect("just pushed") =
                    VisitedBoard { board, mean, next: risk, trace };
            }
            let grown = sum.map(|sum| sum + (1 << spawn.exponent));
            if let Some((sum, grown)) = sum.zip(grown).filter(|_| is_fair) {
                self.starts.offer(reply, sum, grown);
            }
            (board, sum) = (reply, grown);
        }
        steps
    }
}

fn any_reply(moves: Moves, board: u64, random: &mut Xoshiro256PlusPlus) -> u64 {
    let legal = moves.slides(board).into_iter().filter(|&slid| slid != board);
    legal.choose(random).expect("the game isn't lost")
}
