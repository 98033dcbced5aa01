//! Auto-play away from the window: the messages, and the loop that answers them.
//!
//! A job may run for many moves, so that the pace isn't the frame rate. For that the autoplayer
//! deals its own copy of the game; the engine, which chooses the moves, is shown only the board.

use std::{sync::atomic::AtomicBool, time::Duration};

use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{Analysis, Engine, Evaluation, Limits};
use crate::rules::{Board, Dealer, Direction};

/// How long moves are gathered for one report: about half a frame.
const REPORT_EVERY: Duration = Duration::from_millis(8);

/// Names a job, so that reports on an abandoned one can be dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct JobId(u64);

impl JobId {
    pub(crate) const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Job {
    pub(crate) id: JobId,
    pub(crate) board: Board,
    pub(crate) dealer: Dealer,
    pub(crate) moves_played: u64,
    pub(crate) moves_wanted: u32,
    pub(crate) limits: Limits,
    pub(crate) evaluation: Evaluation,
}

/// Either one ends the job under way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    Play(Job),
    Stop,
}

/// The next moves of a job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) job: JobId,
    pub(crate) directions: Vec<Direction>,
    /// The search behind the last of them.
    pub(crate) analysis: Analysis,
    pub(crate) finished: bool,
    /// Why the learned engine isn't playing yet, on the web.
    pub(crate) download: Option<Download>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Download {
    Percent(u8),
    Failed,
}

pub(crate) struct Autoplayer {
    pub(crate) engine: Engine,
    job: Option<Job>,
}

impl Autoplayer {
    pub(crate) const fn new(engine: Engine) -> Self {
        Self { engine, job: None }
    }

    pub(crate) const fn obey(&mut self, command: Command) {
        self.job = match command {
            Command::Play(job) => {
                self.engine.preferred = job.evaluation;
                Some(job)
            }
            Command::Stop => None,
        };
    }

    pub(crate) const fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Works on the job for a few milliseconds or one move, or until `stop` is raised.
    pub(crate) fn work(&mut self, stop: &AtomicBool) -> Option<Progress> {
        let mut job = self.job.take()?;
        let started = Instant::now();
        let mut directions = Vec::new();
        loop {
            let analysis = self.engine.analyse_until(&job.board, job.limits, stop);
            let slide = analysis.best().and_then(|best| Some((best, job.board.slide(best)?)));
            if let Some((direction, slide)) = slide {
                directions.push(direction);
                job.board = slide.board;
                job.moves_played += 1;
                job.moves_wanted -= 1;
                job.dealer.deal(job.moves_played, &mut job.board);
            }
            let finished = slide.is_none() || job.moves_wanted == 0;
            if finished || started.elapsed() >= REPORT_EVERY {
                self.job = (!finished).then_some(job);
                return Some(Progress {
                    job: job.id,
                    directions,
                    analysis,
                    finished,
                    download: None,
                });
            }
        }
    }
}
