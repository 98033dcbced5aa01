//! Expectimax search over packed boards.

mod autoplay;
mod bytes;
mod classic;
mod engine;
mod grid;
mod nibbles;
mod packing;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use autoplay::{Autoplayer, Command, Job, JobId, Progress};
pub(crate) use engine::Depth;
pub use engine::{Analysis, Engine, Limits};
