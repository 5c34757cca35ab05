//! The ZIP file of a backup: a manifest, and the home's RON files under their own names.

use super::refused;
use crate::disk::{self, Cause, DiskError, Home, Stamp};
use crate::format::{self, LARGEST_FILE, ron_text};
use crate::store::{Refusal, StoreError, Watch};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

const VERSION: u32 = 1;
const MANIFEST: &str = "shashki-backup.ron";
/// The folders of the home that are backed up, as the beginnings of names in the archive.
const FOLDERS: [&str; 4] = ["games/", "imports/", "reviews/", ""];
/// In bytes, once unpacked: some five million games.
const LARGEST: u64 = 4_000 << 20;
/// Every file counts for at least this many bytes, as it does on a disk. That limits their number too.
const SMALLEST_PART: u64 = 4096;
const LARGEST_MANIFEST: u64 = 128 << 20;

/// The list of a backup's files, by which one that is missing is noticed.
#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    files: BTreeMap<String, Part>,
}

/// One file of a backup.
#[derive(Serialize, Deserialize)]
struct Part {
    bytes: u64,
    /// In nanoseconds since 1970. The library lists the newest games first.
    modified: u64,
    /// It could not be read whole even when the backup was made.
    damaged: bool,
}

/// The file of `home` that a part's name stands for. `None` unless it is a plain name in one of our own folders.
fn path_in(home: &Home, name: &str) -> Option<PathBuf> {
    let folder = FOLDERS.into_iter().find(|folder| name.starts_with(folder))?;
    let file = &name[folder.len()..];
    let is_plain = !file.starts_with('.') && !file.contains(|c: char| c.is_control() || "/\\:".contains(c));
    (is_plain && file.to_lowercase().ends_with(".ron")).then(|| home.config.join(folder).join(file))
}

impl Manifest {
    fn is_too_large(&self) -> bool {
        let bytes = self.files.values().map(|part| u128::from(part.bytes.max(SMALLEST_PART))).sum::<u128>();
        bytes > LARGEST.into() || self.files.values().any(|part| part.bytes > LARGEST_FILE)
    }
}

type Archive = ZipArchive<BufReader<File>>;

fn open(path: &Path) -> Result<Archive, StoreError> {
    let file = File::open(path).map_err(|error| DiskError::reading(path, error))?;
    if Stamp::of(path).is_some_and(|stamp| stamp.bytes > LARGEST) {
        return Err(refused(path, Refusal::TooLarge(LARGEST)));
    }
    match ZipArchive::new(BufReader::new(file)) {
        Ok(archive) if archive.index_for_name(MANIFEST).is_some() => Ok(archive),
        _ => Err(refused(path, Refusal::NoBackup)),
    }
}

pub fn check_replaceable(path: &Path) -> Result<(), StoreError> {
    let has_contents = path.is_file() && Stamp::of(path).is_some_and(|stamp| stamp.bytes > 0);
    if has_contents && open(path).is_err() { Err(StoreError::HoldsUnreadable(path.to_owned())) } else { Ok(()) }
}

pub fn pack(home: &Home, damaged: &HashSet<PathBuf>, path: &Path, watch: &Watch) -> Result<(), StoreError> {
    let failure = |error: io::Error| DiskError::writing(path, error);
    let mut files = Vec::new();
    for folder in FOLDERS {
        for file in disk::files_in(&home.config.join(folder), "ron") {
            let name = file.file_name().unwrap_or_default().to_string_lossy().replace(['\\', ':'], "-");
            files.push((format!("{folder}{name}"), file));
        }
    }
    files.retain(|(name, file)| name != MANIFEST && path_in(home, name).is_some() && file.is_file());
    let mut manifest = Manifest { version: VERSION, files: BTreeMap::new() };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options =
        SimpleFileOptions::default().compression_method(CompressionMethod::Deflated).compression_level(Some(1));
    let mut add = |name: &str, bytes: &[u8]| {
        zip.start_file(name, options).map_err(io::Error::from).and_then(|()| zip.write_all(bytes)).map_err(failure)
    };
    for (place, (name, file)) in files.iter().enumerate() {
        watch.reach(place as f32 / files.len() as f32)?;
        let bytes = match disk::read(file, LARGEST_FILE) {
            // A running copy has dropped a game in which nothing happened.
            Err(error) if error.cause == Cause::NotFound => continue,
            read => read?,
        };
        add(name, &bytes)?;
        let modified = Stamp::of(file).unwrap_or_default().modified;
        manifest
            .files
            .insert(name.clone(), Part { bytes: bytes.len() as u64, modified, damaged: damaged.contains(file) });
    }
    if manifest.is_too_large() {
        return Err(DiskError::writing(path, Cause::TooLarge(LARGEST)).into());
    }
    add(MANIFEST, ron_text::write(&manifest, 2).as_bytes())?;
    let bytes = zip.finish().map_err(|error| failure(error.into()))?.into_inner();
    Ok(disk::write(path, &bytes)?)
}

/// The bytes of one part, unless it is missing, fails its checksum, or has more than `most`.
fn read_part(archive: &mut Archive, name: &str, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    archive.by_name(name).ok()?.take(most + 1).read_to_end(&mut bytes).ok()?;
    (bytes.len() as u64 <= most).then_some(bytes)
}

/// Writes the files that the manifest lists into an empty home. Returns those that were damaged already.
pub fn unpack(path: &Path, home: &Home, watch: &Watch) -> Result<HashSet<PathBuf>, StoreError> {
    let damaged = |name: &str| refused(path, Refusal::DamagedPart(format!("{name:.80}")));
    let mut archive = open(path)?;
    let bytes = read_part(&mut archive, MANIFEST, LARGEST_MANIFEST).ok_or_else(|| damaged(MANIFEST))?;
    let manifest = format::decode(bytes).and_then(|text| ron_text::read::<Manifest>(&text, VERSION));
    let manifest = manifest.map_err(|error| StoreError::File(path.join(MANIFEST), error))?;
    if manifest.is_too_large() {
        return Err(refused(path, Refusal::TooLarge(LARGEST)));
    }
    let mut damaged_already = HashSet::new();
    for (place, (name, part)) in manifest.files.iter().enumerate() {
        watch.reach(place as f32 / manifest.files.len() as f32)?;
        let Some(file) = path_in(home, name) else {
            return Err(refused(path, Refusal::Foreign(format!("{name:.80}"))));
        };
        let bytes = read_part(&mut archive, name, part.bytes).filter(|bytes| bytes.len() as u64 == part.bytes);
        Home::write(&file, &bytes.ok_or_else(|| damaged(name))?)?;
        disk::set_modified(&file, part.modified);
        if part.damaged {
            damaged_already.insert(file);
        }
    }
    Ok(damaged_already)
}
