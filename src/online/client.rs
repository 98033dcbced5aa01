//! Calls to a server, their failures in plain words, and how long to wait after one.

use std::{collections::BTreeMap, time::Duration};

use serde::{Serialize, de::DeserializeOwned};
use twenty48_protocol::{Address, Problem};

use super::{CallId, OnlineEffect};
use crate::{
    platform::{HttpReply, HttpRequest, Method, Now},
    text::Text,
};

const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// In a contest, where seconds count.
const LONGEST_URGENT_WAIT: Duration = Duration::from_secs(2);

/// How long background work waits after the server has refused it.
pub(super) const AFTER_REFUSAL: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Connection {
    #[default]
    Untried,
    Up,
    Down(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FailureKind {
    /// No answer came, or none that is ours, or the server has a fault.
    Down,
    TooFast,
    /// The token is no longer accepted.
    Expired,
    /// Somebody else was first.
    Conflict,
    Refused,
}

pub(super) struct Failure {
    pub(super) cause: FailureKind,
    pub(super) message: Text,
}

impl Failure {
    fn down(message: Text) -> Self {
        Self { cause: FailureKind::Down, message }
    }

    pub(super) fn foreign() -> Self {
        Self::down(Text::NotOurServer)
    }

    /// Whether the same request would fail the same way again.
    pub(super) const fn is_final(&self) -> bool {
        matches!(self.cause, FailureKind::Conflict | FailureKind::Refused)
    }
}

/// The JSON of a success, or the failure.
pub(super) type Reply = Result<String, Failure>;

pub(super) fn json(body: &impl Serialize) -> String {
    serde_json::to_string(body).expect("a message is plain data")
}

pub(super) fn parse<T: DeserializeOwned>(outcome: Reply) -> Result<T, Failure> {
    serde_json::from_str(&outcome?).map_err(|_| Failure::foreign())
}

/// A request that is waiting for its reply. Dropping it drops that reply.
pub(super) struct PendingCall {
    id: CallId,
    has_token: bool,
}

impl PendingCall {
    fn outcome(&self, reply: Option<HttpReply>) -> Reply {
        let HttpReply { status, body } =
            reply.ok_or_else(|| Failure::down(Text::ServerUnreachable))?;
        let cause = match status {
            204 => return Ok(json(&())),
            // A Wi-Fi network's sign-in page is a success too.
            200..300 if body.starts_with(['{', '[']) => return Ok(body),
            401 if self.has_token => FailureKind::Expired,
            409 => FailureKind::Conflict,
            429 => FailureKind::TooFast,
            400..500 => FailureKind::Refused,
            _ => FailureKind::Down,
        };
        Err(match serde_json::from_str(&body) {
            Ok(problem) => {
                Failure { cause, message: Text::Because { cause: Problem::into_cause(problem) } }
            }
            Err(_) if status >= 500 => Failure::down(Text::ServerDown),
            Err(_) => Failure::foreign(),
        })
    }
}

/// How the calls to one server have been going.
#[derive(Default)]
struct ServerHealth {
    connection: Connection,
    /// When the present run of failures began, and its latest.
    failing: Option<(Duration, Duration)>,
}

/// What all calls share. Replies and effects last for one step.
#[derive(Default)]
pub(super) struct Calls {
    last_call: CallId,
    servers: BTreeMap<Address, ServerHealth>,
    replies: BTreeMap<CallId, Option<HttpReply>>,
    effects: Vec<OnlineEffect>,
    /// The earliest time for which anything is waiting.
    next_step: Option<Duration>,
    is_urgent: bool,
}

impl Calls {
    pub(super) const fn begin_step(&mut self, is_urgent: bool) {
        (self.next_step, self.is_urgent) = (None, is_urgent);
    }

    pub(super) fn receive(&mut self, call: CallId, reply: Option<HttpReply>) {
        self.replies.insert(call, reply);
    }

    pub(super) fn end_step(&mut self) -> Vec<OnlineEffect> {
        self.replies.clear();
        std::mem::take(&mut self.effects)
    }

    pub(super) fn emit(&mut self, effect: OnlineEffect) {
        self.effects.push(effect);
    }

    pub(super) const fn next_step(&self) -> Option<Duration> {
        self.next_step
    }

    pub(super) fn step_again_at(&mut self, time: Duration) {
        self.next_step = Some(self.next_step.map_or(time, |next| next.min(time)));
    }

    pub(super) fn connection(&self, server: &Address) -> &Connection {
        self.servers.get(server).map_or(&Connection::Untried, |health| &health.connection)
    }

    pub(super) fn retry_now(&mut self) {
        self.servers.values_mut().for_each(|health| health.failing = None);
    }

    pub(super) fn client(&mut self, server: &Address, token: Option<&str>, now: Now) -> Client<'_> {
        Client {
            calls: self,
            server: server.clone(),
            token: token.map(Into::into),
            now,
            has_expired: false,
        }
    }
}

/// One server as one sign-in sees it, for one step.
pub(super) struct Client<'a> {
    calls: &'a mut Calls,
    pub(super) server: Address,
    token: Option<String>,
    pub(super) now: Now,
    /// A reply has said that the token is no longer accepted.
    pub(super) has_expired: bool,
}

impl Client<'_> {
    pub(super) fn emit(&mut self, effect: OnlineEffect) {
        self.calls.emit(effect);
    }

    pub(super) fn is_up(&self) -> bool {
        *self.calls.connection(&self.server) == Connection::Up
    }

    pub(super) fn check_health(&mut self) -> PendingCall {
        self.send_to(Method::Get, "healthz", String::new())
    }

    pub(super) fn end_session(&mut self) {
        self.send(Method::Delete, "sessions/current", String::new());
    }

    /// `path` is under `/api/v1/`, and `body` is JSON or empty.
    pub(super) fn send(&mut self, method: Method, path: &str, body: String) -> PendingCall {
        self.send_to(method, &format!("api/v1/{path}"), body)
    }

    fn send_to(&mut self, method: Method, path: &str, body: String) -> PendingCall {
        let kind = (!body.is_empty()).then(|| ("Content-Type", "application/json".into()));
        let bearer = self.token.as_ref().map(|token| ("Authorization", format!("Bearer {token}")));
        let (url, headers) =
            (format!("{}/{path}", self.server), kind.into_iter().chain(bearer).collect());
        self.calls.last_call.0 += 1;
        let id = self.calls.last_call;
        self.emit(OnlineEffect::Send(id, HttpRequest { method, url, headers, body }));
        PendingCall { id, has_token: self.token.is_some() }
    }

    /// The outcome of a call, if its reply has come.
    pub(super) fn outcome(&mut self, call: &PendingCall) -> Option<Reply> {
        Some(call.outcome(self.calls.replies.remove(&call.id)?))
            .inspect(|it| self.note(it.as_ref().err()))
    }

    /// The same as a value. The call is then over, and `slot` is emptied.
    pub(super) fn poll<T: DeserializeOwned>(
        &mut self,
        slot: &mut Option<PendingCall>,
    ) -> Option<Result<T, Failure>> {
        let call = slot.take_if(|call| self.calls.replies.contains_key(&call.id))?;
        let result = parse(call.outcome(self.calls.replies.remove(&call.id)?));
        self.note(result.as_ref().err());
        Some(result)
    }

    fn note(&mut self, failure: Option<&Failure>) {
        let (cause, now) = (failure.map(|failure| failure.cause), self.now.elapsed);
        self.has_expired |= cause == Some(FailureKind::Expired);
        let health = self.calls.servers.entry(self.server.clone()).or_default();
        health.failing = matches!(cause, Some(FailureKind::Down | FailureKind::TooFast))
            .then(|| (health.failing.map_or(now, |(first, _)| first), now));
        health.connection = match failure {
            Some(Failure { cause: FailureKind::Down, message }) => {
                Connection::Down(message.clone())
            }
            _ => Connection::Up,
        };
    }

    /// Whether background work that is wanted at `time` may start. If not, a step is booked for then.
    pub(super) fn is_due(&mut self, time: Duration) -> bool {
        let longest = if self.calls.is_urgent { LONGEST_URGENT_WAIT } else { LONGEST_WAIT };
        let failing = self.calls.servers.get(&self.server).and_then(|health| health.failing);
        // Waiting for as long as the failures have lasted doubles each wait.
        let retry_at = failing
            .map(|(first, last)| last + (last - first).clamp(Duration::from_millis(500), longest));
        let time = time.max(retry_at.unwrap_or_default());
        if time > self.now.elapsed {
            self.calls.step_again_at(time);
        }
        time <= self.now.elapsed && !self.has_expired
    }
}
