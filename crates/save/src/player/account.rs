//! A player's account on a server, and its outbox. Neither ever leaves the device.

use std::{collections::BTreeSet, mem, time::Duration};

use serde::{Deserialize, Serialize};
use twenty48_core::{AccountId, Fingerprint, Game, Mode, Shape, Timestamp};
use twenty48_protocol::{Address, Directions};

use super::{GameId, Stamp, Stamped};

/// One sign-in only ever moves down this list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum SignIn {
    Active {
        token: String,
    },
    /// The server stopped accepting the token.
    Expired,
    SignedOut,
    AccountDeleted,
}

/// When the device last began to read the cloud save from its start, because the server may have
/// lost data. What was uploaded in an earlier epoch counts as uploaded only once it is seen there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Epoch(Timestamp);

/// How much of the cloud save has been merged in and saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CloudCursor {
    pub epoch: Epoch,
    pub revision: u64,
    /// The latest time in any item up to that revision.
    #[serde(default)]
    pub latest: Timestamp,
    /// The parts that the cloud save has at that revision.
    #[serde(default)]
    pub parts: BTreeSet<PartId>,
}

impl CloudCursor {
    pub(crate) fn restart(&mut self, now: Timestamp) {
        *self = Self { epoch: Epoch(self.epoch.0.next(now)), ..Self::default() };
    }
}

/// Some of a long game's earlier moves in the cloud save: the game, and their checksum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PartId(pub GameId, pub u64);

/// A finished game as it was at its last move, whatever has become of it since.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnsentResult {
    pub game: GameId,
    pub end: Fingerprint,
    pub shape: Shape,
    pub mode: Mode,
    pub seed: u64,
    pub directions: Directions,
}

impl UnsentResult {
    pub(crate) fn new(id: GameId, game: &Game, mode: Mode) -> Self {
        Self {
            game: id,
            end: game.now().fingerprint(),
            shape: game.shape(),
            mode,
            seed: game.dealer().seed,
            directions: Directions::of(game),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Account {
    pub server: Address,
    pub id: AccountId,
    pub name: String,
    /// By the server's clock. It is unknown until the first sign-in with version 6 of the save.
    #[serde(default)]
    pub created_at: Option<Timestamp>,
    /// Stamped when it began, so that a window with an old token can't end a newer sign-in.
    pub sign_in: Stamped<SignIn>,
    /// Fetched ahead, so that a ranked game can start offline.
    pub seeds: Stamped<Vec<u64>>,
    pub(crate) results: Vec<UnsentResult>,
    /// Matches with moves that the server hasn't confirmed.
    pub unreported: BTreeSet<GameId>,
    pub cloud: CloudCursor,
}

impl Account {
    pub fn new(server: Address, id: AccountId, name: String, now: Timestamp) -> Self {
        let (seeds, results, unreported) = Default::default();
        let sign_in = Stamped(Stamp::default(), SignIn::SignedOut);
        let cloud = CloudCursor { epoch: Epoch(now), ..CloudCursor::default() };
        Self { server, id, name, created_at: None, sign_in, seeds, results, unreported, cloud }
    }

    /// An account may be renamed, and a server that was reset gives out its numbers again.
    pub(super) fn is(&self, other: &Self) -> bool {
        let is_as_old = match (self.created_at, other.created_at) {
            (Some(ours), Some(theirs)) => ours == theirs,
            // An account that was there when the other signed in is the one that it signed in to.
            (Some(created_at), None) => created_at <= other.signed_in_by(),
            (None, Some(created_at)) => created_at <= self.signed_in_by(),
            (None, None) => false,
        };
        (&self.server, self.id) == (&other.server, other.id)
            && (is_as_old || self.name == other.name)
    }

    /// With room for this device's clock to be a little behind the server's.
    fn signed_in_by(&self) -> Timestamp {
        self.sign_in.0.time().plus(Duration::from_mins(2))
    }

    pub fn token(&self) -> Option<&str> {
        if let SignIn::Active { token } = self.sign_in.get() { Some(token) } else { None }
    }

    pub fn end_sign_in(&mut self, how: SignIn) {
        self.sign_in.1 = how.max(self.sign_in.1.clone());
    }

    pub fn add_seeds(&mut self, seeds: Vec<u64>, now: Timestamp) {
        self.seeds.set([self.seeds.get().clone(), seeds].concat(), now);
    }

    /// Takes any one, so that two windows which deal at the same moment rarely take the same.
    pub(super) fn take_seed(&mut self, random: u64, now: Timestamp) -> Option<u64> {
        let mut seeds = self.seeds.get().clone();
        let seed = seeds.swap_remove(random.checked_rem(seeds.len() as u64)? as usize);
        self.seeds.set(seeds, now);
        Some(seed)
    }

    /// For when the server may have gone back to a backup. Everything is compared with the cloud save
    /// again, and new seeds are fetched.
    pub fn restart_cloud(&mut self, now: Timestamp) {
        self.cloud.restart(now);
        self.seeds.set(Vec::new(), now);
    }

    pub(super) fn add_result(&mut self, result: UnsentResult) {
        let is_known = self.results.iter().any(|it| (it.game, it.end) == (result.game, result.end));
        if !is_known {
            self.results.push(result);
        }
    }

    /// Keeps all that either copy has yet to send. Sending a thing twice does no harm.
    pub(super) fn merge(&mut self, other: Self) {
        // Two windows of a release with one player may each have saved another account.
        if !self.is(&other) {
            return;
        }
        if (other.sign_in.0, other.sign_in.get()) > (self.sign_in.0, self.sign_in.get()) {
            (self.sign_in, self.name) = (other.sign_in, other.name);
            self.created_at = other.created_at.or(self.created_at);
        }
        self.seeds.merge(other.seeds);
        other.results.into_iter().for_each(|result| self.add_result(result));
        self.unreported.extend(other.unreported);
        self.cloud = mem::take(&mut self.cloud).max(other.cloud);
    }
}
