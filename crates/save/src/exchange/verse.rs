//! 2048verse's replays. Today's have a header such as `4x4-1_`, and three base-128 digits to a
//! record. Older ones start with `replay_`, and have one digit to a record and no times.

use std::{iter, time::Duration};

use twenty48_core::{Board, Cause, Direction, Game, Shape, Spawn, Tile, Turn};

use crate::causes;

/// A move's time is a bucket's offset plus a multiple of its step, in milliseconds.
const TIME_BUCKETS: [(u64, u64); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16384, 192),
    (65536, 768),
    (266734, 3072),
    (1053166, 12288),
];

/// The bucket and the multiple of a move whose time isn't known.
const UNKNOWN_TIME: (usize, u64) = (7, 255);

/// Each run of digits, by its first and last character.
const DIGITS: [(char, char); 6] =
    [('0', '9'), ('a', 'z'), ('A', 'Z'), ('À', 'ÿ'), ('¤', '¤'), ('¾', '¾')];

fn digits() -> impl Iterator<Item = char> {
    DIGITS.into_iter().flat_map(|(first, last)| first..=last)
}

/// The older format's digits, after the 95 printable characters of ASCII.
const OLDER_DIGITS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
const OLDER_TAG: &str = "replay_";

/// A move, the new tile after it, and the time that the move took.
type VerseMove = (Turn, Option<Duration>);

/// The size and the records, if `text` starts with today's header.
fn split_header(text: &str) -> Option<(&str, &str)> {
    const LONGEST_HEADER: usize = 40;
    let end = text.bytes().take(LONGEST_HEADER).position(|byte| byte == b'_')?;
    let (size, _mode) = text[..end].split_once('-')?;
    let is_number = |it: &str| !it.is_empty() && it.bytes().all(|byte| byte.is_ascii_digit());
    let (rows, cols) = size.split_once(['x', 'X'])?;
    (is_number(rows) && is_number(cols)).then(|| (size, &text[end + 1..]))
}

/// The same for the older header, which has the size somewhere in it unless that is 4×4.
fn split_older_header(text: &str) -> Option<(&str, &str)> {
    let with_size = ["2x4", "3x3", "3x4"].into_iter().find_map(|size| {
        let (header, body) = text.split_at_checked(OLDER_TAG.len() + size.len())?;
        (header.replace(size, "") == OLDER_TAG).then_some((size, body))
    });
    with_size.or_else(|| Some(("4x4", text.strip_prefix(OLDER_TAG)?)))
}

pub(super) fn is_replay(text: &str) -> bool {
    split_header(text).or_else(|| split_older_header(text)).is_some()
}

/// An editor or a message may have wrapped the line, so line ends are skipped.
pub(super) fn read(text: &str) -> Result<Game, Cause> {
    if let Some((size, body)) = split_older_header(text) {
        let shape = size.parse()?;
        // A space is a digit here.
        let digits = body.chars().filter(|it| !['\r', '\n'].contains(it));
        return replay(shape, digits.map(|digit| older_record(shape, digit)));
    }
    let (size, body) = split_header(text).ok_or_else(causes::no_header)?;
    let shape: Shape = size.parse()?;
    let mut values = [None; 256];
    (0..).zip(digits()).for_each(|(value, digit)| values[digit as usize] = Some(value));
    let value = |digit: Option<char>| {
        let digit = digit.ok_or_else(causes::cut_short)?;
        values.get(digit as usize).copied().flatten().ok_or_else(|| causes::no_digit(digit))
    };
    let mut characters = body.trim_end().chars().filter(|it| !it.is_ascii_whitespace());
    let records = iter::from_fn(|| {
        let digits = [Some(characters.next()?), characters.next(), characters.next()];
        let bits = digits.into_iter().try_fold(0, |bits, it| value(it).map(|it| bits << 7 | it));
        Some(bits.and_then(|bits| Ok((unpack(shape, bits)?, unpack_time(bits)))))
    });
    replay(shape, records)
}

fn older_record(shape: Shape, digit: char) -> Result<VerseMove, Cause> {
    // Windows writes "ƒ" as a byte that Latin-1 has no letter for.
    let letter = if digit == '\u{83}' { 'ƒ' } else { digit };
    let bits = (' '..='~').chain(OLDER_DIGITS.chars()).position(|it| it == letter);
    let bits = bits.ok_or_else(|| causes::no_digit(digit))?;
    let direction = [Direction::Up, Direction::Right, Direction::Down, Direction::Left][bits >> 5];
    let spawn = spawn(shape, bits & 3, bits >> 2 & 3, bits >> 4 & 1)?;
    Ok((Turn { direction, spawn }, None))
}

/// The first two records only place the starting tiles.
fn replay(
    shape: Shape,
    mut records: impl Iterator<Item = Result<VerseMove, Cause>>,
) -> Result<Game, Cause> {
    let mut next_record = || records.next().transpose();
    let mut board = Board::empty(shape);
    for refuse in [causes::at_first_tile, causes::at_second_tile] {
        let record = next_record().map_err(refuse)?;
        let (Turn { spawn, .. }, _) = record.ok_or_else(|| refuse(causes::missing()))?;
        board = board.with_spawn(spawn).ok_or_else(|| refuse(causes::on_first_tile()))?;
    }
    let mut game = Game::imported(board, 0);
    loop {
        let number = game.moves() + 1;
        let refuse = |fault| causes::at_move(number, fault);
        let Some((turn, time)) = next_record().map_err(refuse)? else { break };
        game.add_turn(turn, time).map_err(refuse)?;
    }
    Ok(game.into_imported())
}

fn unpack(shape: Shape, bits: usize) -> Result<Turn, Cause> {
    let spawn = spawn(shape, bits >> 7 & 7, bits >> 4 & 7, bits >> 2 & 3)?;
    Ok(Turn { direction: Direction::ALL[bits & 3], spawn })
}

/// `tile` is 0 for a 2, and 1 for a 4.
fn spawn(shape: Shape, row: usize, col: usize, tile: usize) -> Result<Spawn, Cause> {
    if row >= shape.rows() || col >= shape.cols() {
        return Err(causes::spawn_off_board(row + 1, col + 1));
    }
    let tile = *[Tile::TWO, Tile::FOUR].get(tile).ok_or_else(causes::bad_spawn)?;
    Ok(Spawn { cell: shape.cell(row, col), tile })
}

fn unpack_time(bits: usize) -> Option<Duration> {
    let (bucket, multiple) =
        Some((bits >> 10 & 7, (bits >> 13) as u64)).filter(|&it| it != UNKNOWN_TIME)?;
    let (offset, step) = TIME_BUCKETS[bucket];
    Some(Duration::from_millis(offset + step * multiple))
}

fn pack_time(time: Option<Duration>) -> usize {
    let (bucket, multiple) = time.map_or(UNKNOWN_TIME, |time| {
        let millis = time.as_millis() as u64;
        let bucket = TIME_BUCKETS.partition_point(|&(offset, _)| offset <= millis) - 1;
        let (offset, step) = TIME_BUCKETS[bucket];
        (bucket, ((millis - offset) / step).min(if bucket == UNKNOWN_TIME.0 { 254 } else { 255 }))
    });
    (multiple as usize) << 13 | bucket << 10
}

/// The game up to its cursor. It is in Latin-1, as 2048verse writes it and as viewers expect it.
pub fn verse_replay(game: &Game) -> Result<Vec<u8>, Cause> {
    let (shape, start) = (game.shape(), game.start());
    let opening: Vec<_> = start.board.tiles().map(|(cell, tile)| Spawn { cell, tile }).collect();
    if start.score > 0 || opening.len() != 2 || opening.iter().any(|it| it.tile > Tile::FOUR) {
        return Err(causes::not_from_start());
    }
    let opening = opening.into_iter().map(|spawn| (Turn { direction: Direction::Up, spawn }, None));
    let transcript = game.transcript();
    let turns = game.turns(start.moves..game.moves()).map(|(_, turn)| turn).zip(transcript.times());
    let digits = Vec::from_iter(digits());
    let records =
        opening.chain(turns).flat_map(|(Turn { direction, spawn: Spawn { cell, tile } }, time)| {
            let (row, col) = shape.row_and_col(cell);
            let four = usize::from(tile == Tile::FOUR);
            let bits = pack_time(time) | row << 7 | col << 4 | four << 2 | direction as usize;
            [14, 7, 0].map(|shift| digits[bits >> shift & 0x7f])
        });
    Ok(format!("{shape}-1_").chars().chain(records).map(|digit| digit as u8).collect())
}
