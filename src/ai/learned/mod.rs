//! The learned evaluation: an n-tuple network that predicts the points still to come.

mod downgrade;
mod evaluator;
pub(super) mod network;
pub(super) mod pages;
mod selective;
pub(super) mod square;
pub(super) mod stage;
#[cfg(test)]
mod tests;
pub(super) mod tuples;

pub(super) use downgrade::DowngradedBoard;
pub(super) use evaluator::{LeafCache, Learned};
pub(crate) use network::Network;
pub(super) use selective::{SearchCache, SelectiveSearch};
pub(crate) use stage::Stage;

use crate::rules::Shape;

/// The square boards that have a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Three = 3,
    Four = 4,
}

impl Side {
    fn new(cells: usize) -> Option<Self> {
        [Self::Three, Self::Four].into_iter().find(|&side| side as usize == cells)
    }

    pub(crate) fn of(shape: Shape) -> Option<Self> {
        Self::new(shape.rows()).filter(|_| shape.rows() == shape.cols())
    }
}
