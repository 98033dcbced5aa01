//! The mark that undone or deleted moves leave, so that an old copy can't bring them back.

use serde::{Deserialize, Serialize};
use twenty48_core::{Fingerprint, Transcript};

/// A tombstone of up to this many moves has a checkpoint at each.
const MAX_CHECKPOINTS: u64 = 32;

/// A longer one also keeps up to this many of its last directions. They tell apart two lines that part
/// and end between the same two checkpoints.
const MAX_DIRECTIONS: u64 = 50_000;

/// Move numbers, in order, each with the fingerprint of the line up to there.
type Checkpoints = Vec<(u64, Fingerprint)>;

/// A tombstone is stored on one line, since a game may have hundreds.
#[derive(Serialize, Deserialize)]
struct Stored(
    u32,
    u64,
    u64,
    Checkpoints,
    /// Up to version 5 of the save, a deleted game's start.
    Option<Fingerprint>,
    #[serde(default)] String,
);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub(super) struct Tombstone {
    /// It removes no version of a later generation, which was made in knowledge of it.
    pub(super) generation: u32,
    /// The numbers of the first and the last move. The first is 0 if the whole game was deleted.
    pub(super) first: u64,
    last: u64,
    checkpoints: Checkpoints,
    /// Two to a hexadecimal digit, from the last move backwards.
    directions: String,
}

impl Tombstone {
    /// The moves of `game` from number `first` on.
    pub(super) fn new(generation: u32, game: &Transcript, first: u64) -> Self {
        let last = game.last_move();
        let stride = (last.saturating_sub(first) / MAX_CHECKPOINTS + 1) as usize;
        let numbers = (first.max(1)..last).step_by(stride).chain([last]);
        let checkpoints = numbers.filter_map(|it| Some((it, game.path_to(it)?))).collect();
        let count = if stride > 1 { (last + 1 - first).min(MAX_DIRECTIONS) } else { 0 };
        let backwards = (0..count).map_while(|back| game.direction_of(last - back));
        let ways = Vec::from_iter(backwards.map(|way| way as u32));
        let digits =
            ways.chunks_exact(2).filter_map(|two| char::from_digit(4 * two[0] + two[1], 16));
        Self { generation, first, last, checkpoints, directions: digits.collect() }
    }

    /// A whole game, whatever its moves, up to move `last`.
    pub(super) const fn up_to(generation: u32, last: u64) -> Self {
        Self { generation, first: 0, last, checkpoints: Vec::new(), directions: String::new() }
    }

    /// Whether `game` agrees with the last checkpoint that it has the turns for.
    fn compare(&self, game: &Transcript) -> Option<bool> {
        let mut checkpoints = self.checkpoints.iter().rev();
        checkpoints.find_map(|&(number, path)| Some(game.path_to(number)? == path))
    }

    /// Whether `game` ends on one of the tombstone's moves. If it goes further or another way, it has
    /// moves that the player hadn't seen.
    pub(super) fn covers(&self, game: &Transcript) -> bool {
        (self.first..=self.last).contains(&game.last_move())
            && self.compare(game) != Some(false)
            && self.has_directions_of(game)
    }

    /// Whether no move that both know of went another way.
    fn has_directions_of(&self, game: &Transcript) -> bool {
        let digits = self.directions.chars().filter_map(|digit| digit.to_digit(16));
        let mut moves = (0..=self.last).rev().zip(digits.flat_map(|two| [two / 4, two % 4]));
        moves.all(|(number, way)| game.direction_of(number).is_none_or(|it| it as u32 == way))
    }
}

impl From<Stored> for Tombstone {
    fn from(Stored(generation, first, last, checkpoints, _, directions): Stored) -> Self {
        Self { generation, first, last, checkpoints, directions }
    }
}

impl From<Tombstone> for Stored {
    fn from(Tombstone { generation, first, last, checkpoints, directions }: Tombstone) -> Self {
        Self(generation, first, last, checkpoints, None, directions)
    }
}
