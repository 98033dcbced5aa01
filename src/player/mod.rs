//! What a player keeps: settings, bests and games, and how two copies merge.

mod bests;
mod library;
mod record;
mod results;
mod settings;
mod shelf;

use serde::{Deserialize, Serialize};

pub(crate) use bests::{Best, Bests};
pub(crate) use library::{GameChange, Library};
pub(crate) use record::{Bookmarks, GameId, Record};
pub(crate) use results::{GameResult, Kind, Statistics};
pub(crate) use settings::{AnimationSpeed, Delay, Setting, Settings, Volume, WindowSize, Zoom};

/// Milliseconds since 1970 began, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Timestamp(pub(crate) u64);

/// Everything that is kept beside the games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Profile {
    pub(crate) saved_at: Timestamp,
    pub(crate) settings: Settings,
    pub(crate) bests: Bests,
    pub(crate) bookmarks: Bookmarks,
}

impl Profile {
    /// The later copy, with the higher of each best.
    pub(crate) fn merged(self, other: Self) -> Self {
        let (mut later, earlier) =
            if self.saved_at > other.saved_at { (self, other) } else { (other, self) };
        later.bests.merge(&earlier.bests);
        later
    }
}
