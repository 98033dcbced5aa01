use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::{Error, Printer, Report, Threads};
use crate::{
    ai::{
        Side,
        training::{Lesson, Rate, SelfPlay, Tables},
    },
    formats::{ParseError, parse_seed, with_separators},
};

pub(super) const CHECKPOINT: &str = "checkpoint";
const ROUND_SECONDS: f64 = 20.0;
const MILLION: u64 = 1_000_000;

#[derive(Args)]
pub(super) struct Options {
    /// The folder for the checkpoint and the learning curve; training resumes from what is there
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,
    /// 3 or 4
    #[arg(long, value_name = "S", default_value = "4", value_parser = parse_side)]
    size: Side,
    /// Stop once this many million moves have been played, counting earlier runs
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    million_moves: u32,
    /// The share of an error that is corrected, up to 0.25 [default: each weight finds its own]
    #[arg(long, value_name = "R", value_parser = parse_rate)]
    rate: Option<f32>,
    /// How often a lost game goes on from a little earlier
    #[arg(long, value_name = "N", default_value_t = 2)]
    restarts: u8,
    /// The points that every board is worth at first; more makes play explore
    #[arg(long, value_name = "POINTS", default_value_t = 0)]
    optimism: u32,
    /// On one thread, a seed always gives the same weights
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
    rate.ok_or_else(|| ParseError::new(text, "learning rate", "use more than 0, and 0.25 at most"))
}

fn parse_side(text: &str) -> Result<Side, ParseError> {
    Side::of(text.parse()?)
        .ok_or_else(|| ParseError::new(text, "size with a network", "use 3 or 4"))
}

/// A point of the learning curve.
#[derive(Serialize)]
struct Point {
    moves: u64,
    /// Of the games since the last point, at depth 1.
    mean_score: f64,
    games: u64,
    moves_per_second: f64,
}

pub(super) fn run(options: &Options, printer: Printer) -> Result<(), Error> {
    let (checkpoint, curve) = (options.dir.join(CHECKPOINT), options.dir.join("curve.csv"));
    fs::create_dir_all(&options.dir).map_err(Error::at(&options.dir))?;
    let mut tables = resume(options, &checkpoint).map_err(Error::at(&checkpoint))?;
    let mut players =
        SelfPlay::new(options.threads.count(), options.seed ^ tables.moves.rotate_left(20));
    let rate = options.rate.map_or(Rate::Coherent, Rate::Fixed);
    let lesson = Lesson { rate, restarts: options.restarts };

    let goal = u64::from(options.million_moves) * MILLION;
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
        let tally = players.train(&mut tables, lesson, length, |moves| bar.inc(moves));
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
            // Only now, so that after a kill the curve ends where the checkpoint does.
            extend_curve(&curve, unsaved.drain(..)).map_err(Error::at(&curve))?;
            saved_at = Instant::now();
        }
    }
    bar.finish_and_clear();
    Ok(())
}

fn resume(options: &Options, checkpoint: &Path) -> io::Result<Tables> {
    match Tables::load(checkpoint) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Tables::new(options.size, options.optimism as f32)
        }
        Ok(tables) if tables.side() != options.size => Err(io::Error::other(format!(
            "this is a checkpoint for --size {}",
            tables.side() as u8
        ))),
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

impl Report for Point {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        let [moves, mean, speed] =
            [self.moves, self.mean_score as u64, self.moves_per_second as u64].map(with_separators);
        writeln!(out, "{moves:>14} moves  mean {mean:>7}  {speed:>9} moves/s")
    }
}
