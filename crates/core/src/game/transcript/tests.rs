use super::*;
use crate::{game::Mover, rules::Direction, testing::played};

fn eight(moves: u64) -> Transcript {
    played(Shape::new(8, 8).unwrap(), moves).transcript()
}

/// Adds moves that each took `millis`.
fn timed(mut game: Game, moves: u64, millis: u64) -> Game {
    let (target, time) = (game.moves() + moves, Some(Duration::from_millis(millis)));
    let mut ways = Direction::ALL.into_iter().cycle();
    while game.moves() < target {
        game.play_as(Mover::Player, ways.next().unwrap(), time);
    }
    game
}

#[test]
fn a_false_transcript_is_refused() {
    let honest = ron::to_string(&played(Shape::CLASSIC, 20).transcript()).unwrap();
    let error_after = |old: &str, new: &str| {
        assert!(honest.contains(old), "{honest}");
        ron::from_str::<Transcript>(&honest.replace(old, new)).unwrap().replay().err()
    };
    use TranscriptError::*;
    assert_eq!(error_after("\"]", "\",\"\"]"), None);
    assert_eq!(error_after("moves:20", "moves:19"), Some(WrongResult));
    assert_eq!(error_after("moves:20", "moves:21"), Some(WrongResult));
    assert_eq!(error_after("score:0", &format!("score:{}", u64::MAX)), Some(ImpossibleStart));
    // The last is a spawn off the board.
    for extra in ["é", "u", "u_"] {
        assert_eq!(error_after("\"]", &format!("\",\"{extra}\"]")), Some(IllegalTurn(21)));
    }
}

#[test]
fn a_game_has_a_time_only_if_every_move_has() {
    let mut game = timed(Game::new(Shape::new(8, 8).unwrap(), 1), 601, 250);
    assert_eq!(game.transcript().time_played(), Some(Duration::from_secs(150)));
    (0..200).for_each(|_| _ = game.undo());
    let game = timed(game.transcript().replay().unwrap(), 1, 2_000);
    assert_eq!(game.transcript().time_played(), Some(Duration::from_secs(102)));

    let older = timed(played(Shape::CLASSIC, 3), 2, 40).transcript();
    let known = Some(Duration::from_millis(40));
    assert_eq!(Vec::from_iter(older.times()), [None, None, None, known, known]);
    assert_eq!((older.time_played(), eight(1).time_played()), (None, None));
}

#[test]
fn a_line_includes_its_beginnings_and_no_other_line() {
    let (short, long) = (eight(700), eight(1_200));
    assert!(long.includes(&short) && !short.includes(&long));
    let other = timed(short.replay().unwrap(), 3, 1).transcript();
    assert_eq!(long.first_difference(&other), Some(701));
    assert!(!long.includes(&other));

    let without_turns = |mut it: Transcript| {
        it.drop_turns();
        it
    };
    assert!(long.includes(&without_turns(short)) && !long.includes(&without_turns(other)));
}

#[test]
fn a_copy_gets_back_the_times_and_the_turns_that_it_lacks() {
    let whole = timed(Game::new(Shape::new(8, 8).unwrap(), 1), 600, 5);
    let longer = timed(whole.clone(), 10, 7).transcript();
    for lose in [Transcript::drop_times, Transcript::drop_turns] {
        let mut copy = whole.transcript();
        lose(&mut copy);
        let mut copy = timed(copy.replay().unwrap(), 10, 7).transcript();
        copy.fill_from(&whole.transcript());
        assert_eq!(copy, longer);
    }
}

#[test]
fn chunks_make_the_same_transcript_again() {
    let whole = timed(eight(2_100).replay().unwrap(), 2_000, 9).transcript();
    let mut rest = whole.clone();
    let chunks = rest.take_chunks();
    assert_eq!((chunks.len(), rest.turn_count()), (2, 100));
    rest.restore_chunks(&Vec::from_iter(&chunks));
    assert_eq!(rest, whole);
}
