//! The file of one material: a label, where each block ends, and the blocks. All numbers are little-endian.
//!
//! The blocks of verdicts come first, and then those of delays. Each is deflated by itself, and ends with a CRC-32 that
//! also covers the label and the block's number.

use super::entry::Entry;
use super::material::Material;
use crate::disk;
use crate::engine::tables::Verdict;
use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};
use rayon::prelude::*;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// The version of the format. Files of another version are built again.
const VERSION: u32 = 1;
/// The bytes of the label, which is padded with spaces.
const LABEL: usize = 48;
/// The bytes of a checksum, and of where a block ends.
const WORD: usize = size_of::<u32>();
const LARGEST_FILE: u64 = u32::MAX as u64;

/// The positions in a block of verdicts. A search must often unpack one, so they are small.
pub const VERDICTS_IN_A_BLOCK: usize = 1 << 13;
/// The positions in a block of delays, which have a byte each.
pub const DELAYS_IN_A_BLOCK: usize = 1 << 15;
const VERDICTS_IN_A_BYTE: usize = 4;
/// The bytes of an unpacked block of verdicts.
pub const VERDICT_BLOCK_BYTES: usize = VERDICTS_IN_A_BLOCK / VERDICTS_IN_A_BYTE;
const VERDICT_BITS: usize = 2;
/// No block is larger, even if deflating has made it grow.
const LARGEST_BLOCK: usize = 2 * DELAYS_IN_A_BLOCK;

pub fn path(folder: &Path, material: Material) -> PathBuf {
    folder.join(format!("{material}.results"))
}

fn label(material: Material) -> String {
    let text = format!("Shashki results, version {VERSION}: {material}");
    format!("{text:LABEL$}")
}

/// The number of blocks of verdicts, which is also that of the first block of delays.
pub fn verdict_blocks(material: Material) -> usize {
    material.size().div_ceil(VERDICTS_IN_A_BLOCK)
}

pub fn blocks(material: Material) -> usize {
    verdict_blocks(material) + material.size().div_ceil(DELAYS_IN_A_BLOCK)
}

/// The verdict at that `place` in an unpacked block.
#[inline(always)]
pub fn verdict_at(block: &[u8], place: usize) -> Verdict {
    let shift = place % VERDICTS_IN_A_BYTE * VERDICT_BITS;
    Entry(block[place / VERDICTS_IN_A_BYTE] >> shift & ((1 << VERDICT_BITS) - 1)).verdict()
}

/// A verdict that is not stored repeats the one before it, which costs next to nothing when it is deflated.
fn packed_verdicts(entries: &[Entry]) -> Vec<u8> {
    let mut bytes = vec![0; VERDICT_BLOCK_BYTES];
    let mut code = 0;
    for (place, entry) in entries.iter().enumerate() {
        code = if entry.is_stored() { entry.0 - entry.delay() } else { code };
        bytes[place / VERDICTS_IN_A_BYTE] |= code << (place % VERDICTS_IN_A_BYTE * VERDICT_BITS);
    }
    bytes
}

fn delays(entries: &[Entry]) -> Vec<u8> {
    entries.iter().map(|entry| entry.delay()).collect()
}

/// The whole file for these `entries`.
pub fn contents(material: Material, entries: &[Entry]) -> Vec<u8> {
    let verdicts = entries.par_chunks(VERDICTS_IN_A_BLOCK).map(packed_verdicts);
    let plain = verdicts.chain(entries.par_chunks(DELAYS_IN_A_BLOCK).map(delays));
    let new_packer = || Compress::new(Compression::default(), false);
    let blocks: Vec<Vec<u8>> = plain.map_init(new_packer, |packer, plain| deflate(packer, &plain)).collect();

    let label = label(material);
    let mut bytes = label.clone().into_bytes();
    let mut end = LABEL + WORD * blocks.len();
    for block in &blocks {
        end += block.len() + WORD;
        bytes.extend(u32::try_from(end).expect("a file is smaller than 4 GB").to_le_bytes());
    }
    for (number, block) in blocks.iter().enumerate() {
        bytes.extend(block);
        bytes.extend(checksum(&label, number, block));
    }
    bytes
}

fn deflate(packer: &mut Compress, plain: &[u8]) -> Vec<u8> {
    let mut packed = Vec::with_capacity(LARGEST_BLOCK);
    packer.reset();
    let status = packer.compress_vec(plain, &mut packed, FlushCompress::Finish);
    assert!(matches!(status, Ok(Status::StreamEnd)), "there is room for any block");
    packed.as_slice().to_vec()
}

fn checksum(label: &str, number: usize, deflated: &[u8]) -> [u8; WORD] {
    let mut hasher = crc32fast::Hasher::new_with_initial(number as u32);
    hasher.update(label.as_bytes());
    hasher.update(deflated);
    hasher.finalize().to_le_bytes()
}

/// The deflated part of a stored block, if its checksum is right.
fn checked<'a>(label: &str, number: usize, stored: &'a [u8]) -> Option<&'a [u8]> {
    let (deflated, sum) = stored.split_last_chunk()?;
    (*sum == checksum(label, number, deflated)).then_some(deflated)
}

/// Where each block begins, and where the last one ends.
fn read_bounds(file: &mut impl Read, material: Material) -> Option<Vec<u32>> {
    let mut header = vec![0; LABEL + WORD * blocks(material)];
    file.read_exact(&mut header).ok()?;
    let ends = header.strip_prefix(label(material).as_bytes())?.as_chunks().0;
    Some(std::iter::once(header.len() as u32).chain(ends.iter().map(|&end| u32::from_le_bytes(end))).collect())
}

/// Whether the file is there, and every block of it is whole.
pub fn is_sound(folder: &Path, material: Material) -> bool {
    let Ok(bytes) = disk::read(&path(folder, material), LARGEST_FILE) else { return false };
    let Some(bounds) = read_bounds(&mut &bytes[..], material) else { return false };
    let label = label(material);
    bounds.array_windows().enumerate().all(|(number, &[start, end])| {
        bytes.get(start as usize..end as usize).and_then(|stored| checked(&label, number, stored)).is_some()
    })
}

/// A file from which blocks are read one at a time. It is opened for each, since some systems allow few open files.
pub struct Reader {
    path: PathBuf,
    label: String,
    bounds: Vec<u32>,
    unpacker: Decompress,
}

impl Reader {
    /// `None` if the file is missing or its header is damaged.
    pub fn open(folder: &Path, material: Material) -> Option<Self> {
        let path = path(folder, material);
        let bounds = read_bounds(&mut File::open(&path).ok()?, material)?;
        Some(Self { path, label: label(material), bounds, unpacker: Decompress::new(false) })
    }

    /// Unpacks a block into `plain`, which has just its size. `None` if it is damaged.
    pub fn read(&mut self, number: usize, plain: &mut [u8]) -> Option<()> {
        let start = self.bounds[number];
        let length = self.bounds[number + 1].checked_sub(start)? as usize;
        let mut stored = vec![0; length.min(LARGEST_BLOCK)];
        let mut file = File::open(&self.path).ok()?;
        file.seek(SeekFrom::Start(start.into())).ok()?;
        file.read_exact(&mut stored).ok()?;
        let deflated = checked(&self.label, number, &stored)?;
        self.unpacker.reset(false);
        let status = self.unpacker.decompress(deflated, plain, FlushDecompress::Finish).ok()?;
        (status == Status::StreamEnd).then_some(())
    }
}
