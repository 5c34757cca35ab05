//! The library's screen: searching, selecting, importing, deleting and exporting.

use super::files::tell_of_writing;
use super::jobs::{Lane, Slot};
use super::sheet::sheet_item;
use super::{Screen, State, Work};
use crate::disk;
use crate::format::Encoding;
use crate::format::diagram::handout::sheet;
use crate::game::{GameId, Tree};
use crate::store::files::Guess;
use crate::store::library::{self, Entry, ImportReport, Query, Source};
use crate::store::{Destination, StoreError, Watch};
use crate::words::{Say, Words, say};
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// More than anyone prints, and about as many as a browser will show.
const MOST_ON_A_SHEET: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub enum LibraryAction {
    Search(Query),
    Open(GameId),
    /// Selects these rows, or unselects them.
    Select(RangeInclusive<usize>, bool),
    /// With `false`, brings them back.
    Delete(Vec<GameId>, bool),
    Import(Vec<PathBuf>),
    /// Imports a file again, in the encoding that the user names.
    ImportAs(Guess, Encoding),
    /// Of the last import.
    ShowReport,
    CloseReport,
    ForgetImport,
    /// Opens the game of that failure in the report, as far as it was read.
    OpenPartial(usize),
    /// The selected games, or if there are none all that are listed.
    Export(Export, PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Games,
    Sheet,
}

#[derive(Default)]
pub struct Listing {
    pub query: Query,
    /// `None` until the first search is back.
    pub rows: Option<Vec<Arc<Entry>>>,
    /// The games in the library, and those deleted from it.
    pub counts: (usize, usize),
    pub selected: HashSet<GameId>,
    /// The last import that left any doubt.
    pub last_import: Option<ImportReport>,
    /// What is on show in full, over the window.
    pub report: Option<ImportReport>,
}

impl Listing {
    pub fn rows(&self) -> &[Arc<Entry>] {
        self.rows.as_deref().unwrap_or_default()
    }
}

impl State {
    pub(super) fn apply_library(&mut self, action: LibraryAction) {
        match action {
            LibraryAction::Search(query) => {
                self.library.query = query;
                self.show(Screen::Library);
            }
            LibraryAction::Open(id) => self.open_from_library(id),
            LibraryAction::Select(range, selected) => {
                for entry in self.library.rows.iter().flat_map(|rows| rows.get(range.clone())).flatten() {
                    let _ = if selected {
                        self.library.selected.insert(entry.id)
                    } else {
                        self.library.selected.remove(&entry.id)
                    };
                }
            }
            LibraryAction::Delete(ids, deleted) => {
                if deleted {
                    self.storage.is_listed = false;
                    let text = say!(self.words, "library-deleted-notice", count = ids.len());
                    self.inform_with_undo(text, LibraryAction::Delete(ids.clone(), false).into());
                }
                self.set_deleted(ids, deleted);
            }
            LibraryAction::Import(paths) => self.import(paths.into_iter().map(Source::File).collect()),
            LibraryAction::ImportAs(guess, encoding) => self.import(vec![Source::Again(guess, encoding)]),
            LibraryAction::ShowReport => self.library.report = self.library.last_import.clone(),
            LibraryAction::CloseReport => self.library.report = None,
            LibraryAction::ForgetImport => self.library.last_import = None,
            LibraryAction::OpenPartial(place) => {
                if let Some(mut report) = self.library.report.take()
                    && let Some(game) = report.partials.remove(&place)
                {
                    self.open_partial(game, report.failures.swap_remove(place));
                }
            }
            LibraryAction::Export(what, path) => self.export(what, path),
        }
    }

    pub(super) fn search_library(&mut self) {
        let (home, query) = (self.home.clone(), self.library.query.clone());
        self.jobs.start(Slot::Search, move |tools, link| {
            let library = tools.library(&home, link);
            let (rows, counts) = (library.search(&query), library.counts());
            link.reply(move |state| {
                let listing = &mut state.library;
                listing.selected =
                    rows.iter().map(|entry| entry.id).filter(|id| listing.selected.contains(id)).collect();
                (listing.rows, listing.counts) = (Some(rows), counts);
            });
        });
    }

    fn open_from_library(&mut self, id: GameId) {
        let Some(entry) = self.library.rows().iter().find(|entry| entry.id == id).cloned() else { return };
        let ply = self.library.query.position.and_then(|position| entry.reaches(&position));
        let go_there = move |state: &mut Self| {
            let tree = state.session.tree();
            let node = ply.and_then(|ply| std::iter::once(Tree::ROOT).chain(tree.main_line()).nth(ply));
            state.session.cursor = node.unwrap_or(state.session.cursor);
        };
        let is_open = id == self.session.game.id;
        let show_open_game = move |state: &mut Self| {
            state.editor = None;
            state.show(Screen::Board);
            go_there(state);
        };
        if is_open && (self.autosave_failed() || entry.fingerprint == self.session.game.fingerprint()) {
            return show_open_game(self);
        }
        if let Some(game) = self.take_stranded(id) {
            return self.replace_game(game, None);
        }
        if is_open {
            // Another running copy may have changed the file. This copy's version is saved before that one is loaded.
            self.save_clocks();
        }
        let autosaves = self.storage.autosaves.clone();
        self.start_opening(Slot::Load, &entry.file.clone(), move |_, link, _| {
            match autosaves.lock().load(id, Some(&entry.file)) {
                Err(error) => link.warn(error),
                Ok(loaded) => link.reply(move |state| {
                    if loaded.game == state.session.game {
                        return show_open_game(state);
                    }
                    // It is on disk as it is, so there is nothing to save until it changes.
                    state.replace_game(loaded.game, Some(&loaded.file));
                    state.look_from_the_start();
                    go_there(state);
                }),
            }
        });
    }

    pub(super) fn undelete_open_game(&mut self) {
        self.set_deleted(vec![self.session.game.id], false);
    }

    fn set_deleted(&mut self, ids: Vec<GameId>, deleted: bool) {
        let home = self.home.clone();
        self.jobs.queue(Lane::Saving, move |_, link| {
            library::set_deleted(&home, &ids, deleted, &mut |warning| link.warn(warning))
                .unwrap_or_else(|error| link.warn(error));
            link.reply(Self::library_changed);
        });
    }

    fn library_changed(&mut self) {
        self.analysis.exploring = None;
        if self.screen == Screen::Library {
            self.search_library();
        }
    }

    pub(super) fn import(&mut self, sources: Vec<Source>) {
        let Some(first) = sources.first().map(|source| source.path().to_owned()) else { return };
        let is_repeat = matches!(sources[..], [Source::Again(..)]);
        let is_queued = self.is_doing(Work::Importing);
        let home = self.home.clone();
        self.library.query = Query::default();
        self.show(Screen::Library);
        self.queue_task(Work::Importing, &first, sources.len(), move |link, watch| {
            let mut report = library::import(&home, sources, watch);
            link.reply(move |state| {
                // The user may not have read yet what went wrong in the import before it.
                if is_queued && let Some(on_show) = state.library.report.take() {
                    report = on_show.followed_by(report);
                }
                state.imported(report, is_repeat);
            });
        });
    }

    fn imported(&mut self, mut report: ImportReport, is_repeat: bool) {
        self.library_changed();
        if report.was_stopped && report.added + report.duplicates == 0 && !report.has_problems() {
            return;
        }
        if is_repeat && let Some(last) = self.library.last_import.take() {
            // The other files of the last import may need their encodings named too.
            let repeated = report.guesses.first().map(|guess| guess.path.clone());
            report.guesses.extend(last.guesses.into_iter().filter(|guess| Some(&guess.path) != repeated.as_ref()));
        }
        if report.has_problems() {
            self.library.report = Some(report.clone());
        }
        if report.has_problems() || report.deleted + report.renewed > 0 || !report.guesses.is_empty() {
            self.library.last_import = Some(report);
        } else {
            self.inform(report.say(&self.words));
        }
    }

    fn export(&mut self, what: Export, path: PathBuf) {
        let selected = &self.library.selected;
        let entries: Vec<_> = self
            .library
            .rows()
            .iter()
            .filter(|entry| selected.is_empty() || selected.contains(&entry.id))
            .cloned()
            .collect();
        if what == Export::Sheet && entries.len() > MOST_ON_A_SHEET {
            return self.alert(say!(self.words, "sheet-too-many", most = MOST_ON_A_SHEET));
        }
        let (language, with_x) = (self.words.language(), self.settings.pdn_with_x);
        self.queue_task(Work::Exporting, &path.clone(), 1, move |link, watch| {
            let written = match what {
                Export::Games => export_games(&entries, &path, with_x, watch),
                Export::Sheet => export_sheet(&entries, &path, &Words::new(language), watch),
            };
            tell_of_writing(written, link);
        });
    }
}

fn export_games(entries: &[Arc<Entry>], path: &Path, with_x: bool, watch: &Watch) -> Result<Vec<PathBuf>, StoreError> {
    let to = Destination::named(path, with_x)?;
    // Reading a file that is to be replaced takes about as long as the export.
    let checked = if path.exists() { 0.4 } else { 0.0 };
    to.check_replaceable(entries.len(), &watch.part(0.0..checked))?;
    let pieces = library::load_each(entries, &watch.part(checked..0.95), |game| to.piece(&game))?;
    to.write(&pieces, &watch.part(0.95..1.0))
}

fn export_sheet(entries: &[Arc<Entry>], path: &Path, words: &Words, watch: &Watch) -> Result<Vec<PathBuf>, StoreError> {
    if path.extension().is_none_or(|it| it != "html") {
        return Err(StoreError::WrongExtension(path.to_owned(), ".html"));
    }
    let items = library::load_each(entries, watch, |game| Ok(sheet_item(&game, words)))?;
    let title = path.file_stem().unwrap_or_default().to_string_lossy();
    let page = sheet(&title, &say!(words, "sheet-solutions"), &items);
    watch.check()?;
    disk::write(path, page.as_bytes())?;
    Ok(vec![path.to_owned()])
}
