//! Challenges, sprints, dailies, races and matches. Each is data in a game with the usual rules.

mod daily;
mod limits;
mod match_code;

use std::time::Duration;

pub use daily::{Daily, Threshold};
pub use limits::{Day, Level, Limit, Mode, MoveLimit, TimeLimit, Timestamp};
pub use match_code::MatchCode;
use serde::{Deserialize, Serialize};

use super::{Game, Origin, Phase, Snapshot, Step};
use crate::rules::{Dealer, Direction, Shape, Tile};

/// A system that corrects its clock may step back this far.
const CLOCK_SLIP_MILLIS: u64 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Contest {
    /// `to_beat` is a friend's score on the same seed.
    Challenge {
        limit: Limit,
        clock: Stopwatch,
        to_beat: Option<u64>,
    },
    /// `to_beat` is a friend's time on the same seed, in milliseconds.
    Sprint {
        target: Tile,
        started_at: Option<Timestamp>,
        to_beat: Option<u64>,
    },
    #[serde(rename = "Puzzle")]
    Daily(Day),
    /// The daily up to version 6 of the save: 300 moves from an empty board.
    #[serde(rename = "Daily")]
    OldDaily(Day),
    Race {
        level: Level,
        moves: MoveLimit,
        rival: Rival,
    },
    /// `stopped` is set if the player gave up, or the match closed first.
    Match {
        code: MatchCode,
        moves: MoveLimit,
        stopped: bool,
    },
}

/// A contest's clock. It uses the wall-clock time, so closing the game doesn't stop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stopwatch {
    Waiting,
    RunningSince(Timestamp),
    RunOut,
}

/// The AI's side of a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    pub seed: Dealer,
    pub now: Snapshot,
}

impl Contest {
    pub const fn challenge(limit: Limit, to_beat: Option<u64>) -> Self {
        Self::Challenge { limit, clock: Stopwatch::Waiting, to_beat }
    }

    pub const fn sprint(target: Tile, to_beat: Option<u64>) -> Self {
        Self::Sprint { target, started_at: None, to_beat }
    }

    pub fn race(level: Level, moves: MoveLimit, shape: Shape, rival_seed: u64) -> Self {
        let game = Game::new(shape, rival_seed);
        Self::Race { level, moves, rival: Rival { seed: game.dealer(), now: game.now() } }
    }

    pub const fn mode(self) -> Mode {
        match self {
            Self::Challenge { limit, .. } => Mode::Challenge(limit),
            Self::Sprint { target, .. } => Mode::Sprint(target),
            Self::Daily(_) => Mode::Daily,
            Self::OldDaily(_) => Mode::OldDaily,
            Self::Race { level, moves, .. } => Mode::Race(level, moves),
            Self::Match { moves, .. } => Mode::Match(moves),
        }
    }

    /// Of either kind of daily.
    pub const fn day(self) -> Option<Day> {
        if let Self::Daily(day) | Self::OldDaily(day) = self { Some(day) } else { None }
    }

    pub const fn limit(self) -> Option<Limit> {
        match self {
            Self::Challenge { limit, .. } => Some(limit),
            Self::Sprint { .. } | Self::Daily(_) => None,
            Self::OldDaily(_) => Some(Limit::Moves(MoveLimit::OLD_DAILY)),
            Self::Race { moves, .. } | Self::Match { moves, .. } => Some(Limit::Moves(moves)),
        }
    }

    pub fn moves_left(self, now: &Snapshot) -> Option<u64> {
        Some(self.limit()?.moves()?.count().saturating_sub(now.moves))
    }

    pub fn time_left(self, now: Timestamp) -> Option<Duration> {
        let (Self::Challenge { clock, .. }, time) = (self, self.limit()?.time()?.duration()) else {
            return None;
        };
        Some(match clock {
            Stopwatch::Waiting => time,
            // Setting the system's clock back to before the start gives no extra time.
            Stopwatch::RunningSince(start) if now.0.saturating_add(CLOCK_SLIP_MILLIS) < start.0 => {
                Duration::ZERO
            }
            Stopwatch::RunningSince(start) => time.saturating_sub(now.since(start)),
            Stopwatch::RunOut => Duration::ZERO,
        })
    }

    pub const fn is_clock_running(self) -> bool {
        self.started_at().is_some()
    }

    /// While the clock is running.
    pub const fn started_at(self) -> Option<Timestamp> {
        let Self::Challenge { clock: Stopwatch::RunningSince(start), .. } = self else {
            return None;
        };
        Some(start)
    }

    pub fn ends_at(self) -> Option<Timestamp> {
        Some(self.started_at()?.plus(self.limit()?.time()?.duration()))
    }

    /// Stops a clock whose time is up, for good. Returns whether it did.
    pub fn check_clock(&mut self, now: Timestamp) -> bool {
        let is_due = self.is_clock_running() && self.time_left(now) == Some(Duration::ZERO);
        if let (Self::Challenge { clock, .. }, true) = (self, is_due) {
            *clock = Stopwatch::RunOut;
        }
        is_due
    }

    /// Whether the player, or the AI in a race, may move on from `now`.
    pub(super) fn has_move_left(self, now: &Snapshot) -> bool {
        let has_stopped = match self {
            Self::Challenge { clock, .. } => clock == Stopwatch::RunOut,
            Self::Sprint { target, .. } => now.board.top_tile() >= Some(target),
            Self::Match { stopped, .. } => stopped,
            Self::Daily(day) => Daily(day).is_made(&now.board),
            Self::OldDaily(_) | Self::Race { .. } => false,
        };
        !has_stopped && self.moves_left(now) != Some(0) && !now.board.is_stuck()
    }

    /// The AI's side of a race, while it has moves to make.
    pub fn active_rival(self) -> Option<Rival> {
        self.rival().filter(|rival| self.has_move_left(&rival.now))
    }

    pub const fn rival(self) -> Option<Rival> {
        if let Self::Race { rival, .. } = self { Some(rival) } else { None }
    }
}

impl Game {
    /// A contest has no goal tile to stop at.
    pub fn in_contest(self, contest: Contest) -> Self {
        Self { contest: Some(contest), past_goal: true, ..self }
    }

    pub const fn contest(&self) -> Option<Contest> {
        self.contest
    }

    pub fn mode(&self) -> Mode {
        self.contest.map_or(Mode::Classic, Contest::mode)
    }

    /// Whether this is what "Classic" stands for: no contest, and no copy of one.
    pub fn is_classic(&self) -> bool {
        self.contest.is_none() && self.origin != Origin::Practice
    }

    pub fn is_clock_running(&self) -> bool {
        self.contest.is_some_and(Contest::is_clock_running) && self.phase() == Phase::Competing
    }

    /// Starts the clock once a move is made, and stops it when time is up. Returns whether it did.
    pub fn keep_time(&mut self, now: Timestamp) -> bool {
        let (moved, has_move_left) = (self.can_undo(), self.phase().has_move_left());
        match &mut self.contest {
            Some(Contest::Challenge { limit, clock: clock @ Stopwatch::Waiting, .. })
                if moved && limit.time().is_some() =>
            {
                *clock = Stopwatch::RunningSince(now);
                true
            }
            Some(Contest::Sprint { started_at: start @ None, .. }) if moved => {
                *start = Some(now);
                true
            }
            Some(contest) if has_move_left => contest.check_clock(now),
            _ => false,
        }
    }

    pub const fn match_code(&self) -> Option<MatchCode> {
        if let Some(Contest::Match { code, .. }) = self.contest { Some(code) } else { None }
    }

    /// Ends the player's side of a match. Returns whether it was still going on.
    pub fn stop_match(&mut self) -> bool {
        let was_open = self.phase().has_move_left();
        let Some(Contest::Match { stopped, .. }) = &mut self.contest else { return false };
        *stopped |= was_open;
        was_open
    }

    /// Makes the AI's move in a race.
    pub fn play_rival(&mut self, direction: Direction) -> Option<Step> {
        let Some(Contest::Race { rival: Rival { seed, now }, .. }) = &mut self.contest else {
            return None;
        };
        let (before, slide) = (now.board, now.board.slide(direction)?);
        *now =
            Snapshot { board: slide.board, score: now.score + slide.points, moves: now.moves + 1 };
        let spawn = seed.deal(now.moves, &mut now.board);
        Some(Step { before, direction, slide, spawn })
    }
}
