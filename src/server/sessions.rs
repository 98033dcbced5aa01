//! Signing in and out, and who a request is from.

use std::sync::Arc;

use axum::{
    Json,
    extract::{FromRequestParts, State},
    http::{HeaderMap, StatusCode, header, request::Parts},
};
use sha2::{Digest, Sha256};
use sqlx::AnyExecutor;
use utoipa_axum::routes;

use super::{
    DAY, Routes, Server, Shared,
    database::Write,
    error::{Error, Result},
    limits::{Attempt, Source},
    names::Name,
    now, timestamp,
};
use crate::{
    api::{Credentials, Session},
    game::AccountId,
};

const LIFETIME: i64 = 90 * DAY;
const MOST_PER_ACCOUNT: i64 = 20;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(sign_in)).routes(routes!(sign_out))
}

/// The account whose token came with the request.
pub(super) struct Player {
    pub(super) id: i64,
    pub(super) token_hash: String,
}

impl Player {
    /// `None` without a token. One that is no good is an error, so that its holder learns of it.
    pub(super) async fn of(
        headers: &HeaderMap,
        reader: impl AnyExecutor<'_>,
    ) -> Result<Option<Self>> {
        let Some(header) = headers.get(header::AUTHORIZATION) else { return Ok(None) };
        let parts = header.to_str().ok().and_then(|it| it.split_once(' '));
        let bearer = parts.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let token_hash = digest(bearer.ok_or_else(Error::signed_out)?.1.trim());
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

impl FromRequestParts<Arc<Server>> for Player {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self> {
        let player = Self::of(&parts.headers, &server.database.readers).await?;
        let player = player.ok_or_else(Error::signed_out)?;
        server.pace.count(player.id, now())?;
        Ok(player)
    }
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A token is random enough to need no salt and no slow hash.
fn digest(token: &str) -> String {
    hex(&Sha256::digest(token))
}

pub(super) async fn open(write: &mut Write, account: i64, name: String) -> Result<Session> {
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
    Ok(Session {
        account: AccountId(account.cast_unsigned()),
        name,
        token,
        expires_at: timestamp(expires_at),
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
    let on_name = [Attempt::OnNameFrom(folded_name, source), Attempt::OnName(folded_name)];
    for attempt in [Attempt::From(source)].into_iter().chain(on_name) {
        attempt.count(database).await?;
    }
    let find = || {
        sqlx::query_as("SELECT id, name, password_hash FROM accounts WHERE folded_name = $1")
            .bind(folded_name)
    };
    let found: Option<(i64, String, String)> = find().fetch_optional(&database.readers).await?;
    // Names are public, so there is no need to take as long over an unknown one.
    let Some((id, name, hash)) = found.clone() else { return Ok(None) };
    if !server.hasher.verify(password, &hash).await? {
        return Ok(None);
    }
    for attempt in on_name {
        attempt.forgive(database).await?;
    }
    let mut write = database.write_as(id).await?;
    let is_unchanged = find().fetch_optional(&mut *write).await? == found;
    Ok(is_unchanged.then_some(Proven { id, name, write }))
}

/// Sign in
#[utoipa::path(post, path = "/api/v1/sessions", tag = "Accounts", security(()),
    responses((status = 201, description = "Signed in", body = Session)))]
async fn sign_in(
    State(server): Shared,
    source: Source,
    Json(credentials): Json<Credentials>,
) -> Result<(StatusCode, Json<Session>)> {
    let wrong = || Error::unauthorized("The name or the password is wrong.");
    let name = Name::new(&credentials.name).map_err(|_| wrong())?;
    let Proven { id, name, mut write } =
        prove(&server, source, &name.folded, &credentials.password).await?.ok_or_else(wrong)?;
    let session = open(&mut write, id, name).await?;
    write.commit().await?;
    Ok((StatusCode::CREATED, Json(session)))
}

/// Sign out
#[utoipa::path(delete, path = "/api/v1/sessions/current", tag = "Accounts",
    responses((status = 204, description = "The token no longer works")))]
async fn sign_out(State(server): Shared, player: Player) -> Result<StatusCode> {
    let end = sqlx::query("DELETE FROM sessions WHERE token_hash = $1").bind(player.token_hash);
    end.execute(&server.database.writers).await?;
    Ok(StatusCode::NO_CONTENT)
}
