//! Which files hold what. It turns files into entries of a [`Device`], and changes into writes.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
};

use twenty48_core::{Cause, set_of, sort_by_key};

use super::{
    Folder, FolderChanges, Write,
    chunks::Chunks,
    format::{ChunkId, Content, Damage, SaveFile},
    legacy,
};
use crate::{
    DataVersion, causes,
    player::{Device, Entry, Item, ItemKey, PlayerPart, Subject},
};

/// What a group of files is about. Writing it replaces them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic {
    Entry(Subject),
    SetAside,
    /// Files that go once everything else is saved: those of earlier formats, and unused moves.
    Obsolete,
}

/// Tells the player of a file that was left alone because it can't be used.
pub(super) fn describe((name, damage): (String, Damage), folder: &dyn Folder) -> Cause {
    causes::set_aside(damage.into(), folder.place(&name))
}

/// A file with an entry, whose earlier moves have yet to be put back.
type Unjoined = (String, Box<Entry>, Vec<Vec<ChunkId>>);

#[derive(Default)]
pub(super) struct Ledger {
    files: BTreeMap<Topic, Vec<String>>,
    chunks: Chunks,
    /// Games whose files of moves haven't all been seen.
    incomplete: Vec<Unjoined>,
    set_aside: BTreeSet<String>,
    /// Whether `set_aside` has names that no file lists.
    pub(super) has_unsaved_set_aside: bool,
}

impl Ledger {
    /// Reads a whole save. Returns the unusable files that the player hasn't been told of.
    pub(super) fn load_all(
        &mut self,
        listing: FolderChanges,
        device: &mut Device,
    ) -> Vec<(String, Damage)> {
        let mut unusable = self.load(listing, device);
        for (name, ..) in mem::take(&mut self.incomplete) {
            unusable.extend(self.set_aside(name, Damage::MissingMoves));
        }
        // A file that can't be read may be a game that needs those moves.
        if self.set_aside.is_empty() {
            let unused = self.chunks.take_unused();
            self.files.entry(Topic::Obsolete).or_default().extend(unused);
        }
        for (topic, _) in self.files.iter().filter(|(_, files)| files.len() > 1) {
            if let Topic::Entry(subject) = *topic {
                device.mark_unsaved(subject);
            }
        }
        unusable
    }

    /// Merges new files into `device`. Returns the unusable ones that the player hasn't been told of.
    pub(super) fn load(
        &mut self,
        listing: FolderChanges,
        device: &mut Device,
    ) -> Vec<(String, Damage)> {
        self.forget(&listing.gone, device);
        let (mut entries, mut old, mut damaged) =
            (mem::take(&mut self.incomplete), Vec::new(), Vec::new());
        let mut reported = self.set_aside.clone();
        for (name, file) in listing.new {
            match file {
                Ok(SaveFile::Current(Content::Entry { entry, chunks })) => {
                    entries.push((name, entry, chunks))
                }
                Ok(SaveFile::Current(Content::Moves(chunk))) => self.chunks.add(&name, chunk),
                Ok(SaveFile::Current(Content::SetAside(names))) => {
                    reported.extend(names);
                    self.files.entry(Topic::SetAside).or_default().push(name);
                }
                Ok(SaveFile::Legacy(file)) => {
                    reported.extend(file.set_aside().cloned());
                    old.push((name, *file));
                }
                Err(damage) => damaged.push((name, damage)),
            }
        }
        sort_by_key(&mut entries, |(_, entry, _)| entry.load_order());
        for (name, mut entry, chunks) in entries {
            if !self.chunks.join(&mut entry, &chunks) {
                self.incomplete.push((name, entry, chunks));
                continue;
            }
            // A game is normally replayed only when it is opened. One that failed then is tried now.
            match if reported.contains(&name) { check(&entry) } else { Ok(()) } {
                Ok(()) => {
                    self.chunks.note_use(&name, &chunks);
                    self.files.entry(Topic::Entry(device.load(*entry))).or_default().push(name);
                }
                Err(damage) => damaged.push((name, damage)),
            }
        }
        old.retain(|(name, file)| {
            let damage = reported.contains(name).then(|| file.check().err()).flatten();
            damaged.extend(damage.map(|it| (name.clone(), it.into())));
            damage.is_none()
        });
        self.migrate(old, device);

        let is_reported = |name: &String| reported.contains(name);
        self.set_aside.extend(damaged.iter().map(|(name, _)| name.clone()));
        self.set_aside.extend(self.incomplete.iter().map(|it| it.0.clone()).filter(is_reported));
        damaged.retain(|(name, _)| !is_reported(name));
        self.has_unsaved_set_aside |= !damaged.is_empty();
        damaged
    }

    /// Saves the entries in files of earlier formats anew.
    fn migrate(&mut self, files: Vec<(String, legacy::SaveFile)>, device: &mut Device) {
        let mut obsolete = set_of(files.iter().map(|(name, _)| name.clone()));
        for (name, mut entry) in legacy::entries(files) {
            DataVersion::OLDEST.upgrade_entry(&mut entry);
            let subject = device.load(entry);
            device.mark_unsaved(subject);
            // Replacing each game's file as it is written needs no room for two whole saves.
            let name = name.and_then(|name| obsolete.take(&name));
            self.files.entry(Topic::Entry(subject)).or_default().extend(name);
        }
        self.files.entry(Topic::Obsolete).or_default().extend(obsolete);
    }

    fn forget(&mut self, gone: &[String], device: &mut Device) {
        if gone.is_empty() {
            return;
        }
        let gone = set_of(gone);
        self.incomplete.retain(|(name, ..)| !gone.contains(name));
        gone.iter().for_each(|name| self.chunks.forget(name));
        for (topic, files) in &mut self.files {
            files.retain(|name| !gone.contains(name));
            // Another window has removed moves that it didn't know this one's file to need.
            if let Topic::Entry(subject) = *topic
                && files.iter().any(|name| self.chunks.lacks_any_of(name))
            {
                device.mark_unsaved(subject);
            }
        }
    }

    /// For when all files have vanished at once: everything is to be written anew.
    pub(super) fn mark_all_unsaved(&self, device: &mut Device) {
        for topic in self.files.keys() {
            if let Topic::Entry(subject) = *topic
                && device.entry(subject).is_some()
            {
                device.mark_unsaved(subject);
            }
        }
    }

    /// Returns its arguments, unless the player has been told of this file before.
    fn set_aside(&mut self, name: String, damage: Damage) -> Option<(String, Damage)> {
        let is_new = self.set_aside.insert(name.clone());
        self.has_unsaved_set_aside |= is_new;
        is_new.then_some((name, damage))
    }

    /// Lets go of the files of a game that doesn't replay, so that no write removes them.
    pub(super) fn set_aside_game(
        &mut self,
        subject: Subject,
        damage: &Damage,
    ) -> Vec<(String, Damage)> {
        let files = self.files.remove(&Topic::Entry(subject)).unwrap_or_default();
        files.into_iter().filter_map(|name| self.set_aside(name, damage.clone())).collect()
    }

    pub(super) fn has_obsolete(&self) -> bool {
        self.files.get(&Topic::Obsolete).is_some_and(|files| !files.is_empty())
    }

    /// The write that brings a topic's files up to date, unless there is nothing to do.
    pub(super) fn write(&mut self, topic: Topic, device: &Device) -> Option<Write> {
        let files = self.files.entry(topic).or_default();
        let (mut add, mut remove) = (Vec::new(), files.clone());
        let (content, chunks) = match topic {
            Topic::Entry(subject) => match device.entry(subject) {
                Some(mut entry) => {
                    let chunks = self.chunks.split(&mut entry, files, &mut add);
                    (Some(Content::Entry { entry: entry.into(), chunks: chunks.clone() }), chunks)
                }
                None => Default::default(),
            },
            Topic::SetAside => (Some(Content::SetAside(self.set_aside.clone())), Vec::new()),
            Topic::Obsolete => Default::default(),
        };
        remove.extend(self.chunks.release(files, &chunks));
        if let Some(content) = content {
            let name = format!("{}-{:016x}.ron", file_kind(topic), rand::random::<u64>());
            self.chunks.note_use(&name, &chunks);
            // A name stays listed until a write that replaces it has succeeded.
            files.push(name.clone());
            add.push((name, content));
        }
        (!add.is_empty() || !remove.is_empty()).then_some(Write { topic, add, remove })
    }

    /// A write that removes a subject's files and adds none, if it has any.
    pub(super) fn removal(&mut self, subject: Subject) -> Option<Write> {
        let topic = Topic::Entry(subject);
        let files = self.files.get(&topic).filter(|files| !files.is_empty())?;
        let remove = [files.clone(), self.chunks.release(files, &[])].concat();
        Some(Write { topic, add: Vec::new(), remove })
    }

    pub(super) fn finish(&mut self, Write { topic, add, remove }: Write, succeeded: bool) {
        let mut gone = if succeeded { remove } else { Vec::new() };
        for (name, content) in add {
            match content {
                Content::Moves(chunk) if succeeded => self.chunks.add(&name, chunk),
                _ if succeeded => {}
                _ => gone.push(name),
            }
        }
        gone.iter().for_each(|name| self.chunks.forget(name));
        self.files.entry(topic).or_default().retain(|name| !gone.contains(name));
    }
}

fn check(entry: &Entry) -> Result<(), Damage> {
    let Entry::Item { item: Item::Game(record), .. } = entry else { return Ok(()) };
    Ok(record.check()?)
}

const fn file_kind(topic: Topic) -> &'static str {
    match topic {
        Topic::Entry(Subject::Preferences) => "settings",
        Topic::Entry(Subject::Player(_, PlayerPart::Profile)) => "player",
        Topic::Entry(Subject::Player(_, PlayerPart::Account)) => "account",
        Topic::Entry(Subject::Player(_, PlayerPart::Item(ItemKey::Game(_)))) => "game",
        Topic::Entry(Subject::Player(_, PlayerPart::Item(ItemKey::Scores))) => "scores",
        Topic::Entry(Subject::Player(_, PlayerPart::Item(ItemKey::Dailies))) => "dailies",
        Topic::Entry(Subject::Player(_, PlayerPart::Item(ItemKey::Learning))) => "learning",
        Topic::SetAside | Topic::Obsolete => "set-aside",
    }
}
