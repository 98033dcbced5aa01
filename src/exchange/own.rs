//! Our own game file and backup. Both are RON, and hold games as the save does.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{ImportError, MAX_FILE_BYTES};
use crate::{
    game::{Game, Transcript},
    player::{Profile, Record},
};

pub(super) const GAME_TAG: &str = "Twenty48Game";
pub(super) const BACKUP_TAG: &str = "Twenty48Backup";
/// Each version has only added to the last, so one reader serves them all.
const VERSION: u32 = 3;

/// As RON counts it. The deepest real file, a backup with a skin, needs less than half.
const MAX_NESTING: usize = 48;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Twenty48Game {
    version: u32,
    game: Transcript,
}

/// Everything that a player keeps.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Twenty48Backup", deny_unknown_fields)]
pub(crate) struct Backup {
    version: u32,
    pub(crate) profile: Profile,
    pub(crate) games: Vec<Record>,
}

pub(crate) fn game_file(game: Transcript) -> String {
    encode(GAME_TAG, &Twenty48Game { version: VERSION, game })
}

pub(super) fn read_game(text: &str) -> Result<Game, ImportError> {
    let file: Twenty48Game = decode(GAME_TAG, text)?;
    Ok(file.game.replay().map_err(ImportError::new)?.into_imported())
}

impl Backup {
    pub(crate) const fn new(profile: Profile, games: Vec<Record>) -> Self {
        Self { version: VERSION, profile, games }
    }

    /// Refuses to write a file that it would refuse to read.
    pub(crate) fn write(&self) -> Result<String, ImportError> {
        let text = encode(BACKUP_TAG, self);
        (text.len() as u64 <= MAX_FILE_BYTES)
            .then_some(text)
            .ok_or(ImportError::too_large(MAX_FILE_BYTES))
    }

    pub(super) fn read(text: &str) -> Result<Self, ImportError> {
        let backup: Self = decode(BACKUP_TAG, text)?;
        for (number, record) in (1..).zip(&backup.games) {
            record.game.replay().map_err(|error| ImportError(format!("game {number}: {error}")))?;
        }
        Ok(backup)
    }
}

fn encode(tag: &str, file: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n").indentor(" ").escape_strings(false);
    format!("{tag}{}\n", ron::ser::to_string_pretty(file, style).expect("a file is plain data"))
}

fn decode<T: DeserializeOwned>(tag: &str, text: &str) -> Result<T, ImportError> {
    // The version comes first, so that it can be read whatever follows it.
    let stated = text.trim_start()[tag.len()..].split(',').next().and_then(|first| {
        first
            .trim_start_matches(|it: char| it == '(' || it.is_whitespace())
            .strip_prefix("version:")
    });
    if let Some(version) =
        stated.and_then(|it| it.trim().parse::<u32>().ok()).filter(|&it| it > VERSION)
    {
        return Err(ImportError(format!("it is from a newer release (format {version})")));
    }
    let parsed = ron::Options::default().with_recursion_limit(MAX_NESTING).from_str(text);
    parsed.map_err(|error| {
        let cause: String = error.code.to_string().chars().take(160).collect();
        ImportError(format!("line {}: {cause}", error.span.start.line))
    })
}
