//! Expectimax search, its two evaluations, the training of one of them, and the coach.

mod classic;
mod coach;
mod engine;
mod judge;
mod learned;
mod levels;
mod messages;
mod packing;
mod rows;
mod search;
mod sharing;
mod table;
mod terms;
#[cfg(test)]
mod tests;
mod thinker;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod training;

pub(crate) use coach::{Accuracy, Appraisal, Basis, Coach, Grade, Scorecard, Verdict};
pub use engine::Engine;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) use learned::Part;
pub(crate) use learned::{Network, Side};
pub(crate) use messages::{Command, Download, Findings, Job, JobId, Play, Progress, Work};
pub use terms::{Analysis, Limits};
pub(crate) use terms::{Depth, Evaluation};
pub(crate) use thinker::Thinker;
