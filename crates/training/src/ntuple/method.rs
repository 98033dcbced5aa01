//! The settings of the learning method.

/// How much of a target comes from the rest of the stretch, rather than the next board's value.
pub(super) const LAMBDA: f32 = 0.5;

/// The moves that are played before they are learned from.
pub(super) const STRETCH: usize = 32;

/// A restart goes back between one and two times this many moves.
pub(super) const fn mark_every(side: usize) -> u32 {
    if side == 3 { 32 } else { 256 }
}

/// The share of a board's error that one update corrects.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rate {
    Fixed(f32),
    /// Temporal coherence: each weight has its own rate, which falls from `limit` as its errors
    /// begin to cancel out.
    Coherent {
        limit: f32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct TrainingConfig {
    pub rate: Rate,
    /// How often a lost game goes on from a little earlier, so that hard boards get practice.
    pub restarts: u8,
    /// If set, a game ends once its large tiles have merged into one 16384, and earns these points
    /// for the rest.
    pub prize: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub moves: u64,
    /// The games that were won or lost for the first time, and their points until then.
    pub games: u64,
    pub(crate) points: u64,
}

impl Tally {
    pub fn mean_score(self) -> f64 {
        self.points as f64 / self.games.max(1) as f64
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, it| Self {
            moves: sum.moves + it.moves,
            games: sum.games + it.games,
            points: sum.points + it.points,
        })
    }
}
