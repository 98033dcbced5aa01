//! How the moves on one board compare.

use serde::{Deserialize, Serialize};

use crate::{
    ai::{Analysis, Evaluation, classic, limits::best_of},
    rules::{Board, Direction},
};

/// Less than this share is rounding, such as sets two mirrored moves apart.
const NEGLIGIBLE: f32 = 2e-6;

/// Where values come from, and so what they mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Basis {
    /// The points that perfect play can expect.
    Exact,
    /// An estimate of the points that the AI can expect.
    Learned,
    /// An estimate with no unit: 0 is lost, and 1 is as safe as the board is now.
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Appraisal {
    pub(super) values: [Option<f32>; 4],
    pub(crate) basis: Basis,
}

impl Appraisal {
    pub(crate) fn estimated(board: &Board, analysis: &Analysis) -> Self {
        let (basis, unit) = match analysis.evaluation {
            Evaluation::Learned => (Basis::Learned, 1.0),
            Evaluation::Classic => (Basis::Classic, classic::margin(board)),
        };
        Self { values: analysis.values.map(|value| Some(value? / unit)), basis }
    }

    pub(crate) fn best(&self) -> Option<Direction> {
        best_of(self.values)
    }

    /// The share of the best move's value that a move gives up, or `None` if it is illegal.
    pub(crate) fn loss(&self, direction: Direction) -> Option<f32> {
        let (value, best) = (self.values[direction as usize]?, self.best_value());
        Some(if best - value > NEGLIGIBLE * best { 1.0 - value / best } else { 0.0 })
    }

    /// Whether there is no choice: one legal move, or several that are all as good.
    pub(crate) fn is_forced(&self) -> bool {
        Direction::ALL.into_iter().all(|way| self.loss(way).is_none_or(|loss| loss == 0.0))
    }

    /// The final score to expect from a game that stands at `score`, or else its safety.
    pub(crate) fn outlook(&self, score: u64) -> f32 {
        self.best_value() + if self.basis == Basis::Classic { 0.0 } else { score as f32 }
    }

    fn best_value(&self) -> f32 {
        self.values.into_iter().flatten().fold(0.0, f32::max)
    }
}
