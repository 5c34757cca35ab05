//! The open documents: which tab a game goes into, and bringing them all back after a restart.

use super::document::{Document, Presence};
use super::new_game;
use super::request::{Arrival, Listed, Origin};
use super::services::{DocumentKey, Lane, Services, WRITE_DELAY};
use crate::disk::Cause;
use crate::format::{Format, read_games};
use crate::game::{Game, GameId, NodeId};
use crate::rules::{Position, Rules};
use crate::store::StoreError;
use crate::store::tabs::{KnownFile, OpenGame, OpenGames};
use std::time::Duration;

/// With more, their names could not be read in a small window, and the start would be slow.
const MOST_TABS: usize = 12;

/// All that the file of tabs depends on, for one of them. It is cheap to make and to compare.
#[derive(PartialEq)]
struct TabState {
    id: GameId,
    cursor: NodeId,
    outline_revision: u64,
    is_flipped: bool,
    is_paused: bool,
    own_file: Option<KnownFile>,
}

/// The open games. There is always at least one.
pub struct Tabs {
    documents: Vec<Document>,
    active: usize,
    last_key: u32,
    /// What was last written to the disk.
    written: Vec<TabState>,
    written_active: usize,
    due: Option<Duration>,
}

impl Tabs {
    /// Those of the last run, or else a new game.
    pub(super) fn restore(services: &mut Services) -> Self {
        let mut tabs =
            Self { documents: Vec::new(), active: 0, last_key: 0, written: Vec::new(), written_active: 0, due: None };
        let stored = OpenGames::read(&services.home.clone(), &mut |warning| services.complain(&warning));
        for (index, open) in stored.games.iter().take(MOST_TABS).enumerate() {
            if tabs.reopen(open, services) && index <= stored.active {
                tabs.active = tabs.documents.len() - 1;
            }
        }
        // A copy that only looks must not replace the tabs of one that is being used.
        tabs.written = tabs.states();
        tabs.written_active = tabs.active;
        if tabs.documents.is_empty() {
            let game = new_game::usual(&services.settings, &mut services.rng);
            let document = tabs.make(Arrival::new(game, Origin::NewGame), services);
            tabs.documents.push(document);
        }
        tabs
    }

    /// Returns whether the game is still there.
    fn reopen(&mut self, open: &OpenGame, services: &mut Services) -> bool {
        let Some(id) = GameId::from_text(&open.id) else { return false };
        if self.place_of(id).is_some() {
            return false;
        }
        let source = (!open.source.is_empty()).then(|| services.home.config.join(&open.source));
        let loaded = services.saver.writer.lock().autosaves.load(id, source.as_deref());
        let loaded = match loaded {
            Ok(loaded) => loaded,
            Err(StoreError::Disk(error)) if error.cause == Cause::NotFound => {
                return self.reopen_unkept(open, services);
            }
            Err(error) => {
                services.complain(&error);
                return false;
            }
        };
        if let Some(damage) = &loaded.damage {
            services.complain(damage);
        }
        let mut document = self.make(Arrival::new(loaded.game, Origin::LastRun(source)), services);
        document.resume(open);
        self.documents.push(document);
        true
    }

    fn reopen_unkept(&mut self, open: &OpenGame, services: &mut Services) -> bool {
        let games = open.unkept.as_ref().and_then(|text| read_games(text, Some(Format::Ron), Rules::Russian).ok());
        let Some(Ok(game)) = games.and_then(|mut games| games.next()) else { return false };
        let mut document = self.make(Arrival::new(game, Origin::Passing), services);
        document.resume(open);
        self.documents.push(document);
        true
    }

    pub fn all(&self) -> &[Document] {
        &self.documents
    }

    pub(super) fn all_mut(&mut self) -> &mut [Document] {
        &mut self.documents
    }

    /// The place of the document on show.
    pub fn active(&self) -> usize {
        self.active
    }

    pub(super) fn document(&self) -> &Document {
        &self.documents[self.active]
    }

    pub(super) fn document_mut(&mut self) -> &mut Document {
        &mut self.documents[self.active]
    }

    fn place_of(&self, id: GameId) -> Option<usize> {
        self.documents.iter().position(|document| document.sheet.game.id == id)
    }

    pub fn is_full(&self) -> bool {
        self.documents.len() >= MOST_TABS
    }

    pub(super) fn select(&mut self, place: usize) {
        self.active = place.min(self.documents.len() - 1);
    }

    /// A game goes to the tab that has it already. Otherwise it takes the place of the one on show, which is in the
    /// library; but a game under way waits in its tab while another is looked at. Returns false if that needs one tab
    /// too many.
    pub(super) fn open(&mut self, mut arrival: Arrival, services: &mut Services) -> bool {
        if self.would_undo_changes(&arrival) {
            arrival.game.id = GameId::random();
        }
        if let Some(place) = self.place_of(arrival.game.id) {
            self.active = place;
            self.open_again(arrival, services);
            return true;
        }
        let must_wait = self.document().is_under_way() && arrival.origin != Origin::NewGame;
        let in_new_tab = arrival.in_new_tab || must_wait;
        if in_new_tab && self.is_full() {
            return false;
        }
        self.place(arrival, in_new_tab, services);
        true
    }

    fn place(&mut self, arrival: Arrival, in_new_tab: bool, services: &mut Services) {
        let document = self.make(arrival, services);
        if in_new_tab {
            self.active = self.documents.len();
            self.documents.push(document);
        } else {
            std::mem::replace(self.document_mut(), document).close(services);
        }
    }

    /// Goes to the tab of a game that could not be saved, or gives it one.
    pub(super) fn show_unsaved(&mut self, game: Game, services: &mut Services) {
        match self.place_of(game.id) {
            Some(place) => self.active = place,
            None => self.place(Arrival::new(game, Origin::Outside), !self.is_full(), services),
        }
    }

    /// Where the document is, if it is still open.
    pub fn place_by_key(&self, key: DocumentKey) -> Option<usize> {
        self.documents.iter().position(|document| document.key == key)
    }

    /// Whether a game from outside has the id of an open one, whose last changes may not be on the disk yet.
    fn would_undo_changes(&self, arrival: &Arrival) -> bool {
        let Some(place) = self.place_of(arrival.game.id) else { return false };
        let sheet = &self.documents[place].sheet;
        matches!(arrival.origin, Origin::Outside | Origin::Passing)
            && sheet.revision() > 0
            && sheet.game.fingerprint() != arrival.game.fingerprint()
    }

    /// Goes to the tab of a game of the library. Returns false if it must be loaded, as it has none or an older one.
    pub(super) fn show_if_open(&mut self, listed: &Listed, services: &mut Services) -> bool {
        let Some(place) = self.place_of(listed.entry.id) else { return false };
        let document = &mut self.documents[place];
        if listed.entry.fingerprint != document.sheet.game.fingerprint() && !services.saver.is_failing() {
            // Another running copy may have changed the file. This copy's version is saved before that one is loaded.
            document.flush(services);
            return false;
        }
        if let Some(ply) = listed.ply {
            document.show_ply(ply);
        }
        document.tour = listed.tour.clone();
        self.active = place;
        true
    }

    /// The old document is not saved, since its file is now the new one's.
    fn open_again(&mut self, arrival: Arrival, services: &mut Services) {
        let is_same = arrival.game == self.document().sheet.game;
        if is_same && arrival.own_file.is_none() && arrival.reading.is_none() {
            let document = self.document_mut();
            document.tour = arrival.tour;
            if arrival.origin == Origin::Outside {
                document.autosave.keep(&document.sheet, services);
                document.autosave.undelete(&document.sheet, services);
            }
            if let Some(ply) = arrival.ply {
                document.show_ply(ply);
            }
            return;
        }
        services.jobs.stop_those_of(self.document().key);
        *self.document_mut() = self.make(arrival, services);
    }

    /// The tabs of these games get an empty board, and nothing of them is saved again.
    pub(super) fn forget(&mut self, ids: &[GameId], services: &mut Services) {
        for place in 0..self.documents.len() {
            let game = &self.documents[place].sheet.game;
            if ids.contains(&game.id) {
                let empty = new_game::study(Position::start(game.rules()));
                services.jobs.stop_those_of(self.documents[place].key);
                self.documents[place] = self.make(Arrival::new(empty, Origin::Passing), services);
            }
        }
    }

    /// The tabs of these games take what their files hold now.
    pub(super) fn reload(&mut self, ids: &[GameId], services: &mut Services) {
        for &id in ids {
            let Some(place) = self.place_of(id) else { continue };
            let Ok(loaded) = services.saver.writer.lock().autosaves.load(id, None) else { continue };
            services.jobs.stop_those_of(self.documents[place].key);
            self.documents[place] = self.make(Arrival::new(loaded.game, Origin::LastRun(None)), services);
        }
    }

    /// The last tab stays.
    pub(super) fn close(&mut self, place: usize, services: &mut Services) {
        if self.documents.len() == 1 || place >= self.documents.len() {
            return;
        }
        self.documents.remove(place).close(services);
        if place < self.active || self.active == self.documents.len() {
            self.active -= 1;
        }
    }

    /// The tools that were open stay open.
    fn make(&mut self, arrival: Arrival, services: &mut Services) -> Document {
        self.last_key += 1;
        let mut document = Document::new(DocumentKey(self.last_key), arrival, services);
        if let Some(on_show) = self.documents.get(self.active) {
            document.analysis.shows_lines = on_show.analysis.shows_lines;
            document.analysis.shows_explorer |= on_show.analysis.shows_explorer;
        }
        document
    }

    pub(super) fn due(&self, now: Duration) -> Option<Duration> {
        [self.due, self.document().due(now)].into_iter().flatten().min()
    }

    /// `is_on_show` says whether the active document's board is.
    pub(super) fn settle(&mut self, is_on_show: bool, services: &mut Services) {
        for (place, document) in self.documents.iter_mut().enumerate() {
            let presence = match (place == self.active, is_on_show) {
                (true, true) => Presence::OnShow,
                (true, false) => Presence::Covered,
                (false, _) => Presence::InOtherTab,
            };
            document.settle(presence, services);
        }
        let states = self.states();
        if states == self.written && self.active == self.written_active {
            self.due = None;
            return;
        }
        // Another game is noted at once, so that it comes back even after a crash.
        let has_same_games = states.iter().map(|tab| tab.id).eq(self.written.iter().map(|tab| tab.id));
        let shows_same_game = has_same_games && self.active == self.written_active;
        if !shows_same_game || *self.due.get_or_insert(services.now + WRITE_DELAY) <= services.now {
            self.write(services);
        }
    }

    /// Saves the clocks too. The next run goes on from the copy of the program that closed last.
    pub(super) fn save_everything(&mut self, services: &mut Services) {
        for document in &mut self.documents {
            document.flush(services);
        }
        self.write(services);
    }

    fn states(&self) -> Vec<TabState> {
        let state_of = |document: &Document| TabState {
            id: document.sheet.game.id,
            cursor: document.sheet.cursor(),
            outline_revision: document.sheet.outline_revision(),
            is_flipped: document.board.is_flipped,
            is_paused: document.play.is_paused,
            own_file: document.file.known(),
        };
        self.documents.iter().map(state_of).collect()
    }

    fn write(&mut self, services: &mut Services) {
        self.due = None;
        self.written = self.states();
        self.written_active = self.active;
        let home = services.home.clone();
        let games = self.documents.iter().map(|document| document.as_open_game(&home)).collect();
        let open = OpenGames::new(games, self.active);
        services.jobs.queue(Lane::Saving, None, move |_, link| {
            if let Err(error) = open.write(&home, &mut |warning| link.warn(warning)) {
                link.warn_once(error);
            }
        });
    }
}
