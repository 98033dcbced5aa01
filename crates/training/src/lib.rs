//! Makes and measures the weights and tables that the engine plays by. Only the command line uses it.
//!
//! [`RiskTraining`] trains the 4×4 network, and [`CoachTraining`] one of the coach's. [`SelfPlay`] trains
//! the [`Tables`] of an n-tuple network, which pack into a file. A [`Network`] is such a file
//! unpacked, and gives an engine its models. The [`Solver`] finds perfect play on small boards and in
//! formations. [`measure`] tries the coach on scripted players.

mod coach;
pub mod measure;
mod ntuple;
mod numbers;
mod risk;
mod solver;

pub use coach::CoachTraining;
pub use ntuple::{Network, Openings, Rate, SelfPlay, Stage, Tables, Tally, TrainingConfig};
pub use risk::{Horizon, RiskTraining};
pub use solver::{Solver, SolverError};

const ALIGNED: &str = "the pages are aligned and of the right size";
