//! The weights and tables that native programs carry. The page's worker downloads the same files.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{
    Model, Models, Network, Side, formation::ExactTable, risk::RiskNetwork,
    weights_file::WeightsError,
};

pub(super) const fn file(model: Model) -> &'static [u8] {
    match model {
        Model::Network(Side::Three) => include_bytes!("../../assets/weights/3x3.net"),
        Model::Network(Side::Four) => include_bytes!("../../assets/weights/4x4.net"),
        Model::Endgame => include_bytes!("../../assets/weights/4x4-endgame.net"),
        Model::Coach => include_bytes!("../../assets/weights/4x4-coach.net"),
        Model::Table => include_bytes!("../../assets/weights/3x3.table"),
    }
}

/// All engines share one copy of each, which lives as long as any of them uses it.
struct Unpacked {
    risk: Weak<RiskNetwork>,
    tuples: Weak<Network>,
    table: Weak<ExactTable>,
}

pub(super) fn load(models: &mut Models, model: Model) -> Result<(), WeightsError> {
    static UNPACKED: Mutex<Unpacked> =
        Mutex::new(Unpacked { risk: Weak::new(), tuples: Weak::new(), table: Weak::new() });
    let Unpacked { risk, tuples, table } =
        &mut *UNPACKED.lock().unwrap_or_else(PoisonError::into_inner);
    let file = file(model);
    match model {
        Model::Network(Side::Three) => {
            models.tuples = Some(share(tuples, || Network::unpack(file))?)
        }
        Model::Network(Side::Four) => {
            models.risk = Some(share(risk, || RiskNetwork::unpack(file))?)
        }
        Model::Endgame | Model::Coach => models.load(model, file)?,
        Model::Table => models.table = Some(share(table, || ExactTable::unpack(file))?),
    }
    Ok(())
}

/// The networks for both sizes, with the endgame.
#[cfg(test)]
pub(super) fn networks() -> Models {
    let mut models = Models::default();
    for model in [Model::Network(Side::Three), Model::Network(Side::Four), Model::Endgame] {
        load(&mut models, model).unwrap();
    }
    models
}

fn share<T>(
    shared: &mut Weak<T>,
    unpack: impl FnOnce() -> Result<T, WeightsError>,
) -> Result<Arc<T>, WeightsError> {
    let unpacked = shared.upgrade().map_or_else(|| unpack().map(Arc::new), Ok)?;
    *shared = Arc::downgrade(&unpacked);
    Ok(unpacked)
}
