//! The seeds that ranked games are dealt from. Each belongs to one account, and can be used for one
//! result.
//!
//! A seed's low bits are a signature of the rest. So a server that has gone back to a backup still
//! knows the seeds that it gave out later, and takes their results.

use axum::{
    Json,
    extract::{Path, State},
    http::StatusCode,
};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use sqlx::AnyPool;
use twenty48_core::TimeLimit;
use twenty48_protocol::{Seeds, refusals};
use utoipa_axum::routes;

use super::{
    Routes, Shared,
    database::Write,
    error::{Error, Result},
    now,
    sessions::{SignedIn, hex},
};

const PER_REQUEST: usize = 10;

/// Most games are never finished, so only this many unused seeds of an account can start a clock.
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

/// Leaves 31 random bits. Guessing a signature would take days at an account's rate of requests.
const SIGNATURE_BITS: u32 = 22;

pub(super) fn new_key() -> String {
    hex(&rand::random::<[u8; 32]>())
}

/// For the accounts from before seeds were signed. They can share a key, since the account is signed too.
pub(super) async fn add_keys(pool: &AnyPool) -> sqlx::Result<()> {
    let add = sqlx::query("UPDATE accounts SET seed_key = $1 WHERE seed_key IS NULL");
    add.bind(new_key()).execute(pool).await.map(drop)
}

struct Signer(Hmac<Sha256>);

impl Signer {
    async fn of(write: &mut Write, account: i64) -> Result<Self> {
        let key = sqlx::query_scalar("SELECT COALESCE(seed_key, $2) FROM accounts WHERE id = $1");
        let key: String = key.bind(account).bind(new_key()).fetch_one(&mut **write).await?;
        let mac = Hmac::new_from_slice(key.as_bytes()).map_err(Error::internal)?;
        Ok(Self(mac.chain_update(account.to_le_bytes())))
    }

    /// `seed`, with its low bits replaced by the signature.
    fn sign(&self, seed: i64) -> i64 {
        let number = seed >> SIGNATURE_BITS;
        let tag = self.0.clone().chain_update(number.to_le_bytes()).finalize().into_bytes();
        let signature =
            u32::from_le_bytes([tag[0], tag[1], tag[2], tag[3]]) >> (32 - SIGNATURE_BITS);
        number << SIGNATURE_BITS | i64::from(signature)
    }
}

fn unknown() -> Error {
    Error::forbidden(refusals::unknown_seed())
}

/// Take ten new seeds
#[utoipa::path(post, path = "/api/v1/seeds", tag = "Leaderboards",
    responses((status = 201, description = "The seeds", body = Seeds)))]
async fn issue(State(server): Shared, player: SignedIn) -> Result<(StatusCode, Json<Seeds>)> {
    let mut write = server.database.write_as(player.id).await?;
    let signer = Signer::of(&mut write, player.id).await?;
    let seeds = [(); PER_REQUEST].map(|()| signer.sign(random()));
    for seed in seeds {
        sqlx::query("INSERT INTO seeds (account, seed, issued_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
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
    if started_at.is_none() && Signer::of(write, account).await?.sign(seed) != seed {
        return Err(unknown());
    }
    let allowed = time.map(|time| time.duration().as_millis() as i64 + GRACE);
    match (allowed, started_at.flatten()) {
        (Some(_), None) => Err(Error::invalid(refusals::started_offline())),
        (Some(allowed), Some(start)) if arrival - start > allowed => {
            Err(Error::invalid(refusals::ended_late()))
        }
        _ => Ok(()),
    }
}
