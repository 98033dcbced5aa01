//! Signing in and out, and who a request is from.

use std::sync::Arc;

use axum::{
    Json,
    extract::{FromRequestParts, State},
    http::{HeaderMap, StatusCode, header, request::Parts},
};
use sha2::{Digest, Sha256};
use sqlx::AnyExecutor;
use twenty48_core::AccountId;
use twenty48_protocol::{Credentials, SignInGrant, refusals};
use utoipa_axum::routes;

use super::{
    DAY, Routes, Server, Shared,
    attempts::Attempt,
    database::Write,
    error::{Error, Result},
    limits::Source,
    names, now, timestamp,
};

const LIFETIME: i64 = 90 * DAY;
const MOST_PER_ACCOUNT: i64 = 20;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(sign_in)).routes(routes!(sign_out))
}

/// The account whose token came with the request.
pub(super) struct SignedIn {
    pub(super) id: i64,
    pub(super) token_hash: String,
}

impl SignedIn {
    /// `None` without a token. An invalid one is an error, so that its holder learns of it.
    pub(super) async fn of(
        headers: &HeaderMap,
        reader: impl AnyExecutor<'_>,
    ) -> Result<Option<Self>> {
        let Some(token_hash) = token_hash(headers)? else { return Ok(None) };
        let id = sqlx::query_scalar(
            "SELECT account FROM sessions WHERE token_hash = $1 AND expires_at > $2",
        )
        .bind(&token_hash)
        .bind(now())
        .fetch_optional(reader)
        .await?;
        Ok(Some(Self { id: id.ok_or_else(Error::signed_out)?, token_hash }))
    }
}

/// The hash of the request's token, if it has one.
pub(super) fn token_hash(headers: &HeaderMap) -> Result<Option<String>> {
    let Some(header) = headers.get(header::AUTHORIZATION) else { return Ok(None) };
    let parts = header.to_str().ok().and_then(|it| it.split_once(' '));
    let bearer = parts.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    Ok(Some(digest(bearer.ok_or_else(Error::signed_out)?.1.trim())))
}

impl FromRequestParts<Arc<Server>> for SignedIn {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        let player = Self::of(&parts.headers, &server.database.readers).await?;
        let player = player.ok_or_else(Error::signed_out)?;
        server.request_pace.count(player.id, now())?;
        Ok(player)
    }
}

pub(super) fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 0xf]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

/// A token is random enough to need no salt and no slow hash.
fn digest(token: &str) -> String {
    hex(&Sha256::digest(token))
}

pub(super) async fn open(write: &mut Write, account: i64, name: String) -> Result<SignInGrant> {
    let (token, expires_at) = (hex(&rand::random::<[u8; 32]>()), now() + LIFETIME);
    sqlx::query(
        "DELETE FROM sessions WHERE account = $1 AND token_hash NOT IN
             (SELECT token_hash FROM sessions WHERE account = $1 ORDER BY expires_at DESC LIMIT $2)",
    )
    .bind(account)
    .bind(MOST_PER_ACCOUNT - 1)
    .execute(&mut **write)
    .await?;
    sqlx::query("INSERT INTO sessions (token_hash, account, expires_at) VALUES ($1, $2, $3)")
        .bind(digest(&token))
        .bind(account)
        .bind(expires_at)
        .execute(&mut **write)
        .await?;
    let created_at = sqlx::query_scalar("SELECT created_at FROM accounts WHERE id = $1");
    let created_at = created_at.bind(account).fetch_one(&mut **write).await?;
    Ok(SignInGrant {
        account: AccountId(account.cast_unsigned()),
        name,
        token,
        expires_at: timestamp(expires_at),
        created_at: Some(timestamp(created_at)),
    })
}

/// An account whose password has just been given, locked so that the password still holds.
pub(super) struct Proven {
    pub(super) id: i64,
    name: String,
    pub(super) write: Write,
}

/// `None` if the name or the password is wrong.
pub(super) async fn prove(
    server: &Server,
    source: Source,
    folded_name: &str,
    password: &str,
) -> Result<Option<Proven>> {
    let database = &server.database;
    server.password_pace.count(source, now())?;
    let turn = server.hasher.turn(folded_name).await;
    let own_guesses = Attempt::WrongOnNameFrom(folded_name, source);
    let guesses = [Attempt::WrongFrom(source), own_guesses, Attempt::WrongOnName(folded_name)];
    for attempt in guesses {
        attempt.check(&database.readers).await?;
    }
    let find = || {
        sqlx::query_as(
            "SELECT id, name, password_hash, banned_at FROM accounts WHERE folded_name = $1",
        )
        .bind(folded_name)
    };
    let found: Option<(i64, String, String, Option<i64>)> =
        find().fetch_optional(&database.readers).await?;
    // Names are public, so there is no need to take as long over an unknown one.
    let (turn, is_right) = match &found {
        Some((_, _, hash, _)) => turn.verify(password, hash).await?,
        None => (turn, false),
    };
    let Some((id, name, _, banned_at)) = found.clone().filter(|_| is_right) else {
        let mut write = database.writers.begin().await?;
        for attempt in guesses {
            attempt.count(&mut write).await?;
        }
        write.commit().await?;
        return Ok(None);
    };
    drop(turn);
    if banned_at.is_some() {
        return Err(Error::forbidden(refusals::banned()));
    }
    let mut write = database.write_as(id).await?;
    own_guesses.forgive(&mut write).await?;
    let is_unchanged = find().fetch_optional(&mut *write).await? == found;
    Ok(is_unchanged.then_some(Proven { id, name, write }))
}

/// Sign in
#[utoipa::path(post, path = "/api/v1/sessions", tag = "Accounts", security(()),
    responses((status = 201, description = "Signed in", body = SignInGrant)))]
async fn sign_in(
    State(server): Shared,
    source: Source,
    Json(credentials): Json<Credentials>,
) -> Result<(StatusCode, Json<SignInGrant>)> {
    let proven =
        prove(&server, source, &names::fold(&credentials.name), &credentials.password).await?;
    let Proven { id, name, mut write } =
        proven.ok_or_else(|| Error::unauthorized(refusals::wrong_credentials()))?;
    let session = open(&mut write, id, name).await?;
    write.commit().await?;
    Ok((StatusCode::CREATED, Json(session)))
}

/// Sign out
#[utoipa::path(delete, path = "/api/v1/sessions/current", tag = "Accounts",
    responses((status = 204, description = "The token no longer works")))]
async fn sign_out(State(server): Shared, player: SignedIn) -> Result<StatusCode> {
    let end = sqlx::query("DELETE FROM sessions WHERE token_hash = $1").bind(player.token_hash);
    end.execute(&server.database.writers).await?;
    Ok(StatusCode::NO_CONTENT)
}
