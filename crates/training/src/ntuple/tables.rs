//! A network's stage in training, and its checkpoint.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
use twenty48_engine::pages::{self, Pages};
use zerocopy::{FromBytes, IntoBytes};

use crate::{ALIGNED, Network, Stage};

const MAGIC: [u8; 8] = *b"2048ckp2";

/// The weights in training, with their errors. Each takes twelve bytes, in memory and in a
/// checkpoint.
pub struct Tables {
    pub(super) stage: Stage,
    /// The moves learned from so far.
    pub moves: u64,
    /// The errors, and then the values.
    pages: Pages,
}

impl Tables {
    /// Every board starts out worth `optimism` points. A value that is too high makes play explore.
    pub fn new(stage: Stage, optimism: f32) -> io::Result<Self> {
        let mut tables = Self { stage, moves: 0, pages: pages::zeroed(3 * value_bytes(stage))? };
        let weight = optimism / stage.feature_count() as f32;
        tables.split_mut().0.as_chunks_mut().0.fill(weight.to_ne_bytes());
        Ok(tables)
    }

    /// Continues from packed weights, if `network` has this stage. Their errors start at zero.
    pub fn copy_values(&mut self, network: &Network) {
        let Some(packed) = network.weights(self.stage) else { return };
        for (value, &units) in self.split_mut().0.as_chunks_mut().0.iter_mut().zip(packed.values())
        {
            *value = (packed.unit * f32::from(i16::from_le_bytes(units))).to_ne_bytes();
        }
    }

    pub const fn stage(&self) -> Stage {
        self.stage
    }

    /// The bytes of the values, and of the errors.
    pub(super) fn split_mut(&mut self) -> (&mut [u8], &mut [u8]) {
        let (errors, values) = self.pages.split_at_mut(2 * value_bytes(self.stage));
        (values, errors)
    }

    pub(super) fn values_and_errors(&self) -> (&[f32], &[[f32; 2]]) {
        let (errors, values) = self.pages.split_at(2 * value_bytes(self.stage));
        (
            FromBytes::ref_from_bytes(values).expect(ALIGNED),
            FromBytes::ref_from_bytes(errors).expect(ALIGNED),
        )
    }

    /// Writes atomically, so that a kill at any moment leaves the last checkpoint whole.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(&MAGIC)?;
        file.write_all([self.stage as u64, self.moves].as_bytes())?;
        file.write_all(&self.pages)?;
        file.commit()
    }

    pub fn load(path: &Path) -> io::Result<Self> {
        let mut file = File::open(path)?;
        let length = file.metadata()?.len();
        let mut header = [[0; 8]; 3];
        let has_header = file.read_exact(header.as_flattened_mut()).is_ok();
        let [magic, stage, moves] = header;
        let is_whole =
            |&stage: &Stage| length == (size_of_val(&header) + 3 * value_bytes(stage)) as u64;
        let stage = Stage::new(u64::from_ne_bytes(stage) as usize).filter(is_whole);
        let Some(stage) = stage.filter(|_| has_header && magic == MAGIC) else {
            return Err(io::Error::new(
                io::ErrorKind::InvalidData,
                "not a checkpoint of train, or not a whole one",
            ));
        };
        let mut pages = pages::zeroed(3 * value_bytes(stage))?;
        file.read_exact(&mut pages)?;
        Ok(Self { stage, moves: u64::from_ne_bytes(moves), pages })
    }
}

const fn value_bytes(stage: Stage) -> usize {
    stage.weight_count() * size_of::<f32>()
}
