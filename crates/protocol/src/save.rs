//! The cloud save: named texts that the server doesn't read, under one count of revisions.

use serde::{Deserialize, Serialize};
use twenty48_core::Timestamp;

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Item))]
pub struct SaveItem {
    /// 1 to 64 of `a-z`, `0-9` and `-`.
    pub key: String,
    /// Null for an item that is deleted.
    pub value: Option<String>,
}

/// What changed after the revision that was asked about.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Changes))]
pub struct SaveChanges {
    /// The revision that these items lead to.
    pub revision: u64,
    /// There are later changes, to be asked for from `revision`.
    pub more: bool,
    /// The server's time, by which a device notices that its own clock is ahead.
    #[serde(default)]
    pub now: Option<Timestamp>,
    pub items: Vec<SaveItem>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct SaveWrite {
    /// Nothing is written unless the save is still at this revision. An empty save is at 0.
    pub revision: u64,
    /// At most 200.
    pub items: Vec<SaveItem>,
}

impl SaveWrite {
    pub const MAX_ITEMS: usize = 200;
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Revision {
    pub revision: u64,
}
