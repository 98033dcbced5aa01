use std::sync::{Arc, LazyLock};

use proptest::prelude::*;

use super::{
    network::{MAGIC, WeightsError},
    *,
};
use crate::{
    ai::{Engine, Evaluation, Limits, tests::Plain},
    rules::{Board, Direction, strategies::*},
};

/// Held for all tests, so that each engine doesn't unpack its own.
static NETWORKS: LazyLock<[Arc<Network>; 2]> =
    LazyLock::new(|| [Side::Three, Side::Four].map(|side| shipped::network(side).unwrap()));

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

/// The network's value of a board, from lists of cells instead of bit tricks.
fn plain_value(board: &Board) -> f64 {
    let network = &NETWORKS[board.shape().rows() - 3];
    let mut sum = 0;
    for board in symmetries(board) {
        for tuple in network.side().tuples() {
            let radix = usize::from(tuple.radix);
            let digits = tuple.cells.map(usize::from).map(|cell| {
                let tile = board.get(board.shape().cell(cell / 4, cell % 4));
                usize::from(tile.map_or(0, |tile| tile.exponent())).min(radix - 1)
            });
            let index = digits.iter().rfold(0, |index, digit| index * radix + digit);
            sum += i32::from(i16::from_le_bytes(network.weights()[tuple.range()][index]));
        }
    }
    f64::from(network.unit) * f64::from(sum.max(1))
}

fn known_board() -> impl Strategy<Value = Board> {
    prop_oneof![board_of(Shape::CLASSIC, 11), board_of(Shape::new(3, 3).unwrap(), 10)]
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn the_search_agrees_with_plain_expectimax(board in known_board(), depth in 1..=3_u8) {
        let analysis = engine().analyse(&board, Limits::depth(depth));
        Plain { leaf: &plain_value, counts_points: true }.assert_agrees(&board, &analysis);
    }

    #[test]
    fn the_evaluation_is_the_same_under_all_symmetries(board in known_board()) {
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
        let analysis = engine().analyse(&board, Limits::depth(2));
        for way in Direction::ALL {
            prop_assert_eq!(analysis.value(way).is_some(), board.slide(way).is_some());
        }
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
fn a_damaged_weights_file_is_refused() {
    let file = shipped::file(Side::Three);
    let refusal = |file: &[u8]| Network::unpack(file).err().unwrap();
    let flipped = |at: usize| {
        let mut file = file.to_vec();
        file[at] ^= 1;
        refusal(&file)
    };
    assert!(matches!(refusal(b"<html>404"), WeightsError::Foreign));
    assert!(matches!(flipped(MAGIC.len()), WeightsError::Version(3)));
    assert!(matches!(refusal(&file[..file.len() - 1]), WeightsError::Damaged(_)));
    // Only the checksum can tell this one.
    assert!(matches!(flipped(file.len() - 6), WeightsError::Damaged(_)));
    assert!(matches!(flipped(file.len() / 2), WeightsError::Damaged(_) | WeightsError::Foreign));
}

#[test]
fn the_shipped_weights_fit_their_budget() {
    assert!(shipped::file(Side::Three).len() + shipped::file(Side::Four).len() <= 16_000_000);
}
