//! Carries out what one part of the application asks of another.

use super::Workspace;
use crate::app::action::{Page, Question, Screen};
use crate::app::learn::Results;
use crate::app::opening;
use crate::app::request::{DocumentKey, Origin, Request, Source};
use crate::store::StoreError;
use crate::words::say;
use std::path::PathBuf;

impl Workspace {
    pub(super) fn carry_out(&mut self, request: Request) {
        let services = &mut self.services;
        match request {
            Request::Show(screen) => self.show(screen),
            Request::ShowPage(page) => {
                self.library.page = page;
                self.show(Screen::Library);
            }
            Request::TurnTo(page) => self.library.page = page,
            Request::Open(mut arrival) => {
                services.stop_opening();
                // A position that is set up for study leaves the game that it came from open.
                let is_set_up = self.editor.is_some() && arrival.origin == Origin::Outside;
                arrival.in_new_tab |= is_set_up && self.tabs.document().sheet.plies() > 0;
                if self.tabs.open(*arrival, services) {
                    self.show_game();
                } else {
                    services.alert(say!(services.words, "notice-no-room-for-tab"));
                }
            }
            Request::OpenListed(listed) => {
                if !listed.entry.is_held() && self.tabs.show_if_open(&listed, services) {
                    self.show_game();
                } else {
                    opening::load(listed, services);
                }
            }
            Request::OpenPartial(game, fault) => opening::open_partial(*game, fault, services),
            Request::Browse(booklet) => self.library.browse(booklet, services),
            Request::SetHomework(set, exercises) => self.desk.add_exercises(set, exercises, services),
            Request::Forget(ids) => self.tabs.forget(&ids, services),
            Request::Restored(replaced) => {
                self.tabs.reload(&replaced, services);
                self.learn.results = Results::read(services);
                services.request(Request::LibraryChanged);
            }
            Request::LibraryChanged => {
                self.tabs.document_mut().analysis.explore_again();
                self.refresh_library();
            }
            Request::GameSaved => self.refresh_library(),
            Request::GamesDeleted => {
                for document in self.tabs.all_mut() {
                    document.autosave.may_be_deleted();
                }
            }
            Request::Practise(source, exercise) => {
                let practice = self.learn.practise(source, *exercise, services);
                if matches!(practice.source, Source::Retry(_)) {
                    practice.board.is_flipped = self.tabs.document().board.is_flipped;
                }
            }
            Request::Record(event) => self.learn.results.record(event, services),
            Request::HoldMoves(moves) => {
                if let Some(editor) = &mut self.editor {
                    editor.moves = Some(moves);
                }
            }
            Request::TellEditor(remark) => {
                if let Some(editor) = &mut self.editor {
                    editor.remark = Some(remark);
                }
            }
            Request::Pause(key) => {
                if let Some(place) = self.tabs.place_by_key(key) {
                    self.tabs.all_mut()[place].pause();
                }
            }
            Request::AskToReplace(key, path) => self.ask_to_replace(key, path),
        }
    }

    /// The answer is for the game on show, so the one that was being saved comes to the front.
    fn ask_to_replace(&mut self, key: DocumentKey, path: PathBuf) {
        let Some(place) = self.tabs.place_by_key(key) else {
            return self.services.complain(&StoreError::ChangedElsewhere(path));
        };
        self.tabs.select(place);
        self.services.notices.question = Some(Question::ChangedElsewhere(path));
    }

    pub(super) fn show_game(&mut self) {
        self.screen = Screen::Board;
        self.editor = None;
        self.learn.forget_retry();
    }

    fn show(&mut self, screen: Screen) {
        let was_on_show = std::mem::replace(&mut self.screen, screen) == screen;
        if was_on_show {
            return self.fill_page();
        }
        self.refresh_library();
        if screen == Screen::Library {
            // Another running copy may have changed them.
            self.services.read_club();
        }
    }

    fn refresh_library(&mut self) {
        self.fill_page();
        if self.screen == Screen::Library {
            self.library.list_directory(&mut self.services);
        }
    }

    fn fill_page(&mut self) {
        match self.library.page {
            _ if self.screen != Screen::Library => {}
            Page::Games | Page::Players | Page::Events => self.library.search(&mut self.services),
            Page::Repertoire => self.desk.make_survey(&mut self.services),
            Page::Homework => {}
        }
    }
}
