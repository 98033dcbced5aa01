//! N-tuple networks, which predict the points still to come. The 3×3 network is one.

mod evaluator;
pub mod tuples;
pub mod weights;

pub use evaluator::TupleEvaluator;
pub use weights::TupleWeights;
