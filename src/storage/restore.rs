//! Makes one player out of whatever records are there.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use super::{
    Backend, Found, Subject,
    format::{Content, Damage},
};
use crate::player::{Membership, Profile, Record};

/// A record that was left alone because it can't be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetAside {
    pub(super) place: String,
    pub(crate) damage: Damage,
}

impl fmt::Display for SetAside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "A save {} and was set aside untouched: {}", self.damage, self.place)
    }
}

/// Which stored records stand for what.
#[derive(Debug, Default)]
pub(crate) struct Ledger {
    /// What the next write of each subject replaces.
    pub(super) names: BTreeMap<Subject, Vec<String>>,
    pub(super) set_aside: BTreeSet<String>,
}

impl Ledger {
    pub(super) fn names_of(&mut self, subject: Subject) -> &mut Vec<String> {
        self.names.entry(subject).or_default()
    }
}

/// The earlier result of a game that two windows played. It needs an id of its own.
#[derive(Debug)]
pub(crate) struct Fork {
    pub(crate) record: Record,
    pub(super) names: Vec<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Restored {
    pub(crate) profile: Profile,
    pub(crate) membership: Membership,
    /// The last played first.
    pub(crate) games: Vec<Record>,
    pub(crate) forks: Vec<Fork>,
    /// Only those that the player hasn't been told of.
    pub(crate) set_aside: Vec<SetAside>,
    pub(crate) ledger: Ledger,
}

impl Restored {
    pub(super) fn from_records(found: Vec<Found>, backend: &Backend) -> Self {
        let files = || found.iter().filter_map(|(name, file)| Some((name, file.as_ref().ok()?)));
        let present: BTreeSet<String> = files().map(|(name, _)| name.clone()).collect();
        let mut obsolete = BTreeSet::new();
        let mut reported = BTreeSet::new();
        for (name, file) in files() {
            obsolete.extend(file.replaces.iter().filter(|&old| old != name).cloned());
            if let Content::Player { set_aside, .. } = &file.content {
                reported.extend(set_aside.iter().cloned());
            }
        }

        let mut restored = Self::default();
        let mut games = Vec::new();
        for (name, file) in found {
            // A game is normally replayed only when it is opened. One that failed then is tried now.
            let file = file.and_then(|file| match &file.content {
                Content::Game(record) if reported.contains(&name) => {
                    record.game.replay().map(|_| file).map_err(Damage::from)
                }
                _ => Ok(file),
            });
            match file {
                Err(damage) => {
                    if !reported.contains(&name) {
                        restored.set_aside.push(SetAside { place: backend.place(&name), damage });
                    }
                    restored.ledger.set_aside.insert(name);
                }
                Ok(_) if obsolete.contains(&name) => {}
                Ok(file) => {
                    let mut names = file.replaces;
                    names.retain(|old| present.contains(old) && *old != name);
                    names.push(name);
                    match file.content {
                        Content::Game(record) => games.push((*record, names)),
                        Content::Player { profile, .. } => {
                            restored.profile = restored.profile.merged(profile);
                            restored.ledger.names_of(Subject::Profile).extend(names);
                        }
                        Content::Online(membership) => {
                            restored.membership = restored.membership.merged(membership);
                            restored.ledger.names_of(Subject::Membership).extend(names);
                        }
                    }
                }
            }
        }
        restored.add_games(games);
        restored
    }

    fn add_games(&mut self, mut games: Vec<(Record, Vec<String>)>) {
        games.sort_by_key(|(record, _)| Reverse(record.played_at));
        for (record, names) in games {
            let known = self.ledger.names_of(Subject::Game(record.id));
            if known.is_empty() {
                *known = names;
                self.games.push(record);
            } else if self
                .games
                .iter()
                .any(|kept| kept.id == record.id && kept.game.covers(&record.game))
            {
                known.extend(names);
            } else {
                self.forks.push(Fork { record, names });
            }
        }
    }
}
