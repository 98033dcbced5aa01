//! The seeds that ranked games are dealt from. Each belongs to one account, and can be used for one
//! result.

use axum::{
    Json,
    extract::{Path, State},
    http::StatusCode,
};
use twenty48_core::TimeLimit;
use twenty48_protocol::{Seeds, refusals};
use utoipa_axum::routes;

use super::{
    Routes, Shared,
    database::Write,
    error::{Error, Result},
    now,
    sessions::SignedIn,
};

const PER_REQUEST: usize = 10;

/// Most games are never finished, so an account keeps only this many unused seeds.
const MOST_UNUSED: i64 = 10_000;

/// The milliseconds that a timed result may take to reach the server.
const GRACE: i64 = 5_000;

pub(super) fn routes() -> Routes {
    Routes::new().routes(routes!(issue)).routes(routes!(start_clock))
}

/// Seeds are below 2⁵³, so that JavaScript reads them exactly.
pub(super) fn random() -> i64 {
    rand::random_range(0..1 << 53)
}

fn unknown() -> Error {
    Error::forbidden(refusals::unknown_seed())
}

/// Take ten new seeds
#[utoipa::path(post, path = "/api/v1/seeds", tag = "Leaderboards",
    responses((status = 201, description = "The seeds", body = Seeds)))]
async fn issue(State(server): Shared, player: SignedIn) -> Result<(StatusCode, Json<Seeds>)> {
    let seeds = [(); PER_REQUEST].map(|()| random());
    let mut write = server.database.write_as(player.id).await?;
    for seed in seeds {
        sqlx::query("INSERT INTO seeds (account, seed, issued_at) VALUES ($1, $2, $3)")
            .bind(player.id)
            .bind(seed)
            .bind(now())
            .execute(&mut *write)
            .await?;
    }
    sqlx::query(
        "DELETE FROM seeds WHERE account = $1 AND issued_at <=
             (SELECT issued_at FROM seeds WHERE account = $1 ORDER BY issued_at DESC LIMIT 1 OFFSET $2)",
    )
    .bind(player.id)
    .bind(MOST_UNUSED)
    .execute(&mut *write)
    .await?;
    write.commit().await?;
    Ok((StatusCode::CREATED, Json(Seeds { seeds: seeds.map(i64::cast_unsigned).into() })))
}

/// Start a timed game's clock; a second call doesn't restart it
#[utoipa::path(put, path = "/api/v1/seeds/{seed}/clock", tag = "Leaderboards",
    params(("seed" = u64, Path)),
    responses((status = 204, description = "The clock is running")))]
async fn start_clock(
    State(server): Shared,
    player: SignedIn,
    Path(seed): Path<u64>,
) -> Result<StatusCode> {
    let start = sqlx::query(
        "UPDATE seeds SET started_at = COALESCE(started_at, $3) WHERE account = $1 AND seed = $2",
    );
    let start = start.bind(player.id).bind(seed.cast_signed()).bind(now());
    match start.execute(&server.database.writers).await?.rows_affected() {
        0 => Err(unknown()),
        _ => Ok(StatusCode::NO_CONTENT),
    }
}

/// Uses a seed up, for a result that arrived at `arrival`.
pub(super) async fn spend(
    write: &mut Write,
    account: i64,
    seed: i64,
    time: Option<TimeLimit>,
    arrival: i64,
) -> Result<()> {
    let started_at: Option<Option<i64>> = sqlx::query_scalar(
        "DELETE FROM seeds WHERE account = $1 AND seed = $2 RETURNING started_at",
    )
    .bind(account)
    .bind(seed)
    .fetch_optional(&mut **write)
    .await?;
    let allowed = time.map(|time| time.duration().as_millis() as i64 + GRACE);
    match (allowed, started_at.ok_or_else(unknown)?) {
        (Some(_), None) => Err(Error::invalid(refusals::started_offline())),
        (Some(allowed), Some(start)) if arrival - start > allowed => {
            Err(Error::invalid(refusals::ended_late()))
        }
        _ => Ok(()),
    }
}
