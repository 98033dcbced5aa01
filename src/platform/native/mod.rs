//! The desktop half.

mod ai_thread;
pub(super) mod clipboard;
pub(super) mod dialogs;
pub(super) mod http;
mod speaker;
mod system;

pub(super) use ai_thread::BackgroundAi;
pub(crate) use speaker::Speaker;
pub(crate) use system::SystemWatcher;

use super::{AccessibilityTree, PageInput};
use crate::{api::Address, storage::Wake};

pub(crate) const IS_PAGE: bool = false;

/// Where the page is hosted, if the build was told.
pub(crate) fn page_address() -> Option<String> {
    option_env!("TWENTY48_PAGE").filter(|address| !address.is_empty()).map(Into::into)
}

pub(crate) const fn page_server() -> Option<Address> {
    None
}

/// A window has no page around it. AccessKit reads its widgets directly.
pub(crate) enum Page {}

impl Page {
    pub(crate) fn attach(_: Wake) -> Option<Self> {
        None
    }

    pub(crate) fn take_input(&self) -> Vec<PageInput> {
        match *self {}
    }

    pub(crate) fn show(&mut self, _: AccessibilityTree, _: usize) {
        match *self {}
    }

    pub(crate) fn show_for_copying(&self, _: &str) {
        match *self {}
    }

    pub(crate) fn can_vibrate(&self) -> bool {
        match *self {}
    }

    pub(crate) fn vibrate(&self, _: std::time::Duration) {
        match *self {}
    }
}
