//! Messages that stay until the player has read them.

use std::collections::VecDeque;

use super::{App, Event};

/// The newest first.
#[derive(Default)]
pub(super) struct Notices(VecDeque<String>);

impl Notices {
    pub(super) fn dismiss(&mut self) {
        self.0.pop_front();
    }

    pub(super) fn withdraw(&mut self, text: &str) {
        self.0.retain(|notice| notice != text);
    }
}

impl App {
    pub(crate) fn notify(&mut self, text: String) {
        self.notices.withdraw(&text);
        self.notices.0.push_front(text.clone());
        self.events.push(Event::Noticed(text));
    }

    pub(crate) fn notice(&self) -> Option<&str> {
        self.notices.0.front().map(String::as_str)
    }
}
