use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use indicatif::{ProgressBar, ProgressIterator, ProgressStyle};
use serde::Serialize;

use super::{AiOptions, Error, Printer, Report, replay::read_game};
use crate::{
    ai::{Accuracy, Appraisal, Basis, Coach, Grade, Scorecard, Verdict},
    formats::{loss_label, with_separators},
    rules::{Board, Direction},
};

const WORST_SHOWN: usize = 5;

#[derive(Args)]
pub(super) struct Options {
    /// A game file or a 2048verse replay
    file: PathBuf,
    #[command(flatten)]
    ai: AiOptions,
}

#[derive(Serialize)]
struct Reviewed {
    /// `None` if no move was a choice.
    accuracy: Option<f64>,
    /// Whether the losses are those of perfect play, rather than estimates.
    exact: bool,
    moves: Vec<Move>,
    #[serde(skip)]
    scorecard: Scorecard,
}

#[derive(Serialize)]
struct Move {
    number: u64,
    played: Direction,
    best: Direction,
    loss: f32,
    grade: Grade,
    forced: bool,
    #[serde(skip)]
    board: Board,
}

pub(super) fn run(options: &Options, printer: Printer) -> Result<(), Error> {
    let game = read_game(&options.file)?;
    let engines = options.ai.engines()?;
    engines.check(game.shape())?;
    let (mut engine, mut coach) = (engines.make(options.ai.threads.count()), Coach::default());
    let limits = options.ai.limits();

    let played = game.start().moves..game.moves();
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} moves, {eta} left");
    let bar =
        ProgressBar::new(played.end - played.start).with_style(style.expect("a valid template"));
    let (mut moves, mut scorecard, mut exact) = (Vec::new(), Scorecard::default(), true);
    for (snapshot, turn) in game.turns(played).progress_with(bar) {
        let board = snapshot.board;
        let appraisal = if engines.is_chosen() {
            Appraisal::estimated(&board, &engine.analyse(&board, limits))
        } else {
            coach.appraise_now(&board, &mut engine, limits)
        };
        let verdict = Verdict::new(game.shape(), appraisal, turn.direction);
        let verdict = verdict.expect("a game's moves are legal");
        scorecard.add(&verdict);
        exact &= appraisal.basis == Basis::Exact;
        moves.push(Move {
            number: snapshot.moves + 1,
            played: verdict.played,
            best: verdict.best(),
            loss: verdict.loss,
            grade: verdict.grade(),
            forced: appraisal.is_forced(),
            board,
        });
    }
    let accuracy = scorecard.accuracy().map(Accuracy::points);
    Ok(printer.print(&Reviewed { accuracy, exact, moves, scorecard })?)
}

impl Report for Reviewed {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        let Some(accuracy) = self.accuracy else {
            return writeln!(out, "No move in it was a choice, so there is nothing to grade.");
        };
        let basis = if self.exact { "against perfect play" } else { "an estimate" };
        writeln!(out, "Accuracy {accuracy:.1} ({basis})\n")?;
        let counts = Grade::ALL.map(|grade| (grade.name(), self.scorecard.count(grade)));
        for (name, count) in counts.into_iter().chain([("Forced", self.scorecard.forced)]) {
            writeln!(out, "{name:<10} {:>9}", with_separators(count))?;
        }
        let mut worst: Vec<_> = self.moves.iter().filter(|it| it.grade > Grade::Good).collect();
        worst.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        if !worst.is_empty() {
            writeln!(out, "\n{:>9}  Played  Best   {:>8}  Position", "Move", "Loss")?;
        }
        for Move { number, played, best, loss, board, .. } in worst.into_iter().take(WORST_SHOWN) {
            let (number, loss) = (with_separators(*number), loss_label(*loss));
            writeln!(out, "{number:>9}  {played:<6}  {best:<5}  {loss:>8}  {board}")?;
        }
        Ok(())
    }
}
