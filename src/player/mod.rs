//! The device's players, what each of them owns, and how two copies of any of it merge.

mod account;
mod backup;
mod changes;
mod collection;
mod cut;
mod dailies;
mod device;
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

pub(crate) use account::{Account, CloudCursor, Epoch, SignIn, UnsentResult};
pub(crate) use backup::{Backup, PlayerBackup, RestoreSummary};
pub(crate) use changes::PlayerPart;
pub(crate) use collection::{Collection, Item, ItemKey};
pub(crate) use dailies::{Dailies, Medal, medal_for};
pub(crate) use device::{Device, Entry, Preferences, Subject};
pub(crate) use learning::{Learning, Report};
pub(crate) use library::Library;
pub(crate) use owner::{Player, Ranking, match_id};
pub(crate) use profile::{Bookmarks, Name, PendingMatch, PlayerId, Profile, Status};
pub(crate) use record::{GameId, GameRef, Record, Ruling, Version};
pub(crate) use results::{GameResult, Kind, Statistics};
pub(crate) use scores::{Best, HighScore, Scores, SprintResult};
pub(crate) use settings::{
    AnimationSpeed, Delay, KeyBindings, Section, Setting, SettingChanges, Settings, Volume,
    WindowSize, Zoom,
};
pub(crate) use stamped::{Stamp, Stamped};
