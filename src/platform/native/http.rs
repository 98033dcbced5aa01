//! Each request on a thread of its own.

use std::{sync::LazyLock, thread};

use twenty48_protocol::is_loopback;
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
    thread::spawn(|| done(exchange(&AGENT, request).ok()));
}

fn exchange(agent: &Agent, request: HttpRequest) -> Result<HttpReply, ureq::Error> {
    let HttpRequest { method, url, headers, body } = request;
    let request = Request::builder().method(method.name()).uri(url);
    let request = headers.into_iter().fold(request, |it, (name, value)| it.header(name, value));
    let request = request.body(body)?;
    // A proxy would read a password that is meant never to leave this machine.
    let is_local = request.uri().host().is_some_and(is_loopback);
    let proxy = agent.config().proxy().filter(|_| !is_local).cloned();
    let request = agent.configure_request(request).proxy(proxy).timeout_global(Some(TIMEOUT));
    let mut reply = agent.run(request.build())?;
    let body = reply.body_mut().with_config().limit(MAX_REPLY_BYTES).read_to_string()?;
    Ok(HttpReply { status: reply.status().as_u16(), body })
}

#[cfg(test)]
mod tests {
    use std::{
        io::{BufRead, BufReader, Write},
        net::TcpListener,
    };

    use super::*;
    use crate::platform::Method;

    /// Answers one request with `body`, and gives its URL.
    fn serve(body: &'static str) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
            let length = body.len();
            write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {length}\r\n\r\n{body}").unwrap();
        });
        url
    }

    #[test]
    fn a_request_for_this_machine_goes_past_the_proxy() {
        let proxy = ureq::Proxy::new(&serve("proxy")).unwrap();
        let agent = Agent::config_builder().proxy(Some(proxy)).build().into();
        let (url, headers, body) = (serve("server"), Vec::new(), String::new());
        let reply = exchange(&agent, HttpRequest { method: Method::Get, url, headers, body });
        assert_eq!(reply.unwrap().body, "server");
    }
}
