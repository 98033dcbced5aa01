//! A device: its settings, its players, and which of them is playing.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    mem,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use twenty48_core::{Day, Mode, Shape, Tile, Timestamp, TranscriptError, set_of, sort_by_key};
use twenty48_protocol::Address;

use super::{
    Account, Epoch, GameId, HighScore, Item, ItemKey, Name, Player, PlayerId, PlayerPart, Profile,
    Setting, SettingChanges, Settings, SignIn, SprintResult, Stamped, Status,
};

/// What belongs to the device and not to a player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Preferences {
    pub(crate) settings: SettingChanges,
    pub(crate) player: Stamped<PlayerId>,
    /// The server that was last picked.
    pub(crate) server: Stamped<Option<Address>>,
}

/// The unit of saving.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Entry {
    Preferences(Preferences),
    Profile(PlayerId, Profile),
    Account(PlayerId, Account),
    /// `synced` is set if the cloud save has all of this item.
    Item {
        owner: PlayerId,
        synced: Option<Epoch>,
        item: Item,
    },
}

impl Entry {
    /// Profiles come first, since they say whose the other entries are, and those of present players
    /// before the rest, so that the device is never left without one. Anonymous games come last, so
    /// that they are compared with the others as those finally are.
    pub(crate) fn load_order(&self) -> u8 {
        match self {
            Self::Profile(_, profile) => u8::from(*profile.status.get() != Status::Present),
            Self::Item { item: Item::Game(record), .. } if record.anonymous => 3,
            _ => 2,
        }
    }
}

/// What an entry is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Player(PlayerId, PlayerPart),
    Preferences,
}

pub struct Device {
    preferences: Preferences,
    has_unsaved_preferences: bool,
    /// What the preferences' changes add up to.
    settings: Settings,
    /// At least one is present.
    players: BTreeMap<PlayerId, Player>,
}

impl Default for Device {
    fn default() -> Self {
        let (preferences, settings) = Default::default();
        let mut players = BTreeMap::new();
        players.insert(PlayerId::FIRST, Player::default());
        Self { preferences, has_unsaved_preferences: false, settings, players }
    }
}

impl Device {
    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) const fn setting_changes(&self) -> &SettingChanges {
        &self.preferences.settings
    }

    pub fn set(&mut self, setting: Setting, now: Timestamp) {
        self.edit_preferences(|it| it.settings.set(setting, now));
    }

    pub(super) fn edit_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        (self.settings, self.has_unsaved_preferences) =
            (self.preferences.settings.settings(), true);
    }

    /// The server that the current player is signed in to, or else the one that was picked.
    pub fn server(&self) -> Option<&Address> {
        self.player().signed_in().map(|it| &it.server).or(self.preferences.server.get().as_ref())
    }

    pub fn pick_server(&mut self, server: Option<Address>, now: Timestamp) {
        self.edit_preferences(|it| it.server.set(server, now));
    }

    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        let present =
            self.players.iter().filter(|(_, it)| *it.profile().status.get() == Status::Present);
        present.map(|(&id, player)| (id, player))
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(&id).filter(|it| *it.profile().status.get() == Status::Present)
    }

    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.get_mut(&id).filter(|it| *it.profile().status.get() == Status::Present)
    }

    /// The player who now has the games of `id`, unless they were removed.
    fn resolve_merged(&self, mut id: PlayerId) -> Option<PlayerId> {
        // Bounded, since an edited save could merge two players into each other.
        for _ in 0..=self.players.len() {
            match self.players.get(&id).map_or(Status::Present, |it| *it.profile().status.get()) {
                Status::Present => return Some(id),
                Status::MergedInto(other) => id = other,
                Status::Removed => break,
            }
        }
        None
    }

    pub fn player_id(&self) -> PlayerId {
        let chosen = self
            .resolve_merged(*self.preferences.player.get())
            .filter(|&id| self.get(id).is_some());
        chosen.or_else(|| Some(self.players().next()?.0)).expect("a player is present")
    }

    /// The one who is playing.
    pub fn player(&self) -> &Player {
        &self.players[&self.player_id()]
    }

    pub fn player_mut(&mut self) -> &mut Player {
        self.player_or_new(self.player_id())
    }

    pub(super) fn player_or_new(&mut self, id: PlayerId) -> &mut Player {
        self.players.entry(id).or_default()
    }

    pub fn switch_player(&mut self, id: PlayerId, now: Timestamp) {
        if id != self.player_id() {
            // Hints that another player left on would mark this one's game as assisted.
            self.set(Setting::Hints(false), now);
        }
        self.edit_preferences(|it| it.player.set(id, now));
    }

    /// Switches to a player who has no name and no account, and adds one if need be.
    pub fn switch_to_guest(&mut self, now: Timestamp) {
        let guest = self.players().find(|(_, it)| it.name().is_empty() && it.account().is_none());
        let guest =
            guest.map(|(id, _)| id).unwrap_or_else(|| self.add_player(Name::default(), now));
        self.switch_player(guest, now);
    }

    fn named(&self, name: &Name) -> Option<PlayerId> {
        Some(self.players().find(|(_, player)| player.name().key() == name.key())?.0)
    }

    /// Whether the current player may be renamed to this, or a new one may be called so.
    pub fn is_name_free(&self, name: &Name, is_new: bool) -> bool {
        let is_own = !is_new && self.player().name().key() == name.key();
        is_own || self.named(name).is_none()
    }

    pub fn rename_player(&mut self, name: Name, now: Timestamp) {
        self.player_mut().edit_profile(|profile| profile.name.set(name, now));
    }

    pub fn add_player(&mut self, name: Name, now: Timestamp) -> PlayerId {
        let id = self.unused_id(PlayerId::derived_from(&name.key()));
        self.player_or_new(id).edit_profile(|profile| profile.name.set(name, now));
        id
    }

    fn unused_id(&self, mut id: PlayerId) -> PlayerId {
        while self.players.contains_key(&id) {
            id.0 = id.0.wrapping_add(1);
        }
        id
    }

    /// Deletes the current player and all that they own from this device.
    pub fn remove_player(&mut self, now: Timestamp) {
        self.player_mut().edit_profile(|profile| {
            profile.name.set(Name::default(), now);
            profile.status.set(Status::Removed, now);
        });
        self.apply_removals();
    }

    /// Switches to the account's player, who is added if this device doesn't know the account.
    pub fn sign_in(&mut self, account: Account, token: String, now: Timestamp) {
        let known = self.players().find(|(_, it)| it.account().is_some_and(|it| it.is(&account)));
        let id = known.map(|(id, _)| id).unwrap_or_else(|| {
            let Account { server, id, name, .. } = &account;
            self.unused_id(PlayerId::derived_from(&format!("{server} {} {name}", id.0)))
        });
        let (from, previous) = (self.player_id(), self.player());
        let (is_guest, has_played) =
            (previous.account().is_none(), !previous.collection.is_empty());
        let invitation = previous.invitation(now).cloned();
        if invitation.is_some() {
            self.player_mut().set_invitation(None, now);
        }

        let player = self.player_or_new(id);
        let (name, created_at) = (account.name.clone(), account.created_at);
        // A name that the player chose on this device outlasts a change of the account's.
        if player.account().is_none_or(|old| old.name != name && old.name == player.name().as_str())
        {
            player.edit_profile(|profile| profile.name.set(name.clone().into(), now));
        }
        if player.account().is_none() {
            player.load_account(account);
        }
        player.edit_account(|account| {
            (account.name, account.created_at) = (name, created_at);
            account.sign_in.set(SignIn::Active { token }, now);
            // Restoring a server from a backup ends all sign-ins, so any new one may follow that.
            account.restart_cloud(now);
        });
        if invitation.is_some() {
            player.set_invitation(invitation, now);
        }
        if is_guest {
            player.edit_profile(|profile| profile.signed_in_from.set(Some(from), now));
        }
        self.switch_player(id, now);
        if is_guest && !has_played {
            self.answer_guest(true, now);
        }
    }

    /// The player without an account who signed in as the current one, and is yet to say whether
    /// their games come along.
    pub fn waiting_guest(&self) -> Option<&Player> {
        self.get((*self.player().profile().signed_in_from.get())?)
    }

    pub fn answer_guest(&mut self, bring_games: bool, now: Timestamp) {
        let (successor, from) = (self.player_id(), *self.player().profile().signed_in_from.get());
        self.player_mut().edit_profile(|profile| profile.signed_in_from.set(None, now));
        let Some(guest) = from.filter(|_| bring_games).and_then(|id| self.get_mut(id)) else {
            return;
        };
        let Profile { name, bookmarks, .. } = guest.profile().clone();
        let guest_played_at = guest.board_played_at();
        guest.edit_profile(|profile| profile.status.set(Status::MergedInto(successor), now));

        let player = self.player_mut();
        if guest_played_at > player.board_played_at() {
            player.edit_profile(|profile| profile.bookmarks.set(bookmarks.1, now));
        }
        if !name.get().is_empty()
            && player.account().is_some_and(|it| it.name == player.name().as_str())
        {
            player.edit_profile(|profile| profile.name.set(name.1, now));
        }
        self.apply_removals();
        self.player_mut().queue_daily(Day::of(now));
    }

    /// Hands on or drops what the players who are no longer present own.
    fn apply_removals(&mut self) {
        for id in Vec::from_iter(self.players.keys().copied()) {
            match self.resolve_merged(id) {
                Some(successor) if successor == id => {}
                Some(successor) => {
                    // Their entries stay in the save, where they now count as the successor's.
                    let departed = self.player_or_new(id);
                    let old = mem::take(&mut departed.collection);
                    departed.edit_profile(|_| {});
                    old.items()
                        .for_each(|it| _ = self.player_or_new(successor).collection.merge(it));
                }
                None => self.player_or_new(id).clear(),
            }
        }
        if self.players().next().is_none() {
            self.player_or_new(self.unused_id(PlayerId::FIRST)).edit_profile(|_| {});
        }
    }

    /// Each player's high score, the best first.
    pub fn leaderboard(&self, shape: Shape, mode: Mode) -> Vec<(PlayerId, &Name, HighScore)> {
        let mut entries = Vec::from_iter(self.players().filter_map(|(id, player)| {
            Some((id, player.name(), player.collection.high_score(shape, mode)?))
        }));
        sort_by_key(&mut entries, |(.., entry)| Reverse(entry.rank()));
        entries
    }

    /// Each player's fastest sprint, the fastest first.
    pub fn sprint_leaderboard(
        &self,
        shape: Shape,
        target: Tile,
    ) -> Vec<(PlayerId, &Name, &SprintResult)> {
        let mut entries = Vec::from_iter(self.players().filter_map(|(id, player)| {
            Some((id, player.name(), player.collection.scores().sprints(shape, target).first()?))
        }));
        sort_by_key(&mut entries, |&(.., result)| result);
        entries
    }

    /// The shapes and modes in which any player has a high score.
    pub fn leaderboards(&self) -> BTreeSet<(Shape, Mode)> {
        set_of(self.players().flat_map(|(_, player)| player.collection.lists()))
    }

    pub fn check_clocks(&mut self, now: Timestamp) {
        self.players.values_mut().for_each(|player| player.check_clocks(now));
    }

    pub fn next_clock_end(&self, now: Timestamp) -> Option<Duration> {
        self.players.values().filter_map(|player| player.next_clock_end(now)).min()
    }

    /// Merges in an entry from the save. Returns what it is about, after any merging of players.
    pub(crate) fn load(&mut self, entry: Entry) -> Subject {
        match entry {
            Entry::Preferences(Preferences { settings, player, server }) => {
                self.preferences.settings.merge(settings);
                self.preferences.player.merge(player);
                self.preferences.server.merge(server);
                self.settings = self.preferences.settings.settings();
                Subject::Preferences
            }
            Entry::Profile(id, profile) => {
                let was_present = self.resolve_merged(id) == Some(id);
                self.player_or_new(id).load_profile(profile);
                if was_present && self.resolve_merged(id) != Some(id) {
                    self.apply_removals();
                }
                Subject::Player(id, PlayerPart::Profile)
            }
            Entry::Account(id, account) => {
                match self.resolve_merged(id) {
                    Some(_) => self.player_or_new(id).load_account(account),
                    None => self.mark_unsaved(Subject::Player(id, PlayerPart::Account)),
                }
                Subject::Player(id, PlayerPart::Account)
            }
            Entry::Item { owner, synced, item } => {
                let successor = self.resolve_merged(owner);
                let subject =
                    Subject::Player(successor.unwrap_or(owner), PlayerPart::Item(item.key()));
                match successor {
                    Some(successor) => self
                        .player_or_new(successor)
                        .collection
                        .load(item, synced.filter(|_| successor == owner)),
                    None => self.mark_unsaved(subject),
                }
                subject
            }
        }
    }

    /// What the save is to hold of a subject, if anything.
    pub(crate) fn entry(&self, subject: Subject) -> Option<Entry> {
        let Subject::Player(id, part) = subject else {
            return Some(Entry::Preferences(self.preferences.clone()));
        };
        Some(match part {
            PlayerPart::Profile => Entry::Profile(id, self.players.get(&id)?.profile().clone()),
            PlayerPart::Account => Entry::Account(id, self.get(id)?.stored_account()?.clone()),
            PlayerPart::Item(key) => {
                let collection = &self.get(id)?.collection;
                Entry::Item {
                    owner: id,
                    synced: collection.changes.synced_in(key),
                    item: collection.item(key)?,
                }
            }
        })
    }

    pub(crate) fn has_unsaved(&self) -> bool {
        self.has_unsaved_preferences
            || self.players.values().any(|it| !it.collection.changes.unsaved().is_empty())
    }

    /// Whether a subject is a game that has been deleted.
    pub(crate) fn is_deleted(&self, subject: Subject) -> bool {
        let Subject::Player(owner, PlayerPart::Item(ItemKey::Game(id))) = subject else {
            return false;
        };
        self.get(owner).is_none_or(|player| player.collection.library().latest(id).is_none())
    }

    pub(crate) fn mark_unsaved(&mut self, subject: Subject) {
        match subject {
            Subject::Preferences => self.has_unsaved_preferences = true,
            Subject::Player(id, part) => {
                self.player_or_new(id).collection.changes.set_unsaved(part, true)
            }
        }
    }

    pub(crate) fn take_unsaved(&mut self) -> Vec<Subject> {
        let mut subjects = Vec::new();
        for (&id, player) in &mut self.players {
            let parts = player.collection.changes.take_unsaved();
            subjects.extend(parts.into_iter().map(|part| Subject::Player(id, part)));
        }
        subjects
            .extend(mem::take(&mut self.has_unsaved_preferences).then_some(Subject::Preferences));
        subjects
    }

    /// The games that have turned out not to replay.
    pub(crate) fn take_damaged(&mut self) -> Vec<(Subject, TranscriptError)> {
        let mut damaged = Vec::new();
        for (&id, player) in &mut self.players {
            let games = player.collection.take_damaged().into_iter();
            damaged.extend(games.map(|(game, error)| (Subject::game(id, game), error)));
        }
        damaged
    }
}

impl Subject {
    const fn game(owner: PlayerId, id: GameId) -> Self {
        Self::Player(owner, PlayerPart::Item(ItemKey::Game(id)))
    }
}
