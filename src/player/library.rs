//! A player's games: one on the board, and the rest on the shelf.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    mem,
};

use serde::{Deserialize, Serialize};

use super::Timestamp;
use crate::{
    game::{Game, Transcript, TranscriptError},
    rules::Shape,
};

/// Random, so that windows that know nothing of each other never pick the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct GameId(pub(crate) u64);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub(crate) id: GameId,
    pub(crate) played_at: Timestamp,
    pub(crate) game: Transcript,
}

impl Record {
    pub(crate) const fn shape(&self) -> Shape {
        self.game.now.board.shape()
    }
}

/// Which games were last on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bookmarks {
    current: Option<GameId>,
    by_shape: BTreeMap<Shape, GameId>,
}

impl Bookmarks {
    /// The game to resume, on `shape` or on any: the one last on the board, or else last played.
    pub(crate) fn latest<'a>(
        &self,
        shape: Option<Shape>,
        records: impl IntoIterator<Item = &'a Record>,
    ) -> Option<&'a Record> {
        let marked = shape.map_or(self.current, |shape| self.by_shape.get(&shape).copied());
        records
            .into_iter()
            .filter(|record| shape.is_none_or(|shape| shape == record.shape()))
            .max_by_key(|record| (Some(record.id) == marked, record.played_at))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameChange {
    Kept(Box<Record>),
    Dropped(GameId),
}

pub(crate) struct Library {
    id: GameId,
    game: Game,
    played_at: Timestamp,
    /// Shelved games stay packed: only one that is opened is replayed.
    shelf: BTreeMap<GameId, Record>,
    bookmarks: Bookmarks,
    changed: BTreeSet<GameId>,
}

impl Library {
    /// A library with the game `id` on the board, which is new unless `records` has it.
    pub(crate) fn new(
        records: Vec<Record>,
        bookmarks: Bookmarks,
        (id, game): (GameId, Game),
        now: Timestamp,
    ) -> Self {
        let mut shelf: BTreeMap<_, _> = records.into_iter().map(|r| (r.id, r)).collect();
        let (played_at, changed) = match shelf.remove(&id) {
            Some(record) => (record.played_at, BTreeSet::new()),
            None => (now, [id].into()),
        };
        Self { id, game, played_at, shelf, bookmarks, changed }
    }

    pub(crate) const fn id(&self) -> GameId {
        self.id
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    /// Lets `change` at the game, and notes the game as played if it returns `true`.
    pub(crate) fn edit(&mut self, now: Timestamp, change: impl FnOnce(&mut Game) -> bool) -> bool {
        let changed = change(&mut self.game);
        if changed {
            self.played_at = now;
            self.changed.insert(self.id);
        }
        changed
    }

    pub(crate) fn bookmarks(&self) -> Bookmarks {
        let mut by_shape = self.bookmarks.by_shape.clone();
        by_shape.insert(self.game.shape(), self.id);
        Bookmarks { current: Some(self.id), by_shape }
    }

    /// The shelved game to resume on `shape`.
    pub(crate) fn latest(&self, shape: Shape) -> Option<GameId> {
        self.bookmarks.latest(Some(shape), self.shelf.values()).map(|record| record.id)
    }

    pub(crate) fn is_shelved(&self, id: GameId) -> bool {
        self.shelf.contains_key(&id)
    }

    /// The shelved games in which something happened, the last played first.
    pub(crate) fn recent(&self) -> Vec<&Record> {
        let mut records: Vec<_> = self.shelf.values().filter(|r| !r.game.is_blank()).collect();
        records.sort_by_key(|record| Reverse(record.played_at));
        records
    }

    /// Adds a game without putting it on the board.
    pub(crate) fn shelve(&mut self, record: Record) {
        self.changed.insert(record.id);
        self.shelf.insert(record.id, record);
    }

    /// Puts a new game on the board.
    pub(crate) fn start(&mut self, id: GameId, game: Game, now: Timestamp) {
        self.changed.insert(id);
        self.displace(id, game, now);
    }

    /// Puts a shelved game on the board. One that doesn't replay leaves the library instead.
    pub(crate) fn resume(&mut self, id: GameId) -> Result<(), TranscriptError> {
        let Some(record) = self.shelf.remove(&id) else { return Ok(()) };
        let game = record.game.replay().inspect_err(|_| _ = self.changed.remove(&id))?;
        self.displace(id, game, record.played_at);
        Ok(())
    }

    fn displace(&mut self, id: GameId, game: Game, played_at: Timestamp) {
        let displaced = self.record();
        if displaced.game.is_blank() && displaced.shape() == game.shape() {
            self.changed.insert(displaced.id);
        } else {
            self.bookmarks = self.bookmarks();
            self.shelf.insert(displaced.id, displaced);
        }
        (self.id, self.game, self.played_at) = (id, game, played_at);
    }

    fn record(&self) -> Record {
        Record { id: self.id, played_at: self.played_at, game: self.game.transcript() }
    }

    pub(crate) fn has_changes(&self) -> bool {
        !self.changed.is_empty()
    }

    /// Notes that a game's last change wasn't saved after all.
    pub(crate) fn mark_changed(&mut self, id: GameId) {
        self.changed.insert(id);
    }

    pub(crate) fn take_changes(&mut self) -> Vec<GameChange> {
        let changed = mem::take(&mut self.changed).into_iter();
        changed
            .map(|id| {
                let record =
                    if id == self.id { Some(self.record()) } else { self.shelf.get(&id).cloned() };
                record.map_or(GameChange::Dropped(id), |record| GameChange::Kept(record.into()))
            })
            .collect()
    }
}
