//! When changes are saved, and what the player hears if they aren't.

use std::{collections::BTreeSet, mem, time::Duration};

use super::App;
use crate::{
    game::TranscriptError,
    player::{GameId, Profile},
    storage::{StorageError, Store, Subject},
};

/// A change is saved at once, unless another was saved less than this ago.
const SAVE_EVERY: Duration = Duration::from_millis(500);
const RETRY_EVERY: Duration = Duration::from_secs(5);

const SHED_NOTICE: &str = "This browser is short of storage, so the moves of your oldest games \
    were dropped. Their results and your games in progress are kept.";

pub(super) struct Saver {
    /// `None` where storage can't even be opened.
    store: Option<Store>,
    pub(super) profile_changed: bool,
    pub(super) membership_changed: bool,
    not_before: Duration,
    /// The notice of a failure that is still going on.
    failure: Option<String>,
    /// What has yet to be written since it failed.
    failed: BTreeSet<Subject>,
    /// The games that have lost their replays, and are yet to be written so.
    pub(super) shedding: BTreeSet<Subject>,
}

impl Saver {
    pub(super) const fn new(store: Option<Store>) -> Self {
        Self {
            store,
            profile_changed: false,
            membership_changed: false,
            not_before: Duration::ZERO,
            failure: None,
            failed: BTreeSet::new(),
            shedding: BTreeSet::new(),
        }
    }
}

pub(super) fn failure_notice(error: &StorageError) -> String {
    format!("You can play on, but your games are not being saved: {error}")
}

impl App {
    /// For when the window hides or closes.
    pub(crate) fn save_now(&mut self) {
        self.hurry_online();
        self.submit_changes();
        self.saver.store.iter_mut().for_each(Store::flush);
    }

    pub(super) fn save_when_due(&mut self) {
        while let Some((subject, result)) = self.saver.store.as_mut().and_then(Store::poll) {
            match result {
                Ok(()) => {
                    self.saver.failed.remove(&subject);
                    self.saver.shedding.remove(&subject);
                }
                Err(error) => self.retry_later(subject, &error),
            }
        }
        if let Some(notice) = self.saver.failure.take_if(|_| self.saver.failed.is_empty()) {
            self.notices.withdraw(&notice);
        }
        let is_idle = self.saver.store.as_ref().is_some_and(Store::is_idle);
        if is_idle && !self.library.has_changes() {
            self.note_all_stored();
        }
        if self.next_save().is_some_and(|due| due <= self.now()) {
            self.submit_changes();
        }
    }

    /// Writes wait for those before them, so that they can't pile up behind a slow disk.
    pub(super) fn next_save(&self) -> Option<Duration> {
        let ready = self.saver.store.as_ref().is_some_and(Store::is_idle);
        let changed = self.saver.profile_changed
            || self.saver.membership_changed
            || self.library.has_changes();
        (ready && changed).then_some(self.saver.not_before)
    }

    fn submit_changes(&mut self) {
        let profile = mem::take(&mut self.saver.profile_changed).then(|| self.profile());
        let membership = mem::take(&mut self.saver.membership_changed).then(|| self.membership());
        let Some(store) = &mut self.saver.store else { return };
        // First, so that no game is on disk without the note that the cloud save lacks it.
        membership.into_iter().for_each(|membership| store.save_membership(membership));
        self.library.take_changes().into_iter().for_each(|change| store.save_game(change));
        profile.into_iter().for_each(|profile| store.save_profile(profile));
        self.saver.not_before = self.now() + SAVE_EVERY;
    }

    pub(super) fn profile(&self) -> Profile {
        Profile {
            saved_at: self.clock.timestamp(),
            settings: self.settings.clone(),
            bests: self.bests.clone(),
            leaderboard: self.leaderboard.clone(),
            dailies: self.dailies.clone(),
            bookmarks: self.library.bookmarks(),
        }
    }

    pub(super) fn retry_later(&mut self, subject: Subject, error: &StorageError) {
        self.saver.failed.insert(subject);
        match subject {
            Subject::Profile => self.saver.profile_changed = true,
            Subject::Membership => self.saver.membership_changed = true,
            Subject::Game(id) => self.library.mark_changed(id),
        }
        self.saver.not_before = self.now() + RETRY_EVERY;
        if self.saver.failure.is_none() {
            self.saver.failure = Some(failure_notice(error));
            self.notify(failure_notice(error));
        }
        // If shedding hasn't even been written, shedding more would lose replays for nothing.
        if *error == StorageError::BrowserFull && self.saver.shedding.is_empty() {
            self.saver.shedding =
                self.library.shed_replays().into_iter().map(Subject::Game).collect();
            if !self.saver.shedding.is_empty() {
                self.notify(SHED_NOTICE.into());
            }
        }
    }

    pub(super) fn set_aside(&mut self, id: GameId, error: TranscriptError) {
        let Some(store) = &mut self.saver.store else { return };
        let set_aside = store.set_aside(id, error);
        self.saver.profile_changed = true;
        self.notify(set_aside.to_string());
        self.list_records();
    }
}
