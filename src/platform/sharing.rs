//! Passing a text on, and finding out whether that worked.

use std::sync::mpsc;

use serde::Serialize;
use twenty48_save::storage::Wake;

use super::half::clipboard::Clipboard;

/// Nothing is reported of the system's share sheet, which shows its own outcome.
#[derive(Debug)]
pub(crate) enum ShareEvent {
    Copied,
    /// With the text, for the player to copy by hand.
    Failed(String),
}

/// What `picture.js` paints. Colours are in CSS.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SharePicture {
    pub(crate) title: String,
    pub(crate) line: String,
    pub(crate) link: String,
    pub(crate) emblem: PictureTile,
    pub(crate) is_medal: bool,
    pub(crate) columns: usize,
    pub(crate) tiles: Vec<PictureTile>,
    /// Of the page, the text and the board.
    pub(crate) colours: [String; 3],
}

#[derive(Serialize)]
pub(crate) struct PictureTile {
    pub(crate) text: String,
    pub(crate) fill: String,
    pub(crate) ink: String,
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

    /// Copies a text, or with a `picture` first offers both to the system's share sheet.
    pub(crate) fn send(&mut self, text: String, picture: Option<SharePicture>) {
        let (sender, wake) = (self.sender.clone(), self.wake.clone());
        self.clipboard.send(text, picture, move |event| {
            _ = sender.send(event);
            wake();
        });
    }

    pub(crate) fn poll(&self) -> Option<ShareEvent> {
        self.events.try_recv().ok()
    }
}
