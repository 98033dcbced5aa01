//! What the game's things are called.

use twenty48_core::{
    Daily, Day, Direction, Level, Limit, Mode, Origin, Snapshot, Threshold, Tile, Timestamp,
};
use twenty48_engine::{Basis, Grade};
use twenty48_save::{
    player::{AnimationSpeed, Kind, Name},
    theme::{BuiltIn, ThemeChoice},
};

use super::Text;

pub(crate) const fn direction(direction: Direction) -> Text {
    match direction {
        Direction::Up => Text::Up,
        Direction::Down => Text::Down,
        Direction::Left => Text::Left,
        Direction::Right => Text::Right,
    }
}

pub(super) const fn direction_in_sentence(direction: Direction) -> Text {
    match direction {
        Direction::Up => Text::UpInSentence,
        Direction::Down => Text::DownInSentence,
        Direction::Left => Text::LeftInSentence,
        Direction::Right => Text::RightInSentence,
    }
}

pub(crate) const fn level(level: Level) -> Text {
    match level {
        Level::Easy => Text::Easy,
        Level::Medium => Text::Medium,
        Level::Hard => Text::Hard,
        Level::Expert => Text::Expert,
    }
}

pub(crate) const fn medal(level: Level) -> Text {
    match level {
        Level::Easy => Text::Bronze,
        Level::Medium => Text::Silver,
        Level::Hard => Text::Gold,
        Level::Expert => Text::Diamond,
    }
}

pub(crate) fn limit(limit: Limit) -> Text {
    match limit {
        Limit::Moves(moves) => Text::Moves { count: moves.count() },
        Limit::Time(time) => match time.duration().as_secs() {
            seconds if seconds % 3600 == 0 => Text::Hours { count: seconds / 3600 },
            seconds if seconds % 60 == 0 => Text::Minutes { count: seconds / 60 },
            count => Text::Seconds { count },
        },
        Limit::Both(moves, time) => {
            Text::EitherLimit { first: Limit::Moves(moves), second: Limit::Time(time) }
        }
    }
}

pub(crate) fn mode(mode: Mode) -> Text {
    match mode {
        Mode::Classic => Text::Classic,
        Mode::Daily => Text::Daily,
        Mode::OldDaily => Text::OldDaily,
        Mode::Challenge(it) => limit(it),
        Mode::Race(level, moves) => Text::RaceMode { level, limit: Limit::Moves(moves) },
        Mode::Match(moves) => Text::MatchMode { limit: Limit::Moves(moves) },
        Mode::Sprint(tile) => Text::SprintMode { tile },
    }
}

pub(crate) const fn kind(kind: Kind) -> Text {
    match kind {
        Kind::Unassisted | Kind::Contest(Mode::Classic) | Kind::Uncounted(Origin::Dealt) => {
            Text::Classic
        }
        Kind::Assisted => Text::Assisted,
        Kind::Ai => Text::Ai,
        Kind::Contest(Mode::Daily | Mode::OldDaily) => Text::Daily,
        Kind::Contest(Mode::Race(..)) => Text::Race,
        Kind::Contest(Mode::Match(_)) => Text::Match,
        Kind::Contest(Mode::Challenge(_)) => Text::Challenge,
        Kind::Contest(Mode::Sprint(_)) => Text::Sprint,
        Kind::Uncounted(Origin::ChosenSeed) => Text::Seeded,
        Kind::Uncounted(Origin::SetUp) => Text::CustomBoard,
        Kind::Uncounted(Origin::Branched) => Text::Continued,
        Kind::Uncounted(Origin::Practice) => Text::Practice,
        Kind::Uncounted(Origin::Imported) => Text::Imported,
    }
}

pub(crate) const fn grade(grade: Grade) -> Text {
    match grade {
        Grade::Best => Text::BestMove,
        Grade::Good => Text::GoodMove,
        Grade::Inaccuracy => Text::Inaccuracy,
        Grade::Mistake => Text::Mistake,
        Grade::Blunder => Text::Blunder,
    }
}

pub(crate) const fn engine(basis: Basis) -> Text {
    match basis {
        Basis::Exact => Text::Exact,
        Basis::Learned => Text::Neural,
        Basis::Classic => Text::HandTuned,
        Basis::Chance => Text::Coach,
    }
}

pub(crate) const fn theme(theme: ThemeChoice) -> Text {
    match theme {
        ThemeChoice::BuiltIn(BuiltIn::Light) => Text::Light,
        ThemeChoice::BuiltIn(BuiltIn::Dark) => Text::Dark,
        ThemeChoice::BuiltIn(BuiltIn::Neon) => Text::Neon,
        ThemeChoice::BuiltIn(BuiltIn::HighContrast) => Text::HighContrast,
        ThemeChoice::System => Text::SystemTheme,
        ThemeChoice::Custom => Text::YourSkin,
    }
}

pub(crate) const fn animation(speed: AnimationSpeed) -> Text {
    match speed {
        AnimationSpeed::Off => Text::Off,
        AnimationSpeed::Fast => Text::Fast,
        AnimationSpeed::Normal => Text::Normal,
        AnimationSpeed::Slow => Text::Slow,
    }
}

pub(crate) fn player(name: &Name) -> String {
    if name.is_empty() { Text::Guest.into() } else { name.as_str().into() }
}

/// A cell as a screen reader says it.
pub(crate) fn cell(cell: Option<Tile>) -> String {
    cell.map_or_else(|| Text::EmptyCell.into(), |tile| tile.to_string())
}

pub(crate) fn month(day: Day) -> Text {
    Text::Month { number: u8::from(day.date().month()).into() }
}

pub(crate) fn date(day: Day) -> Text {
    let month = Text::MonthInDate { number: u8::from(day.date().month()).into() }.into();
    Text::Date { number: day.date().day().into(), month }
}

pub(crate) const fn age(then: Timestamp, now: Timestamp) -> Text {
    const HOUR: u64 = 60;
    const DAY: u64 = 24 * HOUR;
    const YEAR: u64 = 365 * DAY;
    match now.since(then).as_secs() / 60 {
        0 => Text::JustNow,
        count @ ..HOUR => Text::MinutesAgo { count },
        minutes @ ..DAY => Text::HoursAgo { count: minutes / HOUR },
        minutes @ ..YEAR => Text::DaysAgo { count: minutes / DAY },
        minutes => Text::YearsAgo { count: minutes / YEAR },
    }
}

pub(crate) const fn threshold(threshold: Threshold, tile: Tile) -> Text {
    match threshold {
        Threshold::Last(count) => Text::LastMoves { count },
        Threshold::Make => Text::MakeGoal { tile },
        Threshold::MakeWithin(count) => Text::WithinMoves { count },
    }
}

/// Without saying whose game it was.
pub(crate) fn daily_result(daily: Daily, end: &Snapshot) -> Text {
    let (tile, count) = (daily.target(), end.moves);
    if daily.is_made(&end.board) {
        Text::TileInMoves { tile, count }
    } else {
        Text::StuckAt { moves: count }
    }
}
