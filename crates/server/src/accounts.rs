//! Registering, changing a password and deleting an account.

use axum::{Json, extract::State, http::StatusCode};
use twenty48_protocol::{Confirmation, Credentials, PasswordChange, SignInGrant, refusals};
use utoipa_axum::routes;

use super::{
    Routes, Server, Shared,
    attempts::Attempt,
    database::{Database, Write},
    error::{Error, Result},
    limits::Source,
    lists, matches,
    names::Name,
    now, seeds,
    sessions::{self, Proven, SignedIn},
};

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(register)).routes(routes!(change_password)).routes(routes!(delete))
}

/// Register, and sign in
#[utoipa::path(post, path = "/api/v1/accounts", tag = "Accounts", security(()),
    responses((status = 201, description = "Signed in", body = SignInGrant)))]
async fn register(
    State(server): Shared,
    source: Source,
    Json(credentials): Json<Credentials>,
) -> Result<(StatusCode, Json<SignInGrant>)> {
    let most_per_day =
        server.accounts_per_day.ok_or_else(|| Error::forbidden(refusals::registration_closed()))?;
    let (name, attempt) =
        (Name::new(&credentials.name)?, Attempt::Registration { source, most_per_day });
    server.password_pace.count(source, now())?;
    attempt.check(&server.database.readers).await?;
    let hash = server.hasher.hash(&credentials.password).await?;
    let mut write = server.database.writers.begin().await?;
    attempt.spend(&mut write).await?;
    let id = create(&mut write, &name, hash).await?;
    let session = sessions::open(&mut write, id, name.shown).await?;
    write.commit().await?;
    Ok((StatusCode::CREATED, Json(session)))
}

pub(super) async fn create(write: &mut Write, name: &Name, password_hash: String) -> Result<i64> {
    let insert = sqlx::query_scalar(
        "INSERT INTO accounts (name, folded_name, skeleton, password_hash, created_at, seed_key)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING RETURNING id",
    );
    let insert = insert.bind(&name.shown).bind(&name.folded).bind(&name.skeleton);
    match insert
        .bind(password_hash)
        .bind(now())
        .bind(seeds::new_key())
        .fetch_optional(&mut **write)
        .await?
    {
        Some(id) => Ok(id),
        None => Err(name.conflict(write).await?),
    }
}

/// Takes an account off the leaderboards and out of its matches, deletes it, and commits.
pub(super) async fn erase(database: &Database, mut write: Write, id: i64) -> Result<()> {
    sqlx::query("DELETE FROM results WHERE account = $1").bind(id).execute(&mut *write).await?;
    lists::recompute(&mut write, id).await?;
    matches::withdraw(&mut write, id).await?;
    sqlx::query("DELETE FROM accounts WHERE id = $1").bind(id).execute(&mut *write).await?;
    Ok(database.commit_erasure(write).await?)
}

/// A token alone is not enough to take an account from its owner.
async fn confirm(
    server: &Server,
    source: Source,
    player: &SignedIn,
    password: &str,
) -> Result<Proven> {
    let name: Option<String> = sqlx::query_scalar("SELECT folded_name FROM accounts WHERE id = $1")
        .bind(player.id)
        .fetch_optional(&server.database.readers)
        .await?;
    let name = name.ok_or_else(Error::signed_out)?;
    sessions::prove(server, source, &name, password)
        .await?
        .ok_or_else(|| Error::forbidden(refusals::wrong_password()))
}

/// Change the password, and sign out everywhere else
#[utoipa::path(put, path = "/api/v1/account/password", tag = "Accounts",
    responses((status = 204, description = "Changed")))]
async fn change_password(
    State(server): Shared,
    source: Source,
    player: SignedIn,
    Json(change): Json<PasswordChange>,
) -> Result<StatusCode> {
    // The new password is hashed first, so that no lock is held meanwhile.
    server.password_pace.count(source, now())?;
    let hash = server.hasher.hash(&change.new_password).await?;
    let Proven { id, mut write, .. } = confirm(&server, source, &player, &change.password).await?;
    for (sql, value) in [
        ("UPDATE accounts SET password_hash = $2 WHERE id = $1", hash),
        ("DELETE FROM sessions WHERE account = $1 AND token_hash <> $2", player.token_hash),
    ] {
        sqlx::query(sql).bind(id).bind(value).execute(&mut *write).await?;
    }
    write.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Delete the account, with its results, its cloud save and its seats in matches
#[utoipa::path(post, path = "/api/v1/account/deletion", tag = "Accounts",
    responses((status = 204, description = "Deleted")))]
async fn delete(
    State(server): Shared,
    source: Source,
    player: SignedIn,
    Json(Confirmation { password }): Json<Confirmation>,
) -> Result<StatusCode> {
    let Proven { id, write, .. } = confirm(&server, source, &player, &password).await?;
    erase(&server.database, write, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
