use std::{
    sync::{Arc, LazyLock, Mutex},
    time::Duration,
};

use proptest::prelude::*;

use super::{
    tuples::{Endgame, Four},
    *,
};
use crate::{
    ai::{
        Engine, Evaluation, Limits, Model, evaluator::Evaluator, shipped, tests::Plain,
        weights_file::WeightsError,
    },
    game::Game,
    rules::{Board, Direction, Tile, strategies::*},
};

/// Held for all tests, so that each engine doesn't unpack its own.
static NETWORKS: LazyLock<[Arc<Network>; 2]> =
    LazyLock::new(|| [Side::Three, Side::Four].map(shipped::network));

fn engine() -> Engine {
    LazyLock::force(&NETWORKS);
    Engine::strongest()
}

fn symmetries(board: &Board) -> impl Iterator<Item = Board> {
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
            sum += i32::from(i16::from_le_bytes(weights.values[tuple.range()][index]));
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

fn assert_values_legal_moves(board: &Board) {
    for limits in [Limits::depth(2), Limits::auto().within(Duration::ZERO)] {
        let analysis = engine().analyse(board, limits);
        for way in Direction::ALL {
            let is_valued = analysis.value(way).is_some_and(f32::is_finite);
            assert_eq!(is_valued, board.slide(way).is_some(), "{way}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_search_agrees_with_plain_expectimax((stage, board) in known_board(), depth in 1..=3_u8) {
        let analysis = engine().analyse(&board, Limits::depth(depth));
        let leaf = |board: &Board| plain_value(stage, board);
        let trust = if stage == Stage::Three { 0.4 } else { 0.0 };
        Plain { leaf: &leaf, counts_points: true, trust }.assert_agrees(&board, &analysis);
    }

    #[test]
    fn the_evaluation_is_the_same_under_all_symmetries((_, board) in known_board()) {
        let mut engine = engine();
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
        assert_values_legal_moves(&board);
    }

    #[test]
    fn with_any_tiles_it_values_just_the_legal_moves_on_3x3(board in board_of(Shape::new(3, 3).unwrap(), 13)) {
        assert_values_legal_moves(&board);
    }
}

#[test]
fn a_huge_board_is_played_as_the_small_one_that_it_is_like() {
    let mut engine = engine();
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
        let downgraded = NETWORKS[1].downgrade(&position(code)).unwrap();
        let digits: String = format!("{:016x}", downgraded.board).chars().rev().collect();
        assert_eq!((downgraded.weights.stage, &*digits), (stage, searched), "{code}");
    }
}

#[test]
fn one_parts_leaves_are_not_served_to_another() {
    let (leaves, board) = (Mutex::new(LeafCache::new()), 0x0121_bcde);
    let weights = |stage| NETWORKS[1].weights(stage).unwrap();
    let two = position("1000").top_tile().unwrap();
    let endgame = || {
        let mut evaluator =
            Learned::<Endgame>::new(weights(Stage::Endgame), leaves.lock().unwrap());
        evaluator.best_replies(&board, evaluator.empty_slots(&board), two)
    };
    let alone = endgame();
    let mut evaluator = Learned::<Four>::new(weights(Stage::Four), leaves.lock().unwrap());
    assert_ne!(evaluator.best_replies(&board, evaluator.empty_slots(&board), two), alone);
    drop(evaluator);
    assert_eq!(endgame(), alone);
}

#[test]
fn an_endgame_is_optional_and_the_last_one_after_4x4_weights_plays() {
    let [three, main, endgame] =
        [Model::Network(Side::Three), Model::Network(Side::Four), Model::Endgame]
            .map(shipped::file);
    let joined = &[main, endgame].concat()[..];
    assert!(Network::unpack(joined).unwrap().has_endgame());
    let alone = Network::unpack(main).unwrap();
    assert_eq!(alone.downgrade(&position("edcb912000000000")).unwrap().weights.stage, Stage::Four);
    drop(alone);

    assert!(matches!(Network::unpack(endgame), Err(WeightsError::OnlyEndgame)));
    for parts in [[three, endgame], [three, three], [joined, three]] {
        assert!(matches!(Network::unpack(&parts.concat()), Err(WeightsError::Misplaced)));
    }
}

#[test]
fn a_damaged_weights_file_is_refused() {
    let file = shipped::file(Model::Network(Side::Three));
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
fn auto_searches_some_boards_deeper_than_any_fixed_depth_and_others_little() {
    let mut engine = engine();
    let mut game = Game::from_position(position("dcba789001200011"), 1);
    let mut depths = Vec::new();
    while game.moves() < 100
        && let analysis = engine.analyse(game.board(), Limits::auto())
        && let Some(best) = analysis.best()
    {
        depths.push(analysis.depth());
        game.play(best);
    }
    assert!(depths.iter().any(|&it| it > 6) && depths.iter().any(|&it| it <= 3), "{depths:?}");
}

#[test]
fn what_auto_remembers_changes_no_value() {
    let mut seasoned = engine();
    let mut game = Game::from_position(position("edcb789a01200011"), 2);
    for _ in 0..20 {
        let [analysis, fresh] =
            [&mut seasoned, &mut engine()].map(|it| it.analyse(game.board(), Limits::auto()));
        assert_eq!((analysis.values, analysis.depth), (fresh.values, fresh.depth));
        game.play(analysis.best().unwrap());
    }
}

#[test]
fn auto_plays_on_past_32768_and_65536() {
    for (code, goal) in
        [("edcb789a66000001", 32768), ("fedc89ab77000001", 65536), ("gfed9abc88000001", 131_072)]
    {
        let (mut engine, mut game) = (engine(), Game::from_position(position(code), 1));
        while game.moves() < 200
            && let Some(best) = engine.analyse(game.board(), Limits::auto()).best()
        {
            assert!(game.play(best));
        }
        assert_eq!((game.board().top_tile().unwrap().value(), game.moves()), (goal, 200), "{code}");
    }
}

#[test]
fn auto_on_3x3_knows_what_perfect_play_can_expect() {
    let analysis = engine().analyse(&position("110000000"), Limits::auto());
    let value = analysis.value(analysis.best().unwrap()).unwrap();
    assert!((value - 5468.5).abs() < 3.0, "{value}");
}
