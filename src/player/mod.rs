//! What a player keeps: settings, bests and games, and how two copies merge.

mod bests;
mod dailies;
mod leaderboard;
mod library;
mod membership;
mod record;
mod results;
mod settings;
mod shelf;

use serde::{Deserialize, Serialize};

pub(crate) use bests::{Best, Bests};
pub(crate) use dailies::Dailies;
pub(crate) use leaderboard::{Leaderboard, Name};
pub(crate) use library::{GameChange, Library, Meeting};
pub(crate) use membership::{Account, Membership};
pub(crate) use record::{Bookmarks, GameId, Record};
pub(crate) use results::{GameResult, Kind, Statistics};
pub(crate) use settings::{AnimationSpeed, Delay, Setting, Settings, Volume, WindowSize, Zoom};

use crate::game::Timestamp;

/// Everything that is kept beside the games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Profile {
    pub(crate) saved_at: Timestamp,
    pub(crate) settings: Settings,
    pub(crate) bests: Bests,
    #[serde(default)]
    pub(crate) leaderboard: Leaderboard,
    #[serde(default)]
    pub(crate) dailies: Dailies,
    pub(crate) bookmarks: Bookmarks,
}

impl Profile {
    /// The later copy, with the higher of each best and all dailies.
    pub(crate) fn merged(self, other: Self) -> Self {
        let (mut later, earlier) =
            if self.saved_at > other.saved_at { (self, other) } else { (other, self) };
        later.bests.merge(&earlier.bests);
        later.dailies.merge(&earlier.dailies);
        later.leaderboard.merge(&earlier.leaderboard, &later.dailies);
        later
    }
}
