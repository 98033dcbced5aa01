//! A position code, alone or at the end of a link.

use percent_encoding::percent_decode_str;

use super::Refusal;
use crate::rules::Board;

/// One line that isn't a row of numbers.
pub(super) fn is_code_or_link(text: &str) -> bool {
    !text.contains(['\n', '\r'])
        && (text.contains(':') || !text.contains([' ', '\t', ',', ';', '|']))
}

pub(super) fn read(text: &str) -> Result<Board, Refusal> {
    let text = percent_decode_str(text.trim()).decode_utf8_lossy();
    // Our own links may go on with other parameters.
    let ours = text.split(['?', '&', '#']).find_map(|part| part.strip_prefix("position="));
    let last = text.trim_end_matches('/').rsplit(['/', '=', '#', '?']).next();
    Ok(ours.or(last).unwrap_or_default().parse()?)
}

/// A link that opens `board` in the game at `page`.
pub(crate) fn position_link(page: &str, board: &Board) -> String {
    format!("{page}?position={board}")
}
