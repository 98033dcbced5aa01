//! The time that the player takes over a move, which passes only while the board can be seen.

use std::{collections::BTreeMap, time::Duration};

use twenty48_save::player::GameId;

/// A longer wait is a break, in which the clock stands still.
const LONGEST_MOVE: Duration = Duration::from_secs(120);

#[derive(Default)]
pub(super) struct MoveTimer {
    /// Up to when it was last paused.
    elapsed: Duration,
    running_since: Option<Duration>,
    /// The unfinished moves of games that were left, so that their clocks go on where they stood.
    left: BTreeMap<GameId, Duration>,
}

impl MoveTimer {
    pub(super) fn set_running(&mut self, is_running: bool, now: Duration) {
        self.elapsed = self.read(now);
        self.running_since = is_running.then_some(now);
    }

    pub(super) fn read(&self, now: Duration) -> Duration {
        let running = self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        (self.elapsed + running).min(LONGEST_MOVE)
    }

    pub(super) fn is_running(&self, now: Duration) -> bool {
        self.running_since.is_some() && self.read(now) < LONGEST_MOVE
    }

    pub(super) fn switch(&mut self, from: GameId, to: GameId, now: Duration) {
        self.left.insert(from, self.read(now));
        self.restart(now);
        self.elapsed = self.left.remove(&to).unwrap_or_default();
    }

    pub(super) fn restart(&mut self, now: Duration) {
        (self.elapsed, self.running_since) = (Duration::ZERO, self.running_since.map(|_| now));
    }
}
