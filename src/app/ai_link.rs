//! The one line to the AI, which auto-play, races, hints and reviews take turns on.

use std::time::Duration;

use super::{App, readout::Thought};
use crate::{
    ai::{Command, Depth, Evaluation, Findings, Job, JobId, Limits, Progress, Work},
    platform::{AiEvent, AiHost},
    rules::Board,
};

pub(super) struct AiLink {
    host: AiHost,
    /// The only job whose reports count.
    job: JobId,
}

impl AiLink {
    pub(super) fn new(host: AiHost) -> Self {
        Self { host, job: JobId::default() }
    }

    pub(super) fn start(&mut self, work: Work, limits: Limits, evaluation: Evaluation) {
        self.job = self.job.next();
        self.host.send(Command::Start(Job { id: self.job, limits, evaluation, work }));
    }

    /// The coach's terms are fixed, so that a grade doesn't depend on the auto-play settings.
    pub(super) fn appraise(&mut self, mut boards: Vec<Board>) {
        boards.reverse();
        self.start(
            Work::Appraise(boards),
            Limits::depth(Depth::DEFAULT.get()),
            Evaluation::Learned,
        );
    }

    pub(super) const fn ignore_job(&mut self) {
        self.job = self.job.next();
    }

    pub(super) fn stop(&mut self) {
        self.ignore_job();
        self.host.send(Command::Stop);
    }

    pub(super) const fn is_in_background(&self) -> bool {
        self.host.is_in_background()
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        self.host.needs_frames().then_some(Duration::ZERO)
    }
}

/// How soon the coach asks again while the page fetches the learned engine.
pub(super) const ASK_AGAIN_AFTER: Duration = Duration::from_millis(250);

impl App {
    pub(super) fn hear_ai(&mut self) {
        for event in self.ai.host.poll() {
            match event {
                AiEvent::Relocated => {
                    self.ask_ai();
                    self.race = Default::default();
                    self.hints.forget_answer();
                    self.restart_review();
                }
                AiEvent::Progress(progress) if progress.job == self.ai.job => {
                    self.take_in(progress)
                }
                AiEvent::Progress(_) => {}
            }
        }
    }

    fn take_in(&mut self, Progress { findings, finished, download, .. }: Progress) {
        match findings {
            Findings::Moves { directions, depth, appraisal } => {
                self.queue_ai_moves(directions, Thought { depth, appraisal, download }, finished);
            }
            Findings::RaceMoves(directions) => self.race.queue(directions, finished),
            Findings::Appraisals(appraisals) if self.replay().is_some() => {
                self.grade_moves(&appraisals, finished, download);
            }
            Findings::Appraisals(appraisals) => self.answer_hint(appraisals.first(), download),
        }
    }
}
