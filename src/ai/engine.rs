//! The search's front door: the choice of evaluation, and deepening.

use std::{
    fmt,
    num::NonZeroUsize,
    sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::AtomicBool},
};

use web_time::Instant;

use super::{
    Analysis, Evaluation, Limits,
    classic::{Bytes, Classic, Grid, LineCache, Nibbles},
    learned::{
        DowngradedBoard, LeafCache, Learned, Network, Side, Stage,
        tuples::{Endgame, Four, Three},
    },
    parallel::{Searched, run},
    search::Task,
    table::Table,
};
use crate::rules::Board;

/// Below this many boards, waking other threads costs more than they save.
const MIN_PARALLEL_BOARDS: u64 = 1_000;

/// What one thread remembers between searches. No other thread takes its locks.
struct Caches {
    lines: Mutex<LineCache>,
    leaves: Mutex<LeafCache>,
}

impl Caches {
    fn new() -> Self {
        Self { lines: LineCache::new().into(), leaves: LeafCache::new().into() }
    }
}

/// The AI. It sees a board and nothing else, and allocates nothing for the boards that it searches.
pub struct Engine {
    pub(crate) preferred: Evaluation,
    /// One at a time, since each takes 145 MB.
    network: Option<Arc<Network>>,
    /// Where to get a board's network, if this is not it.
    source: fn(Side) -> Option<Arc<Network>>,
    table: Table,
    caches: Box<[Caches]>,
    pool: Option<rayon::ThreadPool>,
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("preferred", &self.preferred).finish_non_exhaustive()
    }
}

impl Engine {
    /// Expectimax with the classic evaluation, on the calling thread.
    pub fn classic() -> Self {
        Self {
            preferred: Evaluation::Classic,
            network: None,
            source: |_| None,
            table: Table::new(),
            caches: [Caches::new()].into(),
            pool: None,
        }
    }

    /// Expectimax with a learned network on 3×3 and 4×4, and the classic evaluation elsewhere.
    ///
    /// The first analysis on such a board unpacks its network. Not on wasm, which embeds none.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn strongest() -> Self {
        Self {
            preferred: Evaluation::Learned,
            source: super::learned::shipped::network,
            ..Self::classic()
        }
    }

    /// Shares deep searches among `threads` threads, where the platform has threads to give.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        // The calling thread is one of them.
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads.get() - 1);
        let pool = (threads.get() > 1).then(|| builder.build().ok()).flatten();
        Self { caches: (0..threads.get()).map(|_| Caches::new()).collect(), pool, ..self }
    }

    pub(crate) fn drop_network(&mut self) {
        self.network = None;
    }

    pub(crate) fn set_network(&mut self, network: Arc<Network>) {
        self.network = Some(network);
        self.caches.iter_mut().for_each(|caches| caches.leaves = LeafCache::new().into());
    }

    /// The network that would evaluate `board`, if the engine wants one and doesn't have it.
    pub(crate) fn missing_network(&self, board: &Board) -> Option<Side> {
        let held = self.network.as_deref().map(Network::side);
        Side::of(board.shape())
            .filter(|&side| self.preferred == Evaluation::Learned && held != Some(side))
    }

    /// Values every legal move on `board`.
    pub fn analyse(&mut self, board: &Board, limits: Limits) -> Analysis {
        self.analyse_until(board, limits, &AtomicBool::new(false))
    }

    /// Like [`Self::analyse`], but raising `stop` ends a timed search as its deadline would.
    pub(crate) fn analyse_until(
        &mut self,
        board: &Board,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Analysis {
        if let Some(side) = self.missing_network(board) {
            self.drop_network();
            if let Some(network) = (self.source)(side) {
                self.set_network(network);
            }
        }
        let network = self.network.as_deref().filter(|_| self.preferred == Evaluation::Learned);
        let downgraded = network.and_then(|network| network.downgrade(board));
        let evaluation = downgraded.map_or(Evaluation::Classic, |_| Evaluation::Learned);

        let target = limits.depth.get();
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        // With a clock running, each depth is the answer in case the next doesn't finish.
        // Depth 2 is too small to be interrupted, so there always is one.
        let first = if deadline.is_some() { target.min(2) } else { target };
        let mut analysis = Analysis { values: [None; 4], depth: 0, evaluation, nodes: 0 };
        for depth in first..=target {
            let boards = expected_boards(board, depth);
            self.table.reset(boards);
            let pool = self.pool.as_ref().filter(|_| boards >= MIN_PARALLEL_BOARDS);
            let task = Task { depth, table: &self.table, deadline, stop };
            let (values, nodes) = self.search(board, downgraded, &task, pool);
            analysis.nodes += nodes;
            let Ok(values) = values else { break };
            analysis = Analysis { values, depth, ..analysis };
        }
        analysis
    }

    fn search(
        &self,
        board: &Board,
        downgraded: Option<DowngradedBoard<'_>>,
        task: &Task<'_>,
        pool: Option<&rayon::ThreadPool>,
    ) -> Searched {
        if let Some(DowngradedBoard { board: root, weights }) = downgraded {
            let leaves = || lock(&self.own_caches().leaves);
            match weights.stage {
                Stage::Three => run(task, pool, &root, || Learned::<Three>::new(weights, leaves())),
                Stage::Four => run(task, pool, &root, || Learned::<Four>::new(weights, leaves())),
                Stage::Endgame => {
                    run(task, pool, &root, || Learned::<Endgame>::new(weights, leaves()))
                }
            }
        } else if let Some(grid) = Nibbles::fitting(board, task.depth) {
            let root = grid.pack(board);
            run(task, pool, &root, || Classic::new(grid, &root))
        } else {
            let grid = || Bytes { shape: board.shape(), lines: lock(&self.own_caches().lines) };
            let root = grid().pack(board);
            run(task, pool, &root, || Classic::new(grid(), &root))
        }
    }

    fn own_caches(&self) -> &Caches {
        let helper = self.pool.as_ref().and_then(rayon::ThreadPool::current_thread_index);
        &self.caches[helper.map_or(0, |index| index + 1)]
    }
}

fn lock<T>(cache: &Mutex<T>) -> MutexGuard<'_, T> {
    cache.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A rough count of the boards at the last ply that the table holds.
fn expected_boards(board: &Board, depth: u8) -> u64 {
    match u32::from(depth).saturating_sub(2) {
        0 => 0,
        plies => 4 * (4 * (board.empty_cells().count() as u64 + 2)).pow(plies),
    }
}
