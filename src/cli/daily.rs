//! A day's board, its tile and what its medals take.

use std::{
    io::{self, Write},
    time::SystemTime,
};

use clap::Args;
use serde::Serialize;
use twenty48_core::{Board, Daily, Day, Threshold, Tile, Timestamp};
use twenty48_protocol::Date;

use super::{Error, Output, Printer, draw_board};
use crate::text;

#[derive(Args)]
pub(super) struct Options {
    /// The day, such as 2027-03-01 [default: today, in UTC]
    #[arg(long, value_name = "DATE")]
    date: Option<Date>,
}

#[derive(Serialize)]
struct Puzzle {
    date: Date,
    position: Board,
    target: Tile,
    /// With the position, it gives the day's new tiles.
    seed: u64,
    medals: [Medal; 4],
}

#[derive(Serialize)]
struct Medal {
    medal: String,
    makes_target: bool,
    /// The most that making the target may take, or else the fewest to last.
    moves: Option<u64>,
    #[serde(skip)]
    line: String,
}

pub(super) fn run(options: &Options, printer: Printer) -> Result<(), Error> {
    let now = Timestamp::default().plus(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default());
    let date = options.date.unwrap_or(Date(Day::of(now)));
    let daily = Daily(date.0);
    let medals = daily.thresholds().map(|(level, threshold)| {
        let (makes_target, moves) = match threshold {
            Threshold::Last(moves) => (false, Some(moves)),
            Threshold::Make => (true, None),
            Threshold::MakeWithin(moves) => (true, Some(moves)),
        };
        let name = text::medal(level).to_string();
        let line = format!("{name:<8} {}", text::threshold(threshold, daily.target()));
        Medal { medal: name.to_lowercase(), makes_target, moves, line }
    });
    let (position, target, seed) = (daily.board(), daily.target(), date.0.seed());
    Ok(printer.print(&Puzzle { date, position, target, seed, medals })?)
}

impl Output for Puzzle {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}: make {}\n", self.date, self.target)?;
        draw_board(out, &self.position)?;
        writeln!(out)?;
        self.medals.iter().try_for_each(|medal| writeln!(out, "{}", medal.line))
    }
}
