//! Tables on disk. A file of distances has the values, then a trailer with a version and a checksum.
//!
//! The results have a folder of their own.

use super::index::Index;
use super::results::{self, Results};
use super::{Distances, Tables};
use crate::disk::{self, DiskError, Home};
use crate::engine::Stop;
use crate::rules::Rules;
use crate::rules::russian::Russian;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The version of the format. Tables of another version are built again.
const VERSION: u32 = 1;
/// The bytes of the label, which is padded with spaces.
const LABEL: usize = 60;
/// The bytes after the values: the label, then a little-endian CRC-32 of everything before it.
pub const TRAILER: usize = LABEL + size_of::<u32>();
/// No file larger than this is read. The largest tables have 187 MB.
const LARGEST_FILE: u64 = 256 << 20;
/// The smallest tables have one piece for each side.
const FEWEST_PIECES: u32 = 2;
/// The distance tables take about this share of a build that has results too.
const SHARE_OF_DISTANCES: f32 = 0.1;

/// Why a file of tables could not be used or kept.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TableError {
    /// It could not be read or written.
    #[error(transparent)]
    Disk(DiskError),
    /// It was cut short or changed, or is of another version.
    #[error("the endgame tables in {} are damaged, or of another version", .0.display())]
    Damaged(PathBuf),
}

/// The text that says what a file holds.
fn label(rules: Rules, pieces: u32) -> String {
    let text = format!("Shashki tables, version {VERSION}: {rules}, {pieces} pieces");
    format!("{text:LABEL$}")
}

/// Adds the trailer to the values in `bytes`.
pub fn seal(bytes: &mut Vec<u8>, rules: Rules, pieces: u32) {
    bytes.extend(label(rules, pieces).bytes());
    let checksum = crc32fast::hash(bytes);
    bytes.extend(checksum.to_le_bytes());
}

/// The file in `folder` for tables of that kind.
fn path(folder: &Path, rules: Rules, pieces: u32) -> PathBuf {
    if pieces > Tables::large(rules) {
        return mark(folder, rules, pieces);
    }
    folder.join(format!("{}-{pieces}.table", rules.same_moves()))
}

/// The file that says that the results of that many pieces were finished.
fn mark(folder: &Path, rules: Rules, pieces: u32) -> PathBuf {
    results_folder(folder, rules).join(format!("finished-{pieces}"))
}

/// The folder of the results within `folder`.
fn results_folder(folder: &Path, rules: Rules) -> PathBuf {
    folder.join(format!("{}-results", rules.same_moves()))
}

impl Tables {
    /// Reads the contents of a file. `None` unless `bytes` are whole, unchanged tables of just that kind.
    pub fn from_bytes(bytes: Vec<u8>, rules: Rules, pieces: u32) -> Option<Self> {
        let rules = rules.same_moves();
        let index = Index::new(rules, pieces.min(Self::large(rules)));
        let (sealed, checksum) = bytes.split_last_chunk()?;
        let stored_label = sealed.get(index.size()..)?;
        if stored_label != label(rules, pieces).as_bytes() || crc32fast::hash(sealed) != u32::from_le_bytes(*checksum) {
            return None;
        }
        Some(Self { distances: Arc::new(Distances { rules, index, bytes }), results: None })
    }

    /// Writes the distance tables into `folder`, and clears away what an interrupted write left there.
    pub fn save(&self, folder: &Path) -> Result<(), DiskError> {
        disk::sweep(folder);
        Home::write(&path(folder, self.distances.rules, self.distance_pieces()), &self.distances.bytes)
    }

    /// The sizes for which `folder` has a file, sound or not, largest first.
    pub fn on_disk(folder: &Path, rules: Rules) -> Vec<u32> {
        let sizes = (FEWEST_PIECES..=Self::largest(rules)).rev();
        sizes.filter(|&pieces| path(folder, rules, pieces).exists()).collect()
    }

    /// The first of those.
    pub fn largest_on_disk(folder: &Path, rules: Rules) -> Option<u32> {
        Self::on_disk(folder, rules).first().copied()
    }

    /// Reads the largest of the large tables in `folder` that are sound.
    pub fn load_largest(folder: &Path, rules: Rules) -> Option<Self> {
        let distances = Self::load(folder, rules, Self::large(rules)).ok()?;
        let mut sizes = Self::on_disk(folder, rules).into_iter().filter(|&pieces| pieces > Self::large(rules));
        Some(sizes.find_map(|pieces| distances.load_results(folder, pieces).ok()).unwrap_or(distances))
    }

    /// Reads the tables of just that size from `folder`.
    pub fn load(folder: &Path, rules: Rules, pieces: u32) -> Result<Self, TableError> {
        if pieces > Self::large(rules) {
            return Self::load(folder, rules, Self::large(rules))?.load_results(folder, pieces);
        }
        let path = path(folder, rules, pieces);
        let bytes = disk::read(&path, LARGEST_FILE).map_err(TableError::Disk)?;
        Self::from_bytes(bytes, rules, pieces).ok_or(TableError::Damaged(path))
    }

    /// Loads tables of just that size, or else builds and saves them. `problem` hears of a file
    /// that was bad or could not be written, and the work goes on. Results that can't be written are left out, since
    /// they are read from disk. `None` if it was stopped.
    pub fn load_or_build(
        folder: &Path,
        (rules, pieces): (Rules, u32),
        stop: &Stop,
        progress: &mut dyn FnMut(f32),
        problem: &mut dyn FnMut(TableError),
    ) -> Option<Self> {
        if pieces > Self::large(rules) {
            let first_part = &mut |share| progress(share * SHARE_OF_DISTANCES);
            let mut is_saved = true;
            let note = &mut |error: TableError| {
                is_saved &= !matches!(&error, TableError::Disk(error) if error.writing);
                problem(error);
            };
            let distances = Self::load_or_build(folder, (rules, Self::large(rules)), stop, first_part, note)?;
            // Results without their distance tables could never be loaded.
            if !is_saved {
                return Some(distances);
            }
            let second_part = &mut |share| progress(SHARE_OF_DISTANCES + share * (1.0 - SHARE_OF_DISTANCES));
            return distances.load_or_build_results(folder, pieces, stop, second_part, problem);
        }
        match Self::load(folder, rules, pieces) {
            Ok(tables) => return Some(tables),
            Err(error) if path(folder, rules, pieces).exists() => problem(error),
            Err(_) => {}
        }
        let tables = Self::build(rules, pieces, stop, progress)?;
        if let Err(error) = tables.save(folder) {
            problem(TableError::Disk(error));
        }
        Some(tables)
    }

    /// Adds the results of up to `pieces`, if every block of them is sound.
    fn load_results(&self, folder: &Path, pieces: u32) -> Result<Self, TableError> {
        let results = Results::new(&results_folder(folder, self.distances.rules), pieces);
        match results.find_damage() {
            Some(path) => Err(TableError::Damaged(path)),
            None => Ok(self.with_results(results)),
        }
    }

    /// As [`load_or_build`](Self::load_or_build), for the results alone. Only what is missing or damaged is built.
    pub fn load_or_build_results(
        self,
        folder: &Path,
        pieces: u32,
        stop: &Stop,
        progress: &mut dyn FnMut(f32),
        problem: &mut dyn FnMut(TableError),
    ) -> Option<Self> {
        let rules = self.distances.rules;
        let mark = mark(folder, rules, pieces);
        if mark.exists() {
            match self.load_results(folder, pieces) {
                Ok(tables) => return Some(tables),
                Err(error) => problem(error),
            }
        }
        let folder = results_folder(folder, rules);
        let built = results::complete::<Russian<false>>(&folder, pieces, &self, stop, progress);
        if stop.is_raised() {
            return None;
        }
        match built.and_then(|()| Home::write(&mark, label(rules, pieces).as_bytes()).map_err(TableError::Disk)) {
            Ok(()) => Some(self.with_results(Results::new(&folder, pieces))),
            Err(error) => {
                problem(error);
                Some(self)
            }
        }
    }

    /// The damage that a lookup has met since they were loaded. Such a lookup gives no verdict.
    pub fn damage(&self) -> Option<TableError> {
        Some(TableError::Damaged(self.results.as_ref()?.damage_met()?.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_or_cut_file_is_reported_and_rebuilt() {
        let folder = tempfile::tempdir().unwrap();
        let problems_of_loading = || {
            let mut problems = Vec::new();
            let note = &mut |problem| problems.push(problem);
            Tables::load_or_build(folder.path(), (Rules::Sukkah, 2), &Stop::default(), &mut drop, note).unwrap();
            problems
        };
        assert_eq!(problems_of_loading(), []);
        let path = folder.path().join("sukkah-2.table");
        let sound = std::fs::read(&path).unwrap();
        let mut changed = sound.clone();
        changed[0] ^= 1;
        let cut = sound[..sound.len() / 2].to_vec();
        for bytes in [changed, cut, Vec::new()] {
            std::fs::write(&path, bytes).unwrap();
            assert_eq!(problems_of_loading(), [TableError::Damaged(path.clone())]);
            assert_eq!(std::fs::read(&path).unwrap(), sound);
        }
    }

    #[test]
    fn the_error_of_a_damaged_file_names_it() {
        let error = TableError::Damaged("russian-4.table".into());
        assert_eq!(error.to_string(), "the endgame tables in russian-4.table are damaged, or of another version");
    }
}
