//! The device's players, what each of them owns, and how two copies of any of it merge.

mod account;
mod additions;
mod backup;
mod changes;
mod collection;
mod dailies;
mod device;
mod language;
mod learning;
mod library;
mod owner;
mod profile;
mod record;
mod results;
mod scores;
mod settings;
mod stamped;
#[cfg(test)]
mod tests;
mod tombstone;

pub use account::{Account, CloudCursor, Epoch, PartId, SignIn, UnsentResult};
pub use additions::add_game;
pub(crate) use backup::PlayerBackup;
pub use backup::{Backup, RestoreSummary};
pub(crate) use changes::PlayerPart;
pub use collection::{Collection, Item, ItemKey};
pub use dailies::{Dailies, Medal, medal_for};
pub use device::Device;
pub(crate) use device::{Entry, Preferences, Subject};
pub use language::Language;
pub use learning::{DrillId, DrillTry, GameReport, Learning, Practice, SavedPosition};
pub use library::Library;
pub use owner::{Player, Ranking, match_id};
pub(crate) use profile::{Bookmarks, Profile, Status};
pub use profile::{Name, PendingMatch, PlayerId};
pub use record::{GameId, GameRef, Record, Ruling, Version};
pub use results::{GameResult, Kind, Statistics};
pub use scores::{Best, HighScore, Scores, SprintResult};
pub(crate) use settings::SettingChanges;
pub use settings::{
    AnimationSpeed, Delay, KeyBindings, Pace, Section, Setting, Settings, Volume, WindowSize, Zoom,
};
pub use stamped::{Stamp, Stamped};
