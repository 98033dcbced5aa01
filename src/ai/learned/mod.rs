//! N-tuple networks, which predict the points still to come. The shipped 3×3 weights are one, and
//! `twenty48-cli train` also makes them for 4×4.

mod downgrade;
mod evaluator;
pub(super) mod network;
pub(super) mod square;
pub(super) mod stage;
#[cfg(test)]
mod tests;
pub(super) mod tuples;

pub(super) use downgrade::DowngradedBoard;
pub(super) use evaluator::Learned;
pub(crate) use network::Network;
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
