//! The rules, for `assets/web/first-stage.js` to play by until the game has loaded.
//!
//! A board is a list of exponents, row by row, with 0 for an empty cell. Text would bring in the
//! standard library's formatting, and every kilobyte here delays the first move.

use twenty48_core::{Board, Dealer, Direction, Shape, Tile};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(getter_with_clone)]
pub struct Move {
    /// With the new tile.
    pub cells: Vec<u8>,
    /// For each cell, where its tile went.
    pub destinations: Vec<u8>,
    pub points: u64,
}

fn exponents(board: &Board) -> Vec<u8> {
    board.cells().iter().map(|cell| cell.map_or(0, Tile::exponent)).collect()
}

/// The first board of a game on 4×4.
#[wasm_bindgen]
pub fn opening(seed: u64) -> Vec<u8> {
    exponents(&Dealer { seed }.opening(Shape::CLASSIC))
}

/// Move `number` of a game, from 1. `direction` counts up, down, left and right from 0.
#[wasm_bindgen]
pub fn play(
    columns: usize,
    cells: &[u8],
    seed: u64,
    number: u64,
    direction: usize,
) -> Option<Move> {
    let shape = Shape::new(cells.len().checked_div(columns)?, columns)?;
    let board = Board::from_cells(shape, cells.iter().map(|&it| Tile::from_exponent(it)));
    let mut slide = board.slide(*Direction::ALL.get(direction)?)?;
    Dealer { seed }.deal(number, &mut slide.board);
    let destinations = shape.cells().map(|cell| slide.destination(cell).0).collect();
    Some(Move { cells: exponents(&slide.board), destinations, points: slide.points })
}

#[cfg(test)]
mod tests {
    use twenty48_core::Game;

    use super::*;

    #[test]
    fn it_plays_the_same_game_as_the_program() {
        let (mut game, mut cells, mut score) = (Game::new(Shape::CLASSIC, 7), opening(7), 0);
        for direction in (0..4).cycle().take(600) {
            let played = play(4, &cells, 7, game.moves() + 1, direction);
            assert_eq!(played.is_some(), game.play(Direction::ALL[direction]));
            if let Some(played) = played {
                (cells, score) = (played.cells, score + played.points);
            }
            assert_eq!((&cells, score), (&exponents(game.board()), game.score()));
        }
    }
}
