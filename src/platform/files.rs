//! Opening and saving files, without ever holding up a frame.

use std::sync::mpsc;

use twenty48_core::Cause;
use twenty48_save::{exchange::Import, storage::Wake};

use super::half::dialogs;
use crate::text::Text;

#[derive(Debug)]
pub(crate) enum FileEvent {
    Read {
        name: String,
        import: Result<Import, Cause>,
    },
    /// Written on the desktop. A page only knows that the browser has been asked to.
    Saved {
        name: String,
    },
    Failed(Text),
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

    pub(crate) fn ask_to_open(&self) {
        dialogs::open(self.reporter.clone());
    }

    pub(crate) fn read_dropped(&self, file: &dyn egui::DroppedFile) {
        dialogs::read_dropped(file, self.reporter.clone());
    }

    pub(crate) fn ask_to_save(&self, name: &str, bytes: Vec<u8>) {
        dialogs::save(name, bytes, self.reporter.clone());
    }

    pub(crate) fn poll(&self) -> Option<FileEvent> {
        self.events.try_recv().ok()
    }
}
