//! How the moves on one board compare.

use std::array;

use serde::{Deserialize, Serialize};
use twenty48_core::{Board, Direction, Evaluation, Shape, Tile, sort_by_key};

use super::{Coach, Question, forecast::Forecast};
use crate::{Analysis, Model, Risk, classic, limits::best_of, risk};

/// A move that a second opinion prefers gives up no more than this, which leaves it a good move.
const DISPUTED_LOSS: f32 = 0.01;

/// Where values come from, and so what they mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// The points that perfect play can expect.
    Exact,
    /// An estimate of the points that the AI can expect.
    Learned,
    /// An estimate with no unit: 0 is lost, and 1 is as safe as the board is now.
    Classic,
    /// The model player's chance of reaching a goal.
    Chance,
}

impl Basis {
    /// The share of `best` that `value` gives up. A tiny one is rounding, such as sets two mirrored
    /// moves apart, and counts as none.
    fn share_lost(self, value: f32, best: f32) -> f32 {
        // The risk network rates the moves of an opening less than a millionth apart.
        let rounding = if self == Self::Learned { 2e-7 } else { 2e-6 };
        if best - value > rounding * best { 1.0 - value / best } else { 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    pub values: [Option<f32>; 4],
    pub basis: Basis,
    pub forecast: Option<Forecast>,
}

impl Appraisal {
    pub fn estimated(board: &Board, analysis: &Analysis) -> Self {
        let (basis, unit) = match analysis.evaluation {
            Evaluation::Learned => (Basis::Learned, 1.0),
            Evaluation::Classic => (Basis::Classic, classic::margin(board)),
        };
        Self { values: analysis.values.map(|value| Some(value? / unit)), basis, forecast: None }
    }

    pub fn best(&self) -> Option<Direction> {
        let Some(Forecast { worth, .. }) = self.forecast else { return best_of(self.values) };
        let is_best = |way: usize| self.values[way] == Some(self.best_value());
        best_of(array::from_fn(|way| is_best(way).then_some(worth[way])))
    }

    pub fn goal(&self) -> Option<Tile> {
        Some(self.question()?.goal)
    }

    /// Whose chance of what the values are.
    pub fn question(&self) -> Option<Question> {
        Some(self.forecast?.question)
    }

    /// Of the goal, before the player has chosen a move.
    pub fn chance_before(&self) -> Option<f32> {
        Some(self.forecast?.before)
    }

    /// Whether the coach may say that a move was worse than the best.
    pub fn is_sure_of(&self, direction: Direction) -> bool {
        self.forecast.is_none_or(|forecast| forecast.is_surely_worse[direction as usize])
    }

    /// The same moves by a measure that is alike for every player and every goal.
    pub(crate) fn by_common_measure(&self) -> Self {
        let Some(Forecast { strong_worth, .. }) = self.forecast else { return *self };
        let values = array::from_fn(|way| self.values[way].and(Some(strong_worth[way])));
        Self { values, basis: self.basis, forecast: None }
    }

    /// `None` if the move is illegal.
    pub const fn value(&self, direction: Direction) -> Option<f32> {
        self.values[direction as usize]
    }

    /// Of the goal after a move. `None` if the move is illegal, or the values aren't chances.
    pub fn chance(&self, direction: Direction) -> Option<f32> {
        self.forecast.and(self.value(direction))
    }

    /// The AI's risk of losing soon after a move on `board`, if the risk network gave the values.
    pub fn risk(&self, board: &Board, direction: Direction) -> Option<Risk> {
        let is_risk = self.basis == Basis::Learned && board.shape() == Shape::CLASSIC;
        let (sum, value) = (board.sum(), self.value(direction).filter(|_| is_risk)?);
        Some(Risk::new(sum, risk::risk_of_value(sum, value)))
    }

    /// An estimate of the AI's chance of `goal` after that move, from its risk.
    pub fn ai_chance(&self, board: &Board, direction: Direction, goal: Tile) -> Option<f32> {
        let risk = self.risk(board, direction)?;
        let is_made = board.slid(direction)?.0.top_tile() >= Some(goal);
        Some(if is_made { 1.0 } else { risk.chance_of(goal) })
    }

    /// The share of the best move's value that a move gives up, or `None` if it is illegal. A move
    /// that leaves the goal as likely but spoils the game after it loses too.
    pub fn loss(&self, direction: Direction) -> Option<f32> {
        let loss = self.basis.share_lost(self.value(direction)?, self.best_value());
        let is_disputed = self.forecast.is_some_and(|it| it.is_disputed[direction as usize]);
        Some(loss.max(self.lasting_loss(direction)).min(if is_disputed {
            DISPUTED_LOSS
        } else {
            1.0
        }))
    }

    /// The share of the goals still to come that a move gives up.
    fn lasting_loss(&self, direction: Direction) -> f32 {
        self.forecast.zip(self.best()).map_or(0.0, |(Forecast { worth, .. }, best)| {
            self.basis.share_lost(worth[direction as usize], worth[best as usize])
        })
    }

    /// Whether a better evaluation exists for `board`, which wasn't at hand.
    pub fn is_fallback(&self, board: &Board, wants_chances: bool) -> bool {
        match wants_chances && Coach::has_chances(board) {
            true => self.basis != Basis::Chance,
            false => {
                let has_network = match board.shape() {
                    Shape::CLASSIC => Coach::has_chances(board),
                    other => Model::first_on(other).is_some(),
                };
                self.basis == Basis::Classic && has_network
            }
        }
    }

    /// Each direction with what it gives up, the best first.
    pub fn ranking(&self) -> [(Direction, Option<f32>); 4] {
        let mut moves = Direction::ALL.map(|way| (way, self.loss(way)));
        sort_by_key(&mut moves, |&(way, loss)| {
            (self.best() != Some(way), loss.map_or(u32::MAX, f32::to_bits))
        });
        moves
    }

    /// Whether there is no choice: one legal move, or several that are all as good.
    pub fn is_forced(&self) -> bool {
        self.worst_loss() == 0.0
    }

    pub fn legal_moves(&self) -> usize {
        self.values.iter().flatten().count()
    }

    pub(crate) fn worst_loss(&self) -> f32 {
        Direction::ALL.into_iter().filter_map(|way| self.loss(way)).fold(0.0, f32::max)
    }

    /// The final score to expect from a game that stands at `score`, or else its safety or chance.
    pub fn outlook(&self, score: u64) -> f32 {
        let is_points = matches!(self.basis, Basis::Exact | Basis::Learned);
        self.best_value() + if is_points { score as f32 } else { 0.0 }
    }

    pub(crate) fn best_value(&self) -> f32 {
        self.values.into_iter().flatten().fold(0.0, f32::max)
    }
}
