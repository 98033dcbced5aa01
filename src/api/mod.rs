//! The messages between the application and the server. `docs/server.md` lists the routes.
//!
//! Readers ignore fields that they don't know, so that either side can be the newer.

mod accounts;
mod address;
mod directions;
mod http;
mod matches;
mod problem;
mod ranking;
mod save;

use serde::{Deserialize, Serialize};

pub(crate) use accounts::{Confirmation, Credentials, PasswordChange, Session};
pub(crate) use address::{Address, Invitation};
pub(crate) use directions::Directions;
pub(crate) use http::{HttpReply, HttpRequest, Method};
pub(crate) use matches::{MAX_MATCH_MOVES, Match, MatchTerms, Progress, Seat};
pub(crate) use problem::Problem;
pub(crate) use ranking::{
    Category, Date, Entry, MAX_RANKED_MOVES, Page, Receipt, Recording, Seeds, Submission,
};
pub(crate) use save::{Changes, Item, Revision, SaveWrite};

pub(crate) const MAX_BODY_BYTES: usize = 1 << 20;

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Health {
    /// The server's version.
    pub(crate) twenty48: String,
}
