use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};

use super::{Board, Shape, Spawn, Tile};

/// One spawn in this many is a 4, and the rest are 2s.
pub const FOUR_ONE_IN: u32 = 10;

/// Chooses spawns from a seed, the move number and the board, and from nothing else.
///
/// So a move that is undone and played again gets the same tile, and a seed gives the same game on
/// every platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dealer {
    pub seed: u64,
}

impl Dealer {
    /// A board with the two starting tiles.
    pub fn opening(self, shape: Shape) -> Board {
        let mut random = self.stream(0);
        let mut board = Board::empty(shape);
        for _ in 0..2 {
            place(&mut board, &mut random);
        }
        board
    }

    /// Adds the tile that follows move `number` (from 1) to the board that the move left.
    pub fn deal(self, number: u64, slid: &mut Board) -> Spawn {
        place(slid, &mut self.stream(number))
    }

    fn stream(self, number: u64) -> ChaCha8Rng {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        let mut random = ChaCha8Rng::from_seed(key);
        random.set_stream(number);
        random
    }
}

fn place(board: &mut Board, random: &mut ChaCha8Rng) -> Spawn {
    // Only ChaCha's raw output is fixed for good; `rand` may change how it samples a range.
    let mut below = |bound: u64| ((u128::from(random.next_u64()) * u128::from(bound)) >> 64) as u64;
    let choice = below(board.empty_cells().count() as u64);
    let cell = board.empty_cells().nth(choice as usize).expect("a move leaves an empty cell");
    let tile = if below(FOUR_ONE_IN.into()) == 0 { Tile::FOUR } else { Tile::TWO };
    board.set(cell, Some(tile));
    Spawn { cell, tile }
}
