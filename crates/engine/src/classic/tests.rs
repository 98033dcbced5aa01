use std::sync::Mutex;

use proptest::prelude::*;
use twenty48_core::{Board, Direction, Shape, Spawn, testing::*};

use super::{
    cost::{cost_of_losing, line_cost},
    *,
};
use crate::{
    Engine, Limits,
    testing::{Plain, slides},
};

fn plain_cost(board: &Board) -> Cost {
    let columns = (0..board.shape().cols()).map(|col| board.rows().map(|row| row[col]).collect());
    board.rows().map(<[_]>::to_vec).chain(columns).map(|line| line_cost(&line)).sum()
}

fn assert_follows_the_rules(mut grid: impl Grid, board: &Board) {
    let packed = grid.pack(board);
    assert_eq!(grid.cost(&packed), plain_cost(board));
    for (way, slid) in Direction::ALL.into_iter().zip(grid.slides(&packed)) {
        let expected = board.slide(way).map_or(*board, |slide| slide.board);
        assert!(slid == grid.pack(&expected), "{way}");
    }
    let slots = grid.empty_slots(&packed);
    assert_eq!(slots.count() as usize, board.empty_cells().count());
    let frontier = grid.frontier(&packed);
    for (slot, cell) in slots.zip(board.empty_cells()) {
        for tile in [Tile::TWO, Tile::FOUR] {
            let spawned = board.with_spawn(Spawn { cell, tile }).unwrap();
            assert!(grid.with_tile(&packed, slot, tile) == grid.pack(&spawned));
            let cheapest = slides(&spawned).map(|slide| plain_cost(&slide.board)).min();
            assert_eq!(grid.cheapest_reply(&frontier, slot, tile), cheapest);
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn nibbles_follow_the_rules(board in board_of(Shape::CLASSIC, 12)) {
        assert_follows_the_rules(Nibbles::fitting(&board, 1).unwrap(), &board);
    }

    #[test]
    fn bytes_follow_the_rules(boards in prop::array::uniform2(board())) {
        // Two shapes share a cache, as they do in an engine.
        let cache = Mutex::new(LineCache::new());
        for board in boards {
            let grid = Bytes { shape: board.shape(), lines: cache.lock().unwrap() };
            assert_follows_the_rules(grid, &board);
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_search_agrees_with_plain_expectimax(
        board in prop_oneof![
            board_of(Shape::CLASSIC, 11),
            board_of(Shape::CLASSIC, 17),
            board_of(Shape::new(3, 5).unwrap(), 35),
        ],
        depth in 1..=3_u8,
    ) {
        let analysis = Engine::classic().analyse(&board, Limits::depth(depth));
        let losing = cost_of_losing(plain_cost(&board));
        let leaf = |board: &Board| (losing - plain_cost(board)).max(1) as f64;
        Plain { leaf: &leaf, counts_points: false, trust: 0.0 }.assert_agrees(&board, &analysis);
    }
}

#[test]
fn nibbles_give_way_before_a_tile_outgrows_them() {
    assert!(Nibbles::fitting(&position("fedcba9876500000"), 6).is_some());
    assert!(Nibbles::fitting(&position("fedcba9876540000"), 6).is_none());
    assert!(Nibbles::fitting(&position("fee0000000000000"), 1).is_none());
    let largest = position("f0dd00c100000000");
    assert_follows_the_rules(Nibbles::fitting(&largest, 1).unwrap(), &largest);
}
