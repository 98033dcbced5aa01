//! The messages between the game and its server. `docs/server.md` lists the routes.
//!
//! [`Credentials`] open a [`SignInGrant`] with the server at an [`Address`]. A ranked game is played on
//! one of the server's [`Seeds`], sent as a [`Submission`] and answered with a [`Receipt`]. The cloud
//! save is a list of [`SaveItem`]s, read as [`SaveChanges`] and written with a [`SaveWrite`]. Friends play a
//! [`Match`]. A request that fails is answered with a [`Problem`], whose code is one of [`refusals`].
//!
//! Readers ignore fields that they don't know, so that either side can be the newer.

mod accounts;
mod address;
mod directions;
mod matches;
mod problem;
mod ranking;
pub mod refusals;
mod save;

use serde::{Deserialize, Serialize};

pub use accounts::{Confirmation, Credentials, PasswordChange, SignInGrant};
pub use address::{Address, Invitation, is_loopback};
pub use directions::Directions;
pub use matches::{MAX_MATCH_MOVES, Match, MatchProgress, MatchTerms, Seat};
pub use problem::Problem;
pub use ranking::{
    Category, Date, LeaderboardEntry, LeaderboardPage, MAX_RANKED_MOVES, Receipt, Recording, Seeds,
    Submission, UsedSeeds,
};
pub use save::{Revision, SaveChanges, SaveItem, SaveWrite};

#[cfg(feature = "openapi")]
twenty48_core::schemas! {
    Category: String, "classic", "`classic`, `puzzle` (the daily), `daily` (300 moves on a day's tiles), `N-moves`, `N-seconds` or `N-moves-N-seconds`.";
    Date: String, "2026-12-31", "A day in UTC.";
}

pub const MAX_BODY_BYTES: usize = 1 << 20;

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Health {
    /// The server's version.
    pub twenty48: String,
}
