//! Runs AI jobs in the background, or between frames while no thread or worker is available.

use std::{sync::atomic::AtomicBool, time::Duration};

use twenty48_engine::{Engine, Job, JobCommand, JobProgress, JobRunner};
use twenty48_save::storage::Wake;

use super::half::BackgroundAi;

/// The time that a search may take when it runs between frames.
const FOREGROUND_MOVE_TIME: Duration = Duration::from_millis(8);

#[derive(Debug)]
pub(crate) enum AiEvent {
    Progress(JobProgress),
    /// The thread or worker started or failed, and the running job was lost.
    Relocated,
}

pub(crate) struct AiHost {
    background: Option<BackgroundAi>,
    in_background: bool,
    /// Made only when needed, since an engine's tables take megabytes.
    foreground: Option<JobRunner>,
}

impl AiHost {
    pub(crate) fn start(wake: Wake) -> Self {
        let background = BackgroundAi::start(wake);
        let in_background = background.as_ref().is_some_and(BackgroundAi::is_up);
        Self { background, in_background, foreground: None }
    }

    #[cfg(test)]
    pub(crate) const fn foreground_only() -> Self {
        Self { background: None, in_background: false, foreground: None }
    }

    pub(crate) const fn is_in_background(&self) -> bool {
        self.in_background
    }

    pub(crate) fn send(&mut self, command: JobCommand) {
        match (&mut self.background, command) {
            (Some(background), command) if self.in_background => background.send(command),
            (_, JobCommand::Start(job)) => {
                let job = Job { limits: job.limits.capped(FOREGROUND_MOVE_TIME), ..job };
                let runner = || JobRunner::new(Engine::classic());
                self.foreground.get_or_insert_with(runner).handle(JobCommand::Start(job));
            }
            (_, JobCommand::Stop) => {
                self.foreground.iter_mut().for_each(|ai| ai.handle(JobCommand::Stop))
            }
        }
    }

    /// Whether there is work that only [`Self::poll`] moves on.
    pub(crate) fn needs_frames(&self) -> bool {
        self.foreground.as_ref().is_some_and(JobRunner::is_busy)
    }

    pub(crate) fn poll(&mut self) -> Vec<AiEvent> {
        let background = self.background.as_ref().filter(|background| background.is_up());
        if background.is_some() != self.in_background {
            self.in_background = background.is_some();
            self.foreground = None;
            return vec![AiEvent::Relocated];
        }
        let reports = match (background, &mut self.foreground) {
            (Some(background), _) => background.take_reports(),
            (None, Some(ai)) => ai.work(&AtomicBool::new(false)).into_iter().collect(),
            (None, None) => Vec::new(),
        };
        reports.into_iter().map(AiEvent::Progress).collect()
    }
}
