//! The time that the player takes over a move, which passes only while the board can be seen.

use std::{mem, time::Duration};

#[derive(Default)]
pub(super) struct MoveTimer {
    /// Up to when it was last paused.
    elapsed: Duration,
    running_since: Option<Duration>,
}

impl MoveTimer {
    pub(super) fn set_running(&mut self, is_running: bool, now: Duration) {
        self.elapsed +=
            self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since));
        self.running_since = is_running.then_some(now);
    }

    /// Returns the time so far, and starts again from zero.
    pub(super) fn lap(&mut self, now: Duration) -> Duration {
        self.set_running(self.running_since.is_some(), now);
        mem::take(&mut self.elapsed)
    }
}
