//! The browser's `fetch`.

use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortSignal, Request, RequestInit, Response};

use crate::platform::{
    HttpReply, HttpRequest,
    http::{OnReply, TIMEOUT},
};

/// Requests may outlive their page while all their bodies together are under 64 KB.
const LONGEST_KEPT_ALIVE: usize = 24 << 10;

pub(in crate::platform) fn send(request: HttpRequest, done: OnReply) {
    spawn_local(async { done(exchange(request).await.ok()) });
}

async fn exchange(request: HttpRequest) -> Result<HttpReply, JsValue> {
    let HttpRequest { method, url, headers, body } = request;
    let options = RequestInit::new();
    options.set_method(method.name());
    options.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT.as_millis() as u32)));
    if !body.is_empty() {
        options.set_body(&body.as_str().into());
        js_sys::Reflect::set(
            &options,
            &"keepalive".into(),
            &(body.len() <= LONGEST_KEPT_ALIVE).into(),
        )?;
    }
    let request = Request::new_with_str_and_init(&url, &options)?;
    headers.iter().try_for_each(|(name, value)| request.headers().set(name, value))?;
    let sent = web_sys::window().ok_or("no window")?.fetch_with_request(&request);
    let reply: Response = JsFuture::from(sent).await?.dyn_into()?;
    let body = JsFuture::from(reply.text()?).await?.as_string().unwrap_or_default();
    Ok(HttpReply { status: reply.status(), body })
}
