//! Opening and saving small files, without ever holding up a frame.

use std::sync::mpsc;

use super::half::dialogs;
use crate::storage::Wake;

#[derive(Debug)]
pub(crate) enum FileEvent {
    Opened { name: String, text: String },
    Saved { name: String },
    Failed { name: String, cause: String },
}

/// Where a dialog or a read reports when it ends.
#[derive(Clone)]
pub(super) struct Reporter {
    events: mpsc::Sender<FileEvent>,
    wake: Wake,
}

impl Reporter {
    pub(super) fn report(&self, event: FileEvent) {
        _ = self.events.send(event);
        (self.wake)();
    }

    pub(super) fn report_read(&self, name: String, text: Result<String, String>) {
        self.report(match text {
            Ok(text) => FileEvent::Opened { name, text },
            Err(cause) => FileEvent::Failed { name, cause },
        });
    }
}

pub(super) fn too_large(limit: u64) -> String {
    format!("it is over the limit of {} KB", limit >> 10)
}

pub(crate) struct Files {
    reporter: Reporter,
    events: mpsc::Receiver<FileEvent>,
}

impl Files {
    pub(crate) fn new(wake: Wake) -> Self {
        let (sender, events) = mpsc::channel();
        Self { reporter: Reporter { events: sender, wake }, events }
    }

    pub(crate) fn ask_to_open(&self, extension: &str, limit: u64) {
        dialogs::open(extension, limit, self.reporter.clone());
    }

    pub(crate) fn read_dropped(&self, file: &dyn egui::DroppedFile, limit: u64) {
        dialogs::read_dropped(file, limit, self.reporter.clone());
    }

    pub(crate) fn ask_to_save(&self, name: &str, text: String) {
        dialogs::save(name, text, self.reporter.clone());
    }

    pub(crate) fn poll(&self) -> Option<FileEvent> {
        self.events.try_recv().ok()
    }
}
