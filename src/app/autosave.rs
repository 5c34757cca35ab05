//! The autosave of the game and the settings.

use super::jobs::Lane;
use super::{Screen, State};
use crate::engine::Stop;
use crate::game::{Game, GameId};
use crate::store::settings::Settings;
use crate::store::{Autosaves, StoreError};
use crate::words::{Say, say};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Settings wait this long, so that dragging the window does not write them at every step.
const SETTINGS_DELAY: Duration = Duration::from_millis(300);

#[derive(Clone)]
pub(super) struct SharedAutosaves(Arc<Mutex<Autosaves>>);

impl SharedAutosaves {
    pub fn lock(&self) -> MutexGuard<'_, Autosaves> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Storage {
    pub(super) autosaves: SharedAutosaves,
    /// The session's revision, and its clocks, as last sent to be saved.
    saved: Option<(u64, Option<crate::game::Clocks>)>,
    /// Skips the last autosave of this game, if a newer one is queued before it has begun.
    queued: Option<Stop>,
    /// Why the last autosave failed. It is told once, and shown until one succeeds.
    failure: Option<StoreError>,
    /// A game whose autosave failed is tried again after the user has left it.
    stranded: Vec<Stranded>,
    /// Whether the open game is known not to be among the deleted ones.
    pub(super) is_listed: bool,
    settings: Settings,
    settings_due: Option<Duration>,
    settings_failed: bool,
}

struct Stranded {
    game: Game,
    is_in_own_file: bool,
}

impl Storage {
    pub(super) fn new(autosaves: Autosaves, settings: Settings) -> Self {
        let autosaves = SharedAutosaves(Arc::new(Mutex::new(autosaves)));
        let (queued, failure, stranded) = (None, None, Vec::new());
        Self {
            autosaves,
            saved: Some((0, None)),
            queued,
            failure,
            stranded,
            is_listed: false,
            settings,
            settings_due: None,
            settings_failed: false,
        }
    }

    pub(super) fn due(&self) -> Option<Duration> {
        self.settings_due
    }
}

impl State {
    pub fn autosave_failed(&self) -> bool {
        self.storage.failure.is_some()
    }

    /// Whether closing now would lose a game.
    pub fn has_unsaved_games(&self) -> bool {
        let loses_open_game = self.autosave_failed() && !self.session.is_in_own_file() && !self.session.is_blank();
        loses_open_game || self.storage.stranded.iter().any(|stranded| !stranded.is_in_own_file)
    }

    /// The newest state of a game that could not be saved.
    pub(super) fn take_stranded(&mut self, id: GameId) -> Option<Game> {
        self.storage.stranded.extract_if(.., |stranded| stranded.game.id == id).last().map(|stranded| stranded.game)
    }

    /// Makes sure that the game that is being left is kept, if it is worth keeping.
    pub(super) fn leave_game(&mut self) {
        if self.session.is_blank() && self.settings.last_import.is_empty() {
            let (autosaves, id) = (self.storage.autosaves.clone(), self.session.game.id);
            // A blank file that stays behind does no harm.
            self.jobs.queue(Lane::Saving, move |_, _| drop(autosaves.lock().discard(id)));
        } else {
            self.save_clocks();
            if self.autosave_failed() {
                let is_in_own_file = self.session.is_in_own_file();
                self.storage.stranded.push(Stranded { game: self.session.game.clone(), is_in_own_file });
            }
        }
        (self.storage.queued, self.storage.is_listed) = (None, false);
    }

    /// Starts autosaving the game that has just been put on the board. One from an `import` gets a
    /// file of its own only when it is changed.
    pub(super) fn keep_game(&mut self, import: Option<&Path>) {
        let import = import.and_then(|path| path.strip_prefix(&self.home.config).ok());
        self.settings.last_import = import.map(|path| path.to_string_lossy().into_owned()).unwrap_or_default();
        self.storage.saved = import.map(|_| (self.session.revision, self.session.game.clocks));
    }

    pub(super) fn settle_storage(&mut self) {
        if let Some(refusal) = self.session.refusal.take() {
            // The computer would wait for ever for its move to be played.
            self.settings.paused |= self.computer_to_move().is_some();
            self.alert(say!(self.words, "notice-edit-refused", problem = refusal.say(&self.words)));
        }
        if self.storage.saved.is_none_or(|(revision, _)| revision != self.session.revision) {
            self.autosave();
            if self.session.revision > 0 && !std::mem::replace(&mut self.storage.is_listed, true) {
                self.undelete_open_game();
            }
        }
        let (tree, cursor) = (self.session.tree(), self.session.cursor);
        let place = (cursor != tree.tip()).then(|| tree.walk().position(|node| node == cursor)).flatten();
        (self.settings.last_game, self.settings.last_move) =
            (self.session.game.id.to_string(), place.map_or(-1, |it| it as i64));
        if self.settings != self.storage.settings {
            let due = *self.storage.settings_due.get_or_insert(self.now + SETTINGS_DELAY);
            if due > self.now && self.settings.last_game == self.storage.settings.last_game {
                return;
            }
        }
        self.save_settings();
    }

    pub(super) fn save_everything(&mut self) {
        self.save_clocks();
        // Another copy may have stored its own place since. The next run goes on from the copy that closed last.
        self.storage.settings.last_game.clear();
        self.save_settings();
    }

    pub(super) fn save_clocks(&mut self) {
        let must_retry = self.autosave_failed() || !self.storage.stranded.is_empty();
        if must_retry || self.storage.saved != Some((self.session.revision, self.session.game.clocks)) {
            self.autosave();
        }
    }

    fn autosave(&mut self) {
        let autosaves = self.storage.autosaves.clone();
        let game = self.session.game.clone();
        let stranded: Vec<_> = self.storage.stranded.iter().map(|stranded| stranded.game.clone()).collect();
        let is_worth_keeping = !self.session.is_blank();
        self.storage.saved = Some((self.session.revision, game.clocks));
        let queued = self.jobs.queue(Lane::Saving, move |_, link| {
            let (id, mut autosaves) = (game.id, autosaves.lock());
            let rescued: Vec<_> = stranded
                .into_iter()
                .filter_map(|game| Some(game.id).filter(|_| autosaves.save(game).is_ok()))
                .collect();
            let saved = autosaves.save(game.clone());
            link.reply(move |state| {
                state.storage.stranded.retain(|stranded| !rescued.contains(&stranded.game.id));
                if saved.is_err() && is_worth_keeping {
                    state.strand_if_left(game);
                }
                state.autosaved(id, saved);
            });
        });
        self.storage.queued.replace(queued).iter().for_each(Stop::raise);
    }

    /// The user may have gone on to another game before the failure was known.
    fn strand_if_left(&mut self, game: Game) {
        let is_stranded = self.storage.stranded.iter().any(|stranded| stranded.game.id == game.id);
        if self.session.game.id != game.id && !is_stranded {
            self.storage.stranded.push(Stranded { game, is_in_own_file: false });
        }
    }

    fn autosaved(&mut self, id: GameId, saved: Result<GameId, StoreError>) {
        match saved {
            Ok(kept_as) if self.session.game.id == id => (self.session.game.id, self.storage.failure) = (kept_as, None),
            Ok(_) => {}
            Err(error) if self.storage.failure.replace(error.clone()).is_none() => {
                self.alert(say!(self.words, "notice-autosave-failed", cause = error.say(&self.words)));
            }
            Err(_) => {}
        }
        if self.screen == Screen::Library {
            self.search_library();
        }
    }

    fn save_settings(&mut self) {
        self.storage.settings_due = None;
        if self.settings == self.storage.settings {
            return;
        }
        let (home, now) = (self.home.clone(), self.settings.clone());
        let before = std::mem::replace(&mut self.storage.settings, now.clone());
        self.jobs.queue(Lane::Saving, move |_, link| {
            if let Err(error) = now.save_changes(&before, &home, &mut |warning| link.warn(warning)) {
                link.reply(move |state| {
                    if !std::mem::replace(&mut state.storage.settings_failed, true) && !state.autosave_failed() {
                        state.complain(&error);
                    }
                });
            }
        });
    }
}
