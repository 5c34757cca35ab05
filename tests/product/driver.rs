//! Drives the application with a fake clock, running its jobs only when told to.

use shashki::app::{Action, Job, LibraryAction, PlayAction, Progress, Reply, Start, Tools, Work, Workspace};
use shashki::disk::Home;
use shashki::rules::{Rules, Square};
use shashki::store::library::Query;
use shashki::store::settings::{Opponents, Settings};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub struct Driver {
    pub state: Workspace,
    pub jobs: Vec<Job>,
    folder: PathBuf,
    tools: Tools,
    now: Duration,
}

impl Driver {
    pub fn new(folder: &Path) -> Self {
        let mut state = Workspace::new(Home::at(folder), 7);
        state.apply(Action::Settings(Box::new(Settings {
            language: "en".to_owned(),
            ..state.services.settings.clone()
        })));
        Self { state, jobs: Vec::new(), folder: folder.to_owned(), tools: Tools::default(), now: Duration::ZERO }
    }

    pub fn two_people(folder: &Path) -> Self {
        let mut driver = Self::new(folder);
        driver.new_game(|settings| settings.new_opponents = Opponents::TwoPeople);
        driver
    }

    /// Saves the application the trouble of building them.
    pub fn provide_tables(&self, rules: Rules) {
        crate::small_tables(rules).save(&self.state.services.home.tables()).unwrap();
    }

    pub fn new_game(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.state.services.settings.clone();
        change(&mut settings);
        self.state.apply(Action::Settings(Box::new(settings)));
        self.act(PlayAction::New(Start::Usual));
    }

    /// Applies it, and finishes the work that follows. No time passes.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.state.apply(action.into());
        self.finish_jobs();
    }

    pub fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            self.act(Action::Type(text.to_owned()));
            assert_eq!(self.state.board().remark, None, "{text}");
        }
    }

    pub fn click(&mut self, squares: &str) {
        squares.split(' ').for_each(|name| self.act(Action::Click(Square::from_name(name).unwrap())));
    }

    /// Opens the game of the library that has that many plies.
    pub fn open_of_length(&mut self, plies: usize) {
        self.act(LibraryAction::Search(Query::default()));
        let id = self.state.library.rows().iter().find(|entry| entry.plies() == plies).unwrap().id;
        self.act(LibraryAction::Open(id));
    }

    /// Runs the oldest job, and holds its replies back.
    pub fn run_one(&mut self) -> Option<Vec<Reply>> {
        self.jobs.extend(self.state.take_jobs());
        let (job, replies) = ((!self.jobs.is_empty()).then(|| self.jobs.remove(0))?, RefCell::new(Vec::new()));
        job.run(&mut self.tools, &|reply| replies.borrow_mut().push(reply));
        Some(replies.into_inner())
    }

    pub fn finish_jobs(&mut self) {
        while let Some(replies) = self.run_one() {
            replies.into_iter().for_each(|reply| self.state.receive(reply));
        }
    }

    pub fn pass(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.state.tick(self.now);
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.finish_jobs();
        self.pass(milliseconds);
        self.finish_jobs();
    }

    /// Closes the application as a user would, and starts it again.
    pub fn restart(mut self) -> Self {
        self.state.close();
        self.finish_jobs();
        let mut next = Self::new(&self.folder);
        next.finish_jobs();
        next
    }

    pub fn progress(&self, work: Work) -> Option<Progress<'_>> {
        self.state.services.tasks.progress(work, self.now)
    }

    pub fn line(&self) -> String {
        crate::main_line(&self.state.sheet().game)
    }

    pub fn errors(&self) -> Vec<&str> {
        self.state
            .services
            .notices
            .list
            .iter()
            .filter(|notice| notice.is_error)
            .map(|notice| notice.text.as_str())
            .collect()
    }
}
