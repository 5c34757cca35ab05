//! Reads and writes whole files, so that no crash leaves one half written.

use super::sync::sync;
use super::{Cause, DiskError};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

const UNFINISHED: &str = ".shashki-unfinished-";

/// Tells whether a file has changed, without reading it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    pub bytes: u64,
    /// Nanoseconds since 1970.
    pub modified: u64,
}

impl Stamp {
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

/// As [`read`], but `goes_on` hears of the share that is done, and may end it there.
pub fn read_while(path: &Path, limit: u64, goes_on: impl Fn(f32) -> bool) -> Result<Vec<u8>, DiskError> {
    const STEP: u64 = 4 << 20;
    let attempt = || -> Result<Vec<u8>, Cause> {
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
            if !goes_on(bytes.len() as f32 / metadata.len().max(1) as f32) {
                break;
            }
        }
        Ok(bytes)
    };
    attempt().map_err(|cause| DiskError::reading(path, cause))
}

/// Refuses `bytes` for a file that is read with this `limit`, if it could not be read again.
pub fn check_size(path: &Path, bytes: &[u8], limit: u64) -> Result<(), DiskError> {
    if bytes.len() as u64 > limit { Err(DiskError::writing(path, Cause::TooLarge(limit))) } else { Ok(()) }
}

/// Writes a temporary file, syncs it and renames it: `path` holds the old bytes or the new, whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), DiskError> {
    let attempt = || -> Result<(), Cause> {
        // A rename would replace a link instead of the file behind it.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&target).ok();
        match &existing {
            Some(metadata) if !metadata.is_file() => return Err(Cause::NotAFile),
            Some(metadata) if metadata.permissions().readonly() => return Err(Cause::ReadOnly),
            _ => {}
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut file = tempfile::Builder::new().prefix(UNFINISHED).make_in(folder, |path| File::create_new(path))?;
        file.as_file_mut().write_all(bytes)?;
        if let Some(metadata) = existing {
            // Some file systems have no permissions to keep.
            let _ = file.as_file().set_permissions(metadata.permissions());
        }
        sync(file.as_file())?;
        let mut unfinished = file.into_temp_path();
        replace(&unfinished, &target)?;
        unfinished.disable_cleanup(true);
        // Makes the rename itself survive a power cut, where folders can be synced.
        let _ = File::open(folder).and_then(|folder| sync(&folder));
        Ok(())
    };
    attempt().map_err(|cause| DiskError::writing(path, cause))
}

/// Windows refuses while another program, such as a virus scanner, is looking at either file.
fn replace(new: &Path, old: &Path) -> io::Result<()> {
    const SHARING_VIOLATION: i32 = 32;
    let is_busy = |error: &io::Error| {
        cfg!(windows)
            && (error.kind() == io::ErrorKind::PermissionDenied || error.raw_os_error() == Some(SHARING_VIOLATION))
    };
    for wait in [10, 40, 150, 400] {
        match fs::rename(new, old) {
            Err(error) if is_busy(&error) => std::thread::sleep(Duration::from_millis(wait)),
            done => return done,
        }
    }
    fs::rename(new, old)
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

/// The files in `folder` with that extension, in order. None if there is no such folder.
pub fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> =
        entries.filter(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))).collect();
    paths.sort();
    paths
}

/// Removes the temporary files that killed programs left in `folder`.
pub fn sweep(folder: &Path) {
    /// No write that is still going on is this old.
    const ABANDONED: Duration = Duration::from_secs(3600);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED) && age().is_some_and(|age| age > ABANDONED) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
