//! A position code, alone or at the end of a link, and the link to the daily.

use percent_encoding::percent_decode_str;

use super::ImportError;
use crate::{formats::ParseError, rules::Board};

const DAILY_QUERY: &str = "?daily=1";

/// One line that isn't a row of numbers.
pub(super) fn is_code_or_link(text: &str) -> bool {
    !text.contains(['\n', '\r'])
        && (text.contains(':') || !text.contains([' ', '\t', ',', ';', '|']))
}

pub(super) fn read(text: &str) -> Result<Board, ImportError> {
    let text = percent_decode_str(text.trim()).decode_utf8_lossy();
    // Our own links may go on with other parameters.
    let ours = text.split(['?', '&', '#']).find_map(|part| part.strip_prefix("position="));
    let last = text.trim_end_matches('/').rsplit(['/', '=', '#', '?']).next();
    let code = ours.or(last).unwrap_or_default();
    let board: Board = code.parse()?;
    // Any four letters are a code. Without a size, one must look like a board of a real game.
    let cells = board.shape().cell_count();
    let is_reachable = board.tiles().all(|(_, tile)| usize::from(tile.exponent()) <= cells + 2);
    let is_stray = !is_reachable || cells == 4 && code != text;
    if is_stray && ours.is_none() && !code.contains(':') {
        let advice = format!("if it is one, write it as {board}");
        return Err(ParseError::new(code, "likely position", advice).into());
    }
    Ok(board)
}

/// A link that opens `board` in the game at `page`.
pub(crate) fn position_link(page: &str, board: &Board) -> String {
    format!("{page}?position={board}")
}

pub(crate) fn daily_link(page: &str) -> String {
    format!("{page}{DAILY_QUERY}")
}

pub(super) fn is_daily_link(text: &str) -> bool {
    text.ends_with(DAILY_QUERY)
}
