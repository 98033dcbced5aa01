//! The browser half.

mod ai_worker;
pub(super) mod dialogs;
mod mirror;
mod speaker;
mod system;

pub(super) use ai_worker::BackgroundAi;
pub(crate) use mirror::Mirror;
pub(crate) use speaker::Speaker;
pub(crate) use system::SystemWatcher;
use wasm_bindgen::JsCast;

pub(crate) const IS_PAGE: bool = true;

pub(crate) fn page_address() -> Option<String> {
    let location = web_sys::window()?.location();
    Some(location.origin().ok()? + &location.pathname().ok()?)
}

/// An element of `index.html`.
fn element(id: &str) -> Option<web_sys::Element> {
    web_sys::window()?.document()?.get_element_by_id(id)
}

fn create<T: JsCast>(tag: &str) -> Option<T> {
    web_sys::window()?.document()?.create_element(tag).ok()?.dyn_into().ok()
}
