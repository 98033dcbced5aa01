use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Directions;
use crate::{
    game::{Game, MatchCode, MoveLimit, Timestamp},
    rules::{Board, Shape},
};

/// A match is limited to this many moves, since each report of progress holds all of them.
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

    /// Takes in the viewer's moves that the server hasn't heard of yet.
    pub(crate) fn follow(&mut self, own: &Game) {
        for seat in self.players.iter_mut().filter(|seat| seat.you) {
            (seat.score, seat.moves) = (own.score(), own.moves());
        }
        self.rank();
    }

    /// Puts the players in order, and gives each a rank.
    pub(crate) fn rank(&mut self) {
        self.players.sort_by_key(|seat| Reverse(seat.score));
        let mut rank = 1;
        for equals in self.players.chunk_by_mut(|a, b| a.score == b.score) {
            equals.iter_mut().for_each(|seat| seat.rank = rank);
            rank += equals.len() as u64;
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Progress {
    /// All moves from the start, so that a lost or repeated report does no harm.
    pub(crate) directions: Directions,
    /// Finishes with the score as it stands.
    #[serde(default)]
    pub(crate) stop: bool,
}
