//! What the files of weights and tables share: a name, a version, and then one gzip stream.

use std::io::{self, Read};

#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    #[error("not a twenty48 weights file")]
    Foreign,
    #[error("the weights are in format {found}, and this release reads format {known}")]
    Version { found: u8, known: u8 },
    #[error("this is only an endgame; join it to the end of 4x4 weights, as `cat` does")]
    OnlyEndgame,
    #[error("these files can't be joined: only an endgame may follow 4x4 weights of its own kind")]
    Misplaced,
    #[error("the weights can't be unpacked: {0}")]
    Damaged(#[from] io::Error),
}

impl WeightsError {
    /// The error for a part that follows good weights in one file.
    pub fn in_joined_part(self) -> Self {
        if matches!(self, Self::Foreign) { Self::Misplaced } else { self }
    }
}

#[derive(Clone, Copy)]
pub struct WeightsFormat {
    pub(crate) magic: &'static [u8; 7],
    pub(crate) version: u8,
}

impl WeightsFormat {
    /// What follows the name and the version.
    pub(crate) fn body(self, file: &[u8]) -> Result<&[u8], WeightsError> {
        match file.strip_prefix(self.magic) {
            Some(&[found, ref body @ ..]) if found == self.version => Ok(body),
            Some(&[found, ..]) => Err(WeightsError::Version { found, known: self.version }),
            _ => Err(WeightsError::Foreign),
        }
    }

    pub fn writer(self) -> flate2::write::GzEncoder<Vec<u8>> {
        let header = [&self.magic[..], &[self.version]].concat();
        flate2::write::GzEncoder::new(header, flate2::Compression::default())
    }
}

/// Unpacks each of the files that were joined into `file`, and keeps the last.
pub fn last_part<T>(
    mut file: &[u8],
    unpack: impl Fn(&mut &[u8]) -> Result<T, WeightsError>,
) -> Result<T, WeightsError> {
    loop {
        let part = unpack(&mut file)?;
        if file.is_empty() {
            return Ok(part);
        }
    }
}

pub(crate) fn read_array<const N: usize>(body: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    body.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// Zigzag-coded, with all the low bytes before all the high ones, which compresses better.
pub(crate) fn read_numbers(body: &mut impl Read, count: usize) -> io::Result<Vec<i16>> {
    let mut bytes = vec![0; 2 * count];
    body.read_exact(&mut bytes)?;
    let (low, high) = bytes.split_at(count);
    let codes = low.iter().zip(high).map(|(&low, &high)| u16::from_le_bytes([low, high]));
    Ok(codes.map(|code| (code >> 1).cast_signed() ^ -(code & 1).cast_signed()).collect())
}

/// Reading past the end is what makes gzip compare its checksum.
pub(crate) fn expect_end(body: &mut impl Read) -> Result<(), WeightsError> {
    if body.read(&mut [0])? == 0 { Ok(()) } else { Err(WeightsError::Foreign) }
}
