//! Wording that both the screen and the screen reader use.

use std::cmp::Ordering;

use twenty48_core::{Direction, Step, Tile, clock_time, loss_label};
use twenty48_engine::{Advice, Chances, Explanation, Grade, Verdict};
use twenty48_protocol::Match;
use twenty48_save::player::{Account, DrillId, GameResult, Kind, Player};

use crate::{
    app::App,
    online::Connection,
    screens::{Exercise, ExerciseTask, Standing, TryResult},
    text::{self, Decimal, InSentence, Text},
};

/// The line under a hint's advice.
pub(super) fn advice_detail(advice: &Advice) -> Text {
    text::hint_reason(advice).unwrap_or_else(|| match advice.poor.last() {
        Some(worst) => {
            let name = worst.played;
            if worst.grade() >= Grade::Mistake {
                Text::WouldBeMistake { name }
            } else {
                Text::WouldBeWorse { name }
            }
        }
        None if advice.fine.len() == 1 => Text::OthersAreBlocked,
        None => Text::MovesAreClose,
    })
}

pub(super) fn why(explanation: &Explanation) -> Text {
    let Explanation { worse, better, .. } = *explanation;
    text::reason(explanation).unwrap_or(Text::NoSimpleReason { worse, better })
}

/// What a new tile's cell gives up against the kindest cell.
pub(super) fn loss(loss: f32) -> String {
    if loss < 0.000_005 { Text::BestOfMoves.into() } else { text::figure(&loss_label(loss)) }
}

pub(super) fn verdict(verdict: &Verdict) -> Text {
    let name = verdict.played;
    match verdict.grade() {
        _ if verdict.appraisal.legal_moves() == 1 => Text::PlayedForced { name },
        grade => Text::PlayedWithGrade { name, grade },
    }
}

/// The opening of the finished review that is showing. The AI's view has only its accuracy.
pub(super) fn story(app: &App) -> Vec<Text> {
    let Some((replay, review)) = app.shown().replay().zip(app.shown().review()) else {
        return Vec::new();
    };
    if !review.is_engine_view() {
        return text::story(&review.story, &replay.end.board);
    }
    let accuracy = review.story.scorecard.accuracy();
    vec![accuracy.map_or(Text::NoMoveWasAChoice, |it| Text::AccuracyWasAbout { figure: it })]
}

/// On a move that the player has just made.
pub(super) fn feedback(verdict: &Verdict) -> Text {
    let name = verdict.played;
    match verdict.grade() {
        _ if verdict.appraisal.is_forced() => Text::MoveWasOnlyOne { name },
        Grade::Best => Text::MoveWasBest { name },
        Grade::Good => Text::MoveWasFine { name },
        _ => self::verdict(verdict),
    }
}

/// A lesson's rule with what to do in this step, or what to do in a puzzle.
pub(super) fn task(exercise: &Exercise) -> (Text, Option<Text>) {
    let Some((lesson, _)) = exercise.lesson() else { return (Text::PuzzleTask, None) };
    let task = match *exercise.task() {
        ExerciseTask::Choose(_) => Text::FindTheMove,
        ExerciseTask::Make(tile, _) => Text::MakeTile { tile },
    };
    (Text::LessonRule { lesson: lesson.name.clone() }, Some(task))
}

pub(super) fn try_result(TryResult { against_game, chances }: TryResult) -> Vec<Text> {
    let verdict = match against_game {
        Ordering::Greater => Text::TryWasBetter,
        Ordering::Equal => Text::TryWasAlike,
        Ordering::Less => Text::TryWasWorse,
    };
    let chances = chances.map(|(goal, chances)| {
        let [now, before] = chances.map(text::percent);
        Text::TryChances { goal, now, before }
    });
    [verdict].into_iter().chain(chances).collect()
}

/// Whether the habit that the last review named has got better in the game under review.
pub(super) fn follow_up(app: &App) -> Option<Text> {
    let (habit, [before, now]) =
        app.player().collection.learning().follow_up(app.shown().record()?.id)?;
    // One game is a small sample, so a small change is none.
    let is_better = now < 0.8 * before;
    let (name, before, now) = (InSentence(habit), Decimal::tenths(before), Decimal::tenths(now));
    Some(if is_better {
        Text::HabitImproved { name, before, now }
    } else {
        Text::HabitRemains { name, before, now }
    })
}

/// How the player has done in an exercise, and for a puzzle when it comes back.
pub(super) fn standing(exercise: &Exercise, app: &App) -> Vec<Text> {
    match *exercise.standing() {
        Standing::Open => Vec::new(),
        Standing::Wrong(_) => vec![Text::NotThatMove],
        Standing::Failed => vec![Text::ChallengeLost],
        Standing::Passed(_) if exercise.moves_left().is_some() => vec![Text::ChallengeWon],
        Standing::Passed(way) => {
            let puzzle = app.player().collection.learning().puzzle(&exercise.game().start().board);
            let puzzle = puzzle.filter(|_| exercise.lesson().is_none());
            let later = puzzle
                .map(|it| it.due.map_or(Text::PuzzleSolved, |day| Text::PuzzleReturns { day }));
            [Text::RightMove { name: way }].into_iter().chain(later).collect()
        }
    }
}

pub(super) fn result(game: &GameResult) -> Text {
    let tile = game.top_tile.unwrap_or(Tile::TWO);
    Text::GameSummary { score: game.score, tile, shape: game.shape, kind: game.kind }
}

/// The state of online play, in a word or two.
pub(super) fn connection(app: &App) -> Text {
    match app.online().connection() {
        _ if app.device().server().is_none() => Text::Off,
        _ if app.player().signed_in().is_none() => Text::SignedOut,
        Connection::Untried => Text::Connecting,
        Connection::Up if app.online().cloud_problem().is_some() => Text::NotSavingOnline,
        Connection::Up => Text::Connected,
        Connection::Down(_) => Text::Offline,
    }
}

/// How a match stands for the player.
pub(super) fn place(standings: &Match) -> Text {
    match standings.own_seat() {
        Some(seat) if standings.over => {
            Text::Place { rank: seat.rank, players: standings.players.len() as u64 }
        }
        Some(seat) if seat.finished => Text::Waiting,
        _ => Text::YourTurn,
    }
}

/// What is left of the contest on the board, or a sprint's time.
pub(super) struct Countdown {
    pub(super) figure: String,
    pub(super) caption: Text,
    pub(super) is_urgent: bool,
}

impl Countdown {
    pub(super) fn of(app: &App) -> Option<Self> {
        let game = app.game();
        if let Some(tile) = game.sprint_target() {
            let running = || Some(text::clock(app.current().clock()?.0));
            let figure = game.sprint_time().map(text::precise).or_else(running)?;
            return Some(Self { figure, caption: Text::ToTile { tile }, is_urgent: false });
        }
        if let Some(daily) = game.daily().filter(|_| game.phase().has_move_left()) {
            return Some(Self {
                figure: daily.target().to_string(),
                caption: Text::DailyTarget,
                is_urgent: false,
            });
        }
        let contest = game.contest().filter(|_| game.phase().has_move_left())?;
        let moves = contest.moves_left(&game.now());
        let seconds =
            contest.time_left(app.timestamp()).map(|it| it.as_millis().div_ceil(1000) as u64);
        Some(Self {
            figure: text::joined(
                seconds.map(clock_time).into_iter().chain(moves.map(text::number)),
            ),
            caption: match (moves, seconds) {
                (Some(count), None) => Text::MovesLeft { count },
                (None, _) => Text::TimeLeft,
                (Some(_), Some(_)) => Text::TimeAndMovesLeft,
            },
            is_urgent: moves.into_iter().chain(seconds).any(|it| it <= 10),
        })
    }
}

/// Asks whether a guest's games are to go to the account that has just signed in.
pub(super) fn bring_games(guest: &Player, account: &Account) -> Text {
    let count = guest.collection.library().played().count() as u64;
    Text::BringGames { account: account.name.clone().into(), name: guest.name().clone(), count }
}

pub(super) fn describe_move(step: &Step) -> impl Iterator<Item = Text> {
    let place = |cell| {
        let (row, col) = step.before.shape().row_and_col(cell);
        (row as u64 + 1, col as u64 + 1)
    };
    let merges = step.merges().map(move |(cell, tile)| {
        let (row, column) = place(cell);
        Text::SayMerged { tile, row, column }
    });
    let (row, column) = place(step.spawn.cell);
    let spawn = Text::SaySpawned { tile: step.spawn.tile, row, column };
    [Text::SayMoved { direction: InSentence(step.direction) }]
        .into_iter()
        .chain(merges)
        .chain([spawn])
}

/// `↓ ← ↓`
pub(super) fn arrows(moves: impl Iterator<Item = Direction>) -> String {
    Vec::from_iter(moves.map(|way| ["↑", "↓", "←", "→"][way as usize])).join(" ")
}

pub(super) fn best_move(chances: &Chances) -> Text {
    match &chances.moves[..] {
        [] => Text::NoMoveLeft,
        [only] => Text::OnlyMove { name: only.direction },
        [first, second, ..]
            if first.chance.zip(second.chance).is_some_and(|(a, b)| !a.is_surely_above(b)) =>
        {
            Text::AboutLevel { first: first.direction, second: second.direction }
        }
        [best, ..] => Text::MoveIsBest { name: best.direction },
    }
}

/// The best move on the analysis board, with its chance.
pub(super) fn first_chances(app: &App) -> Option<Text> {
    let (goal, found) = (app.shown().analysis()?.goal(), app.ai().chances()?.found.as_ref()?);
    let chance = found.moves.first().and_then(|best| best.chance);
    let [whose, _] = text::chance_source(found.source, goal, found.games);
    let figure = chance.map(|it| format!("{whose}: {}", text::chance(it)));
    Some(Text::Sentence { text: text::joined([best_move(found).into()].into_iter().chain(figure)) })
}

/// `4 of 7`, or nothing before the first try.
pub(super) fn drill_tally(app: &App, drill: DrillId) -> String {
    let tries = app.player().collection.learning().practice.tries(drill);
    let (number, count) = (tries.iter().filter(|it| it.is_made).count() as u64, tries.len() as u64);
    if count == 0 { String::new() } else { Text::MomentOf { number, count }.into() }
}

/// The AI's finished games on this board size, and how often it made its largest tile.
pub(super) fn ai_tally(app: &App) -> Option<Text> {
    let games = app.player().collection.results();
    let games = games.filter(|it| it.over && (it.kind, it.shape) == (Kind::Ai, app.game().shape()));
    let tops = Vec::from_iter(games.filter_map(|it| it.top_tile));
    let tile = *tops.iter().max().filter(|_| tops.len() > 1)?;
    let number = tops.iter().filter(|&&top| top == tile).count() as u64;
    Some(Text::AiTally { tile, number, count: tops.len() as u64 })
}

/// `1 in 18`, or a percentage from a half up.
pub(super) fn odds(risk: f32) -> Text {
    match risk {
        0.45.. => Text::Percent { percent: text::percent(risk) },
        _ => Text::OneIn { count: (1.0 / risk.max(1e-3)).round() as u64 },
    }
}
