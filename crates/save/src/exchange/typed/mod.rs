//! A board as people type it, or as a spreadsheet or another program writes it.
//!
//! `lines` finds the rows in a text. The widest gaps between them part one board from the next, and
//! `block` reads a board's rows. Where two readings are plausible, the text is refused.

mod block;
mod cell;
mod lines;

use twenty48_core::{Cause, Game, MAX_COUNT};

use super::ImportedBoard;
use crate::causes;
use lines::Row;

pub(super) fn read(text: &str) -> Result<ImportedBoard, Cause> {
    let mut rows = lines::rows(text);
    let score = take_gnome_score(&mut rows).unwrap_or(0);
    let is_of_tiles =
        |row: &Row| row.filled().count() > 1 && row.filled().all(|it| cell::tile(it).is_some());
    if !rows.iter().any(is_of_tiles)
        && rows.iter().filter(|row| row.words_before.is_some()).count() > 1
    {
        return Err(causes::nothing_found());
    }
    let usual_gap = rows.iter().skip(1).map(|row| row.gap).min().unwrap_or(0);
    let blocks = Vec::from_iter(rows.chunk_by(|_, next| next.gap == usual_gap));
    let last = *blocks.last().ok_or_else(causes::nothing_found)?;
    let whole = block::read(rows.clone());
    let (board, boards) = match blocks.iter().all(|it| it.len() == last.len()) {
        true if blocks.len() > 1 && last.len() > 1 => {
            if whole.is_ok_and(|it| it.shape().rows() == it.shape().cols()) {
                return Err(causes::one_board_or_more(last[0].line));
            }
            (block::read(last.into())?, blocks.len())
        }
        _ => (whole?, 1),
    };
    Ok(ImportedBoard { game: Game::imported(board, score), boards })
}

/// GNOME 2048 saves the number of rows and columns, the board, and the score. Leaves the board.
fn take_gnome_score(rows: &mut Vec<Row>) -> Option<u64> {
    let [size, board @ .., score] = &rows[..] else { return None };
    let ([height, width], [score]) = (&size.cells[..], &score.cells[..]) else { return None };
    let score = score.parse().ok().filter(|&score| score <= MAX_COUNT)?;
    let fits = height.parse() == Ok(board.len())
        && board.iter().all(|row| width.parse() == Ok(row.cells.len()));
    fits.then(|| {
        rows.pop();
        rows.remove(0);
        score
    })
}
