//! The weights of one part of play, and the file that they are unpacked from. `docs/ai.md` lays the file out.
//!
//! Each feature has a weight for each hidden unit. A unit adds up the weights of a board's features
//! and drops a negative sum. Half of the units raise the risk, and the others lower it.

use std::io::{self, Read};

use flate2::bufread::GzDecoder;
use multiversion::multiversion;

use super::{
    RiskPart,
    features::{FEATURES, features},
};
use crate::{
    pages::{self, Pages},
    weights_file::{WeightsError, WeightsFormat, expect_end, read_array, read_numbers},
};

pub const UNITS: usize = 64;

/// The log-odds that a weight of 1 stands for.
pub const SCALE: f32 = 1.0 / 2048.0;

/// The log-odds of a board whose units cancel out.
const BIAS: f32 = -3.0;

/// A file lists the weights of this many features at a time, so that unpacking needs little memory.
pub const CHUNK: usize = 4096;

/// The network's output: the log-odds of losing, in steps of [`SCALE`] from [`BIAS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Danger(pub i32);

impl Danger {
    /// Of an illegal move, and of a lost game.
    pub(super) const LOST: Self = Self(1 << 30);

    /// The chance of losing, in which a later loss counts less.
    #[inline(always)]
    pub fn risk(self) -> f32 {
        1.0 / (1.0 + (-BIAS - SCALE * self.0 as f32).exp())
    }

    /// By how much its log-odds are higher than `other`'s.
    pub(super) fn above(self, other: Self) -> f32 {
        SCALE * (self.0 - other.0) as f32
    }
}

/// The weights of one feature, as the little-endian bytes of `i16`s, which need no alignment.
pub type FeatureWeights = [[u8; 2]; UNITS];

pub struct RiskWeights {
    part: RiskPart,
    values: Pages,
}

impl RiskWeights {
    pub const FORMAT: WeightsFormat = WeightsFormat { magic: b"2048rsk", version: 1 };

    pub fn zeroed(part: RiskPart) -> io::Result<Self> {
        let values = pages::zeroed(FEATURES * size_of::<FeatureWeights>())?;
        Ok(Self { part, values })
    }

    pub const fn part(&self) -> RiskPart {
        self.part
    }

    #[inline(always)]
    pub fn by_feature(&self) -> &[FeatureWeights] {
        self.values.as_chunks().0.as_chunks().0
    }

    #[inline(always)]
    pub fn by_feature_mut(&mut self) -> &mut [FeatureWeights] {
        self.values.as_chunks_mut().0.as_chunks_mut().0
    }

    /// Each unit's sum over these features.
    #[inline(always)]
    pub fn sums(&self, features: &[u32]) -> [i16; UNITS] {
        let (weights, mut sums) = (self.by_feature(), [0_i16; UNITS]);
        for &feature in features {
            for (sum, &weight) in sums.iter_mut().zip(&weights[feature as usize]) {
                *sum = sum.saturating_add(i16::from_le_bytes(weight));
            }
        }
        sums
    }

    /// Of a board after a move.
    pub(crate) fn danger(&self, board: u64) -> Danger {
        danger(self, board)
    }

    /// Reads one part off the front of `file`.
    pub fn unpack(file: &mut &[u8]) -> Result<Self, WeightsError> {
        *file = Self::FORMAT.body(file)?;
        let mut body = GzDecoder::new(file);
        let [number] = read_array(&mut body)?;
        let mut weights =
            Self::zeroed(RiskPart::from_number(number).ok_or(WeightsError::Foreign)?)?;
        for chunk in weights.by_feature_mut().chunks_mut(CHUNK) {
            let mut steps = vec![0; chunk.len()];
            body.read_exact(&mut steps)?;
            let stored = Vec::from_iter(chunk.iter_mut().zip(steps).filter(|&(_, step)| step > 0));
            let numbers = read_numbers(&mut body, stored.len() * UNITS)?;
            for ((weights, step), numbers) in stored.into_iter().zip(numbers.chunks(UNITS)) {
                for (weight, number) in weights.iter_mut().zip(numbers) {
                    *weight = number.saturating_mul(step.into()).to_le_bytes();
                }
            }
        }
        expect_end(&mut body)?;
        Ok(weights)
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn danger(weights: &RiskWeights, board: u64) -> Danger {
    output(&weights.sums(&features(weights.part, board)))
}

#[inline(always)]
pub fn output(sums: &[i16; UNITS]) -> Danger {
    let (raising, lowering) = sums.split_at(UNITS / 2);
    let pairs = raising.iter().zip(lowering);
    Danger(pairs.map(|(&up, &down)| i32::from(up.max(0) - down.max(0))).sum())
}
