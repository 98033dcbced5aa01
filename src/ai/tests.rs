use std::{num::NonZeroUsize, sync::atomic::AtomicBool, time::Duration};

use super::*;
use crate::{
    game::Game,
    rules::{Board, Direction, Shape, Slide, Spawn, Tile, strategies::position},
};

/// A 4×4 n-tuple network and its endgame in format 2, each from a million moves of `train`.
pub(super) const TUPLE_FILES: [&[u8]; 2] = [
    include_bytes!("../../tests/fixtures/weights-v2/4x4.net"),
    include_bytes!("../../tests/fixtures/weights-v2/4x4-endgame.net"),
];

/// The position code of a packed board.
pub(super) fn digits(board: u64) -> String {
    format!("{board:016x}").chars().rev().collect()
}

pub(super) fn symmetries(board: &Board) -> impl Iterator<Item = Board> {
    let (shape, last) = (board.shape(), board.shape().rows() - 1);
    (0..8).map(move |bits| {
        let cells = shape.cells().map(|cell| {
            let (row, col) = shape.row_and_col(cell);
            let (row, col) = if bits & 1 == 0 { (row, col) } else { (col, row) };
            let flipped = |index, bit| if bits & bit == 0 { index } else { last - index };
            board.get(shape.cell(flipped(row, 2), flipped(col, 4)))
        });
        Board::from_cells(shape, cells)
    })
}

pub(super) fn assert_values_legal_moves(engine: &mut Engine, board: &Board) {
    for limits in [Limits::depth(2), Limits::auto().within(Duration::ZERO)] {
        let analysis = engine.analyse(board, limits);
        for way in Direction::ALL {
            let is_valued = analysis.value(way).is_some_and(f32::is_finite);
            assert_eq!(is_valued, board.slide(way).is_some(), "{way}");
        }
    }
}

pub(super) fn slides(board: &Board) -> impl Iterator<Item = Slide> {
    Direction::ALL.into_iter().filter_map(|way| board.slide(way))
}

/// Expectimax on the plain rules, with no table and no cut-off.
pub(super) struct Plain<'a> {
    pub(super) leaf: &'a dyn Fn(&Board) -> f64,
    pub(super) counts_points: bool,
    /// The share of a board's own value that the last level keeps.
    pub(super) trust: f64,
}

impl Plain<'_> {
    fn value(&self, slide: &Slide, depth: u8) -> f64 {
        let points = if self.counts_points { slide.points as f64 } else { 0.0 };
        if depth == 1 {
            return points + (self.leaf)(&slide.board);
        }
        let future = |tile| {
            let replies = slide.board.empty_cells().map(|cell| {
                let board = slide.board.with_spawn(Spawn { cell, tile }).unwrap();
                slides(&board).map(|next| self.value(&next, depth - 1)).fold(0.0, f64::max)
            });
            let mean = replies.sum::<f64>() / slide.board.empty_cells().count() as f64;
            if depth > 2 || mean == 0.0 {
                return mean;
            }
            self.trust * (self.leaf)(&slide.board) + (1.0 - self.trust) * mean
        };
        points + 0.9 * future(Tile::TWO) + 0.1 * future(Tile::FOUR)
    }

    pub(super) fn assert_agrees(&self, board: &Board, analysis: &Analysis) {
        for way in Direction::ALL {
            let plain = board.slide(way).map(|slide| self.value(&slide, analysis.depth()));
            assert_eq!(analysis.value(way).is_some(), plain.is_some(), "{way}");
            if let Some((fast, plain)) = analysis.value(way).zip(plain) {
                assert!(
                    (f64::from(fast) - plain).abs() <= plain * 1e-5,
                    "{way}: {fast}, not {plain}"
                );
            }
        }
    }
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
    for (engine, code, depth) in [
        (Engine::classic as fn() -> _, "1200230034100a87", 6),
        (Engine::classic, "5x5:1200023000341000a8700c100", 5),
        (Engine::strongest, "1200230034100a87", 5),
    ] {
        let (mut alone, mut shared) =
            (engine(), engine().with_threads(NonZeroUsize::new(3).unwrap()));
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
fn without_a_network_auto_searches_a_crowded_board_deeper() {
    let depth = |code| Engine::classic().analyse(&position(code), Limits::auto()).depth();
    assert_eq!((depth("1100000000000000"), depth("1234567812345670")), (3, 5));
}

#[test]
fn a_stored_depth_reads_as_itself_and_auto_as_the_greatest_depth() {
    let auto = u8::from(SearchDepth::Auto);
    assert_eq!((SearchDepth::from(auto), Depth::from(auto)), (SearchDepth::Auto, Depth::MAX));
    assert_eq!(SearchDepth::from(u8::from(Depth::DEFAULT)), Depth::DEFAULT.into());
}

#[test]
fn a_search_allocates_nothing() {
    for (mut engine, code) in [
        (Engine::classic(), "1200230034100a87"),
        (Engine::classic(), "3x5:120023003410a87"),
        (Engine::strongest(), "1200230034100a87"),
    ] {
        let board = position(code);
        // The first search of all builds the tables.
        engine.analyse(&board, Limits::depth(1));
        let allocations = allocation_counter::measure(|| {
            assert!(engine.analyse(&board, Limits::depth(4)).nodes > 10_000);
        });
        assert_eq!(allocations.count_total, 0);
    }
}

#[test]
fn the_job_runner_plays_the_game_that_the_engine_would() {
    let limits = Limits::depth(3);
    let mut game = Game::new(Shape::CLASSIC, 5);
    let mut runner = JobRunner::new(Engine::classic());
    let (board, dealer) = (*game.board(), game.dealer());
    let work = Work::Play(Play { board, dealer, moves_played: 0, moves_wanted: 1100 });
    let evaluation = Evaluation::Classic;
    runner.handle(Command::Start(Job { id: JobId::default(), limits, evaluation, work }));
    let mut engine = Engine::classic();
    while let Some(progress) = runner.work(&AtomicBool::new(false)) {
        let Findings::Moves { directions, .. } = progress.findings else { panic!("{progress:?}") };
        for direction in directions {
            assert_eq!(engine.analyse(game.board(), limits).best(), Some(direction));
            game.play(direction);
        }
    }
    assert_eq!(game.moves(), 1100);
    assert!(game.has_goal());
}
