use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use twenty48_core::{Board, Game, MatchCode, MoveLimit, Shape, Timestamp, sort_by_key};

use super::Directions;

/// A match is limited to this many moves, since each report of progress holds all of them.
pub const MAX_MATCH_MOVES: u32 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MatchTerms {
    pub size: Shape,
    pub moves: MoveLimit,
}

/// A match as one of its players may see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Match {
    pub code: MatchCode,
    pub size: Shape,
    pub moves: MoveLimit,
    pub seed: u64,
    /// After this nobody joins or moves.
    pub closes_at: Timestamp,
    /// It has closed, or it has two players or more and all have finished.
    pub over: bool,
    /// The highest score first.
    pub players: Vec<Seat>,
    /// The viewer's own moves.
    pub directions: Directions,
    pub rematch: Option<MatchCode>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Seat {
    /// Equal scores share a rank.
    pub rank: u64,
    pub name: String,
    pub you: bool,
    pub score: u64,
    pub moves: u64,
    pub finished: bool,
    /// Hidden until the viewer has finished.
    pub position: Option<Board>,
}

impl Match {
    pub fn own_seat(&self) -> Option<&Seat> {
        self.players.iter().find(|seat| seat.you)
    }

    /// Takes in the viewer's moves that the server hasn't heard of yet.
    pub fn follow(&mut self, own: &Game) {
        for seat in self.players.iter_mut().filter(|seat| seat.you) {
            (seat.score, seat.moves) = (own.score(), own.moves());
        }
        self.rank();
    }

    /// Puts the players in order, and gives each a rank.
    pub fn rank(&mut self) {
        sort_by_key(&mut self.players, |seat| Reverse(seat.score));
        let mut rank = 1;
        for equals in self.players.chunk_by_mut(|a, b| a.score == b.score) {
            equals.iter_mut().for_each(|seat| seat.rank = rank);
            rank += equals.len() as u64;
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Progress))]
pub struct MatchProgress {
    /// All moves from the start, so that a lost or repeated report does no harm.
    pub directions: Directions,
    /// Finishes with the score as it stands.
    #[serde(default)]
    pub stop: bool,
}
