//! Who a player is, and where they left off. None of this is sent to a server.

use std::collections::BTreeMap;

use flate2::Crc;
use serde::{Deserialize, Serialize};
use twenty48_core::{MatchCode, Shape};
use twenty48_protocol::Address;

use super::{GameId, Stamped};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerId(pub(super) u32);

impl PlayerId {
    /// The guest that a device starts with, who also owns all that earlier releases saved.
    pub(crate) const FIRST: Self = Self(0);

    /// The same for the same text, so that two windows that add one player add it once.
    pub(crate) fn derived_from(text: &str) -> Self {
        let mut crc = Crc::new();
        crc.update(text.as_bytes());
        Self(crc.sum())
    }
}

/// Empty for a guest.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Name(String);

impl Name {
    /// As long as an account's name may be.
    pub const MAX_CHARS: usize = 24;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Equal for names that differ only in case.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        let words = Vec::from_iter(text.split_whitespace()).join(" ");
        let name: String =
            words.chars().filter(|it| !it.is_control()).take(Self::MAX_CHARS).collect();
        Self(name.trim().into())
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Status {
    #[default]
    Present,
    /// All that this player had, and all that another window may still save for them, goes there.
    MergedInto(PlayerId),
    Removed,
}

/// Which games were last on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bookmarks {
    pub(crate) current: Option<GameId>,
    /// These two are of classic games only.
    #[serde(default)]
    pub(super) classic: Option<GameId>,
    pub(super) by_shape: BTreeMap<Shape, GameId>,
}

impl Bookmarks {
    pub(super) fn contains(&self, id: GameId) -> bool {
        [self.current, self.classic].contains(&Some(id))
            || self.by_shape.values().any(|&it| it == id)
    }
}

/// A match that the player is to join as soon as that is possible.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PendingMatch {
    pub code: MatchCode,
    /// `None` for a bare code, which is tried on whichever server the player uses.
    pub server: Option<Address>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Profile {
    pub(crate) name: Stamped<Name>,
    pub(crate) status: Stamped<Status>,
    pub(crate) bookmarks: Stamped<Bookmarks>,
    pub(crate) invitation: Stamped<Option<PendingMatch>>,
    /// Who signed in as this player, until they have said whether their games come along.
    pub(crate) signed_in_from: Stamped<Option<PlayerId>>,
}

impl Profile {
    pub(super) fn merge(&mut self, other: Self) {
        self.name.merge(other.name);
        self.status.merge(other.status);
        self.bookmarks.merge(other.bookmarks);
        self.invitation.merge(other.invitation);
        self.signed_in_from.merge(other.signed_in_from);
    }
}
