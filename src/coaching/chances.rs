//! Each move's chance on one board, which gets sharper for as long as the board is showing.

use std::time::Duration;

use twenty48_core::Evaluation;
use twenty48_engine::{ChanceRequest, Chances, Download, Limits, Work};

use super::jobs::{DOWNLOAD_POLL, Jobs, Owner};

pub(crate) struct ChanceTask {
    pub(crate) request: ChanceRequest,
    pub(crate) found: Option<Chances>,
    pub(crate) is_finished: bool,
    pub(crate) download: Option<Download>,
    /// While a download is under way.
    ask_at: Option<Duration>,
}

impl ChanceTask {
    pub(super) const fn new(request: ChanceRequest) -> Self {
        Self { request, found: None, is_finished: false, download: None, ask_at: None }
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
        self.found = download.is_none().then_some(chances);
        self.is_finished = download.map_or(is_last, |it| it == Download::Failed);
        if download.is_some() {
            jobs.cancel(Owner::Chances);
            self.ask_at = (!self.is_finished).then(|| now + DOWNLOAD_POLL);
        }
    }
}
