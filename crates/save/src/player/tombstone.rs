//! The mark that undone or deleted moves leave, so that an old copy can't bring them back.

use serde::{Deserialize, Serialize};
use twenty48_core::{Fingerprint, Transcript};

/// A tombstone of up to this many moves has a checkpoint at each. A longer one can't tell apart two
/// lines that part and end between the same two checkpoints.
const MAX_CHECKPOINTS: u64 = 32;

/// Move numbers, in order, each with the fingerprint of the line up to there.
type Checkpoints = Vec<(u64, Fingerprint)>;

/// A tombstone is stored on one line, since a game may have hundreds.
type Stored = (u32, u64, u64, Checkpoints, Option<Fingerprint>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub(super) struct Tombstone {
    /// It removes no version of a later generation, which was made in knowledge of it.
    pub(super) generation: u32,
    /// The numbers of the first and the last move. The first is 0 if the whole game was deleted.
    pub(super) first: u64,
    last: u64,
    checkpoints: Checkpoints,
}

impl Tombstone {
    /// The moves of `game` from number `first` on.
    pub(super) fn new(generation: u32, game: &Transcript, first: u64) -> Self {
        let last = game.last_move();
        let stride = (last.saturating_sub(first) / MAX_CHECKPOINTS + 1) as usize;
        let numbers = (first.max(1)..last).step_by(stride).chain([last]);
        let checkpoints = numbers.filter_map(|it| Some((it, game.path_to(it)?))).collect();
        Self { generation, first, last, checkpoints }
    }

    /// A whole game, whatever its moves, up to move `last`.
    pub(super) const fn up_to(generation: u32, last: u64) -> Self {
        Self { generation, first: 0, last, checkpoints: Vec::new() }
    }

    /// The last checkpoint that `game` has the turns to be compared with, and whether they agree.
    fn compare(&self, game: &Transcript) -> Option<(u64, bool)> {
        let mut checkpoints = self.checkpoints.iter().rev();
        checkpoints.find_map(|&(number, path)| Some((number, game.path_to(number)? == path)))
    }

    /// Whether `game` ends on one of the tombstone's moves. If it goes further or another way, it has
    /// moves that the player hadn't seen.
    pub(super) fn covers(&self, game: &Transcript) -> bool {
        (self.first..=self.last).contains(&game.last_move())
            && self.compare(game).is_none_or(|(_, agrees)| agrees)
    }
}

impl From<Stored> for Tombstone {
    fn from((generation, first, last, checkpoints, _): Stored) -> Self {
        Self { generation, first, last, checkpoints }
    }
}

impl From<Tombstone> for Stored {
    fn from(Tombstone { generation, first, last, checkpoints }: Tombstone) -> Self {
        (generation, first, last, checkpoints, None)
    }
}
