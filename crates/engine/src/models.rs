//! The networks and tables that an engine plays with. Each is loaded when play first needs it.

use std::sync::Arc;

use twenty48_core::{Board, SearchDepth, Shape};

use super::{
    Searched, Searcher, Side,
    coach::network::ChanceNetworks,
    formation::ExactTable,
    ntuple::TupleWeights,
    risk::{RiskNetwork, RiskPart},
    weights_file::WeightsError,
};

/// An endgame is loaded this far ahead of its sum of tiles, which leaves a download 1,800 moves to arrive.
const LEAD: u64 = 4096;

/// A file in `assets/weights`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// The n-tuple network for 3×3.
    Tuples,
    /// The exact values that Auto plays by on 3×3.
    Table,
    Risk(RiskPart),
    /// The coach's network, which predicts a person's chances on 4×4.
    Coach,
}

impl Model {
    pub const ALL: [Self; 7] = [
        Self::Tuples,
        Self::Table,
        Self::Risk(RiskPart::ThreeByFour),
        Self::Risk(RiskPart::Main),
        Self::Risk(RiskPart::Endgame),
        Self::Risk(RiskPart::LastEndgame),
        Self::Coach,
    ];

    /// The network that a game on `shape` begins with, if it has one.
    pub fn first_on(shape: Shape) -> Option<Self> {
        let tuples = (Side::of(shape) == Some(Side::Three)).then_some(Self::Tuples);
        tuples.or(RiskPart::first_on(shape).map(Self::Risk))
    }

    /// Its name in the manifest that `scripts/web` makes for the page's worker.
    pub const fn file_name(self) -> &'static str {
        match self {
            Self::Tuples => "3x3.net",
            Self::Table => "3x3.table",
            Self::Risk(RiskPart::ThreeByFour) => "3x4.net",
            Self::Risk(RiskPart::Main) => "4x4.net",
            Self::Risk(RiskPart::Endgame) => "4x4-endgame.net",
            Self::Risk(RiskPart::LastEndgame) => "4x4-last-endgame.net",
            Self::Coach => "4x4-coach.net",
        }
    }

    /// The network that its board size begins with.
    const fn first_of_its_size(self) -> Self {
        match self {
            Self::Tuples | Self::Table => Self::Tuples,
            Self::Risk(RiskPart::ThreeByFour) => self,
            Self::Risk(_) | Self::Coach => Self::Risk(RiskPart::Main),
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
        let first = Model::first_on(board.shape())?;
        let later: &[Model] = match first {
            Model::Tuples if depth == SearchDepth::Auto => &[Model::Table],
            Model::Risk(RiskPart::Main) => match board.sum() + LEAD {
                ..RiskPart::ENDGAME_SUM => &[],
                RiskPart::ENDGAME_SUM..RiskPart::LAST_ENDGAME_SUM => {
                    &[Model::Risk(RiskPart::Endgame)]
                }
                _ => &[Model::Risk(RiskPart::Endgame), Model::Risk(RiskPart::LastEndgame)],
            },
            _ => &[],
        };
        [first].iter().chain(later).copied().find(|&model| !self.has(model))
    }

    fn has(&self, model: Model) -> bool {
        match model {
            Model::Tuples => self.tuples.is_some(),
            Model::Table => self.table.is_some(),
            Model::Risk(part) => self.risk.as_ref().is_some_and(|it| it.has(part)),
            Model::Coach => self.coach.is_some(),
        }
    }

    /// Whether a loaded network plays on `shape`.
    pub fn plays_on(&self, shape: Shape) -> bool {
        (self.custom.is_some() && shape == Shape::CLASSIC)
            || Model::first_on(shape).is_some_and(|model| self.has(model))
    }

    /// Unloads the models that a board which needs `model` has no use for, to stay within 200 MB.
    pub fn make_room_for(&mut self, model: Model) {
        let first = model.first_of_its_size();
        self.risk.take_if(|it| !matches!(first, Model::Risk(part) if it.has(part)));
        self.coach.take_if(|_| {
            first != Model::Risk(RiskPart::Main) || model == Model::Risk(RiskPart::LastEndgame)
        });
        self.tuples.take_if(|_| first != Model::Tuples);
        self.table.take_if(|table| Model::first_on(table.formation().shape()) != Some(first));
    }

    pub fn load(&mut self, model: Model, file: &[u8]) -> Result<(), WeightsError> {
        match model {
            Model::Tuples => self.tuples = Some(TupleWeights::unpack_3x3(file)?.into()),
            Model::Table => self.table = Some(ExactTable::unpack(file)?.into()),
            Model::Risk(RiskPart::Main | RiskPart::ThreeByFour) => {
                self.risk = Some(RiskNetwork::unpack(file)?.into())
            }
            Model::Risk(RiskPart::Endgame | RiskPart::LastEndgame) => {
                self.risk.iter().try_for_each(|it| it.add_endgames(file))?
            }
            Model::Coach => self.coach = Some(ChanceNetworks::unpack(file)?.into()),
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
        assert_eq!(load_for("3x4:110000000000", auto), "3x4.net");
        assert_eq!(load_for("4x3:110000000000", auto), "");
        assert_eq!(load_for("ec00000000000011", auto), "4x4.net");
        assert!(models.table.is_none());
        // Another test may have given the shared network its endgame, so this takes its own.
        models
            .load(Model::Risk(RiskPart::Main), weights_file(Model::Risk(RiskPart::Main)))
            .unwrap();
        assert_eq!(models.missing(&position("ec00000000000011"), fixed), None);
        for (code, part) in
            [("ed00000000000011", RiskPart::Endgame), ("fe00000000000011", RiskPart::LastEndgame)]
        {
            assert_eq!(models.missing(&position(code), fixed), Some(Model::Risk(part)));
            models.load(Model::Risk(part), weights_file(Model::Risk(part))).unwrap();
            assert_eq!(models.missing(&position(code), fixed), None);
        }
    }
}
