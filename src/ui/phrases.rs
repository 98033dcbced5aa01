//! Wording that both the screen and the screen reader use.

use std::cmp::Ordering;

use crate::{
    ai::{Appraisal, Grade, Verdict},
    api::Match,
    app::App,
    formats::{clock_time, loss_label, with_separators},
    player::GameResult,
    rules::{Direction, Shape},
    screens::Try,
    sync::Connection,
    text::{self, Text},
};

/// Each direction with what it gives up, the best first.
pub(super) fn ranking(appraisal: &Appraisal) -> [(Direction, Option<f32>); 4] {
    let mut moves = Direction::ALL.map(|way| (way, appraisal.loss(way)));
    moves.sort_by_key(|&(way, loss)| {
        (appraisal.best() != Some(way), loss.map_or(u32::MAX, f32::to_bits))
    });
    moves
}

/// A hint in words: the moves that are fine, and a line about the others.
pub(super) fn advice(shape: Shape, appraisal: &Appraisal) -> (Text, Text) {
    let legal =
        ranking(appraisal).into_iter().filter_map(|(way, _)| Verdict::new(shape, *appraisal, way));
    let (fine, poor): (Vec<_>, Vec<_>) = legal.partition(|it| it.grade() <= Grade::Good);
    let name = |verdict: &Verdict| text::direction(verdict.played).to_string();
    let headline = match (&fine[..], &poor[..]) {
        ([only], []) => Text::OnlyMove { name: name(only) },
        ([best], _) => Text::MoveIsBest { name: name(best) },
        ([first, second], _) => Text::EitherIsFine { first: name(first), second: name(second) },
        (_, [worst]) => Text::AllButOneAreFine { name: name(worst) },
        _ => Text::AnyMoveIsFine,
    };
    let others = match poor.last() {
        Some(worst) if worst.grade() >= Grade::Mistake => {
            Text::WouldBeMistake { name: name(worst) }
        }
        Some(worst) => Text::WouldBeWorse { name: name(worst) },
        None if fine.len() == 1 => Text::OthersAreBlocked,
        None => Text::ArrowIsFavourite,
    };
    (headline, others)
}

/// What a move gives up, as a figure.
pub(super) fn loss(loss: Option<f32>, is_best: bool) -> String {
    match loss {
        _ if is_best => Text::BestOfMoves.into(),
        Some(..0.000_005) => Text::AsGood.into(),
        Some(loss) => loss_label(loss),
        None => Text::Blocked.into(),
    }
}

pub(super) fn verdict(verdict: &Verdict) -> Text {
    let name = text::direction(verdict.played).into();
    match verdict.grade() {
        _ if verdict.appraisal.is_forced() => Text::PlayedForced { name },
        grade => Text::PlayedWithGrade { name, grade: text::grade(grade).into() },
    }
}

pub(super) fn outcome_of_try(Try { verdict, against_played }: &Try) -> Text {
    let name = text::direction(verdict.played).into();
    match against_played {
        _ if verdict.grade() == Grade::Best => Text::TryIsBest { name },
        Ordering::Greater => Text::TryIsBetter { name },
        Ordering::Equal => Text::TryIsNoBetter { name },
        Ordering::Less => Text::TryIsWorse { name },
    }
}

pub(super) fn result(game: &GameResult) -> Text {
    let tile = game.top_tile.unwrap_or(crate::rules::Tile::TWO);
    Text::GameSummary {
        score: game.score,
        tile,
        shape: game.shape,
        kind: text::kind(game.kind).into(),
    }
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
            let running = || Some(text::clock(app.game_clock()?.0));
            let figure = game.sprint_time().map(text::precise).or_else(running)?;
            return Some(Self { figure, caption: Text::ToTile { tile }, is_urgent: false });
        }
        let contest = game.contest().filter(|_| game.phase().has_move_left())?;
        let moves = contest.moves_left(&game.now());
        let seconds =
            contest.time_left(app.timestamp()).map(|it| it.as_millis().div_ceil(1000) as u64);
        Some(Self {
            figure: text::joined(
                seconds.map(clock_time).into_iter().chain(moves.map(with_separators)),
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
