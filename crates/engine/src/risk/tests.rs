use std::{
    sync::{LazyLock, Mutex},
    time::Duration,
};

use proptest::prelude::*;
use twenty48_core::{Board, Direction, Evaluation, Game, Shape, testing::*};

use super::{outlook::points_to_come, *};
use crate::{
    Engine, Limits, Model, Models, Side,
    evaluator::Evaluator,
    leaf_cache::LeafCache,
    testing::{
        Plain, assert_values_legal_moves, digits, networks, slides, symmetries, weights_file,
    },
    weights_file::WeightsError,
};

/// Held for all tests, so that each engine doesn't unpack its own.
static MODELS: LazyLock<Models> = LazyLock::new(networks);

fn engine() -> Engine {
    Engine::with_models(MODELS.clone())
}

fn root(board: &Board) -> network::Root<'static> {
    MODELS.risk.as_ref().unwrap().root(board).unwrap()
}

fn risk(board: &Board) -> f32 {
    let root = root(board);
    root.weights.danger(root.board).risk()
}

fn is_endgame(network: &RiskNetwork, code: &str) -> bool {
    let weights = |code| network.root(&position(code)).unwrap().weights;
    !std::ptr::eq(weights(code), weights("1100000000000000"))
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_search_agrees_with_plain_expectimax(board in board_of(Shape::CLASSIC, 10), depth in 1..=3_u8) {
        let analysis = engine().analyse(&board, Limits::depth(depth));
        let points = points_to_come(board.sum());
        let leaf = |board: &Board| f64::from(points * (1.0 - risk(board)));
        Plain { leaf: &leaf, counts_points: false, trust: 0.0 }.assert_agrees(&board, &analysis);
    }

    #[test]
    fn with_any_tiles_it_values_just_the_legal_moves(board in board_of(Shape::CLASSIC, 35)) {
        assert_values_legal_moves(&mut engine(), &board);
    }
}

#[test]
fn a_board_has_one_risk_in_all_of_its_rotations_and_reflections() {
    for code in ["a987345601200011", "edcb789a01200011", "1200230034100a87"] {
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
fn large_tiles_are_halved_until_a_phase_knows_the_board() {
    let network = MODELS.risk.as_ref().unwrap();
    for (code, searched, is_late) in [
        ("edb9812000000000", "edb9812000000000", false),
        ("edc9812000000000", "edc9812000000000", true),
        ("fc98120000000000", "ec98120000000000", false),
        ("hfb9812000000000", "edb9812000000000", false),
        ("hgf9812000000000", "edc9812000000000", true),
        ("fedcba9100000000", "edcba98100000000", true),
    ] {
        let found = (digits(root(&position(code)).board), is_endgame(network, code));
        assert_eq!(found, (searched.into(), is_late), "{code}");
    }
    let too_large = engine().analyse(&position("zz98123401200001"), Limits::auto());
    assert_eq!(too_large.evaluation, Evaluation::Classic);
}

#[test]
fn one_phases_leaves_are_not_served_to_the_other() {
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
fn the_endgame_is_optional_and_goes_after_the_main_weights() {
    let [main, endgame] = [Model::Network(Side::Four), Model::Endgame].map(weights_file);
    let unpack = |parts: &[&[u8]]| RiskNetwork::unpack(&parts.concat());
    assert!(is_endgame(&unpack(&[main, endgame]).unwrap(), "edc9812000000000"));
    let alone = unpack(&[main]).unwrap();
    assert_eq!(
        digits(alone.root(&position("edc9812000000000")).unwrap().board),
        "dcb9812000000000"
    );
    assert!(matches!(unpack(&[endgame]), Err(WeightsError::OnlyEndgame)));
    assert!(matches!(unpack(&[main, main]), Err(WeightsError::Misplaced)));
}

#[test]
fn the_first_versions_file_gives_its_known_risk_and_is_refused_if_damaged() {
    let file = include_bytes!("../../../../tests/fixtures/risk-v1/4x4.net");
    let network = RiskNetwork::unpack(file).unwrap();
    let root = network.root(&position("a987345601200011")).unwrap();
    assert_eq!(root.weights.danger(root.board).0, 1487);

    let refusal = |file: &[u8]| RiskNetwork::unpack(file).err().unwrap();
    let flipped = |at: usize| {
        let mut file = file.to_vec();
        file[at] ^= 2;
        refusal(&file)
    };
    assert!(matches!(refusal(b"<html>404"), WeightsError::Foreign));
    let other_kind = include_bytes!("../../../../tests/fixtures/weights-v2/4x4-endgame.net");
    assert!(matches!(refusal(&[&file[..], other_kind].concat()), WeightsError::Misplaced));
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
