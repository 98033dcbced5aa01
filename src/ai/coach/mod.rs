//! The evaluation behind hints and reviews.

mod appraisal;
mod exact;
mod grading;
mod strip;
#[cfg(test)]
mod tests;

pub(crate) use appraisal::{Appraisal, Basis};
pub(crate) use grading::{Accuracy, Grade, Scorecard, Verdict};
use strip::Strip;

use super::{Engine, Limits};
use crate::rules::{Board, Direction};
use exact::Solver;

/// Knows small boards exactly, and asks an engine about the rest.
#[derive(Default)]
pub(crate) struct Coach {
    solver: Option<Solver>,
}

impl Coach {
    /// `None` means that a few milliseconds went into solving the board: ask again.
    pub(crate) fn appraise(
        &mut self,
        board: &Board,
        engine: &mut Engine,
        limits: Limits,
    ) -> Option<Appraisal> {
        let width = Strip::width_of(board);
        self.solver.take_if(|solver| Some(solver.shape.width) != width);
        let Some(width) = width else {
            return Some(Appraisal::estimated(board, &engine.analyse(board, limits)));
        };
        let solver =
            self.solver.get_or_insert_with(|| Solver::new(Strip::new(width), Strip::pack(board)));
        if solver.advance() {
            return None;
        }
        let values = exact_values(solver, board);
        self.solver.take_if(|_| values.is_none());
        Some(Appraisal { values: values?, basis: Basis::Exact })
    }

    /// Whether `board` gets exact values, of which the first may take a few seconds.
    pub(crate) fn solves(board: &Board) -> bool {
        Strip::width_of(board).is_some()
    }

    pub(crate) fn appraise_now(
        &mut self,
        board: &Board,
        engine: &mut Engine,
        limits: Limits,
    ) -> Appraisal {
        loop {
            if let Some(appraisal) = self.appraise(board, engine, limits) {
                return appraisal;
            }
        }
    }
}

/// `None` if the solver doesn't cover `board`.
fn exact_values(solver: &Solver, board: &Board) -> Option<[Option<f32>; 4]> {
    let mut values = [None; 4];
    for (value, direction) in values.iter_mut().zip(Direction::ALL) {
        if let Some((slid, points)) = board.slid(direction) {
            *value = Some(points as f32 + solver.future(Strip::pack(&slid))?);
        }
    }
    Some(values)
}
