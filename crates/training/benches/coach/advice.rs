//! Whether the coach's hints and turning points are right, and what the hints say.

use std::{collections::BTreeMap, time::Instant};

use twenty48_core::{Board, Direction, Game, Shape, Skill, Tile};
use twenty48_engine::{Advice, Coach, Explanation, Limits, Question};
use twenty48_training::measure::{Bench, Scripted};

const STRONG: Scripted = Scripted::Model(Skill::Strong);

fn hint(bench: &mut Bench, board: &Board, skill: Skill) -> Advice {
    let question = Question { goal: Coach::goal_after(board.top_tile()), skill };
    Advice::new(board, bench.appraise(board, Some(question)))
}

/// What the hints give up by the engine at depth 3, on boards of the engine and of the strong player.
pub(crate) fn hints(bench: &mut Bench) {
    let mut boards = Vec::new();
    for (player, games, step) in [(Scripted::Engine, 9, 37), (STRONG, 20, 31)] {
        for seed in 1..=games {
            let game =
                bench.play_on(player, Game::new(Shape::CLASSIC, seed), Some(*Coach::GOALS.end()));
            boards.extend(game.turns(0..game.moves()).step_by(step).map(|(at, _)| at.board));
        }
    }
    for skill in Skill::ALL {
        let (mut harmful, mut slowest) = (Vec::new(), 0.0_f64);
        for board in &boards {
            let started = Instant::now();
            let best = hint(bench, board, skill).appraisal.best().expect("a move was made");
            // The first hint of each kind unpacks a network.
            slowest =
                slowest.max(started.elapsed().as_secs_f64() * f64::from(skill > Skill::Beginner));
            let analysis = bench.strongest.analyse(board, Limits::depth(3));
            let values = Direction::ALL.map(|way| analysis.value(way));
            let most = values.into_iter().flatten().fold(0.0, f32::max);
            let loss = 1.0 - values[best as usize].unwrap_or(0.0) / most;
            if loss >= 0.05 {
                harmful.push(format!("{board} {best} {:.0}%", 100.0 * loss));
            }
        }
        let (count, millis) = (boards.len(), 1000.0 * slowest);
        println!(
            "{skill:?}: of {count} hints, {} give up 5%; slowest {millis:.1} ms. {harmful:?}",
            harmful.len()
        );
    }
}

/// The share of each kind of sentence among the hints of a strong game.
pub(crate) fn sentences(bench: &mut Bench) {
    for player in [STRONG, Scripted::Engine] {
        let game = bench.play_on(player, Game::new(Shape::CLASSIC, 1), Tile::from_value(8192));
        let mut counts = BTreeMap::<String, u64>::new();
        for (at, _) in game.turns(0..game.moves()) {
            let advice = hint(bench, &at.board, Skill::Strong);
            let reason = advice.explanation.and_then(|it| it.reason).map(|it| format!("{it:?}"));
            let kind =
                reason.or(advice.merit.map(|it| format!("{it:?}"))).unwrap_or("Neither".into());
            *counts
                .entry(kind.chars().take_while(char::is_ascii_alphabetic).collect())
                .or_default() += 1;
        }
        let shares =
            counts.iter().map(|(kind, count)| format!("{kind} {}%", 100 * count / game.moves()));
        println!("{player:?}, {} hints: {}", game.moves(), Vec::from_iter(shares).join(", "));
    }
}

/// Plays each turning point out both ways, as the model player whose chances the review gave.
pub(crate) fn turning_points(bench: &mut Bench) {
    let players =
        [(Scripted::Greedy, 25, 20_000), (Scripted::Classic(1), 15, 10_000), (STRONG, 15, 2_000)];
    for (player, games, tries) in players {
        let (mut points, mut right, mut without) = (0, 0, 0);
        for seed in 1..=games {
            let game = bench.play(player, Shape::CLASSIC, seed);
            let story = bench.review(&game);
            let (moments, question) = (story.turning_points(game.board()), story.question());
            let Some(question) = question else { continue };
            without += u32::from(moments.is_empty());
            for it in moments.iter().map(|moment| moment.explanation) {
                points += 1;
                right += u32::from(does_better(bench, &it, question, tries));
            }
        }
        println!(
            "{player:?}: {games} games, {without} with no turning point. The named move did better in {right} of {points}."
        );
    }
}

/// Tries both moves until the difference is three standard errors, or `most_tries` times. A try is worth
/// the sum of the tiles at its end, or twice the goal if it makes that.
fn does_better(
    bench: &mut Bench,
    point: &Explanation,
    question: Question,
    most_tries: u64,
) -> bool {
    let mut worth = |way, seed| {
        let mut game = Game::from_position(point.board, seed);
        game.play(way);
        let end =
            *bench.play_on(Scripted::Model(question.skill), game, Some(question.goal)).board();
        (if end.top_tile() >= Some(question.goal) { 2 * question.goal.value() } else { end.sum() })
            as f64
    };
    let (mut sum, mut squares) = (0.0, 0.0);
    for seed in 1..=most_tries {
        let gain = worth(point.better, seed) - worth(point.worse, seed);
        (sum, squares) = (sum + gain, squares + gain * gain);
        if seed.is_multiple_of(100) && sum * sum > 9.0 * squares {
            break;
        }
    }
    sum > 0.0
}
