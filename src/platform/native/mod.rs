//! The desktop half.

mod ai_thread;
pub(super) mod dialogs;
mod speaker;
mod system;

pub(super) use ai_thread::BackgroundAi;
pub(crate) use speaker::Speaker;
pub(crate) use system::SystemWatcher;

use super::Reflection;
use crate::storage::Wake;

pub(crate) const IS_PAGE: bool = false;

/// A window has no page to mirror into: AccessKit reads its widgets directly.
pub(crate) enum Mirror {}

impl Mirror {
    pub(crate) fn attach(_: Wake) -> Option<Self> {
        None
    }

    pub(crate) fn show(&mut self, _: Reflection) {
        match *self {}
    }

    pub(crate) fn take_presses(&self) -> Vec<usize> {
        match *self {}
    }
}
