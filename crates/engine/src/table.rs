//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use twenty48_core::Depth;

use super::packing::hash_index;

/// The plies whose boards can come up twice: all but the root's own moves and the leaves.
const PLIES: usize = Depth::MAX.get() as usize - 2;
const MAX_BITS: u32 = 17;

/// `check` is the key xor `data`, so an entry torn between two threads matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

/// Each ply has a region of its own, so that shallow results never replace deep ones.
pub(super) struct Table {
    entries: Box<[Slot]>,
    /// Marks the entries of the current search, so that older ones needn't be cleared.
    generation: u32,
    bits: u32,
}

impl Table {
    pub(super) fn new() -> Self {
        let entries = std::iter::repeat_with(Slot::default).take(PLIES << MAX_BITS).collect();
        Self { entries, generation: 0, bits: MAX_BITS }
    }

    /// Forgets everything. A small search gets a small table, which stays in the CPU's cache.
    pub(super) fn reset(&mut self, expected_boards: u64) {
        self.bits = (expected_boards.max(1).ilog2() + 1).min(MAX_BITS);
        self.generation = self.generation.checked_add(1).unwrap_or_else(|| {
            self.entries.fill_with(Slot::default);
            1
        });
    }

    fn entry(&self, ply: u8, key: u64) -> &Slot {
        &self.entries[usize::from(ply - 1) << self.bits | hash_index(key, self.bits)]
    }

    #[inline]
    pub(super) fn get(&self, ply: u8, key: u64) -> Option<f32> {
        let entry = self.entry(ply, key);
        let data = entry.data.load(Relaxed);
        (entry.check.load(Relaxed) ^ data == key && (data >> 32) as u32 == self.generation)
            .then(|| f32::from_bits(data as u32))
    }

    #[inline]
    pub(super) fn insert(&self, ply: u8, key: u64, value: f32) {
        let entry = self.entry(ply, key);
        let data = u64::from(self.generation) << 32 | u64::from(value.to_bits());
        entry.check.store(key ^ data, Relaxed);
        entry.data.store(data, Relaxed);
    }
}
