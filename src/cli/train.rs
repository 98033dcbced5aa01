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
    ai::{Method, Side, Trainer},
    formats::{ParseError, parse_seed, with_separators},
};

pub(super) const CHECKPOINT: &str = "checkpoint";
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
    /// Renew the learning rates after every N million moves; it pays to stop just before
    #[arg(long, value_name = "N", default_value_t = 1250, value_parser = value_parser!(u32).range(1..))]
    refresh_every: u32,
    /// How often play goes on from the middle of a lost game
    #[arg(long, value_name = "N", default_value_t = 7)]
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
    let mut trainer = resume(options, &checkpoint).map_err(Error::at(&checkpoint))?;

    let method =
        Method { seed: options.seed, restarts: options.restarts, threads: options.threads.count() };
    let goal = u64::from(options.million_moves) * MILLION;
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} moves, {eta} left");
    let bar = ProgressBar::new(goal).with_style(style.expect("a valid template"));
    bar.set_position(trainer.moves());
    bar.reset_eta();
    let (mut unsaved, mut saved_at) = (Vec::new(), Instant::now());
    while trainer.moves() < goal {
        // Short rounds at first, where the curve is steep.
        let (before, started) = (trainer.moves(), Instant::now());
        let length = (before / 4).clamp(MILLION / 4, 50 * MILLION).min(goal - before);
        let round = trainer.round(length, method, |moves| bar.inc(moves));
        let moves_per_second = (trainer.moves() - before) as f64 / started.elapsed().as_secs_f64();
        let point = Point {
            moves: trainer.moves(),
            mean_score: round.mean_score,
            games: round.games,
            moves_per_second,
        };
        bar.suspend(|| printer.print(&point))?;
        unsaved.push(point);
        let period = u64::from(options.refresh_every) * MILLION;
        if before / period < trainer.moves() / period && trainer.moves() < goal {
            trainer.refresh();
        }

        let due = saved_at.elapsed() >= Duration::from_secs(options.checkpoint_seconds.into());
        if due || trainer.moves() >= goal {
            trainer.save(&checkpoint).map_err(Error::at(&checkpoint))?;
            // Only now, so that after a kill the curve ends where the checkpoint does.
            extend_curve(&curve, unsaved.drain(..)).map_err(Error::at(&curve))?;
            saved_at = Instant::now();
        }
    }
    bar.finish_and_clear();
    Ok(())
}

fn resume(options: &Options, checkpoint: &Path) -> io::Result<Trainer> {
    match Trainer::load(checkpoint) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            Trainer::new(options.size, options.optimism as f32)
        }
        Ok(trainer) if trainer.side() != options.size => Err(io::Error::other(format!(
            "this is a checkpoint for --size {}",
            trainer.side() as u8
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
