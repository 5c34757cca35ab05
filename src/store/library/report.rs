//! What an import did, and all that the user should know of it.

use crate::format::{Doubt, Reading, Warning};
use crate::game::Game;
use crate::rules::Rules;
use crate::store::StoreError;
use crate::store::files::{Guess, Unread};
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

/// The counts, failures and warnings of one import.
#[derive(Clone, Debug, Default)]
pub struct ImportReport {
    pub added: usize,
    /// The games that the library had already.
    pub duplicates: usize,
    /// Of the duplicates: those that the user has deleted, and that stay so.
    pub deleted: usize,
    /// Of the duplicates: those that were stored as they had once been misread, and are now right.
    pub renewed: usize,
    pub failures: Vec<StoreError>,
    /// The games that broke off, as far as they were read, by the place of their failure.
    pub partials: HashMap<usize, Game>,
    pub warnings: Vec<FileWarning>,
    /// The files whose encoding was in doubt.
    pub guesses: Vec<Guess>,
    pub was_stopped: bool,
}

/// A warning, with the file and the game that it is about.
#[derive(Clone, Debug)]
pub struct FileWarning {
    pub path: Arc<Path>,
    /// Which game of the file, from 1.
    pub game: usize,
    /// What that game was read as.
    pub rules: Rules,
    pub warning: Warning,
    /// How many games it stands for. Only the note that the rules were guessed stands for more than one.
    pub games: usize,
}

/// Puts the warnings of one file's games into a report.
pub struct WarningsOfFile {
    path: Arc<Path>,
    /// For each game that was guessed, the place of that note among the report's warnings. It is made once, since a
    /// note for every game of a collection would bury the other doubts.
    notes: HashMap<Rules, usize>,
}

impl WarningsOfFile {
    pub fn new(path: Arc<Path>) -> Self {
        Self { path, notes: HashMap::new() }
    }

    /// Adds those of the file's game with that `number`. Every call must be given the same `report`.
    pub fn add(&mut self, report: &mut ImportReport, number: usize, reading: &Reading) {
        let rules = reading.game.rules();
        for warning in &reading.warnings {
            if warning.doubt == Doubt::GuessedRules {
                if let Some(&place) = self.notes.get(&rules) {
                    report.warnings[place].games += 1;
                    continue;
                }
                self.notes.insert(rules, report.warnings.len());
            }
            let path = self.path.clone();
            report.warnings.push(FileWarning { path, game: number, rules, warning: warning.clone(), games: 1 });
        }
    }
}

impl ImportReport {
    /// The window lists this many failures, and as many warnings. More are counted, and can be copied.
    pub const MOST_LISTED: usize = 200;

    pub fn has_problems(&self) -> bool {
        !self.failures.is_empty() || !self.warnings.is_empty()
    }

    /// One report of this import and the next.
    #[must_use]
    pub fn followed_by(mut self, next: Self) -> Self {
        self.added += next.added;
        self.duplicates += next.duplicates;
        self.deleted += next.deleted;
        self.renewed += next.renewed;
        self.was_stopped |= next.was_stopped;
        let earlier = self.failures.len();
        self.partials.extend(next.partials.into_iter().map(|(place, game)| (earlier + place, game)));
        self.failures.extend(next.failures);
        self.warnings.extend(next.warnings);
        self.guesses.extend(next.guesses);
        self
    }

    /// Records a game that can't be read. What was read of it is kept only if the window will list it.
    pub(super) fn fail(&mut self, unread: Unread) {
        if let Some(partial) = unread.partial
            && self.failures.len() < Self::MOST_LISTED
        {
            self.partials.insert(self.failures.len(), partial.game);
        }
        self.failures.push(unread.error);
    }
}
