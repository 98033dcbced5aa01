//! A trained network, and the file that it is unpacked from. `docs/ai.md` lays the file out.

use std::io::{self, Read};

use flate2::bufread::GzDecoder;

use super::{Side, Stage, tuples::Tuple};
use crate::ai::{
    packing::Slots,
    pages::{self, Pages},
    weights_file::{Format, WeightsError, expect_end, last_part, read_array, read_numbers},
};

pub(in crate::ai) const RESIDUAL_PART: usize = 1 << 20;

/// A weight in units, as the little-endian bytes of an `i16`, which need no alignment.
pub(in crate::ai) type Weight = [u8; 2];

pub(crate) struct Network {
    main: Unpacked,
    endgame: Option<Unpacked>,
}

struct Unpacked {
    stage: Stage,
    unit: f32,
    weights: Pages,
}

/// The unpacked weights of one stage of a network.
#[derive(Clone, Copy)]
pub(in crate::ai) struct Weights<'a> {
    pub(in crate::ai) stage: Stage,
    /// The points that a weight of 1 stands for.
    pub(in crate::ai) unit: f32,
    pub(in crate::ai) values: &'a [Weight],
}

/// A weight's base is a sum from three small tables, each over two of the tuple's pairs of cells.
impl Tuple {
    pub(in crate::ai) const fn base_len(self) -> usize {
        (self.radix as usize).pow(4)
    }

    pub(in crate::ai) const fn base_entries(self, index: usize) -> [usize; 3] {
        let pair = (self.radix as usize).pow(2);
        [index % self.base_len(), index / pair, index / self.base_len() * pair + index % pair]
    }
}

impl Network {
    pub(in crate::ai) const FORMAT: Format = Format { magic: b"2048net", version: 2 };

    /// From the file of a main stage, with any endgames joined to its end. The last of those plays.
    pub(crate) fn unpack(mut file: &[u8]) -> Result<Self, WeightsError> {
        let main = unpack_stage(&mut file)?;
        if main.stage == Stage::Endgame {
            return Err(WeightsError::OnlyEndgame);
        }
        let unpack_endgame = |file: &mut &[u8]| {
            let endgame = unpack_stage(file).map_err(WeightsError::in_joined_part)?;
            let fits = (main.stage, endgame.stage) == (Stage::Four, Stage::Endgame);
            fits.then_some(endgame).ok_or(WeightsError::Misplaced)
        };
        let endgame = (!file.is_empty()).then(|| last_part(file, unpack_endgame)).transpose()?;
        Ok(Self { main, endgame })
    }

    pub(crate) const fn side(&self) -> Side {
        self.main.stage.side()
    }

    pub(in crate::ai) fn weights(&self, stage: Stage) -> Option<Weights<'_>> {
        let found = self.endgame.iter().chain([&self.main]).find(|it| it.stage == stage)?;
        Some(Weights { stage, unit: found.unit, values: found.weights.as_chunks().0 })
    }
}

/// Reads a stage off the front of `file`.
fn unpack_stage(file: &mut &[u8]) -> Result<Unpacked, WeightsError> {
    *file = Network::FORMAT.body(file)?;
    let mut body = GzDecoder::new(file);
    let [stage, unit] = read_array(&mut body)?;
    let stage = Stage::new(stage.into()).ok_or(WeightsError::Foreign)?;
    let mut weights = pages::zeroed(stage.weight_count() * size_of::<Weight>())?;
    for &tuple in stage.tuples() {
        let weights = &mut weights.as_chunks_mut().0[tuple.range()];
        fill_with_base(tuple, weights, &read_numbers(&mut body, 3 * tuple.base_len())?);
        add_residuals(weights, &mut body)?;
    }
    expect_end(&mut body)?;
    Ok(Unpacked { stage, unit: unit.into(), weights })
}

fn fill_with_base(tuple: Tuple, weights: &mut [Weight], tables: &[i16]) {
    let (run, table) = (usize::from(tuple.radix).pow(2), tuple.base_len());
    for (i, weights) in weights.chunks_mut(run).enumerate() {
        // Along a run only the first pair changes, which the second table doesn't depend on.
        let [first, second, third] = tuple.base_entries(i * run);
        let varying = tables[first..].iter().zip(&tables[2 * table + third..]);
        let constant = tables[table + second];
        for (weight, (a, b)) in weights.iter_mut().zip(varying) {
            *weight = a.wrapping_add(*b).wrapping_add(constant).to_le_bytes();
        }
    }
}

/// A bit for each weight that has a residual, and then the residuals. In chunks, to save memory.
fn add_residuals(tuple: &mut [Weight], body: &mut impl Read) -> io::Result<()> {
    for chunk in tuple.chunks_mut(RESIDUAL_PART) {
        let mut marks = vec![[0; 8]; chunk.len().div_ceil(64)];
        body.read_exact(&mut marks.as_flattened_mut()[..chunk.len().div_ceil(8)])?;
        let words = marks.iter().map(|&bytes| Slots(u64::from_le_bytes(bytes)));
        let count = words.clone().map(|word| word.len() as usize).sum();
        let places =
            words.enumerate().flat_map(|(i, word)| word.map(move |bit| 64 * i + bit as usize));
        for (place, residual) in places.zip(read_numbers(body, count)?) {
            let weight = chunk.get_mut(place).ok_or(io::ErrorKind::InvalidData)?;
            *weight = i16::from_le_bytes(*weight).wrapping_add(residual).to_le_bytes();
        }
    }
    Ok(())
}
