use std::{
    sync::{LazyLock, Mutex},
    time::Duration,
};

use proptest::prelude::*;
use twenty48_core::{Board, Direction, Evaluation, Game, Shape, testing::*};

use super::{outlook::points_to_come, *};
use crate::{
    Engine, Limits, Model, Models,
    evaluator::Evaluator,
    leaf_cache::LeafCache,
    testing::{Plain, WEIGHTS, assert_values_legal_moves, digits, networks, slides, symmetries},
    weights_file::WeightsError,
};

/// Held for all tests, so that each engine doesn't unpack its own.
static MODELS: LazyLock<Models> = LazyLock::new(networks);

fn engine() -> Engine {
    Engine::with_models(MODELS.clone())
}

static ON_3X4: LazyLock<Models> = LazyLock::new(|| {
    let mut models = Models::default();
    WEIGHTS.load(&mut models, Model::Risk(RiskPart::ThreeByFour)).unwrap();
    models
});

fn root(board: &Board) -> network::Root<'static> {
    [&MODELS, &ON_3X4].into_iter().find_map(|it| it.risk.as_ref()?.root(board)).unwrap()
}

fn risk(board: &Board) -> f32 {
    let root = root(board);
    root.weights.danger(root.board).risk()
}

/// The board that is searched in place of `code`, and the part that plays it.
fn searched(network: &RiskNetwork, code: &str) -> (String, RiskPart) {
    let root = network.root(&position(code)).unwrap();
    (digits(root.board), root.weights.part())
}

fn tall() -> Shape {
    Shape::new(4, 3).unwrap()
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_search_agrees_with_plain_expectimax(board in board_of(Shape::CLASSIC, 10), depth in 1..=3_u8) {
        let analysis = engine().analyse(&board, Limits::depth(depth));
        let points = points_to_come(Shape::CLASSIC, board.sum());
        let leaf = |board: &Board| f64::from(points * (1.0 - risk(board)));
        Plain { leaf: &leaf, counts_points: false, trust: 0.0 }.assert_agrees(&board, &analysis);
    }

    #[test]
    fn the_search_agrees_with_plain_expectimax_on_4x3(board in board_of(tall(), 9), depth in 1..=3_u8) {
        let analysis = Engine::with_models(ON_3X4.clone()).analyse(&board, Limits::depth(depth));
        let points = points_to_come(tall(), board.sum());
        let leaf = |board: &Board| f64::from(points * (1.0 - risk(board)));
        Plain { leaf: &leaf, counts_points: false, trust: 0.0 }.assert_agrees(&board, &analysis);
    }

    #[test]
    fn a_board_of_3x4_has_the_values_of_its_4x3(board in board_of(tall(), 9)) {
        let wide = Shape::new(3, 4).unwrap();
        let turned = Board::from_cells(wide, wide.cells().map(|cell| {
            let (row, col) = wide.row_and_col(cell);
            board.get(tall().cell(col, row))
        }));
        let mut engine = Engine::with_models(ON_3X4.clone());
        let [up, down, left, right] = engine.analyse(&turned, Limits::depth(1)).values;
        prop_assert_eq!(engine.analyse(&board, Limits::depth(1)).values, [left, right, up, down]);
    }

    #[test]
    fn with_any_tiles_it_values_just_the_legal_moves_on_3x4(board in board_of(Shape::new(3, 4).unwrap(), 35)) {
        assert_values_legal_moves(&mut Engine::with_models(ON_3X4.clone()), &board);
    }

    #[test]
    fn with_any_tiles_it_values_just_the_legal_moves(board in board_of(Shape::CLASSIC, 35)) {
        assert_values_legal_moves(&mut engine(), &board);
    }
}

#[test]
fn a_board_has_one_risk_in_all_of_its_rotations_and_reflections() {
    for code in ["a987345601200011", "edcb789a01200011", "fedc789a12000011", "1200230034100a87"] {
        let board = position(code);
        assert!(symmetries(&board).all(|turned| risk(&turned) == risk(&board)), "{code}");
    }
}

#[test]
fn a_tidy_board_is_far_safer_than_the_same_tiles_in_disorder() {
    let [tidy, untidy] = ["dcba678901200011", "6c1a9107d2b80010"].map(|it| risk(&position(it)));
    assert!(tidy < 0.1 && untidy > 0.5, "{tidy} {untidy}");
}

#[test]
fn large_tiles_are_halved_until_a_part_knows_the_board() {
    use RiskPart::{Endgame, LastEndgame, Main};
    let network = MODELS.risk.as_ref().unwrap();
    for (code, halved, part) in [
        ("edb9812000000000", "edb9812000000000", Main),
        ("edc9812000000000", "edc9812000000000", Endgame),
        ("fc98120000000000", "ec98120000000000", Main),
        ("fdcb912000000000", "edcb912000000000", Endgame),
        ("hfb9812000000000", "edb9812000000000", Main),
        ("fec9812000000000", "fec9812000000000", LastEndgame),
        ("fedcba9100000000", "fedcba9100000000", LastEndgame),
        ("hgf9812000000000", "fed9812000000000", LastEndgame),
    ] {
        assert_eq!(searched(network, code), (halved.into(), part), "{code}");
    }
    let too_large = engine().analyse(&position("zz98123401200001"), Limits::auto());
    assert_eq!(too_large.evaluation, Evaluation::Classic);
}

#[test]
fn one_parts_leaves_are_not_served_to_another() {
    let leaves = Mutex::new(LeafCache::default());
    let values = |code| {
        let mut evaluator = RiskEvaluator::new(root(&position(code)), leaves.lock().unwrap());
        evaluator.move_values(&0x0121_bcde)
    };
    let alone = values("edcb121000000000");
    values("1100000000000000");
    assert_eq!(values("edcb121000000000"), alone);
}

#[test]
fn each_endgame_is_optional_and_goes_after_the_main_weights() {
    use RiskPart::{Endgame, LastEndgame, Main, ThreeByFour};
    let unpack = |parts: &[RiskPart]| {
        RiskNetwork::unpack(&Vec::from_iter(parts.iter().map(|&it| frozen(it))).concat())
    };
    let plays = |parts| searched(&unpack(parts).unwrap(), "fed0ba1200000000");
    assert_eq!(plays(&[Main]), ("dcb0a91200000000".into(), Main));
    assert_eq!(plays(&[Main, Endgame]), ("edc0ba1200000000".into(), Endgame));
    assert_eq!(plays(&[Main, LastEndgame, Endgame]), ("fed0ba1200000000".into(), LastEndgame));
    for endgame in [Endgame, LastEndgame] {
        assert!(matches!(unpack(&[endgame]), Err(WeightsError::OnlyEndgame)));
        assert!(matches!(unpack(&[ThreeByFour, endgame]), Err(WeightsError::Misplaced)));
    }
    assert!(matches!(unpack(&[Main, Main]), Err(WeightsError::Misplaced)));
}

/// A small file of the format's first version.
const fn frozen(part: RiskPart) -> &'static [u8] {
    match part {
        RiskPart::Main => include_bytes!("../../../../tests/fixtures/risk-v1/4x4.net"),
        RiskPart::Endgame => include_bytes!("../../../../tests/fixtures/risk-v1/4x4-endgame.net"),
        RiskPart::LastEndgame => {
            include_bytes!("../../../../tests/fixtures/risk-v1/4x4-last-endgame.net")
        }
        RiskPart::ThreeByFour => include_bytes!("../../../../tests/fixtures/risk-v1/3x4.net"),
    }
}

#[test]
fn each_part_of_the_first_version_gives_its_known_risk() {
    for (part, board, danger) in [
        (RiskPart::Main, 0x1100_0210_6543_789a, 1487),
        (RiskPart::Endgame, 0x1100_0210_a987_bcde, 6086),
        (RiskPart::LastEndgame, 0x1100_0210_89ab_cdef, 5325),
        (RiskPart::ThreeByFour, 0x0011_0032_0678_09ab, 8330),
    ] {
        let weights = weights::RiskWeights::unpack(&mut frozen(part)).unwrap();
        assert_eq!((weights.part(), weights.danger(board).0), (part, danger));
    }
}

#[test]
fn a_damaged_file_is_refused() {
    let file = frozen(RiskPart::Main);
    let refusal = |file: &[u8]| RiskNetwork::unpack(file).err().unwrap();
    let flipped = |at: usize| {
        let mut file = file.to_vec();
        file[at] ^= 2;
        refusal(&file)
    };
    assert!(matches!(refusal(b"<html>404"), WeightsError::Foreign));
    let other_kind = include_bytes!("../../../../tests/fixtures/weights-v2/4x4-endgame.net");
    assert!(matches!(refusal(&[file, other_kind].concat()), WeightsError::Misplaced));
    assert!(matches!(flipped(7), WeightsError::Version { found: 3, known: 1 }));
    assert!(matches!(refusal(&file[..file.len() - 1]), WeightsError::Damaged(_)));
    // Only the checksum can tell this one.
    assert!(matches!(flipped(file.len() - 6), WeightsError::Damaged(_)));
}

#[test]
fn auto_searches_some_boards_deeper_than_any_fixed_depth_and_others_not_at_all() {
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
    assert!(depths.iter().any(|&it| it > 6) && depths.contains(&1), "{depths:?}");
}

#[test]
fn auto_sees_that_every_move_loses() {
    // Each move frees one cell, whose neighbours are too large for any new tile.
    let board = position("3356678989ab6745");
    assert_eq!(slides(&board).count(), 2);
    let analysis = engine().analyse(&board, Limits::auto());
    assert_eq!(analysis.value(Direction::Left), Some(0.0));
}

#[test]
fn auto_stops_early_when_its_time_is_up() {
    let (mut engine, mut game) = (engine(), Game::from_position(position("edcb789a01200011"), 1));
    while let whole = engine.analyse(game.board(), Limits::auto())
        && whole.nodes < 20_000
    {
        game.play(whole.best().unwrap());
    }
    let hurried = engine.analyse(game.board(), Limits::auto().within(Duration::ZERO));
    assert!(hurried.best().is_some() && hurried.nodes < 10_000, "{hurried:?}");
}

#[test]
fn what_auto_remembers_changes_no_value() {
    let mut seasoned = engine();
    let mut game = Game::from_position(position("edcb789a01200011"), 2);
    for _ in 0..20 {
        let [analysis, fresh] =
            [&mut seasoned, &mut engine()].map(|it| it.analyse(game.board(), Limits::auto()));
        assert_eq!(analysis, fresh);
        game.play(analysis.best().unwrap());
    }
}

/// On the halved board the whole chain would seem about to merge, and any place would do for it.
#[test]
fn the_row_of_large_tiles_is_still_whole_after_the_last_of_them_is_made() {
    let mut engine = engine();
    let is_whole = |&seed: &u64| {
        let mut game = Game::from_position(position("fedb889a00000011"), seed);
        while game.moves() < 150
            && let Some(best) = engine.analyse(game.board(), Limits::depth(2)).best()
        {
            game.play(best);
        }
        symmetries(game.board()).any(|it| it.to_string().starts_with("4x4:fedc"))
    };
    let whole = (0..40).filter(is_whole).count();
    assert!(whole >= 38, "{whole}");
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
