//! The one account that a device had in versions 4 and earlier.

use std::collections::BTreeSet;

use serde::Deserialize;
use twenty48_core::{AccountId, Game, Timestamp};
use twenty48_protocol::{Address, Submission};

use super::Record;
use crate::player::{
    self, CloudCursor, Entry, Epoch, GameId, Item, PlayerId, Preferences, SignIn, Stamp, Stamped,
    UnsentResult,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::storage) struct Membership {
    pub(super) saved_at: Timestamp,
    server: Option<Address>,
    account: Option<Account>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Account {
    id: AccountId,
    name: String,
    token: Option<String>,
    seeds: Vec<u64>,
    unsent_results: Vec<Submission>,
    unreported: BTreeSet<GameId>,
    #[serde(rename = "revision")]
    _revision: u64,
    unsynced: BTreeSet<GameId>,
    deleted: BTreeSet<GameId>,
}

impl Membership {
    pub(super) fn account_name(&self) -> Option<&str> {
        Some(&self.account.as_ref()?.name)
    }

    /// Set if the cloud save has the game as it is here.
    pub(super) fn synced(&self, game: GameId) -> Option<Epoch> {
        (!self.account.as_ref()?.unsynced.contains(&game)).then(Epoch::default)
    }

    pub(super) fn entries(&self, games: &[&Record]) -> Vec<Entry> {
        let (stamp, owner) = (Stamp::at(self.saved_at), PlayerId::FIRST);
        let server = Stamped(stamp, self.server.clone());
        let mut entries =
            vec![Entry::Preferences(Preferences { server, ..Preferences::default() })];
        let (Some(server), Some(old)) = (self.server.clone(), &self.account) else {
            return entries;
        };
        let sign_in = old.token.clone().map_or(SignIn::SignedOut, |token| SignIn::Active { token });
        let account = player::Account {
            server,
            id: old.id,
            name: old.name.clone(),
            sign_in: Stamped(stamp, sign_in),
            seeds: Stamped(stamp, old.seeds.clone()),
            results: old.unsent_results.iter().filter_map(|it| unsent_result(it, games)).collect(),
            unreported: old.unreported.clone(),
            // The earlier release skipped any newer items, so the cloud save is read from its start.
            cloud: CloudCursor::default(),
            created_at: None,
        };
        entries.push(Entry::Account(owner, account));
        let deleted = old.deleted.iter().map(|&id| Item::Game(player::Record::deleted(id)));
        entries.extend(deleted.map(|item| Entry::Item { owner, synced: None, item }));
        entries
    }
}

/// `None` for one that no server could have ranked.
fn unsent_result(old: &Submission, games: &[&Record]) -> Option<UnsentResult> {
    let seed = old.seed.or(old.date.map(|date| date.0.seed()))?;
    let game = old.directions.play(Game::new(old.size, seed)).ok()?;
    let played = game.transcript();
    let record = games.iter().find(|it| it.game.seed.seed == seed && it.game.includes(&played));
    Some(UnsentResult::new(record.map_or(GameId(seed), |it| it.id), &game, old.mode.mode()))
}
