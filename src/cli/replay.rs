use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use serde::Serialize;
use twenty48_core::{Board, Game, Shape, clock_time, with_separators};
use twenty48_save::exchange::{Import, Opening};

use super::{Error, Output, Printer, draw_board};
use crate::text::Text;

#[derive(Args)]
pub(super) struct Options {
    /// A game file, a 2048verse replay, the original game's save, a position or a typed board
    file: PathBuf,
}

#[derive(Serialize)]
struct Replayed {
    size: Shape,
    moves: u64,
    score: u64,
    position: Board,
    over: bool,
    /// The time played, where the file has it.
    seconds: Option<f64>,
}

pub(super) fn read_game(path: &Path) -> Result<Game, Error> {
    let other = |what| Error::at(path)(io::Error::other(format!("it is {what}, not a game")));
    match Import::from_path(path).map_err(Error::at(path))? {
        Import::Game(imported) => Ok(imported.game),
        Import::Position(imported) => {
            if imported.boards > 1 {
                _ = writeln!(
                    io::stderr(),
                    "note: {}",
                    Text::LastOfBoards { count: imported.boards as u64 }
                );
            }
            Ok(imported.game)
        }
        Import::Opening(Opening::LastGame | Opening::Size(_), _) => {
            Err(other("a link to a new game with random tiles"))
        }
        Import::Opening(opening, limit) => Ok(opening.new_game(limit, 0)),
        Import::Backup(_) => Err(other("a backup")),
        Import::Challenge(challenge) => Ok(challenge.game()),
        Import::Invitation(_) => Err(other("a link to a match")),
        Import::Daily => Err(other("a link to the daily")),
        Import::Skin(_) => Err(other("a skin")),
    }
}

pub(super) fn run(options: &Options, printer: Printer) -> Result<(), Error> {
    let game = read_game(&options.file)?;
    Ok(printer.print(&Replayed {
        size: game.shape(),
        moves: game.moves(),
        score: game.score(),
        position: *game.board(),
        over: game.is_over(),
        seconds: game.transcript().time_played().map(|time| time.as_millis() as f64 / 1000.0),
    })?)
}

impl Output for Replayed {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        draw_board(out, &self.position)?;
        let [moves, score] = [self.moves, self.score].map(with_separators);
        let state = if self.over { "The game is over" } else { "A move is left" };
        let time =
            self.seconds.map_or(String::new(), |it| format!(" in {}", clock_time(it as u64)));
        writeln!(out, "\n{score} points after {moves} moves{time}. {state}.\n{}", self.position)
    }
}
