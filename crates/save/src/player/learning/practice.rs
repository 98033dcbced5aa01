//! The positions that a player has saved, and their tries at drills.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use twenty48_core::{Board, Tile, Timestamp, sort_by_key};

use super::{fill_up, merge_greater};
use crate::player::Name;

/// No more are saved on one device. None is ever dropped, so a merge may leave more.
const MOST_POSITIONS: usize = 500;

/// Only the latest are kept.
const MOST_TRIES: usize = 2_000;

/// Of two copies the greater wins, so it starts with its date.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedPosition {
    at: Timestamp,
    /// Empty once it is removed, which keeps an old copy from bringing it back.
    pub name: Name,
    pub goal: Tile,
}

/// A tile to make again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DrillId {
    pub goal: Tile,
    /// `None` for a stage, whose tries start from different boards.
    pub position: Option<Board>,
}

/// Of two copies the greater wins, which is the one that has the AI's chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DrillTry {
    pub at: Timestamp,
    pub drill: DrillId,
    pub start: Board,
    pub is_made: bool,
    /// The AI's chance from the same start, once that is known.
    pub ai_percent: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Practice {
    positions: BTreeMap<Board, SavedPosition>,
    /// By the seed of their tiles.
    tries: BTreeMap<u64, DrillTry>,
}

impl Practice {
    pub fn position(&self, board: &Board) -> Option<&SavedPosition> {
        self.positions.get(board).filter(|saved| !saved.name.is_empty())
    }

    /// The last saved first.
    pub fn positions(&self) -> Vec<(&Board, &SavedPosition)> {
        let mut positions =
            Vec::from_iter(self.positions.iter().filter(|it| !it.1.name.is_empty()));
        sort_by_key(&mut positions, |(_, saved)| std::cmp::Reverse(saved.at));
        positions
    }

    pub fn has_room_for(&self, board: &Board) -> bool {
        self.position(board).is_some() || self.positions().len() < MOST_POSITIONS
    }

    /// An empty name removes it.
    pub fn save_position(&mut self, board: Board, name: Name, goal: Tile, now: Timestamp) {
        let at = self.positions.get(&board).map_or(now, |old| old.at.next(now));
        self.positions.insert(board, SavedPosition { at, name, goal });
    }

    /// The oldest first.
    pub fn tries(&self, drill: DrillId) -> Vec<&DrillTry> {
        let mut tries = Vec::from_iter(self.tries.values().filter(|it| it.drill == drill));
        sort_by_key(&mut tries, |it| it.at);
        tries
    }

    pub fn add_try(&mut self, seed: u64, tried: DrillTry) {
        merge_greater(&mut self.tries, [(seed, tried)], MOST_TRIES);
    }

    /// Gives the AI's chance to the tries from `start` that lack it.
    pub fn set_ai_chance(&mut self, start: &Board, goal: Tile, percent: u8) {
        let tries =
            self.tries.values_mut().filter(|it| (&it.start, it.drill.goal) == (start, goal));
        tries.for_each(|tried| _ = tried.ai_percent.get_or_insert(percent));
    }

    pub(super) fn times(&mut self) -> impl Iterator<Item = &mut Timestamp> {
        let saved = self.positions.values_mut().map(|saved| &mut saved.at);
        saved.chain(self.tries.values_mut().map(|tried| &mut tried.at))
    }

    pub(super) fn latest_time(&self) -> Option<Timestamp> {
        let saved = self.positions.values().map(|saved| saved.at);
        saved.chain(self.tries.values().map(|tried| tried.at)).max()
    }

    /// A backup brings back a position that was removed here, and removes none.
    pub(super) fn add_missing(&mut self, other: Self) {
        for (board, SavedPosition { at, name, goal }) in other.positions {
            if self.position(&board).is_none() && !name.is_empty() {
                self.save_position(board, name, goal, at);
            }
        }
        fill_up(&mut self.tries, other.tries, MOST_TRIES);
    }

    pub(super) fn merge(&mut self, other: Self) {
        merge_greater(&mut self.positions, other.positions, usize::MAX);
        merge_greater(&mut self.tries, other.tries, MOST_TRIES);
    }
}

#[cfg(test)]
mod tests {
    use twenty48_core::testing::position;

    use super::*;

    #[test]
    fn a_removal_syncs_in_either_order_and_a_backup_undoes_it() {
        let (board, mut saved) = (position("1200"), Practice::default());
        saved.save_position(board, String::from("Tight").into(), Tile::FOUR, Timestamp(9));
        let mut removed = saved.clone();
        // The second device's clock is behind.
        removed.save_position(board, Name::default(), Tile::FOUR, Timestamp(5));
        for (mut ours, theirs) in [(saved.clone(), &removed), (removed.clone(), &saved)] {
            ours.merge(theirs.clone());
            assert_eq!((ours.positions().len(), &ours), (0, &removed));
        }

        let mut kept = saved.clone();
        kept.add_missing(removed.clone());
        assert_eq!(kept, saved);
        let mut restored = removed.clone();
        restored.add_missing(saved);
        restored.merge(removed);
        assert_eq!(restored.position(&board).unwrap().name.as_str(), "Tight");
    }
}
