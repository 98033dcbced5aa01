//! A turn, and its two characters in memory and in a save.

use crate::rules::{Cell, Direction, MAX_CELLS, Spawn, Tile};

/// The direction's initial, in capitals if the spawn is a 4.
const MOVE_LETTERS: &[u8; 8] = b"udlrUDLR";
const CELL_LETTERS: &[u8; MAX_CELLS] =
    b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

/// Reopening a long game looks up millions of letters.
const CELLS_BY_LETTER: [Option<u8>; 256] = {
    let (mut cells, mut cell) = ([None; 256], 0);
    while cell < MAX_CELLS {
        cells[CELL_LETTERS[cell] as usize] = Some(cell as u8);
        cell += 1;
    }
    cells
};

/// A move and the spawn that followed. With the spawn kept, a record doesn't depend on the dealer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub direction: Direction,
    pub spawn: Spawn,
}

impl Turn {
    pub(super) const BYTES: usize = 2;

    pub(super) fn pack(self) -> [char; Self::BYTES] {
        let case = if self.spawn.tile == Tile::FOUR { 4 } else { 0 };
        [MOVE_LETTERS[case + self.direction as usize], CELL_LETTERS[self.spawn.cell.index()]]
            .map(char::from)
    }

    /// The turns in `text`, with `None` for whatever is no turn.
    pub(super) fn unpack(text: &str) -> impl Iterator<Item = Option<Self>> {
        text.as_bytes().chunks(Self::BYTES).map(|letters| {
            let [letter, cell] = letters else { return None };
            let letter = MOVE_LETTERS.iter().position(|known| known == letter)?;
            let cell = Cell(CELLS_BY_LETTER[usize::from(*cell)]?);
            let tile = if letter < 4 { Tile::TWO } else { Tile::FOUR };
            Some(Self { direction: Direction::ALL[letter % 4], spawn: Spawn { cell, tile } })
        })
    }
}
