//! Why a file could not be read or written.

use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// A failed read or write of one file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("can’t {} {}: {cause}", if *.writing { "write" } else { "read" }, .path.display())]
pub struct DiskError {
    pub path: PathBuf,
    /// Whether the file was being written, and not read.
    pub writing: bool,
    pub cause: Cause,
}

/// What went wrong, sorted into the cases that a user can act on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    NotFound,
    ReadOnly,
    Denied,
    Full,
    NotAFile,
    /// The file is larger than this many bytes.
    TooLarge(u64),
    /// Any other failure, in the system's own words.
    Other(String),
}

impl DiskError {
    pub fn reading(path: &Path, cause: impl Into<Cause>) -> Self {
        Self { path: path.to_owned(), writing: false, cause: cause.into() }
    }

    pub fn writing(path: &Path, cause: impl Into<Cause>) -> Self {
        Self { path: path.to_owned(), writing: true, cause: cause.into() }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotFound => f.write_str("there is no such file or folder"),
            Self::ReadOnly => f.write_str("the file or disk is read-only"),
            Self::Denied => f.write_str("permission was denied"),
            Self::Full => f.write_str("the disk is full"),
            Self::NotAFile => f.write_str("it is not an ordinary file"),
            Self::TooLarge(bytes) => write!(f, "it is larger than the limit of {bytes} bytes"),
            Self::Other(text) => f.write_str(text),
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => Self::NotFound,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::PermissionDenied => Self::Denied,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::IsADirectory => Self::NotAFile,
            _ => Self::Other(error.to_string()),
        }
    }
}
