//! Tables of results, for endings that are too many for a distance each. They stay on disk, compressed.
//!
//! Beside each win is its delay: the plies of kings that come before progress, which is a capture or a move of a man.
//! That is what the draw counts limit, and shortening it converts any win.

mod build;
mod cache;
mod cell;
mod entry;
mod file;
mod material;
#[cfg(test)]
mod tests;
mod verify;

pub use build::complete;
pub use verify::verify;

use super::Verdict;
use crate::rules::board::Board;
use cache::Cache;
use file::{DELAYS_IN_A_BLOCK, Reader, VERDICT_BLOCK_BYTES, VERDICTS_IN_A_BLOCK};
use material::Material;
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

/// The most memory that unpacked verdicts take.
const VERDICT_CACHE_BYTES: usize = 64 << 20;
/// The same for delays, which are read only at the root of a search.
const DELAY_CACHE_BYTES: usize = 8 << 20;

/// The files of one folder. They suit only a game of men and kings on the dark squares of the 8×8 board.
pub struct Results {
    folder: PathBuf,
    pieces: u32,
    /// By the key of their material.
    shelves: Vec<Shelf>,
    verdicts: Cache,
    delays: Cache,
    /// The first file that could not be read.
    damaged: OnceLock<PathBuf>,
}

/// The file of one material.
#[derive(Default)]
struct Shelf {
    /// The blocks of all files before it. With them, a block has a number of its own in the caches.
    blocks_before: usize,
    state: Mutex<State>,
}

/// How far a file has been used.
#[derive(Default)]
enum State {
    #[default]
    Unread,
    Open(Box<Reader>),
    /// It is not tried again, or a search would crawl.
    Damaged,
}

impl Results {
    /// Reads nothing yet.
    pub fn new(folder: &Path, pieces: u32) -> Self {
        let mut shelves: Vec<Shelf> = std::iter::repeat_with(Shelf::default).take(Material::KEYS).collect();
        let mut blocks = 0;
        for material in Material::all(pieces) {
            shelves[material.key()].blocks_before = blocks;
            blocks += file::blocks(material);
        }
        Self {
            folder: folder.to_owned(),
            pieces,
            shelves,
            verdicts: Cache::new(VERDICT_CACHE_BYTES, VERDICT_BLOCK_BYTES),
            delays: Cache::new(DELAY_CACHE_BYTES, DELAYS_IN_A_BLOCK),
            damaged: OnceLock::new(),
        }
    }

    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    /// Their size on disk.
    pub fn bytes(&self) -> u64 {
        let sizes =
            Material::all(self.pieces).into_iter().map(|material| file::path(&self.folder, material).metadata());
        sizes.flatten().map(|metadata| metadata.len()).sum()
    }

    /// Checks every block, and returns the first file that is missing or damaged.
    pub fn find_damage(&self) -> Option<PathBuf> {
        let materials = Material::all(self.pieces).into_par_iter();
        let unsound = materials.find_first(|&material| !file::is_sound(&self.folder, material))?;
        Some(file::path(&self.folder, unsound))
    }

    /// A file in which a lookup has met damage.
    pub fn damage_met(&self) -> Option<&Path> {
        self.damaged.get().map(PathBuf::as_path)
    }

    /// The verdict of a covered board with White to move and no capture due. `None` if its block is damaged.
    #[inline(always)]
    pub fn verdict(&self, board: &Board) -> Option<Verdict> {
        let material = Material::of(board);
        let number = material.number(board);
        let look = |bytes: &[u8]| file::verdict_at(bytes, number % VERDICTS_IN_A_BLOCK);
        self.look_in(&self.verdicts, material, number / VERDICTS_IN_A_BLOCK, look)
    }

    /// The delay of such a board, if it is won.
    pub fn delay(&self, board: &Board) -> Option<u16> {
        let material = Material::of(board);
        let number = material.number(board);
        let block = file::verdict_blocks(material) + number / DELAYS_IN_A_BLOCK;
        self.look_in(&self.delays, material, block, |bytes| bytes[number % DELAYS_IN_A_BLOCK].into())
    }

    #[inline(always)]
    fn look_in<T>(&self, cache: &Cache, material: Material, block: usize, look: impl FnOnce(&[u8]) -> T) -> Option<T> {
        let blocks_before = self.shelves[material.key()].blocks_before;
        cache.with(blocks_before + block, |bytes| self.fetch(material, block, bytes), look)
    }

    #[cold]
    fn fetch(&self, material: Material, block: usize, bytes: &mut [u8]) -> Option<()> {
        let mut state = self.shelves[material.key()].state.lock().unwrap_or_else(PoisonError::into_inner);
        if let State::Unread = *state
            && let Some(reader) = Reader::open(&self.folder, material)
        {
            *state = State::Open(Box::new(reader));
        }
        if let State::Open(reader) = &mut *state
            && reader.read(block, bytes).is_some()
        {
            return Some(());
        }
        *state = State::Damaged;
        self.damaged.get_or_init(|| file::path(&self.folder, material));
        None
    }
}
