//! The learned evaluation on 4×4 and 3×4: a neural network that predicts the risk of losing soon, and the
//! search that Auto plays by.
//!
//! Good play loses so seldom that moves differ by a hundredth of a percent in the points that they
//! lead to, which no network can tell apart. The same moves may differ tenfold in risk.

mod chance;
mod evaluator;
pub mod features;
mod moves;
mod network;
mod outlook;
mod part;
mod search;
#[cfg(test)]
mod tests;
pub mod weights;

pub use chance::Risk;
pub(crate) use evaluator::RiskEvaluator;
pub use moves::Moves;
pub use network::RiskNetwork;
pub(crate) use outlook::risk_of_value;
pub use part::RiskPart;
pub(crate) use search::RiskSearch;

/// A loss counts this much for each move that it is away. Otherwise the one great risk before 32768
/// would drown out all the small ones on the way there.
pub const DISCOUNT: f32 = 1.0 - 1.0 / 200.0;
