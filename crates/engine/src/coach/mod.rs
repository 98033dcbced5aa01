//! The evaluation behind hints and reviews.

mod advice;
mod appraisal;
mod exact;
mod grading;
pub mod model_player;
pub mod network;
pub mod patterns;
mod reasons;
mod story;
mod strip;
#[cfg(test)]
mod tests;

pub use advice::Advice;
use appraisal::Forecast;
pub use appraisal::{Appraisal, Basis};
use exact::StripSolver;
pub use grading::{Grade, Scorecard, Verdict};
use model_player::ModelPlayer;
use network::{ChanceNetwork, FIRST_GOAL, LAST_GOAL};
pub use reasons::{Explanation, Reason};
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

    /// The goal of a player whose largest tile so far is `best`. A beginner's is 512, since the
    /// model player hardly ever fails to make less.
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

    /// Without a `goal` this is the engine's view. A goal that the board has reached gives way to
    /// the next. `None` means that a few milliseconds went into solving the board: ask again.
    pub(crate) fn appraise(
        &mut self,
        board: &Board,
        goal: Option<Tile>,
        engine: &mut Engine,
        limits: Limits,
    ) -> Option<Appraisal> {
        if let Some((goal, packed)) = goal.zip(network::pack(board))
            && let Some(network) = engine.chance_network()
        {
            return Some(forecast(network, packed, goal));
        }
        let width = Strip::width_of(board);
        self.solver.take_if(|solver| Some(solver.shape.width) != width);
        let Some(width) = width else {
            return Some(Appraisal::estimated(board, &engine.analyse(board, limits)));
        };
        let solver = self
            .solver
            .get_or_insert_with(|| StripSolver::new(Strip::new(width), Strip::pack(board)));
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
        goal: Option<Tile>,
        engine: &mut Engine,
        limits: Limits,
    ) -> Appraisal {
        loop {
            if let Some(appraisal) = self.appraise(board, goal, engine, limits) {
                return appraisal;
            }
        }
    }
}

fn forecast(network: &ChanceNetwork, board: u64, goal: Tile) -> Appraisal {
    let next = network::top_exponent(board) + 1;
    let exponent = goal.exponent().max(next).clamp(FIRST_GOAL, LAST_GOAL);
    let (player, output) = (ModelPlayer(network), usize::from(exponent - FIRST_GOAL));
    let after = player.compare(board);
    let forecast = Forecast {
        goal: Tile::constant(exponent),
        before: player.prospects(board).chances[output],
        worth: after.map(|it| it.map_or(0.0, |(_, worth)| worth)),
    };
    let values = after.map(|it| Some(it?.0.chances[output]));
    Appraisal { values, basis: Basis::Chance, forecast: Some(forecast) }
}

/// `None` if the solver doesn't cover `board`.
fn exact_values(solver: &StripSolver, board: &Board) -> Option<[Option<f32>; 4]> {
    let mut values = [None; 4];
    for (value, direction) in values.iter_mut().zip(Direction::ALL) {
        if let Some((slid, points)) = board.slid(direction) {
            *value = Some(points as f32 + solver.future(Strip::pack(&slid))?);
        }
    }
    Some(values)
}
