//! The library's screen: searching, selecting, importing and deleting.

mod export;
mod handout;

use super::action::{LibraryAction, Screen, Work};
use super::request::{Listed, Request};
use super::services::{Lane, Services, Slot};
use crate::game::GameId;
use crate::store::library::{self, Entry, ImportReport, Query, Source};
use crate::words::{Say, say};
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The games that the user has searched for.
#[derive(Default)]
pub struct Listing {
    pub query: Query,
    /// `None` until the first search is back.
    pub rows: Option<Vec<Arc<Entry>>>,
    /// How many games the library has, whatever is searched for.
    pub games: usize,
    pub deleted_games: usize,
    pub selected: HashSet<GameId>,
    /// The last import that left any doubt.
    pub last_import: Option<ImportReport>,
}

impl Listing {
    pub fn rows(&self) -> &[Arc<Entry>] {
        self.rows.as_deref().unwrap_or_default()
    }

    pub(super) fn apply(&mut self, action: LibraryAction, services: &mut Services) {
        match action {
            LibraryAction::Search(query) => {
                self.query = query;
                services.request(Request::Show(Screen::Library));
            }
            LibraryAction::Open(id) | LibraryAction::OpenInNewTab(id) => {
                let Some(entry) = self.rows().iter().find(|entry| entry.id == id).cloned() else { return };
                let ply = self.query.position.and_then(|position| entry.reaches(&position));
                let in_new_tab = action == LibraryAction::OpenInNewTab(id);
                services.request(Request::OpenListed(Listed { entry, ply, in_new_tab }));
            }
            LibraryAction::Select(range) => self.selected.extend(self.ids_in(range)),
            LibraryAction::Unselect(range) => self.selected = &self.selected - &self.ids_in(range),
            LibraryAction::Delete(ids) => {
                let text = say!(services.words, "library-deleted-notice", count = ids.len());
                services.notices.inform_with_undo(text, LibraryAction::Restore(ids.clone()).into(), services.now);
                services.request(Request::GamesDeleted);
                set_deleted(ids, true, services);
            }
            LibraryAction::Restore(ids) => set_deleted(ids, false, services),
            LibraryAction::Import(paths) => self.import(paths.into_iter().map(Source::File).collect(), services),
            LibraryAction::ImportAs(guess, encoding) => self.import(vec![Source::Again(guess, encoding)], services),
            LibraryAction::ShowReport => services.notices.report = self.last_import.clone(),
            LibraryAction::CloseReport => services.notices.report = None,
            LibraryAction::ForgetImport => self.last_import = None,
            LibraryAction::OpenPartial(place) => {
                if let Some(mut report) = services.notices.report.take()
                    && let Some(game) = report.partials.remove(&place)
                {
                    services.request(Request::OpenPartial(Box::new(game), report.failures.swap_remove(place)));
                }
            }
            LibraryAction::Export(what, path) => {
                let mut entries = self.rows().to_vec();
                entries.retain(|entry| self.selected.is_empty() || self.selected.contains(&entry.id));
                export::start(what, entries, path, services);
            }
        }
    }

    fn ids_in(&self, range: RangeInclusive<usize>) -> HashSet<GameId> {
        self.rows().get(range).unwrap_or_default().iter().map(|entry| entry.id).collect()
    }

    pub(super) fn search(&self, services: &mut Services) {
        let home = services.home.clone();
        let query = self.query.clone();
        services.jobs.start(Slot::Search, move |tools, link| {
            let library = tools.library(&home, link);
            let rows = library.search(&query);
            let (games, deleted_games) = library.counts();
            link.reply(move |listing: &mut Self, _| {
                listing.selected =
                    rows.iter().map(|entry| entry.id).filter(|id| listing.selected.contains(id)).collect();
                listing.rows = Some(rows);
                listing.games = games;
                listing.deleted_games = deleted_games;
            });
        });
    }

    pub(super) fn import(&mut self, sources: Vec<Source>, services: &mut Services) {
        let Some(first) = sources.first().map(|source| source.path().to_owned()) else { return };
        let is_repeat = matches!(sources[..], [Source::Again(..)]);
        let is_queued = services.tasks.is_doing(Work::Importing);
        let home = services.home.clone();
        self.query = Query::default();
        services.request(Request::Show(Screen::Library));
        services.queue_task(Work::Importing, &first, sources.len(), move |link, watch| {
            let mut report = library::import(&home, sources, watch);
            link.reply(move |listing: &mut Self, services| {
                // The user may not have read yet what went wrong in the import before it.
                if is_queued && let Some(on_show) = services.notices.report.take() {
                    report = on_show.followed_by(report);
                }
                listing.imported(report, is_repeat, services);
            });
        });
    }

    fn imported(&mut self, mut report: ImportReport, is_repeat: bool, services: &mut Services) {
        services.request(Request::LibraryChanged);
        if report.was_stopped && report.added + report.duplicates == 0 && !report.has_problems() {
            return;
        }
        if is_repeat && let Some(last) = self.last_import.take() {
            // The other files of the last import may need their encodings named too.
            let repeated = report.guesses.first().map(|guess| guess.path.clone());
            report.guesses.extend(last.guesses.into_iter().filter(|guess| Some(&guess.path) != repeated.as_ref()));
        }
        if report.has_problems() {
            services.notices.report = Some(report.clone());
        }
        if report.has_problems() || report.deleted + report.renewed > 0 || !report.guesses.is_empty() {
            self.last_import = Some(report);
        } else {
            services.inform(report.say(&services.words));
        }
    }
}

fn set_deleted(ids: Vec<GameId>, deleted: bool, services: &mut Services) {
    let home = services.home.clone();
    services.jobs.queue(Lane::Saving, None, move |_, link| {
        if let Err(error) = library::set_deleted(&home, &ids, deleted, &mut |warning| link.warn(warning)) {
            link.warn(error);
        }
        link.tell(|services| services.request(Request::LibraryChanged));
    });
}
