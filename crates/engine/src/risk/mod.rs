//! The learned evaluation on 4×4: a neural network that predicts the risk of losing soon, and the
//! search that Auto plays by.
//!
//! Good play loses so seldom that moves differ by a hundredth of a percent in the points that they
//! lead to, which no network can tell apart. The same moves may differ tenfold in risk.

mod chance;
mod evaluator;
pub mod features;
pub mod network;
mod outlook;
mod search;
#[cfg(test)]
mod tests;

pub use chance::Risk;
pub(crate) use evaluator::RiskEvaluator;
pub use network::{RiskNetwork, RiskPhase};
pub(crate) use outlook::risk_of_value;
pub(crate) use search::RiskSearch;

use super::square::{FourByFour, Square};

/// A loss counts this much for each move that it is away. Otherwise the one great risk before 32768
/// would drown out all the small ones on the way there.
pub const DISCOUNT: f32 = 1.0 - 1.0 / 200.0;

/// The moves of a 4×4 board, packed four bits to a cell.
pub type Moves = Square<FourByFour>;
