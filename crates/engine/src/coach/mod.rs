//! The evaluation behind hints and reviews.

mod advice;
mod appraisal;
mod exact;
mod forecast;
mod grading;
pub mod model_player;
pub mod network;
pub mod patterns;
mod reasons;
mod sample;
mod stages;
mod story;
mod strip;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Merit};
pub use appraisal::{Appraisal, Basis};
use twenty48_core::Evaluation;

use exact::StripSolver;
pub use forecast::Question;
pub use grading::{Grade, Scorecard, Verdict};
use network::{FIRST_GOAL, LAST_GOAL};
pub use reasons::{Explanation, Reason};
pub use sample::MoveSample;
pub use stages::{Stage, Stages};
pub use story::{Luck, Moment, Story};
use twenty48_core::{Board, Depth, Direction, Shape, Tile};

use super::{Engine, Limits, Side};
use strip::Strip;

/// On 4×4 it knows a person's chance of a goal. It knows small boards exactly, and asks an engine
/// about the rest.
#[derive(Default)]
pub struct Coach {
    solver: Option<StripSolver>,
}

impl Coach {
    pub const GOALS: std::ops::RangeInclusive<Tile> =
        Tile::constant(FIRST_GOAL)..=Tile::constant(LAST_GOAL);

    /// The goal of a player whose largest tile so far is `best`. A beginner's is 512, since less
    /// takes no plan.
    pub fn goal_after(best: Option<Tile>) -> Tile {
        let next = best.and_then(Tile::doubled).unwrap_or(Tile::TWO);
        next.clamp(Tile::constant(9), *Self::GOALS.end())
    }

    /// What the engine is asked with, whatever the AI's settings, so that grades can be compared.
    /// On 3×3, Auto has a table of exact values.
    pub fn limits(shape: Shape) -> Limits {
        if Side::of(shape) == Some(Side::Three) {
            Limits::auto()
        } else {
            Limits::new(Depth::DEFAULT)
        }
    }

    /// Whether the coach judges `board` by the chance of a goal.
    pub fn has_chances(board: &Board) -> bool {
        network::pack(board).is_some()
    }

    /// Whether the engine checks the coach's moves on `board`. Its network is a large download, and
    /// below 8192 the coach does well without it.
    pub(crate) fn needs_engine(board: &Board) -> bool {
        board.top_tile() >= Some(Tile::constant(13))
    }

    /// Without a `question` this is the engine's view. A goal that the board has reached gives way to
    /// the next. `None` means that a few milliseconds went into solving the board: ask again.
    pub(crate) fn appraise(
        &mut self,
        board: &Board,
        question: Option<Question>,
        engine: &mut Engine,
        limits: Limits,
    ) -> Option<Appraisal> {
        if let Some((question, packed)) = question.zip(network::pack(board))
            && engine.chance_networks().is_some()
        {
            let check = Self::needs_engine(board).then(|| engine.analyse(board, limits));
            if let Some(rough) = check.filter(|check| check.evaluation != Evaluation::Learned) {
                return Some(Appraisal::estimated(board, &rough));
            }
            let values = check.map(|check| check.values.map(Option::unwrap_or_default));
            return Some(forecast::appraise(engine.chance_networks()?, packed, question, values));
        }
        if Self::solves(board) {
            return self.solve(board, None);
        }
        self.solver = None;
        Some(Appraisal::estimated(board, &engine.analyse(board, limits)))
    }

    /// The exact chances of `goal`, or without one the points to come, on a board that the coach
    /// solves. `None` means that a few milliseconds went into that: ask again.
    pub(crate) fn solve(&mut self, board: &Board, goal: Option<Tile>) -> Option<Appraisal> {
        let width = Strip::width_of(board)?;
        self.solver.take_if(|solver| (solver.shape.width, solver.goal) != (width, goal));
        let start = || StripSolver::new(Strip::new(width), Strip::pack(board), goal);
        let solver = self.solver.get_or_insert_with(start);
        if solver.advance() {
            return None;
        }
        let values = exact_values(solver, board);
        self.solver.take_if(|_| values.is_none());
        Some(Appraisal { values: values?, basis: Basis::Exact, forecast: None })
    }

    /// Whether `board` gets exact values, of which the first may take a few seconds.
    pub fn solves(board: &Board) -> bool {
        Strip::width_of(board).is_some()
    }

    pub fn appraise_now(
        &mut self,
        board: &Board,
        question: Option<Question>,
        engine: &mut Engine,
        limits: Limits,
    ) -> Appraisal {
        loop {
            if let Some(appraisal) = self.appraise(board, question, engine, limits) {
                return appraisal;
            }
        }
    }
}

/// `None` if the solver doesn't cover `board`.
fn exact_values(solver: &StripSolver, board: &Board) -> Option<[Option<f32>; 4]> {
    let mut values = [None; 4];
    for (value, direction) in values.iter_mut().zip(Direction::ALL) {
        if let Some((slid, points)) = board.slid(direction) {
            *value = Some(solver.reward(points as u32) + solver.future(Strip::pack(&slid))?);
        }
    }
    Some(values)
}
