//! A file of many games that is looked through as the library is, without joining it.

use super::entry::Entry;
use super::report::{ImportReport, WarningsOfFile};
use crate::disk::Stamp;
use crate::format::{Format, read_games};
use crate::game::{Game, GameId};
use crate::rules::Rules;
use crate::store::Watch;
use crate::store::files::GameFile;
use foldhash::HashSet;
use std::path::Path;
use std::sync::Arc;

/// The games of one file, in its order.
#[derive(Debug)]
pub struct Booklet {
    pub file: Arc<GameFile>,
    pub entries: Vec<Arc<Entry>>,
    /// What could not be read, or was in doubt.
    pub report: ImportReport,
}

/// Reading a file again makes another booklet.
impl PartialEq for Booklet {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Booklet {
    /// It is read as an import would read it. It ends early if `watch` is stopped.
    pub fn read(file: Arc<GameFile>, watch: Watch) -> Self {
        let path: Arc<Path> = Arc::from(file.path.as_path());
        let mut entries = Vec::new();
        let mut report = ImportReport::default();
        let mut warnings = WarningsOfFile::new(path.clone());
        let mut ids = HashSet::default();
        for (read, number) in file.readings(Rules::Russian, None, watch).zip(1..) {
            let mut reading = match read {
                Ok(reading) => reading,
                Err(unread) => {
                    report.fail(unread);
                    continue;
                }
            };
            warnings.add(&mut report, number, &reading);
            // Rows are told apart by their ids, and a file may hold a game twice.
            while !ids.insert(reading.game.id) {
                reading.game.id = GameId::random();
            }
            let held = Some(Arc::new(Format::Ron.join(&[Format::Ron.piece(&reading.game)])));
            entries.push(Arc::new(Entry { held, ..Entry::of(&reading.game, &path, Stamp::default()) }));
        }
        Self { file, entries, report }
    }
}

impl Entry {
    /// The whole game, if it is of a [`Booklet`].
    pub fn held_game(&self) -> Option<Game> {
        read_games(self.held.as_ref()?, Some(Format::Ron), Rules::Russian).ok()?.next()?.ok()
    }
}
