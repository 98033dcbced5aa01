//! Calls to the server, their failures in plain words, and how long to wait after one.

use std::{mem, time::Duration};

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    api::Problem,
    platform::{HttpReply, HttpRequest, Method, Pending},
    storage::Wake,
};

const PATIENCE: Duration = Duration::from_secs(20);
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// In a contest, where seconds count.
const LONGEST_URGENT_WAIT: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Connection {
    Untried,
    Up,
    Down(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// No answer came, or none that is ours, or the server has a fault.
    Down,
    TooFast,
    /// The token is no good any more.
    Expired,
    /// Somebody else was first.
    Conflict,
    Refused,
}

pub(super) struct Failure {
    pub(super) cause: Cause,
    pub(super) message: String,
}

impl Failure {
    fn down(message: &str) -> Self {
        Self { cause: Cause::Down, message: message.into() }
    }

    pub(super) fn foreign() -> Self {
        Self::down("That address doesn't answer like a twenty48 server.")
    }

    /// Whether the server has judged the request, and would judge it the same again.
    pub(super) const fn is_final(&self) -> bool {
        matches!(self.cause, Cause::Conflict | Cause::Refused)
    }
}

/// The JSON of a success, or the failure.
pub(super) type Outcome = Result<String, Failure>;

pub(super) fn json(body: &impl Serialize) -> String {
    serde_json::to_string(body).expect("a message is plain data")
}

pub(super) fn read<T: DeserializeOwned>(outcome: Outcome) -> Result<T, Failure> {
    serde_json::from_str(&outcome?).map_err(|_| Failure::foreign())
}

pub(super) struct Call {
    pending: Pending,
    has_token: bool,
}

impl Call {
    pub(super) fn poll(&self) -> Option<Outcome> {
        let Some(HttpReply { status, body }) = self.pending.poll()? else {
            return Some(Err(Failure::down("The server can't be reached.")));
        };
        let cause = match status {
            204 => return Some(Ok(json(&()))),
            // A network's sign-in page is a success too.
            200..300 if body.starts_with(['{', '[']) => return Some(Ok(body)),
            401 if self.has_token => Cause::Expired,
            409 => Cause::Conflict,
            429 => Cause::TooFast,
            400..500 => Cause::Refused,
            _ => Cause::Down,
        };
        Some(Err(match serde_json::from_str(&body) {
            Ok(Problem { message, .. }) => {
                Failure { cause, message: message.chars().take(200).collect() }
            }
            Err(_) if status >= 500 => Failure::down("The server is down."),
            Err(_) => Failure::foreign(),
        }))
    }
}

pub(super) struct Link {
    wake: Wake,
    pub(super) connection: Connection,
    /// When the present run of failures began, and its latest.
    failing: Option<(Duration, Duration)>,
    has_expired: bool,
}

impl Link {
    pub(super) const fn new(wake: Wake) -> Self {
        Self { wake, connection: Connection::Untried, failing: None, has_expired: false }
    }

    pub(super) fn call(
        &self,
        method: Method,
        url: String,
        token: Option<&str>,
        body: String,
    ) -> Call {
        let kind = (!body.is_empty()).then(|| ("Content-Type", "application/json".into()));
        let bearer = token.map(|token| ("Authorization", format!("Bearer {token}")));
        let headers = kind.into_iter().chain(bearer).collect();
        let request = HttpRequest { method, url, headers, body, patience: PATIENCE };
        Call { pending: request.send(self.wake.clone()), has_token: token.is_some() }
    }

    pub(super) fn note(&mut self, failure: Option<&Failure>, now: Duration) {
        let cause = failure.map(|failure| failure.cause);
        self.has_expired |= cause == Some(Cause::Expired);
        self.failing = matches!(cause, Some(Cause::Down | Cause::TooFast))
            .then(|| (self.failing.map_or(now, |(first, _)| first), now));
        self.connection = match failure {
            Some(Failure { cause: Cause::Down, message }) => Connection::Down(message.clone()),
            _ => Connection::Up,
        };
    }

    /// Waiting for as long as the trouble has lasted doubles each wait.
    pub(super) fn retry_at(&self, is_urgent: bool) -> Duration {
        let longest = if is_urgent { LONGEST_URGENT_WAIT } else { LONGEST_WAIT };
        self.failing.map_or(Duration::ZERO, |(first, last)| {
            last + (last - first).clamp(Duration::from_millis(500), longest)
        })
    }

    pub(super) const fn forget_failures(&mut self) {
        self.failing = None;
    }

    pub(super) fn take_expiry(&mut self) -> bool {
        mem::take(&mut self.has_expired)
    }
}
