//! The whole application with no window: state, actions and background work.
//!
//! [`State::apply`] hands an [`Action`] to the part that it concerns. Then `settle` compares what
//! should be going on with what is, and starts or stops jobs; so no action has to remember to.

mod action;
mod analysis;
mod autosave;
mod board;
mod editor;
mod entry;
mod files;
mod jobs;
mod learn;
mod library;
mod notices;
mod opening;
mod play;
mod review;
mod runtime;
mod session;
mod sheet;
mod startup;
mod study;
mod tables;
mod tasks;

pub use action::{Action, Screen};
pub use analysis::{AnalysisAction, Hint};
pub use board::Scene;
pub use editor::{Editor, EditorAction};
pub use entry::Entry;
pub use files::{FileAction, Question};
pub use jobs::{Job, Reply, Tools};
pub use learn::{Feedback, LearnAction, Practice, Source};
pub use library::{Export, LibraryAction};
pub use notices::Notice;
pub use play::{PlayAction, Start};
pub use review::ReviewAction;
pub use runtime::App;
pub use session::Session;
pub use study::{Edit, Field, Step};
pub use tasks::{Progress, Work};

use crate::disk::Home;
use crate::store::settings::Settings;
use crate::words::{Language, Words};
use std::time::Duration;

/// Views read it, and change it only by [`apply`](Self::apply).
pub struct State {
    pub home: Home,
    pub words: Words,
    pub settings: Settings,
    pub screen: Screen,
    pub session: Session,
    pub entry: Entry,
    /// One sentence about the last thing that was tried on the board.
    pub remark: Option<String>,
    pub play: play::Play,
    pub analysis: analysis::Analyst,
    pub review: review::Reviewing,
    pub editor: Option<Editor>,
    pub preview: Option<board::Preview>,
    pub library: library::Listing,
    pub learn: learn::Learning,
    pub tables: tables::Endings,
    pub notices: notices::Notices,
    pub question: Option<Question>,
    storage: autosave::Storage,
    tasks: tasks::Tasks,
    jobs: jobs::Jobs,
    rng: fastrand::Rng,
    /// Since the start, in whole milliseconds.
    now: Duration,
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Show(screen) => self.show(screen),
            Action::Settings(settings) => self.set_settings(*settings),
            Action::Click(square) => self.click(square),
            Action::Type(text) => self.type_move(&text),
            Action::Move(mv) => self.enter(mv),
            Action::Cancel => self.cancel(),
            Action::Flip => self.flip(),
            Action::Preview(line) => self.start_preview(line),
            Action::Go(step) => self.go(step),
            Action::Edit(edit) => self.edit(edit),
            Action::Play(action) => self.apply_play(action),
            Action::Analysis(action) => self.apply_analysis(action),
            Action::Review(action) => self.apply_review(action),
            Action::Editor(action) => self.apply_editor(action),
            Action::File(action) => self.apply_file(action),
            Action::Library(action) => self.apply_library(action),
            Action::Learn(action) => self.apply_learn(action),
            Action::BuildTables(rules) => self.build_large_tables(rules),
            Action::CancelTables => self.cancel_large_tables(),
            Action::Stop(work) => self.tasks.stop(work),
            Action::Ask(question) => self.question = question,
            Action::Alert(text) => self.alert(text),
            Action::Tell(text) => self.inform(text),
            Action::Dismiss(id) => self.notices.dismiss(id),
        }
        self.settle();
    }

    /// Takes in what a job found, unless the job was stopped meanwhile.
    pub fn receive(&mut self, reply: Reply) {
        reply.deliver(self);
        self.settle();
    }

    /// Lets time pass, up to `now` since the start.
    pub fn tick(&mut self, now: Duration) {
        let now = Duration::from_millis(now.as_millis() as u64).max(self.now);
        let passed = now - std::mem::replace(&mut self.now, now);
        self.run_clock(passed);
        self.settle();
    }

    /// As [`tick`](Self::tick). A running clock wakes us every second, so a long gap means that the computer slept.
    pub fn wake(&mut self, now: Duration) {
        const ASLEEP: Duration = Duration::from_secs(10);
        self.settings.paused |= self.running_clock().is_some() && now > self.now + ASLEEP;
        self.tick(now);
    }

    /// How soon [`tick`](Self::tick) will have something to do. `None` if only input or a reply can change anything.
    pub fn next_tick(&self) -> Option<Duration> {
        let dues = [
            self.play_due(),
            self.preview_due(),
            self.practice_due(),
            self.notices.due(),
            self.storage.due(),
            self.tasks.due(self.now),
        ];
        dues.into_iter().flatten().min().map(|due| due.saturating_sub(self.now))
    }

    /// The jobs that are waiting for a thread.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.jobs.take()
    }

    /// Stops every search, and queues the last saves.
    pub fn close(&mut self) {
        self.jobs.stop_all();
        self.tasks.stop(Work::Importing);
        self.save_everything();
    }

    fn settle(&mut self) {
        self.settle_play();
        self.settle_learning();
        self.settle_board();
        self.settle_tables();
        self.settle_review();
        self.settle_analysis();
        self.settle_storage();
        self.tasks.forget_ended();
        self.notices.expire(self.now);
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.preview) = (screen, None);
        if screen == Screen::Library {
            self.search_library();
        }
    }

    fn set_settings(&mut self, settings: Settings) {
        if settings.language != self.settings.language {
            self.words = words_for(&settings);
            self.remark = None;
        }
        self.settings = settings;
    }
}

fn words_for(settings: &Settings) -> Words {
    Words::new(Language::from_code(&settings.language).unwrap_or_else(Language::of_system))
}
