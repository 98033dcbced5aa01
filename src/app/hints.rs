//! The hint for the board as it stands, and the outlook that hints and the AI have traced.

use std::time::Duration;

use super::{App, Event, ai_link::ASK_AGAIN_AFTER};
use crate::{
    ai::{Appraisal, Basis, Download},
    game::Snapshot,
    player::Setting,
};

/// How many of the latest outlooks are charted.
const TRACE_LENGTH: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hint {
    moment: Snapshot,
    /// `None` while the coach thinks.
    pub(crate) appraisal: Option<Appraisal>,
    pub(crate) download: Option<Download>,
    ask_at: Option<Duration>,
}

#[derive(Default)]
pub(super) struct Hints {
    hint: Option<Hint>,
    /// Move counts and their outlooks, all on one basis.
    trace: Vec<(u64, f32)>,
    basis: Option<Basis>,
}

impl Hints {
    pub(super) fn forget_answer(&mut self) {
        self.hint.iter_mut().for_each(|hint| hint.ask_at = Some(Duration::ZERO));
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        self.hint?.ask_at
    }

    pub(super) fn trace(&mut self, moment: Snapshot, appraisal: &Appraisal) {
        if self.basis.replace(appraisal.basis) != Some(appraisal.basis) {
            self.trace.clear();
        }
        self.trace.retain(|&(moves, _)| moves < moment.moves);
        self.trace.drain(..self.trace.len().saturating_sub(TRACE_LENGTH));
        self.trace.push((moment.moves, appraisal.outlook(moment.score)));
    }
}

impl App {
    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.hints.hint.as_ref().filter(|hint| self.may_hint() && hint.moment == self.game().now())
    }

    pub(crate) fn outlook_trace(&self) -> Option<(&[(u64, f32)], Basis)> {
        Some((&self.hints.trace, self.hints.basis?))
    }

    pub(super) fn may_hint(&self) -> bool {
        let is_open = self.game().contest().is_none() && self.outcome().is_none();
        is_open && self.is_playing() && !self.is_ai_running()
    }

    pub(super) fn toggle_hint(&mut self) {
        if self.hint().is_none() {
            return self.want_hint();
        }
        self.hints.hint = None;
        self.set(Setting::Hints(false));
    }

    fn want_hint(&mut self) {
        // An answer about the last board may be on its way.
        self.ai.ignore_job();
        let (moment, ask_at) = (self.game().now(), Some(Duration::ZERO));
        self.hints.hint = Some(Hint { moment, appraisal: None, download: None, ask_at });
    }

    pub(super) fn advance_hint(&mut self) {
        if self.hint().is_none() {
            self.hints.hint = None;
            if self.settings.hints && self.may_hint() {
                self.want_hint();
            }
        }
        let now = self.now();
        if let Some(hint) = &mut self.hints.hint
            && hint.ask_at.take_if(|due| *due <= now).is_some()
        {
            self.ai.appraise(vec![hint.moment.board]);
        }
    }

    /// The classic engine answers while the learned one is on its way, which then answers again.
    pub(super) fn answer_hint(
        &mut self,
        appraisal: Option<&Appraisal>,
        download: Option<Download>,
    ) {
        let (Some(&hint), Some(&appraisal)) = (self.hint(), appraisal) else { return };
        let fetching = matches!(download, Some(Download::Percent(_)));
        let ask_at = fetching.then(|| self.now() + ASK_AGAIN_AFTER);
        self.hints.hint = Some(Hint { appraisal: Some(appraisal), download, ask_at, ..hint });
        self.hints.trace(hint.moment, &appraisal);
        self.library.note_hint(self.library.id());
        if hint.appraisal != Some(appraisal) {
            self.events.push(Event::Hinted);
        }
    }
}
