//! Expectimax search, its evaluations and their training, exact tables, and the coach.

mod classic;
mod coach;
mod engine;
mod evaluator;
mod formation;
mod halving;
#[cfg(any(feature = "gui", feature = "worker"))]
mod job_runner;
mod leaf_cache;
mod learned;
mod levels;
mod limits;
#[cfg(any(feature = "gui", feature = "worker"))]
mod messages;
mod models;
mod packing;
mod pages;
mod parallel;
mod risk;
mod rows;
mod search;
#[cfg(not(target_arch = "wasm32"))]
mod shipped;
mod table;
#[cfg(test)]
mod tests;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod training;
mod weights_file;

#[cfg(all(feature = "_bench", feature = "cli"))]
pub use coach::measure::run_coach_benchmark;
pub(crate) use coach::{
    Accuracy, Advice, Appraisal, Basis, Coach, Explanation, Grade, Habit, Luck, Moment, Reason,
    Scorecard, Story, Verdict,
};
pub use engine::Engine;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use formation::{ExactTable, Solver, SolverError};
#[cfg(any(feature = "gui", feature = "worker"))]
pub(crate) use job_runner::JobRunner;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use learned::Stage;
pub(crate) use learned::{Network, Side};
pub use limits::{Analysis, Limits};
pub(crate) use limits::{Depth, Evaluation, SearchDepth};
#[cfg(any(feature = "gui", feature = "worker"))]
pub(crate) use messages::{Command, Download, Findings, Job, JobId, Play, Progress, Work};
pub(crate) use models::{Model, Models};
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use risk::{Phase, RiskNetwork};
