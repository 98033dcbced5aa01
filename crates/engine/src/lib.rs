//! The AI and the coach.
//!
//! An [`Engine`] values every move on a board within some [`Limits`], and answers with an
//! [`Analysis`]. It plays by the classic evaluation, or by the networks and tables in its
//! [`Models`]. This crate holds no weights: a program hands it [`EmbeddedWeights`], or loads each
//! [`Model`] itself.
//!
//! The [`Coach`] turns a board into an [`Appraisal`] of its moves. A [`Verdict`] grades the move
//! that was played, and a [`Story`] sums up the verdicts of a game.
//!
//! A [`ChanceSearch`] plays a board out, for each move's chance of a goal.
//!
//! A [`JobRunner`] does all of that in short slices, for a thread or a Web Worker. The public
//! modules are the parts that training shares with play.

mod chances;
mod classic;
pub mod coach;
mod embedded;
mod engine;
pub mod evaluator;
pub mod formation;
pub mod halving;
mod job_runner;
pub mod leaf_cache;
mod levels;
mod limits;
mod messages;
mod models;
pub mod ntuple;
pub mod packing;
pub mod pages;
mod parallel;
pub mod risk;
pub mod rows;
mod search;
pub mod square;
mod table;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod weights_file;

pub use chances::{
    CellChance, Chance, ChanceRequest, ChanceSearch, ChanceSource, Chances, MoveChance, PlayerLevel,
};
pub use coach::{
    Advice, Appraisal, Basis, Coach, Explanation, Grade, Luck, Merit, Moment, MoveSample, Question,
    Reason, Scorecard, Stage, Stages, Story, Verdict,
};
pub use embedded::EmbeddedWeights;
pub use engine::Engine;
pub use formation::ExactTable;
pub use job_runner::JobRunner;
pub use levels::race_evaluation;
pub use limits::{Analysis, Limits};
pub use messages::{
    ChosenMove, Download, Findings, Job, JobCommand, JobId, JobProgress, PlayRequest, Whose, Work,
};
pub use models::{CustomNetwork, Model, Models};
pub use parallel::{Searched, Searcher};
pub use risk::{Risk, RiskNetwork, RiskPart};
pub use square::Side;
