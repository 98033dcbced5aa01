//! Seeds, results and leaderboards.

use std::{collections::BTreeSet, fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use twenty48_core::{Daily, Day, Game, Limit, Mode, ParseError, Shape, Timestamp, serde_as_text};

use super::Directions;

pub const MAX_RANKED_MOVES: u64 = 250_000;

/// The modes that have leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Classic,
    /// Written as `puzzle`.
    Daily,
    /// Written as `daily`.
    OldDaily,
    Challenge(Limit),
}

/// A day as `2026-12-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date(pub Day);

serde_as_text!(Category);
serde_as_text!(Date);

impl Category {
    /// The AI's board has no bearing on the player's, so a race counts as a challenge.
    pub const fn of(mode: Mode) -> Self {
        match mode {
            Mode::Classic | Mode::Sprint(_) => Self::Classic,
            Mode::Daily => Self::Daily,
            Mode::OldDaily => Self::OldDaily,
            Mode::Challenge(limit) => Self::Challenge(limit),
            Mode::Race(_, moves) | Mode::Match(moves) => Self::Challenge(Limit::Moves(moves)),
        }
    }

    /// The game that a result of this mode is played in.
    pub fn opening(self, size: Shape, seed: u64) -> Game {
        if self == Self::Daily {
            Daily(Day::of_seed(seed)).practice()
        } else {
            Game::new(size, seed)
        }
    }

    pub const fn mode(self) -> Mode {
        match self {
            Self::Classic => Mode::Classic,
            Self::Daily => Mode::Daily,
            Self::OldDaily => Mode::OldDaily,
            Self::Challenge(limit) => Mode::Challenge(limit),
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = match *self {
            Self::Classic => return f.write_str("classic"),
            Self::Daily => return f.write_str("puzzle"),
            Self::OldDaily => return f.write_str("daily"),
            Self::Challenge(limit) => limit,
        };
        let moves = limit.moves().map(|it| format!("{}-moves", u32::from(it)));
        let time = limit.time().map(|it| format!("{}-seconds", u32::from(it)));
        f.write_str(&Vec::from_iter(moves.into_iter().chain(time)).join("-"))
    }
}

impl FromStr for Category {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::Challenge(match *Vec::from_iter(text.splitn(5, '-')) {
            ["classic"] => return Ok(Self::Classic),
            ["puzzle"] => return Ok(Self::Daily),
            ["daily"] => return Ok(Self::OldDaily),
            [moves, "moves"] => Limit::Moves(moves.parse()?),
            [time, "seconds"] => Limit::Time(time.parse()?),
            [moves, "moves", time, "seconds"] => Limit::Both(moves.parse()?, time.parse()?),
            _ => {
                let advice =
                    "use classic, puzzle, daily, 100-moves, 60-seconds or 100-moves-60-seconds";
                return Err(ParseError::untranslated(text, "mode", advice));
            }
        }))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Date {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || {
            let [year, month, day] = *Vec::from_iter(text.splitn(3, '-')) else { return None };
            let month = month.parse::<u8>().ok()?.try_into().ok()?;
            let date = time::Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?);
            (date.ok()? - time::UtcDateTime::UNIX_EPOCH.date()).whole_days().try_into().ok()
        };
        let date = read().map(Day).map(Self);
        date.ok_or_else(|| ParseError::untranslated(text, "date", "write it like 2026-12-31"))
    }
}

/// Each deals one ranked game, of any size and mode but the daily. They are below 2⁵³.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Seeds {
    pub seeds: Vec<u64>,
}

/// The seeds of all of an account's results, by which a device finds those that the server has lost.
#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct UsedSeeds {
    pub entered: BTreeSet<u64>,
    /// Whoever runs the server has removed these results, and they can't be sent again.
    pub removed: BTreeSet<u64>,
}

/// A finished game. It has no score, since the server works that out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Submission {
    pub size: Shape,
    pub mode: Category,
    /// For any mode but the daily.
    pub seed: Option<u64>,
    /// For the daily, whose seed is 2048 × 2³² plus the days since 1970 began.
    pub date: Option<Date>,
    pub directions: Directions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Receipt {
    pub result: u64,
    pub score: u64,
    /// Whether this is the player's entry: on its date's list for a daily, else the all-time one.
    pub best: bool,
    /// Of the player's entry on that list.
    pub rank: u64,
    pub players: u64,
}

/// Part of a leaderboard, which holds each player's best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Page))]
pub struct LeaderboardPage {
    /// On the whole list.
    pub players: u64,
    pub entries: Vec<LeaderboardEntry>,
    /// The viewer's, wherever it is on the list.
    pub own: Option<LeaderboardEntry>,
    /// The `after` for the next page.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Entry))]
pub struct LeaderboardEntry {
    /// Equal scores share a rank, and the earlier is listed first.
    pub rank: u64,
    pub name: String,
    pub score: u64,
    pub result: u64,
}

/// A result with all that it takes to replay it.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Recording {
    pub result: u64,
    pub name: String,
    pub size: Shape,
    pub mode: Category,
    pub date: Date,
    pub received_at: Timestamp,
    pub score: u64,
    pub seed: u64,
    pub directions: Directions,
}
