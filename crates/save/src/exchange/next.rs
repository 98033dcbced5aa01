//! The replays of jieChris/2048-next: a tag, and then Base64 of records that end in a CRC-32.

use std::time::Duration;

use base64::{Engine, prelude::BASE64_STANDARD};
use twenty48_core::{Board, Cause, Cell, Direction, Game, Shape, Spawn, Tile, Turn};

use crate::causes;

pub(super) const TAG: &str = "REPLAY_v1RPL_B64_";

// The header's flags.
const HAS_START_TIME: u8 = 1;
const HAS_LONG_TILES: u8 = 8;

// A smaller first byte than these makes the record a move.
const UNDO: u8 = 0x80;
const UNDO_SEVERAL: u8 = 0x81;
const CHECKPOINT: u8 = 0x82;
const EXTENSION: u8 = 0x83;
const END: u8 = 0x84;
const LONG_MOVE: u8 = 0x85;

// The kinds of extension that can change the rules.
const RULES: u64 = 2;
const LARGE_NEW_TILE: u64 = 8;

struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn take(&mut self, count: u64) -> Result<&'a [u8], Cause> {
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        self.0.split_off(..count).ok_or_else(causes::file_cut_short)
    }

    fn byte(&mut self) -> Result<u8, Cause> {
        Ok(self.take(1)?[0])
    }

    /// In LEB128: seven bits to a byte, the lowest first.
    fn number(&mut self) -> Result<u64, Cause> {
        let length = self.0.iter().take(9).position(|byte| byte & 0x80 == 0);
        let bytes = self.take(length.map_or(u64::MAX, |last| last as u64 + 1))?;
        Ok(bytes.iter().rfold(0, |number, byte| number << 7 | u64::from(byte & 0x7f)))
    }
}

pub(super) fn read(text: &str) -> Result<Game, Cause> {
    // A message may have wrapped the line.
    let digits = String::from_iter(text.trim_start()[TAG.len()..].split_whitespace());
    let file = BASE64_STANDARD.decode(digits).unwrap_or_default();
    let body = file.split_last_chunk().and_then(|(body, stated)| {
        let mut checksum = flate2::Crc::new();
        checksum.update(body);
        body.strip_prefix(b"RPL1").filter(|_| checksum.sum() == u32::from_le_bytes(*stated))
    });
    let mut bytes = Bytes(body.ok_or_else(causes::changed_on_its_way)?);
    let mut game = Game::imported(read_start(&mut bytes)?, 0);
    while !bytes.0.is_empty() {
        read_record(&mut bytes, &mut game)?;
    }
    // This leaves out the moves that were undone last.
    Ok(game.branch().into_imported())
}

fn read_start(bytes: &mut Bytes<'_>) -> Result<Board, Cause> {
    let (size, flags, tiles) = (usize::from(bytes.byte()?), bytes.byte()?, bytes.byte()?);
    let (rows, cols) = (size >> 4, size & 0xf);
    let shape = Shape::new(rows, cols).ok_or_else(|| causes::bad_sides(rows, cols))?;
    if flags & HAS_START_TIME != 0 {
        bytes.number()?;
    }
    let mut board = Board::empty(shape);
    for _ in 0..tiles {
        let tile = match flags & HAS_LONG_TILES {
            0 => bytes.byte().map(|it| spawn((it & 0xf).into(), it & 0x10 != 0))?,
            _ => bytes.number().map(|it| spawn(it >> 1, it & 1 != 0))?,
        };
        board = board.with_spawn(tile).ok_or_else(causes::other_rules)?;
    }
    Some(board).filter(|it| it.top_tile().is_some()).ok_or_else(causes::empty_board)
}

fn read_record(bytes: &mut Bytes<'_>, game: &mut Game) -> Result<(), Cause> {
    let (direction, spawn) = match bytes.byte()? {
        bits @ ..UNDO => (bits & 3, spawn((bits >> 2 & 0xf).into(), bits & 0x40 != 0)),
        LONG_MOVE => (bytes.byte()?, spawn(bytes.number()?, bytes.byte()? != 0)),
        tag @ (UNDO | UNDO_SEVERAL) => {
            let count = if tag == UNDO { 1 } else { bytes.number()? };
            game.seek(game.moves().saturating_sub(count));
            return bytes.number().map(drop);
        }
        CHECKPOINT => {
            return bytes.take((5 * game.shape().cell_count()).div_ceil(8) as u64).map(drop);
        }
        EXTENSION => {
            let (kind, length) = (bytes.number()?, bytes.number()?);
            let is_other =
                bytes.take(length)? != b"pow2" && kind == RULES || kind == LARGE_NEW_TILE;
            return if is_other { Err(causes::other_rules()) } else { Ok(()) };
        }
        END => return Ok(()),
        _ => return Err(causes::other_rules()),
    };
    // The other four are diagonal.
    let directions = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
    let direction = *directions.get(usize::from(direction)).ok_or_else(causes::other_rules)?;
    let (number, time) = (game.moves() + 1, Duration::from_millis(bytes.number()?));
    game.add_turn(Turn { direction, spawn }, Some(time)).map_err(|it| causes::at_move(number, it))
}

fn spawn(cell: u64, is_four: bool) -> Spawn {
    let cell = Cell(cell.try_into().unwrap_or(u8::MAX));
    Spawn { cell, tile: if is_four { Tile::FOUR } else { Tile::TWO } }
}
