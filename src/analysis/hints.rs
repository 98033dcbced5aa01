//! The hint for the board, and the chart of the outlooks that hints and the AI have found.

use std::time::Duration;

use super::jobs::{DOWNLOAD_POLL, Jobs, Owner};
use crate::{
    ai::{Appraisal, Basis, Download},
    game::Snapshot,
};

/// How many of the latest outlooks are charted.
const CHART_LENGTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(super) position: Snapshot,
    /// `None` while the coach searches.
    pub(crate) appraisal: Option<Appraisal>,
    pub(crate) download: Option<Download>,
    pub(super) ask_at: Option<Duration>,
}

impl Hint {
    pub(super) const fn new(position: Snapshot) -> Self {
        Self { position, appraisal: None, download: None, ask_at: Some(Duration::ZERO) }
    }

    pub(super) fn schedule(&mut self, jobs: &mut Jobs, now: Duration) {
        if self.ask_at.take_if(|due| *due <= now).is_some() {
            jobs.appraise(Owner::Hint, vec![self.position.board]);
        }
    }

    /// The classic engine answers while the learned one downloads, which then answers again.
    /// Returns whether the advice changed.
    pub(super) fn receive(
        &mut self,
        appraisal: Appraisal,
        download: Option<Download>,
        now: Duration,
    ) -> bool {
        self.download = download;
        self.ask_at = matches!(download, Some(Download::Percent(_))).then(|| now + DOWNLOAD_POLL);
        self.appraisal.replace(appraisal) != Some(appraisal)
    }
}

/// Move counts and their outlooks, all from one engine.
#[derive(Default)]
pub(super) struct OutlookChart {
    points: Vec<(u64, f32)>,
    basis: Option<Basis>,
}

impl OutlookChart {
    pub(super) fn points(&self) -> Option<(&[(u64, f32)], Basis)> {
        Some((&self.points, self.basis?))
    }

    pub(super) fn add(&mut self, position: Snapshot, appraisal: &Appraisal) {
        if self.basis.replace(appraisal.basis) != Some(appraisal.basis) {
            self.points.clear();
        }
        self.points.retain(|&(moves, _)| moves < position.moves);
        self.points.drain(..self.points.len().saturating_sub(CHART_LENGTH));
        self.points.push((position.moves, appraisal.outlook(position.score)));
    }
}
