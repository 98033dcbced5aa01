//! All that is known of one game, and how two copies of that merge.
//!
//! Merging gives the same record in any order and however often it is repeated. A version
//! replaces any other whose moves it includes. Two that went different ways both stay. Undone and
//! deleted moves leave a [`Tombstone`], so that an old copy can't bring them back.

use std::{cmp::Reverse, collections::BTreeSet, mem};

use serde::{Deserialize, Deserializer, Serialize};
use twenty48_core::{
    AccountId, Accuracy, Fingerprint, Origin, Timestamp, Transcript, TranscriptError, set_of,
    sort_by_key,
};

use super::tombstone::Tombstone;

/// With more tombstones than this, the oldest go. A copy from before them may return as a version.
const MAX_TOMBSTONES: usize = 300;

/// Random, so that devices that know nothing of each other never pick the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(pub u64);

/// One version of a game. Version 0 is the one that counts, and most games have no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameRef {
    pub id: GameId,
    pub version: usize,
}

impl From<GameId> for GameRef {
    fn from(id: GameId) -> Self {
        Self { id, version: 0 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Version {
    /// Rises with each tombstone. A tombstone removes only versions that were made without knowing of it.
    generation: u32,
    pub played_at: Timestamp,
    /// From a review of the game as it stands.
    pub accuracy: Option<Accuracy>,
    pub game: Transcript,
}

impl Version {
    pub const fn new(game: Transcript, played_at: Timestamp, accuracy: Option<Accuracy>) -> Self {
        Self { generation: 0, played_at, accuracy, game }
    }

    fn replaces(&self, other: &Self) -> bool {
        // Of two with the same moves, the player's own beats an imported copy, and then the later.
        let rank = |it: &Self| {
            let Self { generation, played_at, accuracy, ref game } = *it;
            let rival = game.contest.and_then(|it| it.rival()).map(|rival| rival.now.moves);
            let details = (game.now.moves, game.past_goal, rival, accuracy, game.seed.seed);
            (generation, game.last_move(), game.origin != Origin::Imported, played_at, details)
        };
        self.generation >= other.generation
            && rank(self) >= rank(other)
            && self.game.includes(&other.game)
    }

    fn is_removed_by(&self, tombstone: &Tombstone) -> bool {
        self.generation <= tombstone.generation && tombstone.covers(&self.game)
    }

    pub(super) fn fill_from(&mut self, included: &Self) {
        self.game.fill_from(&included.game);
        if self.game.now == included.game.now {
            self.accuracy = self.accuracy.or(included.accuracy);
        }
    }
}

/// Help that any version had counts against all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Assistance {
    undo: bool,
    hints: bool,
}

/// What a server said to a game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ruling {
    /// The result that ended on this position is on the leaderboard.
    Ranked(AccountId, Fingerprint),
    Refused(AccountId),
    /// The result was ranked, but the server has removed it, or has lost it and won't take it again.
    Withdrawn(AccountId),
}

impl Ruling {
    pub(super) const fn account(self) -> AccountId {
        let (Self::Ranked(account, _) | Self::Refused(account) | Self::Withdrawn(account)) = self;
        account
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub id: GameId,
    /// The game was imported, so it is recognised by its moves and not by its id.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) anonymous: bool,
    /// None are left of a deleted game.
    #[serde(deserialize_with = "without_spare_room")]
    versions: Vec<Version>,
    /// Versions that a longer one of an earlier generation includes. If that one turns out to have
    /// been undone, they show again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hidden: Vec<Version>,
    #[serde(rename = "cuts", default, skip_serializing_if = "BTreeSet::is_empty")]
    tombstones: BTreeSet<Tombstone>,
    assistance: Assistance,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) rulings: BTreeSet<Ruling>,
}

/// A list that has grown from nothing has room for four, which nearly every record would waste.
fn without_spare_room<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Version>, D::Error> {
    Box::<[Version]>::deserialize(deserializer).map(Vec::from)
}

impl Record {
    pub(super) fn empty(id: GameId, anonymous: bool) -> Self {
        let (versions, hidden, tombstones, assistance, rulings) = Default::default();
        Self { id, anonymous, versions, hidden, tombstones, assistance, rulings }
    }

    pub(crate) fn new(id: GameId, version: Version) -> Self {
        let mut record = Self::empty(id, false);
        record.add([version]);
        record
    }

    pub(crate) fn anonymous(id: GameId, version: Version) -> Self {
        Self { anonymous: true, ..Self::new(id, version) }
    }

    /// Whether the player played this game, and didn't only open a file of it.
    pub(super) fn is_own(&self) -> bool {
        self.versions.iter().any(|version| version.game.origin != Origin::Imported)
    }

    /// For a game of which an earlier release kept only that it was deleted.
    pub(crate) fn deleted(id: GameId) -> Self {
        Self { tombstones: set_of([Tombstone::up_to(0, u64::MAX)]), ..Self::empty(id, false) }
    }

    pub fn versions(&self) -> &[Version] {
        &self.versions
    }

    pub(crate) fn transcripts_mut(&mut self) -> impl Iterator<Item = &mut Transcript> {
        self.versions.iter_mut().chain(&mut self.hidden).map(|version| &mut version.game)
    }

    /// Replays every version.
    pub fn check(&self) -> Result<(), TranscriptError> {
        self.versions.iter().chain(&self.hidden).try_for_each(|it| it.game.check())
    }

    pub fn is_deleted(&self) -> bool {
        self.versions.is_empty()
    }

    pub fn is_blank(&self) -> bool {
        matches!(&self.versions[..], [only] if only.game.is_blank()) && self.tombstones.is_empty()
    }

    /// The index of the version that was played last.
    pub(crate) fn last_played(&self) -> Option<usize> {
        (0..self.versions.len()).max_by_key(|&index| self.versions[index].played_at)
    }

    /// The index of the version that has all the moves of `game`.
    pub(crate) fn including(&self, game: &Transcript) -> Option<usize> {
        self.versions.iter().position(|version| version.game.includes(game))
    }

    /// One version, as a game file holds it.
    pub fn with_only(&self, index: usize) -> Self {
        let versions = Vec::from_iter(self.versions.get(index).cloned());
        Self { versions, assistance: self.assistance, ..Self::empty(self.id, self.anonymous) }
    }

    /// As a backup holds it, since opening one removes nothing.
    pub(super) fn without_tombstones(self) -> Self {
        Self { hidden: Vec::new(), tombstones: BTreeSet::new(), ..self }
    }

    /// The position that the result on the account's leaderboard ended on.
    pub(super) fn ranked_end(&self, account: AccountId) -> Option<Fingerprint> {
        let end = self.rulings.iter().find_map(|&ruling| match ruling {
            Ruling::Ranked(ranked_for, end) if ranked_for == account => Some(end),
            _ => None,
        });
        end.filter(|_| !self.rulings.contains(&Ruling::Withdrawn(account)))
    }

    pub(super) fn latest_time(&self) -> Option<Timestamp> {
        self.versions.iter().chain(&self.hidden).map(|version| version.played_at).max()
    }

    pub(super) fn change_times(&mut self, change: impl Fn(Timestamp) -> Timestamp) {
        for version in self.versions.iter_mut().chain(&mut self.hidden) {
            version.played_at = change(version.played_at);
        }
        self.add([]);
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.anonymous &= other.anonymous;
        self.assistance.undo |= other.assistance.undo;
        self.assistance.hints |= other.assistance.hints;
        self.tombstones.extend(other.tombstones);
        self.rulings.extend(other.rulings);
        self.add(other.versions.into_iter().chain(other.hidden));
    }

    fn generation(&self) -> u32 {
        let made = self.versions.iter().chain(&self.hidden).map(|version| version.generation);
        made.chain(self.tombstones.last().map(|tombstone| tombstone.generation.saturating_add(1)))
            .max()
            .unwrap_or(0)
    }

    /// Adds a version that no earlier tombstone removes.
    pub(super) fn put(&mut self, version: Version) {
        self.add([Version { generation: self.generation(), ..version }]);
    }

    /// Takes the versions of a backup's record, but none of its tombstones, into a deleted game or a
    /// new one.
    pub(super) fn restore(&mut self, backed_up: Self) {
        self.rulings.extend(backed_up.rulings);
        let floor = self.generation();
        let raise = |it: Version| Version { generation: it.generation.max(floor), ..it };
        self.add(backed_up.versions.into_iter().map(raise));
    }

    /// Replaces a version by what the player has made of it, which may have undone moves.
    pub(super) fn update(&mut self, index: usize, version: Version) {
        let old = self.versions.remove(index);
        let (generation, end) = (self.generation().max(old.generation), version.game.last_move());
        let shortened = (end < old.game.last_move()).then_some(end + 1);
        if let Some(first) = old.game.first_difference(&version.game).or(shortened) {
            self.remove_moves(&old.game, first, generation);
        }
        // The new version must be the later one, even if the clock has been set back.
        let played_at = old.played_at.next(version.played_at);
        self.add([Version { generation: self.generation().max(generation), played_at, ..version }]);
    }

    pub(super) fn delete(&mut self, index: usize) -> Version {
        let generation = self.generation();
        let old = self.versions.remove(index);
        let forks = self.versions.iter().filter_map(|other| other.game.first_difference(&old.game));
        self.remove_moves(&old.game, forks.max().unwrap_or(0), generation);
        self.add([]);
        old
    }

    /// Removes the moves of `game` from number `first` on, but from none of the other versions.
    fn remove_moves(&mut self, game: &Transcript, first: u64, generation: u32) {
        let tombstone = Tombstone::new(generation, game, first);
        for spared in self.versions.iter_mut().filter(|version| version.is_removed_by(&tombstone)) {
            spared.generation = generation.saturating_add(1);
        }
        self.tombstones.insert(tombstone);
    }

    /// The fingerprints of the starts that any record of the same game has too, whatever its id.
    pub(super) fn starts(&self) -> impl Iterator<Item = Fingerprint> {
        self.versions.iter().map(|version| version.game.start().fingerprint())
    }

    /// The index of the version that is `game`, or `game` played on.
    pub(super) fn with_moves_of(&self, game: &Transcript) -> Option<usize> {
        self.versions.iter().position(|Version { game: ours, .. }| {
            // A branch has its parent's first moves, but is another game.
            ours.start() == game.start()
                && ours.includes(game)
                && (!ours.origin.is_copy() || game.includes(ours))
        })
    }

    /// Deletes an anonymous record whose moves are all in this one. Returns whether it did.
    pub(super) fn absorb(&self, copy: &mut Self) -> bool {
        let ([Version { game, .. }], true) = (&copy.versions[..], copy.anonymous) else {
            return false;
        };
        // Of two anonymous records the longer stays, and of two equal ones that with the lower id.
        let yields = self.anonymous
            && self.id > copy.id
            && self.versions.iter().all(|ours| copy.with_moves_of(&ours.game).is_some());
        if yields || self.with_moves_of(game).is_none() {
            return false;
        }
        copy.tombstones.insert(Tombstone::up_to(copy.generation(), game.last_move()));
        copy.add([]);
        true
    }

    fn add(&mut self, new: impl IntoIterator<Item = Version>) {
        while self.tombstones.len() > MAX_TOMBSTONES {
            self.tombstones.pop_first();
        }
        let old = mem::take(&mut self.versions).into_iter().chain(mem::take(&mut self.hidden));
        let mut kept: Vec<Version> = Vec::new();
        for mut version in old.chain(new) {
            self.assistance.undo |= version.game.help.undo;
            self.assistance.hints |= version.game.help.hints;
            if self.tombstones.iter().any(|tombstone| version.is_removed_by(tombstone)) {
                continue;
            }
            if let Some(better) = kept.iter_mut().find(|it| it.replaces(&version)) {
                better.fill_from(&version);
                continue;
            }
            let replaced = Vec::from_iter(kept.extract_if(.., |it| version.replaces(it)));
            replaced.iter().for_each(|it| version.fill_from(it));
            kept.push(version);
        }
        // With the longest first, each version comes after any that includes it.
        sort_by_key(&mut kept, |it| Reverse((it.game.last_move(), it.generation)));
        for mut version in kept {
            let Assistance { undo, hints } = self.assistance;
            (version.game.help.undo, version.game.help.hints) = (undo, hints);
            match self.versions.iter_mut().find(|it| it.game.includes(&version.game)) {
                Some(longer) => {
                    longer.fill_from(&version);
                    self.hidden.push(version);
                }
                None => self.versions.push(version),
            }
        }
        sort_by_key(&mut self.versions, precedence);
        sort_by_key(&mut self.hidden, precedence);
        if self.is_deleted() {
            self.remove_shared_moves();
        }
    }

    /// If two devices have each deleted another version, the moves before the fork are gone too.
    fn remove_shared_moves(&mut self) {
        let Some(&Tombstone { generation, .. }) = self.tombstones.last() else { return };
        if !self
            .tombstones
            .iter()
            .any(|tombstone| tombstone.first == 0 && tombstone.generation == generation)
        {
            let last = self
                .tombstones
                .iter()
                .map(|tombstone| tombstone.first.saturating_sub(1))
                .max()
                .unwrap_or(0);
            self.tombstones.insert(Tombstone::up_to(generation, last));
        }
    }
}

/// The version that counts is the player's own: the first to be finished, or else the last played.
fn precedence(version: &Version) -> impl Ord + use<> {
    let Version { game, played_at, generation, .. } = version;
    let finished_at = if game.phase().has_move_left() { Timestamp(u64::MAX) } else { *played_at };
    let tie =
        (game.last_move(), game.path_to(game.last_move()), game.now.fingerprint(), *generation);
    (game.origin == Origin::Imported, finished_at, Reverse(*played_at), tie)
}
