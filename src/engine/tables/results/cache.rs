//! The unpacked blocks that were used last. All threads share them.

use std::sync::{Mutex, PoisonError};

/// Each block has one slot that it may take, so finding it needs no search.
pub struct Cache {
    slots: Vec<Mutex<Slot>>,
    block_bytes: usize,
}

/// It takes no memory for a block until it has held one.
#[derive(Default)]
struct Slot {
    block: Option<usize>,
    bytes: Vec<u8>,
}

impl Cache {
    /// A cache that never holds more than that many `bytes`. Both numbers are powers of two.
    pub fn new(bytes: usize, block_bytes: usize) -> Self {
        Self { slots: std::iter::repeat_with(Mutex::default).take(bytes / block_bytes).collect(), block_bytes }
    }

    /// What `look` sees in a `block`. `fetch` fills it in if it is not here, and may fail.
    #[inline(always)]
    pub fn with<T>(
        &self,
        block: usize,
        fetch: impl FnOnce(&mut [u8]) -> Option<()>,
        look: impl FnOnce(&[u8]) -> T,
    ) -> Option<T> {
        let mut slot = self.slots[block & (self.slots.len() - 1)].lock().unwrap_or_else(PoisonError::into_inner);
        if slot.block != Some(block) {
            slot.block = None;
            slot.bytes.resize(self.block_bytes, 0);
            fetch(&mut slot.bytes)?;
            slot.block = Some(block);
        }
        Some(look(&slot.bytes))
    }
}
