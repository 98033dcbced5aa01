//! One file of the save, as text.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use twenty48_core::{Cause, Chunk, TranscriptError};

use super::legacy;
use crate::{DataVersion, causes, player::Entry};

/// About four times the longest game that earlier versions kept in one file.
pub(super) const MAX_BYTES: usize = 16 << 20;

/// The number in the name of a file of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct ChunkId(u64);

impl ChunkId {
    pub(super) fn random() -> Self {
        // Shorter numbers keep the list in a very long game small.
        Self(rand::random_range(..1 << 48))
    }

    pub(super) fn file_name(self) -> String {
        format!("moves-{}.ron", self.0)
    }

    pub(super) fn of_file(name: &str) -> Option<Self> {
        name.strip_prefix("moves-")?.strip_suffix(".ron")?.parse().ok().map(Self)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum Content {
    /// `chunks` lists, for each transcript of a game, the files that hold its earlier moves.
    Entry {
        entry: Box<Entry>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        chunks: Vec<Vec<ChunkId>>,
    },
    Moves(Chunk),
    /// The unusable files that the player has been told of.
    SetAside(BTreeSet<String>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Versioned<T> {
    version: u32,
    content: T,
}

pub(super) enum SaveFile {
    Current(Content),
    Legacy(Box<legacy::SaveFile>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    Newer(u32),
    Malformed(usize),
    Illegal(TranscriptError),
    MissingMoves,
    TooLarge,
    Unreadable(String),
}

impl From<Damage> for Cause {
    fn from(damage: Damage) -> Self {
        match damage {
            Damage::Newer(version) => causes::newer_save(version.into()),
            Damage::Malformed(line) => causes::damaged_at(line),
            Damage::Illegal(error) => causes::damaged(error.into()),
            Damage::MissingMoves => causes::missing_moves(),
            Damage::TooLarge => causes::save_too_large(format!("{} MB", MAX_BYTES >> 20)),
            Damage::Unreadable(detail) => causes::unreadable(detail),
        }
    }
}

impl From<TranscriptError> for Damage {
    fn from(error: TranscriptError) -> Self {
        Self::Illegal(error)
    }
}

impl From<ron::error::SpannedError> for Damage {
    fn from(error: ron::error::SpannedError) -> Self {
        Self::Malformed(error.span.start.line)
    }
}

impl Content {
    pub(super) fn encode(&self) -> String {
        // Unescaped, a game's turns are copied whole instead of character by character.
        let style = ron::ser::PrettyConfig::new().new_line("\n").indentor(" ");
        let style = style.escape_strings(false).compact_arrays(true);
        let file = Versioned { version: DataVersion::CURRENT.in_save(), content: self };
        crate::to_ron(&file, Some(style)) + "\n"
    }
}

impl SaveFile {
    pub(super) fn decode(text: &str) -> Result<Self, Damage> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        if text.len() > MAX_BYTES {
            return Err(Damage::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        let parsed = ron::from_str::<Versioned<Content>>(text);
        let version = match &parsed {
            Ok(file) => file.version,
            Err(_) => ron::from_str::<Header>(text)?.version,
        };
        let version = DataVersion::of_save(version).ok_or(Damage::Newer(version))?;
        if version.has_one_player() {
            return Ok(Self::Legacy(ron::from_str(text)?));
        }
        let mut content = parsed?.content;
        if let Content::Entry { entry, .. } = &mut content {
            version.upgrade_entry(entry);
        }
        Ok(Self::Current(content))
    }
}
