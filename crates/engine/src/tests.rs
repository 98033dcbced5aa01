use std::{num::NonZeroUsize, sync::atomic::AtomicBool, time::Duration};

use twenty48_core::{Depth, Direction, Evaluation, Game, SearchDepth, Shape, testing::position};

use super::*;
use crate::testing::strongest;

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
        (strongest, "1200230034100a87", 5),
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
        (strongest(), "1200230034100a87"),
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
    let work = Work::Play(PlayRequest { board, dealer, moves_played: 0, moves_wanted: 1100 });
    let evaluation = Evaluation::Classic;
    runner.handle(JobCommand::Start(Job { id: JobId::default(), limits, evaluation, work }));
    let mut engine = Engine::classic();
    while let Some(progress) = runner.work(&AtomicBool::new(false)) {
        let Findings::Moves(moves) = progress.findings else { panic!("{progress:?}") };
        for ChosenMove { direction, .. } in moves {
            assert_eq!(engine.analyse(game.board(), limits).best(), Some(direction));
            game.play(direction);
        }
    }
    assert_eq!(game.moves(), 1100);
    assert!(game.has_goal());
}
