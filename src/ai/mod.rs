//! Expectimax search, its two evaluations, the training of one of them, and the coach.

mod classic;
mod coach;
mod engine;
mod evaluator;
mod job_runner;
mod learned;
mod levels;
mod limits;
mod messages;
mod packing;
mod parallel;
mod rows;
mod search;
mod table;
#[cfg(test)]
mod tests;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod training;

pub(crate) use coach::{Accuracy, Appraisal, Basis, Coach, Grade, Scorecard, Verdict};
pub use engine::Engine;
pub(crate) use job_runner::JobRunner;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use learned::Stage;
pub(crate) use learned::{Network, Side};
pub use limits::{Analysis, Limits};
pub(crate) use limits::{Depth, Evaluation};
pub(crate) use messages::{Command, Download, Findings, Job, JobId, Play, Progress, Work};
