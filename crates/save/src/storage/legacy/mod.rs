//! Versions 1 to 4 of the save, which had one player. Backups and the cloud save used these types
//! too. Each version only added to the last, so one reader serves them all.

mod account;
mod profile;

use std::{cmp::Reverse, collections::BTreeSet};

use twenty48_core::{set_of, sort_by_key};

use crate::player::Name;
use account::Membership;
pub(crate) use profile::Profile;
use serde::Deserialize;
use twenty48_core::{Accuracy, Origin, Timestamp, Transcript, TranscriptError};

use crate::player::{self, Entry, GameId, Item, PlayerId, Version};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SaveFile {
    #[serde(rename = "version")]
    _version: u32,
    /// Files that this one made obsolete, in case their removal was cut short.
    replaces: Vec<String>,
    content: Content,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum Content {
    Game(Box<Record>),
    Player { profile: Box<Profile>, set_aside: BTreeSet<String> },
    Online(Membership),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub(super) id: GameId,
    played_at: Timestamp,
    #[serde(default)]
    accuracy: Option<Accuracy>,
    game: Transcript,
}

impl From<Record> for player::Record {
    fn from(Record { id, played_at, accuracy, game }: Record) -> Self {
        // An imported game got a new id each time that it was opened.
        let new = if game.origin == Origin::Imported { Self::anonymous } else { Self::new };
        new(id, Version::new(game, played_at, accuracy))
    }
}

impl SaveFile {
    /// What it holds of the player called `own`, as a text of the cloud save.
    pub(super) fn into_items(self, own: &Name) -> Vec<Item> {
        match self.content {
            Content::Game(record) => vec![Item::Game((*record).into())],
            Content::Player { profile, .. } => profile.own_items(own),
            Content::Online(_) => Vec::new(),
        }
    }

    /// The unusable files that the player has been told of.
    pub(super) fn set_aside(&self) -> impl Iterator<Item = &String> {
        let names = if let Content::Player { set_aside, .. } = &self.content {
            Some(set_aside)
        } else {
            None
        };
        names.into_iter().flatten()
    }

    pub(super) fn check(&self) -> Result<(), TranscriptError> {
        let Content::Game(record) = &self.content else { return Ok(()) };
        record.game.replay().map(drop)
    }
}

/// All that the files hold, as the first player's. A game's entry comes with its file's name.
pub(super) fn entries(files: Vec<(String, SaveFile)>) -> Vec<(Option<String>, Entry)> {
    let replaced =
        files.iter().flat_map(|(name, file)| file.replaces.iter().filter(move |&old| old != name));
    let replaced = set_of(replaced.cloned());
    let (mut games, mut profiles, mut memberships) = (Vec::new(), Vec::new(), Vec::new());
    for (name, file) in files.into_iter().filter(|(name, _)| !replaced.contains(name)) {
        match file.content {
            Content::Game(record) => games.push((name, *record)),
            Content::Player { profile, .. } => profiles.push(*profile),
            Content::Online(membership) => memberships.push(membership),
        }
    }
    // Of two windows that each saved an account, the later one counts.
    sort_by_key(&mut memberships, |membership| Reverse(membership.saved_at));
    let account_name = memberships.iter().find_map(Membership::account_name).unwrap_or_default();
    let mut entries = Vec::from_iter(profiles.into_iter().flat_map(|it| it.entries(account_name)));
    let records = Vec::from_iter(games.iter().map(|(_, record)| record));
    entries.extend(memberships.iter().flat_map(|membership| membership.entries(&records)));

    let games = games.into_iter().map(|(name, record)| {
        let synced = memberships.iter().map(|it| it.synced(record.id)).min().flatten();
        (
            Some(name),
            Entry::Item { owner: PlayerId::FIRST, synced, item: Item::Game(record.into()) },
        )
    });
    entries.into_iter().map(|entry| (None, entry)).chain(games).collect()
}
