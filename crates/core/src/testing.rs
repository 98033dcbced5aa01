//! Inputs for tests, here and in the other crates.

#![allow(clippy::unwrap_used, reason = "Only tests run this code.")]

use proptest::{prelude::*, test_runner::RngSeed};

use crate::{Board, Direction, Game, Shape, Tile};

/// The same cases on every run, unless `PROPTEST_RNG_SEED` is set. The test harness shows the seed
/// of a test that fails.
pub fn seeded(cases: u32) -> ProptestConfig {
    let seed = match ProptestConfig::default().rng_seed {
        RngSeed::Fixed(seed) => seed,
        RngSeed::Random => 2048,
    };
    println!("PROPTEST_RNG_SEED={seed}");
    let rng_seed = RngSeed::Fixed(seed);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL)
}

pub fn shape() -> impl Strategy<Value = Shape> {
    (Shape::SIDES, Shape::SIDES).prop_map(|(rows, cols)| Shape::new(rows, cols).unwrap())
}

/// Boards with tiles up to 2^`top`. Most are of a few neighbouring values, so that they merge.
pub fn board_of(shape: Shape, top: u8) -> impl Strategy<Value = Board> {
    (1..=top - 2)
        .prop_flat_map(move |low| {
            let exponent = prop_oneof![2 => Just(0), 5 => low..=low + 2, 1 => 1..=top];
            prop::collection::vec(exponent.prop_map(Tile::from_exponent), shape.cell_count())
        })
        .prop_map(move |cells| Board::from_cells(shape, cells))
        .prop_filter("a board has a tile", |board| board.top_tile().is_some())
}

pub fn board() -> impl Strategy<Value = Board> {
    shape().prop_flat_map(|shape| board_of(shape, 35))
}

pub fn position(code: &str) -> Board {
    code.parse().unwrap()
}

/// A game after `moves` moves round the compass, which on 8×8 never runs out of room.
pub fn played(shape: Shape, moves: u64) -> Game {
    use Direction::*;
    let mut game = Game::dealt(shape, 1);
    for direction in [Left, Down, Right, Up].into_iter().cycle() {
        if game.moves() == moves {
            break;
        }
        assert!(game.play(direction) || !game.is_over(), "stuck at move {}", game.moves());
    }
    game
}
