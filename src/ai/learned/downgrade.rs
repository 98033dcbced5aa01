//! Picks the stage for a board, and halves large tiles until that stage knows the board well.

use super::{Network, Side, Stage, network::Weights};
use crate::{
    ai::{halving::Halved, rows::TOP_EXPONENT},
    rules::Board,
};

/// The least that the different tiles of an endgame add up to.
const ENDGAME_SUM: u64 = 16384 + 8192 + 4096 + 2048 + 512;

/// A packed board to search in place of the real one, and the weights that know it.
#[derive(Clone, Copy)]
pub(in crate::ai) struct DowngradedBoard<'a> {
    pub(in crate::ai) board: u64,
    pub(in crate::ai) weights: Weights<'a>,
}

impl Network {
    /// `None` if the network can't evaluate `board`.
    pub(in crate::ai) fn downgrade(&self, board: &Board) -> Option<DowngradedBoard<'_>> {
        let side = Side::of(board.shape())?;
        let main = self.weights(Stage::main(side))?;
        // The largest exponent that the main stage knows well, and the largest that it can be shown.
        let (known, largest) = match side {
            Side::Three => (10, 10),
            Side::Four => (TOP_EXPONENT - 1, TOP_EXPONENT),
        };
        let endgame = |it: &Halved| {
            let is_endgame = it.top() == TOP_EXPONENT && it.present() >= ENDGAME_SUM;
            self.weights(Stage::Endgame).filter(|_| is_endgame)
        };
        let halved = Halved::until(board, |it| endgame(it).is_some() || it.top() <= known)?;
        let weights = endgame(&halved).unwrap_or(main);
        Some(DowngradedBoard { board: halved.pack(largest)?, weights })
    }
}
