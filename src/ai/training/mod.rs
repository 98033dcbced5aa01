//! Training a network from nothing, in rounds that a checkpoint can separate.

mod learner;
mod pack;
#[cfg(test)]
mod tests;

use std::{
    fs::File,
    io::{self, Read, Write},
    num::NonZeroUsize,
    path::Path,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

use atomic_write_file::AtomicWriteFile;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use zerocopy::{FromBytes, IntoBytes};

use super::learned::{
    Side,
    pages::{self, Pages},
    tuples::{Features, WEIGHTS},
};
use learner::{Learner, lesson};

const MAGIC: [u8; 8] = *b"2048ckp1";
const ALIGNED: &str = "the pages are aligned and of the right size";
const VALUE_BYTES: usize = WEIGHTS * size_of::<f32>();

/// A network in training: 805 MB, in memory and as a checkpoint.
pub(crate) struct Trainer {
    side: Side,
    moves: u64,
    /// The values, and then the errors.
    tables: Pages,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Method {
    pub(crate) seed: u64,
    /// How often play goes on from the middle of a lost game, so that late boards get practice.
    pub(crate) restarts: u8,
    pub(crate) threads: NonZeroUsize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub(crate) games: u64,
    pub(crate) mean_score: f64,
}

impl Trainer {
    /// Every board starts out worth `optimism` points. More than it really is makes play explore.
    pub(crate) fn new(side: Side, optimism: f32) -> io::Result<Self> {
        let mut tables = pages::zeroed(3 * VALUE_BYTES)?;
        if optimism != 0.0 {
            let weight = optimism / Features::default().len() as f32;
            tables[..VALUE_BYTES].as_chunks_mut().0.fill(weight.to_ne_bytes());
        }
        Ok(Self { side, moves: 0, tables })
    }

    pub(crate) const fn side(&self) -> Side {
        self.side
    }

    pub(crate) const fn moves(&self) -> u64 {
        self.moves
    }

    /// Trains for at least `moves` more moves, and tells `progress` of each few.
    ///
    /// On one thread, a seed always gives the same weights.
    pub(crate) fn round(
        &mut self,
        moves: u64,
        Method { seed, restarts, threads }: Method,
        progress: impl Fn(u64) + Sync,
    ) -> Round {
        let (values, errors) = self.tables.split_at_mut(VALUE_BYTES);
        let learner = Learner {
            values: FromBytes::mut_from_bytes(values).expect(ALIGNED),
            errors: FromBytes::mut_from_bytes(errors).expect(ALIGNED),
        };
        let lesson = match self.side {
            Side::Three => lesson::<3>,
            Side::Four => lesson::<4>,
        };
        let [played, games, points] = [0; 3].map(AtomicU64::new);
        let mut seeds = Xoshiro256PlusPlus::seed_from_u64(seed ^ self.moves.rotate_left(20));
        thread::scope(|scope| {
            for _ in 0..threads.get() {
                let mut random = Xoshiro256PlusPlus::from_rng(&mut seeds);
                let (played, games, points, progress) = (&played, &games, &points, &progress);
                scope.spawn(move || {
                    let mut game = Vec::new();
                    while played.load(Relaxed) < moves {
                        let lesson = lesson(learner, restarts, &mut random, &mut game);
                        played.fetch_add(lesson.moves, Relaxed);
                        games.fetch_add(1, Relaxed);
                        points.fetch_add(lesson.score, Relaxed);
                        progress(lesson.moves);
                    }
                });
            }
        });
        self.moves += played.into_inner();
        let games = games.into_inner();
        Round { games, mean_score: points.into_inner() as f64 / games.max(1) as f64 }
    }

    /// Makes old errors count for less. A weight's learning rate falls as its errors add up, and
    /// left alone it ends too low to follow the play as that improves.
    pub(crate) fn refresh(&mut self) {
        const KEPT: f32 = 0.02;
        let errors = <[f32]>::mut_from_bytes(&mut self.tables[VALUE_BYTES..]).expect(ALIGNED);
        errors.iter_mut().for_each(|error| *error *= KEPT);
    }

    fn values_and_errors(&self) -> (&[f32], &[[f32; 2]]) {
        let (values, errors) = self.tables.split_at(VALUE_BYTES);
        (
            FromBytes::ref_from_bytes(values).expect(ALIGNED),
            FromBytes::ref_from_bytes(errors).expect(ALIGNED),
        )
    }

    /// The weights file. `tolerance` is the points by which a weight may change that is used once
    /// in a million boards; it shrinks with the square root of the uses.
    pub(crate) fn pack(&self, tolerance: f32) -> io::Result<Vec<u8>> {
        let (values, errors) = self.values_and_errors();
        pack::pack(self.side, values, errors, tolerance)
    }

    /// Atomic, so a kill at any moment leaves the last checkpoint whole.
    pub(crate) fn save(&self, path: &Path) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(&MAGIC)?;
        file.write_all([self.side as u64, self.moves].as_bytes())?;
        file.write_all(&self.tables)?;
        file.commit()
    }

    pub(crate) fn load(path: &Path) -> io::Result<Self> {
        let mut file = File::open(path)?;
        let mut header = [[0; 8]; 3];
        let whole = file.metadata()?.len() == (size_of_val(&header) + 3 * VALUE_BYTES) as u64
            && file.read_exact(header.as_flattened_mut()).is_ok();
        let [magic, side, moves] = header;
        let side = Side::new(u64::from_ne_bytes(side) as usize);
        let Some(side) = side.filter(|_| whole && magic == MAGIC) else {
            return Err(io::Error::new(
                io::ErrorKind::InvalidData,
                "not a whole training checkpoint",
            ));
        };
        let mut trainer = Self { moves: u64::from_ne_bytes(moves), ..Self::new(side, 0.0)? };
        file.read_exact(&mut trainer.tables)?;
        Ok(trainer)
    }
}
