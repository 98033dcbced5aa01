use std::{
    collections::BTreeMap,
    io::{self, Write},
    num::NonZeroUsize,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    time::Instant,
};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{AiOptions, Error, Printer, Report};
use crate::{
    ai::Engine,
    formats::{parse_seed, with_separators},
    game::{Game, Level},
    rules::{Shape, Tile},
};

#[derive(Args)]
pub(super) struct Options {
    /// ROWSxCOLS, or one number for a square; each side 2 to 8
    #[arg(long, value_name = "S", default_value_t = Shape::CLASSIC, allow_negative_numbers = true)]
    size: Shape,
    /// Games to play, up to 1,000,000
    #[arg(long, value_name = "N", default_value_t = 10, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed; each further game takes the next
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = parse_seed)]
    seed: u64,
    /// End each game after this many moves; on large boards the AI hardly ever loses
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    max_moves: Option<u64>,
    /// Play as this opponent of a race
    #[arg(long, conflicts_with_all = ["engine", "weights", "depth", "move_ms"])]
    level: Option<Level>,
    #[command(flatten)]
    ai: AiOptions,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Played {
    score: u64,
    top_tile: u64,
    moves: u64,
    nodes: u64,
}

#[derive(Serialize)]
struct Summary {
    games: usize,
    mean_score: f64,
    standard_error: f64,
    /// The share of games that got to each tile.
    reached: BTreeMap<u64, f64>,
    moves: u64,
    nodes: u64,
    seconds: f64,
}

pub(super) fn run(options: &Options, printer: Printer) -> Result<(), Error> {
    let engines = options.ai.engines()?;
    engines.check(options.size)?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {elapsed} {msg}");
    let bar = ProgressBar::new(options.games.into()).with_style(style.expect("a valid template"));

    // Whole games share out best. Only spare threads go into the searches.
    let threads = options.ai.threads.count().get();
    let players = threads.min(options.games as usize);
    let threads_each = NonZeroUsize::new(threads / players).unwrap_or(NonZeroUsize::MIN);
    let next_game = AtomicU32::new(0);
    let play_games = || {
        let mut engine = engines.make(threads_each);
        std::iter::repeat_with(|| next_game.fetch_add(1, Relaxed))
            .take_while(|&index| index < options.games)
            .map(|index| play(options, options.seed.wrapping_add(index.into()), &mut engine, &bar))
            .collect::<Vec<_>>()
    };

    let started = Instant::now();
    let results = std::thread::scope(|scope| {
        let players: Vec<_> = (0..players).map(|_| scope.spawn(play_games)).collect();
        players.into_iter().flat_map(|player| player.join().expect("a game can't fail")).collect()
    });
    bar.finish_and_clear();
    Ok(printer.print(&Summary::new(results, options.size, started.elapsed().as_secs_f64()))?)
}

fn play(options: &Options, seed: u64, engine: &mut Engine, bar: &ProgressBar) -> Played {
    let mut game = Game::new(options.size, seed);
    let mut nodes = 0;
    while options.max_moves.is_none_or(|limit| game.moves() < limit) {
        let best = match options.level {
            Some(level) => {
                level.choose(game.board(), options.max_moves.unwrap_or(u64::MAX), engine)
            }
            None => {
                let analysis = engine.analyse(game.board(), options.ai.limits());
                nodes += analysis.nodes;
                analysis.best()
            }
        };
        let Some(best) = best else { break };
        game.play(best);
        if game.moves().is_multiple_of(1000) {
            bar.set_message(format!("(at move {})", with_separators(game.moves())));
        }
    }
    bar.inc(1);
    let top_tile = game.board().top_tile().map_or(0, Tile::value);
    Played { score: game.score(), top_tile, moves: game.moves(), nodes }
}

impl Summary {
    fn new(mut results: Vec<Played>, shape: Shape, seconds: f64) -> Self {
        // Floating-point sums depend on their order, which the threads must not decide.
        results.sort();
        let count = results.len() as f64;
        let scores = || results.iter().map(|game| game.score as f64);
        let mean_score = scores().sum::<f64>() / count;
        let squares: f64 = scores().map(|score| (score - mean_score).powi(2)).sum();
        let top_tile =
            results.iter().map(|game| game.top_tile).fold(shape.goal().value(), u64::max);
        let share =
            |tile| results.iter().filter(|game| game.top_tile >= tile).count() as f64 / count;
        Self {
            games: results.len(),
            mean_score,
            standard_error: (squares / (count - 1.0).max(1.0) / count).sqrt(),
            reached: (1..=top_tile.ilog2()).map(|bits| (1 << bits, share(1 << bits))).collect(),
            moves: results.iter().map(|game| game.moves).sum(),
            nodes: results.iter().map(|game| game.nodes).sum(),
            seconds,
        }
    }
}

impl Report for Summary {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        let whole = |number: f64| with_separators(number.round() as u64);
        let per_second = |count: u64| whole(count as f64 / self.seconds);
        writeln!(out, "Games       {}", with_separators(self.games as u64))?;
        writeln!(out, "Mean score  {} ± {}", whole(self.mean_score), whole(self.standard_error))?;
        writeln!(out, "Moves       {} in {:.1} s", with_separators(self.moves), self.seconds)?;
        writeln!(
            out,
            "Per second  {} moves, {} nodes",
            per_second(self.moves),
            per_second(self.nodes)
        )?;
        writeln!(out, "\n{:>10}  Reached", "Tile")?;
        let certain = self.reached.values().filter(|&&share| share == 1.0).count();
        for (tile, share) in self.reached.iter().skip(certain.saturating_sub(1)) {
            writeln!(out, "{tile:>10}  {:>6.1}%", share * 100.0)?;
        }
        Ok(())
    }
}
