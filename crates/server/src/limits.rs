//! How large and how frequent requests may be, and how much an account may keep.

use std::{
    collections::HashMap,
    fmt,
    hash::Hash,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::{Arc, Mutex, PoisonError},
};

use axum::{
    extract::{ConnectInfo, FromRequestParts, Request},
    http::{header, request::Parts},
    middleware::Next,
    response::Response,
};
use twenty48_protocol::{MAX_BODY_BYTES, refusals};

use super::{
    MINUTE, Server,
    database::Write,
    error::{Error, Result},
};

/// What a row and its indexes take beside its text, roughly.
pub(super) const ROW_BYTES: i64 = 200;

/// What a place on a leaderboard takes, with the list that it may be alone on.
pub(super) const STANDING_BYTES: i64 = 300;

/// Refuses a body that says it is too long, before any of it is read.
pub(super) async fn check_length(request: Request, next: Next) -> Result<Response> {
    let length = request.headers().get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok());
    match length.and_then(|it| it.parse::<u64>().ok()) {
        Some(length) if length > MAX_BODY_BYTES as u64 => Err(Error::body_too_large()),
        _ => Ok(next.run(request).await),
    }
}

/// The requests of each account or address in this minute. A restart forgets them, and each instance
/// has its own.
pub(super) struct Pace<Key> {
    most_per_minute: u32,
    /// When the minute ends, and its counts.
    minute: Mutex<(i64, HashMap<Key, u32>)>,
}

impl<Key: Eq + Hash> Pace<Key> {
    pub(super) fn new(most_per_minute: u32) -> Self {
        Self { most_per_minute, minute: Mutex::default() }
    }

    pub(super) fn count(&self, key: Key, now: i64) -> Result<()> {
        let (until, counts) = &mut *self.minute.lock().unwrap_or_else(PoisonError::into_inner);
        if now >= *until {
            (*until, *counts) = (now + MINUTE, HashMap::new());
        }
        let count = counts.entry(key).or_default();
        if *count == self.most_per_minute {
            return Err(Error::too_many(refusals::too_many_requests, *until - now));
        }
        *count += 1;
        Ok(())
    }
}

/// Where a request came from. A whole IPv6 network counts as one, since anyone has that many.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Source(IpAddr);

impl From<IpAddr> for Source {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromRequestParts<Arc<Server>> for Source {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        // Only the last entry was written by the proxy. A client can forge the others.
        let forwarded = || {
            let list = parts.headers.get_all("x-forwarded-for").iter().next_back()?;
            list.to_str().ok()?.rsplit(',').next()?.trim().parse::<IpAddr>().ok()
        };
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        let address = server.is_behind_proxy.then(forwarded).flatten().or(peer);
        address.map(Self::from).ok_or_else(|| Error::internal("no peer"))
    }
}

/// An account has two separate quotas, so that a full cloud save doesn't block its results.
#[derive(Clone, Copy)]
pub(super) enum Allowance {
    Save,
    /// Results and matches.
    Games,
}

impl Allowance {
    /// Freeing bytes always succeeds.
    pub(super) async fn spend(self, write: &mut Write, account: i64, bytes: i64) -> Result<()> {
        let (sql, megabytes, refusal): (_, u64, fn(_) -> _) = match self {
            Self::Save => (
                "UPDATE accounts SET save_bytes = save_bytes + $2 WHERE id = $1 RETURNING save_bytes",
                32,
                refusals::save_full,
            ),
            Self::Games => (
                "UPDATE accounts SET game_bytes = game_bytes + $2 WHERE id = $1 RETURNING game_bytes",
                16,
                refusals::results_full,
            ),
        };
        let used: i64 =
            sqlx::query_scalar(sql).bind(account).bind(bytes).fetch_one(&mut **write).await?;
        if bytes > 0 && used > (megabytes << 20).cast_signed() {
            return Err(Error::too_large(refusal(megabytes)));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_account_has_so_many_requests_a_minute() {
        let pace = Pace::new(3);
        assert!((0..3).all(|_| pace.count(1, 0).is_ok()));
        assert!(pace.count(1, MINUTE - 1).is_err());
        assert!(pace.count(2, MINUTE - 1).is_ok());
        assert!(pace.count(1, MINUTE).is_ok());
    }
}
