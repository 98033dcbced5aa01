//! The limits that end a contest, and the times and dates that they use.

use std::{fmt, ops::RangeInclusive, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{ParseError, causes, rules::Tile, with_separators};

/// Milliseconds since 1970 began, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Timestamp(pub u64);

impl Timestamp {
    /// `now`, or just after this if the clock hasn't got past it.
    pub fn next(self, now: Self) -> Self {
        now.max(self.plus(Duration::from_millis(1)))
    }

    pub const fn plus(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis() as u64))
    }

    pub const fn minus(self, time: Duration) -> Self {
        Self(self.0.saturating_sub(time.as_millis() as u64))
    }

    pub const fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

/// A UTC date, in days since 1970 began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u16);

impl Day {
    const MILLIS: u64 = 86_400_000;

    pub fn of(time: Timestamp) -> Self {
        Self((time.0 / Self::MILLIS).try_into().unwrap_or(u16::MAX))
    }

    pub const fn time_left(time: Timestamp) -> Duration {
        Duration::from_millis(Self::MILLIS - time.0 % Self::MILLIS)
    }

    pub fn date(self) -> time::Date {
        time::UtcDateTime::UNIX_EPOCH.date() + time::Duration::days(self.0.into())
    }

    /// The seed of this day's daily. It is the same for everyone, in every release.
    pub const fn seed(self) -> u64 {
        2048 << 32 | self.0 as u64
    }

    pub const fn of_seed(seed: u64) -> Self {
        Self(seed as u16)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

macro_rules! limit {
    ($name:ident, $cause:path, $most:literal) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "u32", into = "u32")]
        pub struct $name(u32);

        impl $name {
            const RANGE: RangeInclusive<u32> = 1..=$most;

            fn refusal(text: &str) -> ParseError {
                ParseError($cause(text, $most))
            }
        }

        impl TryFrom<u32> for $name {
            type Error = ParseError;

            fn try_from(count: u32) -> Result<Self, ParseError> {
                let limit = Self::RANGE.contains(&count).then_some(Self(count));
                limit.ok_or_else(|| Self::refusal(&count.to_string()))
            }
        }

        impl From<$name> for u32 {
            fn from(limit: $name) -> Self {
                limit.0
            }
        }

        impl FromStr for $name {
            type Err = ParseError;

            /// Also accepts thousands separators, as the game writes them.
            fn from_str(text: &str) -> Result<Self, ParseError> {
                let count = text.trim().replace(',', "").parse::<u32>().ok();
                let is_plain = |&count: &u32| {
                    !text.contains(',') || text.trim() == with_separators(count.into())
                };
                count.filter(is_plain).ok_or_else(|| Self::refusal(text))?.try_into()
            }
        }
    };
}

limit!(MoveLimit, causes::not_a_move_limit, 1_000_000);
limit!(TimeLimit, causes::not_a_time_limit, 86_400);

impl MoveLimit {
    pub const OLD_DAILY: Self = Self(300);

    pub const fn count(self) -> u64 {
        self.0 as u64
    }
}

impl TimeLimit {
    pub const fn duration(self) -> Duration {
        Duration::from_secs(self.0 as u64)
    }
}

/// What ends a challenge. With both, whichever comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Limit {
    Moves(MoveLimit),
    Time(TimeLimit),
    Both(MoveLimit, TimeLimit),
}

impl Limit {
    pub const fn new(moves: Option<MoveLimit>, time: Option<TimeLimit>) -> Option<Self> {
        match (moves, time) {
            (Some(moves), Some(time)) => Some(Self::Both(moves, time)),
            (Some(moves), None) => Some(Self::Moves(moves)),
            (None, Some(time)) => Some(Self::Time(time)),
            (None, None) => None,
        }
    }

    pub const fn moves(self) -> Option<MoveLimit> {
        if let Self::Moves(moves) | Self::Both(moves, _) = self { Some(moves) } else { None }
    }

    pub const fn time(self) -> Option<TimeLimit> {
        if let Self::Time(time) | Self::Both(_, time) = self { Some(time) } else { None }
    }
}

/// How well the AI plays in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Level {
    /// Moves at random
    Easy,
    /// Takes the most points, and looks no further
    #[serde(rename = "Fair")]
    Medium,
    /// The classic evaluation, with no search
    Hard,
    /// A search of several moves, with the engine that fits the size and the length
    #[serde(rename = "Best")]
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
}

/// Games compare only with those of the same mode, on the same shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mode {
    Classic,
    #[serde(rename = "Puzzle")]
    Daily,
    #[serde(rename = "Daily")]
    OldDaily,
    Challenge(Limit),
    Race(Level, MoveLimit),
    Match(MoveLimit),
    Sprint(Tile),
}

impl Mode {
    /// Of either kind.
    pub const fn is_daily(self) -> bool {
        matches!(self, Self::Daily | Self::OldDaily)
    }
}
