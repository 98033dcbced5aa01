use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use indicatif::{ProgressBar, ProgressIterator, ProgressStyle};
use serde::Serialize;
use twenty48_core::{Accuracy, Board, Direction, Game, Habit, Skill, Tile, with_separators};
use twenty48_engine::{
    Appraisal, Basis, Coach, Grade, Moment, MoveSample, PlayerLevel, Question, Scorecard, Stage,
    Stages, Story, Verdict,
};

use super::{
    AiOptions, Error, Output, Printer, check_goal, level_parser, parse_goal, replay::read_game,
};
use crate::text::{self, Text};

#[derive(Args)]
pub(super) struct Options {
    /// A game file, a 2048verse replay, or a game from andstatus/game2048
    file: PathBuf,
    /// The coach judges moves by the chance of making this tile [default: the one after the game's
    /// largest]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_goal)]
    goal: Option<Tile>,
    /// Whose chances they are [default: the level that fits the game]
    #[arg(long, value_name = "LEVEL", value_parser = level_parser())]
    player: Option<PlayerLevel>,
    #[command(flatten)]
    ai: AiOptions,
}

/// The accuracy and the moves' grades are the engine's, and the rest is the coach's.
#[derive(Serialize)]
struct Reviewed {
    /// `None` if no move was a choice.
    accuracy: Option<f64>,
    /// Whether the losses are those of perfect play, rather than estimates.
    exact: bool,
    /// `None` for a game in which the coach has no chances.
    goal: Option<Tile>,
    player: Option<&'static str>,
    /// Of the goal, before each move.
    chances: Option<Vec<f32>>,
    rating: Option<f64>,
    advice: Option<String>,
    lesson: Option<&'static str>,
    moments: Vec<TurningPoint>,
    stages: Vec<StageReport>,
    moves: Vec<Move>,
    #[serde(skip)]
    scorecard: Scorecard,
    #[serde(skip)]
    summary: String,
}

#[derive(Serialize)]
struct TurningPoint {
    number: u64,
    position: Board,
    played: Direction,
    better: Direction,
    chance_played: Option<f32>,
    chance_better: Option<f32>,
    kind: Option<Habit>,
    reason: Option<String>,
}

#[derive(Serialize)]
struct StageReport {
    /// The large tiles that it leads to.
    tiles: Vec<Tile>,
    /// The numbers of its first and its last move.
    first: u64,
    last: u64,
    accuracy: Option<f64>,
    mistakes: usize,
    seconds: Option<f64>,
    #[serde(skip)]
    name: String,
}

#[derive(Serialize)]
struct Move {
    number: u64,
    played: Direction,
    best: Direction,
    loss: f32,
    grade: Grade,
    forced: bool,
}

impl TurningPoint {
    /// With `ai_goal`, the chances are the AI's.
    fn new(Moment { moves, verdict, explanation }: &Moment, ai_goal: Option<Tile>) -> Self {
        let chance = |way| match ai_goal {
            Some(goal) => verdict.appraisal.ai_chance(&explanation.board, way, goal),
            None => verdict.appraisal.chance(way),
        };
        Self {
            number: moves + 1,
            position: explanation.board,
            played: explanation.worse,
            better: explanation.better,
            chance_played: chance(explanation.worse),
            chance_better: chance(explanation.better),
            kind: explanation.reason.map(|reason| reason.habit()),
            reason: text::reason(explanation).map(String::from),
        }
    }
}

impl StageReport {
    fn new(stage: &Stage, game: &Game) -> Self {
        Self {
            tiles: stage.tiles(),
            first: stage.moves.start + 1,
            last: stage.moves.end,
            accuracy: stage.scorecard.accuracy().map(Accuracy::points),
            mistakes: stage.mistakes.len(),
            seconds: game.time_of(stage.moves.clone()).map(|time| time.as_secs_f64()),
            name: text::stage(stage).into(),
        }
    }
}

pub(super) fn run(options: &Options, printer: Printer) -> Result<(), Error> {
    check_goal(options.goal, options.player)?;
    let game = read_game(&options.file)?;
    let engines = options.ai.engines()?;
    engines.check(game.shape())?;
    let (mut engine, mut coach) = (engines.make(options.ai.threads.count()), Coach::default());
    let (end, limits) = (game.board(), options.ai.limits_or(Coach::limits(game.shape())));
    let goal = options.goal.unwrap_or(Coach::goal_after(end.top_tile()));
    let (skill, ai_goal) = match options.player {
        Some(PlayerLevel::Ai) => {
            let next = end.top_tile().and_then(Tile::doubled).map_or(goal, |next| goal.max(next));
            (None, Some(options.goal.unwrap_or(next)))
        }
        _ if !Coach::has_chances(end) => (None, None),
        Some(PlayerLevel::Model(skill)) => (Some(skill), None),
        None => {
            let fitting = engine.chance_networks().map(|all| MoveSample::of(&game).skill(all));
            (fitting.or(Some(Skill::Strong)), None)
        }
    };
    let question = skill.map(|skill| Question { goal, skill });
    let (mut story, mut stages, mut chances) = (Story::default(), Stages::new(end), Vec::new());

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
            coach.appraise_now(&board, None, &mut engine, limits)
        };
        let judge =
            |it| Verdict::new(game.shape(), it, turn.direction).expect("a game's moves are legal");
        let verdict = judge(appraisal);
        let coached =
            question.map(|_| judge(coach.appraise_now(&board, question, &mut engine, limits)));
        let chance = coached.and_then(|it| it.appraisal.chance_before());
        chances
            .extend(chance.map(|chance| if board.top_tile() >= Some(goal) { 1.0 } else { chance }));
        if let Some(goal) = ai_goal {
            chances.extend(appraisal.ai_chance(&board, verdict.best(), goal));
        }
        stages.add(snapshot.moves, &board, &verdict);
        story.add(snapshot.moves, &board, coached.unwrap_or(verdict));
        scorecard.add(&verdict);
        exact &= appraisal.basis == Basis::Exact;
        moves.push(Move {
            number: snapshot.moves + 1,
            played: verdict.played,
            best: verdict.best(),
            loss: verdict.loss,
            grade: verdict.grade(),
            forced: appraisal.is_forced(),
        });
    }
    // The AI has no chances on another size, with the classic engine, or among tiles that its network can't read.
    let ai_goal = ai_goal.filter(|_| chances.len() == moves.len());
    let (moments, next_step) = (story.turning_points(end), text::next_step(&story, end));
    Ok(printer.print(&Reviewed {
        accuracy: scorecard.accuracy().map(Accuracy::points),
        exact,
        goal: story.goal().or(ai_goal),
        player: story
            .question()
            .map(|it| it.skill.name())
            .or(ai_goal.map(|_| PlayerLevel::Ai.name())),
        chances: story.goal().or(ai_goal).map(|_| chances),
        lesson: next_step.as_ref().map(|step| step.lesson),
        advice: next_step.map(|step| step.advice),
        rating: story.rating(end).map(Accuracy::points),
        summary: text::sentences(text::story(&story, end)),
        moments: moments.iter().map(|moment| TurningPoint::new(moment, ai_goal)).collect(),
        stages: stages.all().iter().map(|stage| StageReport::new(stage, &game)).collect(),
        moves,
        scorecard,
    })?)
}

impl Output for Reviewed {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        for paragraph in [&self.summary].into_iter().chain(&self.advice) {
            writeln!(out, "{paragraph}\n")?;
        }
        for point in &self.moments {
            let TurningPoint { number, position, played, better, .. } = point;
            write!(
                out,
                "Move {}, on {position}: {better} was better than {played}",
                with_separators(*number)
            )?;
            if let Some((better, played)) = point.chance_better.zip(point.chance_played) {
                write!(out, ", {:.0}% against {:.0}%", 100.0 * better, 100.0 * played)?;
            }
            writeln!(
                out,
                ".{}\n",
                point.reason.as_ref().map_or(String::new(), |it| format!("\n{it}"))
            )?;
        }
        let Some(accuracy) = self.accuracy else { return Ok(()) };
        let basis = if self.exact { "against perfect play" } else { "the engine's estimate" };
        writeln!(out, "Accuracy {accuracy:.1} ({basis})\n")?;
        for stage in self.stages.iter().filter(|_| self.stages.len() > 1) {
            let StageReport { name, first, last, accuracy, mistakes, .. } = stage;
            let (accuracy, count) =
                (accuracy.map_or("-".into(), |it| format!("{it:.1}")), *mistakes as u64);
            writeln!(
                out,
                "{name}, moves {first} to {last}: accuracy {accuracy}, {}",
                Text::Mistakes { count }
            )?;
        }
        if self.stages.len() > 1 {
            writeln!(out)?;
        }
        let counts =
            Grade::ALL.map(|grade| (text::grade(grade).into(), self.scorecard.count(grade)));
        for (name, count) in
            counts.into_iter().chain([(String::from("Forced"), self.scorecard.forced)])
        {
            writeln!(out, "{name:<10} {:>9}", with_separators(count))?;
        }
        Ok(())
    }
}
