//! The speaker, the clipboard and whatever else the shell can do without.

use std::sync::{Arc, Mutex, PoisonError};

use egui::Context;
use twenty48_save::{player::Language, storage::Wake};

use crate::platform::{Page, Sharer, Speaker, SystemWatcher};

#[derive(Default)]
pub(in crate::ui) struct Devices {
    pub(super) speaker: Option<Speaker>,
    pub(super) system: Option<SystemWatcher>,
    pub(super) sharer: Option<Sharer>,
    pub(super) page: Option<Page>,
    pub(super) system_language: Option<Language>,
    pub(super) waker: Waker,
}

/// Asks for a frame of whichever context the shell is attached to by then.
#[derive(Clone, Default)]
pub(super) struct Waker(Arc<Mutex<Context>>);

impl Waker {
    pub(super) fn attach(&self, ctx: &Context) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = ctx.clone();
    }

    pub(super) fn wake(&self) -> Wake {
        let current = Arc::clone(&self.0);
        Arc::new(move || {
            let ctx = current.lock().unwrap_or_else(PoisonError::into_inner).clone();
            ctx.request_repaint();
        })
    }
}
