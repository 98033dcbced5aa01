//! Gets the worker's engine its network, while the classic evaluation plays on.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::State;
use crate::ai::{Download, Network, Side};

#[wasm_bindgen]
extern "C" {
    /// In `worker.js`: from the browser's cache, or else from the site and into the cache.
    #[wasm_bindgen(catch, js_name = fetchWeights)]
    async fn fetch_weights(side: u8, on_percent: &Closure<dyn Fn(u8)>) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = forgetWeights)]
    fn forget_weights(side: u8);
}

pub(super) async fn fetch(state: Rc<RefCell<State>>, side: Side) {
    let watched = Rc::clone(&state);
    let on_percent = Closure::new(move |percent| {
        watched.borrow_mut().download = Some(Download::Percent(percent))
    });
    let file = fetch_weights(side as u8, &on_percent).await;

    let State { runner, download } = &mut *state.borrow_mut();
    let network = file.ok().and_then(|file| {
        let file = file.unchecked_into::<Uint8Array>().to_vec();
        // Wasm's memory never shrinks, so the new network must take the old one's very place.
        runner.engine.drop_network();
        Network::unpack(&file).inspect_err(|_| forget_weights(side as u8)).ok()
    });
    *download = network.is_none().then_some(Download::Failed);
    if let Some(network) = network {
        runner.engine.set_network(Arc::new(network));
    }
}
