//! Holds the parts of the application, hands each action to the one that it concerns.

mod requests;

use crate::app::action::{
    Action, AnalysisAction, EditorAction, LearnAction, PlayAction, ReviewAction, Screen, TabAction, Work,
};
use crate::app::board::{Board, Hint, Input};
use crate::app::club::Desk;
use crate::app::document::{Document, Scoresheet};
use crate::app::editor::Editor;
use crate::app::learn::{Learning, Practice};
use crate::app::library::Listing;
use crate::app::request::{Arrival, Origin, Request};
use crate::app::services::{Job, Lane, Reply, Services, Slot};
use crate::app::tabs::Tabs;
use crate::app::{files, new_game, opening};
use crate::coach::explain::Explanation;
use crate::disk::{self, Home};
use crate::rules::{Position, Setup};
use crate::store::progress::Record;
use crate::store::settings::Experience;
use std::any::Any;
use std::time::Duration;

/// A running clock wakes us every second, so a longer gap than this means that the computer slept.
const ASLEEP: Duration = Duration::from_secs(10);

/// Views read it, and change it only by [`apply`](Self::apply).
pub struct Workspace {
    pub screen: Screen,
    pub tabs: Tabs,
    pub library: Listing,
    pub desk: Desk,
    pub learn: Learning,
    pub services: Services,
    editor: Option<Editor>,
}

impl Workspace {
    /// Picks up where the last run left off. `seed` chooses the computer's moves and the puzzles.
    pub fn new(home: Home, seed: u64) -> Self {
        let folders = ["", "games", "imports", "reviews"].map(|name| home.config.join(name));
        let mut services = Services::new(home, seed);
        services.jobs.queue(Lane::Files, None, move |_, _| {
            for folder in folders {
                disk::sweep(&folder);
            }
        });
        services.read_club();
        let learn = Learning::new(&mut services);
        let tabs = Tabs::restore(&mut services);
        let mut workspace = Self {
            screen: Screen::Board,
            tabs,
            library: Listing::default(),
            desk: Desk::default(),
            learn,
            services,
            editor: None,
        };
        workspace.settle();
        workspace
    }

    /// The game of the active tab, whether or not it is on show.
    pub fn document(&self) -> &Document {
        self.tabs.document()
    }

    pub fn sheet(&self) -> &Scoresheet {
        &self.document().sheet
    }

    /// Whether the game's own board is on show.
    pub fn shows_game(&self) -> bool {
        self.screen == Screen::Board && self.editor.is_none()
    }

    /// The position editor, while it is on show.
    pub fn editor(&self) -> Option<&Editor> {
        if self.screen == Screen::Board { self.editor.as_ref() } else { None }
    }

    /// The exercise, while it is on show.
    pub fn practice(&self) -> Option<&Practice> {
        if self.screen == Screen::Learn { self.learn.practice.as_ref() } else { None }
    }

    /// The exercise's board while that is on show, and otherwise the game's.
    pub fn board(&self) -> &Board {
        self.practice().map_or(&self.document().board, |practice| &practice.board)
    }

    pub fn hint(&self) -> Option<&Hint> {
        let hint = self.practice().map_or(&self.document().analysis.hint, |practice| &practice.hint);
        if self.board().takes_moves() { hint.as_ref() } else { None }
    }

    /// The reason that the user is reading.
    pub fn reason(&self) -> Option<&Explanation> {
        self.practice().map_or_else(|| self.document().reason(), Practice::reason)
    }

    /// The progress of the current player.
    pub fn player_record(&self) -> &Record {
        self.learn.record(&self.services)
    }

    /// Whether the first game has yet to begin. Someone who has finished a game or a lesson has found their own way.
    pub fn greets_newcomer(&self) -> bool {
        let record = self.player_record();
        let is_newcomer = self.services.settings.experience == Experience::Untold && record.results.is_empty();
        is_newcomer && record.lessons.is_empty() && self.sheet().is_blank() && self.sheet().person().is_some()
    }

    pub fn apply(&mut self, action: Action) {
        self.route(action);
        self.settle();
    }

    /// Takes in what a job found, unless the job was stopped meanwhile.
    pub fn receive(&mut self, reply: Reply) {
        let mut parts: Vec<&mut dyn Any> = Vec::new();
        if reply.document.is_none() {
            parts.push(&mut self.library);
            parts.push(&mut self.desk);
            parts.push(&mut self.learn.results);
            if let Some(practice) = &mut self.learn.practice {
                parts.push(practice);
            }
        } else if let Some(document) = self.tabs.all_mut().iter_mut().find(|it| Some(it.key) == reply.document) {
            parts.extend(document.parts());
        }
        reply.deliver(&mut parts, &mut self.services);
        self.settle();
    }

    /// Lets time pass, up to `now` since the start.
    pub fn tick(&mut self, now: Duration) {
        let now = Duration::from_millis(now.as_millis() as u64).max(self.services.now);
        self.tabs.document_mut().tick(now - self.services.now);
        self.services.now = now;
        self.settle();
    }

    /// As [`tick`](Self::tick), but the time that the computer slept is taken off no clock.
    pub fn wake(&mut self, now: Duration) {
        let document = self.tabs.document_mut();
        if document.play.running_clock(&document.sheet).is_some() && now > self.services.now + ASLEEP {
            document.pause();
        }
        self.tick(now);
    }

    /// How soon [`tick`](Self::tick) will have something to do. `None` if only input or a reply can change anything.
    pub fn next_tick(&self) -> Option<Duration> {
        let now = self.services.now;
        let learning = if self.screen == Screen::Learn { self.learn.due(now) } else { None };
        let dues = [self.tabs.due(now), learning, self.services.due()];
        dues.into_iter().flatten().min().map(|due| due.saturating_sub(now))
    }

    /// The jobs that are waiting for a thread.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.services.jobs.take()
    }

    /// Stops every search, and queues the last saves.
    pub fn close(&mut self) {
        self.services.jobs.stop_all();
        for work in [Work::Importing, Work::Reviewing, Work::Restoring] {
            self.services.tasks.stop(work);
        }
        self.save_everything();
    }

    pub(super) fn save_everything(&mut self) {
        self.tabs.save_everything(&mut self.services);
        self.services.write_settings();
    }

    fn route(&mut self, action: Action) {
        let shows_game = self.shows_game();
        let is_practising = self.practice().is_some();
        let services = &mut self.services;
        match action {
            Action::Show(screen) => services.request(Request::Show(screen)),
            Action::Settings(settings) => {
                if settings.language != services.settings.language {
                    self.tabs.document_mut().board.remark = None;
                }
                services.set_settings(*settings);
            }
            Action::Click(_)
            | Action::Type(_)
            | Action::Move(_)
            | Action::Cancel
            | Action::Flip
            | Action::Preview { .. }
            | Action::Go(_) => {
                self.apply_to_board(action);
            }
            Action::Analysis(AnalysisAction::Hint) if is_practising => self.learn.apply(LearnAction::Hint, services),
            Action::Review(ReviewAction::ShowReason) if is_practising => {
                self.learn.apply(LearnAction::ShowReason, services)
            }
            Action::Play(action @ (PlayAction::New(_) | PlayAction::Rematch | PlayAction::Scoresheet)) => {
                self.tabs.document_mut().apply_play(action, services);
            }
            Action::Edit(_) | Action::Play(_) | Action::Review(_) if !shows_game => {}
            Action::Edit(edit) => self.tabs.document_mut().edit(edit, services),
            Action::Play(action) => self.tabs.document_mut().apply_play(action, services),
            Action::Review(action) => self.tabs.document_mut().apply_review(action, services),
            Action::Analysis(action) => self.tabs.document_mut().apply_analysis(action, services),
            Action::Tab(action) => self.apply_tab(action),
            Action::Editor(action) => self.apply_editor(action),
            Action::File(action) => {
                let editor = if self.screen == Screen::Board { self.editor.as_mut() } else { None };
                files::apply(action, self.tabs.document_mut(), editor, services);
            }
            Action::Library(action) => self.library.apply(action, services),
            Action::Visit(listed) => services.request(Request::OpenListed(*listed)),
            Action::Club(action) => self.desk.apply(action, &self.tabs.document().sheet, services),
            Action::Learn(LearnAction::TrySukkah) => self.learn.try_sukkah(self.screen, services),
            Action::Learn(action) => self.learn.apply(action, services),
            Action::BuildTables { rules, pieces } => services.tables.build_large(rules, pieces, &mut services.jobs),
            Action::CancelTables => services.jobs.stop(Slot::LargeTables),
            Action::Stop(work) => services.tasks.stop(work),
            Action::Ask(question) => services.notices.question = question,
            Action::Alert(text) => services.alert(text),
            Action::Tell(text) => services.inform(text),
            Action::Dismiss(id) => services.notices.dismiss(id),
        }
    }

    /// The board takes the action, and its owner any move or step that comes of it.
    fn apply_to_board(&mut self, action: Action) {
        let shows_game = self.shows_game();
        let services = &mut self.services;
        if self.screen == Screen::Learn
            && let Some(practice) = &mut self.learn.practice
        {
            if let Some(Input::Move(mv)) = practice.board.apply(action, &services.words, services.now) {
                practice.enter(mv, services);
            }
            return;
        }
        let document = self.tabs.document_mut();
        match document.board.apply(action, &services.words, services.now) {
            Some(Input::Move(mv)) => document.enter(mv, services),
            Some(Input::Step(step)) if shows_game => document.sheet.go(step),
            _ => {}
        }
    }

    fn apply_tab(&mut self, action: TabAction) {
        match action {
            TabAction::New if self.tabs.is_full() => {}
            TabAction::New => {
                let game = new_game::study(Position::start(self.sheet().game.rules()));
                self.services.request(Arrival { in_new_tab: true, ..Arrival::new(game, Origin::Outside) });
            }
            TabAction::Select(place) => {
                self.tabs.select(place);
                self.show_game();
            }
            TabAction::Close(place) => {
                self.tabs.close(place, &mut self.services);
                self.learn.forget_retry();
            }
            TabAction::ShowUnsaved => {
                if let Some(game) = self.services.saver.unsaved_game() {
                    self.tabs.show_unsaved(game, &mut self.services);
                    self.show_game();
                }
            }
        }
    }

    fn apply_editor(&mut self, action: EditorAction) {
        match (action, &mut self.editor) {
            (EditorAction::Open, editor) => {
                let editor = editor.get_or_insert_with(|| Editor::of(self.tabs.document().sheet.position()));
                if self.screen == Screen::Learn
                    && let Some(practice) = &self.learn.practice
                {
                    editor.load(&practice.board.scene().position);
                }
                self.screen = Screen::Board;
            }
            (EditorAction::OpenFor(moves, position, rules), editor) => {
                let given = position.as_ref().map(Editor::of).or(editor.take());
                editor.insert(given.unwrap_or(Editor::new(rules, Setup::default()))).moves = Some(moves);
                self.screen = Screen::Board;
            }
            (EditorAction::Close, editor) => *editor = None,
            (EditorAction::Study, Some(editor)) => opening::study(editor, &mut self.services),
            (action, Some(editor)) => editor.apply(action, &self.services.words),
            (_, None) => {}
        }
    }

    fn settle(&mut self) {
        loop {
            while let Some(request) = self.services.next_request() {
                self.carry_out(request);
            }
            self.tabs.settle(self.shows_game(), &mut self.services);
            self.learn.settle(self.screen == Screen::Learn, &mut self.services);
            self.services.settle();
            if !self.services.has_requests() {
                return;
            }
        }
    }
}
