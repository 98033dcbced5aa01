use std::sync::{LazyLock, Mutex};

use proptest::prelude::*;
use twenty48_core::{Board, Direction, Evaluation, Shape, Tile, testing::*};
use twenty48_engine::{
    Engine, Limits, Model, Models,
    evaluator::Evaluator,
    leaf_cache::LeafCache,
    ntuple::TupleEvaluator,
    testing::{Plain, WEIGHTS, assert_values_legal_moves, digits, symmetries, weights_file},
    weights_file::WeightsError,
};

use super::*;
use crate::ntuple::layouts::{Endgame, Four};

/// For 3×3 and 4×4. Held for all tests, so that each engine doesn't unpack its own.
static NETWORKS: LazyLock<[Network; 2]> = LazyLock::new(|| {
    [weights_file(Model::Tuples), &TUPLE_FILES.concat()].map(|file| Network::unpack(file).unwrap())
});

/// The 3×3 network with its table.
static THREE: LazyLock<Models> = LazyLock::new(|| {
    let mut models = Models::from(NETWORKS[0].clone());
    WEIGHTS.load(&mut models, Model::Table).unwrap();
    models
});

fn engine_for(board: &Board) -> Engine {
    Engine::with_models(NETWORKS[board.shape().rows() - 3].clone().into())
}

/// A stage's value of a board, from lists of cells instead of bit tricks.
fn plain_value(stage: Stage, board: &Board) -> f64 {
    let weights = NETWORKS[board.shape().rows() - 3].weights(stage).unwrap();
    let mut sum = 0;
    for board in symmetries(board) {
        for tuple in stage.tuples() {
            let radix = usize::from(tuple.radix);
            let digits = tuple.cells.map(usize::from).map(|cell| {
                let tile = board.get(board.shape().cell(cell / 4, cell % 4));
                let exponent = usize::from(tile.map_or(0, Tile::exponent));
                exponent.saturating_sub(tuple.floor.into()).min(radix - 1)
            });
            let index = digits.iter().rfold(0, |index, digit| index * radix + digit);
            sum += i32::from(i16::from_le_bytes(weights.values()[tuple.range()][index]));
        }
    }
    f64::from(weights.unit) * f64::from(sum.max(1))
}

/// A board that is searched as it is, and the stage that evaluates it.
fn known_board() -> impl Strategy<Value = (Stage, Board)> {
    let endgame = board_of(Shape::CLASSIC, 7).prop_flat_map(|small| {
        let mut cells = small.cells().to_vec();
        cells[..5].copy_from_slice(&position("edcb900000000000").cells()[..5]);
        Just(cells).prop_shuffle().prop_map(|cells| Board::from_cells(Shape::CLASSIC, cells))
    });
    prop_oneof![
        (Just(Stage::Three), board_of(Shape::new(3, 3).unwrap(), 10)),
        (Just(Stage::Four), board_of(Shape::CLASSIC, 11)),
        (Just(Stage::Endgame), endgame),
    ]
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_search_agrees_with_plain_expectimax((stage, board) in known_board(), depth in 1..=3_u8) {
        let analysis = engine_for(&board).analyse(&board, Limits::depth(depth));
        let leaf = |board: &Board| plain_value(stage, board);
        let trust = if stage == Stage::Three { 0.4 } else { 0.0 };
        Plain { leaf: &leaf, counts_points: true, trust }.assert_agrees(&board, &analysis);
    }

    #[test]
    fn the_evaluation_is_the_same_under_all_symmetries((_, board) in known_board()) {
        let mut engine = engine_for(&board);
        let mut values = |board: &Board| {
            let analysis = engine.analyse(board, Limits::depth(1));
            let mut values = Direction::ALL.map(|way| analysis.value(way).map(f32::to_bits));
            values.sort();
            values
        };
        let expected = values(&board);
        prop_assert!(symmetries(&board).all(|turned| values(&turned) == expected));
    }

    #[test]
    fn with_any_tiles_it_values_just_the_legal_moves(board in board_of(Shape::CLASSIC, 35)) {
        assert_values_legal_moves(&mut engine_for(&board), &board);
    }

    #[test]
    fn with_any_tiles_it_values_just_the_legal_moves_on_3x3(board in board_of(Shape::new(3, 3).unwrap(), 13)) {
        assert_values_legal_moves(&mut Engine::with_models(THREE.clone()), &board);
    }
}

#[test]
fn a_huge_board_is_played_as_the_small_one_that_it_is_like() {
    let mut engine = Engine::with_models(NETWORKS[1].clone().into());
    let mut analyse = |code| engine.analyse(&position(code), Limits::depth(2));
    let small = analyse("dc98123401200001");
    assert_eq!(small.evaluation, Evaluation::Learned);
    for huge in ["gf98123401200001", "ih98123401200001", "yx98123401200001"] {
        assert_eq!(analyse(huge), small, "{huge}");
    }
    assert_eq!(analyse("zz98123401200001").evaluation, Evaluation::Classic);
}

#[test]
fn the_endgame_takes_the_last_steps_to_32768_and_boards_like_them() {
    for (code, stage, searched) in [
        ("edcb812000000000", Stage::Four, "dcba812000000000"),
        ("edca912000000000", Stage::Four, "dcba912000000000"),
        ("edcb912000000000", Stage::Endgame, "edcb912000000000"),
        ("edcba91200000000", Stage::Endgame, "edcba91200000000"),
        ("hfdca91200000000", Stage::Endgame, "edcba91200000000"),
        ("fedcba9100000000", Stage::Endgame, "edcba98100000000"),
        ("fcba912000000000", Stage::Four, "dcba912000000000"),
    ] {
        let (found, board) = NETWORKS[1].downgrade(&position(code)).unwrap();
        assert_eq!((found, &*digits(board)), (stage, searched), "{code}");
    }
}

#[test]
fn one_parts_leaves_are_not_served_to_another() {
    let (leaves, board) = (Mutex::new(LeafCache::default()), 0x0121_bcde);
    let weights = |stage| NETWORKS[1].weights(stage).unwrap();
    let two = position("1000").top_tile().unwrap();
    let endgame = || {
        let mut evaluator =
            TupleEvaluator::<Endgame>::new(weights(Stage::Endgame), leaves.lock().unwrap());
        evaluator.best_replies(&board, evaluator.empty_slots(&board), two)
    };
    let alone = endgame();
    let mut evaluator = TupleEvaluator::<Four>::new(weights(Stage::Four), leaves.lock().unwrap());
    assert_ne!(evaluator.best_replies(&board, evaluator.empty_slots(&board), two), alone);
    drop(evaluator);
    assert_eq!(endgame(), alone);
}

#[test]
fn an_endgame_is_optional_and_the_last_one_after_4x4_weights_plays() {
    let (three, [main, endgame]) = (weights_file(Model::Tuples), TUPLE_FILES);
    let joined = &[main, endgame].concat()[..];
    assert!(Network::unpack(joined).unwrap().weights(Stage::Endgame).is_some());
    let alone = Network::unpack(main).unwrap();
    assert_eq!(alone.downgrade(&position("edcb912000000000")).unwrap().0, Stage::Four);
    drop(alone);

    assert!(matches!(Network::unpack(endgame), Err(WeightsError::OnlyEndgame)));
    for parts in [[three, endgame], [three, three], [joined, three]] {
        assert!(matches!(Network::unpack(&parts.concat()), Err(WeightsError::Misplaced)));
    }
}

#[test]
fn a_damaged_weights_file_is_refused() {
    let file = weights_file(Model::Tuples);
    let refusal = |file: &[u8]| Network::unpack(file).err().unwrap();
    let flipped = |at: usize| {
        let mut file = file.to_vec();
        file[at] ^= 1;
        refusal(&file)
    };
    assert!(matches!(refusal(b"<html>404"), WeightsError::Foreign));
    assert!(matches!(flipped(7), WeightsError::Version { found: 3, known: 2 }));
    assert!(matches!(refusal(&file[..file.len() - 1]), WeightsError::Damaged(_)));
    // Only the checksum can tell this one.
    assert!(matches!(flipped(file.len() - 6), WeightsError::Damaged(_)));
    assert!(matches!(flipped(file.len() / 2), WeightsError::Damaged(_) | WeightsError::Foreign));
}

#[test]
fn auto_on_3x3_knows_what_perfect_play_can_expect() {
    let analysis =
        Engine::with_models(THREE.clone()).analyse(&position("110000000"), Limits::auto());
    let value = analysis.value(analysis.best().unwrap()).unwrap();
    assert!((value - 5468.5).abs() < 3.0, "{value}");
}
