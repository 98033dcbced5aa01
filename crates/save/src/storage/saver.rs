//! When changes are written, and what is done if they can't be.

use std::{collections::BTreeSet, mem, time::Duration};

use twenty48_core::Cause;

use super::{Folder, FolderEvent, Ledger, Save, Topic, Wake, ledger};
use crate::player::Device;

/// A change is saved at once, unless another was saved less than this ago.
const SAVE_EVERY: Duration = Duration::from_millis(500);
const RETRY_EVERY: Duration = Duration::from_secs(5);

/// What the player needs to be told.
pub enum SaveEvent {
    Failing(Cause),
    /// The failure that was reported is over.
    Recovered(Cause),
    SetAside(Cause),
}

pub struct Saver {
    folder: Box<dyn Folder>,
    ledger: Ledger,
    unfinished_writes: usize,
    not_before: Duration,
    failure: Option<Cause>,
    /// What has yet to be written since it failed.
    failed: BTreeSet<Topic>,
    /// Files that the player has yet to be told of.
    set_aside: Vec<Cause>,
}

impl Saver {
    pub fn start(save: Save, wake: Wake) -> (Self, Device) {
        let Save { device, set_aside, ledger, mut folder } = save;
        folder.start(wake);
        let (unfinished_writes, not_before, failure, failed) = Default::default();
        let saver =
            Self { folder, ledger, unfinished_writes, not_before, failure, failed, set_aside };
        (saver, device)
    }

    /// Merges in what other windows have saved, and notes how this one's writes ended.
    pub fn poll(&mut self, device: &mut Device, now: Duration) -> Vec<SaveEvent> {
        let mut events = Vec::new();
        self.set_aside_damaged(device);
        while let Some(reply) = self.folder.poll() {
            match reply {
                FolderEvent::Changed(listing) => {
                    if listing.is_wiped {
                        self.ledger.mark_all_unsaved(device);
                    }
                    let unusable = self.ledger.load(listing, device).into_iter();
                    self.set_aside
                        .extend(unusable.map(|file| ledger::describe(file, &*self.folder)));
                }
                FolderEvent::Written(write, result) => {
                    let topic = write.topic;
                    self.unfinished_writes -= 1;
                    self.ledger.finish(write, result.is_ok());
                    match result {
                        Ok(()) => _ = self.failed.remove(&topic),
                        Err(error) => events.extend(self.retry_later(topic, error, device, now)),
                    }
                }
            }
        }
        events.extend(self.failure.take_if(|_| self.failed.is_empty()).map(SaveEvent::Recovered));
        events.extend(self.set_aside.drain(..).map(SaveEvent::SetAside));
        events
    }

    fn retry_later(
        &mut self,
        topic: Topic,
        error: Cause,
        device: &mut Device,
        now: Duration,
    ) -> Option<SaveEvent> {
        match topic {
            Topic::Entry(subject) => device.mark_unsaved(subject),
            Topic::SetAside => self.ledger.has_unsaved_set_aside = true,
            Topic::Obsolete => {}
        }
        self.failed.insert(topic);
        self.not_before = now + RETRY_EVERY;
        self.failure.is_none().then(|| SaveEvent::Failing(self.failure.insert(error).clone()))
    }

    /// Whether the save has all that `device` has.
    pub fn is_up_to_date(&self, device: &Device) -> bool {
        self.unfinished_writes == 0 && !device.has_unsaved()
    }

    /// The writes that have begun and not ended, or `None` while any that failed is still to be redone.
    pub fn unfinished_writes(&self) -> Option<usize> {
        self.failed.is_empty().then_some(self.unfinished_writes)
    }

    /// Writes wait for those before them, so that they can't pile up behind a slow disk.
    pub fn next_save(&self, device: &Device) -> Option<Duration> {
        let has_changes =
            device.has_unsaved() || self.ledger.has_unsaved_set_aside || self.ledger.has_obsolete();
        (self.unfinished_writes == 0 && has_changes).then_some(self.not_before)
    }

    /// Lets go of the files of games that turned out to be damaged. Comes before any saving, which
    /// would take those games for deleted.
    fn set_aside_damaged(&mut self, device: &mut Device) {
        let damaged = device.take_damaged().into_iter();
        let files =
            damaged.flat_map(|(game, error)| self.ledger.set_aside_game(game, &error.into()));
        self.set_aside.extend(files.map(|file| ledger::describe(file, &*self.folder)));
    }

    pub fn save(&mut self, device: &mut Device, now: Duration) {
        self.set_aside_damaged(device);
        let unsaved = device.take_unsaved();
        if self.failure.is_some() {
            // Full storage may not even take the mark of a deletion until the game's files are gone.
            for &subject in unsaved.iter().filter(|&&subject| device.is_deleted(subject)) {
                if let Some(write) = self.ledger.removal(subject) {
                    self.folder.write(write);
                    self.unfinished_writes += 1;
                }
            }
        }
        let mut topics = Vec::from_iter(unsaved.into_iter().map(Topic::Entry));
        if mem::take(&mut self.ledger.has_unsaved_set_aside) {
            topics.push(Topic::SetAside);
        }
        if topics.is_empty() && self.unfinished_writes == 0 {
            topics.push(Topic::Obsolete);
        }
        for topic in topics {
            match self.ledger.write(topic, device) {
                Some(write) => {
                    self.folder.write(write);
                    self.unfinished_writes += 1;
                    self.not_before = now + SAVE_EVERY;
                }
                None => _ = self.failed.remove(&topic),
            }
        }
    }

    /// Looks for what other windows have saved.
    pub fn refresh(&mut self) {
        self.folder.refresh();
    }

    /// Finishes every write, as far as the platform lets a closing program.
    pub fn flush(&mut self) {
        self.folder.flush();
    }
}
