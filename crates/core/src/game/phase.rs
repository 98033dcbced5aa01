//! How far a game has got.

use super::{Contest, Game, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A classic game with a move left.
    Playing,
    /// The goal tile is on the board, and the player has not yet chosen to keep going.
    Won,
    /// A classic game with no move left.
    Over,
    /// A contest in which the player can still move.
    Competing,
    /// A race in which only the AI can still move.
    AwaitingRival,
    /// A contest whose result is known.
    Decided,
}

impl Phase {
    pub(super) fn of(now: &Snapshot, contest: Option<Contest>, past_goal: bool) -> Self {
        let has_goal = now.board.top_tile() >= Some(now.board.shape().goal());
        match contest {
            None if now.board.is_stuck() => Self::Over,
            None if has_goal && !past_goal => Self::Won,
            None => Self::Playing,
            Some(contest) if contest.has_move_left(now) => Self::Competing,
            Some(contest) if contest.active_rival().is_some() => Self::AwaitingRival,
            Some(_) => Self::Decided,
        }
    }

    pub const fn has_move_left(self) -> bool {
        matches!(self, Self::Playing | Self::Won | Self::Competing)
    }

    /// A running contest allows no undo, hint, AI, review or export.
    pub const fn is_running_contest(self) -> bool {
        matches!(self, Self::Competing | Self::AwaitingRival)
    }

    pub const fn is_finished(self) -> bool {
        matches!(self, Self::Over | Self::Decided)
    }
}

impl Game {
    pub fn phase(&self) -> Phase {
        Phase::of(&self.now, self.contest, self.past_goal)
    }
}
