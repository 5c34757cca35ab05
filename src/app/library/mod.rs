//! The library's games on their screen: searching, selecting, and all that is done with the chosen ones.

mod collections;
mod export;
mod importing;
mod lessons;
mod reviews;

use super::action::{LibraryAction, Page};
use super::new_game;
use super::request::{Arrival, Listed, Origin, Request, Tour};
use super::services::{Lane, Services, Slot};
use crate::club::report::Report;
use crate::game::GameId;
use crate::rules::{Position, Rules, Side};
use crate::store::files::GameFile;
use crate::store::library::{
    self, Booklet, Crosstable, Directory, Entry, Found, ImportReport, Profile, Query, Source, Within,
};
use crate::words::say;
use foldhash::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The games that the user has searched for.
#[derive(Default)]
pub struct Listing {
    pub page: Page,
    pub query: Query,
    /// `None` until the first search is back.
    pub found: Option<Found>,
    /// White's and Black's, while the games are one player's.
    pub profiles: Option<[Profile; 2]>,
    /// While the games are those of one event.
    pub crosstable: Option<Crosstable>,
    /// The players and events of the library, the collection or the file that is on show.
    pub directory: Directory,
    /// Those of the whole library, once they have been asked for.
    pub names: Directory,
    /// How many games the library has, whatever is searched for.
    pub games: usize,
    pub deleted_games: usize,
    pub selected: HashSet<GameId>,
    /// The last import that left any doubt.
    pub last_import: Option<ImportReport>,
    /// The last report that was made, and the search whose games it is on.
    report: Option<(Query, Report)>,
}

impl Listing {
    pub fn rows(&self) -> &[Arc<Entry>] {
        self.found.as_ref().map_or(&[], |found| &found.rows)
    }

    /// The report on the games that are listed, if one has been made.
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref().filter(|(query, _)| *query == self.query).map(|(_, report)| report)
    }

    /// The file that is being looked through.
    pub fn booklet(&self) -> Option<&Booklet> {
        if let Within::File(booklet) = &self.query.within { Some(booklet) } else { None }
    }

    /// The selected games, or else all that are listed, in the order on show.
    fn chosen(&self) -> Vec<Arc<Entry>> {
        let is_chosen = |entry: &&Arc<Entry>| self.selected.is_empty() || self.selected.contains(&entry.id);
        self.rows().iter().filter(is_chosen).cloned().collect()
    }

    pub(super) fn apply(&mut self, action: LibraryAction, services: &mut Services) {
        match action {
            LibraryAction::Search(query) => self.show(Page::Games, query, services),
            LibraryAction::Narrow(query) => self.show(self.page, query, services),
            LibraryAction::Show(page) => services.request(Request::ShowPage(page)),
            LibraryAction::ListNames => services.ask_library(Slot::Names, |library, club, link| {
                let names = library.directory(&Query::default(), club);
                link.reply(move |listing: &mut Self, _| listing.names = names);
            }),
            LibraryAction::Open(id) => self.open(id, false, services),
            LibraryAction::OpenInNewTab(id) => self.open(id, true, services),
            LibraryAction::Select(range) => self.selected.extend(self.ids_in(range)),
            LibraryAction::Unselect(range) => self.selected = &self.selected - &self.ids_in(range),
            LibraryAction::Delete(ids) => {
                let text = say!(services.words, "library-deleted-notice", count = ids.len());
                services.inform_with_undo(text, LibraryAction::Restore(ids.clone()));
                services.request(Request::GamesDeleted);
                set_deleted(ids, true, services);
            }
            LibraryAction::Restore(ids) => set_deleted(ids, false, services),
            LibraryAction::Erase(ids) => erase(ids, services),
            LibraryAction::Import(paths) => self.import(paths.into_iter().map(Source::File).collect(), services),
            LibraryAction::ImportAs(guess, encoding) => self.import(vec![Source::Again(guess, encoding)], services),
            LibraryAction::ImportListed => {
                let file = self.booklet().map(|booklet| Source::Read(GameFile::clone(&booklet.file)));
                self.import(file.into_iter().collect(), services);
            }
            LibraryAction::ShowReport => services.notices.report = self.last_import.clone(),
            LibraryAction::ShowFileReport => services.notices.report = self.booklet().map(|it| it.report.clone()),
            LibraryAction::CloseReport => services.notices.report = None,
            LibraryAction::ForgetImport => self.last_import = None,
            LibraryAction::OpenPartial(place) => {
                if let Some(mut report) = services.notices.report.take()
                    && let Some(game) = report.partials.remove(&place)
                {
                    services.request(Request::OpenPartial(Box::new(game), report.failures.swap_remove(place)));
                }
            }
            LibraryAction::Export(what, path) => export::start(what, self.chosen(), path, services),
            LibraryAction::Collection(action) => self.apply_to_collection(action, services),
            LibraryAction::Explore(query) => self.explore(query, services),
            LibraryAction::Review(effort) => reviews::start(self.chosen(), effort, services),
            LibraryAction::Report(effort) => self.start_report(effort, services),
            LibraryAction::AddToRepertoire(side) => lessons::add_to_repertoire(self.chosen(), side, services),
            LibraryAction::AddToHomework(set) => lessons::add_to_homework(self.chosen(), set, services),
            LibraryAction::MakeExercises => {
                if let Some(report) = self.report() {
                    lessons::make_exercises(report.blots.clone(), services);
                }
            }
        }
    }

    fn show(&mut self, page: Page, query: Query, services: &mut Services) {
        let has_other_games = query.within != self.query.within;
        self.query = query;
        if has_other_games {
            self.found = None;
            self.list_directory(services);
        }
        services.request(Request::ShowPage(page));
    }

    pub(super) fn browse(&mut self, booklet: Arc<Booklet>, services: &mut Services) {
        if !booklet.report.failures.is_empty() {
            services.notices.report = Some(booklet.report.clone());
        }
        self.show(Page::Games, Query { within: Within::File(booklet), ..Query::default() }, services);
    }

    fn open(&self, id: GameId, in_new_tab: bool, services: &mut Services) {
        let Some(found) = &self.found else { return };
        let Some(place) = found.rows.iter().position(|entry| entry.id == id) else { return };
        let entry = found.rows[place].clone();
        let tour = Some(Tour { rows: found.rows.clone(), place });
        services.request(Request::OpenListed(Listed { ply: self.query.place_in(&entry), entry, in_new_tab, tour }));
    }

    /// The board begins at the position that was searched for, and shows the other side of a player to prepare for.
    fn explore(&self, query: Query, services: &mut Services) {
        let rules = self.rows().first().map_or(Rules::default(), |entry| entry.rules());
        let game = new_game::study(query.position.unwrap_or(Position::start(rules)));
        let explored_as = Some(query.side.map_or(Side::White, Side::other));
        services.explored = Query { position: None, ..query };
        services.request(Arrival { explored_as, ..Arrival::new(game, Origin::Passing) });
    }

    fn ids_in(&self, range: RangeInclusive<usize>) -> HashSet<GameId> {
        self.rows().get(range).unwrap_or_default().iter().map(|entry| entry.id).collect()
    }

    pub(super) fn search(&self, services: &mut Services) {
        let query = self.query.clone();
        services.ask_library(Slot::Search, move |library, club, link| {
            let found = library.search(&query, club);
            let profiles = found.is_of_one_player().then(|| Side::BOTH.map(|side| Profile::of(&found, side)));
            let crosstable = (!query.event.is_empty()).then(|| Crosstable::of(&found));
            let (games, deleted_games) = library.counts();
            link.reply(move |listing: &mut Self, _| {
                if !listing.selected.is_empty() {
                    let listed = found.rows.iter().map(|entry| entry.id);
                    listing.selected = listed.filter(|id| listing.selected.contains(id)).collect();
                }
                listing.found = Some(found);
                listing.profiles = profiles;
                listing.crosstable = crosstable;
                listing.games = games;
                listing.deleted_games = deleted_games;
            });
        });
    }

    pub(super) fn list_directory(&self, services: &mut Services) {
        let query = self.query.clone();
        services.ask_library(Slot::Directory, move |library, club, link| {
            let directory = library.directory(&query, club);
            link.reply(move |listing: &mut Self, _| listing.directory = directory);
        });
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

fn erase(ids: Vec<GameId>, services: &mut Services) {
    services.request(Request::Forget(ids.clone()));
    let shared = services.library.clone();
    services.jobs.queue(Lane::Files, None, move |_, link| {
        let erased = library::erase(&shared, &ids, &mut |warning| link.warn(warning));
        link.tell(move |services| {
            match erased {
                Ok(()) => services.inform(say!(services.words, "library-erased", count = ids.len())),
                Err(error) => services.complain(&error),
            }
            services.read_club();
            services.request(Request::LibraryChanged);
        });
    });
}
