//! Stepping through a game's moves, branching from one, and building a game that was played
//! elsewhere.

use std::{ops::Range, time::Duration};

use super::{Game, History, Origin, Snapshot, Turn};
use crate::{
    Cause, causes,
    rules::{Board, Dealer, Direction},
};

impl Game {
    /// A game from elsewhere. Its seed is derived from its starting board, and is used only if play
    /// continues.
    pub fn imported(board: Board, score: u64) -> Self {
        let now = Snapshot { board, score, moves: 0 };
        Self {
            history: History::new(now),
            now,
            ..Self::starting(board, board.stable_hash(score), Origin::Imported)
        }
    }

    pub fn for_practice(board: Board, seed: u64) -> Self {
        Self { origin: Origin::Practice, ..Self::from_position(board, seed) }
    }

    /// Marks the game as imported, whatever its file claims, and doesn't celebrate its win again.
    pub fn into_imported(self) -> Self {
        Self { origin: Origin::Imported, past_goal: self.has_goal(), contest: None, ..self }
    }

    /// Plays a turn whose spawn is given.
    pub fn add_turn(&mut self, turn: Turn, time: Option<Duration>) -> Result<(), Cause> {
        let direction = turn.direction;
        let after = self.now.after(turn).ok_or_else(|| match self.board().slid(direction) {
            Some(_) => causes::occupied(),
            None => causes::blocked(direction),
        })?;
        self.history.record(&self.now, turn, time);
        self.now = after;
        Ok(())
    }

    /// The earliest snapshot that is kept.
    pub fn start(&self) -> &Snapshot {
        self.history.start()
    }

    /// Moves the cursor to the nearest kept move. Unlike undo, this is no help.
    pub fn seek(&mut self, moves: u64) {
        self.now = self.history.snapshot(moves.clamp(self.start().moves, self.history.last_move()));
    }

    /// The turn that followed each of these counts of moves, with how the game stood before it.
    pub fn turns(&self, moves: Range<u64>) -> impl Iterator<Item = (Snapshot, Turn)> {
        moves.clone().scan(self.history.snapshot(moves.start), |snapshot, moves| {
            let (before, turn) = (*snapshot, self.history.turn_after(moves));
            *snapshot = before.after(turn)?;
            Some((before, turn))
        })
    }

    /// The last move, and how the game stood before it.
    pub fn last_turn(&self) -> Option<(Snapshot, Direction)> {
        let moves = self.can_undo().then(|| self.moves() - 1)?;
        self.turns(moves..moves + 1).next().map(|(before, turn)| (before, turn.direction))
    }

    /// Those of the kept moves, up to the cursor.
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        (self.start().moves..self.moves()).map(|moves| self.history.turn_after(moves).direction)
    }

    /// With other tiles to come, so that a branch tells nothing of its parent's future.
    pub fn reseeded(self, seed: u64) -> Self {
        let origin = if self.origin == Origin::ChosenSeed { Origin::Branched } else { self.origin };
        Self { dealer: Dealer { seed }, origin, ..self }
    }

    /// A copy that ends at the cursor, to be played on from there as a classic game.
    pub fn branch(&self) -> Self {
        let origin = self.contest.map_or(self.origin.branched(), |_| Origin::Practice);
        let mut branch = Self { origin, past_goal: self.has_goal(), contest: None, ..self.clone() };
        branch.history.end_at(self.moves());
        branch
    }
}
