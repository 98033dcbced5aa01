//! From what a move gave up to its grade, and from those to a game's accuracy.
//! `docs/ai.md` says how the scales were calibrated.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Appraisal, Basis, Explanation};
use crate::rules::{Board, Direction, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub(crate) const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];
}

/// How a move stands against the others on its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Verdict {
    pub(crate) played: Direction,
    pub(crate) appraisal: Appraisal,
    /// The share of the best move's value that it gave up.
    pub(crate) loss: f32,
    scale: Scale,
}

impl Verdict {
    /// `None` if the move is illegal.
    pub(crate) fn new(shape: Shape, appraisal: Appraisal, played: Direction) -> Option<Self> {
        let loss = appraisal.loss(played)?;
        Some(Self { played, appraisal, loss, scale: Scale::of(shape, appraisal.basis) })
    }

    pub(crate) fn best(&self) -> Direction {
        self.appraisal.best().filter(|_| self.loss > 0.0).unwrap_or(self.played)
    }

    /// `None` for a move that was fine.
    pub(crate) fn explain(&self, board: &Board) -> Option<Explanation> {
        (self.grade() > Grade::Good).then(|| Explanation::new(*board, self.played, self.best()))
    }

    /// What the move gave up, in the appraisal's own unit.
    pub(super) fn cost(&self) -> f32 {
        self.appraisal.best_value() - self.appraisal.value(self.played).unwrap_or(0.0)
    }

    pub(crate) const fn grade(&self) -> Grade {
        match self.loss {
            0.0 => Grade::Best,
            loss if loss < self.scale.inaccuracy => Grade::Good,
            loss if loss < self.scale.mistake => Grade::Inaccuracy,
            loss if loss < self.scale.blunder => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

/// The least loss that earns each grade. A move's credit halves with each `inaccuracy` that it loses.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Scale {
    inaccuracy: f32,
    mistake: f32,
    blunder: f32,
    /// A board counts towards the accuracy only if its worst move loses this much.
    least_stake: f32,
}

impl Scale {
    fn of(shape: Shape, basis: Basis) -> Self {
        let percentages = match (basis, shape.cell_count()) {
            (Basis::Chance, _) => [2.0, 6.0, 20.0],
            (Basis::Exact, ..8) => [0.03, 1.0, 5.0],
            (Basis::Exact, _) => [0.003, 1.0, 5.0],
            (Basis::Learned, ..16) => [0.25, 1.5, 8.0],
            (Basis::Learned, _) => [0.02, 0.5, 5.0],
            (Basis::Classic, ..=20) => [0.02, 0.15, 2.0],
            (Basis::Classic, _) => [0.05, 0.4, 2.0],
        };
        let [inaccuracy, mistake, blunder] = percentages.map(|percent: f32| percent / 100.0);
        // The learned engines recover from any early move, which would flatter a random game.
        let least_stake = if basis == Basis::Learned { inaccuracy } else { 0.0 };
        Self { inaccuracy, mistake, blunder, least_stake }
    }
}

/// An accuracy or a rating from 0 to 100, in tenths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Accuracy(u16);

impl Accuracy {
    pub(super) fn of_share(share: f64) -> Self {
        Self((1000.0 * share).round() as u16)
    }

    pub(crate) fn points(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl fmt::Display for Accuracy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}", self.points())
    }
}

/// The running total of a game's verdicts. Forced moves are counted apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Scorecard {
    grades: [u64; 5],
    pub(crate) forced: u64,
    credit: f64,
    /// The moves that could earn credit.
    counted: u64,
}

impl Scorecard {
    pub(crate) fn add(&mut self, verdict: &Verdict) {
        if verdict.appraisal.is_forced() {
            return self.forced += 1;
        }
        self.grades[verdict.grade() as usize] += 1;
        let mut losses = Direction::ALL.into_iter().filter_map(|way| verdict.appraisal.loss(way));
        if losses.any(|loss| loss >= verdict.scale.least_stake) {
            self.counted += 1;
            self.credit += f64::from(-verdict.loss / verdict.scale.inaccuracy).exp2();
        }
    }

    pub(crate) const fn count(&self, grade: Grade) -> u64 {
        self.grades[grade as usize]
    }

    /// `None` if no move was a choice, and 100 if no choice had anything at stake.
    pub(crate) fn accuracy(&self) -> Option<Accuracy> {
        let share = if self.counted > 0 { self.credit / self.counted as f64 } else { 1.0 };
        (self.grades != [0; 5]).then(|| Accuracy::of_share(share))
    }
}
