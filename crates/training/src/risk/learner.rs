//! The risk network's weights in training, their checkpoint, and their file.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use multiversion::multiversion;
use prefetch_index::prefetch_index;
use rand::{RngExt, rngs::Xoshiro256PlusPlus};
use twenty48_engine::{
    pages::{self, Pages},
    risk::{
        RiskPart,
        features::{FEATURES, GROUPS, features, first_feature},
        weights::{CHUNK, FeatureWeights, RiskWeights, SCALE, UNITS, output},
    },
};
use zerocopy::{FromBytes, IntoBytes};

use super::{Horizon, recipe::Recipe};
use crate::{ALIGNED, numbers::write_numbers};

const MAGIC: [u8; 8] = *b"2048ckr1";

/// The first weights of the rows' features are random up to this size, so that the units differ.
const FIRST_WEIGHTS: f32 = 25.0;

/// The share of an error that one update corrects, while a board's features are all new.
const FIRST_RATE: f32 = 2.0;

/// Errors count as a share of the risk, so that small risks are learned as closely as large ones,
/// down to about this.
const LEAST_RISK: f32 = 2e-4;

/// Limits that share, since a surprise on a safe board would undo much else.
const MAX_ERROR: f32 = 3.0;

pub(super) struct RiskLearner {
    pub(super) moves: u64,
    /// `exact`, rounded. Play reads these, which is twice as fast.
    pub(super) weights: RiskWeights,
    /// An `f32` for each weight, since most updates are too small to change an `i16`.
    exact: Pages,
    /// How often each feature has been learned from.
    uses: Vec<u32>,
}

impl RiskLearner {
    fn zeroed(part: RiskPart) -> io::Result<Self> {
        let exact = pages::zeroed(FEATURES * size_of::<[f32; UNITS]>())?;
        Ok(Self { moves: 0, weights: RiskWeights::zeroed(part)?, exact, uses: vec![0; FEATURES] })
    }

    pub(super) fn new(part: RiskPart, random: &mut Xoshiro256PlusPlus) -> io::Result<Self> {
        let mut learner = Self::zeroed(part)?;
        for weight in by_feature(&mut learner.exact)[..first_feature(4) as usize].as_flattened_mut()
        {
            *weight = random.random_range(-FIRST_WEIGHTS..FIRST_WEIGHTS);
        }
        Ok(learner.rounded())
    }

    /// Starts from the weights of another training, which may be of another part.
    pub(super) fn from_weights(part: RiskPart, weights: &RiskWeights) -> io::Result<Self> {
        let mut learner = Self::zeroed(part)?;
        for (exact, weights) in by_feature(&mut learner.exact).iter_mut().zip(weights.by_feature())
        {
            *exact = weights.map(|it| i16::from_le_bytes(it).into());
        }
        // Packing leaves out the features that have no uses.
        learner.uses.fill(1);
        Ok(learner.rounded())
    }

    /// Counts `board` as learned from so many `times`, which lowers its features' rates.
    pub(super) fn count_uses(&mut self, board: u64, times: u32) {
        for feature in features(self.weights.part(), board) {
            self.uses[feature as usize] = self.uses[feature as usize].saturating_add(times);
        }
    }

    fn rounded(mut self) -> Self {
        let pairs = self.weights.by_feature_mut().iter_mut().zip(by_feature(&mut self.exact));
        pairs.for_each(|(rounded, exact)| round(exact, rounded));
        self
    }

    /// Moves the risk of a board after a move towards `target`. `rate` is 1 at most.
    pub(super) fn learn(&mut self, board: u64, target: f32, rate: f32) {
        learn(self, board, target, rate);
    }

    /// Writes atomically, so that a kill at any moment leaves the last checkpoint whole.
    pub(super) fn save(&self, horizon: Horizon, path: &Path) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(path)?;
        let header = [kind(self.weights.part(), horizon), self.moves];
        for part in [&MAGIC, header.as_bytes(), self.uses.as_bytes(), &self.exact] {
            file.write_all(part)?;
        }
        file.commit()
    }

    pub(super) fn load(part: RiskPart, horizon: Horizon, path: &Path) -> io::Result<Self> {
        let (mut file, mut learner) = (File::open(path)?, Self::zeroed(part)?);
        let (mut magic, mut header) = ([0; 8], [0_u64; 2]);
        let mut read = |into: &mut [u8]| file.read_exact(into).is_ok();
        let is_checkpoint = read(&mut magic) && magic == MAGIC && read(header.as_mut_bytes());
        let [number, moves] = header;
        let refusal = if is_checkpoint && number != kind(part, horizon) {
            "this checkpoint is for another part of play or horizon; check --endgame, --last-endgame, \
             --size and --long-horizon"
        } else if is_checkpoint && read(learner.uses.as_mut_bytes()) && read(&mut learner.exact) {
            return Ok(Self { moves, ..learner }.rounded());
        } else {
            "not a checkpoint of train-risk, or not a whole one"
        };
        Err(io::Error::new(io::ErrorKind::InvalidData, refusal))
    }

    /// A feature's weights are rounded to a step that is `tolerance` if it is used once in a million
    /// boards, and shrinks with the cube root of its uses.
    pub(super) fn pack(&self, tolerance: f32) -> io::Result<Vec<u8>> {
        let mut body = RiskWeights::FORMAT.writer();
        body.write_all(&[self.weights.part() as u8])?;
        for (weights, uses) in self.weights.by_feature().chunks(CHUNK).zip(self.uses.chunks(CHUNK))
        {
            let (mut steps, mut numbers) = (Vec::new(), Vec::new());
            for (weights, &uses) in weights.iter().zip(uses) {
                let per_million = uses as f32 * 1e6 / self.moves as f32;
                let step = ((tolerance / per_million.cbrt()) as u8).max(1);
                let in_steps =
                    |it| (f32::from(i16::from_le_bytes(it)) / f32::from(step)).round() as i16;
                let rounded = weights.map(in_steps);
                let is_stored = uses > 0 && rounded != [0; UNITS];
                steps.push(if is_stored { step } else { 0 });
                numbers.extend(rounded.into_iter().filter(|_| is_stored));
            }
            body.write_all(&steps)?;
            write_numbers(&mut body, &numbers)?;
        }
        body.finish()
    }
}

/// Tells a checkpoint from those of other trainings.
const fn kind(part: RiskPart, horizon: Horizon) -> u64 {
    part as u64 | (horizon as u64) << 8
}

fn by_feature(exact: &mut Pages) -> &mut [[f32; UNITS]] {
    FromBytes::mut_from_bytes(exact).expect(ALIGNED)
}

#[inline(always)]
fn round(exact: &[f32; UNITS], rounded: &mut FeatureWeights) {
    // Adding this leaves a small number, rounded, in the low bits. A cast wouldn't be vectorised.
    const SHIFTER: f32 = (3 << 22) as f32;
    for (rounded, exact) in rounded.iter_mut().zip(exact) {
        *rounded = ((exact + SHIFTER).to_bits() as i16).to_le_bytes();
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn learn(learner: &mut RiskLearner, board: u64, target: f32, rate: f32) {
    let part = learner.weights.part();
    let Recipe { settling_uses, .. } = Recipe::of(part);
    let (features, exact) = (features(part, board), by_feature(&mut learner.exact));
    for feature in features.map(|it| it as usize) {
        prefetch_index(&learner.uses, feature);
        (0..UNITS).step_by(16).for_each(|unit| prefetch_index(exact[feature].as_slice(), unit));
    }
    let sums = learner.weights.sums(&features);
    let risk = output(&sums).risk();
    let error = ((target - risk) / (risk + LEAST_RISK)).min(MAX_ERROR);

    // Only the units with a positive sum have any effect on the output.
    let (mut slopes, mut active) = ([0.0; UNITS], 0);
    for (unit, (slope, &sum)) in slopes.iter_mut().zip(&sums).enumerate() {
        let sign = if unit < UNITS / 2 { 1.0 } else { -1.0 };
        *slope = if sum > 0 { sign } else { 0.0 };
        active += usize::from(sum > 0);
    }
    // The active units share the change. Three more are counted, so that it stays small when
    // hardly any is active.
    let change = rate * FIRST_RATE * error / (SCALE * (GROUPS * (active + 3)) as f32);
    for feature in features.map(|it| it as usize) {
        let uses = &mut learner.uses[feature];
        *uses = uses.saturating_add(1);
        let change = change / (1.0 + *uses as f32 / settling_uses).sqrt();
        for (weight, slope) in exact[feature].iter_mut().zip(&slopes) {
            *weight += change * slope;
        }
        round(&exact[feature], &mut learner.weights.by_feature_mut()[feature]);
    }
    learner.moves += 1;
}
