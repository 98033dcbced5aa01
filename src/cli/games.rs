use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use serde::Serialize;

use super::{Error, Printer, Report};
use crate::{
    formats::with_separators,
    game::Snapshot,
    rules::{Board, Shape},
    storage::Backend,
};

#[derive(Args)]
pub(super) struct Options {
    /// The window's data folder [default: this system's usual one]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Serialize)]
struct Listing {
    games: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    size: Shape,
    moves: u64,
    score: u64,
    position: Board,
    current: bool,
}

pub(super) fn run(options: Options, printer: Printer) -> Result<(), Error> {
    let (saved, _) = Backend::new(options.data_dir)?.restore()?;
    for set_aside in &saved.set_aside {
        _ = writeln!(io::stderr(), "warning: {set_aside}");
    }
    let current = saved.profile.bookmarks.latest(None, &saved.games);
    let records = saved.games.iter().chain(saved.forks.iter().map(|fork| &fork.record));
    let games = records.map(|record| {
        let Snapshot { board, score, moves } = record.game.now;
        Entry {
            size: board.shape(),
            moves,
            score,
            position: board,
            current: current == Some(record),
        }
    });
    Ok(printer.print(&Listing { games: games.collect() })?)
}

impl Report for Listing {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.games.is_empty() {
            return writeln!(out, "No saved games.");
        }
        writeln!(out, "  Size {:>10} {:>12}  Position", "Moves", "Score")?;
        for Entry { size, moves, score, position, current } in &self.games {
            let (moves, score) = (with_separators(*moves), with_separators(*score));
            let mark = if *current { '*' } else { ' ' };
            writeln!(out, "{mark} {size}  {moves:>10} {score:>12}  {position}")?;
        }
        writeln!(out, "\n* on the board")
    }
}
