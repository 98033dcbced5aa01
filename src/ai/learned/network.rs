//! A trained network, and the file that it is unpacked from. `docs/ai.md` lays the file out.

use std::{
    io::{self, Read},
    ops::Range,
};

use flate2::bufread::GzDecoder;

use super::{
    Side, Stage,
    pages::{self, Pages},
    tuples::Tuple,
};

use crate::ai::packing::Slots;

pub(in crate::ai) const MAGIC: &[u8; 7] = b"2048net";
pub(in crate::ai) const VERSION: u8 = 2;

pub(in crate::ai) const RESIDUAL_PART: usize = 1 << 20;

/// A weight in units, as the little-endian bytes of an `i16`, which need no alignment.
pub(in crate::ai) type Weight = [u8; 2];

#[derive(Debug, thiserror::Error)]
pub(crate) enum WeightsError {
    #[error("not a twenty48 weights file")]
    Foreign,
    #[error("the weights are in format {0}, and this release reads format {VERSION}")]
    Version(u8),
    #[error("this is only an endgame; join it to the end of 4x4 weights, as `cat` does")]
    OnlyEndgame,
    #[error("these files can't be joined: only an endgame may follow, and only after 4x4 weights")]
    Misplaced,
    #[error("the weights can't be unpacked: {0}")]
    Damaged(#[from] io::Error),
}

pub(crate) struct Network {
    /// Each stage comes with its unit.
    main: (Stage, f32),
    endgame: Option<(Stage, f32)>,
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

impl Stage {
    /// Where its weights lie among a network's.
    const fn place(self) -> Range<usize> {
        let start = match self {
            Self::Three | Self::Four => 0,
            Self::Endgame => Self::Four.place().end,
        };
        start..start + self.weight_count()
    }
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
    /// From the file of a main stage, with any endgames joined to its end. The last of those plays.
    pub(crate) fn unpack(mut file: &[u8]) -> Result<Self, WeightsError> {
        // First, and as large for either side, so that it can take the very place of a network
        // that was just dropped. Pages that are never written cost nothing natively.
        let mut weights = pages::zeroed(Stage::Endgame.place().end * size_of::<Weight>())?;
        let mut next_stage = |file: &mut _| unpack_stage(file, weights.as_chunks_mut().0);
        let main = next_stage(&mut file)?;
        if main.0 == Stage::Endgame {
            return Err(WeightsError::OnlyEndgame);
        }
        let mut endgame = None;
        while !file.is_empty() {
            let next = next_stage(&mut file)?;
            if (main.0, next.0) != (Stage::Four, Stage::Endgame) {
                return Err(WeightsError::Misplaced);
            }
            endgame = Some(next);
        }
        Ok(Self { main, endgame, weights })
    }

    pub(crate) const fn side(&self) -> Side {
        self.main.0.side()
    }

    pub(in crate::ai) fn weights(&self, stage: Stage) -> Option<Weights<'_>> {
        let (_, unit) = self.endgame.into_iter().chain([self.main]).find(|it| it.0 == stage)?;
        Some(Weights { stage, unit, values: &self.weights.as_chunks().0[stage.place()] })
    }
}

/// Reads a stage off the front of `file` into its place in `weights`, and returns it with its unit.
fn unpack_stage(file: &mut &[u8], weights: &mut [Weight]) -> Result<(Stage, f32), WeightsError> {
    *file = match file.strip_prefix(MAGIC) {
        Some([VERSION, body @ ..]) => body,
        Some(&[version, ..]) => return Err(WeightsError::Version(version)),
        _ => return Err(WeightsError::Foreign),
    };
    let mut body = GzDecoder::new(file);
    let mut header = [0; 2];
    body.read_exact(&mut header)?;
    let stage = Stage::new(header[0].into()).ok_or(WeightsError::Foreign)?;
    for &tuple in stage.tuples() {
        let weights = &mut weights[stage.place()][tuple.range()];
        fill_with_base(tuple, weights, &read_numbers(&mut body, 3 * tuple.base_len())?);
        add_residuals(weights, &mut body)?;
    }
    // Reading past the end is what makes gzip compare its checksum.
    if body.read(&mut [0])? != 0 {
        return Err(WeightsError::Foreign);
    }
    Ok((stage, header[1].into()))
}

/// Zigzag-coded, with all the low bytes before all the high ones, which compresses better.
fn read_numbers(body: &mut impl Read, count: usize) -> io::Result<Vec<i16>> {
    let mut bytes = vec![0; 2 * count];
    body.read_exact(&mut bytes)?;
    let (low, high) = bytes.split_at(count);
    let codes = low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high]));
    Ok(codes.map(|code| (code >> 1).cast_signed() ^ -(code & 1).cast_signed()).collect())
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
