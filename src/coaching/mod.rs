//! What the application asks of the AI: auto-play, a race's rival, hints, reviews, chances and medals.
//!
//! [`Ai`] owns one of each, and passes their jobs to the engine one at a time.

mod ai;
mod autoplay;
mod chances;
mod danger;
mod goal;
mod hints;
mod jobs;
mod medals;
mod race;
mod readout;
mod review;
mod solution;

pub(crate) use ai::{Ai, AiAction};
pub(crate) use chances::ChanceTask;
pub(crate) use danger::{Danger, DangerLog, Setback};
pub(crate) use goal::{next_large_tile, player_goal};
pub(crate) use hints::{Hint, HintSubject};
pub(crate) use readout::Readout;
pub(crate) use review::Review;
