use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::testing::*;

fn slid(code: &str, direction: Direction) -> Option<(String, u64)> {
    position(code).slide(direction).map(|slide| (slide.board.to_string(), slide.points))
}

#[test]
fn a_tile_merges_once_and_the_leading_pair_goes_first() {
    for (before, direction, after, points) in [
        ("2x4:11110000", Direction::Left, "2x4:22000000", 8),
        ("2x4:11100000", Direction::Left, "2x4:21000000", 4),
        ("2x4:11100000", Direction::Right, "2x4:00120000", 4),
        ("2x4:11200000", Direction::Left, "2x4:22000000", 4),
        ("2x4:21010000", Direction::Left, "2x4:22000000", 4),
        ("3x2:101010", Direction::Up, "3x2:201000", 4),
        ("3x2:101010", Direction::Down, "3x2:001020", 4),
        ("2x2:ff00", Direction::Left, "2x2:g000", 65_536),
        ("2x2:hh00", Direction::Right, "2x2:0i00", 262_144),
        ("2x2:yyyy", Direction::Up, "2x2:zz00", 1 << 36),
    ] {
        assert_eq!(slid(before, direction), Some((after.to_owned(), points)), "{before}");
    }
}

#[test]
fn the_largest_tile_does_not_merge() {
    assert_eq!(slid("2x2:zz00", Direction::Left), None);
    assert!(position("2x2:zzzz").is_stuck());
    assert!(!position("2x2:yyzz").is_stuck());
}

#[test]
fn small_boards_have_small_goals() {
    let goal = |size: &str| size.parse::<Shape>().unwrap().goal().value();
    let goals = ["2", "2x3", "4x2", "3", "2x5", "3x4", "4", "8"].map(goal);
    assert_eq!(goals, [16, 64, 256, 512, 1024, 2048, 2048, 2048]);
}

#[test]
fn spawns_are_uniform_and_one_in_ten_is_a_four() {
    let board = position("3x3:100200003");
    let mut counts = [0_u32; 9];
    let mut fours = 0_u32;
    for number in 1..=60_000 {
        let spawn = Dealer { seed: 7 }.deal(number, &mut board.clone());
        counts[spawn.cell.index()] += 1;
        fours += u32::from(spawn.tile == Tile::FOUR);
    }
    // Four standard deviations each.
    assert!(fours.abs_diff(6_000) < 294, "{fours} fours");
    for (count, tile) in counts.into_iter().zip(board.cells()) {
        assert!(
            if tile.is_some() { count == 0 } else { count.abs_diff(10_000) < 365 },
            "{counts:?}"
        );
    }
}

/// Solves a shape exactly, remembering the value of every position that can arise.
#[derive(Default)]
struct Solver(HashMap<Board, f64>);

impl Solver {
    fn after_spawns(&mut self, board: Board, spawns: u8) -> f64 {
        if spawns == 0 {
            return self.with_best_play(board);
        }
        let four = 1.0 / f64::from(FOUR_ONE_IN);
        let mut total = 0.0;
        for cell in board.empty_cells() {
            for (tile, chance) in [(Tile::TWO, 1.0 - four), (Tile::FOUR, four)] {
                let next = board.with_spawn(Spawn { cell, tile }).unwrap();
                total += chance * self.after_spawns(next, spawns - 1);
            }
        }
        total / board.empty_cells().count() as f64
    }

    fn with_best_play(&mut self, board: Board) -> f64 {
        if let Some(&value) = self.0.get(&board) {
            return value;
        }
        let slides = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
        let value = slides
            .map(|slide| slide.points as f64 + self.after_spawns(slide.board, 1))
            .fold(0.0, f64::max);
        self.0.insert(board, value);
        value
    }
}

#[test]
fn two_by_two_solves_to_its_known_value() {
    let mut solver = Solver::default();
    let expected_score = solver.after_spawns(Board::empty(Shape::new(2, 2).unwrap()), 2);
    assert_eq!(solver.0.len(), 662);
    assert!((expected_score - 66.964_149_457_10).abs() < 1e-10, "{expected_score}");
}

/// A quarter turn clockwise.
fn rotated(board: &Board) -> Board {
    let (rows, cols) = (board.shape().rows(), board.shape().cols());
    let column = |col| (0..rows).rev().map(move |row| board.get(board.shape().cell(row, col)));
    Board::from_cells(Shape::new(cols, rows).unwrap(), (0..cols).flat_map(column))
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn each_new_tile_is_the_sum_of_those_that_went_there(board in board(), way in direction()) {
        let Some(slide) = board.slide(way) else { return Ok(()) };
        let mut points = 0;
        for cell in board.shape().cells() {
            let arrivals = board.tiles().filter(|&(origin, _)| slide.destination(origin) == cell);
            let values: Vec<u64> = arrivals.map(|(_, tile)| tile.value()).collect();
            let sum: u64 = values.iter().sum();
            prop_assert_eq!(slide.board.get(cell).map_or(0, Tile::value), sum);
            prop_assert!(values.len() <= 2);
            points += if values.len() == 2 { sum } else { 0 };
        }
        prop_assert_eq!(slide.points, points);
    }

    #[test]
    fn the_rules_are_the_same_in_every_direction(board in board()) {
        use Direction::*;
        for (way, turned) in [(Up, Right), (Right, Down), (Down, Left), (Left, Up)] {
            prop_assert_eq!(
                board.slide(way).map(|slide| (rotated(&slide.board), slide.points)),
                rotated(&board).slide(turned).map(|slide| (slide.board, slide.points)),
            );
        }
    }

    #[test]
    fn a_slide_leaves_no_gap(board in board()) {
        let after = board.slide(Direction::Left).map_or(board, |slide| slide.board);
        prop_assert!(after.rows().all(|row| row.is_sorted_by_key(Option::is_none)));
    }

    #[test]
    fn a_game_opens_with_two_small_tiles(shape in shape(), seed: u64) {
        let board = Dealer { seed }.opening(shape);
        prop_assert_eq!(board.tiles().count(), 2);
        prop_assert!(board.top_tile() <= Some(Tile::FOUR));
    }
}
