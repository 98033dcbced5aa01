//! The learned evaluation: an n-tuple network that predicts the points still to come.

mod downgrade;
mod judge;
pub(super) mod network;
pub(super) mod pages;
pub(super) mod part;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod shipped;
pub(super) mod square;
#[cfg(test)]
mod tests;
pub(super) mod tuples;

pub(super) use downgrade::Familiar;
pub(super) use judge::{LeafCache, Learned};
pub(crate) use network::Network;
pub(crate) use part::Part;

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
