//! The cloud save: named texts that the server doesn't read, under one count of revisions.

use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Item {
    /// 1 to 64 of `a-z`, `0-9` and `-`.
    pub(crate) key: String,
    /// Null for an item that is deleted.
    pub(crate) value: Option<String>,
}

/// What changed after the revision that was asked about.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Changes {
    /// The revision that these items lead to.
    pub(crate) revision: u64,
    /// There are later changes, to be asked for from `revision`.
    pub(crate) more: bool,
    pub(crate) items: Vec<Item>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct SaveWrite {
    /// Nothing is written unless the save is still at this revision. An empty save is at 0.
    pub(crate) revision: u64,
    /// At most 200.
    pub(crate) items: Vec<Item>,
}

impl SaveWrite {
    pub(crate) const MAX_ITEMS: usize = 200;
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Revision {
    pub(crate) revision: u64,
}
