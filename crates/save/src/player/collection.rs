//! All that a player has played: games, scores, dailies and lessons. It changes only by [`Item`]s being
//! merged in, or by the player's own edits, and it keeps track of both.

use std::mem;

use serde::{Deserialize, Serialize};
use twenty48_core::{
    Accuracy, Contest, Day, Game, Mode, Origin, Shape, Snapshot, Timestamp, Transcript,
    TranscriptError,
};

use super::{
    Dailies, Epoch, GameId, GameRef, GameResult, HighScore, Learning, Library, PlayerPart, Record,
    Ruling, Scores, Version, changes::Changes,
};

/// The unit of merging. The save, a backup, a game file and the cloud save all consist of these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Item {
    Game(Record),
    Scores(Scores),
    Dailies(Dailies),
    Learning(Learning),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ItemKey {
    Game(GameId),
    Scores,
    Dailies,
    Learning,
}

impl Item {
    pub const fn record(&self) -> Option<&Record> {
        if let Self::Game(record) = self { Some(record) } else { None }
    }

    /// The latest of the times by which the later of two copies wins a merge. Scores and dailies have
    /// none, since of those the earlier wins.
    pub fn latest_time(&self) -> Option<Timestamp> {
        match self {
            Self::Game(record) => record.latest_time(),
            Self::Learning(learning) => Some(learning.latest_time()),
            Self::Scores(_) | Self::Dailies(_) => None,
        }
    }

    /// Changes each of those times.
    pub fn change_times(&mut self, change: impl Fn(Timestamp) -> Timestamp) {
        match self {
            Self::Game(record) => record.change_times(change),
            Self::Learning(learning) => learning.change_times(change),
            Self::Scores(_) | Self::Dailies(_) => {}
        }
    }

    pub const fn key(&self) -> ItemKey {
        match self {
            Self::Game(record) => ItemKey::Game(record.id),
            Self::Scores(_) => ItemKey::Scores,
            Self::Dailies(_) => ItemKey::Dailies,
            Self::Learning(_) => ItemKey::Learning,
        }
    }
}

#[derive(Default)]
pub struct Collection {
    library: Library,
    scores: Scores,
    dailies: Dailies,
    learning: Learning,
    pub(super) changes: Changes,
    /// Games that were removed because they don't replay, until the save has set them aside.
    damaged: Vec<(GameId, TranscriptError)>,
}

impl Collection {
    pub const fn library(&self) -> &Library {
        &self.library
    }

    pub const fn scores(&self) -> &Scores {
        &self.scores
    }

    pub const fn dailies(&self) -> &Dailies {
        &self.dailies
    }

    pub const fn learning(&self) -> &Learning {
        &self.learning
    }

    /// Returns whether anything changed.
    pub fn edit_learning(&mut self, change: impl FnOnce(&mut Learning)) -> bool {
        let before = self.learning.clone();
        change(&mut self.learning);
        let has_changed = self.learning != before;
        if has_changed {
            self.changes.note_change(ItemKey::Learning);
        }
        has_changed
    }

    /// Differs after any change.
    pub const fn change_count(&self) -> u64 {
        self.changes.count()
    }

    pub fn is_empty(&self) -> bool {
        self.library.played().next().is_none()
            && self.scores == Scores::default()
            && self.dailies == Dailies::default()
            && self.learning == Learning::default()
    }

    /// A line for each game in which something happened, the last played first.
    pub fn results(&self) -> impl Iterator<Item = GameResult> {
        self.library.played().map(|(game, version)| GameResult::of(game, version, self))
    }

    fn high_scores(&self, shape: Shape, mode: Mode) -> impl Iterator<Item = HighScore> {
        let is_daily = shape == Shape::CLASSIC && mode.is_daily();
        let dailies = is_daily.then(|| self.dailies.scores(mode));
        self.scores.ranked(shape, mode).chain(dailies.into_iter().flatten())
    }

    pub fn high_score(&self, shape: Shape, mode: Mode) -> Option<HighScore> {
        self.high_scores(shape, mode).max_by_key(HighScore::rank)
    }

    /// The best score of any game but `game`.
    pub fn best_apart_from(&self, game: GameId, shape: Shape, mode: Mode) -> Option<u64> {
        self.high_scores(shape, mode).filter(|it| it.game != game).map(|it| it.score).max()
    }

    /// The game with the highest score, or the fastest sprint.
    pub fn best_game(&self, shape: Shape, mode: Mode) -> Option<GameId> {
        match mode {
            Mode::Sprint(target) => Some(self.scores.sprints(shape, target).first()?.game),
            _ => Some(self.high_score(shape, mode)?.game),
        }
    }

    /// The shapes and modes that have a high score.
    pub(super) fn lists(&self) -> impl Iterator<Item = (Shape, Mode)> {
        let dailies = [Mode::Daily, Mode::OldDaily]
            .into_iter()
            .filter(|&it| self.dailies.scores(it).next().is_some());
        self.scores.lists().chain(dailies.map(|mode| (Shape::CLASSIC, mode)))
    }

    /// A game's origin as far as scores go. Only one version of a game counts, and only the first
    /// attempt at a daily.
    pub fn origin(&self, game: GameRef, transcript: &Transcript) -> Origin {
        let is_later = |day| self.dailies.attempt(day).is_some_and(|first| first.game != game.id);
        match (transcript.origin, transcript.contest.and_then(Contest::day)) {
            (Origin::Dealt, Some(day)) if game.version > 0 || is_later(day) => Origin::Practice,
            (Origin::ChosenSeed, Some(_)) => Origin::Practice,
            (Origin::Dealt, _) if game.version > 0 => Origin::Branched,
            (origin, _) => origin,
        }
    }

    pub fn item(&self, key: ItemKey) -> Option<Item> {
        match key {
            ItemKey::Game(id) => self.library.record(id).cloned().map(Item::Game),
            ItemKey::Scores => Some(Item::Scores(self.scores.clone())),
            ItemKey::Dailies => Some(Item::Dailies(self.dailies.clone())),
            ItemKey::Learning => Some(Item::Learning(self.learning.clone())),
        }
    }

    pub(super) fn items(&self) -> impl Iterator<Item = Item> {
        let games = self.library.records().map(|record| ItemKey::Game(record.id));
        games
            .chain([ItemKey::Scores, ItemKey::Dailies, ItemKey::Learning])
            .filter_map(|key| self.item(key))
    }

    /// Takes in an item from another window or the cloud save, with its undo and deletion. Order and
    /// repetition don't matter. Returns whether anything changed.
    pub fn merge(&mut self, item: Item) -> bool {
        let key = item.key();
        let changed = match item {
            Item::Game(record) => {
                self.library.merge(record).into_iter().map(ItemKey::Game).collect()
            }
            Item::Scores(scores) => Vec::from_iter(self.scores.merge(scores).then_some(key)),
            Item::Dailies(dailies) => Vec::from_iter(self.dailies.merge(dailies).then_some(key)),
            Item::Learning(learning) => return self.edit_learning(|it| it.merge(learning)),
        };
        changed.iter().for_each(|&key| self.changes.note_change(key));
        !changed.is_empty()
    }

    /// Replaces those times of an item that lie after `limit`.
    pub fn set_back(
        &mut self,
        key: ItemKey,
        limit: Timestamp,
        change: impl Fn(Timestamp) -> Timestamp,
    ) {
        let change = |time| if time > limit { change(time) } else { time };
        match key {
            ItemKey::Game(id)
                if self.library.record(id).and_then(Record::latest_time) > Some(limit) =>
            {
                self.edit(id, |record| record.change_times(change));
            }
            ItemKey::Learning if self.learning.latest_time() > limit => {
                self.edit_learning(|learning| learning.change_times(change));
            }
            _ => {}
        }
    }

    /// Merges an item from the save, which therefore needs no saving unless the merge adds to it.
    pub(super) fn load(&mut self, item: Item, synced: Option<Epoch>) {
        let part = PlayerPart::Item(item.key());
        let was_unsaved = self.changes.unsaved().contains(&part);
        let changed = self.merge(item.clone());
        if self.item(item.key()).as_ref() == Some(&item) {
            if let Some(epoch) = synced {
                self.changes.note_synced(item.key(), epoch);
            }
            self.changes.set_unsaved(part, was_unsaved && !changed);
        }
    }

    /// Notes that the cloud save has `item`, which is of use only if that is all there is here.
    pub fn note_synced(&mut self, item: &Item, epoch: Epoch) {
        if self.item(item.key()).as_ref() == Some(item) {
            self.changes.note_synced(item.key(), epoch);
        }
    }

    pub fn unsynced(&self) -> impl Iterator<Item = ItemKey> {
        self.changes.unsynced().iter().copied()
    }

    /// The epoch in which the cloud save had an item, unless it has changed since.
    pub fn synced_in(&self, key: ItemKey) -> Option<Epoch> {
        self.changes.synced_in(key)
    }

    fn edit<T>(&mut self, id: GameId, change: impl FnOnce(&mut Record) -> T) -> T {
        self.changes.note_change(ItemKey::Game(id));
        self.library.edit(id, change)
    }

    /// Replays a game. One that turns out to be damaged is removed instead.
    pub fn open(&mut self, game: GameRef, known: Option<&Game>) -> Option<Game> {
        let opened = self.library.get(game)?.game.replay_unless_in(known);
        if let Err(error) = opened {
            self.forget(game.id);
            self.damaged.push((game.id, error));
        }
        opened.ok()
    }

    pub(super) fn take_damaged(&mut self) -> Vec<(GameId, TranscriptError)> {
        mem::take(&mut self.damaged)
    }

    /// Adds a new game, or brings back a deleted version. Returns where it is.
    pub fn put(&mut self, id: GameId, version: Version) -> GameRef {
        let game = version.game.clone();
        self.edit(id, |record| record.put(version));
        self.library.find(id, &game).unwrap_or(id.into())
    }

    /// Replaces a version by a later state of it. Returns where that is.
    pub fn update(&mut self, game: GameRef, version: Version) -> GameRef {
        let transcript = version.game.clone();
        self.edit(game.id, |record| record.update(game.version, version));
        self.library.find(game.id, &transcript).unwrap_or(game)
    }

    /// Changes something other than a game's moves, which leaves its date as good as unchanged.
    pub fn amend(&mut self, game: GameRef, change: impl FnOnce(&mut Version)) {
        let Some(old) = self.library.get(game) else { return };
        let mut new = old.clone();
        change(&mut new);
        if new != *old {
            self.update(game, new);
        }
    }

    /// Stores the accuracy from a review of the game up to `end`, if that is where it still stands.
    pub fn rate(&mut self, game: GameRef, end: Snapshot, accuracy: Option<Accuracy>) {
        self.amend(game, |it| {
            it.accuracy = accuracy.filter(|_| it.game.now == end).or(it.accuracy)
        });
    }

    pub fn delete(&mut self, game: GameRef) -> Option<Version> {
        self.library.get(game)?;
        Some(self.edit(game.id, |record| record.delete(game.version)))
    }

    /// Drops a game from this device alone, and leaves no sign that it was deleted.
    pub(super) fn forget(&mut self, id: GameId) {
        self.library.remove(id);
        self.changes.note_removal(ItemKey::Game(id));
    }

    pub(crate) fn add_ruling(&mut self, id: GameId, ruling: Ruling) {
        self.edit(id, |record| record.rulings.insert(ruling));
    }

    /// Enters the score of a game that counts, as it stands after a move.
    pub(super) fn credit(&mut self, id: GameId, game: &Game, now: Timestamp) {
        if let Some(day) = game.contest().and_then(Contest::day)
            && self.dailies.credit(day, id, game, now)
        {
            self.changes.note_change(ItemKey::Dailies);
        }
        if self.scores.credit(id, game, now) {
            self.changes.note_change(ItemKey::Scores);
        }
    }

    pub fn award_medal(&mut self, day: Day, level_scores: [u64; 4]) {
        if self.dailies.award(day, level_scores) {
            self.changes.note_change(ItemKey::Dailies);
        }
    }
}
