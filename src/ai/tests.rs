use std::{
    num::NonZeroUsize,
    sync::{Mutex, atomic::AtomicBool},
    time::Duration,
};

use proptest::prelude::*;

use super::{
    bytes::{Bytes, LineCache},
    classic::{Cost, cost_of_losing, line_cost},
    grid::Grid,
    nibbles::Nibbles,
    *,
};
use crate::{
    game::Game,
    rules::{Board, Direction, Shape, Spawn, Tile, strategies::*},
};

fn plain_cost(board: &Board) -> Cost {
    let columns = (0..board.shape().cols()).map(|col| board.rows().map(|row| row[col]).collect());
    board.rows().map(<[_]>::to_vec).chain(columns).map(|line| line_cost(&line)).sum()
}

fn slides(board: &Board) -> impl Iterator<Item = Board> {
    Direction::ALL.into_iter().filter_map(|way| Some(board.slide(way)?.board))
}

/// Expectimax on the plain rules, with no table and no cut-off.
fn plain_value(slid: &Board, depth: u8, losing: Cost) -> f64 {
    if depth == 1 {
        return (losing - plain_cost(slid)).max(1) as f64;
    }
    let mut total = 0.0;
    for cell in slid.empty_cells() {
        for (tile, chance) in [(Tile::TWO, 0.9), (Tile::FOUR, 0.1)] {
            let board = slid.with_spawn(Spawn { cell, tile }).unwrap();
            let values = slides(&board).map(|next| plain_value(&next, depth - 1, losing));
            total += chance * values.fold(0.0, f64::max);
        }
    }
    total / slid.empty_cells().count() as f64
}

fn assert_follows_the_rules(mut grid: impl Grid, board: &Board) {
    let packed = grid.pack(board);
    assert_eq!(grid.cost(&packed), plain_cost(board));
    for (way, slid) in Direction::ALL.into_iter().zip(grid.slides(&packed)) {
        let expected = board.slide(way).map_or(*board, |slide| slide.board);
        assert!(slid == grid.pack(&expected), "{way}");
    }
    let slots = grid.empty_slots(&packed);
    assert_eq!(slots.len() as usize, board.empty_cells().count());
    let frontier = grid.frontier(&packed);
    for (slot, cell) in slots.zip(board.empty_cells()) {
        for tile in [Tile::TWO, Tile::FOUR] {
            let spawned = board.with_spawn(Spawn { cell, tile }).unwrap();
            assert!(grid.with_tile(&packed, slot, tile) == grid.pack(&spawned));
            let cheapest = slides(&spawned).map(|slid| plain_cost(&slid)).min();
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
        for way in Direction::ALL {
            let plain = board.slide(way).map(|slide| plain_value(&slide.board, depth, losing));
            prop_assert_eq!(analysis.value(way).is_some(), plain.is_some());
            if let Some((fast, plain)) = analysis.value(way).zip(plain) {
                prop_assert!((f64::from(fast) - plain).abs() <= plain * 1e-5, "{fast} {plain}");
            }
        }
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

#[test]
fn the_ai_merges_huge_tiles() {
    for code in ["ff12345612345612", "hh12345612345612", "yy12345612345612"] {
        let analysis = Engine::classic().analyse(&position(code), Limits::depth(3));
        assert_eq!(analysis.best(), Some(Direction::Left), "{code}");
    }
    assert_eq!(Engine::classic().analyse(&position("zz12"), Limits::depth(3)).best(), None);
}

#[test]
fn threads_and_deepening_change_no_value() {
    let mut alone = Engine::classic();
    let mut shared = Engine::classic().with_threads(NonZeroUsize::new(3).unwrap());
    for (code, depth) in [("1200230034100a87", 6), ("5x5:1200023000341000a8700c100", 5)] {
        let limits = Limits::depth(depth);
        let expected = alone.analyse(&position(code), limits);
        for limits in [limits, limits.within(Duration::from_secs(3600))] {
            let analysis = shared.analyse(&position(code), limits);
            let values = |analysis: Analysis| Direction::ALL.map(|way| analysis.value(way));
            assert_eq!((values(analysis), analysis.depth()), (values(expected), depth), "{code}");
        }
    }
}

#[test]
fn a_search_with_no_time_still_answers() {
    let board = *Game::new(Shape::new(8, 8).unwrap(), 1).board();
    let mut engine = Engine::classic();
    let hurried = engine.analyse(&board, Limits::depth(6).within(Duration::ZERO));
    let unhurried = Limits::depth(6).within(Duration::from_secs(3600));
    let stopped = engine.analyse_until(&board, unhurried, &AtomicBool::new(true));
    for analysis in [hurried, stopped] {
        assert!(analysis.best().is_some() && analysis.depth() < 6, "{analysis:?}");
    }
}

#[test]
fn a_search_allocates_nothing() {
    let mut engine = Engine::classic();
    for board in [position("1200230034100a87"), position("3x5:120023003410a87")] {
        // The first search of all builds the row tables.
        engine.analyse(&board, Limits::depth(1));
        let allocations = allocation_counter::measure(|| {
            assert!(engine.analyse(&board, Limits::depth(4)).nodes > 10_000);
        });
        assert_eq!(allocations.count_total, 0);
    }
}

#[test]
fn the_autoplayer_plays_the_game_that_the_engine_would() {
    let limits = Limits::depth(3);
    let mut game = Game::new(Shape::CLASSIC, 5);
    let mut autoplayer = Autoplayer::new(Engine::classic());
    let (id, board, dealer) = (JobId::default(), *game.board(), game.dealer());
    autoplayer.obey(Command::Play(Job {
        id,
        board,
        dealer,
        moves_played: 0,
        moves_wanted: 1100,
        limits,
    }));
    let mut engine = Engine::classic();
    while let Some(progress) = autoplayer.work(&AtomicBool::new(false)) {
        for direction in progress.directions {
            assert_eq!(engine.analyse(game.board(), limits).best(), Some(direction));
            game.play(direction);
        }
    }
    assert_eq!(game.moves(), 1100);
    assert!(game.has_goal());
}
