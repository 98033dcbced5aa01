//! A trained network, as `--weights` and `train --from` read it.

use std::sync::Arc;

use twenty48_core::{Board, Shape};
use twenty48_engine::{
    CustomNetwork, Models, Searched, Searcher, Side,
    halving::Halved,
    ntuple::TupleWeights,
    rows::TOP_EXPONENT,
    weights_file::{WeightsError, last_part},
};

use super::{
    Stage,
    layouts::{Endgame, Four},
};

/// The least that the different tiles of an endgame add up to.
const ENDGAME_SUM: u64 = 16384 + 8192 + 4096 + 2048 + 512;

/// Clones share the weights.
#[derive(Clone)]
pub struct Network {
    side: Side,
    main: Arc<TupleWeights>,
    endgame: Option<Arc<TupleWeights>>,
}

impl Network {
    /// From the file of a main stage, with any endgames joined to its end. The last of those plays.
    pub fn unpack(mut file: &[u8]) -> Result<Self, WeightsError> {
        let (stage, main) = unpack_stage(&mut file)?;
        if stage == Stage::Endgame {
            return Err(WeightsError::OnlyEndgame);
        }
        let unpack_endgame = |file: &mut &[u8]| {
            let (joined, endgame) = unpack_stage(file).map_err(WeightsError::in_joined_part)?;
            let fits = (stage, joined) == (Stage::Four, Stage::Endgame);
            fits.then(|| endgame.into()).ok_or(WeightsError::Misplaced)
        };
        let endgame = (!file.is_empty()).then(|| last_part(file, unpack_endgame)).transpose()?;
        Ok(Self { side: stage.side(), main: main.into(), endgame })
    }

    pub const fn side(&self) -> Side {
        self.side
    }

    pub(super) fn weights(&self, stage: Stage) -> Option<&TupleWeights> {
        match stage {
            Stage::Endgame => self.endgame.as_deref(),
            Stage::Three | Stage::Four => (stage.side() == self.side).then_some(&*self.main),
        }
    }

    /// The stage for a 4×4 board, and the board with its large tiles halved until that stage knows
    /// it well. `None` if the network can't evaluate it.
    pub(super) fn downgrade(&self, board: &Board) -> Option<(Stage, u64)> {
        let is_endgame = |halved: &Halved| {
            self.endgame.is_some()
                && halved.top() == TOP_EXPONENT
                && halved.present() >= ENDGAME_SUM
        };
        let halved = Halved::until(board, |it| is_endgame(it) || it.top() < TOP_EXPONENT)?;
        let stage = if is_endgame(&halved) { Stage::Endgame } else { Stage::Four };
        Some((stage, halved.pack(TOP_EXPONENT)?)).filter(|_| board.shape() == Shape::CLASSIC)
    }
}

fn unpack_stage(file: &mut &[u8]) -> Result<(Stage, TupleWeights), WeightsError> {
    let identify = |number: u8| Stage::new(number.into()).map(|stage| (stage, stage.tuples()));
    TupleWeights::unpack_stage(file, identify)
}

impl CustomNetwork for Network {
    fn search(&self, board: &Board, searcher: &Searcher<'_>) -> Option<Searched> {
        let (stage, root) = self.downgrade(board)?;
        let weights = self.weights(stage)?;
        Some(if stage == Stage::Endgame {
            searcher.with_tuples::<Endgame>(weights, root)
        } else {
            searcher.with_tuples::<Four>(weights, root)
        })
    }
}

impl From<Network> for Models {
    fn from(network: Network) -> Self {
        match network.side {
            Side::Three => Self { tuples: Some(network.main), ..Self::default() },
            Side::Four => Self { custom: Some(Arc::new(network)), ..Self::default() },
        }
    }
}
