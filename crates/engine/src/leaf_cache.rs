//! A cache of what a network gives for each board. Most boards at the end of a search come up again,
//! in the same search or in the next move's.

use super::packing::hash_index;

const BITS: u32 = 16;

pub struct LeafCache {
    /// The address of the weights that the sums come from.
    weights: Option<usize>,
    /// No leaf is the empty board, so zeroes are empty entries.
    sums: Box<[(u64, i32); 1 << BITS]>,
}

impl Default for LeafCache {
    fn default() -> Self {
        let sums = vec![(0, 0); 1 << BITS].try_into().expect("the length is right");
        Self { weights: None, sums }
    }
}

impl LeafCache {
    /// For when weights are unloaded, since others may then get their address.
    pub(crate) const fn clear(&mut self) {
        self.weights = None;
    }

    /// Forgets the sums of any other weights than these.
    pub(crate) fn switch_to<T>(&mut self, weights: &[T]) {
        let address = weights.as_ptr().addr();
        if self.weights.replace(address) != Some(address) {
            self.sums.fill((0, 0));
        }
    }

    #[inline(always)]
    pub(crate) fn get(&self, board: u64) -> Option<i32> {
        let (cached, sum) = self.sums[hash_index(board, BITS)];
        (cached == board).then_some(sum)
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, board: u64, sum: i32) {
        self.sums[hash_index(board, BITS)] = (board, sum);
    }
}
