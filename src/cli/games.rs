use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use serde::Serialize;
use twenty48_core::{Board, Shape, Snapshot, with_separators};
use twenty48_save::storage;

use super::{Error, Output, Printer};

#[derive(Args)]
pub(super) struct Options {
    /// The window's data folder [default: this system's usual one]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

#[derive(Serialize)]
struct GameList {
    games: Vec<GameLine>,
}

#[derive(Serialize)]
struct GameLine {
    size: Shape,
    moves: u64,
    score: u64,
    position: Board,
    current: bool,
    /// Left out for a guest.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
}

pub(super) fn run(options: Options, printer: Printer) -> Result<(), Error> {
    let saved = storage::open(options.data_dir)?;
    for set_aside in &saved.set_aside {
        _ = writeln!(io::stderr(), "warning: {set_aside}");
    }
    let games = saved.device.players().flat_map(|(id, player)| {
        let current = player.last_game().filter(|_| id == saved.device.player_id());
        player.collection.library().all().map(move |(game, version)| {
            let Snapshot { board, score, moves } = version.game.now;
            let name = Some(player.name())
                .filter(|name| !name.is_empty())
                .map(|name| name.as_str().to_owned());
            GameLine {
                size: board.shape(),
                moves,
                score,
                position: board,
                current: current == Some(game),
                player: name,
            }
        })
    });
    Ok(printer.print(&GameList { games: games.collect() })?)
}

impl Output for GameList {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.games.is_empty() {
            return writeln!(out, "No saved games.");
        }
        writeln!(out, "  Size {:>10} {:>12}  Position", "Moves", "Score")?;
        for GameLine { size, moves, score, position, current, player } in &self.games {
            let (moves, score) = (with_separators(*moves), with_separators(*score));
            let mark = if *current { '*' } else { ' ' };
            let player = player.as_ref().map_or(String::new(), |name| format!("  {name}"));
            writeln!(out, "{mark} {size}  {moves:>10} {score:>12}  {position}{player}")?;
        }
        writeln!(out, "\n* on the board")
    }
}
