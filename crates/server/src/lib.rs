//! `twenty48-server`: accounts, leaderboards, cloud save and matches, and the web build.
//!
//! [`run_server`] reads the flags, and then serves or runs one of the operator's commands. Every
//! route gets the one `Server`, whose `Database` is SQLite or PostgreSQL behind the same SQL. Each
//! module holds the routes of one subject with their queries.
//!
//! All lasting state is in the database, and a write is committed before it is answered.

mod accounts;
mod admin;
mod attempts;
mod backup;
mod connections;
mod database;
mod error;
mod export;
mod launch;
mod leaderboards;
mod limits;
mod lists;
mod location;
mod lookups;
mod matches;
mod names;
mod openapi;
mod passwords;
mod rankings;
mod referee;
mod results;
mod routes;
mod save;
mod seeds;
mod sessions;
mod site;

use std::{
    sync::Arc,
    time::{SystemTime, UNIX_EPOCH},
};

#[cfg(feature = "testing")]
pub use launch::InProcess;
pub use launch::run_server;

use twenty48_core::{Day, Timestamp};

struct Server {
    database: database::Database,
    hasher: passwords::Hasher,
    rankings: rankings::Rankings,
    referee: referee::Referee,
    request_pace: limits::Pace<i64>,
    password_pace: limits::Pace<limits::Source>,
    /// For one address. `None` while registration is closed.
    accounts_per_day: Option<u32>,
    is_behind_proxy: bool,
}

type Shared = axum::extract::State<Arc<Server>>;
type Routes = utoipa_axum::router::OpenApiRouter<Arc<Server>>;

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;

/// In milliseconds, as the database keeps times.
fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as i64
}

const fn timestamp(millis: i64) -> Timestamp {
    Timestamp(millis.cast_unsigned())
}

fn today() -> Day {
    Day::of(timestamp(now()))
}
