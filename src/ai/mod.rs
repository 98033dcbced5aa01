//! Expectimax search, the two evaluations that it can use, and the training of one of them.

mod autoplay;
mod classic;
mod engine;
mod judge;
mod learned;
mod packing;
mod rows;
mod search;
mod sharing;
mod table;
mod terms;
#[cfg(test)]
mod tests;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod training;

pub(crate) use autoplay::{Autoplayer, Command, Download, Job, JobId, Progress};
pub use engine::Engine;
pub(crate) use learned::{Network, Side};
pub use terms::{Analysis, Limits};
pub(crate) use terms::{Depth, Evaluation};
