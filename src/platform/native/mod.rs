//! The desktop half.

mod ai_thread;
pub(super) mod clipboard;
pub(super) mod dialogs;
pub(super) mod http;
mod language_files;
mod speaker;
mod system;

pub(super) use ai_thread::BackgroundAi;
pub(crate) use language_files::LanguageFiles;
pub(crate) use speaker::Speaker;
pub(crate) use system::SystemWatcher;

use twenty48_protocol::Address;
use twenty48_save::storage::Wake;

use super::{PageInput, PageState};

pub(crate) const IS_PAGE: bool = false;

/// Where the page is hosted, if the build was told.
pub(crate) fn page_address() -> Option<String> {
    option_env!("TWENTY48_PAGE").filter(|address| !address.is_empty()).map(Into::into)
}

pub(crate) const fn page_server() -> Option<Address> {
    None
}

/// winit reports no dropped files under Wayland, which it uses if either of these variables is set.
pub(crate) fn takes_dropped_files() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET")
}

/// A window has no page around it. AccessKit reads its widgets directly.
pub(crate) enum Page {}

impl Page {
    pub(crate) fn start(_: Wake) -> Option<Self> {
        None
    }

    pub(crate) fn take_input(&self) -> Vec<PageInput> {
        match *self {}
    }

    pub(crate) fn attach(&self, _: &egui::Context) {
        match *self {}
    }

    pub(crate) fn show(&mut self, _: PageState<'_>) {
        match *self {}
    }

    pub(crate) fn keep_widgets(&self, _: &egui::Context) {
        match *self {}
    }

    pub(crate) fn ask_to_keep_storage(&self) {
        match *self {}
    }

    pub(crate) fn take_storage_warning(&self) -> bool {
        match *self {}
    }

    pub(crate) fn can_install(&self) -> bool {
        match *self {}
    }

    pub(crate) fn is_installed(&self) -> bool {
        match *self {}
    }

    pub(crate) fn app_has_own_storage(&self) -> bool {
        match *self {}
    }

    pub(crate) fn install(&self) {
        match *self {}
    }

    pub(crate) fn can_vibrate(&self) -> bool {
        match *self {}
    }

    pub(crate) fn vibrate(&self, _: std::time::Duration) {
        match *self {}
    }
}
