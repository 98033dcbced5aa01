use std::{collections::HashMap, num::NonZeroUsize};

use twenty48_core::{Cell, Direction, Game, Spawn, Tile, testing::position};
use twenty48_engine::{Coach, Engine, ExactTable, Limits, Models, weights_file::WeightsError};

use super::*;

/// Eight large tiles and a 16 on the top three rows, which leaves seven cells to build a 16 in.
const SMALL_SNAKE: &str = "edcb789a41200100";

fn solve(solver: Result<Solver, SolverError>) -> Solution {
    solver.unwrap().solve(NonZeroUsize::new(2).unwrap(), |_| {}).unwrap()
}

fn shape(rows: usize, cols: usize) -> Shape {
    Shape::new(rows, cols).unwrap()
}

fn tile(value: u64) -> Tile {
    Tile::from_value(value).unwrap()
}

fn engine(table: ExactTable) -> Engine {
    let table = ExactTable::unpack(&table.pack().unwrap()).unwrap();
    Engine::with_models(Models { table: Some(table.into()), ..Models::default() })
}

#[test]
fn small_boards_have_their_known_values() {
    for (shape, known) in [(shape(2, 2), 66.964), (shape(3, 2), 480.258), (shape(2, 4), 2641.87)] {
        let value = solve(Solver::whole_game(shape)).value;
        assert!((value - known).abs() < 0.005, "{shape}: {value}");
    }
}

#[test]
fn a_whole_table_agrees_with_the_coach() {
    let mut engine = engine(solve(Solver::whole_game(shape(2, 3))).table(usize::MAX));
    let (mut coach, mut game) = (Coach::default(), Game::new(shape(2, 3), 1));
    while let analysis = engine.analyse(game.board(), Limits::auto())
        && let Some(best) = analysis.best()
    {
        let exact = coach.appraise_now(game.board(), None, &mut engine, Limits::depth(1));
        let value = analysis.value(best).unwrap();
        // Once every move ends the game with no more points, the classic evaluation answers.
        assert!(exact.outlook(0) == 0.0 || (value - exact.outlook(0)).abs() < 0.1, "{value}");
        game.play(best);
    }
    assert!(game.moves() > 30);
}

/// The chance in `SMALL_SNAKE`'s formation, from the rules alone.
fn plain_chance(board: &Board, known: &mut HashMap<Board, f64>) -> f64 {
    if let Some(&chance) = known.get(board) {
        return chance;
    }
    let mut best: f64 = 0.0;
    for (slid, _) in Direction::ALL.into_iter().filter_map(|way| board.slid(way)) {
        if slid.cells()[..9] != board.cells()[..9] {
            continue;
        }
        let is_built = |cell: u8| slid.get(Cell(cell)) == Some(tile(16));
        best = best.max(if (9..16).any(is_built) {
            f64::from(is_built(9) || is_built(12))
        } else {
            let mut sum = 0.0;
            for cell in slid.empty_cells() {
                for (tile, chance) in [(Tile::TWO, 0.9), (Tile::FOUR, 0.1)] {
                    sum += chance
                        * plain_chance(&slid.with_spawn(Spawn { cell, tile }).unwrap(), known);
                }
            }
            sum / slid.empty_cells().count() as f64
        });
    }
    known.insert(*board, best);
    best
}

#[test]
fn the_chance_of_building_a_tile_agrees_with_the_rules() {
    let board = position(SMALL_SNAKE);
    let value = solve(Solver::building(&board, tile(16))).value;
    let plain = plain_chance(&board, &mut HashMap::new());
    assert!((0.1..0.999).contains(&plain) && (value - plain).abs() < 1e-4, "{value}, not {plain}");
}

#[test]
fn a_table_knows_its_formation_turned_and_with_other_large_tiles() {
    let solution = solve(Solver::building(&position(SMALL_SNAKE), tile(16)));
    let mut engine = engine(solution.table(usize::MAX));
    let mut best_value = |code| {
        let analysis = engine.analyse(&position(code), Limits::auto());
        f64::from(analysis.value(analysis.best().unwrap()).unwrap())
    };
    for code in [SMALL_SNAKE, "00100214a987bcde", "e740d811c920ba00", "kigc567841200100"] {
        assert!((best_value(code) - solution.value).abs() < 1e-3, "{code}");
    }
    // Outside the formation, the classic evaluation's values are far larger than any chance.
    assert!(best_value("edcb789a14200100") > 1.0);
}

#[test]
fn a_formation_that_cannot_be_solved_is_refused() {
    let building = |code, value| Solver::building(&position(code), tile(value)).err().unwrap();
    assert!(matches!(Solver::whole_game(shape(2, 5)), Err(SolverError::Shape)));
    assert!(matches!(Solver::whole_game(shape(3, 4)), Err(SolverError::TooLarge)));
    assert!(matches!(building("9000000000000001", 512), SolverError::TooLarge));
    assert!(matches!(building("edcb000000000001", 512), SolverError::Goal(_)));
    assert!(matches!(building("edcb990000000001", 512), SolverError::Goal(_)));
    assert!(matches!(building("ed00000000000001", 8192), SolverError::Goal(_)));
}

#[test]
fn a_damaged_table_is_refused() {
    let file = solve(Solver::whole_game(shape(2, 2))).table(40).pack().unwrap();
    assert_eq!(ExactTable::unpack(&file).unwrap().board_count(), 40);
    let refusal = |file: &[u8]| ExactTable::unpack(file).err().unwrap();
    let flipped = |at: usize| {
        let mut file = file.clone();
        file[at] ^= 2;
        refusal(&file)
    };
    assert!(matches!(flipped(0), WeightsError::Foreign));
    assert!(matches!(flipped(7), WeightsError::Version { found: 3, known: 1 }));
    assert!(matches!(refusal(&file[..file.len() - 1]), WeightsError::Damaged(_)));
    // Only the checksum can tell this one.
    assert!(matches!(flipped(file.len() - 6), WeightsError::Damaged(_)));
}
