//! A network in training, and its checkpoint.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use zerocopy::{FromBytes, IntoBytes};

use super::ALIGNED;
use crate::ai::learned::{
    Side,
    pages::{self, Pages},
    tuples::FEATURES,
};

const MAGIC: [u8; 8] = *b"2048ckp2";

/// Twelve bytes to a weight, in memory and as a checkpoint.
pub(crate) struct Tables {
    pub(super) side: Side,
    /// The moves learned from so far.
    pub(crate) moves: u64,
    /// The errors, and then the values.
    pages: Pages,
}

impl Tables {
    /// Every board starts out worth `optimism` points. More than it really is makes play explore.
    pub(crate) fn new(side: Side, optimism: f32) -> io::Result<Self> {
        let mut tables = Self { side, moves: 0, pages: pages::zeroed(3 * value_bytes(side))? };
        let weight = optimism / FEATURES as f32;
        tables.split_mut().0.as_chunks_mut().0.fill(weight.to_ne_bytes());
        Ok(tables)
    }

    pub(crate) const fn side(&self) -> Side {
        self.side
    }

    /// The bytes of the values, and of the errors.
    pub(super) fn split_mut(&mut self) -> (&mut [u8], &mut [u8]) {
        let (errors, values) = self.pages.split_at_mut(2 * value_bytes(self.side));
        (values, errors)
    }

    pub(super) fn values_and_errors(&self) -> (&[f32], &[[f32; 2]]) {
        let (errors, values) = self.pages.split_at(2 * value_bytes(self.side));
        (
            FromBytes::ref_from_bytes(values).expect(ALIGNED),
            FromBytes::ref_from_bytes(errors).expect(ALIGNED),
        )
    }

    /// Atomic, so a kill at any moment leaves the last checkpoint whole.
    pub(crate) fn save(&self, path: &Path) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(&MAGIC)?;
        file.write_all([self.side as u64, self.moves].as_bytes())?;
        file.write_all(&self.pages)?;
        file.commit()
    }

    pub(crate) fn load(path: &Path) -> io::Result<Self> {
        let mut file = File::open(path)?;
        let length = file.metadata()?.len();
        let mut header = [[0; 8]; 3];
        let has_header = file.read_exact(header.as_flattened_mut()).is_ok();
        let [magic, side, moves] = header;
        let is_whole =
            |&side: &Side| length == (size_of_val(&header) + 3 * value_bytes(side)) as u64;
        let side = Side::new(u64::from_ne_bytes(side) as usize).filter(is_whole);
        let Some(side) = side.filter(|_| has_header && magic == MAGIC) else {
            return Err(io::Error::new(
                io::ErrorKind::InvalidData,
                "not a whole training checkpoint",
            ));
        };
        let mut pages = pages::zeroed(3 * value_bytes(side))?;
        file.read_exact(&mut pages)?;
        Ok(Self { side, moves: u64::from_ne_bytes(moves), pages })
    }
}

const fn value_bytes(side: Side) -> usize {
    side.weight_count() * size_of::<f32>()
}
