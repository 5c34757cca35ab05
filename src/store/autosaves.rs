//! Autosaves. Each game that is played or edited has an ordinary save of its own.
//!
//! A file is replaced only if it is just as this copy of the program last saw it. Otherwise another
//! copy, or a person, has changed it, and the game goes on under a new id.

use super::files::GameFile;
use super::library::possible_ids;
use super::{Destination, StoreError};
use crate::disk::{self, Home};
use crate::format::{Format, LARGEST_FILE};
use crate::game::{Game, GameId};
use crate::rules::Rules;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// The folder of autosaves, which has a file for each game.
pub struct Autosaves {
    home: Home,
    /// The checksum of each game's file, when it was last read or written here.
    seen: HashMap<GameId, u32>,
    renamed: HashMap<GameId, GameId>,
}

/// A game of the library, and the file that it came from.
pub struct Loaded {
    pub game: Game,
    pub file: PathBuf,
    /// Why the game's own file could not be used, if it has one.
    pub damage: Option<StoreError>,
}

/// A game in the file that bears its id.
struct Kept {
    game: Game,
    /// `None` if the file holds anything else, which saving the game would lose.
    checksum: Option<u32>,
}

impl Autosaves {
    pub fn new(home: Home) -> Self {
        Self { home, seen: HashMap::new(), renamed: HashMap::new() }
    }

    pub fn path(home: &Home, id: GameId) -> PathBuf {
        home.autosaves().join(format!("{id}.ron"))
    }

    /// Loads a game from its own file, or if it has none that can be read from `elsewhere`.
    pub fn load(&mut self, id: GameId, elsewhere: Option<&Path>) -> Result<Loaded, StoreError> {
        let own = Self::path(&self.home, id);
        let fault = match self.read_own(id) {
            Ok(kept) => {
                self.take_over(&kept);
                return Ok(Loaded { game: kept.game, file: own, damage: None });
            }
            Err(fault) => fault,
        };
        let Some(elsewhere) = elsewhere.filter(|&path| path != own) else { return Err(fault) };
        let game = find(&GameFile::open(elsewhere)?, id)?;
        self.renamed.remove(&id);
        Ok(Loaded { game, file: elsewhere.to_owned(), damage: own.exists().then_some(fault) })
    }

    /// Takes in a game from outside. It keeps its id unless a different game here has that. An earlier
    /// reading of its own text, whose fingerprint is among `formerly`, is no different game.
    pub fn adopt(&mut self, mut game: Game, formerly: &[u64]) -> Game {
        for id in [game.id, GameId(game.fingerprint())] {
            game.id = id;
            if !Self::path(&self.home, id).exists() {
                return game;
            }
            if let Ok(kept) = self.read_own(id)
                && (kept.game == game || formerly.contains(&kept.game.fingerprint()))
            {
                self.take_over(&kept);
                return game;
            }
        }
        game.id = GameId::random();
        game
    }

    /// Returns the id that the game is now kept under.
    pub fn save(&mut self, mut game: Game) -> Result<GameId, StoreError> {
        let _lock = self.home.lock_autosaves()?;
        game.id = self.current_id(game.id);
        if Self::path(&self.home, game.id).exists() && !self.is_unchanged(game.id) {
            let new = GameId::random();
            self.renamed.insert(game.id, new);
            game.id = new;
        }
        let path = Self::path(&self.home, game.id);
        let text = Destination::new(&path, Format::Ron).text_of(&game)?;
        Home::write(&path, text.as_bytes())?;
        self.seen.insert(game.id, crc32fast::hash(text.as_bytes()));
        Ok(game.id)
    }

    /// Saves a game beside every other, under a new id.
    pub fn save_copy(&mut self, mut game: Game) -> Result<(), StoreError> {
        game.id = GameId::random();
        self.save(game).map(drop)
    }

    /// Removes the file of a game in which nothing happened, unless someone has changed it since.
    pub fn discard(&mut self, id: GameId) -> Result<(), StoreError> {
        let _lock = self.home.lock_autosaves()?;
        let id = self.current_id(id);
        if self.is_unchanged(id) {
            disk::remove(&Self::path(&self.home, id))?;
        }
        Ok(())
    }

    fn read_own(&self, id: GameId) -> Result<Kept, StoreError> {
        let file = GameFile::open(&Self::path(&self.home, id))?;
        let mut games = file.games(Rules::Russian);
        match (games.next(), games.next()) {
            (Some(Ok(game)), None) if game.id == id => Ok(Kept { game, checksum: file.checksum }),
            _ => Ok(Kept { game: find(&file, id)?, checksum: None }),
        }
    }

    fn take_over(&mut self, kept: &Kept) {
        self.renamed.remove(&kept.game.id);
        if let Some(checksum) = kept.checksum {
            self.seen.insert(kept.game.id, checksum);
        }
    }

    fn current_id(&self, id: GameId) -> GameId {
        std::iter::successors(Some(id), |id| self.renamed.get(id).copied()).last().unwrap_or(id)
    }

    fn is_unchanged(&self, id: GameId) -> bool {
        let bytes = disk::read(&Self::path(&self.home, id), LARGEST_FILE);
        bytes.is_ok_and(|bytes| self.seen.get(&id) == Some(&crc32fast::hash(&bytes)))
    }
}

/// The game that the library lists as `id`.
fn find(file: &GameFile, id: GameId) -> Result<Game, StoreError> {
    let mut fault = StoreError::NoSuchGame(file.path.clone());
    for game in file.games(Rules::Russian) {
        match game {
            Ok(game) if possible_ids(&game).any(|possible| possible == id) => return Ok(Game { id, ..game }),
            Ok(_) => {}
            Err(error) => fault = error,
        }
    }
    Err(fault)
}
