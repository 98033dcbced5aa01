//! 2048verse's replays: a header such as `4x4-1_`, and three base-128 digits to a record.

use super::ImportError;
use crate::{
    game::Game,
    rules::{Board, Direction, Shape, Spawn, Tile},
};

/// The time fields of a move whose time isn't known.
const UNKNOWN_TIME: u32 = 7 << 10 | 255 << 13;

/// Each run of digits, by its first and last character.
const DIGITS: [(char, char); 6] =
    [('0', '9'), ('a', 'z'), ('A', 'Z'), ('À', 'ÿ'), ('¤', '¤'), ('¾', '¾')];

fn digits() -> impl Iterator<Item = char> {
    DIGITS.into_iter().flat_map(|(first, last)| first..=last)
}

/// The size and the records, if `text` starts with a header.
fn split_header(text: &str) -> Option<(&str, &str)> {
    const LONGEST_HEADER: usize = 40;
    let end = text.bytes().take(LONGEST_HEADER).position(|byte| byte == b'_')?;
    let (size, _mode) = text[..end].split_once('-')?;
    let is_number = |it: &str| !it.is_empty() && it.bytes().all(|byte| byte.is_ascii_digit());
    let (rows, cols) = size.split_once(['x', 'X'])?;
    (is_number(rows) && is_number(cols)).then(|| (size, &text[end + 1..]))
}

pub(super) fn is_replay(text: &str) -> bool {
    split_header(text).is_some()
}

pub(super) fn read(text: &str) -> Result<Game, ImportError> {
    let (size, body) = split_header(text).ok_or(ImportError::new("it has no header"))?;
    let shape: Shape = size.parse()?;
    let mut values = [None; 256];
    (0..).zip(digits()).for_each(|(value, digit)| values[digit as usize] = Some(value));

    // An editor or a message may have wrapped the line.
    let mut characters = body.chars().filter(|it| !it.is_ascii_whitespace()).peekable();
    let mut next_record = || -> Result<Option<(Direction, Spawn)>, String> {
        if characters.peek().is_none() {
            return Ok(None);
        }
        let mut bits = 0;
        for _ in 0..3 {
            let digit = characters.next().ok_or("is cut short")?;
            let value = values.get(digit as usize).copied().flatten();
            bits = bits << 7 | value.ok_or_else(|| format!("has {digit:?}, which is no digit"))?;
        }
        unpack(shape, bits).map(Some)
    };

    let mut board = Board::empty(shape);
    for ordinal in ["first", "second"] {
        let refuse = |cause: &str| ImportError(format!("its {ordinal} starting tile {cause}"));
        let (_, spawn) = next_record().map_err(|it| refuse(&it))?.ok_or(refuse("is missing"))?;
        board = board.with_spawn(spawn).ok_or(refuse("is on the first"))?;
    }
    let mut game = Game::imported(board, 0);
    loop {
        let number = game.moves() + 1;
        let refuse = |cause: String| ImportError(format!("move {number} {cause}"));
        let Some((direction, spawn)) = next_record().map_err(refuse)? else { break };
        game.add_turn(direction, spawn).map_err(|cause| refuse(format!("is illegal: {cause}")))?;
    }
    Ok(game.into_imported())
}

fn unpack(shape: Shape, bits: usize) -> Result<(Direction, Spawn), String> {
    let (col, row) = (bits >> 4 & 7, bits >> 7 & 7);
    if row >= shape.rows() || col >= shape.cols() {
        return Err(format!("has a spawn off the board, at row {}, column {}", row + 1, col + 1));
    }
    let tile =
        *[Tile::TWO, Tile::FOUR].get(bits >> 2 & 3).ok_or("has a spawn that is no 2 or 4")?;
    Ok((Direction::ALL[bits & 3], Spawn { cell: shape.cell(row, col), tile }))
}

/// The game up to its cursor, with a byte to a character as 2048verse writes it.
pub(crate) fn verse_replay(game: &Game) -> Result<Vec<u8>, ImportError> {
    let (shape, start) = (game.shape(), game.start());
    let opening: Vec<_> = start.board.tiles().map(|(cell, tile)| Spawn { cell, tile }).collect();
    if start.score > 0 || opening.len() != 2 || opening.iter().any(|it| it.tile > Tile::FOUR) {
        return Err(ImportError::new("a .vrs can only hold a game that starts from two new tiles"));
    }
    let opening = opening.into_iter().map(|spawn| (Direction::Up, spawn));
    let turns = game.turns(start.moves..game.moves()).map(|(_, it)| (it.direction, it.spawn));
    let digits: Vec<u8> = digits().map(|digit| digit as u8).collect();
    let records = opening.chain(turns).flat_map(|(direction, Spawn { cell, tile })| {
        let (row, col) = shape.row_and_col(cell);
        let four = usize::from(tile == Tile::FOUR);
        let bits = UNKNOWN_TIME as usize | row << 7 | col << 4 | four << 2 | direction as usize;
        [14, 7, 0].map(|shift| digits[bits >> shift & 0x7f])
    });
    Ok(format!("{shape}-1_").bytes().chain(records).collect())
}
