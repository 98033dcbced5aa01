//! Self-play with one player for each thread. Their games continue from round to round.

use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread,
};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use twenty48_engine::ntuple::tuples::Three;
use zerocopy::FromBytes;

use super::{
    Openings, Tables, Tally, TrainingConfig,
    learner::{Learner, stretch},
    method::STRETCH,
    player::Actor,
};
use crate::{
    ALIGNED, Stage,
    ntuple::layouts::{Endgame, Four},
};

/// A thread plays this many stretches between updates of the shared move count.
const BATCH: usize = 256;

/// On one thread, a seed always gives the same weights.
pub struct SelfPlay(Vec<Actor>);

impl SelfPlay {
    pub fn new(openings: &Openings, threads: NonZeroUsize, seed: u64) -> Self {
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed);
        let player = |_| Actor::new(Arc::clone(&openings.0), SeedableRng::from_rng(&mut seeds));
        Self((0..threads.get()).map(player).collect())
    }

    /// Learns from at least `moves` moves, and reports them to `progress` in batches.
    pub fn train(
        &mut self,
        tables: &mut Tables,
        config: TrainingConfig,
        moves: u64,
        progress: impl Fn(u64) + Sync,
    ) -> Tally {
        let stretch = match tables.stage {
            Stage::Three => stretch::<Three>,
            Stage::Four => stretch::<Four>,
            Stage::Endgame => stretch::<Endgame>,
        };
        let (values, errors) = tables.split_mut();
        let learner = Learner {
            values: FromBytes::mut_from_bytes(values).expect(ALIGNED),
            errors: FromBytes::mut_from_bytes(errors).expect(ALIGNED),
        };
        let (claimed, batch_moves) = (AtomicU64::new(0), (BATCH * STRETCH) as u64);
        let work = |player: &mut Actor| {
            let mut tally = Tally::default();
            while claimed.fetch_add(batch_moves, Relaxed) < moves {
                (0..BATCH).for_each(|_| stretch(learner, config, player, &mut tally));
                tally.moves += batch_moves;
                progress(batch_moves);
            }
            tally
        };
        thread::scope(|scope| {
            let workers: Vec<_> = self.0.iter_mut().map(|it| scope.spawn(|| work(it))).collect();
            workers.into_iter().map(|it| it.join().expect("self-play can't fail")).sum()
        })
    }
}
