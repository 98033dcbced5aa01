//! The desktop half.

mod ai_thread;
pub(super) mod dialogs;
pub(super) mod http;
mod speaker;
mod system;

pub(super) use ai_thread::BackgroundAi;
pub(crate) use speaker::Speaker;
pub(crate) use system::SystemWatcher;

use super::AccessibilityTree;
use crate::{api::Address, storage::Wake};

pub(crate) const IS_PAGE: bool = false;

/// Where the page is hosted, if the build was told.
pub(crate) fn page_address() -> Option<String> {
    option_env!("TWENTY48_PAGE").filter(|address| !address.is_empty()).map(Into::into)
}

pub(crate) const fn page_server() -> Option<Address> {
    None
}

/// A window has no page to mirror into: AccessKit reads its widgets directly.
pub(crate) enum Mirror {}

impl Mirror {
    pub(crate) fn attach(_: Wake) -> Option<Self> {
        None
    }

    pub(crate) fn show(&mut self, _: AccessibilityTree) {
        match *self {}
    }

    pub(crate) fn take_presses(&self) -> Vec<usize> {
        match *self {}
    }
}
