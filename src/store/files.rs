//! Reading files of games, wherever the user keeps them.

use super::{StoreError, Watch};
use crate::disk::{self, Cause, DiskError};
use crate::format::{self, Decoded, Encoding, Format, LARGEST_FILE, ReadOptions, Reading};
use crate::game::Game;
use crate::rules::{Position, Rules};
use std::path::{Path, PathBuf};

/// The decoded text of a file of games, or of games that were pasted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFile {
    pub path: PathBuf,
    pub text: String,
    /// The checksum of the bytes on disk. Pasted text has none.
    pub checksum: Option<u32>,
    /// `None` if the bytes leave no doubt of their encoding.
    pub guess: Option<Guess>,
    /// The user has named the rules of any game that names none, so no others are tried.
    pub keeps_rules: bool,
    encoding: Encoding,
}

/// The encoding that a file was read in, where another might be right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub path: PathBuf,
    pub encoding: Encoding,
    /// Whether the user chose it.
    pub is_named: bool,
    /// Some of the bytes that it matters for.
    sample: Vec<u8>,
}

/// A game, or a whole file, that can't be read.
pub struct Unread {
    pub error: StoreError,
    /// The game up to its fault, with the rest in a comment.
    pub partial: Option<Box<Reading>>,
}

impl From<StoreError> for Unread {
    fn from(error: StoreError) -> Self {
        Self { error, partial: None }
    }
}

impl GameFile {
    /// Reads a file, and finds its encoding from the bytes.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        Self::open_as(path, None, &Watch::default())
    }

    /// Reads a file in `encoding`, or with none in the encoding that its bytes suggest.
    pub fn open_as(path: &Path, encoding: Option<Encoding>, watch: &Watch) -> Result<Self, StoreError> {
        let bytes = disk::read_while(path, LARGEST_FILE, |share| watch.reach(share).is_ok())?;
        watch.check()?;
        let checksum = crc32fast::hash(&bytes);
        Self::decode(path, bytes, encoding, Some(checksum))
    }

    /// Takes text that has no file. `name` stands for it in messages.
    pub fn pasted(name: &str, text: String) -> Result<Self, StoreError> {
        if text.len() as u64 > LARGEST_FILE {
            return Err(DiskError::reading(Path::new(name), Cause::TooLarge(LARGEST_FILE)).into());
        }
        Self::decode(Path::new(name), text.into_bytes(), None, None)
    }

    fn decode(path: &Path, bytes: Vec<u8>, named: Option<Encoding>, checksum: Option<u32>) -> Result<Self, StoreError> {
        let path = path.to_owned();
        let sample = doubtful_bytes(&bytes);
        let Decoded { text, encoding } =
            format::decode_as(bytes, named).map_err(|error| StoreError::File(path.clone(), error))?;
        let guess = match sample {
            Some(sample) if !encoding.is_unicode() => {
                Some(Guess { path: path.clone(), encoding, is_named: named.is_some(), sample })
            }
            _ => None,
        };
        Ok(Self { path, text, checksum, guess, keeps_rules: false, encoding })
    }

    /// Each game or its fault; or one fault, if none can be read. `rules` is for games that name none.
    pub fn games(&self, rules: Rules) -> impl Iterator<Item = Result<Game, StoreError>> + Send {
        self.readings(rules, None, Watch::default()).map(|read| match read {
            Ok(reading) => Ok(reading.game),
            Err(unread) => Err(unread.error),
        })
    }

    /// As [`games`](Self::games), with warnings. `start` is for games that give no position.
    /// It ends early if `watch` is stopped.
    pub fn readings(
        &self,
        rules: Rules,
        start: Option<Position>,
        watch: Watch,
    ) -> impl Iterator<Item = Result<Reading, Unread>> + Send {
        let options = ReadOptions {
            expected: Format::of_path(&self.path),
            rules,
            keeps_rules: self.keeps_rules,
            start,
            encoding: Some(self.encoding),
        };
        let mut readings = None;
        let mut file_error = None;
        match format::read_with(&self.text, options) {
            Ok(found) => readings = Some(found),
            Err(error) => file_error = Some(error),
        }
        std::iter::from_fn(move || {
            if let Some(error) = file_error.take() {
                return Some(Err(StoreError::File(self.path.clone(), error).into()));
            }
            let readings = readings.as_mut()?;
            let share = readings.bytes_read() as f32 / self.text.len().max(1) as f32;
            if watch.reach(share).is_err() {
                return None;
            }
            let read = readings.next()?;
            Some(read.map_err(|broken| Unread {
                error: StoreError::Game(self.path.clone(), broken.error),
                partial: broken.partial,
            }))
        })
    }
}

impl Guess {
    /// A few of the file's words as they read in `encoding`, for a person to choose by.
    pub fn sample_in(&self, encoding: Encoding) -> String {
        let decoded = format::decode_as(self.sample.clone(), Some(encoding));
        // A wrong encoding gives box drawings and the like, which few fonts have.
        let is_odd = |c: char| c.is_control() || (c >= '\u{2200}' && !c.is_alphabetic());
        decoded.map(|decoded| decoded.text.replace(is_odd, "·")).unwrap_or_default()
    }
}

/// The part of a line around the first byte that is not UTF-8.
fn doubtful_bytes(bytes: &[u8]) -> Option<Vec<u8>> {
    /// The bytes to keep on each side. Together they are a few words, which fit on a button.
    const BEFORE: usize = 12;
    const AFTER: usize = 48;
    let Err(error) = str::from_utf8(bytes) else { return None };
    let (sound, rest) = bytes.split_at(error.valid_up_to());
    let in_line = |byte: &&u8| !matches!(byte, b'\n' | b'\r');
    let before = sound.iter().rev().take(BEFORE).take_while(in_line).count();
    let after = rest.iter().take(AFTER).take_while(in_line).count();
    Some(bytes[sound.len() - before..sound.len() + after].to_vec())
}
