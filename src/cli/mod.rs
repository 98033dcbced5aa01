//! The headless commands.

mod bench;
mod daily;
mod engines;
mod games;
mod hint;
mod pack;
mod replay;
mod review;
mod solve;
mod train;
mod train_coach;
mod train_risk;

use std::{
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use atomic_write_file::AtomicWriteFile;
use clap::{
    Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use serde::Serialize;
use twenty48_core::{Board, Cause, ParseError, Shape, Tile};
use twenty48_engine::{Coach, PlayerLevel};
use twenty48_training::SolverError;

use engines::{AiOptions, Threads};

/// The twenty48 AI and coach, without a window.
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
    /// Check every move of a game, and show where it ends
    Replay(replay::Options),
    /// Find the turning points of a game, and grade every move
    Review(review::Options),
    /// Show a day's board, its tile and what its medals take
    Daily(daily::Options),
    /// Let the AI play games, and report its scores and speed
    Bench(bench::Options),
    /// List the window's saved games
    Games(games::Options),
    /// Train a network that plays on 4x4 or 3x4
    TrainRisk(train_risk::Options),
    /// Train an n-tuple network by self-play, printing its learning curve
    Train(train::Options),
    /// Train the coach's networks on the games of its model players
    TrainCoach(train_coach::Options),
    /// Turn a training checkpoint into a weights file
    Pack(pack::Options),
    /// Find perfect play on a small board or in a formation, and make a table of it
    Solve(solve::Options),
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error(transparent)]
    Parse(#[from] ParseError),
    #[error("line {0}: {1}")]
    Line(usize, Box<dyn std::error::Error>),
    #[error(transparent)]
    Storage(#[from] Cause),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, Box<dyn std::error::Error>),
    #[error("the learned engine has no network for {0} here")]
    NoNetwork(Shape),
    #[error("no game with the weights of --from got as far as the endgame")]
    NoEndgames,
    #[error(
        "--from takes one file that train-risk wrote for this board size, with none joined to it"
    )]
    UnfitWeights,
    #[error("only --player ai has a chance of {0}")]
    GoalForAiOnly(Tile),
    #[error("--player ai gives the chances of --depth auto, and of no other depth")]
    AiIsAuto,
    #[error("--prize is for 4x4 only")]
    NoPrize,
    #[error(transparent)]
    Solver(#[from] SolverError),
    #[error("a table plays only with --depth auto, and this one only on {0}")]
    TableUnused(Shape),
    #[error("the position has reached {0} already")]
    AlreadyReached(Tile),
}

impl Error {
    fn at<E: std::error::Error + 'static>(path: &Path) -> impl FnOnce(E) -> Self {
        move |error| Self::File(path.into(), error.into())
    }
}

/// A command's result. It is printed for people, or serialised as it is for --json.
trait Output: Serialize {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()>;
}

#[derive(Clone, Copy)]
struct Printer {
    json: bool,
}

impl Printer {
    fn print(self, report: &impl Output) -> io::Result<()> {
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

/// Opens an output file before the long work that fills it, so that a bad path fails at once.
fn open_output(path: &Path) -> Result<AtomicWriteFile, Error> {
    let file = if path.is_dir() {
        Err(ErrorKind::IsADirectory.into())
    } else {
        AtomicWriteFile::open(path)
    };
    file.map_err(Error::at(path))
}

fn parse_tile(text: &str) -> Result<Tile, ParseError> {
    let tile = text.parse().ok().and_then(Tile::from_value);
    tile.ok_or_else(|| ParseError::untranslated(text, "tile", "use a power of two, such as 2048"))
}

fn parse_goal(text: &str) -> Result<Tile, ParseError> {
    let goals = *Coach::GOALS.start()..=PlayerLevel::Ai.largest_goal();
    let advice = format!(
        "use a tile from {} to {}, or {} with --player ai",
        goals.start(),
        Coach::GOALS.end(),
        goals.end()
    );
    let goal = parse_tile(text).ok().filter(|tile| goals.contains(tile));
    goal.ok_or_else(|| ParseError::untranslated(text, "goal", &advice))
}

fn level_parser() -> impl TypedValueParser<Value = PlayerLevel> {
    let find = |name: String| PlayerLevel::ALL.into_iter().find(|level| level.name() == name);
    PossibleValuesParser::new(PlayerLevel::ALL.map(PlayerLevel::name))
        .map(move |name| find(name).expect("it is listed"))
}

/// Without a level, the coach picks one of its own.
fn check_goal(goal: Option<Tile>, level: Option<PlayerLevel>) -> Result<(), Error> {
    let largest = level.map_or(*Coach::GOALS.end(), PlayerLevel::largest_goal);
    goal.filter(|&goal| goal > largest).map_or(Ok(()), |goal| Err(Error::GoalForAiOnly(goal)))
}

fn draw_board(out: &mut dyn Write, board: &Board) -> io::Result<()> {
    let width = board.top_tile().map_or(1, |tile| tile.to_string().len()) + 2;
    for row in board.rows() {
        for cell in row {
            write!(out, "{:>width$}", cell.map_or(".".into(), |tile| tile.to_string()))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// Runs `twenty48-cli` with this process's arguments.
pub fn run_cli() -> ExitCode {
    let Cli { command, json } = Cli::parse();
    let printer = Printer { json };
    let result = match command {
        Command::Hint(options) => hint::run(&options, printer),
        Command::Replay(options) => replay::run(&options, printer),
        Command::Review(options) => review::run(&options, printer),
        Command::Daily(options) => daily::run(&options, printer),
        Command::Bench(options) => bench::run(&options, printer),
        Command::Train(options) => train::run(&options, printer),
        Command::TrainCoach(options) => train_coach::run(&options),
        Command::TrainRisk(options) => train_risk::run(&options),
        Command::Pack(options) => pack::run(&options, printer),
        Command::Solve(options) => solve::run(&options, printer),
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
