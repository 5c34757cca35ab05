//! The network's latest answers.

use crate::engine::prefetch::prefetch;

/// The bits of a place. The table is small enough to stay near the processor.
const PLACE_BITS: u32 = 15;
/// The low bits of a slot hold the evaluation, and the others those of the key.
const EVALUATION_MASK: u64 = u16::MAX as u64;

/// Each key has one slot that it may take.
pub struct Evaluations {
    slots: Box<[u64; 1 << PLACE_BITS]>,
}

impl Default for Evaluations {
    fn default() -> Self {
        Self { slots: Box::new([0; _]) }
    }
}

impl Evaluations {
    /// Starts to fetch the slot of `key`, which the hash table and the network often push out of the nearest caches.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(&self.slots[place(key)]);
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<i32> {
        let slot = self.slots[place(key)];
        ((slot ^ key) & !EVALUATION_MASK == 0).then_some((slot as i16).into())
    }

    #[inline(always)]
    pub fn keep(&mut self, key: u64, evaluation: i32) {
        self.slots[place(key)] = key & !EVALUATION_MASK | u64::from(evaluation as u16);
    }
}

#[inline(always)]
fn place(key: u64) -> usize {
    key as usize % (1 << PLACE_BITS)
}
