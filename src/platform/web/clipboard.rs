//! The browser's share sheet and clipboard.

use wasm_bindgen::prelude::*;

use crate::platform::{ShareEvent, SharePicture};

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    /// Gives whether the text was copied, and fails if it went nowhere.
    #[wasm_bindgen(catch, js_name = shareText)]
    fn share_text(text: &str, picture: Option<String>) -> Result<js_sys::Promise, JsValue>;
}

#[derive(Default)]
pub(in crate::platform) struct Clipboard;

impl Clipboard {
    pub(in crate::platform) fn send(
        &mut self,
        text: String,
        picture: Option<SharePicture>,
        done: impl FnOnce(ShareEvent) + 'static,
    ) {
        // Started at once, since browsers allow this only during the tap that asked for it.
        let started = share_text(&text, picture.and_then(|it| serde_json::to_string(&it).ok()));
        wasm_bindgen_futures::spawn_local(async move {
            match async { wasm_bindgen_futures::JsFuture::from(started?).await }.await {
                Ok(copied) if copied.is_truthy() => done(ShareEvent::Copied),
                Ok(_) => {}
                Err(_) => done(ShareEvent::Failed(text)),
            }
        });
    }
}
