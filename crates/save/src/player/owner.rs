//! One player, and the rules that tie their games to their bookmarks and their account.

use std::time::Duration;

use twenty48_core::{AccountId, Day, Game, Origin, Shape, Timestamp, Transcript};
use twenty48_protocol::MAX_RANKED_MOVES;

use super::{
    Account, Collection, GameId, GameRef, Name, PendingMatch, PlayerPart, Profile, Ruling, SignIn,
    UnsentResult, Version,
};

/// A timed game that another window may be playing is ended this late, so that its last moves
/// have arrived here first.
const CLOCK_GRACE: Duration = Duration::from_millis(1500);

/// A match can be joined for a week after it was made.
const INVITATION_LIFETIME: Duration = Duration::from_secs(7 * 86_400);

/// How a game stands with the server's leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// Its result will be sent when it ends.
    InPlay,
    Waiting,
    Ranked,
    Unranked,
}

#[derive(Default)]
pub struct Player {
    profile: Profile,
    account: Option<Account>,
    pub collection: Collection,
}

impl Player {
    pub const fn name(&self) -> &Name {
        self.profile.name.get()
    }

    pub(crate) const fn profile(&self) -> &Profile {
        &self.profile
    }

    pub(super) fn edit_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        change(&mut self.profile);
        self.collection.changes.set_unsaved(PlayerPart::Profile, true);
    }

    pub(super) fn load_profile(&mut self, profile: Profile) {
        self.profile.merge(profile);
    }

    pub fn invitation(&self, now: Timestamp) -> Option<&PendingMatch> {
        let invitation = &self.profile.invitation;
        invitation.get().as_ref().filter(|_| now.since(invitation.0.time()) < INVITATION_LIFETIME)
    }

    pub fn set_invitation(&mut self, invitation: Option<PendingMatch>, now: Timestamp) {
        self.edit_profile(|profile| profile.invitation.set(invitation, now));
    }

    /// Signed in or not.
    pub fn account(&self) -> Option<&Account> {
        self.stored_account().filter(|it| *it.sign_in.get() != SignIn::AccountDeleted)
    }

    pub fn signed_in(&self) -> Option<&Account> {
        self.account().filter(|account| account.token().is_some())
    }

    pub(super) const fn stored_account(&self) -> Option<&Account> {
        self.account.as_ref()
    }

    pub fn edit_account<T>(&mut self, change: impl FnOnce(&mut Account) -> T) -> Option<T> {
        let account = self.account.as_mut()?;
        let result = change(account);
        self.collection.changes.set_epoch(account.cloud.epoch);
        self.collection.changes.set_unsaved(PlayerPart::Account, true);
        Some(result)
    }

    pub(super) fn load_account(&mut self, theirs: Account) {
        let account = self.account.get_or_insert_with(|| theirs.clone());
        account.merge(theirs);
        self.collection.changes.set_epoch(account.cloud.epoch);
    }

    /// Leaves nothing but the profile, and has the save drop the rest.
    pub(super) fn clear(&mut self) {
        let parts = self.collection.items().map(|item| PlayerPart::Item(item.key()));
        let parts = Vec::from_iter(parts.chain([PlayerPart::Profile, PlayerPart::Account]));
        (self.account, self.collection) = Default::default();
        parts.into_iter().for_each(|part| self.collection.changes.set_unsaved(part, true));
    }

    /// Notes which game is on the board.
    pub fn bookmark(&mut self, id: GameId, game: &Game, now: Timestamp) {
        let mut bookmarks = self.profile.bookmarks.get().clone();
        bookmarks.current = Some(id);
        if game.is_classic() {
            bookmarks.classic = Some(id);
            bookmarks.by_shape.insert(game.shape(), id);
        }
        if bookmarks != *self.profile.bookmarks.get() {
            self.edit_profile(|profile| profile.bookmarks.set(bookmarks, now));
            self.forget_unused_deals();
        }
    }

    /// Drops the untouched deals that no bookmark leads back to.
    fn forget_unused_deals(&mut self) {
        let (library, bookmarks) = (self.collection.library(), self.profile.bookmarks.get());
        let unused = library.blank().filter(|&id| !bookmarks.contains(id));
        Vec::from_iter(unused).into_iter().for_each(|id| self.collection.forget(id));
    }

    pub fn bookmarked(&self) -> Option<GameRef> {
        self.collection.library().latest(self.profile.bookmarks.get().current?)
    }

    /// When the game on the board was last played, unless it is untouched.
    pub(super) fn board_played_at(&self) -> Option<Timestamp> {
        let version = self.collection.library().get(self.bookmarked()?)?;
        (!version.game.is_blank()).then_some(version.played_at)
    }

    /// The game to open with: the one last on the board, or else the last played.
    pub fn last_game(&self) -> Option<GameRef> {
        self.bookmarked().or_else(|| Some(self.collection.library().all().next()?.0))
    }

    /// The classic game to go back to, on `shape` or on any.
    pub fn last_classic(&self, shape: Option<Shape>) -> Option<GameRef> {
        let (library, bookmarks) = (self.collection.library(), self.profile.bookmarks.get());
        let marked = shape.map_or(bookmarks.classic, |it| bookmarks.by_shape.get(&it).copied());
        let fits = |game: &Transcript| {
            game.contest.is_none()
                && !matches!(game.origin, Origin::Imported | Origin::Practice)
                && shape.is_none_or(|shape| shape == game.shape())
        };
        let latest = || Some(library.all().find(|(_, version)| fits(&version.game))?.0);
        marked.and_then(|id| library.latest(id)).or_else(latest)
    }

    /// Stores what the player has made of a game, and credits it. Returns where it now is.
    pub fn update_game(&mut self, at: GameRef, game: &Game, now: Timestamp) -> GameRef {
        let transcript = game.transcript();
        // This is now the last version to be played, even if another device's clock is ahead.
        let library = self.collection.library();
        let latest = library.latest(at.id).and_then(|latest| library.get(latest));
        let played_at = latest.map_or(now, |latest| latest.played_at.next(now));
        let at = self.collection.update(at, Version::new(transcript.clone(), played_at, None));
        if self.collection.origin(at, &transcript) == Origin::Dealt && game.moves() > 0 {
            self.collection.credit(at.id, game, now);
        }
        if self.is_own_match(at.id, game) {
            self.set_unreported(at.id, true);
        }
        // The server times a timed game from its first move, and can't be told of that later.
        if game.moves() == 1
            && transcript.is_clock_running()
            && self.signed_in().is_none()
            && let Some(account) = self.ranked_account(at, &transcript)
        {
            self.note_ruling(at.id, Ruling::Refused(account));
        }
        self.queue_result(at, game);
        at
    }

    /// Whether a game is this player's side of a match on their account's server.
    pub fn is_own_match(&self, id: GameId, game: &Game) -> bool {
        let own_id = self.account().map(|account| match_id(game.dealer().seed, account.id));
        game.match_code().is_some() && own_id == Some(id)
    }

    pub fn set_unreported(&mut self, id: GameId, is_unreported: bool) {
        if self.account().is_some_and(|it| it.unreported.contains(&id) != is_unreported) {
            self.edit_account(|it| {
                if is_unreported { it.unreported.insert(id) } else { it.unreported.remove(&id) }
            });
        }
    }

    /// The account for which a game is ranked, if nothing has spoiled that.
    fn ranked_account(&self, at: GameRef, game: &Transcript) -> Option<AccountId> {
        let (account, record) = (self.account()?, self.collection.library().record(at.id)?);
        let is_open = !record.rulings.iter().any(|ruling| ruling.account() == account.id)
            && account.results.iter().all(|result| result.game != at.id);
        let counts = self.collection.origin(at, game) == Origin::Dealt
            && game.is_ranked_for(account.id)
            && game.now.moves <= MAX_RANKED_MOVES;
        (is_open && counts).then_some(account.id)
    }

    fn queue_result(&mut self, at: GameRef, game: &Game) {
        if !game.phase().has_move_left() && self.ranked_account(at, &game.transcript()).is_some() {
            let result = UnsentResult::new(at.id, game, game.mode());
            self.edit_account(|account| account.add_result(result));
        }
    }

    /// For a daily that was played before the player had an account.
    pub(super) fn queue_daily(&mut self, day: Day) {
        if let Some(at) = self.collection.dailies().attempt(day).map(|it| it.game.into())
            && let Some(game) = self.collection.open(at, None)
        {
            self.queue_result(at, &game);
        }
    }

    /// The results in the outbox that the server hasn't ruled on, by way of any window or device.
    pub fn unsent_results(&self) -> impl Iterator<Item = &UnsentResult> {
        let library = self.collection.library();
        self.account().into_iter().flat_map(move |account| {
            account.results.iter().filter(move |result| {
                let mut rulings =
                    library.record(result.game).into_iter().flat_map(|it| &it.rulings);
                !rulings.any(|ruling| ruling.account() == account.id)
            })
        })
    }

    /// Notes what the server said of a game, which takes its result out of the outbox.
    pub fn note_ruling(&mut self, id: GameId, ruling: Ruling) {
        self.collection.add_ruling(id, ruling);
        let unsent = self.unsent_results().cloned().collect();
        self.edit_account(|account| account.results = unsent);
    }

    /// The games whose results are on the server as far as this device knows, each with its seed.
    pub fn ranked_games(&self) -> impl Iterator<Item = (GameId, u64)> {
        self.collection.library().records().filter_map(|record| {
            record.ranked_end(self.account()?.id)?;
            Some((record.id, record.versions().first()?.game.seed.seed))
        })
    }

    /// The result of one of those, to be sent again. `None` if its last moves have since been replaced.
    pub fn ranked_result(&self, id: GameId) -> Option<UnsentResult> {
        let record = self.collection.library().record(id)?;
        let end = record.ranked_end(self.account()?.id)?;
        record.versions().iter().find_map(|version| {
            let mut game = version.game.replay().ok()?;
            game.seek(u64::MAX);
            Some(UnsentResult::new(id, &game, game.mode())).filter(|result| result.end == end)
        })
    }

    /// `None` without an account, and for a finished game of which this device knows nothing.
    pub fn ranking(&self, at: GameRef) -> Option<Ranking> {
        let (account, record) = (self.account()?, self.collection.library().record(at.id)?);
        let game = &record.versions().get(at.version)?.game;
        let end = game.now.fingerprint();
        // Two versions can meet again and end alike. That one result is the first version's.
        if record.versions()[..at.version].iter().any(|it| it.game.now == game.now) {
            Some(Ranking::Unranked)
        } else if record.ranked_end(account.id) == Some(end) {
            Some(Ranking::Ranked)
        } else if self.unsent_results().any(|result| (result.game, result.end) == (at.id, end)) {
            Some(Ranking::Waiting)
        } else if self.ranked_account(at, game).is_some() {
            game.phase().has_move_left().then_some(Ranking::InPlay)
        } else {
            Some(Ranking::Unranked)
        }
    }

    /// One of the server's seeds, for a ranked game.
    pub fn take_seed(&mut self, random: u64, now: Timestamp) -> Option<(u64, AccountId)> {
        self.signed_in().filter(|account| !account.seeds.get().is_empty())?;
        self.edit_account(|account| Some((account.take_seed(random, now)?, account.id)))?
    }

    /// How long it is until [`Self::check_clocks`] has a game to end.
    pub(super) fn next_clock_end(&self, now: Timestamp) -> Option<Duration> {
        let clocks = self.collection.library().running_clocks();
        clocks
            .filter_map(|(_, contest)| Some(contest.ends_at()?.plus(CLOCK_GRACE).since(now)))
            .min()
    }

    /// Ends the timed games whose time is up, whether or not they are on a board.
    pub(super) fn check_clocks(&mut self, now: Timestamp) {
        let clocks = Vec::from_iter(self.collection.library().running_clocks());
        for (at, mut contest) in clocks {
            let is_in_grace =
                contest.ends_at().is_some_and(|end| (end..end.plus(CLOCK_GRACE)).contains(&now));
            if !is_in_grace && contest.check_clock(now) {
                self.collection.amend(at, |version| version.game.contest = Some(contest));
                let game = self.collection.open(at, None);
                if let Some(game) = game {
                    self.queue_result(at, &game);
                }
            }
        }
    }
}

/// The id of an account's game in a match, which is the same on all of its devices.
pub const fn match_id(seed: u64, account: AccountId) -> GameId {
    GameId(seed ^ account.0.rotate_right(11))
}
