//! The network's weights, and the file that they are unpacked from. `docs/ai.md` lays the file out.
//!
//! Each feature has a weight for each hidden unit. A unit adds up the weights of a board's features
//! and drops a negative sum. Half of the units raise the risk, and the others lower it.

use std::{
    io::{self, Read},
    sync::OnceLock,
};

use flate2::bufread::GzDecoder;
use multiversion::multiversion;
use twenty48_core::{Board, Shape};

use super::features::{FEATURES, features};
use crate::{
    halving::Halved,
    pages::{self, Pages},
    rows::TOP_EXPONENT,
    weights_file::{WeightsError, WeightsFormat, expect_end, last_part, read_array, read_numbers},
};

pub const UNITS: usize = 64;

/// The log-odds that a weight of 1 stands for.
pub const SCALE: f32 = 1.0 / 2048.0;

/// The log-odds of a board whose units cancel out.
const BIAS: f32 = -3.0;

/// A file lists the weights of this many features at a time, so that unpacking needs little memory.
pub const CHUNK: usize = 4096;

/// A part of the game with weights of its own. Its number stands for it in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RiskPhase {
    Main = 0,
    Endgame = 1,
}

impl RiskPhase {
    /// The sum of tiles at which the endgame begins.
    pub const ENDGAME_SUM: u64 = 16384 + 8192 + 4096;
}

/// The network's output: the log-odds of losing, in steps of [`SCALE`] from [`BIAS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Danger(pub i32);

impl Danger {
    /// Of an illegal move, and of a lost game.
    pub(crate) const LOST: Self = Self(1 << 30);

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

/// The weights of one phase.
pub struct RiskWeights(Pages);

impl RiskWeights {
    pub fn zeroed() -> io::Result<Self> {
        pages::zeroed(FEATURES * size_of::<FeatureWeights>()).map(Self)
    }

    #[inline(always)]
    pub fn by_feature(&self) -> &[FeatureWeights] {
        self.0.as_chunks().0.as_chunks().0
    }

    #[inline(always)]
    pub fn by_feature_mut(&mut self) -> &mut [FeatureWeights] {
        self.0.as_chunks_mut().0.as_chunks_mut().0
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

    /// Reads one phase off the front of `file`.
    fn unpack(file: &mut &[u8]) -> Result<(RiskPhase, Self), WeightsError> {
        *file = RiskNetwork::FORMAT.body(file)?;
        let mut body = GzDecoder::new(file);
        let [number] = read_array(&mut body)?;
        let phase =
            [RiskPhase::Main, RiskPhase::Endgame].into_iter().find(|&it| it as u8 == number);
        let (phase, mut weights) = (phase.ok_or(WeightsError::Foreign)?, Self::zeroed()?);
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
        Ok((phase, weights))
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn danger(weights: &RiskWeights, board: u64) -> Danger {
    output(&weights.sums(&features(board)))
}

#[inline(always)]
pub fn output(sums: &[i16; UNITS]) -> Danger {
    let (raising, lowering) = sums.split_at(UNITS / 2);
    let pairs = raising.iter().zip(lowering);
    Danger(pairs.map(|(&up, &down)| i32::from(up.max(0) - down.max(0))).sum())
}

pub struct RiskNetwork {
    main: RiskWeights,
    /// May be added while engines are playing with the rest.
    endgame: OnceLock<RiskWeights>,
}

/// A packed board to search in place of the real one, and the weights that know it.
#[derive(Clone, Copy)]
pub(crate) struct Root<'a> {
    pub(crate) board: u64,
    pub(crate) weights: &'a RiskWeights,
    /// Of the real board's tiles.
    pub(super) sum: u64,
}

impl RiskNetwork {
    pub const FORMAT: WeightsFormat = WeightsFormat { magic: b"2048rsk", version: 1 };

    pub fn is_kind_of(file: &[u8]) -> bool {
        file.starts_with(Self::FORMAT.magic)
    }

    /// From the file of the main phase, with any endgame joined to its end.
    pub fn unpack(mut file: &[u8]) -> Result<Self, WeightsError> {
        let (RiskPhase::Main, main) = RiskWeights::unpack(&mut file)? else {
            return Err(WeightsError::OnlyEndgame);
        };
        let network = Self { main, endgame: OnceLock::new() };
        if !file.is_empty() {
            network.add_endgame(file).map_err(WeightsError::in_joined_part)?;
        }
        Ok(network)
    }

    /// Does nothing if the network has an endgame already. Of several joined ones, the last plays.
    pub(crate) fn add_endgame(&self, file: &[u8]) -> Result<(), WeightsError> {
        if !self.has_endgame() {
            let endgame = last_part(file, |file| match RiskWeights::unpack(file)? {
                (RiskPhase::Endgame, weights) => Ok(weights),
                (RiskPhase::Main, _) => Err(WeightsError::Misplaced),
            })?;
            self.endgame.get_or_init(|| endgame);
        }
        Ok(())
    }

    pub(crate) fn has_endgame(&self) -> bool {
        self.endgame.get().is_some()
    }

    /// `None` if the network can't evaluate `board`.
    pub(crate) fn root(&self, board: &Board) -> Option<Root<'_>> {
        let weights = |it: &Halved| match it.sum() {
            ..RiskPhase::ENDGAME_SUM => Some(&self.main),
            _ => self.endgame.get().filter(|_| it.top() <= TOP_EXPONENT),
        };
        let board = Some(board).filter(|it| it.shape() == Shape::CLASSIC)?;
        let halved = Halved::until(board, |it| weights(it).is_some())?;
        let weights = weights(&halved).unwrap_or(&self.main);
        Some(Root { board: halved.pack(TOP_EXPONENT)?, weights, sum: board.sum() })
    }
}
