//! The headless commands.

mod bench;
mod games;
mod hint;

use std::{
    io::{self, ErrorKind, Write},
    num::NonZeroUsize,
    process::ExitCode,
    time::Duration,
};

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use serde::Serialize;

use crate::{
    ai::{Depth, Engine, Limits},
    formats::ParseError,
    storage::StorageError,
};

/// The twenty48 engine, headless.
#[derive(Parser)]
#[command(name = "twenty48-cli", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one line of JSON for each result
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Show the best move in a position, and how the others compare
    Hint(hint::Options),
    /// Let the AI play games, and report its scores and speed
    Bench(bench::Options),
    /// List the window's saved games
    Games(games::Options),
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    /// Expectimax with an evaluation that fits every size
    Classic,
}

#[derive(Args)]
#[command(next_help_heading = "AI options")]
struct AiOptions {
    /// Which engine plays [default: the strongest for the size]
    #[arg(long)]
    engine: Option<EngineName>,
    /// Own moves to look at, 1 to 6; 1 is the evaluation alone
    #[arg(long, default_value_t = Depth::DEFAULT.get(), allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u8).range(i64::from(Depth::MIN.get())..=Depth::MAX.get().into()))]
    depth: u8,
    /// A time cap for each move, in milliseconds [default: none]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    move_ms: Option<u32>,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Args)]
struct Threads {
    /// Threads to use, 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    fn count(&self) -> NonZeroUsize {
        let chosen = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        chosen.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

impl AiOptions {
    fn limits(&self) -> Limits {
        let limits = Limits::depth(self.depth);
        self.move_ms.map_or(limits, |millis| limits.within(Duration::from_millis(millis.into())))
    }

    fn engine(&self, threads: NonZeroUsize) -> Engine {
        match self.engine {
            Some(EngineName::Classic) | None => Engine::classic().with_threads(threads),
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Parse(#[from] ParseError),
    #[error("line {0}: {1}")]
    Line(usize, Box<dyn std::error::Error>),
    #[error(transparent)]
    Storage(#[from] StorageError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A command's result, which is its own JSON.
trait Report: Serialize {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()>;
}

#[derive(Clone, Copy)]
struct Printer {
    json: bool,
}

impl Printer {
    fn print(self, report: &impl Report) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if self.json {
            serde_json::to_writer(&mut out, report)?;
            writeln!(out)?;
        } else {
            report.write_for_people(&mut out)?;
        }
        out.flush()
    }
}

/// Runs `twenty48-cli` with this process's arguments.
pub fn run_cli() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    let printer = Printer { json };
    let result = match command {
        Command::Hint(options) => hint::run(&options, printer),
        Command::Bench(options) => bench::run(&options, printer),
        Command::Games(options) => games::run(options, printer),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Io(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}
