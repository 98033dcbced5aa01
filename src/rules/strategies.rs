//! Random inputs for the crate's property tests.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Board, Direction, Shape, Tile};

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2048);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL)
}

pub(crate) fn shape() -> impl Strategy<Value = Shape> {
    (Shape::SIDES, Shape::SIDES).prop_map(|(rows, cols)| Shape::new(rows, cols).unwrap())
}

/// Boards with tiles up to 2^`top`. Most are of a few neighbouring values, so that they merge.
pub(crate) fn board_of(shape: Shape, top: u8) -> impl Strategy<Value = Board> {
    (1..=top - 2)
        .prop_flat_map(move |low| {
            let exponent = prop_oneof![2 => Just(0), 5 => low..=low + 2, 1 => 1..=top];
            prop::collection::vec(exponent.prop_map(Tile::from_exponent), shape.cell_count())
        })
        .prop_map(move |cells| Board::from_cells(shape, cells))
        .prop_filter("a board has a tile", |board| board.top_tile().is_some())
}

pub(crate) fn board() -> impl Strategy<Value = Board> {
    shape().prop_flat_map(|shape| board_of(shape, 35))
}

pub(crate) fn position(code: &str) -> Board {
    code.parse().unwrap()
}
