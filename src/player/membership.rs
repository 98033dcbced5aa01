//! The server that the player picked, and what is still owed to it. It never leaves the device.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::GameId;
use crate::{
    api::{Address, Submission},
    game::{AccountId, Timestamp},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Membership {
    pub(crate) saved_at: Timestamp,
    pub(crate) server: Option<Address>,
    /// It stays after signing out, so that the next sign-in goes on where this one left off.
    pub(crate) account: Option<Account>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Account {
    pub(crate) id: AccountId,
    pub(crate) name: String,
    pub(crate) token: Option<String>,
    /// Fetched ahead, so that a new game needn't wait.
    pub(crate) seeds: Vec<u64>,
    pub(crate) unsent_results: Vec<Submission>,
    /// Matches with moves that the server hasn't confirmed.
    pub(crate) unreported: BTreeSet<GameId>,
    /// Of the cloud save, as far as it has been merged in here.
    pub(crate) revision: u64,
    /// The games that have changed here, or been deleted, since they were last in the cloud save.
    pub(crate) unsynced: BTreeSet<GameId>,
    /// Those of them that the player deleted.
    pub(crate) deleted: BTreeSet<GameId>,
}

impl Account {
    pub(crate) const fn new(id: AccountId, name: String, games: BTreeSet<GameId>) -> Self {
        Self {
            id,
            name,
            token: None,
            seeds: Vec::new(),
            unsent_results: Vec::new(),
            unreported: BTreeSet::new(),
            revision: 0,
            unsynced: games,
            deleted: BTreeSet::new(),
        }
    }

    /// Returns whether that is news.
    pub(crate) fn note_change(&mut self, game: GameId, is_deleted: bool) -> bool {
        self.unsynced.insert(game)
            | if is_deleted { self.deleted.insert(game) } else { self.deleted.remove(&game) }
    }

    /// Returns whether that is news.
    pub(crate) fn note_synced(&mut self, games: &BTreeSet<GameId>) -> bool {
        games.iter().fold(false, |is_news, game| {
            self.unsynced.remove(game) | self.deleted.remove(game) | is_news
        })
    }
}

impl Membership {
    /// The later copy, with all that either owes. Sending a thing twice does no harm.
    pub(crate) fn merged(self, other: Self) -> Self {
        let (mut later, earlier) =
            if self.saved_at > other.saved_at { (self, other) } else { (other, self) };
        if let (Some(ours), Some(theirs)) = (&mut later.account, earlier.account)
            && (&later.server, ours.id) == (&earlier.server, theirs.id)
        {
            ours.unsent_results.retain(|result| !theirs.unsent_results.contains(result));
            ours.unsent_results.extend(theirs.unsent_results);
            ours.unreported.extend(theirs.unreported);
            ours.unsynced.extend(theirs.unsynced);
            ours.deleted.extend(theirs.deleted);
            ours.revision = ours.revision.min(theirs.revision);
        }
        later
    }
}
