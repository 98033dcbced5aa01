use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use serde::Serialize;
use twenty48_core::{ParseError, with_separators};
use twenty48_training::Tables;

use super::{Error, Output, Printer, train::CHECKPOINT};

#[derive(Args)]
pub(super) struct Options {
    /// The folder that `train` wrote to
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,
    /// The weights file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The rounding error, in points, for a weight that is used once in a million boards; more
    /// gives a smaller file
    #[arg(long, value_name = "POINTS", value_parser = parse_tolerance)]
    tolerance: f32,
}

fn parse_tolerance(text: &str) -> Result<f32, ParseError> {
    let points = text.parse().ok().filter(|points| (0.0..=1e6).contains(points));
    points.ok_or_else(|| ParseError::untranslated(text, "tolerance", "use 0 to 1000000 points"))
}

#[derive(Serialize)]
struct Packed {
    moves: u64,
    bytes: u64,
}

pub(super) fn run(options: &Options, printer: Printer) -> Result<(), Error> {
    let checkpoint = options.dir.join(CHECKPOINT);
    let tables = Tables::load(&checkpoint).map_err(Error::at(&checkpoint))?;
    let file = tables.pack(options.tolerance)?;
    fs::write(&options.out, &file).map_err(Error::at(&options.out))?;
    Ok(printer.print(&Packed { moves: tables.moves, bytes: file.len() as u64 })?)
}

impl Output for Packed {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        let [moves, bytes] = [self.moves, self.bytes].map(with_separators);
        writeln!(out, "Packed what {moves} moves taught into {bytes} bytes.")
    }
}
