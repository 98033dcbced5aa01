//! The search's front door: limits, the choice of packing, deepening and threads.

use std::{
    fmt,
    num::NonZeroUsize,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{
    bytes::{Bytes, LineCache},
    classic,
    grid::Grid,
    nibbles::Nibbles,
    search::{Interrupted, Path, SPAWNS, Search, Task},
    table::Table,
};
use crate::rules::{Board, Direction, MAX_CELLS};

/// Below this many boards, waking other threads costs more than they save.
const BOARDS_WORTH_SHARING: u64 = 100_000;

/// How many of its own moves the AI looks at. 1 is the evaluation alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub(crate) struct Depth(u8);

impl Depth {
    pub(crate) const MIN: Self = Self(1);
    pub(crate) const MAX: Self = Self(6);
    pub(crate) const DEFAULT: Self = Self(4);

    pub(crate) const fn get(self) -> u8 {
        self.0
    }
}

impl From<u8> for Depth {
    fn from(depth: u8) -> Self {
        Self(depth).clamp(Self::MIN, Self::MAX)
    }
}

impl From<Depth> for u8 {
    fn from(depth: Depth) -> Self {
        depth.0
    }
}

/// How far and for how long a search may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    depth: Depth,
    time: Option<Duration>,
}

impl Limits {
    /// Looks at `moves` of the player's own moves, held to 1 to 6. Such a search repeats exactly.
    pub fn depth(moves: u8) -> Self {
        Self { depth: moves.into(), time: None }
    }

    /// Settles for the deepest search that ends within `time`.
    #[must_use]
    pub const fn within(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// The same, with at most `time` to spend.
    pub(crate) fn capped(self, time: Duration) -> Self {
        self.within(self.time.map_or(time, |own| own.min(time)))
    }
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Analysis {
    values: [Option<f32>; 4],
    depth: u8,
    pub(crate) nodes: u64,
}

impl Analysis {
    /// The move to play, or `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        let legal = Direction::ALL.into_iter().filter_map(|way| Some((way, self.value(way)?)));
        legal.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(way, _)| way)
    }

    /// How good a move is, or `None` if it is illegal. Compare only the moves of one analysis.
    pub const fn value(&self, direction: Direction) -> Option<f32> {
        self.values[direction as usize]
    }

    /// The depth that was searched, which a time limit can keep below the one asked for.
    pub const fn depth(&self) -> u8 {
        self.depth
    }
}

/// The AI. It sees a board and nothing else, and allocates nothing while it searches.
pub struct Engine {
    table: Table,
    /// One for each thread, so no lock is ever contended.
    line_caches: Box<[Mutex<LineCache>]>,
    pool: Option<rayon::ThreadPool>,
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("threads", &self.line_caches.len()).finish_non_exhaustive()
    }
}

impl Engine {
    /// Expectimax with the classic evaluation, on the calling thread.
    pub fn classic() -> Self {
        Self { table: Table::new(), line_caches: [Mutex::new(LineCache::new())].into(), pool: None }
    }

    /// Shares deep searches among `threads` threads, where the platform has threads to give.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads.get());
        let pool = (threads.get() > 1).then(|| builder.build().ok()).flatten();
        let line_caches = (0..threads.get()).map(|_| Mutex::new(LineCache::new())).collect();
        Self { line_caches, pool, ..self }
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
        let target = limits.depth.get();
        let deadline = limits.time.and_then(|time| Instant::now().checked_add(time));
        // With a clock running, each depth is the answer in case the next doesn't finish.
        // Depth 2 is too small to be interrupted, so there always is one.
        let first = if deadline.is_some() { target.min(2) } else { target };
        let mut analysis = Analysis { values: [None; 4], depth: 0, nodes: 0 };
        for depth in first..=target {
            let (values, nodes) = self.search(board, depth, deadline, stop);
            analysis.nodes += nodes;
            let Ok(values) = values else { break };
            analysis = Analysis { values, depth, ..analysis };
        }
        analysis
    }

    fn search(
        &mut self,
        board: &Board,
        depth: u8,
        deadline: Option<Instant>,
        stop: &AtomicBool,
    ) -> (Result<[Option<f32>; 4], Interrupted>, u64) {
        // A rough count of the boards at the last ply that the table holds.
        let replies = 4 * (board.empty_cells().count() as u64 + 2);
        let boards = 4 * replies.pow(u32::from(depth).saturating_sub(2));
        self.table.reset(boards);
        let pool = self.pool.as_ref().filter(|_| boards >= BOARDS_WORTH_SHARING);
        let mut task = Task { depth, cost_of_losing: 0, table: &self.table, deadline, stop };

        if let Some(mut grid) = Nibbles::fitting(board, depth) {
            let root = grid.pack(board);
            task.cost_of_losing = classic::cost_of_losing(grid.cost(&root));
            run(&task, pool, &root, || grid)
        } else {
            let grid = || Bytes { shape: board.shape(), lines: self.own_line_cache() };
            let root = grid().pack(board);
            task.cost_of_losing = classic::cost_of_losing(grid().cost(&root));
            run(&task, pool, &root, grid)
        }
    }

    fn own_line_cache(&self) -> MutexGuard<'_, LineCache> {
        let thread = self.pool.as_ref().and_then(rayon::ThreadPool::current_thread_index);
        self.line_caches[thread.unwrap_or(0)].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One search from `root`, and its node count. `grid` gives each thread its own.
fn run<G: Grid>(
    task: &Task<'_>,
    pool: Option<&rayon::ThreadPool>,
    root: &G::Packed,
    grid: impl Fn() -> G + Sync,
) -> (Result<[Option<f32>; 4], Interrupted>, u64) {
    let shared_nodes = AtomicU64::new(0);
    if let Some(pool) = pool {
        // The threads only fill the table, a first spawn each. The pass below then finds it all.
        let slides = grid().slides(root);
        let explore = |slid: &G::Packed, outcome: usize| {
            let grid = grid();
            let (tile, chances) = SPAWNS[outcome % SPAWNS.len()];
            let Some(slot) = grid.empty_slots(slid).nth(outcome / SPAWNS.len()) else {
                return Ok(());
            };
            task.check()?;
            let board = grid.with_tile(slid, slot, tile);
            let mut search = Search::new(grid, task);
            let value = search.best_move(&board, Path::ROOT.then(chances));
            shared_nodes.fetch_add(search.nodes, Relaxed);
            value.map(drop)
        };
        let explored = pool.install(|| {
            slides.par_iter().filter(|&slid| slid != root).try_for_each(|slid| {
                let outcomes = (0..MAX_CELLS * SPAWNS.len()).into_par_iter().with_max_len(1);
                outcomes.try_for_each(|outcome| explore(slid, outcome))
            })
        });
        if explored.is_err() {
            return (Err(Interrupted), shared_nodes.into_inner());
        }
    }
    let mut search = Search::new(grid(), task);
    (search.root(root), search.nodes + shared_nodes.into_inner())
}
