//! The engine: it picks the evaluation and the search for a board, and deepens while there is time.

use std::{
    fmt,
    num::NonZeroUsize,
    sync::{Mutex, MutexGuard, PoisonError, atomic::AtomicBool},
};

use twenty48_core::{Board, Depth, Evaluation, SearchDepth, Shape, Spawn, Tile};
use web_time::Instant;

use super::{
    Analysis, EmbeddedWeights, Limits, Model, Models, Side,
    classic::{Bytes, Classic, Grid, LineCache, Nibbles},
    coach::network::ChanceNetworks,
    leaf_cache::LeafCache,
    ntuple::{TupleEvaluator, tuples::Three},
    parallel::{Searched, Searcher, run},
    risk::{RiskEvaluator, RiskSearch},
    search::{Deadline, SearchTask},
    table::Table,
};
use crate::{
    Risk,
    packing::{empty_nibbles, spawns},
};

/// Below this many boards, waking other threads costs more than they save.
const MIN_PARALLEL_BOARDS: u64 = 1_000;

/// Without a network, Auto goes as deep as it can with this many boards.
const AUTO_BOARDS: u64 = 8_000;

/// The page never gets models; only its worker does. Saying so keeps the code that plays with them
/// out of the page's download.
const IS_PAGE: bool = cfg!(all(target_arch = "wasm32", not(feature = "worker")));

/// What one thread remembers between searches. No other thread takes its locks.
struct Caches {
    lines: Mutex<LineCache>,
    leaves: Mutex<LeafCache>,
}

impl Caches {
    fn new() -> Self {
        Self { lines: LineCache::new().into(), leaves: LeafCache::default().into() }
    }
}

/// The AI. It sees a board and nothing else, and allocates nothing for the boards that it searches.
pub struct Engine {
    pub(crate) preferred: Evaluation,
    models: Models,
    /// Where the models that a board needs come from. Without it, the engine uses only the models
    /// that it was given.
    embedded: Option<&'static EmbeddedWeights>,
    /// Made when Auto first plays with a risk network.
    risk_search: Option<RiskSearch>,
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
            models: Models::default(),
            embedded: None,
            risk_search: None,
            table: Table::new(),
            caches: [Caches::new()].into(),
            pool: None,
        }
    }

    /// An engine that unpacks each of these models when a board first needs it.
    pub fn with_embedded(weights: &'static EmbeddedWeights) -> Self {
        Self { embedded: Some(weights), ..Self::with_models(Models::default()) }
    }

    /// An engine that uses these models and loads no others.
    pub fn with_models(models: Models) -> Self {
        Self { preferred: Evaluation::Learned, models, ..Self::classic() }
    }

    /// Shares deep searches among `threads` threads, where the platform has threads to give.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        // The calling thread is one of them.
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads.get() - 1);
        let pool = (threads.get() > 1).then(|| builder.build().ok()).flatten();
        Self { caches: (0..threads.get()).map(|_| Caches::new()).collect(), pool, ..self }
    }

    /// Lends the models out to be changed, and clears the caches of their values.
    pub fn models_mut(&mut self) -> &mut Models {
        self.caches.iter_mut().for_each(|caches| lock(&caches.leaves).clear());
        &mut self.models
    }

    /// The next model that a search of `board` would use, if the engine doesn't have it.
    pub(crate) fn missing_model(&self, board: &Board, depth: SearchDepth) -> Option<Model> {
        self.models.missing(board, depth).filter(|_| self.preferred == Evaluation::Learned)
    }

    pub(crate) const fn lacks_chance_networks(&self) -> bool {
        self.models.coach.is_none()
    }

    /// The coach's networks, if the engine has them or can load them.
    pub fn chance_networks(&mut self) -> Option<&ChanceNetworks> {
        if let Some(weights) = self.embedded.filter(|_| !IS_PAGE && self.lacks_chance_networks()) {
            weights.load(&mut self.models, Model::Coach).ok()?;
        }
        self.models.coach.as_deref().filter(|_| !IS_PAGE)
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
        while let Some(weights) = self.embedded.filter(|_| !IS_PAGE)
            && let Some(model) = self.missing_model(board, limits.depth)
        {
            let models = self.models_mut();
            models.make_room_for(model);
            if weights.load(models, model).is_err() {
                break;
            }
        }
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        let clock = Deadline { deadline, stop };
        match limits.depth {
            SearchDepth::Fixed(depth) => self.deepen(board, depth.get(), clock),
            SearchDepth::Auto => self
                .look_up(board)
                .or_else(|| self.search_by_risk(board, clock))
                .unwrap_or_else(|| self.deepen(board, affordable_depth(board), clock)),
        }
    }

    /// Whether Auto's moves on `board` come from an exact table.
    pub(crate) fn has_table_for(&self, board: &Board) -> bool {
        self.look_up(board).is_some()
    }

    /// By how much `spawn` leaves a better chance of `goal` than the mean new tile on `slid` does. `None`
    /// unless that is a 4×4 board that the risk network can evaluate.
    pub(crate) fn luck_of(&self, spawn: Spawn, slid: &Board, goal: Tile) -> Option<f32> {
        let is_known = self.uses_models() && slid.shape() == Shape::CLASSIC;
        let root = self.models.risk.as_ref().filter(|_| is_known)?.root(slid)?;
        let mut network = RiskEvaluator::new(root, lock(&self.caches[0].leaves));
        let drawn = root.board | u64::from(spawn.tile.exponent()) << (4 * spawn.cell.index());
        let all = spawns(root.board, empty_nibbles(root.board));
        let usual = Risk::new(slid.sum(), 0.0);
        let mut risk = |board| usual.with(network.least_risk(board)).of_losing_soon();
        let mean: f32 = all.map(|it| it.chance * risk(it.board)).sum();
        Some((mean - risk(drawn)) * usual.chance_after_that(goal))
    }

    fn uses_models(&self) -> bool {
        !IS_PAGE && self.preferred == Evaluation::Learned
    }

    /// The exact table's answer, if there is a table and it knows `board`.
    fn look_up(&self, board: &Board) -> Option<Analysis> {
        let table = self.models.table.as_ref().filter(|_| self.uses_models())?;
        // The 3×3 network estimates boards that the table lacks. Other tables have no such
        // fallback.
        let is_for_points = !table.formation().builds_tile();
        let weights = self.models.tuples.as_deref();
        let mut network = weights
            .filter(|_| is_for_points && Side::of(board.shape()) == Some(Side::Three))
            .map(|weights| TupleEvaluator::<Three>::new(weights, lock(&self.own_caches().leaves)));
        // Training hardly ever saw a 1024, so the network overrates boards that have one.
        network.take_if(|_| board.top_tile().is_some_and(|top| top.value() >= 1024));
        let mut estimate = |slid| network.as_mut().map_or(0.0, |it| it.estimate(slid));
        let values = table.move_values(board, &mut estimate)?;
        Some(Analysis { values, depth: 1, evaluation: Evaluation::Learned, nodes: 4 })
    }

    /// The answer of Auto's own search, if the risk network can evaluate `board`.
    fn search_by_risk(&mut self, board: &Board, clock: Deadline<'_>) -> Option<Analysis> {
        let root = self.models.risk.as_ref().filter(|_| self.uses_models())?.root(board)?;
        let network = RiskEvaluator::new(root, lock(&self.caches[0].leaves));
        Some(self.risk_search.get_or_insert_with(RiskSearch::new).run(network, root.board, clock))
    }

    fn deepen(&mut self, board: &Board, target: u8, clock: Deadline<'_>) -> Analysis {
        // With a time limit the search deepens step by step, and keeps the last depth that
        // finished. Depth 2 is too small to be interrupted, so there is always an answer.
        let first = if clock.deadline.is_some() { target.min(2) } else { target };
        let evaluation = Evaluation::Classic;
        let mut analysis = Analysis { values: [None; 4], depth: 0, evaluation, nodes: 0 };
        for depth in first..=target {
            let boards = expected_boards(board, depth);
            self.table.reset(boards);
            let searcher = Searcher {
                task: SearchTask { depth, table: &self.table, clock },
                helpers: self.pool.as_ref().filter(|_| boards >= MIN_PARALLEL_BOARDS),
                leaves: &|| lock(&self.own_caches().leaves),
            };
            let (evaluation, Searched(values, nodes)) = match self.search_learned(board, &searcher)
            {
                Some(searched) => (Evaluation::Learned, searched),
                None => (Evaluation::Classic, self.search_classic(board, &searcher)),
            };
            analysis.nodes += nodes;
            let Ok(values) = values else { break };
            analysis = Analysis { values, depth, evaluation, ..analysis };
        }
        analysis
    }

    /// `None` if no network can evaluate `board`.
    fn search_learned(&self, board: &Board, searcher: &Searcher<'_>) -> Option<Searched> {
        let Models { risk, tuples, custom, .. } = self.uses_models().then_some(&self.models)?;
        if let Some(network) = custom {
            network.search(board, searcher)
        } else if Side::of(board.shape()) == Some(Side::Three) {
            Some(searcher.with_tuples::<Three>(tuples.as_ref()?, Three::pack(board)?))
        } else {
            let root = risk.as_ref()?.root(board)?;
            let evaluator = || RiskEvaluator::new(root, (searcher.leaves)());
            Some(run(&searcher.task, searcher.helpers, &root.board, evaluator))
        }
    }

    fn search_classic(&self, board: &Board, searcher: &Searcher<'_>) -> Searched {
        let Searcher { task, helpers, .. } = searcher;
        if let Some(grid) = Nibbles::fitting(board, task.depth) {
            let root = grid.pack(board);
            run(task, *helpers, &root, || Classic::new(grid, &root))
        } else {
            let grid = || Bytes { shape: board.shape(), lines: lock(&self.own_caches().lines) };
            let root = grid().pack(board);
            run(task, *helpers, &root, || Classic::new(grid(), &root))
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

/// A crowded board has few spawns, so the boards in most danger get the deepest search.
fn affordable_depth(board: &Board) -> u8 {
    let depths = Depth::DEFAULT.get()..=Depth::MAX.get();
    depths
        .rev()
        .find(|&it| expected_boards(board, it) <= AUTO_BOARDS)
        .unwrap_or(Depth::DEFAULT.get())
}

/// A rough count of the boards at the last ply that the table holds.
fn expected_boards(board: &Board, depth: u8) -> u64 {
    match u32::from(depth).saturating_sub(2) {
        0 => 0,
        plies => 4 * (4 * (board.empty_cells().count() as u64 + 2)).pow(plies),
    }
}
