//! Passing a text on, and finding out whether that worked.

use std::sync::mpsc;

use twenty48_save::storage::Wake;

use super::half::clipboard::Clipboard;

/// Nothing is reported of the system's share sheet, which shows its own outcome.
#[derive(Debug)]
pub(crate) enum ShareEvent {
    Copied,
    /// With the text, for the player to copy by hand.
    Failed(String),
}

pub(crate) struct Sharer {
    clipboard: Clipboard,
    sender: mpsc::Sender<ShareEvent>,
    events: mpsc::Receiver<ShareEvent>,
    wake: Wake,
}

impl Sharer {
    pub(crate) fn new(wake: Wake) -> Self {
        let (sender, events) = mpsc::channel();
        Self { clipboard: Default::default(), sender, events, wake }
    }

    /// Copies a text, or first offers it to the system's share sheet if `try_sheet` is set.
    pub(crate) fn send(&mut self, text: String, try_sheet: bool) {
        let (sender, wake) = (self.sender.clone(), self.wake.clone());
        self.clipboard.send(text, try_sheet, move |event| {
            _ = sender.send(event);
            wake();
        });
    }

    pub(crate) fn poll(&self) -> Option<ShareEvent> {
        self.events.try_recv().ok()
    }
}
