//! Messages to the player, and how long each stays.

use std::{collections::VecDeque, time::Duration};

use crate::text::Text;

const SHORTEST_READING_TIME: Duration = Duration::from_secs(3);
const READING_TIME_PER_CHARACTER: Duration = Duration::from_millis(90);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoticeKind {
    /// Goes by itself once it could have been read.
    Confirmation,
    /// Stays until the player has had time to read it and does something else.
    News,
    /// Like news, and it also goes when another try succeeds.
    Failure,
    /// Stays for as long as its cause does.
    Problem,
    /// Stays until its work is done. It isn't announced, since it keeps changing.
    Progress,
}

pub(crate) struct Notice {
    pub(crate) text: Text,
    kind: NoticeKind,
    read_at: Duration,
}

impl Notice {
    pub(crate) fn is_confirmation(&self) -> bool {
        self.kind == NoticeKind::Confirmation
    }

    pub(crate) const fn is_error(&self) -> bool {
        matches!(self.kind, NoticeKind::Failure | NoticeKind::Problem)
    }
}

/// The newest first. Only that one shows, and the player can dismiss it.
#[derive(Default)]
pub(crate) struct Notices(VecDeque<Notice>);

impl Notices {
    pub(crate) fn add(&mut self, kind: NoticeKind, text: Text, now: Duration) {
        let reading_time = READING_TIME_PER_CHARACTER * text.to_string().chars().count() as u32;
        self.withdraw(&text);
        let read_at = now + reading_time.max(SHORTEST_READING_TIME);
        self.0.push_front(Notice { text, kind, read_at });
    }

    pub(crate) fn set_progress(&mut self, text: Option<Text>) {
        self.0.retain(|notice| notice.kind != NoticeKind::Progress);
        if let Some(text) = text {
            self.0.push_front(Notice { text, kind: NoticeKind::Progress, read_at: Duration::MAX });
        }
    }

    pub(crate) fn showing(&self) -> Option<&Notice> {
        self.0.front()
    }

    pub(crate) fn dismiss(&mut self) {
        self.0.pop_front();
    }

    pub(crate) fn withdraw(&mut self, text: &Text) {
        self.0.retain(|notice| notice.text != *text);
    }

    pub(crate) fn note_success(&mut self) {
        self.0.retain(|notice| notice.kind != NoticeKind::Failure);
    }

    pub(crate) fn note_action(&mut self, now: Duration) {
        self.0.pop_front_if(|notice| notice.kind != NoticeKind::Problem && now >= notice.read_at);
    }

    pub(crate) fn expire(&mut self, now: Duration) {
        self.0.retain(|notice| notice.kind != NoticeKind::Confirmation || now < notice.read_at);
    }

    pub(crate) fn next_tick(&self) -> Option<Duration> {
        let confirmations = self.0.iter().filter(|notice| notice.kind == NoticeKind::Confirmation);
        confirmations.map(|notice| notice.read_at).min()
    }
}
