//! Compares the AI's chances with how often Auto then gets there, and makes the drills' boards.
//!
//! Run with `cargo bench --bench analysis [-- PART]`.

use std::time::Instant;

use twenty48_core::{Board, Game, Shape, Skill, Tile};
use twenty48_engine::{
    ChanceRequest, ChanceSearch, Coach, Engine, Limits, PlayerLevel, testing::strongest,
};
use twenty48_training::measure::{Bench, Scripted};

/// As `twenty48-cli hint --player ai` searches.
const EFFORT: u32 = 200;

/// Who plays up to a sum of tiles, how many of the worst moves follow, and the goal.
const POSITIONS: [(Scripted, u64, u32, u64); 10] = [
    (Scripted::Greedy, 280, 0, 512),
    (Scripted::Classic(1), 900, 2, 1024),
    (Scripted::Model(Skill::Strong), 1950, 4, 2048),
    (Scripted::Classic(2), 3950, 3, 4096),
    (Scripted::Classic(2), 8050, 1, 8192),
    (Scripted::Engine, 16_150, 1, 16384),
    (Scripted::Engine, 32_300, 0, 32768),
    (Scripted::Engine, 32_500, 1, 32768),
    (Scripted::Engine, 32_620, 0, 32768),
    (Scripted::Engine, 32_700, 0, 32768),
];

fn main() {
    let bench = &mut Bench::new(strongest());
    match std::env::args().nth(1).as_deref() {
        Some("drills") => drills(bench),
        _ => calibration(bench),
    }
}

/// A board with at least this sum from the first game, from `seed` up, that gets that far.
fn reached(bench: &mut Bench, player: Scripted, sum: u64, seed: u64) -> Board {
    let board = (seed..).find_map(|seed| {
        let game = bench.play_until(player, Game::new(Shape::CLASSIC, seed), |it| it.sum() >= sum);
        Some(*game.board()).filter(|it| it.sum() >= sum && !it.is_stuck())
    });
    board.expect("the seeds don't run out")
}

fn spoilt(engine: &mut Engine, board: Board, moves: u32) -> Board {
    let mut game = Game::from_position(board, 1);
    for _ in 0..moves {
        let analysis = engine.analyse(game.board(), Limits::depth(1));
        let values = twenty48_core::Direction::ALL.map(|way| Some((way, analysis.value(way)?)));
        let worst = values.into_iter().flatten().min_by(|a, b| a.1.total_cmp(&b.1));
        if worst.is_some_and(|(way, _)| game.play(way)) && game.is_over() {
            game.undo();
        }
    }
    *game.board()
}

/// How often Auto makes `goal`, with the standard error. It plays until that is under 1.8 points.
fn measured(engine: &mut Engine, board: Board, goal: Tile) -> (f64, f64, u64) {
    let mut made = 0;
    for games in 1.. {
        let mut game = Game::from_position(board, games);
        while game.board().top_tile() < Some(goal)
            && let Some(best) = engine.analyse(game.board(), Limits::auto()).best()
        {
            game.play(best);
        }
        made += u32::from(game.board().top_tile() >= Some(goal));
        let share = f64::from(made) / games as f64;
        let error = (share * (1.0 - share) / games as f64).sqrt();
        if games >= 100 && error < 0.018 {
            return (share, error, games);
        }
    }
    unreachable!("the error falls with each game")
}

fn calibration(bench: &mut Bench) {
    for (seed, (player, sum, slips, goal)) in
        (0..3).flat_map(|it| POSITIONS.map(|terms| (it, terms)))
    {
        let board = reached(bench, player, sum, 100_000 * (seed + 1) + sum);
        let board = spoilt(&mut bench.strongest, board, slips);
        let goal = Tile::from_value(goal).expect("these are tiles");
        let mut told = |effort| {
            let request = ChanceRequest::new(board, goal, PlayerLevel::Ai, effort);
            let chances = ChanceSearch::run(request, &mut bench.strongest, &mut Coach::default());
            chances.moves[0].chance.map_or([0.0; 2], |it| [100.0 * it.value, 100.0 * it.margin])
        };
        let ([first, _], started) = (told(0), Instant::now());
        let ([chance, margin], seconds) = (told(EFFORT), started.elapsed().as_secs_f32());
        let (share, error, games) = measured(&mut bench.strongest, board, goal);
        println!(
            "{board} {goal}: at once {first:.1}, after {seconds:.1} s {chance:.1} ± {margin:.1}, made in {:.1} ± {:.1} of {games} games",
            100.0 * share,
            100.0 * error
        );
    }
}

/// Boards about a hundred moves before each tile, on which the AI isn't in unusual trouble.
fn drills(bench: &mut Bench) {
    for goal in (11..=15).map(Tile::constant) {
        let player =
            if goal.value() <= 4096 { Scripted::Model(Skill::Strong) } else { Scripted::Engine };
        let mut found = 0;
        for seed in (0..).step_by(100) {
            let board = reached(bench, player, goal.value() - 200, goal.value() * 1_000 + seed);
            let request = ChanceRequest::new(board, goal, PlayerLevel::Ai, 0);
            let chances = ChanceSearch::run(request, &mut bench.strongest, &mut Coach::default());
            let least = if goal.value() < 32768 { 0.95 } else { 0.7 };
            let has_half = board.top_tile().and_then(Tile::doubled) == Some(goal);
            if has_half && chances.moves[0].chance.is_some_and(|it| it.value >= least) {
                println!("{board}");
                found += 1;
            }
            if found == 24 {
                break;
            }
        }
    }
}
