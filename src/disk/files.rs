//! Reads and writes whole files, so that no crash leaves one half written.

use super::sync::sync;
use super::{Cause, DiskError};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

/// Begins the name of every temporary file, so that [`sweep`] can find the ones that are left behind.
const UNFINISHED_PREFIX: &str = ".shashki-unfinished-";

/// Tells whether a file has changed, without reading it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub bytes: u64,
    /// Nanoseconds since 1970.
    pub modified: u64,
}

impl Stamp {
    /// The file's size and time of change, or `None` if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(Self { bytes: metadata.len(), modified: modified.unwrap_or_default().as_nanos() as u64 })
    }
}

/// Reads a file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, DiskError> {
    read_while(path, limit, |_| true)
}

/// As [`read`], but calls `goes_on` with the share that has been read, and stops early if that returns false.
pub fn read_while(path: &Path, limit: u64, goes_on: impl Fn(f32) -> bool) -> Result<Vec<u8>, DiskError> {
    read_in_steps(path, limit, goes_on).map_err(|cause| DiskError::reading(path, cause))
}

fn read_in_steps(path: &Path, limit: u64, goes_on: impl Fn(f32) -> bool) -> Result<Vec<u8>, Cause> {
    /// Few enough bytes that a request to stop is noticed at once, even on a slow disk.
    const STEP: u64 = 4 << 20;
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(Cause::NotAFile);
    }
    if metadata.len() > limit {
        return Err(Cause::TooLarge(limit));
    }
    let file = File::open(path)?;
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    while (&file).take(STEP).read_to_end(&mut bytes)? > 0 {
        // A device or a pipe has no length, and may have no end.
        if bytes.len() as u64 > limit {
            return Err(Cause::TooLarge(limit));
        }
        let share = bytes.len() as f32 / metadata.len().max(1) as f32;
        if !goes_on(share) {
            break;
        }
    }
    Ok(bytes)
}

/// Refuses `bytes` for a file that is read with this `limit`, if it could not be read again.
pub fn check_size(path: &Path, bytes: &[u8], limit: u64) -> Result<(), DiskError> {
    if bytes.len() as u64 > limit { Err(DiskError::writing(path, Cause::TooLarge(limit))) } else { Ok(()) }
}

/// Writes a temporary file, syncs it and renames it: `path` holds the old bytes or the new, whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), DiskError> {
    write_and_rename(path, bytes).map_err(|cause| DiskError::writing(path, cause))
}

fn write_and_rename(path: &Path, bytes: &[u8]) -> Result<(), Cause> {
    // A rename would replace a link instead of the file behind it.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&target).ok();
    match &existing {
        Some(metadata) if !metadata.is_file() => return Err(Cause::NotAFile),
        Some(metadata) if metadata.permissions().readonly() => return Err(Cause::ReadOnly),
        _ => {}
    }
    let folder = match target.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    };
    let mut file = tempfile::Builder::new().prefix(UNFINISHED_PREFIX).make_in(folder, |path| File::create_new(path))?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(metadata) = existing {
        // Some file systems have no permissions to keep.
        let _ = file.as_file().set_permissions(metadata.permissions());
    }
    sync(file.as_file())?;
    let mut unfinished = file.into_temp_path();
    replace(&unfinished, &target)?;
    unfinished.disable_cleanup(true);
    // This makes the rename itself survive a power cut, where folders can be synced.
    if let Ok(folder) = File::open(folder) {
        let _ = sync(&folder);
    }
    Ok(())
}

/// Renames `new` over `old`. Windows refuses while another program, such as a virus scanner, is looking at either file,
/// so there it tries several times.
fn replace(new: &Path, old: &Path) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    /// The pauses between tries. Together they outlast a scan of one file, and are still under a second.
    const PAUSES_MS: [u64; 4] = [10, 40, 150, 400];
    let is_busy = |error: &io::Error| {
        cfg!(windows)
            && (error.kind() == io::ErrorKind::PermissionDenied || error.raw_os_error() == Some(SHARING_VIOLATION))
    };
    for wait in PAUSES_MS {
        match fs::rename(new, old) {
            Err(error) if is_busy(&error) => std::thread::sleep(Duration::from_millis(wait)),
            done => return done,
        }
    }
    fs::rename(new, old)
}

/// Gives a file the time of a [`Stamp`], if the system allows. The time only says where the library lists its games.
pub fn set_modified(path: &Path, modified: u64) {
    let time = UNIX_EPOCH + Duration::from_nanos(modified);
    let _ = File::options().write(true).open(path).and_then(|file| file.set_modified(time));
}

/// Removes a file. It is no error if there is none.
pub fn remove(path: &Path) -> Result<(), DiskError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(DiskError::writing(path, error)),
        _ => Ok(()),
    }
}

/// Renames a file that can't be read, so that nothing overwrites it. Returns its new path.
pub fn set_aside(path: &Path) -> Result<PathBuf, DiskError> {
    let aside = (1..)
        .map(|number| path.with_added_extension(format!("damaged-{number}")))
        .find(|candidate| !candidate.exists())
        .unwrap_or_default();
    fs::rename(path, &aside).map_err(|error| DiskError::writing(path, error))?;
    Ok(aside)
}

/// The files in `folder` with that extension, sorted by name. A missing folder has none.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)));
    paths.sort();
    paths
}

/// Removes the temporary files that killed programs left in `folder`.
pub fn sweep(folder: &Path) {
    /// No write that is still going on is this old.
    const ABANDONED: Duration = Duration::from_secs(3600);
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        let is_temporary = entry.file_name().to_string_lossy().starts_with(UNFINISHED_PREFIX);
        if is_temporary && age_of(&entry).is_some_and(|age| age > ABANDONED) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The time since the file was last changed.
fn age_of(entry: &fs::DirEntry) -> Option<Duration> {
    let modified = entry.metadata().ok()?.modified().ok()?;
    modified.elapsed().ok()
}
