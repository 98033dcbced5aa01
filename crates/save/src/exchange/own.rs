//! Our own game file and backup. Both are RON, and hold games as the save does.

#[cfg(not(target_arch = "wasm32"))]
use rayon::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use twenty48_core::{Cause, Transcript};

use super::{Format, ImportedGame};
use crate::{
    DataVersion, causes,
    player::{Backup, Item, PlayerBackup, Record, SettingChanges},
    storage::legacy,
};

pub(super) const GAME_TAG: &str = "Twenty48Game";
pub(super) const BACKUP_TAG: &str = "Twenty48Backup";

/// As RON counts it. The deepest real file, a backup with a race, needs less than this.
const MAX_NESTING: usize = 48;

/// Even an empty string takes about 60 bytes of memory, so a file of little else would take twenty
/// times its size. A real file has more bytes than this for each of its strings, with some to spare.
const BYTES_PER_STRING: usize = 32;
const SPARE_STRINGS: usize = 100_000;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Twenty48Game {
    version: u32,
    record: Record,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Twenty48Backup {
    version: u32,
    settings: SettingChanges,
    players: Vec<PlayerBackup>,
}

/// Versions 1 to 3, which gave a game no id and no date.
#[derive(Deserialize)]
#[serde(rename = "Twenty48Game", deny_unknown_fields)]
struct LegacyGame {
    #[serde(rename = "version")]
    _version: u32,
    game: Transcript,
}

/// Versions 1 to 3, which had one player.
#[derive(Deserialize)]
#[serde(rename = "Twenty48Backup", deny_unknown_fields)]
struct LegacyBackup {
    #[serde(rename = "version")]
    _version: u32,
    profile: legacy::Profile,
    games: Vec<legacy::Record>,
}

pub fn game_file(record: Record) -> String {
    encode(GAME_TAG, &Twenty48Game { version: DataVersion::CURRENT.in_files(), record })
}

pub(super) fn read_game(text: &str) -> Result<ImportedGame, Cause> {
    let version = version_of(GAME_TAG, text)?;
    if version.has_one_player() {
        let game = decode::<LegacyGame>(text)?.game.replay()?;
        return Ok(ImportedGame::anonymous(game.into_imported()));
    }
    let mut item = Item::Game(decode::<Twenty48Game>(text)?.record);
    version.upgrade_item(&mut item);
    let stored = item.record().and_then(|record| record.versions().first());
    let stored = stored.ok_or_else(causes::no_game)?;
    let record = item.record().map(|record| record.with_only(0));
    Ok(ImportedGame { game: stored.game.replay()?.into_imported(), record })
}

/// Refuses to write a file that it would refuse to read.
pub fn backup_file(Backup { settings, players }: Backup) -> Result<String, Cause> {
    let text = encode(
        BACKUP_TAG,
        &Twenty48Backup { version: DataVersion::CURRENT.in_files(), settings, players },
    );
    Format::Backup.check_size(text.len() as u64).map(|()| text)
}

pub(super) fn read_backup(text: &str) -> Result<Backup, Cause> {
    let version = version_of(BACKUP_TAG, text)?;
    let mut backup = if version.has_one_player() {
        let LegacyBackup { profile, games, .. } = decode(text)?;
        profile.into_backup(games)
    } else {
        let Twenty48Backup { settings, players, .. } = decode(text)?;
        Backup { settings, players }
    };
    let items = backup.players.iter_mut().flat_map(|player| &mut player.items);
    items.for_each(|item| version.upgrade_item(item));
    let records = Vec::from_iter(backup.players.iter().flat_map(PlayerBackup::records));
    first_damage(&records).map_or(Ok(backup), Err)
}

/// Replaying takes most of a large backup's time, so it uses all cores where there are threads.
fn first_damage(records: &[&Record]) -> Option<Cause> {
    let damage = |(index, record): (usize, &&Record)| {
        Some(causes::in_game(index + 1, record.check().err()?.into()))
    };
    #[cfg(not(target_arch = "wasm32"))]
    return records.par_iter().enumerate().find_map_first(damage);
    #[cfg(target_arch = "wasm32")]
    records.iter().enumerate().find_map(damage)
}

fn encode(tag: &str, file: &impl Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n").indentor(" ").escape_strings(false);
    format!("{tag}{}\n", crate::to_ron(file, Some(style)))
}

/// Reads the version without parsing the rest, which a newer release may write in any way.
fn version_of(tag: &str, text: &str) -> Result<DataVersion, Cause> {
    let stated = text.trim_start()[tag.len()..]
        .split_once("version:")
        .and_then(|(_, rest)| rest.split([',', ')']).next());
    let Some(number) = stated.and_then(|number| number.trim().parse().ok()) else {
        return Ok(DataVersion::CURRENT);
    };
    DataVersion::of_file(number).ok_or_else(|| causes::newer_file(number.into()))
}

fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Cause> {
    if !text.trim_end().ends_with(')') {
        return Err(causes::file_cut_short());
    }
    let strings = text.bytes().filter(|&byte| byte == b'"').count() / 2;
    if strings > SPARE_STRINGS + text.len() / BYTES_PER_STRING {
        return Err(causes::too_many_parts());
    }
    let parsed = ron::Options::default().with_recursion_limit(MAX_NESTING).from_str(text);
    parsed.map_err(|error| causes::damaged_line(error.span.start.line))
}
