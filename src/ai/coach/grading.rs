//! From what a move gave up to its grade, and from those to a game's accuracy.
//! `docs/ai.md` says how the scales were calibrated.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Appraisal, Basis};
use crate::rules::{Direction, Shape};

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

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Best => "Best",
            Self::Good => "Good",
            Self::Inaccuracy => "Inaccuracy",
            Self::Mistake => "Mistake",
            Self::Blunder => "Blunder",
        }
    }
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
}

impl Scale {
    fn of(shape: Shape, basis: Basis) -> Self {
        let percentages = match (basis, shape.cell_count()) {
            (Basis::Exact, ..8) => [0.03, 1.0, 5.0],
            (Basis::Exact, _) => [0.003, 1.0, 5.0],
            (Basis::Learned, ..16) => [0.25, 1.5, 8.0],
            (Basis::Learned, _) => [0.4, 2.0, 10.0],
            (Basis::Classic, ..=20) => [0.02, 0.15, 2.0],
            (Basis::Classic, _) => [0.05, 0.4, 2.0],
        };
        let [inaccuracy, mistake, blunder] = percentages.map(|percent: f32| percent / 100.0);
        Self { inaccuracy, mistake, blunder }
    }
}

/// In tenths of a point, from 0 to 100 points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Accuracy(u16);

impl Accuracy {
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
}

impl Scorecard {
    pub(crate) fn add(&mut self, verdict: &Verdict) {
        if verdict.appraisal.is_forced() {
            self.forced += 1;
        } else {
            self.grades[verdict.grade() as usize] += 1;
            self.credit += f64::from(-verdict.loss / verdict.scale.inaccuracy).exp2();
        }
    }

    pub(crate) const fn count(&self, grade: Grade) -> u64 {
        self.grades[grade as usize]
    }

    /// `None` if no move was a choice.
    pub(crate) fn accuracy(&self) -> Option<Accuracy> {
        let choices: u64 = self.grades.iter().sum();
        (choices > 0).then(|| Accuracy((1000.0 * self.credit / choices as f64).round() as u16))
    }
}
