//! A player's games: one on the board, and the rest on the shelf.

mod merging;

use std::{collections::BTreeSet, mem};

pub(crate) use merging::Meeting;

use super::{Bookmarks, GameId, GameResult, Record, Timestamp, shelf::Shelf};
use crate::{
    ai::Accuracy,
    game::{Game, TranscriptError},
    rules::Shape,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameChange {
    Kept(Box<Record>),
    Dropped(GameId),
}

/// The game on the board: a record, unpacked.
struct Current {
    id: GameId,
    played_at: Timestamp,
    accuracy: Option<Accuracy>,
    game: Game,
}

impl Current {
    const fn of(record: &Record, game: Game) -> Self {
        Self { id: record.id, played_at: record.played_at, accuracy: record.accuracy, game }
    }

    fn record(&self) -> Record {
        let Self { id, played_at, accuracy, ref game } = *self;
        Record { id, played_at, accuracy, game: game.transcript() }
    }
}

pub(crate) struct Library {
    current: Current,
    shelf: Shelf,
    bookmarks: Bookmarks,
    /// Since the last save.
    changed: BTreeSet<GameId>,
    /// The changes that were the player's doing, which other devices are to have too.
    news: BTreeSet<GameId>,
}

impl Library {
    /// A library with the game `id` on the board, which is new unless `records` has it.
    pub(crate) fn new(
        records: Vec<Record>,
        bookmarks: Bookmarks,
        (id, game): (GameId, Game),
        now: Timestamp,
    ) -> Self {
        let mut shelf = Shelf::default();
        records.into_iter().for_each(|record| shelf.put(record));
        let (current, changed) = match shelf.take(id) {
            Some(record) => (Current::of(&record, game), BTreeSet::new()),
            None => (Current { id, played_at: now, accuracy: None, game }, [id].into()),
        };
        Self { current, shelf, bookmarks, changed, news: BTreeSet::new() }
    }

    pub(crate) const fn id(&self) -> GameId {
        self.current.id
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.current.game
    }

    /// Lets `change` at the game, and notes the game as played if it returns `true`.
    pub(crate) fn edit(&mut self, now: Timestamp, change: impl FnOnce(&mut Game) -> bool) -> bool {
        let changed = change(&mut self.current.game);
        if changed {
            (self.current.played_at, self.current.accuracy) = (now, None);
            self.touch(self.id());
        }
        changed
    }

    /// Marks any game as one that the coach has looked at while it was live.
    pub(crate) fn note_hint(&mut self, id: GameId) {
        if id != self.id() {
            self.edit_shelved(id, |record| record.game.help.hints = true);
        } else if self.current.game.note_hint() {
            self.touch(id);
        }
    }

    pub(crate) fn rate(&mut self, id: GameId, accuracy: Option<Accuracy>) {
        if id == self.id() {
            self.current.accuracy = accuracy;
            self.touch(id);
        } else {
            self.edit_shelved(id, |record| record.accuracy = accuracy);
        }
    }

    fn edit_shelved(&mut self, id: GameId, change: impl FnOnce(&mut Record)) {
        if let Some(mut record) = self.shelf.take(id) {
            change(&mut record);
            self.shelve(record);
        }
    }

    pub(crate) fn bookmarks(&self) -> Bookmarks {
        self.bookmarks.with_current(self.id(), self.game())
    }

    /// The shelved game to resume on `shape`.
    pub(crate) fn latest(&self, shape: Shape) -> Option<GameId> {
        self.bookmarks.latest(Some(shape), self.shelf.iter()).map(|record| record.id)
    }

    pub(crate) fn latest_classic(&self) -> Option<GameId> {
        let marked = self.bookmarks.classic.and_then(|id| self.shelf.get(id));
        marked.or_else(|| self.shelf.iter().find(|it| it.game.contest.is_none())).map(|it| it.id)
    }

    pub(crate) fn is_contested(&self, id: GameId) -> bool {
        let is_shelved_so =
            self.shelf.get(id).is_some_and(|record| record.game.phase().is_running_contest());
        is_shelved_so || id == self.id() && self.game().phase().is_running_contest()
    }

    /// Ends the shelved games whose time ran out while they lay there.
    pub(crate) fn check_clocks(&mut self, now: Timestamp) {
        let ran_out = |record: &Record| {
            let mut contest = record.game.contest?;
            (contest.check_clock(now) && record.game.phase().is_running_contest())
                .then_some((record.id, contest))
        };
        for (id, contest) in Vec::from_iter(self.shelf.iter().filter_map(ran_out)) {
            self.edit_shelved(id, |record| record.game.contest = Some(contest));
        }
    }

    pub(crate) fn is_shelved(&self, id: GameId) -> bool {
        self.shelf.get(id).is_some()
    }

    /// The shelved games in which something happened, the last played first.
    pub(crate) fn recent(&self) -> impl Iterator<Item = &Record> {
        self.shelf.iter().filter(|record| !record.game.is_blank())
    }

    /// Any game, on the board or not.
    pub(crate) fn record(&self, id: GameId) -> Option<Record> {
        if id == self.id() { Some(self.current.record()) } else { self.shelf.get(id).cloned() }
    }

    /// Every game in which something happened.
    pub(crate) fn records(&self) -> impl Iterator<Item = Record> {
        let current = Some(self.current.record()).filter(|record| !record.game.is_blank());
        current.into_iter().chain(self.recent().cloned())
    }

    /// The same games' results, with no record copied.
    pub(crate) fn results(&self) -> impl Iterator<Item = GameResult> {
        let current = Some(self.current.record()).filter(|record| !record.game.is_blank());
        current.map(|it| GameResult::of(&it)).into_iter().chain(self.recent().map(GameResult::of))
    }

    /// Adds a game without putting it on the board.
    pub(crate) fn shelve(&mut self, record: Record) {
        self.touch(record.id);
        self.shelf.put(record);
    }

    pub(crate) fn delete_shelved(&mut self, id: GameId) -> Option<Record> {
        self.shelf.take(id).inspect(|_| self.touch(id))
    }

    /// Forgets a quarter of the turns on the shelf, from the oldest games that are over and then
    /// from the oldest that were left. Returns the games that lost theirs.
    pub(crate) fn shed_replays(&mut self) -> Vec<GameId> {
        let is_live = |record: &Record| !record.game.phase().is_finished();
        let may_shed = |record: &&Record| {
            record.game.turn_bytes() > 0
                && !record.game.phase().is_running_contest()
                && !(is_live(record) && self.bookmarks.marks(record))
        };
        let mut games: Vec<_> = self.shelf.iter().rev().filter(may_shed).collect();
        games.sort_by_cached_key(|record| is_live(record));
        let mut excess = games.iter().map(|it| it.game.turn_bytes()).sum::<usize>().div_ceil(4);
        let mut shed = Vec::new();
        for record in games {
            if excess > 0 {
                shed.push(record.id);
                excess = excess.saturating_sub(record.game.turn_bytes());
            }
        }
        // The cloud save keeps its moves.
        let news = mem::take(&mut self.news);
        shed.iter().for_each(|&id| self.edit_shelved(id, |record| record.game.shed_turns()));
        self.news = news;
        shed
    }

    /// Puts a new game on the board.
    pub(crate) fn start(&mut self, id: GameId, game: Game, now: Timestamp) {
        self.touch(id);
        self.displace(Current { id, played_at: now, accuracy: None, game });
    }

    /// Puts a shelved game on the board, if it is there.
    pub(crate) fn resume(&mut self, id: GameId) -> Result<(), TranscriptError> {
        let Some(game) = self.open(id).transpose()? else { return Ok(()) };
        if let Some(record) = self.shelf.take(id) {
            self.displace(Current::of(&record, game));
        }
        Ok(())
    }

    /// A copy of any game. One that doesn't replay leaves the library instead.
    pub(crate) fn open(&mut self, id: GameId) -> Option<Result<Game, TranscriptError>> {
        if id == self.id() {
            return Some(Ok(self.game().clone()));
        }
        Some(self.shelf.get(id)?.game.replay().inspect_err(|_| {
            self.shelf.take(id);
            self.changed.remove(&id);
        }))
    }

    fn displace(&mut self, next: Current) {
        let displaced = self.current.record();
        let is_replaced = displaced.shape() == next.game.shape() && next.game.is_classic();
        if displaced.game.is_blank() && (is_replaced || displaced.game.contest.is_some()) {
            self.changed.insert(displaced.id);
        } else {
            self.bookmarks = self.bookmarks();
            self.shelf.put(displaced);
        }
        self.current = next;
    }

    fn touch(&mut self, id: GameId) {
        self.changed.insert(id);
        self.news.insert(id);
    }

    pub(crate) fn take_news(&mut self) -> BTreeSet<GameId> {
        mem::take(&mut self.news)
    }

    pub(crate) fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    /// Notes that a game's last change wasn't saved after all.
    pub(crate) fn mark_changed(&mut self, id: GameId) {
        self.changed.insert(id);
    }

    /// The game on the board comes last, after any write that may free room for it.
    pub(crate) fn take_changes(&mut self) -> Vec<GameChange> {
        let mut changed = Vec::from_iter(mem::take(&mut self.changed));
        changed.sort_by_key(|&id| id == self.id());
        let change =
            |id| self.record(id).map_or(GameChange::Dropped(id), |it| GameChange::Kept(it.into()));
        changed.into_iter().map(change).collect()
    }
}
