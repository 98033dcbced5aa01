//! Taking the older turns out of a long transcript, so that they need to be saved only once.

use std::sync::Arc;

use flate2::Crc;
use serde::{Deserialize, Serialize};

use super::{PAGE_BYTES, PAGE_TURNS, Transcript, trim_empty};

const CHUNK_PAGES: usize = 4;

/// Up to 2,000 turns and their times.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chunk {
    turns: Vec<Arc<String>>,
    times: Vec<Arc<String>>,
}

impl Chunk {
    /// A chunk ends after a multiple of this many moves.
    pub const TURNS: u64 = (CHUNK_PAGES * PAGE_TURNS) as u64;

    /// The CRC-32 of the turns of all of `chunks`, and that of their times.
    pub fn checksum(chunks: &[Self]) -> u64 {
        let [mut turns, mut times] = [Crc::new(), Crc::new()];
        for (page, page_times) in chunks.iter().flat_map(|it| it.turns.iter().zip(&it.times)) {
            turns.update(page.as_bytes());
            times.update(page_times.as_bytes());
            times.update(b"\n");
        }
        u64::from(turns.sum()) << 32 | u64::from(times.sum())
    }

    /// Whether it holds only full pages, as every chunk that we write does.
    pub fn is_well_formed(&self) -> bool {
        self.turns.len() == self.times.len()
            && self.turns.iter().all(|page| page.len() == PAGE_BYTES && page.is_ascii())
    }
}

impl Transcript {
    /// Removes all complete chunks before the last page. The transcript is of no use until they
    /// are put back.
    pub fn take_chunks(&mut self) -> Vec<Chunk> {
        // Chunks end at fixed move numbers, so that folding the oldest page changes only the first.
        let folded = (self.start.moves / PAGE_TURNS as u64 % CHUNK_PAGES as u64) as usize;
        let ends = (CHUNK_PAGES - folded..self.turns.len()).step_by(CHUNK_PAGES);
        self.times.resize(self.turns.len(), Arc::default());
        let (mut chunks, mut from) = (Vec::new(), 0);
        for end in ends {
            let [turns, times] = [&self.turns, &self.times].map(|pages| pages[from..end].to_vec());
            chunks.push(Chunk { turns, times });
            from = end;
        }
        self.turns.drain(..from);
        self.times.drain(..from);
        trim_empty(&mut self.times);
        chunks
    }

    pub fn restore_chunks(&mut self, chunks: &[&Chunk]) {
        self.turns.splice(..0, chunks.iter().flat_map(|chunk| chunk.turns.iter().cloned()));
        self.times.splice(..0, chunks.iter().flat_map(|chunk| chunk.times.iter().cloned()));
        trim_empty(&mut self.times);
    }
}
