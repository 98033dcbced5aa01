//! The save: a bag of RON records, on disk or in IndexedDB.
//!
//! No record is ever overwritten. A write adds one under a fresh name, and then removes those that
//! it replaces. So windows need no lock: when two play the same game, both results stay, and the
//! next start finds a fork. And a record that can't be read is safe where it lies.

#[cfg_attr(not(target_arch = "wasm32"), path = "disk.rs")]
#[cfg_attr(target_arch = "wasm32", path = "indexed_db.rs")]
mod backend;
mod format;
mod restore;
#[cfg(feature = "gui")]
mod store;

use std::sync::Arc;

pub(crate) use backend::Backend;
pub(crate) use format::{Content, Damage};
pub(crate) use restore::{Restored, SetAside};
#[cfg(feature = "gui")]
pub(crate) use store::Store;

use crate::player::GameId;
use format::SaveFile;

/// Asks for a frame, from any thread.
pub(crate) type Wake = Arc<dyn Fn() + Send + Sync>;

/// The storage itself failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StorageError {
    #[error("this browser's storage is full")]
    #[cfg_attr(not(any(test, target_arch = "wasm32")), allow(dead_code))]
    BrowserFull,
    #[error("{0}")]
    Other(String),
}

/// What was in storage and where that is, or why it can't be opened.
pub(crate) type Saved = Result<(Restored, Backend), StorageError>;

/// What a record is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Profile,
    Membership,
    Game(GameId),
}

/// A record as it was found, under its name.
type Found = (String, Result<SaveFile, Damage>);

/// Adds at most one record, and then removes those that it makes obsolete.
struct Write {
    subject: Subject,
    add: Option<(String, SaveFile)>,
    remove: Vec<String>,
}

type Outcome = (Write, Result<(), StorageError>);
