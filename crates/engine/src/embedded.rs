//! The weights and tables that a native program carries.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{
    ExactTable, Model, Models, RiskNetwork, RiskPart, ntuple::TupleWeights,
    weights_file::WeightsError,
};

/// A program's files of weights. Its engines share one unpacked copy of each, which lives as long
/// as any of them uses it.
pub struct EmbeddedWeights {
    file: fn(Model) -> &'static [u8],
    unpacked: Mutex<Unpacked>,
}

struct Unpacked {
    four: Weak<RiskNetwork>,
    three_by_four: Weak<RiskNetwork>,
    tuples: Weak<TupleWeights>,
    table: Weak<ExactTable>,
}

impl EmbeddedWeights {
    pub const fn new(file: fn(Model) -> &'static [u8]) -> Self {
        let unpacked = Unpacked {
            four: Weak::new(),
            three_by_four: Weak::new(),
            tuples: Weak::new(),
            table: Weak::new(),
        };
        Self { file, unpacked: Mutex::new(unpacked) }
    }

    pub fn load(&self, models: &mut Models, model: Model) -> Result<(), WeightsError> {
        let Unpacked { four, three_by_four, tuples, table } =
            &mut *self.unpacked.lock().unwrap_or_else(PoisonError::into_inner);
        let file = (self.file)(model);
        match model {
            Model::Tuples => {
                models.tuples = Some(share(tuples, || TupleWeights::unpack_3x3(file))?)
            }
            Model::Risk(RiskPart::Main) => {
                models.risk = Some(share(four, || RiskNetwork::unpack(file))?)
            }
            Model::Risk(RiskPart::ThreeByFour) => {
                models.risk = Some(share(three_by_four, || RiskNetwork::unpack(file))?)
            }
            Model::Risk(RiskPart::Endgame | RiskPart::LastEndgame) | Model::Coach => {
                models.load(model, file)?
            }
            Model::Table => models.table = Some(share(table, || ExactTable::unpack(file))?),
        }
        Ok(())
    }
}

fn share<T>(
    shared: &mut Weak<T>,
    unpack: impl FnOnce() -> Result<T, WeightsError>,
) -> Result<Arc<T>, WeightsError> {
    let unpacked = shared.upgrade().map_or_else(|| unpack().map(Arc::new), Ok)?;
    *shared = Arc::downgrade(&unpacked);
    Ok(unpacked)
}
