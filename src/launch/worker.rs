//! The Web Worker's end of auto-play. The page's end is `platform/web/ai_worker.rs`.

use std::{cell::RefCell, rc::Rc, sync::atomic::AtomicBool};

use gloo_events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

use crate::ai::{Autoplayer, Engine};

/// Answers the page's commands for as long as the worker lives.
#[doc(hidden)]
pub fn run_worker() {
    serve().unwrap_throw();
}

fn serve() -> Result<(), JsValue> {
    let page: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let autoplayer = Rc::new(RefCell::new(Autoplayer::new(Engine::classic())));
    // Commands arrive only between tasks, so each stretch of work is a task of its own. A message
    // to oneself starts the next at once, where a timer would wait 4 ms.
    let nudges = MessageChannel::new()?;

    let (worker, reports, nudge) = (Rc::clone(&autoplayer), page.clone(), nudges.port2());
    EventListener::new(&nudges.port1(), "message", move |_| {
        let mut autoplayer = worker.borrow_mut();
        if let Some(progress) = autoplayer.work(&AtomicBool::new(false)) {
            let bytes = postcard::to_allocvec(&progress).unwrap_throw();
            reports.post_message(&Uint8Array::from(&*bytes)).unwrap_throw();
        }
        if autoplayer.is_busy() {
            nudge.post_message(&JsValue::NULL).unwrap_throw();
        }
    })
    .forget();
    nudges.port1().start();

    EventListener::new(&page, "message", move |event| {
        let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
        let mut autoplayer = autoplayer.borrow_mut();
        if !autoplayer.is_busy() {
            nudges.port2().post_message(&JsValue::NULL).unwrap_throw();
        }
        autoplayer.obey(postcard::from_bytes(&bytes).unwrap_throw());
    })
    .forget();
    page.post_message(&Uint8Array::new_with_length(0))
}
