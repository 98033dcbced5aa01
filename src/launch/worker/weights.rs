//! Gets the worker's engine a network or a table, while it plays on with what it has.

use std::{cell::RefCell, rc::Rc};

use js_sys::Uint8Array;
use twenty48_engine::{Download, Model};
use wasm_bindgen::prelude::*;

use super::State;

#[wasm_bindgen(raw_module = "./downloads.js")]
extern "C" {
    /// From the browser's cache, or else from the site and into the cache.
    #[wasm_bindgen(catch)]
    async fn download(name: &str, on_percent: &Closure<dyn Fn(u8)>) -> Result<JsValue, JsValue>;

    fn forget(name: &str);
}

/// Goes on to whatever the running job still lacks, so that its reports say that they had to do without.
pub(super) async fn fetch(state: Rc<RefCell<State>>, first: Model) {
    let mut next = Some(first);
    while let Some(model) = next {
        fetch_one(&state, model).await;
        next = state.borrow_mut().next_download();
    }
}

async fn fetch_one(state: &Rc<RefCell<State>>, model: Model) {
    let watched = Rc::clone(state);
    let on_percent = Closure::new(move |percent| {
        watched.borrow_mut().download = Some(Download::Percent(percent))
    });
    let file = download(model.file_name(), &on_percent).await;

    let State { runner, download } = &mut *state.borrow_mut();
    let loaded = file.ok().and_then(|file| {
        let models = runner.engine.models_mut();
        // Wasm's memory never shrinks, so other models are unloaded first, and the new one reuses
        // their memory.
        models.make_room_for(model);
        let file = file.unchecked_into::<Uint8Array>().to_vec();
        models.load(model, &file).inspect_err(|_| forget(model.file_name())).ok()
    });
    *download = loaded.is_none().then_some(Download::Failed);
}
