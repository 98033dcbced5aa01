//! A trained network, and the file that it is unpacked from. `docs/ai.md` lays the file out.

use std::io::{self, Read};

use flate2::bufread::GzDecoder;

use super::{
    Side,
    pages::{self, Pages},
    tuples::{TUPLE_BITS, WEIGHTS},
};

use crate::ai::packing::Slots;

pub(in crate::ai) const MAGIC: &[u8; 7] = b"2048net";
pub(in crate::ai) const VERSION: u8 = 1;

pub(in crate::ai) const TUPLE_WEIGHTS: usize = 1 << TUPLE_BITS;
/// The entries of a table over two of the three bytes of an index.
pub(in crate::ai) const PAIRS: usize = 1 << 16;

pub(in crate::ai) const RESIDUAL_PART: usize = 1 << 20;

/// A weight in units, as the little-endian bytes of an `i16`, which need no alignment.
pub(in crate::ai) type Weight = [u8; 2];

#[derive(Debug, thiserror::Error)]
pub(crate) enum WeightsError {
    #[error("not a twenty48 weights file")]
    Foreign,
    #[error("the weights are in format {0}, and this release reads format {VERSION}")]
    Version(u8),
    #[error("the weights can't be unpacked: {0}")]
    Damaged(#[from] io::Error),
}

/// 134 MB of weights.
pub(crate) struct Network {
    side: Side,
    /// The points that a weight of 1 stands for.
    pub(super) unit: f32,
    weights: Pages,
}

/// The three small tables' entries for the weight at `index` of a tuple. Their sum is its base.
pub(in crate::ai) const fn pairs(index: usize) -> [usize; 3] {
    [index & 0xffff, index >> 8, index >> 8 & 0xff00 | index & 0xff]
}

impl Network {
    pub(crate) fn unpack(file: &[u8]) -> Result<Self, WeightsError> {
        let body = match file.strip_prefix(MAGIC) {
            Some([VERSION, body @ ..]) => body,
            Some(&[version, ..]) => return Err(WeightsError::Version(version)),
            _ => return Err(WeightsError::Foreign),
        };
        // First, so that it can take the place of a network that was just dropped.
        let mut weights = pages::zeroed(WEIGHTS * size_of::<Weight>())?;
        let mut body = GzDecoder::new(body);
        let mut header = [0; 2];
        body.read_exact(&mut header)?;
        let side = Side::new(header[0].into()).ok_or(WeightsError::Foreign)?;
        for tuple in weights.as_chunks_mut().0.chunks_mut(TUPLE_WEIGHTS) {
            fill_with_base(tuple, &read_numbers(&mut body, 3 * PAIRS)?);
            add_residuals(tuple, &mut body)?;
        }
        // Reading past the end is what makes gzip compare its checksum.
        if body.read(&mut [0])? != 0 {
            return Err(WeightsError::Foreign);
        }
        Ok(Self { side, unit: header[1].into(), weights })
    }

    pub(crate) const fn side(&self) -> Side {
        self.side
    }

    pub(in crate::ai) fn weights(&self) -> &[Weight; WEIGHTS] {
        self.weights.as_chunks().0.first_chunk().expect("all weights were allocated")
    }
}

/// Zigzag-coded, with all the low bytes before all the high ones, which compresses better.
fn read_numbers(body: &mut impl Read, count: usize) -> io::Result<Vec<i16>> {
    let mut bytes = vec![0; 2 * count];
    body.read_exact(&mut bytes)?;
    let (low, high) = bytes.split_at(count);
    let codes = low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high]));
    Ok(codes.map(|code| (code >> 1).cast_signed() ^ -(code & 1).cast_signed()).collect())
}

fn fill_with_base(tuple: &mut [Weight], tables: &[i16]) {
    for (run, weights) in tuple.chunks_mut(256).enumerate() {
        // Along a run only the lowest byte changes, which the second table doesn't depend on.
        let [first, second, third] = pairs(run << 8);
        let varying = tables[first..].iter().zip(&tables[2 * PAIRS + third..]);
        for (weight, (a, b)) in weights.iter_mut().zip(varying) {
            *weight = a.wrapping_add(*b).wrapping_add(tables[PAIRS + second]).to_le_bytes();
        }
    }
}

/// A bit for each weight that has a residual, and then the residuals. In parts, to save memory.
fn add_residuals(tuple: &mut [Weight], body: &mut impl Read) -> io::Result<()> {
    let mut marks = vec![[0; 8]; RESIDUAL_PART / 64];
    for part in tuple.chunks_mut(RESIDUAL_PART) {
        body.read_exact(marks.as_flattened_mut())?;
        let words = marks.iter().map(|&bytes| Slots(u64::from_le_bytes(bytes)));
        let count = words.clone().map(|word| word.len() as usize).sum();
        let places =
            words.enumerate().flat_map(|(i, word)| word.map(move |bit| 64 * i + bit as usize));
        for (place, residual) in places.zip(read_numbers(body, count)?) {
            part[place] = i16::from_le_bytes(part[place]).wrapping_add(residual).to_le_bytes();
        }
    }
    Ok(())
}
