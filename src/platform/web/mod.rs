//! The browser half.

mod ai_worker;
mod back_button;
pub(super) mod clipboard;
pub(super) mod dialogs;
mod gamepad;
pub(super) mod http;
mod language_files;
mod mirror;
mod page;
mod speaker;
mod system;

pub(super) use ai_worker::BackgroundAi;
pub(crate) use language_files::LanguageFiles;
pub(crate) use page::Page;
pub(crate) use speaker::Speaker;
pub(crate) use system::SystemWatcher;
use twenty48_protocol::Address;
use wasm_bindgen::JsCast;

pub(crate) const IS_PAGE: bool = true;

pub(crate) fn page_address() -> Option<String> {
    let location = web_sys::window()?.location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}

/// The server that this page came from, if that is one of ours.
pub(crate) fn page_server() -> Option<Address> {
    page_address()
        .filter(|_| element("game").is_some_and(|it| it.has_attribute("data-server")))?
        .parse()
        .ok()
}

pub(crate) const fn takes_dropped_files() -> bool {
    true
}

/// An element of `index.html`.
fn element(id: &str) -> Option<web_sys::Element> {
    web_sys::window()?.document()?.get_element_by_id(id)
}

fn create<T: JsCast>(tag: &str) -> Option<T> {
    web_sys::window()?.document()?.create_element(tag).ok()?.dyn_into().ok()
}
