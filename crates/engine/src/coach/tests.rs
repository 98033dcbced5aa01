use std::collections::HashMap;

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
use twenty48_core::{Game, Shape, Skill, Spawn, Tile, testing::*};

use super::*;
use crate::testing::strongest;

fn appraise(coach: &mut Coach, engine: &mut Engine, board: &Board) -> Appraisal {
    coach.appraise_now(board, None, engine, Coach::limits(board.shape()))
}

/// The points to come with perfect play, from the rules alone.
fn plain_value(board: &Board, way: Direction, known: &mut HashMap<Board, f64>) -> Option<f64> {
    let (slid, points) = board.slid(way)?;
    if !known.contains_key(&slid) {
        let mut sum = 0.0;
        for cell in slid.empty_cells() {
            for (tile, chance) in [(Tile::TWO, 0.9), (Tile::FOUR, 0.1)] {
                let spawned = slid.with_spawn(Spawn { cell, tile })?;
                let values = Direction::ALL.map(|way| plain_value(&spawned, way, known));
                sum += chance * values.into_iter().flatten().fold(0.0, f64::max);
            }
        }
        known.insert(slid, sum / slid.empty_cells().count() as f64);
    }
    Some(points as f64 + known[&slid])
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn exact_values_agree_with_the_rules(
        boards in prop::collection::vec(
            prop::sample::select(&[(2, 2), (2, 3), (3, 2)])
                .prop_flat_map(|(rows, cols)| board_of(Shape::new(rows, cols).unwrap(), 9)),
            2,
        ),
    ) {
        let (mut coach, mut engine, mut known) = (Coach::default(), Engine::classic(), HashMap::new());
        for board in boards {
            let appraisal = appraise(&mut coach, &mut engine, &board);
            prop_assert_eq!(appraisal.basis, Basis::Exact);
            for (way, value) in Direction::ALL.into_iter().zip(appraisal.values) {
                let expected = plain_value(&board, way, &mut known);
                prop_assert_eq!(value.is_some(), expected.is_some());
                let error = f64::from(value.unwrap_or(0.0)) - expected.unwrap_or(0.0);
                prop_assert!(error.abs() < 1e-2, "{:?} {} {}", board, way, error);
            }
        }
    }
}

/// The accuracy of up to `moves` moves, over as many games as that takes.
fn accuracy(shape: Shape, moves: usize, mut choose: impl FnMut(&Board) -> Direction) -> f64 {
    let (mut coach, mut engine) = (Coach::default(), strongest());
    let (mut game, mut scorecard) = (Game::new(shape, 0), Scorecard::default());
    for seed in 1..=moves as u64 {
        let (board, way) = (*game.board(), choose(game.board()));
        if game.play(way) {
            let appraisal = appraise(&mut coach, &mut engine, &board);
            scorecard.add(&Verdict::new(shape, appraisal, way).unwrap());
        }
        if game.is_over() {
            game = Game::new(shape, seed);
        }
    }
    scorecard.accuracy().unwrap().points()
}

#[test]
fn the_scales_set_strong_play_apart_from_random_play() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut engine = strongest();
    for (shape, strong_over, random_under) in
        [("4", 90.0, 50.0), ("3", 85.0, 65.0), ("2x3", 85.0, 65.0), ("3x4", 85.0, 65.0)]
    {
        let shape = shape.parse().unwrap();
        // Not the coach's own depth, which would agree with itself.
        let strong =
            accuracy(shape, 400, |it| engine.analyse(it, Limits::depth(4)).best().unwrap());
        // Random games differ by about six points, so this takes some thirty of them on 4×4.
        let aimless = accuracy(shape, 3600, |_| Direction::ALL[random.random_range(0..4)]);
        assert!(strong > strong_over && aimless < random_under, "{shape}: {strong} {aimless}");
    }
}

#[test]
fn a_move_is_graded_by_its_loss_and_a_forced_one_does_not_count() {
    let verdict = |values, way| {
        Verdict::new(
            Shape::new(2, 4).unwrap(),
            Appraisal { values, basis: Basis::Exact, forecast: None },
            way,
        )
    };
    let values = [Some(1000.0), Some(999.99), Some(500.0), None];
    let grades = Direction::ALL.map(|way| verdict(values, way).map(|it| it.grade()));
    assert_eq!(grades, [Some(Grade::Best), Some(Grade::Good), Some(Grade::Blunder), None]);

    let mut scorecard = Scorecard::default();
    for only in [[Some(9.0), None, None, None], [Some(9.0), Some(9.0), None, None]] {
        scorecard.add(&verdict(only, Direction::Up).unwrap());
    }
    assert_eq!((scorecard.forced, scorecard.accuracy()), (2, None));
    for way in [Direction::Up, Direction::Left] {
        scorecard.add(&verdict(values, way).unwrap());
    }
    assert_eq!(scorecard.accuracy().unwrap().to_string(), "50.0");
}

#[test]
fn a_safe_board_is_skipped_on_3x3_and_judged_against_its_worst_move_on_4x4() {
    let values = [Some(8192.0), Some(8191.0), Some(8184.0), None];
    let appraisal = Appraisal { values, basis: Basis::Learned, forecast: None };
    for (shape, accuracy) in [("3", "100.0"), ("4", "50.0")] {
        let verdict = Verdict::new(shape.parse().unwrap(), appraisal, Direction::ALL[1]).unwrap();
        let mut scorecard = Scorecard::default();
        scorecard.add(&verdict);
        assert_eq!(verdict.grade(), Grade::Good);
        assert_eq!(scorecard.accuracy().unwrap().to_string(), accuracy);
    }
}

#[test]
fn a_short_random_game_on_4x4_or_3x4_has_a_low_accuracy() {
    for (seed, shape) in (0..10).zip(["4", "3x4"].repeat(5)) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let aimless =
            accuracy(shape.parse().unwrap(), 60, |_| Direction::ALL[random.random_range(0..4)]);
        assert!((20.0..75.0).contains(&aimless), "{shape} {seed}: {aimless}");
    }
}

#[test]
fn on_a_roomy_3x4_board_pulling_the_large_tiles_off_their_edge_is_not_fine() {
    let advice = hint("3x4:765410002100", Skill::Strong);
    assert_eq!(advice.appraisal.basis, Basis::Learned);
    assert!(advice.poor.iter().any(|it| it.played == Direction::Down), "{advice:?}");
}

#[test]
fn tiles_too_large_to_solve_get_an_estimate() {
    let appraisal = appraise(&mut Coach::default(), &mut Engine::classic(), &position("2x2:zz10"));
    assert_eq!((appraisal.basis, appraisal.best().is_some()), (Basis::Classic, true));
}

fn hint(code: &str, skill: Skill) -> Advice {
    let board = position(code);
    let question = Question { goal: Coach::goal_after(board.top_tile()), skill };
    let limits = Coach::limits(board.shape());
    Advice::new(
        &board,
        Coach::default().appraise_now(&board, Some(question), &mut strongest(), limits),
    )
}

#[test]
fn from_8192_up_no_hint_gives_up_much_by_the_engine_and_there_are_chances_up_to_32768() {
    for (code, goal) in [("001200120005dcb9", 16384), ("0001002312a9edcb", 32768)] {
        let engine = appraise(&mut Coach::default(), &mut strongest(), &position(code));
        for skill in Skill::ALL {
            let appraisal = hint(code, skill).appraisal;
            assert!(engine.loss(appraisal.best().unwrap()).unwrap() < 0.02, "{code} {skill:?}");
            assert_eq!(appraisal.goal().map(Tile::value), Some(goal));
        }
    }
}

#[test]
fn each_level_has_its_own_chance_of_512() {
    let chances =
        Skill::ALL.map(|skill| hint("0000000000100001", skill).appraisal.chance_before().unwrap());
    assert!(
        chances[0] < 0.1 && (0.6..0.9).contains(&chances[1]) && chances[2] > 0.95,
        "{chances:?}"
    );
}

#[test]
fn a_corner_player_is_told_what_the_move_achieves_and_not_warned_of_up() {
    let advice = hint("0121023413159865", Skill::Strong);
    assert!(advice.poor.iter().any(|verdict| verdict.played == Direction::Up));
    assert!(advice.explanation.is_none_or(|explanation| explanation.worse != Direction::Up));
    assert_eq!(advice.merit, Some(Merit::SetsUpMerge(Tile::constant(5))));
    assert!(advice.marks().contains(&Shape::CLASSIC.cell(3, 3)));
}

#[test]
fn a_hint_keeps_even_a_small_tile_in_its_corner() {
    for skill in Skill::ALL {
        let best = hint("0000302032004210", skill).appraisal.best();
        assert!(matches!(best, Some(Direction::Down | Direction::Left)), "{skill:?}: {best:?}");
    }
}
