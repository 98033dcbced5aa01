//! Our own game file and backup. Both are RON, and hold games as the save does.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{ImportError, ImportedGame, MAX_FILE_BYTES};
use crate::{
    game::Transcript,
    player::{Backup, PlayerBackup, Record},
    storage::legacy,
};

pub(super) const GAME_TAG: &str = "Twenty48Game";
pub(super) const BACKUP_TAG: &str = "Twenty48Backup";
const VERSION: u32 = 3;

/// As RON counts it. The deepest real file, a backup with a race, needs less than this.
const MAX_NESTING: usize = 48;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Twenty48Game {
    version: u32,
    game: Transcript,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Twenty48Backup {
    version: u32,
    profile: legacy::Profile,
    games: Vec<legacy::Record>,
}

pub(crate) fn game_file(record: Record) -> String {
    let mut game = record.versions()[0].game.clone();
    game.drop_times();
    encode(GAME_TAG, &Twenty48Game { version: VERSION, game })
}

pub(super) fn read_game(text: &str) -> Result<ImportedGame, ImportError> {
    check_version(GAME_TAG, text)?;
    let game = decode::<Twenty48Game>(text)?.game.replay().map_err(ImportError::new)?;
    Ok(ImportedGame::anonymous(game.into_imported()))
}

/// Holds the current player alone. Refuses to write a file that it would refuse to read.
pub(crate) fn backup_file(backup: Backup) -> Result<String, ImportError> {
    let (profile, games) = legacy::Profile::of_backup(backup);
    let text = encode(BACKUP_TAG, &Twenty48Backup { version: VERSION, profile, games });
    (text.len() as u64 <= MAX_FILE_BYTES)
        .then_some(text)
        .ok_or(ImportError::too_large(MAX_FILE_BYTES))
}

pub(super) fn read_backup(text: &str) -> Result<Backup, ImportError> {
    check_version(BACKUP_TAG, text)?;
    let Twenty48Backup { profile, games, .. } = decode(text)?;
    let backup = profile.into_backup(games);
    let records = backup.players.iter().flat_map(PlayerBackup::records);
    for (number, record) in (1..).zip(records) {
        record.check().map_err(|error| ImportError(format!("game {number}: {error}")))?;
    }
    Ok(backup)
}

fn encode(tag: &str, file: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n").indentor(" ").escape_strings(false);
    format!("{tag}{}\n", ron::ser::to_string_pretty(file, style).expect("a file is plain data"))
}

/// Reads the version without parsing the rest, which a newer release may write in any way.
fn check_version(tag: &str, text: &str) -> Result<(), ImportError> {
    let stated = text.trim_start()[tag.len()..]
        .split_once("version:")
        .and_then(|(_, rest)| rest.split([',', ')']).next());
    match stated.and_then(|it| it.trim().parse::<u32>().ok()).unwrap_or(VERSION) {
        version if version > VERSION => {
            Err(ImportError(format!("it is from a newer release (format {version})")))
        }
        _ => Ok(()),
    }
}

fn decode<T: DeserializeOwned>(text: &str) -> Result<T, ImportError> {
    let parsed = ron::Options::default().with_recursion_limit(MAX_NESTING).from_str(text);
    parsed.map_err(|error| {
        let cause: String = error.code.to_string().chars().take(160).collect();
        ImportError(format!("line {}: {cause}", error.span.start.line))
    })
}
