//! The files and texts that players bring and take away. `docs/formats.md` describes each.

mod challenge;
mod link;
mod original;
mod own;
#[cfg(test)]
mod tests;
mod typed;
mod verse;

use std::{fmt, io};

pub(crate) use challenge::Challenge;
pub(crate) use link::{daily_link, position_link};
pub(crate) use own::{backup_file, game_file};
pub(crate) use verse::verse_replay;

use crate::{
    api::Invitation,
    formats::ParseError,
    game::Game,
    player::{Backup, Record},
    rules::Board,
    theme::{MAX_SKIN_BYTES, Skin},
};

/// The most for a backup: 10,000 games of 2,000 timed moves each.
pub(crate) const MAX_FILE_BYTES: u64 = 128 << 20;
/// The most for one game, which at the longest that is kept is 12 MB with its times, or as a `.vrs`.
const MAX_GAME_BYTES: u64 = 16 << 20;
/// The most for a single board.
const MAX_BOARD_BYTES: u64 = 64 << 10;

/// A game that was played elsewhere. Its origin is `Imported`.
#[derive(Debug)]
pub(crate) struct ImportedGame {
    pub(crate) game: Game,
    /// As it was exported, with its id and its date, from a format that has those.
    pub(crate) record: Option<Record>,
}

impl ImportedGame {
    const fn anonymous(game: Game) -> Self {
        Self { game, record: None }
    }
}

/// What a file or a pasted text held, checked whole.
#[derive(Debug)]
pub(crate) enum Import {
    Game(Box<ImportedGame>),
    /// A board alone, as a game with no moves.
    Position(Box<Game>),
    Challenge(Challenge),
    /// A link to the daily.
    Daily,
    Invitation(Invitation),
    Backup(Box<Backup>),
    Skin(Skin),
}

/// Why a file or a text can't be used, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct ImportError(String);

impl ImportError {
    fn new(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }

    pub(crate) fn too_large(limit: u64) -> Self {
        let (count, unit) = if limit < 1 << 20 { (limit >> 10, "KB") } else { (limit >> 20, "MB") };
        Self(format!("it is over the limit of {count} {unit}"))
    }
}

impl From<ParseError> for ImportError {
    fn from(error: ParseError) -> Self {
        Self::new(error)
    }
}

impl From<io::Error> for ImportError {
    fn from(error: io::Error) -> Self {
        Self::new(error)
    }
}

impl Import {
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn from_path(path: &std::path::Path) -> Result<Self, ImportError> {
        let file = std::fs::File::open(path)?;
        if file.metadata()?.len() > MAX_FILE_BYTES {
            return Err(ImportError::too_large(MAX_FILE_BYTES));
        }
        // A pipe has no length to tell.
        let mut bytes = Vec::new();
        io::Read::read_to_end(&mut io::Read::take(file, MAX_FILE_BYTES + 1), &mut bytes)?;
        Self::from_bytes(&bytes)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<Self, ImportError> {
        Self::from_decoded(&encoding_rs::UTF_8.decode(bytes).0, bytes)
    }

    /// `text` is `bytes` as UTF-8, or as the UTF-16 that their byte-order mark names.
    pub(crate) fn from_decoded(text: &str, bytes: &[u8]) -> Result<Self, ImportError> {
        // 2048verse writes its replays with a byte to a character.
        if verse::is_replay(text.trim_start()) && text.contains(char::REPLACEMENT_CHARACTER) {
            return Self::from_text(&String::from_iter(bytes.iter().copied().map(char::from)));
        }
        Self::from_text(text)
    }

    pub(crate) fn from_text(text: &str) -> Result<Self, ImportError> {
        let text = unfenced(text.trim_start_matches('\u{feff}'));
        let within = |limit: u64| {
            (text.len() as u64 <= limit).then_some(text).ok_or(ImportError::too_large(limit))
        };
        let position = |board: Board| Self::Position(Game::imported(board, 0).into());
        let anonymous = |game| Self::Game(ImportedGame::anonymous(game).into());
        Ok(match text.trim() {
            "" => return Err(ImportError::new("it is empty")),
            it if it.starts_with(own::BACKUP_TAG) => {
                Self::Backup(own::read_backup(within(MAX_FILE_BYTES)?)?.into())
            }
            it if it.starts_with(own::GAME_TAG) => {
                Self::Game(own::read_game(within(MAX_GAME_BYTES)?)?.into())
            }
            it if verse::is_replay(it) => anonymous(verse::read(within(MAX_GAME_BYTES)?.trim())?),
            it if Challenge::find(it).is_some() => {
                Self::Challenge(within(MAX_BOARD_BYTES)?.trim().parse()?)
            }
            it if Invitation::find_link(it).is_some() => {
                Self::Invitation(within(MAX_BOARD_BYTES)?.parse()?)
            }
            it if link::is_daily_link(it) => Self::Daily,
            it if original::is_save(it) => anonymous(original::read(within(MAX_BOARD_BYTES)?)?),
            it if is_skin(it) => {
                Self::Skin(Skin::parse(within(MAX_SKIN_BYTES)?).map_err(ImportError::new)?)
            }
            it if link::is_code_or_link(it) => position(link::read(within(MAX_BOARD_BYTES)?)?),
            _ => position(typed::read(within(MAX_BOARD_BYTES)?)?),
        })
    }
}

/// What a chat's code block holds, with its lines still numbered as they were.
fn unfenced(text: &str) -> &str {
    let inner = text.trim().strip_prefix("```").and_then(|it| it.strip_suffix("```"));
    inner.map_or(text, |it| &it[it.find('\n').unwrap_or(0)..])
}

/// A skin starts with its bracket, its type's name, a comment or one of RON's attributes.
fn is_skin(text: &str) -> bool {
    ["(", "Skin(", "//", "/*", "#!["].iter().any(|start| text.starts_with(start))
        && (text.ends_with(')') || text.contains(':'))
}
