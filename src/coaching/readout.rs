//! What the AI's panel shows, steady enough to be read at any pace.

use std::time::Duration;

use twenty48_engine::{ChosenMove, Download};

const REFRESH_EVERY: Duration = Duration::from_millis(100);
const PACE_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Readout {
    pub(crate) chosen: ChosenMove,
    pub(crate) download: Option<Download>,
    /// Not known for the first second.
    pub(crate) moves_per_second: Option<u64>,
}

#[derive(Default)]
pub(super) struct Gauge {
    readout: Option<Readout>,
    refresh_at: Duration,
    /// The time and the move count from which the pace is being measured.
    mark: Option<(Duration, u64)>,
}

impl Gauge {
    pub(super) const fn readout(&self) -> Option<Readout> {
        self.readout
    }

    pub(super) const fn restart_pace(&mut self) {
        self.mark = None;
    }

    /// Notes the game's move count and its last move.
    pub(super) fn observe(
        &mut self,
        now: Duration,
        moves: u64,
        chosen: ChosenMove,
        download: Option<Download>,
    ) {
        if now < self.refresh_at {
            return;
        }
        self.refresh_at = now + REFRESH_EVERY;
        let mut moves_per_second = self.readout.and_then(|readout| readout.moves_per_second);
        let (since, moves_then) = *self.mark.get_or_insert((now, moves));
        if now >= since + PACE_EVERY {
            moves_per_second =
                Some(((moves - moves_then) as f64 / (now - since).as_secs_f64()).round() as u64);
            self.mark = Some((now, moves));
        }
        self.readout = Some(Readout { chosen, download, moves_per_second });
    }
}
