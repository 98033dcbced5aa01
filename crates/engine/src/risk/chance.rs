//! From the network's risk to Auto's real chance of a goal.
//!
//! The network sees only a few hundred moves ahead, and rates the risk of play without a search. How
//! far Auto gets beyond that depends mostly on how many large tiles will crowd the board on the way.

use twenty48_core::Tile;

use super::{DISCOUNT, outlook::MEAN_SPAWN};

/// An interval is the part of a game in which the sum of the tiles grows by this much.
const INTERVAL: u64 = 256;

/// The small tiles on a board add up to about this, so a merge comes this long after its sum.
const SMALL_TILES: u64 = 32;

/// The share of games that end in an interval, by the number of tiles of 256 or more: as the network
/// rates it, and when Auto plays. Both are fitted to Auto's games.
const RATED_LOSSES: [f32; 9] = [0.0, 0.0, 0.0, 0.0, 0.000_05, 0.003_5, 0.033, 0.27, 0.9];
const REAL_LOSSES: [f32; 9] = [0.0, 0.0, 0.0, 0.0, 0.000_01, 0.000_4, 0.017, 0.19, 0.9];

/// Losses that are more intervals away than this are too discounted to count.
const HORIZON: usize = 8;

/// The risk network's opinion of a move on a board with some sum of tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Risk {
    sum: u64,
    rated: f32,
    /// The mean risk of boards with this sum: as the network rates it, and when Auto plays.
    usually_rated: f32,
    usually_real: f32,
}

impl Risk {
    pub(crate) fn new(sum: u64, rated: f32) -> Self {
        let [usually_rated, usually_real] =
            [&RATED_LOSSES, &REAL_LOSSES].map(|it| usual_risk(sum, it));
        Self { sum, rated, usually_rated, usually_real }
    }

    /// Of another board with the same sum.
    pub(crate) const fn with(self, rated: f32) -> Self {
        Self { rated, ..self }
    }

    /// Auto's real chance of losing within the next few hundred moves.
    pub fn of_losing_soon(self) -> f32 {
        let Self { rated, usually_rated, usually_real, .. } = self;
        if rated < usually_rated {
            return rated * usually_real / usually_rated;
        }
        // The search gets out of most unusual trouble, unless large tiles leave it no room.
        let power = 1.0 + 0.8 * (-usually_rated / 0.03).exp();
        let unusual = (rated - usually_rated) / (1.0 - usually_rated);
        usually_real + (1.0 - usually_real) * unusual.powf(power)
    }

    pub fn chance_of(self, goal: Tile) -> f32 {
        // A goal that isn't made yet is never sure.
        ((1.0 - self.of_losing_soon()) * self.chance_after_that(goal)).min(0.9999)
    }

    /// The chance of `goal` for a game that isn't lost soon.
    pub(crate) fn chance_after_that(self, goal: Tile) -> f32 {
        let ahead = intervals(self.sum).take_while(|it| it.0 < goal.value().div_ceil(INTERVAL));
        // No board has the cells to last more intervals than this.
        let losses = ahead.take(512).map(|(interval, part)| part * loss(&REAL_LOSSES, interval));
        losses.map(|lost| 1.0 - lost).product::<f32>() / (1.0 - self.usually_real)
    }

    /// By how much the network rates it as riskier than most boards with its sum, which are those
    /// that the losses were fitted to.
    pub(crate) fn excess(self) -> f32 {
        (self.rated - self.usually_rated).max(0.0)
    }
}

fn usual_risk(sum: u64, losses: &[f32]) -> f32 {
    let (mut risk, mut weight) = (0.0, 1.0);
    for (interval, part) in intervals(sum).take(HORIZON) {
        let half_way = DISCOUNT.powf(part * INTERVAL as f32 / MEAN_SPAWN / 2.0);
        let lost = part * loss(losses, interval);
        risk += weight * half_way * lost;
        weight *= (1.0 - lost) * half_way * half_way;
    }
    risk
}

/// The intervals to come, each with the share of it that is left.
fn intervals(sum: u64) -> impl Iterator<Item = (u64, f32)> {
    let sum = sum.saturating_sub(SMALL_TILES);
    let left = 1.0 - (sum % INTERVAL) as f32 / INTERVAL as f32;
    (sum / INTERVAL..).zip([left].into_iter().chain(std::iter::repeat(1.0)))
}

fn loss(losses: &[f32], interval: u64) -> f32 {
    losses.get(interval.count_ones() as usize).copied().unwrap_or(1.0)
}
