//! HTTP requests that never hold up a frame.

use std::{sync::mpsc, time::Duration};

use super::half;
use crate::storage::Wake;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Get,
    Put,
    Post,
    Delete,
}

impl Method {
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Get => "GET",
            Self::Put => "PUT",
            Self::Post => "POST",
            Self::Delete => "DELETE",
        }
    }
}

pub(crate) struct HttpRequest {
    pub(crate) method: Method,
    pub(crate) url: String,
    pub(crate) headers: Vec<(&'static str, String)>,
    pub(crate) body: String,
    /// For the whole exchange.
    pub(crate) patience: Duration,
}

pub(crate) struct HttpReply {
    pub(crate) status: u16,
    pub(crate) body: String,
}

/// Dropping it drops the reply, and not the request.
pub(crate) struct Pending(mpsc::Receiver<Option<HttpReply>>);

impl HttpRequest {
    pub(crate) fn send(self, wake: Wake) -> Pending {
        let (sender, reply) = mpsc::channel();
        half::http::send(self, move |reply| {
            _ = sender.send(reply);
            wake();
        });
        Pending(reply)
    }
}

impl Pending {
    /// `Some(None)` once it is clear that no reply will come.
    pub(crate) fn poll(&self) -> Option<Option<HttpReply>> {
        match self.0.try_recv() {
            Err(mpsc::TryRecvError::Empty) => None,
            reply => Some(reply.ok().flatten()),
        }
    }
}
