//! Auto's search on 4×4: expectimax over only the moves that the network finds plausible, which
//! deepens only while the choice is open and the board is in danger.
//!
//! Depth is counted in layers: a spawned 2 is one and a 4 is two. The layers left then follow from
//! a board's sum, so one entry of the cache serves every line that leads to it.

use multiversion::multiversion;

use super::{Learned, Stage, tuples::Layout};
use crate::{
    ai::{
        Analysis, Evaluation,
        evaluator::Evaluator,
        packing::hash_index,
        search::{Clock, Interrupted, SPAWNS},
    },
    rules::FOUR_ONE_IN,
};

/// Below the root, a move is searched if the network puts it within this share of the best.
const PLAUSIBLE: f32 = 0.006;

/// At the root, a move stays open while it is within this share of the best, plus the danger.
const CLOSE: f32 = 0.002;

/// Every open choice is searched this many layers deep.
const MIN_LAYERS: u8 = 2;

/// Each of these that a board's danger reaches adds a layer. Danger is how far the next spawn can
/// be expected to move the best move's value, as a share of it.
const DANGER_STEPS: [f32; 7] = [0.001, 0.0018, 0.003, 0.0055, 0.01, 0.018, 0.04];

const CACHE_BITS: u32 = 18;

/// The search looks at the clock once in this many nodes, which is a fraction of a millisecond.
const NODES_PER_POLL: u64 = 8192;

#[derive(Clone, Copy, Default)]
struct Entry {
    board: u64,
    /// 0 in an unused entry.
    layers: u8,
    value: f32,
}

/// Searched values of boards after a move, kept from one move to the next. A value depends on
/// nothing but the board and the layers, so the cache changes no result.
pub(in crate::ai) struct SearchCache {
    /// The stage that the cached values belong to.
    stage: Stage,
    entries: Box<[Entry]>,
}

impl SearchCache {
    /// The cache in `slot` if it is for `stage`, and else an empty one in its place.
    pub(in crate::ai) fn of(slot: &mut Option<Self>, stage: Stage) -> &mut Self {
        slot.take_if(|cache| cache.stage != stage);
        slot.get_or_insert_with(|| Self {
            stage,
            entries: vec![Entry::default(); 1 << CACHE_BITS].into(),
        })
    }
}

pub(in crate::ai) struct SelectiveSearch<'a, L> {
    network: Learned<'a, L>,
    cache: &'a mut [Entry],
    clock: Clock<'a>,
    nodes: u64,
    next_poll: u64,
}

impl<'a, L: Layout> SelectiveSearch<'a, L> {
    pub(in crate::ai) fn new(
        network: Learned<'a, L>,
        cache: &'a mut SearchCache,
        clock: Clock<'a>,
    ) -> Self {
        Self { network, cache: &mut cache.entries, clock, nodes: 0, next_poll: NODES_PER_POLL }
    }

    pub(in crate::ai) fn run(mut self, board: u64) -> Analysis {
        let moves = self.network.moves(&board);
        let mut values = self.network.move_values(&board);
        let mut open = values.map(|value| value.is_some());
        let (mut danger, mut depth) = (0.0, 1);
        while depth <= layers_for(danger) && (depth == 1 || is_choice(open)) {
            let Ok(searched) = self.search_moves(moves, open, depth) else { break };
            let best = highest(searched);
            let change = best / highest(values);
            let best_way = searched.iter().position(|&it| it == Some(best));
            // If every open move loses, the last answer at least puts the loss off longest.
            let Some(way) = best_way.filter(|_| best > 0.0) else { break };
            // A move that was dropped stays as far behind the best as it was then.
            for (value, searched) in values.iter_mut().zip(searched) {
                *value = searched.or(value.map(|it| it * change));
            }
            if depth == 1 {
                danger = self.deviation(moves[way].0) / best;
            }
            let least = best * (1.0 - CLOSE - danger);
            open = searched.map(|value| value.is_some_and(|it| it >= least));
            depth += 1;
        }
        Analysis { values, depth, evaluation: Evaluation::Learned, nodes: self.nodes + 4 }
    }

    fn search_moves(
        &mut self,
        moves: [(u64, f32); 4],
        open: [bool; 4],
        layers: u8,
    ) -> Result<[Option<f32>; 4], Interrupted> {
        let mut values = [None; 4];
        for (way, (slid, points)) in moves.into_iter().enumerate().filter(|&(way, _)| open[way]) {
            values[way] = Some(points + future(self, slid, layers)?);
        }
        Ok(values)
    }

    /// The standard deviation, over the spawns on a board after a move, of the best reply's value.
    fn deviation(&mut self, board: u64) -> f32 {
        let slots = self.network.empty_slots(&board);
        let (mut mean, mut mean_square) = (0.0, 0.0);
        for (tile, chances) in SPAWNS {
            let chance = f64::from(chances) / f64::from(FOUR_ONE_IN * slots.len());
            for slot in slots {
                let (_, best) = self.estimates(self.network.with_tile(&board, slot, tile));
                mean += chance * f64::from(best);
                mean_square += chance * f64::from(best) * f64::from(best);
            }
        }
        (mean_square - mean * mean).max(0.0).sqrt() as f32
    }

    /// Each move's board, points and value by the network alone, and the best of those values. An
    /// illegal move is worth 0.
    #[inline(always)]
    fn estimates(&mut self, board: u64) -> ([(u64, f32, f32); 4], f32) {
        let (mut moves, mut best) = ([(board, 0.0, 0.0); 4], 0.0);
        for (to, (slid, points)) in moves.iter_mut().zip(self.network.moves(&board)) {
            if slid != board {
                let value = points + self.network.estimate(slid);
                *to = (slid, points, value);
                best = if value > best { value } else { best };
            }
        }
        (moves, best)
    }
}

fn is_choice(open: [bool; 4]) -> bool {
    open.into_iter().filter(|&it| it).count() > 1
}

fn highest(values: [Option<f32>; 4]) -> f32 {
    values.into_iter().flatten().fold(0.0, f32::max)
}

fn layers_for(danger: f32) -> u8 {
    MIN_LAYERS + DANGER_STEPS.partition_point(|&step| step <= danger) as u8
}

/// The points to come from a board after a move, by a search of one layer or more.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn future<L: Layout>(
    search: &mut SelectiveSearch<'_, L>,
    board: u64,
    layers: u8,
) -> Result<f32, Interrupted> {
    let place = hash_index(board, CACHE_BITS);
    if (search.cache[place].board, search.cache[place].layers) == (board, layers) {
        return Ok(search.cache[place].value);
    }
    if search.nodes >= search.next_poll {
        search.next_poll = search.nodes + NODES_PER_POLL;
        search.clock.check()?;
    }
    let slots = search.network.empty_slots(&board);
    search.nodes += u64::from(slots.len()) * 8;
    let mut total = 0.0;
    for (tile, chances) in SPAWNS {
        let left = layers.saturating_sub(tile.exponent());
        for slot in slots {
            let (moves, mut best) = search.estimates(search.network.with_tile(&board, slot, tile));
            if left > 0 && best > 0.0 {
                let least = std::mem::take(&mut best) * (1.0 - PLAUSIBLE);
                for (slid, points, _) in moves.into_iter().filter(|it| it.2 >= least) {
                    best = best.max(points + future(search, slid, left)?);
                }
            }
            total += chances as f32 * best;
        }
    }
    let value = total / (FOUR_ONE_IN * slots.len()) as f32;
    search.cache[place] = Entry { board, layers, value };
    Ok(value)
}
