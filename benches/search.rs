//! How long a search takes, on positions from real games.
//!
//! Run with `cargo bench --bench search`. With `-- positions` it prints the
//! 4×4 positions instead, so that another program can be timed on them.

use std::{hint::black_box, num::NonZeroUsize, time::Instant};

use twenty48::{Board, Engine, Game, Limits, Shape};

const POSITIONS: usize = 2000;

/// Every fifth board of the classic engine's games at depth 3.
fn positions(side: usize) -> Vec<Board> {
    let (shape, mut engine) =
        (Shape::new(side, side).expect("a side of 2 to 8"), Engine::classic());
    let mut boards = Vec::new();
    for seed in 1.. {
        let mut game = Game::new(shape, seed);
        while let Some(best) = engine.analyse(game.board(), Limits::depth(3)).best() {
            boards.extend(game.moves().is_multiple_of(5).then(|| *game.board()));
            if boards.len() == POSITIONS {
                return boards;
            }
            game.play(best);
        }
    }
    boards
}

/// Microseconds for each position. Past depth 4, each level takes a quarter as many of them.
fn time(engine: &mut Engine, boards: &[Board], depth: u8) -> f64 {
    // Not timed: the first analysis builds tables and unpacks the network.
    engine.analyse(&boards[0], Limits::depth(1));
    let sample = boards.iter().step_by(4_usize.pow(depth.saturating_sub(4).into()));
    let started = Instant::now();
    let count = sample
        .map(|board| black_box(engine.analyse(board, Limits::depth(depth))))
        .fold(0, |n, _| n + 1);
    started.elapsed().as_secs_f64() * 1e6 / f64::from(count)
}

fn main() {
    let four = positions(4);
    if std::env::args().any(|argument| argument == "positions") {
        return four.iter().for_each(|board| println!("{board}"));
    }
    let six = positions(6);
    let two = NonZeroUsize::MIN.saturating_add(1);
    for (name, engine, boards, depths) in [
        ("classic 4×4", Engine::classic as fn() -> Engine, &four[..], 2..=6),
        ("classic 6×6", Engine::classic, &six[..200], 2..=4),
        ("learned 4×4", Engine::strongest, &four[..], 1..=5),
    ] {
        let (mut alone, mut pair) = (engine(), engine().with_threads(two));
        for depth in depths {
            let time_alone = time(&mut alone, boards, depth);
            print!("{name}, depth {depth}: {time_alone:9.2} µs");
            if depth >= 4 {
                print!(
                    ", {:.2} times as fast on two threads",
                    time_alone / time(&mut pair, boards, depth)
                );
            }
            println!();
        }
    }
}
