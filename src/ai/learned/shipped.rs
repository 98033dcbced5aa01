//! The networks that native programs carry. The page's worker downloads the same files.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{Network, Side};

pub(in crate::ai) const fn file(side: Side) -> &'static [u8] {
    match side {
        Side::Three => include_bytes!("../../../assets/weights/3x3.net"),
        Side::Four => include_bytes!("../../../assets/weights/4x4.net"),
    }
}

/// All engines share one copy, which lives as long as any of them uses it.
pub(in crate::ai) fn network(side: Side) -> Option<Arc<Network>> {
    static UNPACKED: Mutex<[Weak<Network>; 2]> = Mutex::new([const { Weak::new() }; 2]);
    let mut unpacked = UNPACKED.lock().unwrap_or_else(PoisonError::into_inner);
    let shared = &mut unpacked[usize::from(side == Side::Four)];
    shared.upgrade().or_else(|| {
        let network = Arc::new(Network::unpack(file(side)).ok()?);
        *shared = Arc::downgrade(&network);
        Some(network)
    })
}
