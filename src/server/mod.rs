//! `twenty48-server`: accounts, leaderboards, cloud save and matches, and the web build.
//!
//! All that matters is in the database, and a write is committed before it is answered.

mod accounts;
mod database;
mod error;
mod export;
mod launch;
mod leaderboards;
mod limits;
mod lists;
mod matches;
mod names;
mod openapi;
mod passwords;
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

#[cfg(all(test, feature = "gui"))]
pub(crate) use launch::InProcess;
pub use launch::run_server;

use crate::game::{Day, Timestamp};

struct Server {
    database: database::Database,
    hasher: passwords::Hasher,
    pace: limits::Pace,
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
