//! The queue to the AI. It runs one job at a time, and each job's reports go to its owner.

use std::time::Duration;

use twenty48_core::{Board, Evaluation, Tile};
use twenty48_engine::{Coach, Job, JobCommand, JobId, JobProgress, Limits, Whose, Work};

use crate::platform::{AiEvent, AiHost};

/// How soon a hint or a review asks again while the page downloads a network.
pub(super) const DOWNLOAD_POLL: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Autoplay,
    Race,
    Hint,
    Review,
    Chances,
    Solution,
    Medals,
}

pub(super) enum JobEvent {
    Progress(Owner, JobProgress),
    /// The AI moved to or from the background, which loses the running job.
    Restarted,
}

pub(super) struct Jobs {
    host: AiHost,
    last_id: JobId,
    /// Of the job that is running.
    owner: Option<Owner>,
}

impl Jobs {
    pub(super) fn new(host: AiHost) -> Self {
        Self { host, last_id: JobId::default(), owner: None }
    }

    /// Replaces any running job.
    pub(super) fn start(&mut self, owner: Owner, work: Work, limits: Limits, engine: Evaluation) {
        (self.last_id, self.owner) = (self.last_id.next(), Some(owner));
        self.host.send(JobCommand::Start(Job {
            id: self.last_id,
            limits,
            evaluation: engine,
            work,
        }));
    }

    /// Without a `goal` it is the engine's view.
    pub(super) fn appraise(
        &mut self,
        owner: Owner,
        mut boards: Vec<Board>,
        goal: Option<(Tile, Whose)>,
    ) {
        let Some(limits) = boards.first().map(|board| Coach::limits(board.shape())) else { return };
        boards.reverse();
        self.start(owner, Work::Appraise(boards, goal), limits, Evaluation::Learned);
    }

    /// Stops whichever job is running.
    pub(super) fn stop(&mut self) {
        self.owner = None;
        self.host.send(JobCommand::Stop);
    }

    /// Stops the running job if it is `owner`'s, and drops its remaining reports.
    pub(super) fn cancel(&mut self, owner: Owner) {
        if self.owner == Some(owner) {
            self.stop();
        }
    }

    pub(super) fn poll(&mut self) -> Vec<JobEvent> {
        let events = self.host.poll();
        let report = |event| match event {
            AiEvent::Relocated => {
                self.owner = None;
                Some(JobEvent::Restarted)
            }
            AiEvent::Progress(progress) if progress.job == self.last_id => {
                let owner = self.owner?;
                self.owner.take_if(|_| progress.finished);
                Some(JobEvent::Progress(owner, progress))
            }
            AiEvent::Progress(_) => None,
        };
        events.into_iter().filter_map(report).collect()
    }

    pub(super) const fn is_idle(&self) -> bool {
        self.owner.is_none()
    }

    pub(super) const fn is_in_background(&self) -> bool {
        self.host.is_in_background()
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        self.host.needs_frames().then_some(Duration::ZERO)
    }
}
