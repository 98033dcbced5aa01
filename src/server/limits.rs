//! How often a client may try, and how much an account may keep.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::{Arc, Mutex, PoisonError},
};

use axum::{
    extract::{ConnectInfo, FromRequestParts, Request},
    http::{header, request::Parts},
    middleware::Next,
    response::Response,
};

use super::{
    MINUTE, Server,
    database::{Database, Write},
    error::{Error, Result},
    now,
};
use crate::api::MAX_BODY_BYTES;

const REQUESTS_PER_MINUTE: u32 = 1_200;
const ATTEMPTS_EXPIRE: i64 = 15 * MINUTE;

/// What a row takes beside its text, roughly.
pub(super) const ROW_BYTES: i64 = 200;

/// Refuses a body that says it is too long, before any of it is read.
pub(super) async fn check_length(request: Request, next: Next) -> Result<Response> {
    let length = request.headers().get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok());
    match length.and_then(|it| it.parse::<u64>().ok()) {
        Some(length) if length > MAX_BODY_BYTES as u64 => Err(Error::body_too_large()),
        _ => Ok(next.run(request).await),
    }
}

/// Each account's requests in this minute. A restart may forget them, and each instance has its own.
#[derive(Default)]
pub(super) struct Pace(Mutex<(i64, HashMap<i64, u32>)>);

impl Pace {
    pub(super) fn count(&self, account: i64, now: i64) -> Result<()> {
        let (until, counts) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if now >= *until {
            (*until, *counts) = (now + MINUTE, HashMap::new());
        }
        let count = counts.entry(account).or_default();
        *count += 1;
        match *count {
            ..=REQUESTS_PER_MINUTE => Ok(()),
            _ => Err(Error::too_many("requests", *until - now)),
        }
    }
}

/// Where a request came from. A whole IPv6 network counts as one, since anyone has that many.
#[derive(Clone, Copy)]
pub(super) struct Source(IpAddr);

impl FromRequestParts<Arc<Server>> for Source {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        // Only the last entry is the proxy's own word.
        let forwarded = || {
            let list = parts.headers.get_all("x-forwarded-for").iter().next_back()?;
            list.to_str().ok()?.rsplit(',').next()?.trim().parse::<IpAddr>().ok()
        };
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().map(|peer| peer.ip());
        let address = server.is_behind_proxy.then(forwarded).flatten().or(peer);
        Ok(Self(match address.ok_or_else(|| Error::internal("no peer"))?.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }))
    }
}

/// Something costly or guessable, which is counted in the database for all instances.
#[derive(Clone, Copy)]
pub(super) enum Attempt<'a> {
    /// Any use of a password.
    From(Source),
    /// So that a stranger's guesses don't lock the owner out.
    OnNameFrom(&'a str, Source),
    OnName(&'a str),
    Export(i64),
}

impl Attempt<'_> {
    fn subject_and_limit(self) -> (String, i64) {
        match self {
            Self::From(Source(address)) => (format!("from {address}"), 200),
            Self::OnNameFrom(name, Source(address)) => (format!("both {address} {name}"), 10),
            Self::OnName(name) => (format!("on {name}"), 100),
            Self::Export(account) => (format!("export {account}"), 10),
        }
    }

    pub(super) async fn count(self, database: &Database) -> Result<()> {
        let ((subject, limit), now) = (self.subject_and_limit(), now());
        let (attempts, expires_at): (i64, i64) = sqlx::query_as(
            "INSERT INTO attempts (subject, attempts, expires_at) VALUES ($1, 1, $3)
             ON CONFLICT (subject) DO UPDATE SET
                 attempts = CASE WHEN attempts.expires_at > $2 THEN attempts.attempts + 1 ELSE 1 END,
                 expires_at = CASE WHEN attempts.expires_at > $2 THEN attempts.expires_at ELSE $3 END
             RETURNING attempts, expires_at",
        )
        .bind(subject)
        .bind(now)
        .bind(now + ATTEMPTS_EXPIRE)
        .fetch_one(&database.writers)
        .await?;
        if attempts > limit { Err(Error::too_many("attempts", expires_at - now)) } else { Ok(()) }
    }

    pub(super) async fn forgive(self, database: &Database) -> Result<()> {
        let forget = sqlx::query("DELETE FROM attempts WHERE subject = $1");
        forget.bind(self.subject_and_limit().0).execute(&database.writers).await?;
        Ok(())
    }
}

/// Apart, so that a full cloud save doesn't keep results out.
#[derive(Clone, Copy)]
pub(super) enum Allowance {
    Save,
    /// Results and matches.
    Games,
}

impl Allowance {
    /// Freeing bytes always succeeds.
    pub(super) async fn spend(self, write: &mut Write, account: i64, bytes: i64) -> Result<()> {
        let (sql, megabytes, what) = match self {
            Self::Save => (
                "UPDATE accounts SET save_bytes = save_bytes + $2 WHERE id = $1 RETURNING save_bytes",
                32,
                "cloud save",
            ),
            Self::Games => (
                "UPDATE accounts SET game_bytes = game_bytes + $2 WHERE id = $1 RETURNING game_bytes",
                16,
                "room for results and matches",
            ),
        };
        let used: i64 =
            sqlx::query_scalar(sql).bind(account).bind(bytes).fetch_one(&mut **write).await?;
        if bytes > 0 && used > megabytes << 20 {
            return Err(Error::too_large(format!("Your {what} is full, at {megabytes} MB.")));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_account_has_so_many_requests_a_minute() {
        let pace = Pace::default();
        assert!((0..REQUESTS_PER_MINUTE).all(|_| pace.count(1, 0).is_ok()));
        assert!(pace.count(1, MINUTE - 1).is_err());
        assert!(pace.count(2, MINUTE - 1).is_ok());
        assert!(pace.count(1, MINUTE).is_ok());
    }
}
