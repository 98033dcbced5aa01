//! Each request on a thread of its own.

use std::{sync::LazyLock, thread};

use ureq::{Agent, http::Request};

use crate::platform::{
    HttpReply, HttpRequest,
    http::{OnReply, TIMEOUT},
};

/// Room for the export of a full account.
const MAX_REPLY_BYTES: u64 = 128 << 20;

/// Shared, so that connections are kept. A password is never sent on to another address.
static AGENT: LazyLock<Agent> = LazyLock::new(|| {
    Agent::config_builder().http_status_as_error(false).max_redirects(0).build().into()
});

pub(in crate::platform) fn send(request: HttpRequest, done: OnReply) {
    thread::spawn(|| done(exchange(request).ok()));
}

fn exchange(request: HttpRequest) -> Result<HttpReply, ureq::Error> {
    let HttpRequest { method, url, headers, body } = request;
    let request = Request::builder().method(method.name()).uri(url);
    let request = headers.into_iter().fold(request, |it, (name, value)| it.header(name, value));
    let request = AGENT.configure_request(request.body(body)?).timeout_global(Some(TIMEOUT));
    let mut reply = AGENT.run(request.build())?;
    let body = reply.body_mut().with_config().limit(MAX_REPLY_BYTES).read_to_string()?;
    Ok(HttpReply { status: reply.status().as_u16(), body })
}
