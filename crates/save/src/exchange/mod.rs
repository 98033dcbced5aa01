//! The files and texts that players bring and take away. `docs/formats.md` describes each.

mod andstatus;
mod challenge;
mod format;
mod link;
mod next;
mod opening;
mod original;
mod own;
#[cfg(test)]
mod tests;
mod typed;
mod verse;

pub use challenge::Challenge;
pub use format::{Format, HEAD_BYTES};
pub use link::{analysis_link, daily_link, position_link};
pub use opening::Opening;
pub use own::{backup_file, game_file};
pub use verse::verse_replay;

use twenty48_core::{Board, Cause, Game, Limit};
use twenty48_protocol::Invitation;

use crate::{
    causes,
    player::{Backup, Record},
    theme::Skin,
};

/// A game that was played elsewhere. Its origin is `Imported`.
#[derive(Debug)]
pub struct ImportedGame {
    pub game: Game,
    /// As it was exported, with its id and its date, from a format that has those.
    pub record: Option<Record>,
}

impl ImportedGame {
    const fn anonymous(game: Game) -> Self {
        Self { game, record: None }
    }
}

/// A board alone, as a game with no moves.
#[derive(Debug)]
pub struct ImportedBoard {
    pub game: Game,
    /// How many boards the text had, of which this is the last.
    pub boards: usize,
}

/// What a file or a pasted text held, checked whole.
#[derive(Debug)]
pub enum Import {
    Game(Box<ImportedGame>),
    Position(Box<ImportedBoard>),
    /// A link to a size, a seed or a limit.
    Opening(Opening, Option<Limit>),
    Challenge(Challenge),
    /// A link to the daily.
    Daily,
    Invitation(Invitation),
    Backup(Box<Backup>),
    Skin(Skin),
}

#[cfg(not(target_arch = "wasm32"))]
impl Import {
    pub fn from_path(path: &std::path::Path) -> Result<Self, Cause> {
        let file = std::fs::File::open(path)?;
        Self::read(&file, file.metadata()?.len())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Cause> {
        Self::read(bytes, bytes.len() as u64)
    }

    /// `length` may be too low, since a pipe has none to tell.
    fn read(mut file: impl std::io::Read, length: u64) -> Result<Self, Cause> {
        use std::io::Read;

        let mut bytes = Vec::new();
        file.by_ref().take(HEAD_BYTES as u64).read_to_end(&mut bytes)?;
        let format = Format::of_file(&encoding_rs::UTF_8.decode(&bytes).0, &bytes, length)?;
        file.take(format.max_bytes()).read_to_end(&mut bytes)?;
        format.check_size(bytes.len() as u64)?;
        match format.single_byte_text(&bytes) {
            Some(text) => Self::parse(format, &text),
            None => Self::parse(format, &encoding_rs::UTF_8.decode(&bytes).0),
        }
    }
}

impl Import {
    pub fn from_text(text: &str) -> Result<Self, Cause> {
        let format = Format::of(&text[..text.floor_char_boundary(HEAD_BYTES)]);
        format.check_size(text.len() as u64)?;
        Self::parse(format, text)
    }

    pub fn parse(format: Format, text: &str) -> Result<Self, Cause> {
        let text = format::unwrapped(text);
        let anonymous = |game| Self::Game(ImportedGame::anonymous(game).into());
        Ok(match format {
            Format::Backup => Self::Backup(own::read_backup(text)?.into()),
            Format::GameFile => Self::Game(own::read_game(text)?.into()),
            Format::Verse => anonymous(verse::read(text.trim_start())?),
            Format::Andstatus => anonymous(andstatus::read(text)?),
            Format::Next => anonymous(next::read(text)?),
            Format::Short => Self::parse_short(text)?,
        })
    }

    fn parse_short(text: &str) -> Result<Self, Cause> {
        Ok(match text.trim() {
            "" => return Err(causes::empty()),
            it if Challenge::find(it).is_some() => Self::Challenge(it.parse()?),
            it if Invitation::find_link(it).is_some() => Self::Invitation(it.parse()?),
            it if original::is_save(it) => {
                Self::Game(ImportedGame::anonymous(original::read(text)?).into())
            }
            it if is_skin(it) => Self::Skin(Skin::parse(text)?),
            // A board may have a link as its title, and a link may have words around it.
            it => match typed::read(text) {
                Ok(board) => Self::Position(board.into()),
                Err(cause) => link::read(link::find(it).ok_or(cause)?)?,
            },
        })
    }

    pub fn position(board: Board) -> Self {
        Self::Position(ImportedBoard { game: Game::imported(board, 0), boards: 1 }.into())
    }
}

/// After any lines of comment, a skin starts with its bracket, its type's name, a block comment or
/// one of RON's attributes.
fn is_skin(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|it| !it.is_empty() && !it.starts_with("//"));
    first.is_some_and(|line| ["(", "Skin(", "/*", "#!["].iter().any(|it| line.starts_with(it)))
        && (text.ends_with(')') || text.contains(':'))
}
