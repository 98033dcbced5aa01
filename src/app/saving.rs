//! Routes the window's comings and goings to the saver, and the saver's news to the player.

use twenty48_core::Cause;
use twenty48_save::storage::SaveEvent;

use super::{App, NoticeKind};
use crate::{
    online::Input,
    text::{self, Text},
};

pub(super) fn failure_notice(error: &Cause) -> Text {
    Text::NotSaving { cause: error.clone() }
}

impl App {
    /// A hidden game's thinking time stands still.
    pub(crate) fn set_visible(&mut self, is_visible: bool) {
        if std::mem::replace(&mut self.is_visible, is_visible) != is_visible {
            self.exchange_changes();
        }
    }

    /// For when the window comes to the front or leaves it: it saves and sends its changes, and
    /// looks for those of other windows and devices.
    pub(crate) fn exchange_changes(&mut self) {
        self.step_online(Input::Hurry);
        self.saver
            .iter_mut()
            .for_each(|saver| saver.save(&mut self.device, self.clock.now().elapsed));
        self.saver.iter_mut().for_each(|saver| saver.refresh());
    }

    /// For when the window hides or closes, after which it may get no more time.
    pub(crate) fn save_now(&mut self) {
        self.exchange_changes();
        self.saver.iter_mut().for_each(|saver| saver.flush());
    }

    pub(super) fn save_when_due(&mut self) {
        let now = self.now();
        if let Some(saver) = self
            .saver
            .as_mut()
            .filter(|it| it.next_save(&self.device).is_some_and(|due| due <= now))
        {
            saver.save(&mut self.device, now);
        }
    }

    pub(super) fn poll_saver(&mut self) {
        let now = self.now();
        for event in
            self.saver.as_mut().map(|it| it.poll(&mut self.device, now)).unwrap_or_default()
        {
            match event {
                SaveEvent::Failing(error) => {
                    self.notify(NoticeKind::Problem, failure_notice(&error))
                }
                SaveEvent::Recovered(error) => self.notices.withdraw(&failure_notice(&error)),
                SaveEvent::Pruned => self.notify(NoticeKind::News, Text::MovesPruned),
                SaveEvent::SetAside(file) => {
                    self.notify(NoticeKind::Problem, Text::Verbatim { text: text::cause(&file) })
                }
            }
        }
    }
}
