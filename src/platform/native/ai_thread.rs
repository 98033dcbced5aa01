use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use twenty48_engine::{JobCommand, JobProgress, JobRunner};
use twenty48_save::storage::Wake;

pub(crate) struct BackgroundAi {
    commands: mpsc::Sender<(JobCommand, Arc<AtomicBool>)>,
    /// Each command has a flag of its own, which the next one raises to cut its search short.
    stop: Arc<AtomicBool>,
    reports: mpsc::Receiver<JobProgress>,
    thread: thread::JoinHandle<()>,
}

/// The search takes every core, and a frame would otherwise wait its turn behind it. On Linux this
/// lowers the priority of the calling thread and of those that it starts. Elsewhere the same call
/// would slow the whole process.
fn yield_to_drawing() {
    #[cfg(target_os = "linux")]
    #[expect(unsafe_code)]
    // SAFETY: `nice` takes a number and touches no memory of ours.
    let _ = unsafe { libc::nice(10) };
}

impl BackgroundAi {
    pub(crate) fn start(wake: Wake) -> Option<Self> {
        let (commands, inbox) = mpsc::channel::<(JobCommand, Arc<AtomicBool>)>();
        let (outbox, reports) = mpsc::channel();
        let serve = move || {
            yield_to_drawing();
            let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
            let mut runner = JobRunner::new(crate::weights::strongest_engine().with_threads(cores));
            for (command, stop) in inbox {
                runner.handle(command);
                while runner.is_busy() && !stop.load(Relaxed) {
                    if let Some(progress) = runner.work(&stop) {
                        _ = outbox.send(progress);
                        wake();
                    }
                }
            }
        };
        let thread = thread::Builder::new().name("ai".into()).spawn(serve).ok()?;
        Some(Self { commands, stop: Arc::default(), reports, thread })
    }

    pub(crate) fn is_up(&self) -> bool {
        !self.thread.is_finished()
    }

    pub(crate) fn send(&mut self, command: JobCommand) {
        std::mem::take(&mut self.stop).store(true, Relaxed);
        _ = self.commands.send((command, Arc::clone(&self.stop)));
    }

    pub(crate) fn take_reports(&self) -> Vec<JobProgress> {
        self.reports.try_iter().collect()
    }
}
