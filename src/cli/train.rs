use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use twenty48_core::{ParseError, parse_seed, with_separators};
use twenty48_engine::{RiskNetwork, Side};
use twenty48_training::{Network, Openings, Rate, SelfPlay, Stage, Tables, TrainingConfig};

use super::{Error, Output, Printer, Threads, engines};

pub(super) const CHECKPOINT: &str = "checkpoint";
const ROUND_SECONDS: f64 = 20.0;
/// More games to take endgames from would only delay the start.
const MOST_GUIDED_GAMES: u64 = 1_500;
const MILLION: u64 = 1_000_000;

#[derive(Args)]
pub(super) struct Options {
    /// The folder for the checkpoint and the learning curve; training resumes from what is there
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,
    /// The board's size: 3 or 4
    #[arg(long, value_name = "S", default_value = "4", value_parser = parse_side)]
    size: Side,
    /// Train the 4x4 endgame: the last steps to 32768
    #[arg(long, requires = "from", conflicts_with = "size")]
    endgame: bool,
    /// Start a new run from the weights in this file from `pack`. With --endgame, it also plays the
    /// games that the endgames are taken from
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Stop once this many million moves have been played, counting earlier runs
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    million_moves: u32,
    /// A fixed learning rate, up to 0.25 [default: each weight adapts its own rate]
    #[arg(long, value_name = "R", value_parser = parse_rate)]
    rate: Option<f32>,
    /// Limit each weight's adaptive rate to this, up to 0.25; use it for weights that are already
    /// good
    #[arg(long, value_name = "R", value_parser = parse_rate, conflicts_with = "rate")]
    rate_limit: Option<f32>,
    /// End a game once its large tiles have merged into one 16384, and add these points for the
    /// rest of it [default with --endgame: 100000]
    #[arg(long, value_name = "POINTS", default_value_if("endgame", "true", "100000"))]
    prize: Option<u32>,
    /// How many times a lost game restarts from a slightly earlier board
    #[arg(long, value_name = "N", default_value_t = 2)]
    restarts: u8,
    /// The value that every board starts with in a new run; a high one makes play explore
    #[arg(long, value_name = "POINTS", default_value_t = 0)]
    optimism: u32,
    /// The random seed; on one thread, the same seed gives the same weights
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_seed)]
    seed: u64,
    /// Seconds between checkpoints
    #[arg(long, value_name = "N", default_value_t = 300)]
    checkpoint_seconds: u32,
    #[command(flatten)]
    threads: Threads,
}

/// A symmetric board uses a weight eight times over, so a higher rate can run away.
fn parse_rate(text: &str) -> Result<f32, ParseError> {
    let rate = text.parse().ok().filter(|&rate| 0.0 < rate && rate <= 0.25);
    rate.ok_or_else(|| {
        ParseError::untranslated(text, "learning rate", "use more than 0, and 0.25 at most")
    })
}

fn parse_side(text: &str) -> Result<Side, ParseError> {
    Side::of(text.parse()?)
        .ok_or_else(|| ParseError::untranslated(text, "size with a network", "use 3 or 4"))
}

/// A point of the learning curve.
#[derive(Serialize)]
struct Point {
    moves: u64,
    /// The mean score of the games since the last point, at depth 1.
    mean_score: f64,
    games: u64,
    moves_per_second: f64,
}

pub(super) fn run(options: &Options, printer: Printer) -> Result<(), Error> {
    let (checkpoint, curve) = (options.dir.join(CHECKPOINT), options.dir.join("curve.csv"));
    let stage = if options.endgame { Stage::Endgame } else { Stage::main(options.size) };
    if stage == Stage::Three && options.prize.is_some() {
        return Err(Error::NoPrize);
    }
    let from = options.from.as_deref().map(|file| read_start(file, stage)).transpose()?;
    fs::create_dir_all(&options.dir).map_err(Error::at(&options.dir))?;
    let tables = resume(stage, options.optimism, from.as_ref(), &checkpoint);
    let mut tables = tables.map_err(Error::at(&checkpoint))?;
    if tables.moves > 0 {
        eprintln!("Resuming from the checkpoint, at {} moves.", with_separators(tables.moves));
    }
    let goal = u64::from(options.million_moves) * MILLION;
    if tables.moves >= goal {
        return Ok(());
    }
    let seed = options.seed ^ tables.moves.rotate_left(20);
    let openings = match from.filter(|_| options.endgame) {
        Some(guide) => {
            let games = (u64::from(options.million_moves) * 10).min(MOST_GUIDED_GAMES);
            eprintln!("Playing {} games to take endgames from.", with_separators(games));
            let seeds = (0..games).map(|game| !seed ^ game);
            Openings::endgames(guide.into(), seeds).ok_or(Error::NoEndgames)?
        }
        None => Openings::empty_board(),
    };
    let mut players = SelfPlay::new(&openings, options.threads.count(), seed);
    let own_rates = Rate::Coherent { limit: options.rate_limit.unwrap_or(1.0) };
    let rate = options.rate.map_or(own_rates, Rate::Fixed);
    let config = TrainingConfig { rate, restarts: options.restarts, prize: options.prize };

    let style = ProgressStyle::with_template("{wide_bar} {human_pos} moves, {eta} left");
    let bar = ProgressBar::new(goal).with_style(style.expect("a valid template"));
    bar.set_position(tables.moves);
    bar.reset_eta();
    let (mut unsaved, mut saved_at) = (Vec::new(), Instant::now());
    let mut longest_round = 0;
    while tables.moves < goal {
        // Short rounds at first, where the curve is steep.
        let length =
            (tables.moves / 2).min(longest_round).max(MILLION / 4).min(goal - tables.moves);
        let started = Instant::now();
        let tally = players.train(&mut tables, config, length, |moves| bar.inc(moves));
        tables.moves += tally.moves;
        let point = Point {
            moves: tables.moves,
            mean_score: tally.mean_score(),
            games: tally.games,
            moves_per_second: tally.moves as f64 / started.elapsed().as_secs_f64(),
        };
        longest_round = (point.moves_per_second * ROUND_SECONDS) as u64;
        bar.suspend(|| printer.print(&point))?;
        unsaved.push(point);

        let due = saved_at.elapsed() >= Duration::from_secs(options.checkpoint_seconds.into());
        if due || tables.moves >= goal {
            tables.save(&checkpoint).map_err(Error::at(&checkpoint))?;
            // The curve is written after the checkpoint, so that after a kill both end at the same
            // point.
            extend_curve(&curve, unsaved.drain(..)).map_err(Error::at(&curve))?;
            saved_at = Instant::now();
        }
    }
    bar.finish_and_clear();
    Ok(())
}

fn read_start(file: &Path, stage: Stage) -> Result<Network, Error> {
    let network = engines::read(file, |weights| match RiskNetwork::is_kind_of(weights) {
        true => Err(io::Error::other("these weights are from train-risk, and not from pack")),
        false => Network::unpack(weights).map_err(io::Error::other),
    })?;
    if network.side() != stage.side() {
        let [has, wanted] = [network.side(), stage.side()].map(|side| side as u8);
        let cause =
            format!("these weights are for {has}x{has}, and this run is for {wanted}x{wanted}");
        return Err(Error::at(file)(io::Error::other(cause)));
    }
    Ok(network)
}

fn resume(
    stage: Stage,
    optimism: u32,
    from: Option<&Network>,
    checkpoint: &Path,
) -> io::Result<Tables> {
    match Tables::load(checkpoint) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let mut tables = Tables::new(stage, optimism as f32)?;
            if let Some(network) = from {
                tables.copy_values(network);
            }
            Ok(tables)
        }
        Ok(tables) if tables.stage() != stage => {
            let flag = match tables.stage() {
                Stage::Three => "--size 3",
                Stage::Four => "--size 4",
                Stage::Endgame => "--endgame",
            };
            Err(io::Error::other(format!("this is a checkpoint for {flag}")))
        }
        result => result,
    }
}

fn extend_curve(path: &Path, mut points: impl Iterator<Item = Point>) -> io::Result<()> {
    let mut file = fs::OpenOptions::new().create(true).append(true).open(path)?;
    if file.metadata()?.len() == 0 {
        writeln!(file, "moves,mean_score,games")?;
    }
    points.try_for_each(|it| writeln!(file, "{},{:.0},{}", it.moves, it.mean_score, it.games))
}

impl Output for Point {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        let [moves, mean, speed] =
            [self.moves, self.mean_score as u64, self.moves_per_second as u64].map(with_separators);
        writeln!(out, "{moves:>14} moves  mean {mean:>7}  {speed:>9} moves/s")
    }
}
