use serde::{Deserialize, Serialize};

use super::Directions;
use crate::{
    game::{MatchCode, MoveLimit, Timestamp},
    rules::{Board, Shape},
};

/// Each report of progress holds all moves so far.
pub(crate) const MAX_MATCH_MOVES: u32 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct MatchTerms {
    pub(crate) size: Shape,
    pub(crate) moves: MoveLimit,
}

/// A match as one of its players may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Match {
    pub(crate) code: MatchCode,
    pub(crate) size: Shape,
    pub(crate) moves: MoveLimit,
    pub(crate) seed: u64,
    /// After this nobody joins or moves.
    pub(crate) closes_at: Timestamp,
    /// It has closed, or it has two players or more and all have finished.
    pub(crate) over: bool,
    /// The highest score first.
    pub(crate) players: Vec<Seat>,
    /// The viewer's own moves.
    pub(crate) directions: Directions,
    pub(crate) rematch: Option<MatchCode>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Seat {
    /// Equal scores share a rank.
    pub(crate) rank: u64,
    pub(crate) name: String,
    pub(crate) you: bool,
    pub(crate) score: u64,
    pub(crate) moves: u64,
    pub(crate) finished: bool,
    /// Hidden until the viewer has finished.
    pub(crate) position: Option<Board>,
}

impl Match {
    pub(crate) fn own_seat(&self) -> Option<&Seat> {
        self.players.iter().find(|seat| seat.you)
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Progress {
    /// All of them from the start, so that a lost or repeated report does no harm.
    pub(crate) directions: Directions,
    /// Finishes with the score as it stands.
    #[serde(default)]
    pub(crate) stop: bool,
}
