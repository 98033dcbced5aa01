use std::{
    io::{self, BufRead, Read, Write},
    path::PathBuf,
    time::Instant,
};

use clap::Args;
use serde::Serialize;
use twenty48_core::{Board, Direction, Skill, Tile};
use twenty48_engine::{
    Advice, ChanceRequest, ChanceSearch, ChanceSource, Chances, Coach, MoveChance, PlayerLevel,
    Question,
};

use super::{
    AiOptions, Error, Output, Printer, check_goal, draw_board, level_parser, parse_goal,
    replay::read_game,
};
use crate::text::{self, Text};

/// Many times the longest position code. A longer line isn't read to its end.
const MAX_LINE_BYTES: u64 = 1024;

/// The AI's chances take about eight seconds of one core at most.
const EFFORT: u32 = 200;

#[derive(Args)]
pub(super) struct Options {
    /// A position code such as 2x4:0012b000, or - for one on each line of standard input
    #[arg(required_unless_present = "file")]
    position: Option<String>,
    /// Take the board from a game file, a replay, the original game's save or a typed board
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    file: Option<PathBuf>,
    /// Ask the coach instead of the engine: which move gives a person the best chance of this tile
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_goal)]
    goal: Option<Tile>,
    /// Whose chances they are [default: strong]
    #[arg(long, value_name = "LEVEL", requires = "goal", value_parser = level_parser())]
    player: Option<PlayerLevel>,
    #[command(flatten)]
    ai: AiOptions,
}

#[derive(Serialize)]
struct Hint {
    position: Board,
    best: Option<Direction>,
    /// The best first.
    moves: Vec<Move>,
    #[serde(flatten)]
    coaching: Option<Coaching>,
}

#[derive(Serialize)]
struct Coaching {
    /// `None` on a board for which the coach has no chances.
    goal: Option<Tile>,
    player: Option<&'static str>,
    /// Whether the chances are those of a solved board.
    exact: bool,
    reason: Option<String>,
    #[serde(skip)]
    headline: String,
    /// Says whose chances they are.
    #[serde(skip)]
    note: Option<String>,
}

#[derive(Serialize)]
struct Move {
    direction: Direction,
    position: Board,
    points: u64,
    value: f32,
    /// Left out without `--goal`, and null where the coach has no chances.
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<Option<f32>>,
    /// For the AI's chance: how far off it may be, and the best moves that follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<Direction>>,
}

pub(super) fn run(options: &Options, printer: Printer) -> Result<(), Error> {
    check_goal(options.goal, options.player)?;
    if options.player == Some(PlayerLevel::Ai) && options.ai.has_fixed_depth() {
        return Err(Error::AiIsAuto);
    }
    let engines = options.ai.engines()?;
    let mut engine = engines.make(options.ai.threads.count());
    let mut coach = Coach::default();
    let mut answer = |board: Board| {
        engines.check(board.shape())?;
        let hint = match (options.goal, options.player.unwrap_or(PlayerLevel::Model(Skill::Strong)))
        {
            (Some(goal), PlayerLevel::Ai) => {
                let goal =
                    board.top_tile().and_then(Tile::doubled).map_or(goal, |next| goal.max(next));
                let request = ChanceRequest::new(board, goal, PlayerLevel::Ai, EFFORT);
                let (mut search, started) = (ChanceSearch::new(request), Instant::now());
                let is_late = || options.ai.time_cap().is_some_and(|cap| started.elapsed() > cap);
                loop {
                    let is_done = !search.step(&mut engine, &mut coach) || is_late();
                    if is_done && let Some(chances) = search.chances() {
                        break Hint::of_ai(board, goal, chances);
                    }
                }
            }
            (Some(goal), PlayerLevel::Model(skill)) => {
                let limits = options.ai.limits_or(Coach::limits(board.shape()));
                let appraisal =
                    coach.appraise_now(&board, Some(Question { goal, skill }), &mut engine, limits);
                Hint::of_coach(board, &Advice::new(&board, appraisal))
            }
            (None, _) => {
                let analysis = engine.analyse(&board, options.ai.limits());
                Hint::new(board, analysis.best(), |way| analysis.value(way))
            }
        };
        Ok(printer.print(&hint)?)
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
    fn new(
        position: Board,
        best: Option<Direction>,
        value: impl Fn(Direction) -> Option<f32>,
    ) -> Self {
        let describe = |direction| {
            let (slide, value) = position.slide(direction).zip(value(direction))?;
            Some(Move {
                direction,
                position: slide.board,
                points: slide.points,
                value,
                chance: None,
                margin: None,
                line: None,
            })
        };
        let mut moves: Vec<Move> = Direction::ALL.into_iter().filter_map(describe).collect();
        moves.sort_by_key(|it| Some(it.direction) != best);
        moves.sort_by(|a, b| b.value.total_cmp(&a.value));
        Self { position, best, moves, coaching: None }
    }

    fn of_coach(position: Board, advice: &Advice) -> Self {
        let appraisal = advice.appraisal;
        let mut hint = Self::new(position, appraisal.best(), |way| appraisal.value(way));
        hint.moves.iter_mut().for_each(|it| it.chance = Some(appraisal.chance(it.direction)));
        let reason = text::hint_reason(advice).map(String::from);
        let headline = text::advice(advice).into();
        let player = appraisal.question().map(|question| question.skill.name());
        let note = appraisal
            .question()
            .map(|Question { goal, skill }| Text::ChanceNote { goal, skill }.into());
        let coaching =
            Coaching { goal: appraisal.goal(), player, exact: false, reason, headline, note };
        Self { coaching: Some(coaching), ..hint }
    }

    fn of_ai(position: Board, goal: Tile, Chances { source, moves, games, .. }: Chances) -> Self {
        let describe = |MoveChance { direction, chance, line }| {
            let (position, points) = position.slid(direction)?;
            let (chance, margin) = chance.map(|it| (it.value, it.margin)).unzip();
            let (value, line) = (chance.unwrap_or(0.0), Some(line));
            Some(Move { direction, position, points, value, chance: Some(chance), margin, line })
        };
        let moves = Vec::from_iter(moves.into_iter().filter_map(describe));
        let [whose, method] = text::chance_source(source, goal, games);
        let coaching = Coaching {
            goal: Some(goal),
            player: Some(PlayerLevel::Ai.name()),
            exact: source == ChanceSource::Solved,
            reason: None,
            headline: whose.into(),
            note: Some(method.into()),
        };
        Self {
            position,
            best: moves.first().map(|it| it.direction),
            moves,
            coaching: Some(coaching),
        }
    }
}

impl Output for Hint {
    fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        draw_board(out, &self.position)?;
        let Some(best) = self.best else { return writeln!(out, "\nNo move is left.") };
        writeln!(out, "\nBest move: {best}")?;
        if let Some(Coaching { reason, headline, .. }) = &self.coaching {
            writeln!(
                out,
                "{}",
                format!("{headline}. {}", reason.as_deref().unwrap_or("")).trim_end()
            )?;
        }
        let goal = self.coaching.as_ref().and_then(|it| it.goal);
        let column = goal.map_or("Value".into(), |goal| format!("Chance of {goal}"));
        if let Some(note) = self.coaching.as_ref().and_then(|it| it.note.as_ref()) {
            writeln!(out, "\n{note}")?;
        }
        writeln!(out, "\n{:<6} {:>8} {column:>14}", "Move", "Points")?;
        for Move { direction, points, value, chance, margin, .. } in &self.moves {
            let figure = match (goal.and(*chance), margin.filter(|&it| it > 0.0)) {
                (Some(None), _) => "not known".into(),
                (Some(_), Some(margin)) => format!("{:.1}% ± {:.1}", 100.0 * value, 100.0 * margin),
                (Some(_), None) => format!("{:.1}%", 100.0 * value),
                (None, _) => format!("{value:.1}"),
            };
            writeln!(out, "{direction:<6} {points:>8} {figure:>14}")?;
        }
        Ok(())
    }
}
