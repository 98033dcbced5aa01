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
use twenty48_core::{Board, Game, Level, Shape, Tile, parse_seed, with_separators};
use twenty48_engine::Engine;

use super::{AiOptions, Error, Output, Printer, parse_tile};

#[derive(Clone, Copy, clap::ValueEnum)]
enum LevelName {
    /// Moves at random
    Easy,
    /// Takes the most points, and looks no further
    Fair,
    /// The classic evaluation, with no search
    Hard,
    /// A search of several moves, with the engine that fits the size and the length
    Best,
}

impl From<LevelName> for Level {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Easy => Self::Easy,
            LevelName::Fair => Self::Medium,
            LevelName::Hard => Self::Hard,
            LevelName::Best => Self::Expert,
        }
    }
}

#[derive(Args)]
pub(super) struct Options {
    /// ROWSxCOLS, or one number for a square; each side 2 to 8
    #[arg(long, value_name = "S", default_value_t = Shape::CLASSIC, allow_negative_numbers = true)]
    size: Shape,
    /// Start every game from this position
    #[arg(long, value_name = "CODE", conflicts_with = "size")]
    position: Option<Board>,
    /// End each game once it has this tile
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_tile)]
    until_tile: Option<Tile>,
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
    #[arg(long, conflicts_with_all = ["engine", "weights", "table", "depth", "move_ms"])]
    level: Option<LevelName>,
    #[command(flatten)]
    ai: AiOptions,
}

/// A stage is named by this many of a board's largest tiles at most. Smaller ones come and go.
const STAGE_TILES: u32 = 6;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Played {
    score: u64,
    top_tile: u64,
    /// The stage in which it was lost, if it was.
    lost_in: Option<Vec<u64>>,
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
    /// The stages in which games were lost, the earliest first.
    lost: Vec<Losses>,
    moves: u64,
    nodes: u64,
    seconds: f64,
}

#[derive(Serialize)]
struct Losses {
    tiles: Vec<u64>,
    /// The share of all games that were lost there.
    share: f64,
}

pub(super) fn run(options: &Options, printer: Printer) -> Result<(), Error> {
    let engines = options.ai.engines()?;
    let shape = options.position.map_or(options.size, |board| board.shape());
    engines.check(shape)?;
    let top_tile = options.position.and_then(|board| board.top_tile());
    if let Some(tile) = options.until_tile.filter(|&tile| top_tile >= Some(tile)) {
        return Err(Error::AlreadyReached(tile));
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {elapsed} {msg}");
    let bar = ProgressBar::new(options.games.into()).with_style(style.expect("a valid template"));

    // Threads are used best on separate games. Only those left over share a search.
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
    Ok(printer.print(&Summary::new(results, shape, started.elapsed().as_secs_f64()))?)
}

fn play(options: &Options, seed: u64, engine: &mut Engine, bar: &ProgressBar) -> Played {
    let mut game = match options.position {
        Some(board) => Game::from_position(board, seed),
        None => Game::new(options.size, seed),
    };
    let has_arrived =
        |game: &Game| options.until_tile.is_some_and(|tile| game.board().top_tile() >= Some(tile));
    let mut nodes = 0;
    while options.max_moves.is_none_or(|limit| game.moves() < limit) && !has_arrived(&game) {
        let best = match options.level {
            Some(level) => {
                engine.race_move(level.into(), game.board(), options.max_moves.unwrap_or(u64::MAX))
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
    let lost_in = (game.is_over() && !has_arrived(&game)).then(|| stage(game.board()));
    Played { score: game.score(), top_tile, lost_in, moves: game.moves(), nodes }
}

/// The largest tile, and those that follow it by halves with none missing.
fn stage(board: &Board) -> Vec<u64> {
    let top = board.top_tile().map_or(0, Tile::value);
    let is_there = |&value: &u64| board.tiles().any(|(_, tile)| tile.value() == value);
    (0..STAGE_TILES).map(|halvings| top >> halvings).take_while(is_there).collect()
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
        let mut lost = BTreeMap::<_, u32>::new();
        for stage in results.iter().filter_map(|game| game.lost_in.clone()) {
            *lost.entry(stage).or_default() += 1;
        }
        let losses = |(tiles, games)| Losses { tiles, share: f64::from(games) / count };
        Self {
            games: results.len(),
            mean_score,
            standard_error: (squares / (count - 1.0).max(1.0) / count).sqrt(),
            reached: (1..=top_tile.ilog2()).map(|bits| (1 << bits, share(1 << bits))).collect(),
            lost: lost.into_iter().map(losses).collect(),
            moves: results.iter().map(|game| game.moves).sum(),
            nodes: results.iter().map(|game| game.nodes).sum(),
            seconds,
        }
    }
}

impl Output for Summary {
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
        let percent = |share: f64| {
            let error = (share * (1.0 - share) / self.games as f64).sqrt();
            format!("{:>6.1}% ± {:<4.1}", share * 100.0, error * 100.0)
        };
        writeln!(out, "\n{:>10}  Reached", "Tile")?;
        let certain = self.reached.values().filter(|&&share| share == 1.0).count();
        for (tile, &share) in self.reached.iter().skip(certain.saturating_sub(1)) {
            writeln!(out, "{tile:>10}  {}", percent(share).trim_end())?;
        }
        if !self.lost.is_empty() {
            writeln!(out, "\n{:>7}{:9}With the largest tiles", "Lost", "")?;
        }
        for Losses { tiles, share } in &self.lost {
            let tiles: Vec<_> = tiles.iter().map(u64::to_string).collect();
            writeln!(out, "{}  {}", percent(*share), tiles.join(" "))?;
        }
        Ok(())
    }
}
