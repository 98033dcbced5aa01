//! Training a network from nothing, in rounds that a checkpoint can separate.

#[cfg(feature = "cuda")]
mod gpu;
mod learner;
mod method;
mod pack;
mod tables;
#[cfg(test)]
mod tests;
mod threads;

use std::io;

#[cfg(feature = "cuda")]
pub(crate) use gpu::OnGpu;
pub(crate) use method::{Lesson, Rate, Tally};
pub(crate) use tables::Tables;
pub(crate) use threads::OnThreads;

const ALIGNED: &str = "the pages are aligned and of the right size";

/// Players whose games go on from one round to the next.
pub(crate) trait SelfPlay {
    /// Learns from at least `moves` moves, and tells `progress` of each few.
    fn train(
        &mut self,
        tables: &mut Tables,
        lesson: Lesson,
        moves: u64,
        progress: &(dyn Fn(u64) + Sync),
    ) -> io::Result<Tally>;
}
