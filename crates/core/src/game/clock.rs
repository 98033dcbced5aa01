//! How long a game has taken, from the times of its moves. The clock starts at the first move.

use std::{collections::BTreeMap, ops::Range, time::Duration};

use super::{Contest, Game, Timestamp};
use crate::rules::Tile;

/// Smaller tiles come too quickly for their times to tell anything.
const FIRST_SPLIT: u64 = 16;

/// The time at which each new top tile was made.
pub type Splits = BTreeMap<Tile, Duration>;

impl Game {
    /// Up to the cursor, unless the time of any of those moves is unknown.
    pub fn time_played(&self) -> Option<Duration> {
        self.time_until(self.moves())
    }

    /// The time of the moves that followed these counts of moves, unless any is unknown.
    pub fn time_of(&self, moves: Range<u64>) -> Option<Duration> {
        self.time_until(moves.end)?.checked_sub(self.time_until(moves.start)?)
    }

    fn time_until(&self, moves: u64) -> Option<Duration> {
        match moves {
            _ if self.start().moves > 0 => None,
            0 => Some(Duration::ZERO),
            _ => self.history.time_until(moves),
        }
    }

    /// How long the player took over the move that followed `moves` moves.
    pub fn time_after(&self, moves: u64) -> Option<Duration> {
        self.history.time_after(moves)
    }

    pub fn splits(&self) -> Splits {
        let mut splits = Splits::new();
        let positions = self.turns(self.start().moves..self.moves()).map(|(before, _)| before);
        for position in positions.chain([self.now]) {
            if let Some(tile) = position.board.top_tile()
                && tile.value() >= FIRST_SPLIT
                && !splits.contains_key(&tile)
                && let Some(time) = self.time_until(position.moves)
            {
                splits.insert(tile, time);
            }
        }
        splits
    }

    pub const fn sprint_target(&self) -> Option<Tile> {
        if let Some(Contest::Sprint { target, .. }) = self.contest { Some(target) } else { None }
    }

    /// The time of a sprint that has reached its tile.
    pub fn sprint_time(&self) -> Option<Duration> {
        let has_arrived = self.board().top_tile() >= Some(self.sprint_target()?);
        self.time_played().filter(|_| has_arrived)
    }

    /// The time since a sprint's last move. It uses the wall-clock time, so that leaving the game
    /// doesn't stop the clock.
    pub fn sprint_wait(&self, now: Timestamp) -> Option<Duration> {
        let Contest::Sprint { started_at, .. } = self.contest? else { return None };
        Some(now.since(started_at?).saturating_sub(self.time_played()?))
    }
}
