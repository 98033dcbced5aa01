//! The weights and tables that native programs carry. The page's worker downloads the same files.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{Model, Models, Network, Side, formation::ExactTable, weights_file::WeightsError};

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
    networks: [Weak<Network>; 2],
    table: Weak<ExactTable>,
}

pub(super) fn load(models: &mut Models, model: Model) -> Result<(), WeightsError> {
    static UNPACKED: Mutex<Unpacked> =
        Mutex::new(Unpacked { networks: [const { Weak::new() }; 2], table: Weak::new() });
    let Unpacked { networks, table } =
        &mut *UNPACKED.lock().unwrap_or_else(PoisonError::into_inner);
    let file = file(model);
    match model {
        Model::Network(side) => {
            let network = &mut networks[usize::from(side == Side::Four)];
            models.network = Some(share(network, || Network::unpack(file))?);
        }
        Model::Endgame | Model::Coach => models.load(model, file)?,
        Model::Table => models.table = Some(share(table, || ExactTable::unpack(file))?),
    }
    Ok(())
}

/// The network for this size, with all of its stages.
#[cfg(test)]
pub(super) fn network(side: Side) -> Arc<Network> {
    let mut models = Models::default();
    load(&mut models, Model::Network(side)).unwrap();
    if side == Side::Four {
        load(&mut models, Model::Endgame).unwrap();
    }
    models.network.unwrap()
}

fn share<T>(
    shared: &mut Weak<T>,
    unpack: impl FnOnce() -> Result<T, WeightsError>,
) -> Result<Arc<T>, WeightsError> {
    let unpacked = shared.upgrade().map_or_else(|| unpack().map(Arc::new), Ok)?;
    *shared = Arc::downgrade(&unpacked);
    Ok(unpacked)
}
