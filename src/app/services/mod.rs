//! What all the parts share: settings and words, jobs, notices, the endgame tables, autosaves, and the time.

mod club;
mod jobs;
mod notices;
mod saver;
mod tables;
mod tasks;

pub use super::request::DocumentKey;
pub use jobs::{Job, Jobs, Lane, Link, Reply, Slot, Tools, analysis_threads, cores, spare_cores};
pub use notices::{Notice, Notices, Offer};
pub use saver::{Saver, Version};
pub use tables::{Endings, best_on_disk};
pub use tasks::{Progress, Tasks};

use super::request::Request;
use crate::disk::Home;
use crate::store::StoreError;
use crate::store::club::Club;
use crate::store::library::{Query, SharedLibrary};
use crate::store::progress::Day;
use crate::store::settings::Settings;
use crate::words::{Language, Say, Words, say};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

/// Small files wait this long after a change, so that dragging the window does not write them at every step.
pub const WRITE_DELAY: Duration = Duration::from_millis(300);

/// Every part is handed these, and nothing of its neighbours.
pub struct Services {
    pub home: Home,
    pub settings: Settings,
    pub words: Words,
    pub notices: Notices,
    pub tables: Endings,
    pub tasks: Tasks,
    pub saver: Saver,
    pub club: Club,
    /// The games that the explorer counts.
    pub explored: Query,
    pub(super) library: SharedLibrary,
    pub(super) jobs: Jobs,
    pub(super) rng: fastrand::Rng,
    /// Since the start, in whole milliseconds.
    pub now: Duration,
    pub today: Day,
    requests: VecDeque<Request>,
    written_settings: Settings,
    settings_due: Option<Duration>,
}

impl Services {
    pub(super) fn new(home: Home, seed: u64) -> Self {
        let mut warnings = Vec::new();
        let settings = Settings::load(&home, &mut |warning| warnings.push(warning));
        let mut services = Self {
            words: words_for(&settings),
            notices: Notices::default(),
            tables: Endings::new(home.tables()),
            tasks: Tasks::default(),
            saver: Saver::new(&home),
            club: Club::default(),
            explored: Query::default(),
            library: SharedLibrary::new(home.clone()),
            jobs: Jobs::default(),
            rng: fastrand::Rng::with_seed(seed),
            now: Duration::ZERO,
            today: Day::today(),
            requests: VecDeque::new(),
            written_settings: settings.clone(),
            settings_due: None,
            settings,
            home,
        };
        for warning in warnings {
            services.complain(&warning);
        }
        services
    }

    pub(super) fn request(&mut self, request: impl Into<Request>) {
        self.requests.push_back(request.into());
    }

    pub(super) fn next_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    pub(super) fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    pub(super) fn set_settings(&mut self, settings: Settings) {
        if settings.language != self.settings.language {
            self.words = words_for(&settings);
        }
        self.words.short_notation = settings.short_notation;
        self.settings = settings;
    }

    /// Takes the settings that are on disk now.
    pub(super) fn read_settings(&mut self) {
        let stored = Settings::load(&self.home.clone(), &mut |warning| self.complain(&warning));
        self.written_settings = stored.clone();
        self.set_settings(Settings {
            window: self.settings.window.clone(),
            maximised: self.settings.maximised,
            ..stored
        });
    }

    pub(super) fn inform(&mut self, text: String) {
        self.notices.inform(text, self.now);
    }

    pub(super) fn alert(&mut self, text: String) {
        self.notices.alert(text, Vec::new(), self.now);
    }

    pub(super) fn complain(&mut self, error: &impl Say) {
        self.alert(error.say(&self.words));
    }

    /// Says how the writing of the user's files went.
    pub(super) fn tell_of_writing(&mut self, written: Result<Vec<PathBuf>, StoreError>) {
        match written {
            Ok(files) => {
                let names: Vec<_> = files.iter().map(|path| path.display().to_string()).collect();
                if let [file] = &names[..] {
                    self.inform(say!(self.words, "notice-saved", file = file.as_str()));
                } else {
                    let text = say!(self.words, "notice-saved-parts", files = names.join(", "));
                    self.notices.inform_at_length(text, self.now);
                }
            }
            Err(StoreError::Stopped) => self.inform(say!(self.words, "notice-nothing-written")),
            Err(error) => self.complain(&error),
        }
    }

    /// When [`settle`](Self::settle) will next have something to do.
    pub(super) fn due(&self) -> Option<Duration> {
        [self.settings_due, self.notices.due(), self.tasks.due(self.now)].into_iter().flatten().min()
    }

    pub(super) fn settle(&mut self) {
        self.tables.settle(&mut self.jobs);
        self.tasks.forget_ended();
        self.notices.expire(self.now);
        if self.settings == self.written_settings {
            self.settings_due = None;
        } else if *self.settings_due.get_or_insert(self.now + WRITE_DELAY) <= self.now {
            self.write_settings();
        }
    }

    pub(super) fn write_settings(&mut self) {
        self.settings_due = None;
        if self.settings == self.written_settings {
            return;
        }
        let home = self.home.clone();
        let settings = self.settings.clone();
        let before = std::mem::replace(&mut self.written_settings, settings.clone());
        self.jobs.queue(Lane::Saving, None, move |_, link| {
            if let Err(error) = settings.save_changes(&before, &home, &mut |warning| link.warn(warning)) {
                link.warn_once(error);
            }
        });
    }
}

pub(super) fn words_for(settings: &Settings) -> Words {
    let mut words = Words::new(Language::from_code(&settings.language).unwrap_or_else(Language::of_system));
    words.short_notation = settings.short_notation;
    words
}
