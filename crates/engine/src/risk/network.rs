//! The weights for one board size, and which of them play a board.

use std::sync::OnceLock;

use twenty48_core::{Board, Shape};

use super::{Moves, RiskPart, weights::RiskWeights};
use crate::{halving::Halved, weights_file::WeightsError};

pub struct RiskNetwork {
    /// The part that a game begins with.
    first: RiskWeights,
    /// The endgames may be added while engines are playing with the rest.
    endgame: OnceLock<RiskWeights>,
    last_endgame: OnceLock<RiskWeights>,
}

/// A packed board to search in place of the real one, and the weights that know it.
#[derive(Clone, Copy)]
pub(crate) struct Root<'a> {
    pub(crate) board: u64,
    pub(super) weights: &'a RiskWeights,
    pub(super) shape: Shape,
    /// Of the real board's tiles.
    pub(super) sum: u64,
}

impl Root<'_> {
    pub(super) fn moves(&self) -> Moves {
        Moves::on(self.shape.rows(), self.shape.cols(), self.weights.part().top())
    }
}

impl RiskNetwork {
    pub fn is_kind_of(file: &[u8]) -> bool {
        file.starts_with(RiskWeights::FORMAT.magic)
    }

    /// From the file that a game begins with, with any endgames joined to its end.
    pub fn unpack(mut file: &[u8]) -> Result<Self, WeightsError> {
        let first = RiskWeights::unpack(&mut file)?;
        if matches!(first.part(), RiskPart::Endgame | RiskPart::LastEndgame) {
            return Err(WeightsError::OnlyEndgame);
        }
        let network = Self { first, endgame: OnceLock::new(), last_endgame: OnceLock::new() };
        if !file.is_empty() {
            network.add_endgames(file).map_err(WeightsError::in_joined_part)?;
        }
        Ok(network)
    }

    /// Keeps the endgames that it has. Of several joined ones of one part, the last plays.
    pub(crate) fn add_endgames(&self, mut file: &[u8]) -> Result<(), WeightsError> {
        let mut endgames = Vec::<(_, RiskWeights)>::new();
        while endgames.is_empty() || !file.is_empty() {
            let weights = RiskWeights::unpack(&mut file)?;
            let place = self.place_for(weights.part()).ok_or(WeightsError::Misplaced)?;
            endgames.retain(|(_, earlier)| earlier.part() != weights.part());
            endgames.push((place, weights));
        }
        for (place, weights) in endgames {
            place.get_or_init(|| weights);
        }
        Ok(())
    }

    fn place_for(&self, part: RiskPart) -> Option<&OnceLock<RiskWeights>> {
        match (self.first.part(), part) {
            (RiskPart::Main, RiskPart::Endgame) => Some(&self.endgame),
            (RiskPart::Main, RiskPart::LastEndgame) => Some(&self.last_endgame),
            _ => None,
        }
    }

    pub(crate) fn has(&self, part: RiskPart) -> bool {
        self.first.part() == part || self.place_for(part).is_some_and(|it| it.get().is_some())
    }

    fn plays_on(&self, shape: Shape) -> bool {
        RiskPart::first_on(shape) == Some(self.first.part())
    }

    /// `None` if the network can't evaluate `board`.
    pub(crate) fn root(&self, board: &Board) -> Option<Root<'_>> {
        let shape = Some(board.shape()).filter(|&it| self.plays_on(it))?;
        let halved = Halved::until(board, |it| self.weights_for(it).is_some())?;
        let weights = self.weights_for(&halved).unwrap_or(&self.first);
        Some(Root { board: halved.pack(weights.part().top())?, weights, shape, sum: board.sum() })
    }

    fn weights_for(&self, board: &Halved) -> Option<&RiskWeights> {
        let weights = match board.sum() {
            ..RiskPart::ENDGAME_SUM => &self.first,
            RiskPart::ENDGAME_SUM..RiskPart::LAST_ENDGAME_SUM => self.endgame.get()?,
            _ => self.last_endgame.get()?,
        };
        (board.top() <= weights.part().top()).then_some(weights)
    }
}
