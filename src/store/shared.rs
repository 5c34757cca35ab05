//! A small RON file that several running copies change: each reads, changes and writes it under a lock.

use super::StoreError;
use crate::disk::{self, Cause, Home};
use crate::format::{self, FileError, ron_text};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::path::PathBuf;

/// The most bytes that such a file may have. Years of use come nowhere near it.
const LARGEST: u64 = 64 << 20;
/// Anything nested deeper than this is written on one line.
const LAYOUT_DEPTH: usize = 4;

/// A value that is kept in such a file. Where there is no file, it has its default.
pub trait Shared: Default + Clone + PartialEq + Serialize + DeserializeOwned {
    /// The file's name, without `.ron`.
    const NAME: &str;
    /// `Default` must put it in the file, as `version`.
    const VERSION: u32;

    /// Reads the file. A damaged one is set aside, and `warn` hears of it. One from a newer release is an error.
    fn load(home: &Home, warn: &mut dyn FnMut(StoreError)) -> Result<Self, StoreError> {
        match read(home) {
            // Only under the lock is it sure that no one has put a sound file in its place meanwhile.
            Err(StoreError::File(path, error)) if is_damage(&error) => {
                Self::update(home, warn, |_| {}).map_err(|_| StoreError::File(path, error))
            }
            read => read,
        }
    }

    /// Applies `change` to what is on disk now, and returns the result.
    fn update(
        home: &Home,
        warn: &mut dyn FnMut(StoreError),
        change: impl FnOnce(&mut Self),
    ) -> Result<Self, StoreError> {
        let _lock = home.lock(Self::NAME)?;
        let before: Self = match read(home) {
            Err(StoreError::File(path, error)) if is_damage(&error) => {
                let aside = disk::set_aside(&path)?;
                warn(StoreError::SetAside(path, aside, error));
                Self::default()
            }
            read => read?,
        };
        let mut value = before.clone();
        change(&mut value);
        if value != before {
            Home::write(&path_of::<Self>(home), value.text(home)?.as_bytes())?;
        }
        Ok(value)
    }

    /// The text of its file, unless that could not be read again.
    fn text(&self, home: &Home) -> Result<String, StoreError> {
        let text = ron_text::write(self, LAYOUT_DEPTH);
        disk::check_size(&path_of::<Self>(home), text.as_bytes(), LARGEST)?;
        Ok(text)
    }
}

pub fn path_of<T: Shared>(home: &Home) -> PathBuf {
    home.config.join(T::NAME).with_extension("ron")
}

pub fn is_damage(error: &FileError) -> bool {
    !matches!(error, FileError::Newer(_))
}

/// Reads the file, and leaves it as it is even if it is damaged.
pub fn read<T: Shared>(home: &Home) -> Result<T, StoreError> {
    let path = path_of::<T>(home);
    let bytes = match disk::read(&path, LARGEST) {
        Err(error) if error.cause == Cause::NotFound => return Ok(T::default()),
        bytes => bytes?,
    };
    let value = format::decode(bytes).and_then(|text| ron_text::read(&text, T::VERSION));
    value.map_err(|error| StoreError::File(path, error))
}
