//! Adds files of games to the library. It writes whole files of a thousand games each, so an import
//! that is cut off loses nothing, and running it again finishes it.

use super::catalogue::SharedLibrary;
use super::deleted;
use super::entry::Entry;
use super::index;
use super::renewal::Renewals;
use super::report::{ImportReport, WarningsOfFile};
use super::trace::Trace;
use crate::disk::{Home, Lock, Stamp};
use crate::format::{Encoding, Format, FormerReading};
use crate::game::{Game, GameId};
use crate::rules::Rules;
use crate::store::files::{GameFile, Guess};
use crate::store::{Destination, StoreError, Watch};
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Few enough that opening one game is quick, and enough that a large library has few files.
const GAMES_A_FILE: usize = 1000;
/// Opening one game reads its whole file, so long games get fewer to a file.
const BYTES_A_FILE: usize = 8 << 20;
/// Begins the name of each file of imports. Those that version 0.1 wrote lack it.
const PREFIX: &str = "import-";

/// Something to import.
pub enum Source {
    /// A file that is still to be read.
    File(PathBuf),
    /// One whose encoding the user has named.
    Encoded(PathBuf, Encoding),
    /// A file that has been read already, or pasted text.
    Read(GameFile),
    /// A file that was imported in the wrong encoding, and the right one. Its garbled games are replaced.
    Again(Guess, Encoding),
}

impl Source {
    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) | Self::Encoded(path, _) => path,
            Self::Read(GameFile { path, .. }) | Self::Again(Guess { path, .. }, _) => path,
        }
    }

    fn bytes(&self) -> u64 {
        match self {
            Self::Read(file) => file.text.len() as u64,
            _ => Stamp::of(self.path()).unwrap_or_default().bytes,
        }
    }
}

/// Adds the games of `sources` that the library lacks. If `watch` is stopped, the games read so far are kept.
pub fn import(library: &SharedLibrary, sources: Vec<Source>, watch: &Watch) -> ImportReport {
    let mut report = ImportReport::default();
    let outcome = Importer::new(library, &mut report, watch).and_then(|importer| importer.run(sources, watch));
    match outcome {
        Ok(()) => {}
        Err(StoreError::Stopped) => report.was_stopped = true,
        Err(error) => report.failures.push(error),
    }
    report
}

/// A game that the library has.
struct Known {
    id: GameId,
    /// Its file, until a game of this import has been matched with it. Only till then may it be replaced.
    unmatched_in: Option<Arc<Path>>,
}

/// One import in progress. It holds a lock, so that no other copy of the program imports at the same time.
struct Importer<'a> {
    home: &'a Home,
    report: &'a mut ImportReport,
    /// The library's games by their fingerprints.
    known: HashMap<u64, Known>,
    /// The games that have a file of their own, and so may be changed copies of those that are imported.
    own: HashMap<GameId, Arc<Entry>>,
    ids: HashSet<GameId>,
    deleted: HashSet<GameId>,
    batch: Batch,
    renewals: Renewals,
    _lock: Lock,
}

/// New games that wait to be written as one file.
struct Batch {
    to: Destination,
    games: Vec<Game>,
    pieces: Vec<String>,
    bytes: usize,
}

impl Batch {
    fn new(home: &Home) -> Self {
        let path = home.imports().join(format!("{PREFIX}{}.ron", GameId::random()));
        Self { to: Destination::new(&path, Format::Ron), games: Vec::new(), pieces: Vec::new(), bytes: 0 }
    }
}

impl<'a> Importer<'a> {
    fn new(library: &'a SharedLibrary, report: &'a mut ImportReport, watch: &Watch) -> Result<Self, StoreError> {
        watch.check()?;
        let home = &library.home;
        let lock = home.lock_imports()?;
        // The listing tells of damaged games. A damaged list of deleted ones is set aside by whoever reads it first.
        let deleted = deleted::load(home, &mut |error| report.failures.push(error));
        let library = library.read_quietly();
        let mut known = HashMap::default();
        for entry in library.known() {
            known.insert(entry.fingerprint, Known { id: entry.id, unmatched_in: Some(entry.file.clone()) });
        }
        Ok(Self {
            own: library.autosaved().iter().map(|entry| (entry.id, entry.clone())).collect(),
            home,
            report,
            known,
            ids: library.listed().map(|entry| entry.id).collect(),
            deleted,
            batch: Batch::new(home),
            renewals: Renewals::default(),
            _lock: lock,
        })
    }

    fn run(mut self, sources: Vec<Source>, watch: &Watch) -> Result<(), StoreError> {
        let sizes: Vec<_> = sources.iter().map(|source| source.bytes() + 1).collect();
        let total = sizes.iter().sum::<u64>() as f32;
        let mut done = 0;
        for (source, size) in sources.into_iter().zip(sizes) {
            if watch.stop.is_raised() {
                break;
            }
            let step = done as f32 / total..(done + size) as f32 / total;
            self.add_source(source, &watch.part(step))?;
            done += size;
        }
        self.write_batch()?;
        watch.check()?;
        self.renewals.write(self.home, self.report, watch)
    }

    /// Imports one source. It fails only if the library can't be written; any other fault goes into the report.
    fn add_source(&mut self, source: Source, watch: &Watch) -> Result<(), StoreError> {
        /// The share of the work that reading the bytes takes. Replaying the games takes the rest.
        const LOADING: f32 = 0.05;
        let loading = watch.part(0.0..LOADING);
        let mut garbled = None;
        let opened = match source {
            Source::File(path) => GameFile::open_as(&path, None, &loading),
            Source::Encoded(path, encoding) => GameFile::open_as(&path, Some(encoding), &loading),
            Source::Read(file) => Ok(file),
            Source::Again(guess, right) => {
                garbled = GameFile::open_as(&guess.path, guess.is_named.then_some(guess.encoding), &loading).ok();
                GameFile::open_as(&guess.path, Some(right), &loading)
            }
        };
        match opened {
            Ok(file) => return self.add_file(&file, garbled.as_ref(), watch.part(LOADING..1.0)),
            Err(StoreError::Stopped) => {}
            Err(error) => self.report.failures.push(error),
        }
        Ok(())
    }

    /// Imports each game of `file`. `garbled` is the same file in the wrong encoding that it was once imported in.
    fn add_file(&mut self, file: &GameFile, garbled: Option<&GameFile>, watch: Watch) -> Result<(), StoreError> {
        let path: Arc<Path> = Arc::from(file.path.as_path());
        if let Some(guess) = &file.guess {
            self.report.guesses.push(guess.clone());
        }
        let mut warnings = WarningsOfFile::new(path);
        let mut garbled_games = garbled.map(|garbled| garbled.games(Rules::Russian));
        for (read, number) in file.readings(Rules::Russian, None, watch).zip(1..) {
            let mut formerly = Vec::new();
            if let Some(games) = &mut garbled_games
                && let Some(Ok(game)) = games.next()
            {
                formerly.push(game.fingerprint());
            }
            let reading = match read {
                Ok(reading) => reading,
                Err(unread) => {
                    self.report.fail(unread);
                    continue;
                }
            };
            warnings.add(self.report, number, &reading);
            if let Some(former) = reading.former
                && self.may_replace(&former)
            {
                formerly.push(former.fingerprint);
            }
            self.add_game(reading.game, &formerly)?;
        }
        Ok(())
    }

    /// A game from another start is taken for a misreading only where version 0.1 imported it.
    fn may_replace(&self, former: &FormerReading) -> bool {
        let Some(Known { unmatched_in: Some(file), .. }) = self.known.get(&former.fingerprint) else { return false };
        let is_named_as_now = file.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX));
        !former.had_other_start || (file.starts_with(self.home.imports()) && !is_named_as_now)
    }

    /// `formerly` are the fingerprints of the ways in which the same text may have been read before.
    fn add_game(&mut self, mut game: Game, formerly: &[u64]) -> Result<(), StoreError> {
        let fingerprint = game.fingerprint();
        if let Some(known) = self.known.get_mut(&fingerprint) {
            known.unmatched_in = None;
            let id = known.id;
            self.count_duplicate(id);
            return Ok(());
        }
        // It was annotated while its file was being looked through.
        if let Some(copy) = self.own.get(&GameId(fingerprint))
            && copy.trace.moves().eq(Trace::of(&game.tree).moves())
        {
            self.count_duplicate(copy.id);
            return Ok(());
        }
        for &former in formerly {
            if let Some(Known { id, unmatched_in: Some(file) }) = self.known.get(&former) {
                game.id = *id;
                self.renewals.add(file, former, &game);
                self.known.remove(&former);
                self.known.insert(fingerprint, Known { id: game.id, unmatched_in: None });
                self.count_duplicate(game.id);
                return Ok(());
            }
        }
        while !self.ids.insert(game.id) {
            game.id = GameId::random();
        }
        self.known.insert(fingerprint, Known { id: game.id, unmatched_in: None });
        self.add_to_batch(game)
    }

    fn count_duplicate(&mut self, id: GameId) {
        self.report.duplicates += 1;
        if self.deleted.contains(&id) {
            self.report.deleted += 1;
        }
    }

    fn add_to_batch(&mut self, game: Game) -> Result<(), StoreError> {
        let piece = match self.batch.to.piece(&game) {
            Ok(piece) => piece,
            Err(error) => {
                self.report.failures.push(error);
                return Ok(());
            }
        };
        if self.batch.games.len() == GAMES_A_FILE || self.batch.bytes + piece.len() > BYTES_A_FILE {
            self.write_batch()?;
        }
        self.batch.bytes += piece.len();
        self.batch.pieces.push(piece);
        self.batch.games.push(game);
        Ok(())
    }

    /// Writes the games that are waiting as one file, and starts a new batch.
    fn write_batch(&mut self) -> Result<(), StoreError> {
        if self.batch.games.is_empty() {
            return Ok(());
        }
        let batch = std::mem::replace(&mut self.batch, Batch::new(self.home));
        Home::write(&batch.to.path, Format::Ron.join(&batch.pieces).as_bytes())?;
        self.report.added += batch.games.len();
        index::cache_new_file(&batch.games, self.home, &batch.to.path);
        Ok(())
    }
}
