//! The table of searched positions, shared by all threads without locks.
//!
//! An entry is one atomic word, so it can never be read half written.

use super::score::PROVEN;
use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const BUCKET: usize = 4;
const AGES: u8 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The best move's place in the generated list.
    pub best: Option<u8>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the score settles a search between `alpha` and `beta`.
    #[inline(always)]
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// Bits from the top: 24 of the key, 8 move, 16 score, 8 depth, 6 age, 2 bound. Nought is empty.
#[derive(Clone, Copy)]
struct Word(u64);

impl Word {
    #[inline(always)]
    fn holds(self, key: u64) -> bool {
        self.0 >> 40 == key & 0xFF_FFFF && self.0 != 0
    }

    #[inline(always)]
    fn best(self) -> Option<u8> {
        ((self.0 >> 32) as u8).checked_sub(1)
    }

    #[inline(always)]
    fn depth(self) -> i32 {
        i32::from((self.0 >> 8) as u8)
    }

    #[inline(always)]
    fn searches_ago(self, age: u8) -> i32 {
        i32::from(age.wrapping_sub(self.0 as u8 >> 2) % AGES)
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; BUCKET]);

pub struct HashTable {
    buckets: Box<[Bucket]>,
    age: u8,
}

impl HashTable {
    pub fn new(megabytes: usize) -> Self {
        Self { buckets: std::iter::repeat_with(Bucket::default).take(bucket_count(megabytes)).collect(), age: 0 }
    }

    /// Empties the table at a new size. Where memory is short it stays as it is.
    pub fn try_resize(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        let count = bucket_count(megabytes);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count)?;
        // The old table goes before the new one's pages are touched, so the two never take up memory together.
        self.buckets = Box::default();
        buckets.resize_with(count, Bucket::default);
        *self = Self { buckets: buckets.into_boxed_slice(), age: 0 };
        Ok(())
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Makes what is stored so far the first to be replaced.
    pub fn next_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    /// Starts to fetch a bucket from memory, so that it is there when it is probed.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn prefetch(&self, key: u64) {
        let _bucket = std::ptr::from_ref(self.bucket(key));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has the instruction, and it reads and changes nothing.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_bucket.cast());
        }
    }

    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let word = self.bucket(key).0.iter().map(|slot| Word(slot.load(Relaxed))).find(|word| word.holds(key))?;
        let bound = match word.0 & 3 {
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        let score = shift_proven(i32::from((word.0 >> 16) as i16), -(ply as i32));
        Some(Entry { best: word.best(), score, depth: word.depth(), bound })
    }

    #[inline(always)]
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        let slots = &self.bucket(key).0;
        let (mut target, mut least_worth, mut best) = (&slots[0], i32::MAX, entry.best);
        for slot in slots {
            let old = Word(slot.load(Relaxed));
            if old.holds(key) {
                if entry.bound != Bound::Exact && old.depth() > entry.depth + 3 && old.searches_ago(self.age) == 0 {
                    return;
                }
                (target, best) = (slot, best.or(old.best()));
                break;
            }
            let worth = if old.0 == 0 { i32::MIN } else { old.depth() - 6 * old.searches_ago(self.age) };
            if worth < least_worth {
                (target, least_worth) = (slot, worth);
            }
        }
        let word = key << 40
            | u64::from(best.map_or(0, |index| index.wrapping_add(1))) << 32
            | u64::from(shift_proven(entry.score, ply as i32) as u16) << 16
            | u64::from(entry.depth.clamp(0, 255) as u8) << 8
            | u64::from(self.age) << 2
            | entry.bound as u64;
        target.store(word, Relaxed);
    }
}

fn bucket_count(megabytes: usize) -> usize {
    megabytes.max(1).saturating_mul((1 << 20) / size_of::<Bucket>())
}

/// The search counts a win's distance from the root; the table counts it from the position.
#[inline(always)]
fn shift_proven(score: i32, plies: i32) -> i32 {
    if score.abs() > PROVEN { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::super::score::WIN;
    use super::*;

    #[test]
    fn a_win_keeps_its_distance_from_the_position() {
        let table = HashTable::new(1);
        let entry = Entry { best: Some(3), score: WIN - 9, depth: 5, bound: Bound::Lower };
        table.store(0xDEAD_BEEF_1234_5678, 4, entry);
        assert_eq!(table.probe(0xDEAD_BEEF_1234_5678, 2), Some(Entry { score: WIN - 7, ..entry }));
        assert_eq!(table.probe(0xDEAD_BEEF_1234_5679, 2), None);
    }
}
