//! Writes autosaves, and holds on to every game that could not be written until it can.

use super::Services;
use super::jobs::Link;
use crate::app::request::DocumentKey;
use crate::disk::Home;
use crate::game::{Game, GameId};
use crate::store::{Autosaves, StoreError};
use crate::words::{Say, say};
use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// One state of one document's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Version {
    pub document: DocumentKey,
    pub revision: u64,
}

/// A game whose autosave failed.
struct Unsaved {
    game: Game,
    /// `None` if nothing has happened in it, so that losing it costs nothing.
    version: Option<Version>,
}

/// The side of the saver that jobs work with.
pub struct Writer {
    pub autosaves: Autosaves,
    unsaved: Vec<Unsaved>,
}

impl Writer {
    /// Saves `game`, and tries again with all that failed before. Returns the id that it is kept under.
    pub fn save(&mut self, game: Game, version: Option<Version>, link: &Link) -> Option<GameId> {
        self.forget(game.id);
        let saved = self.autosaves.save(game.clone());
        let earlier_failure = self.save_unsaved();
        if saved.is_err() {
            self.unsaved.push(Unsaved { game, version });
        }
        self.report(saved.clone().err().or(earlier_failure), link);
        saved.ok()
    }

    /// As [`Autosaves::adopt`], but the game also keeps clear of one that is only in memory.
    pub fn adopt(&mut self, game: Game, formerly: &[u64]) -> Game {
        let mut game = self.autosaves.adopt(game, formerly);
        if let Some(unsaved) = self.unsaved(game.id)
            && *unsaved != game
            && !formerly.contains(&unsaved.fingerprint())
        {
            game.id = GameId::random();
        }
        game
    }

    /// Tries again with all the games that could not be saved.
    pub fn retry(&mut self, link: &Link) {
        let failure = self.save_unsaved();
        self.report(failure, link);
    }

    /// Returns why the last of them failed again, if any did.
    fn save_unsaved(&mut self) -> Option<StoreError> {
        let mut failure = None;
        for unsaved in std::mem::take(&mut self.unsaved) {
            if let Err(error) = self.autosaves.save(unsaved.game.clone()) {
                failure = Some(error);
                self.unsaved.push(unsaved);
            }
        }
        failure
    }

    fn report(&self, failure: Option<StoreError>, link: &Link) {
        let at_risk: Vec<Version> = self.unsaved.iter().filter_map(|unsaved| unsaved.version).collect();
        link.tell(move |services| hear(services, at_risk, failure));
    }

    /// The newest state of a game that could not be saved.
    pub fn unsaved(&self, id: GameId) -> Option<&Game> {
        self.unsaved.iter().map(|unsaved| &unsaved.game).find(|game| game.id == id)
    }

    pub fn forget(&mut self, id: GameId) {
        self.unsaved.retain(|unsaved| unsaved.game.id != id);
    }
}

/// A failure is told once, and shown beside the board until a save succeeds.
fn hear(services: &mut Services, at_risk: Vec<Version>, failure: Option<StoreError>) {
    let was_failing = std::mem::replace(&mut services.saver.is_failing, failure.is_some());
    services.saver.at_risk = at_risk;
    if let Some(error) = failure
        && !was_failing
    {
        services.alert(say!(services.words, "notice-autosave-failed", cause = error.say(&services.words)));
    }
}

/// A [`Writer`] that jobs on several threads can use.
#[derive(Clone)]
pub struct SharedWriter(Arc<Mutex<Writer>>);

impl SharedWriter {
    pub fn lock(&self) -> MutexGuard<'_, Writer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What the window's thread knows of the autosaves.
pub struct Saver {
    pub(in crate::app) writer: SharedWriter,
    is_failing: bool,
    /// The games that only the writer holds.
    at_risk: Vec<Version>,
    /// Those that the user has saved in files of their own.
    in_own_files: HashSet<Version>,
    has_told_of_small_failure: bool,
}

impl Saver {
    pub(super) fn new(home: &Home) -> Self {
        let writer = Writer { autosaves: Autosaves::new(home.clone()), unsaved: Vec::new() };
        Self {
            writer: SharedWriter(Arc::new(Mutex::new(writer))),
            is_failing: false,
            at_risk: Vec::new(),
            in_own_files: HashSet::new(),
            has_told_of_small_failure: false,
        }
    }

    /// Whether any game's last autosave failed.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Whether closing now would lose a game.
    pub fn has_unsaved_games(&self) -> bool {
        self.first_unsaved().is_some()
    }

    fn first_unsaved(&self) -> Option<Version> {
        self.at_risk.iter().copied().find(|version| !self.in_own_files.contains(version))
    }

    /// One of the games that closing now would lose.
    pub(in crate::app) fn unsaved_game(&self) -> Option<Game> {
        let version = self.first_unsaved()?;
        let writer = self.writer.lock();
        let unsaved = writer.unsaved.iter().find(|unsaved| unsaved.version == Some(version))?;
        Some(unsaved.game.clone())
    }

    pub(in crate::app) fn note_own_file(&mut self, version: Version) {
        self.in_own_files.insert(version);
    }

    /// Notes that the settings or the like could not be written. Returns whether that is news to the user.
    pub(super) fn note_small_failure(&mut self) -> bool {
        let has_told = std::mem::replace(&mut self.has_told_of_small_failure, true);
        !has_told && !self.is_failing
    }
}
