//! Trains n-tuple networks by self-play, in rounds that a checkpoint can separate, and evaluates
//! with those for 4×4.

mod layouts;
mod learner;
mod method;
mod network;
mod openings;
mod pack;
mod player;
mod self_play;
mod stage;
mod tables;
#[cfg(test)]
mod tests;

pub use method::{Rate, Tally, TrainingConfig};
pub use network::Network;
pub use openings::Openings;
pub use self_play::SelfPlay;
pub use stage::Stage;
pub use tables::Tables;
