use proptest::prelude::*;

use super::{history::MAX_TURNS, *};
use crate::testing::{direction, played, position, seeded, shape};

fn eight() -> Shape {
    Shape::new(8, 8).unwrap()
}

/// The browser tests hold the page to the same file.
#[test]
fn a_seed_is_one_game_for_good() {
    let mut known = include_str!("../../../../tests/fixtures/known-game.txt").lines();
    let mut game = Game::new(Shape::CLASSIC, known.next().unwrap().parse().unwrap());
    for key in known.next().unwrap().chars() {
        game.play(Direction::ALL["wsad".find(key).unwrap()]);
    }
    assert_eq!(Some(game.board().to_string().as_str()), known.next());
}

#[test]
fn a_move_that_changes_nothing_spawns_nothing() {
    let mut game = Game::from_position(position("2x2:1200"), 0);
    assert!(!game.play(Direction::Up));
    assert_eq!((game.board(), game.moves()), (&position("2x2:1200"), 0));
}

#[test]
fn undo_and_redo_cross_checkpoints() {
    let mut game = played(eight(), 1001);
    let end = game.now;
    while game.undo() {
        if [0, 499, 500, 501, 1000].contains(&game.moves()) {
            assert_eq!(game.now, played(eight(), game.moves()).now);
        }
    }
    assert_eq!(game.undone_moves(), 1001);
    while game.redo() {}
    assert_eq!(game.now, end);
}

#[test]
fn a_move_at_a_checkpoint_replaces_the_turns_after_it() {
    for moves in [499, 500, 501] {
        let mut game = played(eight(), 600);
        while game.moves() > moves {
            game.undo();
        }
        assert!(game.play(Direction::Up) || game.play(Direction::Left));
        assert_eq!(game.undone_moves(), 0);
        assert_eq!(game.transcript().replay().unwrap().now, game.now);
    }
}

#[test]
fn past_the_limit_the_oldest_turns_fold_into_the_start() {
    let mut game = played(eight(), MAX_TURNS as u64);
    assert_eq!(game.history.start().moves, 0);
    assert!(game.play(Direction::Up) || game.play(Direction::Left));
    assert_eq!(*game.history.start(), played(eight(), 500).now);
    let mut reopened = game.transcript().replay().unwrap();
    assert!(reopened.undo());
    assert_eq!(reopened.moves(), MAX_TURNS as u64);
}

#[test]
fn the_win_is_fresh_once() {
    let mut game = Game::from_position(position("4x4:aa00000000000000"), 0);
    assert_eq!(game.phase(), Phase::Playing);
    game.play(Direction::Left);
    assert_eq!(game.phase(), Phase::Won);
    game.keep_going();
    game.undo();
    game.play(Direction::Right);
    assert!(game.has_goal() && game.phase() == Phase::Playing);
    assert_eq!(Game::from_position(*game.board(), 0).phase(), Phase::Playing);
}

#[test]
fn undoing_all_of_the_ais_moves_gives_the_game_back_marked() {
    let mut game = played(eight(), 3);
    assert!(game.play_as(Mover::Ai, Direction::Up, None));
    assert!(game.play(Direction::Left));
    assert_eq!(game.help(), Help { undo: false, hints: false, ai_from: Some(4) });
    game.undo();
    game.undo();
    assert!(game.play(Direction::Up));
    assert_eq!(game.help(), Help { undo: true, hints: true, ai_from: None });
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn undo_never_rerolls_and_a_transcript_is_the_game(
        shape in shape(),
        seed: u64,
        moves in prop::collection::vec((direction(), 0..3), 0..80),
    ) {
        let mut game = Game::new(shape, seed);
        for (direction, undos) in moves {
            let before = game.now;
            if !game.play(direction) {
                continue;
            }
            let after = game.now;
            let step = game.last_step().unwrap();
            prop_assert_eq!(step.before, before.board);
            prop_assert_eq!(step.slide.board.with_spawn(step.spawn), Some(after.board));
            prop_assert!(game.undo() && game.now == before);
            prop_assert!(game.play(direction) && game.now == after);
            if undos == 0 {
                game.undo();
            }
        }
        prop_assert_eq!(game.transcript().replay().unwrap().transcript(), game.transcript());
    }
}

#[test]
fn an_imported_board_gets_the_same_tiles_on_every_platform() {
    let mut game = Game::imported("4x4:1200000000000000".parse().unwrap(), 0);
    assert_eq!(game.dealer().seed, 0x13b1_91c1_8e26_8108);
    [Direction::Down, Direction::Right, Direction::Up]
        .into_iter()
        .for_each(|way| assert!(game.play(way)));
    assert_eq!(game.board().to_string(), "4x4:1011000200100000");
}
