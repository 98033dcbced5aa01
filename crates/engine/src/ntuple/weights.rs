//! The weights of one stage of a network, and the file that they are unpacked from. `docs/ai.md` lays the file out.

use std::io::{self, Read};

use flate2::bufread::GzDecoder;

use super::tuples::{Layout, Three, Tuple};
use crate::{
    Side,
    packing::Slots,
    pages::{self, Pages},
    weights_file::{WeightsError, WeightsFormat, expect_end, read_array, read_numbers},
};

pub const RESIDUAL_PART: usize = 1 << 20;

/// A weight in units, as the little-endian bytes of an `i16`, which need no alignment.
pub type Weight = [u8; 2];

pub struct TupleWeights {
    /// The points that a weight of 1 stands for.
    pub unit: f32,
    values: Pages,
}

impl TupleWeights {
    pub const FORMAT: WeightsFormat = WeightsFormat { magic: b"2048net", version: 2 };

    /// From a file that holds the 3×3 network and nothing else.
    pub(crate) fn unpack_3x3(mut file: &[u8]) -> Result<Self, WeightsError> {
        let three = |stage| (stage == Side::Three as u8).then_some(((), Three::TUPLES));
        let ((), weights) = Self::unpack_stage(&mut file, three)?;
        file.is_empty().then_some(weights).ok_or(WeightsError::Misplaced)
    }

    /// Reads a stage off the front of `file`. `identify` gets the stage's number, and returns the
    /// caller's name for it and its tuples.
    pub fn unpack_stage<S>(
        file: &mut &[u8],
        identify: impl FnOnce(u8) -> Option<(S, &'static [Tuple])>,
    ) -> Result<(S, Self), WeightsError> {
        *file = Self::FORMAT.body(file)?;
        let mut body = GzDecoder::new(file);
        let [number, unit] = read_array(&mut body)?;
        let (stage, tuples) = identify(number).ok_or(WeightsError::Foreign)?;
        let count: usize = tuples.iter().map(|tuple| tuple.weight_count()).sum();
        let mut values = pages::zeroed(count * size_of::<Weight>())?;
        for &tuple in tuples {
            let weights = &mut values.as_chunks_mut().0[tuple.range()];
            fill_with_base(tuple, weights, &read_numbers(&mut body, 3 * tuple.base_len())?);
            add_residuals(weights, &mut body)?;
        }
        expect_end(&mut body)?;
        Ok((stage, Self { unit: unit.into(), values }))
    }

    pub fn values(&self) -> &[Weight] {
        self.values.as_chunks().0
    }
}

/// A weight's base is a sum from three small tables, each over two of the tuple's pairs of cells.
impl Tuple {
    pub const fn base_len(self) -> usize {
        (self.radix as usize).pow(4)
    }

    pub const fn base_entries(self, index: usize) -> [usize; 3] {
        let pair = (self.radix as usize).pow(2);
        [index % self.base_len(), index / pair, index / self.base_len() * pair + index % pair]
    }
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
        let count = words.clone().map(|word| word.count() as usize).sum();
        let places =
            words.enumerate().flat_map(|(i, word)| word.map(move |bit| 64 * i + bit as usize));
        for (place, residual) in places.zip(read_numbers(body, count)?) {
            let weight = chunk.get_mut(place).ok_or(io::ErrorKind::InvalidData)?;
            *weight = i16::from_le_bytes(*weight).wrapping_add(residual).to_le_bytes();
        }
    }
    Ok(())
}
