use std::{
    io::{self, BufRead, Read, Write},
    path::PathBuf,
};

use clap::Args;
use serde::Serialize;

use super::{AiOptions, Error, Printer, Report, draw_board, replay::read_game};
use crate::{
    ai::Analysis,
    rules::{Board, Direction},
};

/// Many times the longest position code. A longer line isn't read to its end.
const MAX_LINE_BYTES: u64 = 1024;

#[derive(Args)]
pub(super) struct Options {
    /// A position code such as 2x4:0012b000, or - for one on each line of standard input
    #[arg(required_unless_present = "file")]
    position: Option<String>,
    /// Take the board from a game file, a replay, the original game's save or a typed board
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    file: Option<PathBuf>,
    #[command(flatten)]
    ai: AiOptions,
}

#[derive(Serialize)]
struct Hint {
    position: Board,
    best: Option<Direction>,
    /// The best first.
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    direction: Direction,
    position: Board,
    points: u64,
    value: f32,
}

pub(super) fn run(options: &Options, printer: Printer) -> Result<(), Error> {
    let engines = options.ai.engines()?;
    let mut engine = engines.make(options.ai.threads.count());
    let mut answer = |board: Board| {
        engines.check(board.shape())?;
        Ok(printer.print(&Hint::new(board, &engine.analyse(&board, options.ai.limits())))?)
    };
    if let Some(path) = &options.file {
        return answer(*read_game(path)?.board());
    }
    if let Some(code) = options.position.as_deref().filter(|&code| code != "-") {
        return answer(code.parse()?);
    }
    let mut input = io::stdin().lock();
    for number in 1.. {
        let Some(line) = read_line(&mut input).map_err(|e| Error::Line(number, e.into()))? else {
            break;
        };
        let code = line.trim_start_matches('\u{feff}').trim();
        if !code.is_empty() {
            answer(code.parse::<Board>().map_err(|e| Error::Line(number, e.into()))?)?;
        }
    }
    Ok(())
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = String::new();
    match input.take(MAX_LINE_BYTES + 1).read_line(&mut line)? as u64 {
        0 => Ok(None),
        1..=MAX_LINE_BYTES => Ok(Some(line)),
        _ => Err(io::Error::other(format!("longer than the limit of {MAX_LINE_BYTES} bytes"))),
    }
}

impl Hint {
    fn new(position: Board, analysis: &Analysis) -> Self {
        let describe = |direction| {
            let (slide, value) = position.slide(direction).zip(analysis.value(direction))?;
            Some(Move { direction, position: slide.board, points: slide.points, value })
        };
        let mut moves: Vec<Move> = Direction::ALL.into_iter().filter_map(describe).collect();
        moves.sort_by(|a, b| b.value.total_cmp(&a.value));
        Self { position, best: analysis.best(), moves }
    }
}

impl Report for Hint {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        draw_board(out, &self.position)?;
        let Some(best) = self.best else { return writeln!(out, "\nNo move is left.") };
        writeln!(out, "\nBest move: {best}\n\n{:<6} {:>8} {:>14}", "Move", "Points", "Value")?;
        for Move { direction, points, value, .. } in &self.moves {
            writeln!(out, "{direction:<6} {points:>8} {value:>14.1}")?;
        }
        Ok(())
    }
}
