//! Turns changes into writes, and keeps track of what each one replaces.

use super::{
    Backend, SetAside, StorageError, Subject, Wake, Write,
    backend::Writer,
    format::{Content, SaveFile},
    restore::{Fork, Ledger},
};
use crate::{
    game::TranscriptError,
    player::{GameChange, GameId, Membership, Profile, Record},
};

pub(crate) struct Store {
    backend: Backend,
    writer: Writer,
    ledger: Ledger,
    unfinished_writes: usize,
}

impl Store {
    pub(crate) fn new(backend: Backend, ledger: Ledger, wake: Wake) -> Self {
        Self { writer: Writer::start(backend.clone(), wake), backend, ledger, unfinished_writes: 0 }
    }

    /// Makes a fork a game of its own. Saving the record makes that last.
    pub(crate) fn adopt(&mut self, fork: Fork, id: GameId) -> Record {
        self.ledger.names.insert(Subject::Game(id), fork.names);
        Record { id, ..fork.record }
    }

    /// Lets go of a game that doesn't replay, so that no write removes it.
    pub(crate) fn set_aside(&mut self, id: GameId, error: TranscriptError) -> SetAside {
        let name = self.ledger.names.remove(&Subject::Game(id)).and_then(|mut names| names.pop());
        let place = self.backend.place(name.as_deref().unwrap_or_default());
        self.ledger.set_aside.extend(name);
        SetAside { place, damage: error.into() }
    }

    pub(crate) fn save_game(&mut self, change: GameChange) {
        match change {
            GameChange::Kept(game) => self.write(Subject::Game(game.id), Some(Content::Game(game))),
            GameChange::Dropped(id) => self.write(Subject::Game(id), None),
        }
    }

    pub(crate) fn save_profile(&mut self, profile: Profile) {
        let set_aside = self.ledger.set_aside.clone();
        self.write(Subject::Profile, Some(Content::Player { profile, set_aside }));
    }

    pub(crate) fn save_membership(&mut self, membership: Membership) {
        self.write(Subject::Membership, Some(Content::Online(membership)));
    }

    fn write(&mut self, subject: Subject, content: Option<Content>) {
        // A name stays listed until a write that replaces it has succeeded.
        let names = self.ledger.names_of(subject);
        let remove = names.clone();
        let add = content.map(|content| {
            let kind = match subject {
                Subject::Profile => "player",
                Subject::Membership => "online",
                Subject::Game(_) => "game",
            };
            let name = format!("{kind}-{:016x}.ron", rand::random::<u64>());
            names.push(name.clone());
            (name, SaveFile::new(content, remove.clone()))
        });
        self.writer.submit(Write { subject, add, remove });
        self.unfinished_writes += 1;
    }

    pub(crate) const fn is_idle(&self) -> bool {
        self.unfinished_writes == 0
    }

    /// Sees every write through, as far as the platform lets a closing program.
    pub(crate) fn flush(&mut self) {
        self.writer.flush();
    }

    /// The next write to have ended, if any has.
    pub(crate) fn poll(&mut self) -> Option<(Subject, Result<(), StorageError>)> {
        let (write, result) = self.writer.poll()?;
        self.unfinished_writes -= 1;
        let gone = match result {
            Ok(()) => write.remove,
            Err(_) => write.add.into_iter().map(|(name, _)| name).collect(),
        };
        self.ledger.names_of(write.subject).retain(|name| !gone.contains(name));
        Some((write.subject, result))
    }
}
