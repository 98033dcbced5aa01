//! From what a move gave up to its grade, and from those to a game's accuracy.
//! `docs/ai.md` says how the scales were calibrated.

use serde::Serialize;
use twenty48_core::{Accuracy, Board, Direction, Shape};

use super::{Appraisal, Basis, Explanation};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 5] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];
}

/// How a move stands against the others on its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub played: Direction,
    pub appraisal: Appraisal,
    /// The share of the best move's value that it gave up.
    pub loss: f32,
    scale: Scale,
}

impl Verdict {
    /// `None` if the move is illegal.
    pub fn new(shape: Shape, appraisal: Appraisal, played: Direction) -> Option<Self> {
        let loss = appraisal.loss(played)?;
        Some(Self { played, appraisal, loss, scale: Scale::of(shape, &appraisal) })
    }

    pub fn best(&self) -> Direction {
        self.appraisal.best().filter(|_| self.loss > 0.0).unwrap_or(self.played)
    }

    /// `None` for a move that was fine.
    pub fn explain(&self, board: &Board) -> Option<Explanation> {
        (self.grade() > Grade::Good).then(|| Explanation::new(*board, self.played, self.best()))
    }

    /// What the move gave up, in the appraisal's own unit.
    pub(super) fn cost(&self) -> f32 {
        self.appraisal.best_value() - self.appraisal.value(self.played).unwrap_or(0.0)
    }

    pub const fn grade(&self) -> Grade {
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
    safe_boards: SafeBoards,
}

/// How the accuracy treats a board on which even the worst move loses little. The learned engines
/// recover from any early move, so the usual credit would flatter a random game.
#[derive(Clone, Copy, Debug, PartialEq)]
enum SafeBoards {
    Usual,
    /// The board counts only if some move would be an inaccuracy.
    Skipped,
    /// A move's credit halves with each eighth of the worst move's loss, if that is stricter. To a risk
    /// network nearly all boards are safe, and skipping them would leave too few moves to judge a game by.
    AgainstWorstMove,
}

impl Scale {
    fn of(shape: Shape, appraisal: &Appraisal) -> Self {
        let kind = (appraisal.basis, shape.cell_count());
        let percentages = match kind {
            (Basis::Chance, _) => [2.0, 6.0, 20.0],
            (Basis::Exact, ..8) => [0.03, 1.0, 5.0],
            (Basis::Exact, _) => [0.003, 1.0, 5.0],
            (Basis::Learned, ..12) => [0.25, 1.5, 8.0],
            // On a roomy 3×4 board the AI recovers from moves that a person wouldn't, and no coach's
            // network judges them. So the thresholds shrink with what is at stake.
            (Basis::Learned, 12) => [2.0, 8.0, 25.0].map(|it| it * appraisal.worst_loss().sqrt()),
            (Basis::Learned, _) => [0.4, 2.0, 10.0],
            (Basis::Classic, ..=20) => [0.02, 0.15, 2.0],
            (Basis::Classic, _) => [0.05, 0.4, 2.0],
        };
        let [inaccuracy, mistake, blunder] = percentages.map(|percent: f32| percent / 100.0);
        let safe_boards = match kind {
            (Basis::Learned, ..12) => SafeBoards::Skipped,
            (Basis::Learned, _) => SafeBoards::AgainstWorstMove,
            _ => SafeBoards::Usual,
        };
        Self { inaccuracy, mistake, blunder, safe_boards }
    }

    /// From 0 to 1, for a move that loses `loss` where the worst move loses `worst`. `None` if the
    /// board doesn't count.
    fn credit(self, loss: f32, worst: f32) -> Option<f64> {
        let halving_loss = match self.safe_boards {
            SafeBoards::Skipped if worst < self.inaccuracy => return None,
            SafeBoards::AgainstWorstMove => self.inaccuracy.min(worst / 8.0),
            SafeBoards::Usual | SafeBoards::Skipped => self.inaccuracy,
        };
        Some(f64::from(-loss / halving_loss).exp2())
    }
}

/// The running total of a game's verdicts. Forced moves are counted apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Scorecard {
    grades: [u64; 5],
    pub forced: u64,
    credit: f64,
    /// The moves that could earn credit.
    counted: u64,
}

impl Scorecard {
    pub fn add(&mut self, verdict: &Verdict) {
        if verdict.appraisal.is_forced() {
            return self.forced += 1;
        }
        self.grades[verdict.grade() as usize] += 1;
        if let Some(credit) = verdict.scale.credit(verdict.loss, verdict.appraisal.worst_loss()) {
            self.counted += 1;
            self.credit += credit;
        }
    }

    pub const fn count(&self, grade: Grade) -> u64 {
        self.grades[grade as usize]
    }

    /// `None` if no move was a choice, and 100 if no choice had anything at stake.
    pub fn accuracy(&self) -> Option<Accuracy> {
        let share = if self.counted > 0 { self.credit / self.counted as f64 } else { 1.0 };
        (self.grades != [0; 5]).then(|| Accuracy::of_share(share))
    }
}
