//! One move's chance, from a first estimate and the games that have been played out.

use serde::{Deserialize, Serialize};

use super::playout::Outcome;
use crate::Risk;

/// A network's first estimate counts for as much as this many games.
const FIRST_ESTIMATE_GAMES: f32 = 12.0;

/// Taking the luck out of the AI's games leaves about this share of their variance.
const VARIANCE_WITHOUT_LUCK: f32 = 0.2;

/// The standard error, in log-odds, of the estimate that stands for the rest of a game.
const ERROR_OF_THE_REST: f32 = 0.1;

/// A chance that is right to within `margin` about 19 times in 20.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    pub value: f32,
    pub margin: f32,
}

impl Chance {
    pub(super) const fn exact(value: f32) -> Self {
        Self { value, margin: 0.0 }
    }

    pub(super) fn shifted(self, by: f32) -> Self {
        Self { value: (self.value + by).clamp(0.0, 1.0), ..self }
    }

    pub fn is_surely_above(self, other: Self) -> bool {
        self.value - other.value > self.margin.hypot(other.margin)
    }
}

pub(super) struct Estimate {
    /// The first estimate's weight in games, which is 0 if there is none.
    first_weight: f32,
    /// What one game's variance is taken to be, until the games tell.
    first_variance: f32,
    games: u64,
    /// Of the outcomes, with the first estimate among them.
    sum: f32,
    sum_of_squares: f32,
    /// Of the errors that more games don't lessen.
    sum_of_biases: f32,
}

impl Estimate {
    /// For games that end in a plain win or loss.
    pub(super) fn new(first: Option<f32>) -> Self {
        let (weight, chance) = first.map_or((0.0, 0.5), |first| (FIRST_ESTIMATE_GAMES, first));
        // Even a network that is sure may be wrong.
        Self::starting(weight, chance, (chance * (1.0 - chance)).max(0.02))
    }

    /// For the AI's games on 4×4, whose luck is taken out. The first estimate counts for less on a
    /// board that is unusually risky.
    pub(super) fn of_ai(first: f32, risk: Risk) -> Self {
        let variance = VARIANCE_WITHOUT_LUCK * (first * (1.0 - first)).max(0.005);
        Self::starting(
            (FIRST_ESTIMATE_GAMES / (1.0 + 30.0 * risk.excess())).max(1.0),
            first,
            variance,
        )
    }

    fn starting(weight: f32, chance: f32, variance: f32) -> Self {
        let (sum, sum_of_squares) = (weight * chance, weight * chance * chance);
        Self {
            first_weight: weight,
            first_variance: variance,
            games: 0,
            sum,
            sum_of_squares,
            sum_of_biases: 0.0,
        }
    }

    pub(super) fn add(&mut self, Outcome { end, luck }: Outcome) {
        self.games += 1;
        self.sum += end - luck;
        self.sum_of_squares += (end - luck).powi(2);
        self.sum_of_biases += ERROR_OF_THE_REST * end * (1.0 - end);
    }

    pub(super) const fn games(&self) -> u64 {
        self.games
    }

    fn weight(&self) -> f32 {
        self.first_weight + self.games as f32
    }

    /// The part of the margin that more games would take away.
    pub(super) fn luck_margin(&self) -> f32 {
        let weight = self.weight().max(1.0);
        let spread = (self.sum_of_squares - self.sum.powi(2) / weight).max(0.0);
        // Without a first estimate, a few games that all ended alike still leave doubt.
        let assumed = self.first_weight.max(4.0);
        let variance = (spread + assumed * self.first_variance) / (assumed + self.games as f32);
        2.0 * (variance / weight).sqrt()
    }

    pub(super) fn chance(&self) -> Option<Chance> {
        let bias = self.sum_of_biases / self.games.max(1) as f32;
        (self.weight() > 0.0).then(|| Chance {
            value: (self.sum / self.weight()).clamp(0.0, 1.0),
            margin: self.luck_margin().hypot(2.0 * bias).min(1.0),
        })
    }
}
