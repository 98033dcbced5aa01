use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use twenty48_core::{Board, Shape, Tile, with_separators};
use twenty48_engine::ExactTable;
use twenty48_training::Solver;

use super::{Error, Output, Printer, Threads, open_output, parse_tile};

#[derive(Args)]
#[group(id = "formation", required = true, args = ["size", "position"])]
pub(super) struct Options {
    /// Solve whole games on this board, of up to nine cells, for their points
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    size: Option<Shape>,
    /// Solve from this position, holding still every tile from --until-tile up
    #[arg(long, value_name = "CODE", requires = "until_tile")]
    position: Option<Board>,
    /// The tile to build beside the position's own
    #[arg(long, value_name = "N", conflicts_with = "size", value_parser = parse_tile)]
    until_tile: Option<Tile>,
    /// Write a table of the boards that perfect play is likeliest to meet
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The most boards in the table
    #[arg(long, value_name = "N", default_value_t = 400_000, requires = "out")]
    #[arg(value_parser = value_parser!(u32).range(1..=ExactTable::MAX_BOARDS.into()))]
    boards: u32,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Serialize)]
struct Solved {
    /// Points for a whole game, and else a chance.
    value: f64,
    boards: u64,
    table: Option<Written>,
    #[serde(skip)]
    goal: Option<Tile>,
}

#[derive(Serialize)]
struct Written {
    boards: u64,
    bytes: u64,
}

pub(super) fn run(options: &Options, printer: Printer) -> Result<(), Error> {
    let solver = match options.position.zip(options.until_tile) {
        Some((board, tile)) => Solver::building(&board, tile)?,
        None => Solver::whole_game(options.size.unwrap_or(Shape::CLASSIC))?,
    };
    let out = options.out.as_deref().map(|path| open_output(path).map(|file| (path, file)));
    let out = out.transpose()?;

    let boards = solver.boards();
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} boards, {eta} left");
    let bar = ProgressBar::new(boards).with_style(style.expect("a valid template"));
    let solution = solver.solve(options.threads.count(), |done| bar.inc(done))?;
    bar.finish_and_clear();

    let mut solved =
        Solved { value: solution.value, boards, table: None, goal: options.until_tile };
    if let Some((path, mut file)) = out {
        let table = solution.table(options.boards as usize);
        let bytes = table.pack()?;
        file.write_all(&bytes).and_then(|()| file.commit()).map_err(Error::at(path))?;
        solved.table =
            Some(Written { boards: table.board_count() as u64, bytes: bytes.len() as u64 });
    }
    Ok(printer.print(&solved)?)
}

impl Output for Solved {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "Solved {} boards. Perfect play ", with_separators(self.boards))?;
        match self.goal {
            Some(tile) => {
                writeln!(out, "builds the {tile} in {:.2}% of games.", 100.0 * self.value)?
            }
            None => writeln!(out, "averages {:.2} points.", self.value)?,
        }
        if let Some(Written { boards, bytes }) = self.table {
            let [boards, bytes] = [boards, bytes].map(with_separators);
            writeln!(out, "The table holds {boards} boards in {bytes} bytes.")?;
        }
        Ok(())
    }
}
