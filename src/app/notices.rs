//! Messages that stay until the player has read them, and confirmations that go by themselves.

use std::{collections::VecDeque, time::Duration};

use super::{App, Event};

const SHORTEST_STAY: Duration = Duration::from_secs(3);
const STAY_PER_CHARACTER: Duration = Duration::from_millis(90);

/// The newest first, each with the time at which it goes.
#[derive(Default)]
pub(super) struct Notices(VecDeque<(String, Option<Duration>)>);

impl Notices {
    pub(super) fn dismiss(&mut self) {
        self.0.pop_front();
    }

    pub(super) fn withdraw(&mut self, text: &str) {
        self.0.retain(|(notice, _)| notice != text);
    }

    pub(super) fn expire(&mut self, now: Duration) {
        self.0.retain(|(_, until)| until.is_none_or(|until| now < until));
    }

    pub(super) fn next_tick(&self) -> Option<Duration> {
        self.0.iter().filter_map(|&(_, until)| until).min()
    }
}

impl App {
    pub(crate) fn notify(&mut self, text: String) {
        self.post(text, None);
    }

    pub(crate) fn confirm(&mut self, text: String) {
        let stay = SHORTEST_STAY.max(STAY_PER_CHARACTER * text.chars().count() as u32);
        self.post(text, Some(self.now() + stay));
    }

    fn post(&mut self, text: String, until: Option<Duration>) {
        self.notices.withdraw(&text);
        self.notices.0.push_front((text.clone(), until));
        self.events.push(Event::Noticed(text));
    }

    pub(crate) fn notice(&self) -> Option<&str> {
        self.notices.0.front().map(|(text, _)| text.as_str())
    }
}
