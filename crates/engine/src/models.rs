//! The networks and tables that an engine plays with. Each is loaded when play first needs it.

use std::sync::Arc;

use twenty48_core::{Board, SearchDepth};

use super::{
    Searched, Searcher, Side, coach::network::ChanceNetworks, formation::ExactTable,
    ntuple::TupleWeights, risk::RiskNetwork, weights_file::WeightsError,
};

/// The endgame begins at a sum of 28,672, which leaves a download 1,800 moves to arrive.
const NEAR_ENDGAME: u64 = 16384 + 8192;

/// A file in `assets/weights`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    Network(Side),
    /// The last phase of the 4×4 network.
    Endgame,
    /// The exact values that Auto plays by on 3×3.
    Table,
    /// The coach's network, which predicts a person's chances on 4×4.
    Coach,
}

impl Model {
    pub const ALL: [Self; 5] = [
        Self::Network(Side::Three),
        Self::Network(Side::Four),
        Self::Endgame,
        Self::Table,
        Self::Coach,
    ];

    /// Its name in the manifest that `scripts/web` makes for the page's worker.
    pub const fn file_name(self) -> &'static str {
        match self {
            Self::Network(Side::Three) => "3x3.net",
            Self::Network(Side::Four) => "4x4.net",
            Self::Endgame => "4x4-endgame.net",
            Self::Table => "3x3.table",
            Self::Coach => "4x4-coach.net",
        }
    }

    const fn side(self) -> Side {
        match self {
            Self::Network(side) => side,
            Self::Endgame | Self::Coach => Side::Four,
            Self::Table => Side::Three,
        }
    }
}

/// A 4×4 network of a kind that isn't shipped, which plays in place of the others.
pub trait CustomNetwork: Send + Sync {
    /// `None` if it can't evaluate `board`.
    fn search(&self, board: &Board, searcher: &Searcher<'_>) -> Option<Searched>;
}

/// Clones share what is loaded so far.
#[derive(Clone, Default)]
pub struct Models {
    pub risk: Option<Arc<RiskNetwork>>,
    /// For 3×3.
    pub tuples: Option<Arc<TupleWeights>>,
    pub custom: Option<Arc<dyn CustomNetwork>>,
    pub table: Option<Arc<ExactTable>>,
    pub coach: Option<Arc<ChanceNetworks>>,
}

impl Models {
    /// The next file to load for a search of `board`, if any.
    pub(crate) fn missing(&self, board: &Board, depth: SearchDepth) -> Option<Model> {
        match (Side::of(board.shape())?, &self.risk) {
            (Side::Three, _) if self.tuples.is_none() => Some(Model::Network(Side::Three)),
            (Side::Three, _) => {
                (depth == SearchDepth::Auto && self.table.is_none()).then_some(Model::Table)
            }
            (Side::Four, None) => Some(Model::Network(Side::Four)),
            (Side::Four, Some(network)) => {
                (!network.has_endgame() && board.sum() >= NEAR_ENDGAME).then_some(Model::Endgame)
            }
        }
    }

    /// The size that the loaded network plays on.
    pub fn side(&self) -> Option<Side> {
        let plays_on_four = self.risk.is_some() || self.custom.is_some();
        plays_on_four.then_some(Side::Four).or(self.tuples.as_ref().map(|_| Side::Three))
    }

    /// Unloads the models for other board sizes than `model`'s, to stay within 200 MB.
    pub fn make_room_for(&mut self, model: Model) {
        self.risk.take_if(|_| model.side() != Side::Four);
        self.tuples.take_if(|_| model.side() != Side::Three);
        self.table.take_if(|table| Side::of(table.formation().shape()) != Some(model.side()));
    }

    pub fn load(&mut self, model: Model, file: &[u8]) -> Result<(), WeightsError> {
        match model {
            Model::Network(Side::Three) => {
                self.tuples = Some(TupleWeights::unpack_3x3(file)?.into())
            }
            Model::Network(Side::Four) => self.risk = Some(RiskNetwork::unpack(file)?.into()),
            Model::Endgame => self.risk.iter().try_for_each(|it| it.add_endgame(file))?,
            Model::Coach => self.coach = Some(ChanceNetworks::unpack(file)?.into()),
            Model::Table => self.table = Some(ExactTable::unpack(file)?.into()),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::{Depth, testing::position};

    use super::*;
    use crate::testing::{WEIGHTS, weights_file};

    #[test]
    fn each_file_is_loaded_only_once_a_board_needs_it() {
        let mut models = Models::default();
        let mut load_for = |code, depth: SearchDepth| {
            let mut loaded = Vec::new();
            while let Some(model) = models.missing(&position(code), depth) {
                models.make_room_for(model);
                WEIGHTS.load(&mut models, model).unwrap();
                loaded.push(model.file_name());
            }
            loaded.join(" ")
        };
        let (fixed, auto) = (Depth::DEFAULT.into(), SearchDepth::Auto);
        assert_eq!(load_for("2x4:11000000", auto), "");
        assert_eq!(load_for("110000000", fixed), "3x3.net");
        assert_eq!(load_for("110000000", auto), "3x3.table");
        assert_eq!(load_for("ec00000000000011", auto), "4x4.net");
        assert!(models.table.is_none());
        // Another test may have given the shared network its endgame, so this takes its own.
        models.load(Model::Network(Side::Four), weights_file(Model::Network(Side::Four))).unwrap();
        assert_eq!(models.missing(&position("ec00000000000011"), fixed), None);
        assert_eq!(models.missing(&position("ed00000000000011"), fixed), Some(Model::Endgame));
    }
}
