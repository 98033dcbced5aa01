//! Each move's chance on one board, which gets sharper for as long as the board is showing.

use std::time::Duration;

use twenty48_core::Evaluation;
use twenty48_engine::{ChanceRequest, Chances, Download, Limits, Work};

use super::jobs::{DOWNLOAD_POLL, Jobs, Owner};

/// A screen reader gets the best move once its chance is within this.
const SHARP: f32 = 0.05;

pub(crate) struct ChanceTask {
    pub(crate) request: ChanceRequest,
    pub(crate) found: Option<Chances>,
    pub(crate) is_finished: bool,
    pub(crate) download: Option<Download>,
    is_sharp: bool,
    /// While a download is under way.
    ask_at: Option<Duration>,
}

impl ChanceTask {
    pub(super) const fn new(request: ChanceRequest) -> Self {
        Self {
            request,
            found: None,
            is_finished: false,
            download: None,
            is_sharp: false,
            ask_at: None,
        }
    }

    /// Whether it has figures that are worth announcing. That stays so, though a margin can grow again.
    pub(super) const fn is_sharp(&self) -> bool {
        self.is_sharp
    }

    /// The search is long, so it interrupts no other job, and starts again after any that does.
    pub(super) fn schedule(&mut self, jobs: &mut Jobs, now: Duration) {
        self.ask_at.take_if(|due| *due <= now);
        if !self.is_finished && self.ask_at.is_none() && jobs.is_idle() {
            jobs.start(
                Owner::Chances,
                Work::Chances(self.request),
                Limits::auto(),
                Evaluation::Learned,
            );
        }
    }

    pub(super) fn next_tick(&self, jobs: &Jobs) -> Option<Duration> {
        (!self.is_finished && jobs.is_idle()).then(|| self.ask_at.unwrap_or_default())
    }

    /// Figures that had to do without their network are another player's, and are dropped.
    pub(super) fn receive(
        &mut self,
        jobs: &mut Jobs,
        chances: Chances,
        is_last: bool,
        download: Option<Download>,
        now: Duration,
    ) {
        self.download = download;
        let best = chances.moves.first().and_then(|best| best.chance);
        self.is_sharp |=
            download.is_none() && (is_last || best.is_some_and(|it| it.margin <= SHARP));
        self.found = download.is_none().then_some(chances);
        self.is_finished = download.map_or(is_last, |it| it == Download::Failed);
        if download.is_some() {
            jobs.cancel(Owner::Chances);
            self.ask_at = (!self.is_finished).then(|| now + DOWNLOAD_POLL);
        }
    }
}
