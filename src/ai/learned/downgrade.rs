//! Shows the network a board of a kind that it knows.
//!
//! Building 4096 beside a 16384 is the same task as building it beside an 8192, but only the latter
//! has often ended well in training. Halving every tile above a missing value turns one into the
//! other, and changes no merge until that value appears.

use super::{Network, Side, Stage, network::Weights};
use crate::{
    ai::rows::TOP_EXPONENT,
    rules::{Board, Tile},
};

/// A missing 2 or 4 is no gap, since it may spawn at once.
const SMALLEST_GAP: u8 = 3;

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
        let mut exponents = [0; 16];
        for (packed, row) in exponents.chunks_mut(4).zip(board.rows()) {
            packed.iter_mut().zip(row).for_each(|(to, cell)| *to = cell.map_or(0, Tile::exponent));
        }
        // Halved, two of the largest tile would seem to merge.
        let mut top = board.top_tile().filter(|tile| tile.doubled().is_some())?.exponent();
        loop {
            let present = exponents.iter().fold(0_u64, |set, exponent| set | 1 << exponent);
            let is_endgame = top == TOP_EXPONENT && present >= ENDGAME_SUM;
            let endgame = self.weights(Stage::Endgame).filter(|_| is_endgame);
            let gap = (!present & ((1 << top) - 1)).checked_ilog2().unwrap_or(0) as u8;
            if endgame.is_some() || top <= known || gap < SMALLEST_GAP {
                let board = exponents.iter().rfold(0, |packed, &it| packed << 4 | u64::from(it));
                let weights = endgame.unwrap_or(main);
                return (top <= largest).then_some(DowngradedBoard { board, weights });
            }
            exponents.iter_mut().for_each(|exponent| *exponent -= u8::from(*exponent > gap));
            top -= 1;
        }
    }
}
