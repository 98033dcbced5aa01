//! The games that aren't on the board. They stay packed: only one that is opened is replayed.

use std::collections::{BTreeMap, BTreeSet};

use super::{GameId, Record, Timestamp};

#[derive(Default)]
pub(super) struct Shelf {
    records: BTreeMap<GameId, Record>,
    /// So that a frame can show the latest few of thousands.
    by_time: BTreeSet<(Timestamp, GameId)>,
}

impl Shelf {
    pub(super) fn get(&self, id: GameId) -> Option<&Record> {
        self.records.get(&id)
    }

    pub(super) fn put(&mut self, record: Record) {
        self.take(record.id);
        self.by_time.insert((record.played_at, record.id));
        self.records.insert(record.id, record);
    }

    pub(super) fn take(&mut self, id: GameId) -> Option<Record> {
        self.records.remove(&id).inspect(|record| _ = self.by_time.remove(&(record.played_at, id)))
    }

    /// The last played first.
    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = &Record> {
        self.by_time.iter().rev().map(|(_, id)| &self.records[id])
    }
}
