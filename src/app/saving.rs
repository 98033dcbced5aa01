//! When changes are saved, and what the player hears if they aren't.

use std::{mem, time::Duration};

use super::App;
use crate::{
    game::TranscriptError,
    player::{GameId, Profile},
    storage::{StorageError, Store, Subject},
};

/// A change is saved at once, unless another was saved less than this ago.
const SAVE_EVERY: Duration = Duration::from_millis(500);
const RETRY_EVERY: Duration = Duration::from_secs(5);

pub(super) struct Saver {
    /// `None` where storage can't even be opened.
    store: Option<Store>,
    pub(super) profile_changed: bool,
    not_before: Duration,
    /// The notice of a failure that is still going on.
    failure: Option<String>,
}

impl Saver {
    pub(super) const fn new(store: Option<Store>) -> Self {
        Self { store, profile_changed: false, not_before: Duration::ZERO, failure: None }
    }
}

pub(super) fn failure_notice(error: &StorageError) -> String {
    format!("You can play on, but your games are not being saved: {error}")
}

impl App {
    /// For when the window hides or closes.
    pub(crate) fn save_now(&mut self) {
        self.submit_changes();
        self.saver.store.iter_mut().for_each(Store::flush);
    }

    pub(super) fn save_when_due(&mut self) {
        while let Some((subject, result)) = self.saver.store.as_mut().and_then(Store::poll) {
            match result {
                Ok(()) => self.saver.failure.take().iter().for_each(|it| self.notices.withdraw(it)),
                Err(error) => self.retry_later(subject, &error),
            }
        }
        if self.next_save().is_some_and(|due| due <= self.now()) {
            self.submit_changes();
        }
    }

    /// Writes wait for those before them, so that they can't pile up behind a slow disk.
    pub(super) fn next_save(&self) -> Option<Duration> {
        let ready = self.saver.store.as_ref().is_some_and(Store::is_idle);
        let changed = self.saver.profile_changed || self.library.has_changes();
        (ready && changed).then_some(self.saver.not_before)
    }

    fn submit_changes(&mut self) {
        let Some(store) = &mut self.saver.store else { return };
        self.library.take_changes().into_iter().for_each(|change| store.save_game(change));
        if mem::take(&mut self.saver.profile_changed) {
            store.save_profile(Profile {
                saved_at: self.clock.timestamp(),
                settings: self.settings.clone(),
                bests: self.bests.clone(),
                bookmarks: self.library.bookmarks(),
            });
        }
        self.saver.not_before = self.now() + SAVE_EVERY;
    }

    fn retry_later(&mut self, subject: Subject, error: &StorageError) {
        match subject {
            Subject::Profile => self.saver.profile_changed = true,
            Subject::Game(id) => self.library.mark_changed(id),
        }
        self.saver.not_before = self.now() + RETRY_EVERY;
        if self.saver.failure.is_none() {
            self.saver.failure = Some(failure_notice(error));
            self.notify(failure_notice(error));
        }
    }

    pub(super) fn set_aside(&mut self, id: GameId, error: TranscriptError) {
        let Some(store) = &mut self.saver.store else { return };
        let set_aside = store.set_aside(id, error);
        self.saver.profile_changed = true;
        self.notify(set_aside.to_string());
    }
}
