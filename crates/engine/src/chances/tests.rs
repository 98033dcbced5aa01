use twenty48_core::{Game, testing::position};

use super::*;
use crate::testing::strongest;

fn tile(value: u64) -> Tile {
    Tile::from_value(value).unwrap()
}

fn search(request: ChanceRequest) -> Chances {
    ChanceSearch::run(request, &mut strongest(), &mut Coach::default())
}

fn ask(code: &str, goal: u64, level: PlayerLevel, effort: u32) -> Chances {
    search(ChanceRequest::new(position(code), tile(goal), level, effort))
}

fn best(chances: &Chances) -> Chance {
    chances.moves[0].chance.unwrap()
}

#[test]
fn a_solved_board_has_the_chances_of_perfect_play() {
    let chances = ask("2x2:3122", 16, PlayerLevel::Ai, 1);
    assert_eq!((chances.source, chances.games), (ChanceSource::Solved, 0));
    // Left puts the two 8s in one column. Right leaves them on a diagonal.
    assert_eq!((chances.moves[0].direction, best(&chances)), (Direction::Left, Chance::exact(1.0)));
    assert!(chances.moves[1].chance.unwrap().value < 1.0);
}

#[test]
fn the_chance_on_three_by_three_is_how_often_the_table_gets_there() {
    let (start, goal, mut engine) = (position("3x3:876105100"), tile(512), strongest());
    let chances = search(ChanceRequest::new(start, goal, PlayerLevel::Ai, 1));
    let made = (0..400).filter(|&seed| {
        let mut game = Game::from_position(start, seed);
        while game.board().top_tile() < Some(goal)
            && let Some(best) = engine.analyse(game.board(), Limits::auto()).best()
        {
            game.play(best);
        }
        !game.is_over() || game.board().top_tile() >= Some(goal)
    });
    let (real, told) = (made.count() as f32 / 400.0, best(&chances));
    assert_eq!(chances.source, ChanceSource::Table);
    assert!((real - told.value).abs() < 0.07 && told.margin < 0.1, "{real} {told:?}");
}

#[test]
fn figures_come_at_once_and_sharpen() {
    let level = PlayerLevel::Model(Skill::Improver);
    let [first, later] = [0, 10].map(|effort| ask("8765123400000001", 512, level, effort));
    assert_eq!((first.games, later.source), (0, ChanceSource::Games(level)));
    assert!(best(&later).margin < best(&first).margin / 3.0);
    assert!((best(&later).value - best(&first).value).abs() < best(&first).margin);
}

#[test]
fn the_first_estimate_agrees_with_how_far_autos_games_get() {
    for (code, goal, measured) in [
        ("1100000000000000", 16384, 0.99),
        ("1100000000000000", 32768, 0.705),
        ("edcb000000100001", 32768, 0.77),
        ("edcb009a21000100", 32768, 0.81),
        ("f100000000000001", 65536, 0.0),
    ] {
        let told = best(&ask(code, goal, PlayerLevel::Ai, 0)).value;
        assert!((told - measured).abs() < 0.05, "{code}: {told}");
    }
}

#[test]
fn a_line_is_what_follows_with_the_same_tiles_and_each_cell_has_a_figure() {
    let mut game = Game::from_position(position("dcba345621000000"), 5);
    game.play(Direction::Right);
    let spawn = game.last_step().unwrap().spawn;
    let request = ChanceRequest {
        dealer: game.dealer(),
        moves_played: 1,
        new_tile: Some(spawn),
        ..ChanceRequest::new(*game.board(), tile(16384), PlayerLevel::Ai, 0)
    };
    let (chances, mut engine) = (search(request), strongest());
    for MoveChance { direction, line, .. } in &chances.moves {
        let mut game = game.clone();
        assert!(game.play(*direction) && line.len() == LINE_LENGTH - 1);
        for &next in line {
            assert_eq!(engine.analyse(game.board(), Limits::auto()).best(), Some(next));
            game.play(next);
        }
    }
    assert_eq!(chances.cells.len(), game.board().empty_cells().count() + 1);
    let here = chances.cells.iter().find(|it| it.cell == spawn.cell).unwrap();
    assert_eq!(here.chance, Some(best(&chances).value));
}

#[test]
fn a_tile_that_ends_the_game_leaves_no_chance() {
    let mut request =
        ChanceRequest::new(position("1212343456566710"), tile(256), PlayerLevel::Ai, 0);
    request.new_tile = Some(Spawn { cell: Cell(14), tile: Tile::TWO });
    assert!(search(request).cells.iter().all(|it| it.chance > Some(0.0)));
    request.board = position("1212343456566781");
    request.new_tile = Some(Spawn { cell: Cell(15), tile: Tile::TWO });
    request.goal = tile(512);
    assert_eq!(search(request).cells[0].chance, Some(0.0));
}

#[test]
fn a_move_that_makes_the_goal_is_certain() {
    let chances = ask("000000001000aa21", 2048, PlayerLevel::Ai, 1);
    let left = chances.moves.iter().find(|it| it.direction == Direction::Left).unwrap();
    assert_eq!(left.chance, Some(Chance::exact(1.0)));
}
