//! A player's games. They stay as transcripts: only one that is opened is replayed.

use std::collections::{BTreeMap, BTreeSet};

use twenty48_core::{Contest, Fingerprint, Timestamp, Transcript, set_of};

use super::{GameId, GameRef, Record, Version};

#[derive(Default)]
pub struct Library {
    records: BTreeMap<GameId, Record>,
    /// So that a frame can show the latest few of thousands.
    by_time: BTreeSet<(Timestamp, GameRef)>,
    /// To find the records that may be of one game though their ids differ.
    by_start: BTreeSet<(Fingerprint, GameId)>,
    blank: BTreeSet<GameId>,
    /// The timed games whose clock is running.
    running: BTreeSet<GameRef>,
}

fn versions(record: &Record) -> impl Iterator<Item = (GameRef, &Version)> {
    let at = |version| GameRef { id: record.id, version };
    record.versions().iter().enumerate().map(move |(index, version)| (at(index), version))
}

impl Library {
    pub fn record(&self, id: GameId) -> Option<&Record> {
        self.records.get(&id)
    }

    /// Deleted and untouched games too.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.records.values()
    }

    pub fn get(&self, game: GameRef) -> Option<&Version> {
        self.record(game.id)?.versions().get(game.version)
    }

    /// The version of a game that was played last, unless the game is deleted.
    pub fn latest(&self, id: GameId) -> Option<GameRef> {
        Some(GameRef { id, version: self.record(id)?.last_played()? })
    }

    /// Every version of every game, the last played first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = (GameRef, &Version)> {
        self.by_time.iter().rev().filter_map(|&(_, game)| Some((game, self.get(game)?)))
    }

    /// The same, without the deals that nobody has touched.
    pub fn played(&self) -> impl DoubleEndedIterator<Item = (GameRef, &Version)> {
        self.all().filter(|(_, version)| !version.game.is_blank())
    }

    /// The deals that nobody has touched.
    pub(super) fn blank(&self) -> impl Iterator<Item = GameId> {
        self.blank.iter().copied()
    }

    pub fn is_running_contest(&self, game: GameRef) -> bool {
        self.get(game).is_some_and(|version| version.game.phase().is_running_contest())
    }

    pub(super) fn running_clocks(&self) -> impl Iterator<Item = (GameRef, Contest)> {
        self.running.iter().filter_map(|&game| Some((game, self.get(game)?.game.contest?)))
    }

    /// The records that have one of these starts.
    fn with_starts(&self, starts: impl IntoIterator<Item = Fingerprint>) -> BTreeSet<GameId> {
        let with_start =
            |start| self.by_start.range((start, GameId(0))..=(start, GameId(u64::MAX)));
        set_of(starts.into_iter().flat_map(with_start).map(|&(_, id)| id))
    }

    /// The game, of any id, that is `game` or `game` played on.
    pub(super) fn with_moves_of(&self, game: &Transcript) -> Option<GameRef> {
        let mut related = self.with_starts([game.start().fingerprint()]).into_iter();
        related.find_map(|id| Some(GameRef { id, version: self.record(id)?.with_moves_of(game)? }))
    }

    /// What has become of `game`, which was known as `id`, unless it is deleted.
    pub fn find(&self, id: GameId, game: &Transcript) -> Option<GameRef> {
        let record = self.record(id)?;
        if record.is_deleted() && record.anonymous {
            return self.with_moves_of(game);
        }
        Some(GameRef { id, version: record.including(game).or(record.last_played())? })
    }

    /// Changes a record, and keeps the indexes true.
    pub(super) fn edit<T>(&mut self, id: GameId, change: impl FnOnce(&mut Record) -> T) -> T {
        let mut record = self.remove(id).unwrap_or_else(|| Record::empty(id, false));
        let result = change(&mut record);
        self.insert(record);
        result
    }

    fn insert(&mut self, record: Record) {
        for (game, version) in versions(&record) {
            self.by_time.insert((version.played_at, game));
            if version.game.is_clock_running() {
                self.running.insert(game);
            }
        }
        self.by_start.extend(record.starts().map(|start| (start, record.id)));
        if record.is_blank() {
            self.blank.insert(record.id);
        }
        self.records.insert(record.id, record);
    }

    /// Forgets a game without a trace, so that any copy of it can come back.
    pub(super) fn remove(&mut self, id: GameId) -> Option<Record> {
        let record = self.records.remove(&id)?;
        for (game, version) in versions(&record) {
            self.by_time.remove(&(version.played_at, game));
            self.running.remove(&game);
        }
        self.blank.remove(&id);
        record.starts().for_each(|start| _ = self.by_start.remove(&(start, id)));
        Some(record)
    }

    /// Returns the games that changed.
    pub(super) fn merge(&mut self, theirs: Record) -> Vec<GameId> {
        let (id, before) = (theirs.id, self.remove(theirs.id));
        let mut record = before.clone().unwrap_or_else(|| Record::empty(id, true));
        record.merge(theirs);
        let mut changed = Vec::from_iter((Some(&record) != before.as_ref()).then_some(id));
        for other in self.with_starts(record.starts().filter(|_| !changed.is_empty())) {
            if (record.anonymous || self.records[&other].anonymous)
                && self.edit(other, |other| other.absorb(&mut record) || record.absorb(other))
            {
                changed.push(other);
            }
        }
        self.insert(record);
        changed
    }
}
