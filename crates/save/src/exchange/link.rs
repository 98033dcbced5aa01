//! Links to the game, and position codes, alone or with words around them.

use std::cmp::Reverse;

use percent_encoding::percent_decode_str;
use twenty48_core::{Board, Cause, sort_by_key};

use super::{Import, Opening};
use crate::causes;

const DAILY: &str = "daily";

/// The word of `text` that is most surely a link or a code.
pub(super) fn find(text: &str) -> Option<&str> {
    let is_separator = |it: char| it.is_whitespace() || ",;|<>()[]\"'".contains(it);
    let words = text.split(is_separator).map(|word| word.trim_end_matches(['.', '!', '?', ':']));
    let has_size = |word: &str| {
        word.split_once(':').is_some_and(|(size, _)| size.contains(['x', '×']) && size.len() <= 4)
    };
    let is_one_word = !text.contains([' ', '\t', '\n', '\r', ',', ';', '|', '[']);
    // A code may have spaces around its colon.
    let is_one_code = text.parse::<Board>().is_ok() && text.contains(':');
    (words.clone().find(|word| is_ours(word)))
        .or((is_one_word || is_one_code).then_some(text))
        .or_else(|| words.clone().find(|word| has_size(word) || word.contains("://")))
}

fn parameter(link: &str, name: &str) -> Option<String> {
    let mut pairs = link.split(['?', '&', '#']).filter_map(|pair| pair.split_once('='));
    let (_, value) = pairs.find(|&(key, _)| key == name)?;
    Some(percent_decode_str(value).decode_utf8_lossy().into())
}

fn is_ours(link: &str) -> bool {
    Opening::PARAMETERS.into_iter().chain([DAILY]).any(|name| parameter(link, name).is_some())
}

pub(super) fn read(link: &str) -> Result<Import, Cause> {
    if parameter(link, DAILY).is_some() {
        return Ok(Import::Daily);
    }
    Ok(match Opening::from_parameters(|name| parameter(link, name))? {
        (Opening::LastGame, None) => Import::position(final_code(link)?),
        (Opening::Position(board, None), None) => Import::position(board),
        (opening, limit) => Import::Opening(opening, limit),
    })
}

/// The position at the end of another site's link, or by itself.
fn final_code(link: &str) -> Result<Board, Cause> {
    let text = percent_decode_str(link).decode_utf8_lossy();
    let code = text.trim_end_matches('/').rsplit(['/', '=', '#', '?']).next().unwrap_or_default();
    let board: Board = code.parse()?;
    // Any four letters are a code. Without a size, one must look like a board of a real game.
    let cells = board.shape().cell_count();
    let mut exponents = Vec::from_iter(board.tiles().map(|(_, tile)| usize::from(tile.exponent())));
    sort_by_key(&mut exponents, |&exponent| Reverse(exponent));
    // Each larger tile takes a cell away from those that the next one could be built on.
    let is_reachable = exponents.iter().enumerate().all(|(larger, it)| it + larger <= cells + 1);
    if !code.contains(':') && (!is_reachable || cells == 4 && code != text) {
        return Err(match exponents[..] {
            [15, 15, ..] if cells >= 12 => causes::walls(board.to_string()),
            _ => causes::unlikely_position(code, board.to_string()),
        });
    }
    Ok(board)
}

/// A link that opens `board` in the game at `page`.
pub fn position_link(page: &str, board: &Board) -> String {
    format!("{page}?position={board}")
}

/// The same, on the analysis board.
pub fn analysis_link(page: &str, board: &Board) -> String {
    position_link(page, board) + "&analyse=1"
}

pub fn daily_link(page: &str) -> String {
    format!("{page}?{DAILY}=1")
}
