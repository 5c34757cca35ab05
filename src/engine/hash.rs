//! The table of searched positions, shared by all threads without locks.
//!
//! An entry is one atomic word, so it can never be read half written.

use super::pages;
use super::prefetch::prefetch;
use super::score::{BEST_KNOWN, MAX_EVALUATION, PROVEN};
use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The entries in a bucket. Together they fill half a cache line, so one fetch brings them all.
const BUCKET_SIZE: usize = 4;
/// Searches are numbered round and round up to this, which is what the age field of a word holds.
const AGES: u8 = 64;
/// A bound does not replace an entry for its position from the same search that is more than this many plies deeper.
const KEPT_IF_DEEPER_BY: i32 = 3;
/// When a bucket is full, each search since an entry was stored counts against it like this many plies of depth.
const DEPTH_LOST_PER_SEARCH: i32 = 6;

/// What a stored score says about the true one. No value is zero, so no stored word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The true score is at most this.
    Upper = 1,
    /// The true score is at least this.
    Lower = 2,
    /// It is the true score.
    Exact = 3,
}

/// What a search found out about one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The best move's place in the generated list.
    pub best: Option<u8>,
    /// The score, with the distance of a win counted from the root.
    pub score: i32,
    /// The depth of the search that found it.
    pub depth: i32,
    /// How the score relates to the true one.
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

/// An entry as it is stored. From the top, it has 24 bits of the key, 8 of the move, 16 of the score, 8 of the depth,
/// 6 of the age and 2 of the bound. An empty slot holds zero.
#[derive(Clone, Copy)]
struct Word(u64);

impl Word {
    const KEY_SHIFT: u32 = 40;
    const MOVE_SHIFT: u32 = 32;
    const SCORE_SHIFT: u32 = 16;
    const DEPTH_SHIFT: u32 = 8;
    const AGE_SHIFT: u32 = 2;
    /// The low bits of a key are stored. Its high bits choose the bucket.
    const KEY_MASK: u64 = u64::MAX >> Self::KEY_SHIFT;
    const BOUND_MASK: u64 = (1 << Self::AGE_SHIFT) - 1;

    #[inline(always)]
    fn pack(key: u64, age: u8, entry: Entry) -> Self {
        // Zero stands for no move.
        let best = entry.best.map_or(0, |place| place.wrapping_add(1));
        let depth = entry.depth.clamp(0, u8::MAX.into()) as u8;
        Self(
            key << Self::KEY_SHIFT
                | u64::from(best) << Self::MOVE_SHIFT
                | u64::from(entry.score as u16) << Self::SCORE_SHIFT
                | u64::from(depth) << Self::DEPTH_SHIFT
                | u64::from(age) << Self::AGE_SHIFT
                | entry.bound as u64,
        )
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it is the entry of the position with that key.
    #[inline(always)]
    fn holds(self, key: u64) -> bool {
        self.0 >> Self::KEY_SHIFT == key & Self::KEY_MASK && !self.is_empty()
    }

    #[inline(always)]
    fn best(self) -> Option<u8> {
        ((self.0 >> Self::MOVE_SHIFT) as u8).checked_sub(1)
    }

    #[inline(always)]
    fn score(self) -> i32 {
        i32::from((self.0 >> Self::SCORE_SHIFT) as i16)
    }

    #[inline(always)]
    fn depth(self) -> i32 {
        i32::from((self.0 >> Self::DEPTH_SHIFT) as u8)
    }

    #[inline(always)]
    fn bound(self) -> Bound {
        match self.0 & Self::BOUND_MASK {
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        }
    }

    /// How many searches before the one numbered `age` it was stored.
    #[inline(always)]
    fn searches_ago(self, age: u8) -> i32 {
        let stored_age = self.0 as u8 >> Self::AGE_SHIFT;
        i32::from(age.wrapping_sub(stored_age) % AGES)
    }

    /// How much it deserves to stay. Of a bucket's words, the one with the lowest priority is replaced.
    #[inline(always)]
    fn priority(self, age: u8) -> i32 {
        if self.is_empty() { i32::MIN } else { self.depth() - DEPTH_LOST_PER_SEARCH * self.searches_ago(age) }
    }
}

/// The slots in which one position may be stored.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; BUCKET_SIZE]);

/// The transposition table.
pub struct HashTable {
    buckets: Box<[Bucket]>,
    /// The number of the current search.
    age: u8,
}

impl HashTable {
    /// An empty table of that size, and of at least one megabyte.
    pub fn new(megabytes: usize) -> Self {
        let count = bucket_count(megabytes);
        let mut buckets = pages::list_for(count);
        buckets.resize_with(count, Bucket::default);
        Self { buckets: buckets.into_boxed_slice(), age: 0 }
    }

    /// Empties the table at a new size. Where memory is short it stays as it is.
    pub fn try_resize(&mut self, megabytes: usize) -> Result<(), TryReserveError> {
        let count = bucket_count(megabytes);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count)?;
        pages::ask_for_large(&mut buckets);
        // The old table goes before the new one's pages are touched, so the two never take up memory together.
        self.buckets = Box::default();
        buckets.resize_with(count, Bucket::default);
        *self = Self { buckets: buckets.into_boxed_slice(), age: 0 };
        Ok(())
    }

    /// Forgets every entry.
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
        // This scales the key to the number of buckets without a division.
        let index = (u128::from(key) * self.buckets.len() as u128) >> u64::BITS;
        &self.buckets[index as usize]
    }

    /// Starts to fetch a bucket from memory, so that it is there when it is probed.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    /// The entry of a position that lies `ply` plies from the root, if there is one.
    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        for slot in &self.bucket(key).0 {
            let word = Word(slot.load(Relaxed));
            if word.holds(key) {
                let score = shorten_win(word.score(), -(ply as i32));
                return Some(Entry { best: word.best(), score, depth: word.depth(), bound: word.bound() });
            }
        }
        None
    }

    /// Stores the entry of a position that lies `ply` plies from the root. It takes the place of the position's
    /// earlier entry, or else of the least useful one in its bucket.
    #[inline(always)]
    pub fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let slots = &self.bucket(key).0;
        let mut target = &slots[0];
        let mut lowest_priority = i32::MAX;
        for slot in slots {
            let old = Word(slot.load(Relaxed));
            if old.holds(key) {
                let is_much_deeper = old.depth() > entry.depth + KEPT_IF_DEEPER_BY;
                if entry.bound != Bound::Exact && is_much_deeper && old.searches_ago(self.age) == 0 {
                    return;
                }
                target = slot;
                entry.best = entry.best.or(old.best());
                break;
            }
            let priority = old.priority(self.age);
            if priority < lowest_priority {
                target = slot;
                lowest_priority = priority;
            }
        }
        entry.score = shorten_win(entry.score, ply as i32);
        target.store(Word::pack(key, self.age, entry).0, Relaxed);
    }
}

fn bucket_count(megabytes: usize) -> usize {
    const MEGABYTE: usize = 1 << 20;
    megabytes.max(1).saturating_mul(MEGABYTE / size_of::<Bucket>())
}

/// Makes a proven or known result `plies` nearer. The search counts its distance from the root, and the table from the position.
#[inline(always)]
fn shorten_win(score: i32, plies: i32) -> i32 {
    let is_known = (MAX_EVALUATION + 1..=BEST_KNOWN).contains(&score.abs());
    if is_known || score.abs() > PROVEN { score + score.signum() * plies } else { score }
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
