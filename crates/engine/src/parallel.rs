//! One search on several threads.
//!
//! The threads only fill the table, each taking the next first spawn that is left. A plain search
//! then finds all that it needs there, so the result is that of one thread.

use std::sync::{
    MutexGuard,
    atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
};

use super::{
    evaluator::Evaluator,
    leaf_cache::LeafCache,
    ntuple::{TupleEvaluator, TupleWeights, tuples::Layout},
    packing::SPAWNS,
    search::{Interrupted, Path, Search, SearchTask},
};

/// The value of each move, and the nodes that it took.
pub struct Searched(pub(crate) Result<[Option<f32>; 4], Interrupted>, pub(crate) u64);

/// One search to one depth, which has yet to be given its evaluation.
pub struct Searcher<'a> {
    pub(crate) task: SearchTask<'a>,
    pub(crate) helpers: Option<&'a rayon::ThreadPool>,
    /// Lends the calling thread's cache.
    pub(crate) leaves: &'a (dyn Fn() -> MutexGuard<'a, LeafCache> + Sync),
}

impl Searcher<'_> {
    /// Searches from a packed board with the weights of an n-tuple network.
    pub fn with_tuples<L: Layout>(&self, weights: &TupleWeights, root: u64) -> Searched {
        let evaluator = || TupleEvaluator::<L>::new(weights, (self.leaves)());
        run(&self.task, self.helpers, &root, evaluator)
    }
}

/// Searches from `root`, with `helpers` beside this thread. `evaluator` gives each thread its own.
pub(super) fn run<J: Evaluator>(
    task: &SearchTask<'_>,
    helpers: Option<&rayon::ThreadPool>,
    root: &J::Packed,
    evaluator: impl Fn() -> J + Sync,
) -> Searched {
    let (next, nodes) = (AtomicUsize::new(0), AtomicU64::new(0));
    if let Some(helpers) = helpers {
        let work = || {
            let mut search = Search::new(evaluator(), task);
            _ = fill_table(&mut search, root, &next);
            nodes.fetch_add(search.nodes, Relaxed);
        };
        // This thread starts at once; the others take a while to wake.
        helpers.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| work());
            work();
        });
        if let Err(interrupted) = task.clock.check() {
            return Searched(Err(interrupted), nodes.into_inner());
        }
    }
    let mut search = Search::new(evaluator(), task);
    Searched(search.root(root), search.nodes + nodes.into_inner())
}

fn fill_table<J: Evaluator>(
    search: &mut Search<'_, J>,
    root: &J::Packed,
    next: &AtomicUsize,
) -> Result<(), Interrupted> {
    let moves =
        search.evaluator.moves(root).map(|(slid, _)| (slid, search.evaluator.empty_slots(&slid)));
    let (mut index, mut claimed) = (0, next.fetch_add(1, Relaxed));
    // Neighbours in this order share few boards, so threads seldom work one out twice at once.
    for place in 0..moves.iter().map(|(_, slots)| slots.count() as usize).max().unwrap_or(0) {
        for (slid, mut slots) in moves.into_iter().filter(|(slid, _)| slid != root) {
            let Some(slot) = slots.nth(place) else { continue };
            for (tile, chances) in SPAWNS {
                if index == claimed {
                    let board = search.evaluator.with_tile(&slid, slot, tile);
                    search.best_move(&board, Path::ROOT.then(chances))?;
                    claimed = next.fetch_add(1, Relaxed);
                }
                index += 1;
            }
        }
    }
    Ok(())
}
