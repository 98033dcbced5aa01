//! The stages of a network, each of which evaluates one kind of board.

use twenty48_engine::{
    Side,
    ntuple::tuples::{Layout, Three, Tuple},
};

use crate::ntuple::layouts::{Endgame, Four};

/// Its number stands for it in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Three = 3,
    Four = 4,
    /// The last steps to 32768 on 4×4. The large tiles leave ten or eleven cells to build in, and
    /// whole games get there too seldom to learn from.
    Endgame = 5,
}

impl Stage {
    pub(crate) fn new(number: usize) -> Option<Self> {
        [Self::Three, Self::Four, Self::Endgame].into_iter().find(|&stage| stage as usize == number)
    }

    /// The stage that plays a game from its start.
    pub const fn main(side: Side) -> Self {
        match side {
            Side::Three => Self::Three,
            Side::Four => Self::Four,
        }
    }

    pub const fn side(self) -> Side {
        match self {
            Self::Three => Side::Three,
            Self::Four | Self::Endgame => Side::Four,
        }
    }

    pub(crate) const fn tuples(self) -> &'static [Tuple] {
        match self {
            Self::Three => Three::TUPLES,
            Self::Four => Four::TUPLES,
            Self::Endgame => Endgame::TUPLES,
        }
    }

    pub(crate) const fn weight_count(self) -> usize {
        self.tuples().last().expect("every stage has tuples").range().end
    }

    /// The weights that one board's value is the sum of.
    pub(crate) const fn feature_count(self) -> usize {
        8 * self.tuples().len()
    }
}
