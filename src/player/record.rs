//! A game as it is kept, and which ones were last on the board.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Timestamp;
use crate::{
    ai::Accuracy,
    game::{Game, Origin, Transcript},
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
    /// Of a review of the game as it stands.
    #[serde(default)]
    pub(crate) accuracy: Option<Accuracy>,
    pub(crate) game: Transcript,
}

impl Record {
    pub(crate) const fn new(id: GameId, played_at: Timestamp, game: Transcript) -> Self {
        Self { id, played_at, accuracy: None, game }
    }

    pub(crate) const fn shape(&self) -> Shape {
        self.game.now.board.shape()
    }
}

/// Which games were last on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bookmarks {
    current: Option<GameId>,
    /// These two are of classic games only.
    #[serde(default)]
    pub(super) classic: Option<GameId>,
    by_shape: BTreeMap<Shape, GameId>,
}

impl Bookmarks {
    /// These bookmarks, with the game `id` now on the board.
    pub(super) fn with_current(&self, id: GameId, game: &Game) -> Self {
        let mut bookmarks = Self { current: Some(id), ..self.clone() };
        if game.is_classic() {
            bookmarks.classic = Some(id);
            bookmarks.by_shape.insert(game.shape(), id);
        }
        bookmarks
    }

    /// Whether picking its size would resume this game.
    pub(super) fn marks(&self, record: &Record) -> bool {
        self.by_shape.get(&record.shape()) == Some(&record.id)
    }

    /// The game to resume, be it the classic one on `shape` or any at all: the one last on the
    /// board, or else last played.
    pub(crate) fn latest<'a>(
        &self,
        shape: Option<Shape>,
        records: impl IntoIterator<Item = &'a Record>,
    ) -> Option<&'a Record> {
        let marked = shape.map_or(self.current, |shape| self.by_shape.get(&shape).copied());
        let is_own_classic = |record: &Record| {
            Some(record.id) == marked
                || record.game.contest.is_none() && record.game.origin != Origin::Imported
        };
        records
            .into_iter()
            .filter(|record| shape.is_none_or(|it| it == record.shape() && is_own_classic(record)))
            .max_by_key(|record| (Some(record.id) == marked, record.played_at))
    }
}
