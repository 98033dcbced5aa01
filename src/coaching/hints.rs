//! The hint for the board, and the chart of the outlooks that hints and the AI have found.

use std::time::Duration;

use twenty48_core::{Skill, Snapshot, Tile};
use twenty48_engine::{Advice, Appraisal, Basis, Download, MoveSample, Whose};

use super::jobs::{DOWNLOAD_POLL, Jobs, Owner};

/// How many of the latest outlooks are charted.
const CHART_LENGTH: usize = 200;

/// The board that a hint would be about.
#[derive(Clone, Copy)]
pub(crate) struct HintSubject {
    pub(crate) position: Snapshot,
    /// `None` for the engine's view.
    pub(crate) goal: Option<Tile>,
    /// `None` for the level of the player's own games.
    pub(crate) skill: Option<Skill>,
    /// The hint comes without being asked for.
    pub(crate) is_automatic: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(super) position: Snapshot,
    /// `None` for the engine's view.
    pub(super) goal: Option<Tile>,
    pub(super) skill: Option<Skill>,
    /// `None` while the coach searches, or waits for a download.
    pub(crate) advice: Option<Advice>,
    pub(crate) download: Option<Download>,
    pub(super) ask_at: Option<Duration>,
}

impl Hint {
    pub(super) const fn new(position: Snapshot, goal: Option<Tile>, skill: Option<Skill>) -> Self {
        Self { position, goal, skill, advice: None, download: None, ask_at: Some(Duration::ZERO) }
    }

    pub(crate) fn is_fallback(&self) -> bool {
        self.advice.as_ref().is_some_and(|it| {
            self.download.is_some()
                || it.appraisal.is_fallback(&self.position.board, self.goal.is_some())
        })
    }

    pub(super) fn schedule(
        &mut self,
        jobs: &mut Jobs,
        now: Duration,
        own_moves: impl FnOnce() -> MoveSample,
    ) {
        if self.ask_at.take_if(|due| *due <= now).is_some() {
            let whose = || self.skill.map_or_else(|| Whose::Like(own_moves()), Whose::Model);
            jobs.appraise(
                Owner::Hint,
                vec![self.position.board],
                self.goal.map(|goal| (goal, whose())),
            );
        }
    }

    /// Returns whether there is advice now. An answer during a download is dropped, since the one
    /// after it could differ.
    pub(super) fn receive(
        &mut self,
        appraisal: Appraisal,
        download: Option<Download>,
        now: Duration,
    ) -> bool {
        self.download = download;
        self.ask_at = matches!(download, Some(Download::Percent(_))).then(|| now + DOWNLOAD_POLL);
        self.advice = self.ask_at.is_none().then(|| Advice::new(&self.position.board, appraisal));
        self.advice.is_some()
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
