//! Auto's search, which looks further wherever a board is both likely and risky.
//!
//! It goes forwards in layers, each of the boards with one sum of tiles. All ways to a board come
//! from earlier layers, so its whole chance is known when its turn comes. A pass backwards then
//! replaces the risk of each expanded board with that of its best replies.

use std::{mem, ops::Range};

use twenty48_core::Evaluation;

use super::{DISCOUNT, RiskEvaluator, evaluator::least_danger, weights::Danger};
use crate::{
    Analysis,
    evaluator::Evaluator,
    packing::{hash_index, spawns},
    search::Deadline,
};

/// A board's stake is its chance times its risk. The search expands those whose stake is at least
/// this times the square root of the risk at its root, so a riskier root gets a larger search.
const LEAST_STAKE: f32 = 1e-3;

/// A move is searched only if its log-odds of losing are this close to the best move's.
const FIRST_MOVE_MARGIN: f32 = 1.5;
const REPLY_MARGIN: f32 = 1.0;

/// How fast a move's chance of turning out best falls as its log-odds of losing rise.
const SHARPNESS: f32 = 2.0;

/// Bounds the time and the memory of one search.
const MAX_NODES: usize = 60_000;

const INDEX_BITS: u32 = 17;

/// The search looks at the clock after this many boards, which is a fraction of a millisecond.
const EXPANSIONS_PER_POLL: usize = 128;

/// A board after a move.
#[derive(Clone, Copy)]
struct Node {
    board: u64,
    /// The chance that play comes here.
    chance: f32,
    risk: f32,
}

/// A spawn on an expanded board.
struct SpawnNode {
    chance: f32,
    /// The least risk of the replies that have no node.
    other_risk: f32,
    /// The nodes of the plausible replies, as many as `count`.
    replies: [u32; 4],
    count: u8,
}

/// Its memory is kept from one search to the next, but nothing that it found is.
pub(crate) struct RiskSearch {
    nodes: Vec<Node>,
    /// The last node made for each hash of a board. After a collision, a board gets a second node.
    index: Box<[u32]>,
    /// The nodes of the current layer, and those that a 2 and a 4 lead to from it.
    layers: [Vec<u32>; 3],
    /// Nodes in the order of their layers, each with its part of `outcomes`.
    expanded: Vec<(u32, Range<usize>)>,
    outcomes: Vec<SpawnNode>,
}

impl RiskSearch {
    pub(crate) fn new() -> Self {
        let (nodes, layers, expanded, outcomes) = Default::default();
        Self { nodes, index: vec![0; 1 << INDEX_BITS].into(), layers, expanded, outcomes }
    }

    pub(crate) fn run(
        &mut self,
        mut network: RiskEvaluator<'_>,
        board: u64,
        clock: Deadline<'_>,
    ) -> Analysis {
        self.nodes.clear();
        self.layers.iter_mut().for_each(Vec::clear);
        self.expanded.clear();
        self.outcomes.clear();

        let replies = network.replies(board);
        let least = least_danger(replies);
        let nodes = replies.map(|(slid, danger)| {
            let is_plausible = slid != board && danger.above(least) <= FIRST_MOVE_MARGIN;
            is_plausible.then(|| self.reach(slid, danger, 0, share(danger, least)))
        });
        let mut depth = 1;
        if self.nodes.len() > 1 {
            depth += self.go_forwards(&mut network, LEAST_STAKE * least.risk().sqrt(), clock);
            self.go_backwards();
        }

        // A move that wasn't searched stays as far behind the best as the network puts it.
        let searched = nodes.map(|node| Some(network.value(self.nodes[node? as usize].risk)));
        let best = searched.into_iter().flatten().fold(0.0, f32::max);
        let change = best / network.value(least.risk()).max(f32::MIN_POSITIVE);
        let values = std::array::from_fn(|way| {
            let (slid, danger) = replies[way];
            searched[way].or((slid != board).then(|| change * network.value(danger.risk())))
        });
        let nodes = 4 * (1 + self.outcomes.len() as u64);
        Analysis { values, depth, evaluation: Evaluation::Learned, nodes }
    }

    /// Adds `chance` to the node of `board`, which is `layer` layers after the current one.
    #[inline(always)]
    fn reach(&mut self, board: u64, danger: Danger, layer: u8, chance: f32) -> u32 {
        let node = &mut self.index[hash_index(board, INDEX_BITS)];
        match self.nodes.get_mut(*node as usize).filter(|it| it.board == board) {
            Some(known) => known.chance += chance,
            None => {
                *node = self.nodes.len() as u32;
                self.nodes.push(Node { board, chance, risk: danger.risk() });
                self.layers[usize::from(layer)].push(*node);
            }
        }
        *node
    }

    /// Expands the first layer, and then each board with at least `least_stake` at stake. Returns the
    /// number of layers that it got through.
    fn go_forwards(
        &mut self,
        network: &mut RiskEvaluator<'_>,
        least_stake: f32,
        clock: Deadline<'_>,
    ) -> u8 {
        let mut depth = 0;
        for layer in 1..u8::MAX {
            let mut nodes = mem::take(&mut self.layers[0]);
            for node in nodes.drain(..) {
                let Node { chance, risk, .. } = self.nodes[node as usize];
                // A board that is as good as lost has no more at stake than a safe one.
                if layer > 1 && chance * risk * (1.0 - risk) < least_stake {
                    continue;
                }
                self.expand(network, node);
                depth = layer;
                let is_due = self.expanded.len().is_multiple_of(EXPANSIONS_PER_POLL);
                if self.nodes.len() >= MAX_NODES || (is_due && clock.check().is_err()) {
                    return depth;
                }
            }
            self.layers[0] = nodes;
            self.layers.rotate_left(1);
            if self.layers.iter().all(Vec::is_empty) {
                break;
            }
        }
        depth
    }

    fn expand(&mut self, network: &mut RiskEvaluator<'_>, node: u32) {
        let Node { board, chance, .. } = self.nodes[node as usize];
        let first = self.outcomes.len();
        for spawn in spawns(board, network.empty_slots(&board)) {
            let replies = network.replies(spawn.board);
            let least = least_danger(replies);
            let (mut shares, mut other) = ([0.0; 4], Danger::LOST);
            for (to, (slid, danger)) in shares.iter_mut().zip(replies) {
                if slid != spawn.board && danger.above(least) <= REPLY_MARGIN {
                    *to = share(danger, least);
                } else {
                    other = other.min(danger);
                }
            }
            let unit = chance * spawn.chance / shares.iter().sum::<f32>();
            let other_risk = if other == Danger::LOST { 1.0 } else { DISCOUNT * other.risk() };
            let mut outcome =
                SpawnNode { chance: spawn.chance, other_risk, replies: [0; 4], count: 0 };
            for (share, (slid, danger)) in shares.into_iter().zip(replies).filter(|it| it.0 > 0.0) {
                outcome.replies[usize::from(outcome.count)] =
                    self.reach(slid, danger, spawn.exponent, unit * share);
                outcome.count += 1;
            }
            self.outcomes.push(outcome);
        }
        self.expanded.push((node, first..self.outcomes.len()));
    }

    fn go_backwards(&mut self) {
        for (node, outcomes) in self.expanded.iter().rev() {
            let risks = self.outcomes[outcomes.clone()].iter().map(|outcome| {
                let replies = outcome.replies[..outcome.count.into()].iter();
                let risks = replies.map(|&reply| DISCOUNT * self.nodes[reply as usize].risk);
                outcome.chance * risks.fold(outcome.other_risk, f32::min)
            });
            self.nodes[*node as usize].risk = risks.sum::<f32>().min(1.0);
        }
    }
}

/// How likely a move is to turn out best, compared with the one that has the `least` danger.
#[inline(always)]
fn share(danger: Danger, least: Danger) -> f32 {
    if danger == least { 1.0 } else { (-SHARPNESS * danger.above(least)).exp() }
}
