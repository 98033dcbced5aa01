//! HTTP requests that never hold up a frame.

use std::{sync::mpsc, time::Duration};

use twenty48_save::storage::Wake;

use super::half;
use crate::platform::{HttpReply, HttpRequest};

/// For a whole exchange.
pub(super) const TIMEOUT: Duration = Duration::from_secs(20);

/// Called with `None` once it is clear that no reply will come.
pub(crate) type OnReply = Box<dyn FnOnce(Option<HttpReply>) + Send>;

/// What carries requests to a server.
pub(crate) type Transport = Box<dyn Fn(HttpRequest, OnReply)>;

pub(crate) fn network() -> Transport {
    Box::new(half::http::send)
}

/// Each reply comes back with the tag that its request was sent with.
pub(crate) struct Http<Tag> {
    transport: Transport,
    wake: Wake,
    sender: mpsc::Sender<(Tag, Option<HttpReply>)>,
    replies: mpsc::Receiver<(Tag, Option<HttpReply>)>,
}

impl<Tag: Send + 'static> Http<Tag> {
    pub(crate) fn new(transport: Transport, wake: Wake) -> Self {
        let (sender, replies) = mpsc::channel();
        Self { transport, wake, sender, replies }
    }

    pub(crate) fn send(&self, tag: Tag, request: HttpRequest) {
        let (sender, wake) = (self.sender.clone(), self.wake.clone());
        let on_reply = move |reply| {
            _ = sender.send((tag, reply));
            wake();
        };
        (self.transport)(request, Box::new(on_reply));
    }

    pub(crate) fn poll(&self) -> Option<(Tag, Option<HttpReply>)> {
        self.replies.try_recv().ok()
    }
}
