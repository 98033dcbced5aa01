//! One record as text.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    game::TranscriptError,
    player::{Membership, Profile, Record},
};

/// Raised whenever a release writes anything that the one before can't read. Each version has
/// only added to the last, so one reader serves them all.
const VERSION: u32 = 4;

/// About four times the longest game that is kept.
pub(super) const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SaveFile {
    version: u32,
    /// Records that this one makes obsolete, in case their removal was cut short.
    pub(super) replaces: Vec<String>,
    pub(super) content: Content,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Content {
    Game(Box<Record>),
    Player {
        profile: Profile,
        /// Unreadable records that the player has been told of.
        set_aside: BTreeSet<String>,
    },
    Online(Membership),
}

/// An item of the cloud save is a record like any other.
impl Content {
    pub(crate) fn encode(self) -> String {
        SaveFile::new(self, Vec::new()).encode()
    }

    pub(crate) fn decode(text: &str) -> Result<Self, Damage> {
        SaveFile::decode(text).map(|file| file.content)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Damage {
    #[error("is from a newer release (format {0})")]
    Newer(u32),
    #[error("is damaged ({0})")]
    Malformed(String),
    #[error("is damaged ({0})")]
    Illegal(#[from] TranscriptError),
    #[error("is over the limit of {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("can't be read ({0})")]
    Unreadable(String),
}

impl SaveFile {
    pub(super) const fn new(content: Content, replaces: Vec<String>) -> Self {
        Self { version: VERSION, replaces, content }
    }

    pub(super) fn encode(&self) -> String {
        // Unescaped, a long game's turns are copied whole instead of character by character.
        let style = ron::ser::PrettyConfig::new().new_line("\n").escape_strings(false);
        ron::ser::to_string_pretty(self, style).expect("a save is plain data") + "\n"
    }

    pub(super) fn decode(text: &str) -> Result<Self, Damage> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        if text.len() > MAX_BYTES {
            return Err(Damage::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        let parsed = ron::from_str::<Self>(text);
        let version = match &parsed {
            Ok(file) => file.version,
            Err(_) => ron::from_str::<Header>(text).map_or(VERSION, |header| header.version),
        };
        if version > VERSION {
            return Err(Damage::Newer(version));
        }
        parsed.map_err(|error| Damage::Malformed(format!("at line {}", error.span.start.line)))
    }
}
