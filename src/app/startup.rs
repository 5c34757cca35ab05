//! Picks up where the last run left off.

use super::autosave::Storage;
use super::play::new_game;
use super::tables::Endings;
use super::{Screen, Session, State, learn, words_for};
use crate::disk::{self, Cause, Home};
use crate::game::GameId;
use crate::store::progress::Progress;
use crate::store::settings::Settings;
use crate::store::{Autosaves, StoreError};
use std::path::PathBuf;
use std::time::Duration;

impl State {
    /// Reads only a few small files. `seed` chooses the computer's moves and the puzzles.
    pub fn new(home: Home, seed: u64) -> Self {
        let (mut warnings, mut rng) = (Vec::new(), fastrand::Rng::with_seed(seed));
        let settings = Settings::load(&home, &mut |warning| warnings.push(warning));
        let progress = Progress::read(&home, &mut |warning| warnings.push(warning));
        let mut autosaves = Autosaves::new(home.clone());
        let import = (!settings.last_import.is_empty()).then(|| home.config.join(&settings.last_import));
        let mut last = None;
        match GameId::from_text(&settings.last_game).map(|id| autosaves.load(id, import.as_deref())) {
            None => {}
            Some(Err(StoreError::Disk(error))) if error.cause == Cause::NotFound => {}
            Some(Err(error)) => warnings.push(error),
            Some(Ok(loaded)) => {
                warnings.extend(loaded.damage);
                last = Some(loaded.game);
            }
        }
        let restored = last.is_some();
        let mut state = Self {
            words: words_for(&settings),
            screen: Screen::Board,
            session: Session::new(last.unwrap_or_else(|| new_game(&settings, None, &mut rng))),
            entry: Default::default(),
            remark: None,
            play: Default::default(),
            analysis: Default::default(),
            review: Default::default(),
            editor: None,
            preview: None,
            library: Default::default(),
            learn: learn::Learning::new(progress),
            tables: Endings::new(&home.tables()),
            notices: Default::default(),
            question: None,
            tasks: Default::default(),
            storage: Storage::new(autosaves, settings.clone()),
            jobs: Default::default(),
            rng,
            now: Duration::ZERO,
            settings,
            home,
        };
        if restored {
            let place =
                usize::try_from(state.settings.last_move).ok().and_then(|place| state.session.tree().walk().nth(place));
            state.session.cursor = place.unwrap_or(state.session.cursor);
            // No one's time should run before they have sat down.
            state.settings.paused |= state.running_clock().is_some();
        } else {
            state.settings.paused = false;
            state.settings.flipped = state.session.person() == Some(crate::rules::Side::Black);
            state.keep_game(None);
        }
        warnings.iter().for_each(|warning| state.complain(warning));
        let folders: [PathBuf; 3] = ["", "games", "imports"].map(|name| state.home.config.join(name));
        state.jobs.queue(super::jobs::Lane::Files, move |_, _| folders.iter().for_each(|folder| disk::sweep(folder)));
        state.settle();
        state
    }
}
