//! Training a network by self-play, in rounds that a checkpoint can separate.

mod coach;
mod learner;
mod method;
mod openings;
mod pack;
mod player;
mod risk;
mod self_play;
mod tables;
#[cfg(test)]
mod tests;

pub(crate) use coach::CoachTraining;
pub(crate) use method::{Rate, Tally, TrainingConfig};
pub(crate) use openings::Openings;
pub(crate) use risk::RiskTraining;
pub(crate) use self_play::SelfPlay;
pub(crate) use tables::Tables;

const ALIGNED: &str = "the pages are aligned and of the right size";
