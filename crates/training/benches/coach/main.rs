//! Prints the figures that `docs/performance.md` gives for the coach, and makes the boards for the
//! lessons and for "Skip the opening".
//!
//! Run with `cargo bench --bench coach [-- PART]`.

mod advice;
mod chances;
mod course;

use std::{num::NonZeroUsize, path::Path, time::Instant};

use twenty48_core::{Game, Shape, Skill, Tile};
use twenty48_engine::{
    Appraisal, Basis, Grade, Scorecard, Verdict, coach::patterns, testing::strongest,
};
use twenty48_save::exchange::Import;
use twenty48_training::{
    Solver,
    measure::{Bench, Scripted, separation},
};

/// Runs the part that is named first, or else all that measure. `3x3` may be followed by games' files.
fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let bench = &mut Bench::new(strongest());
    match arguments.split_first().map(|(part, rest)| (part.as_str(), rest)) {
        Some(("calibration", _)) => chances::calibration(bench),
        Some(("strangers", _)) => chances::strangers(bench),
        Some(("hints", _)) => advice::hints(bench),
        Some(("sentences", _)) => advice::sentences(bench),
        Some(("turning-points", _)) => advice::turning_points(bench),
        Some(("course", _)) => course::table(bench),
        Some(("lessons", _)) => course::boards(bench),
        Some(("ladder", _)) => ladder(bench),
        Some(("reasons", _)) => reasons(bench),
        Some(("3x3", files)) => three_by_three(bench, files),
        Some(("openings", _)) => openings(bench),
        _ => {
            chances::calibration(bench);
            chances::strangers(bench);
            advice::hints(bench);
            advice::sentences(bench);
            advice::turning_points(bench);
            course::table(bench);
            ladder(bench);
            reasons(bench);
            three_by_three(bench, &[]);
        }
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn ladder(bench: &mut Bench) {
    const GAMES: u64 = 100;
    let mut weaker = Vec::new();
    for player in Scripted::LADDER {
        let (mut ratings, mut scores, mut slowest) = (Vec::new(), Vec::new(), 0.0_f64);
        for seed in 1..=GAMES {
            let game = bench.play(player, Shape::CLASSIC, seed);
            let started = Instant::now();
            let story = bench.review(&game);
            slowest = slowest.max(started.elapsed().as_secs_f64() / game.moves() as f64);
            ratings.extend(story.rating(game.board()).map(|it| it.points()));
            scores.push(game.score() as f64);
        }
        ratings.sort_by(f64::total_cmp);
        let pairs = if weaker.is_empty() { 1.0 } else { separation(&weaker, &ratings) };
        println!(
            "{player:?}: score {:.0}, rating {:.1} ({:.0} to {:.0} in 8 of 10), over the player below in {:.0}% of pairs, at most {:.2} s for 1,000 moves",
            mean(&scores),
            mean(&ratings),
            ratings[ratings.len() / 10],
            ratings[ratings.len() * 9 / 10],
            100.0 * pairs,
            1000.0 * slowest
        );
        weaker = ratings;
    }
}

fn reasons(bench: &mut Bench) {
    for (size, games) in [("4", 60), ("3", 60), ("2x4", 60), ("3x4", 30), ("4x5", 10), ("5", 4)] {
        let shape: Shape = size.parse().expect("these are sizes");
        let (mut points, mut named, mut lifting, mut without, mut reviewed) = (0, 0, 0, 0, 0);
        for (player, seed) in
            Scripted::LADDER[..4].iter().flat_map(|&it| (1..=games).map(move |seed| (it, seed)))
        {
            // On larger boards the better players go on for hours.
            if shape.cell_count() > 16 && !matches!(player, Scripted::Random | Scripted::InOrder) {
                continue;
            }
            let game = bench.play(player, shape, seed);
            let moments = bench.review(&game).turning_points(game.board());
            reviewed += 1;
            without += u32::from(moments.is_empty());
            for explanation in moments.iter().map(|it| it.explanation) {
                let [worse, better] = explanation.outcomes().map(|it| patterns::has_corner(&it));
                points += 1;
                named += u32::from(explanation.reason.is_some());
                lifting += u32::from(patterns::has_corner(&explanation.board) && worse && !better);
            }
        }
        println!(
            "{shape}: {reviewed} games, {without} with no turning point. Of {points}, {:.0}% have a reason, and {lifting} advise leaving a corner.",
            100.0 * f64::from(named) / f64::from(points)
        );
    }
}

fn three_by_three(bench: &mut Bench, files: &[String]) {
    let shape = Shape::new(3, 3).expect("that is a size");
    let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let solution = Solver::whole_game(shape).and_then(|it| it.solve(threads, |_| {}));
    let solution = solution.expect("3×3 can be solved");
    let mut groups = Vec::from(
        [Scripted::Random, Scripted::Model(Skill::Strong), Scripted::Engine].map(|player| {
            (
                format!("{player:?}"),
                Vec::from_iter((1..=100).map(|seed| bench.play(player, shape, seed))),
            )
        }),
    );
    for file in files {
        match Import::from_path(Path::new(file)) {
            Ok(Import::Game(it)) if it.game.shape() == shape => {
                groups.push((file.clone(), vec![it.game]))
            }
            _ => println!("{file} is no game on 3×3"),
        }
    }
    for (name, games) in groups {
        let (mut cards, mut same, mut near, mut moves) = ([Scorecard::default(); 2], 0, 0, 0);
        for (at, turn) in games.iter().flat_map(|game| game.turns(0..game.moves())) {
            let values = solution.move_values(&at.board);
            let exact = Appraisal { values, basis: Basis::Learned, forecast: None };
            let verdicts = [bench.appraise(&at.board, None), exact].map(|it| {
                Verdict::new(shape, it, turn.direction).expect("a game's moves are legal")
            });
            cards.iter_mut().zip(&verdicts).for_each(|(card, verdict)| card.add(verdict));
            let [ours, exact] = verdicts.map(|it| it.grade().max(Grade::Good) as u8);
            moves += 1;
            same += u32::from(ours == exact);
            near += u32::from(ours.abs_diff(exact) <= 1);
        }
        let [ours, exact] = cards.map(|card| {
            let accuracy = card.accuracy().map_or(0.0, |it| it.points());
            format!("{accuracy:.1} with {} blunders", card.count(Grade::Blunder))
        });
        let [same, near] = [same, near].map(|count| 100.0 * f64::from(count) / f64::from(moves));
        println!("{name}: {ours}; exactly {exact}. Same grade {same:.1}%, within one {near:.1}%.");
    }
}

/// The contents of `assets/openings.txt`: boards on which the model player had just made a tile.
fn openings(bench: &mut Bench) {
    const EACH: usize = 24;
    let mut boards = vec![Vec::new(); 5];
    for seed in 1.. {
        let game: Game = bench.play(Scripted::Model(Skill::Strong), Shape::CLASSIC, seed);
        for (boards, exponent) in boards.iter_mut().zip(9..).filter(|(it, _)| it.len() < EACH) {
            let later = game.turns(0..game.moves()).map(|(at, _)| at.board);
            let mut later = later.skip_while(|it| it.top_tile() < Tile::from_exponent(exponent));
            boards.extend(later.nth(8).filter(patterns::has_corner));
        }
        if boards.iter().all(|it| it.len() == EACH) {
            return boards.concat().iter().for_each(|board| println!("{board}"));
        }
    }
}
