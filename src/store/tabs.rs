//! Which games were open when the program last ran, and where the user was in each.
//!
//! Version 2 only adds fields, so a file of version 1 reads with their defaults.

use super::StoreError;
use super::settings::Settings;
use super::shared::Shared;
use crate::disk::Home;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The file `tabs.ron`. It is always replaced whole, so it never mixes the tabs of two running copies.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenGames {
    version: u32,
    pub games: Vec<OpenGame>,
    /// The place in `games` of the one on show.
    pub active: usize,
}

/// The game of one tab.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OpenGame {
    pub id: String,
    /// The file of the library that it was opened from, within the home folder. Empty if there is none.
    pub source: String,
    /// The move on show, by its place in a walk over the tree. `None` is the end of the main line.
    pub place: Option<usize>,
    pub flipped: bool,
    pub paused: bool,
    /// The user's own file, which Save writes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<KnownFile>,
    /// The whole game as a save, while it has no place in the library.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unkept: Option<String>,
    /// The moves that a rematch plays again.
    #[serde(default)]
    pub given_plies: usize,
    /// White's and Black's half points, from the games that it is a rematch of.
    #[serde(default)]
    pub score: [u32; 2],
}

/// A file of the user's, as it was last read or written.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnownFile {
    pub path: String,
    pub checksum: u32,
}

impl Default for OpenGames {
    fn default() -> Self {
        Self::new(Vec::new(), 0)
    }
}

impl Shared for OpenGames {
    const NAME: &str = "tabs";
    const VERSION: u32 = 2;
}

impl OpenGames {
    pub fn new(games: Vec<OpenGame>, active: usize) -> Self {
        Self { version: Self::VERSION, games, active }
    }

    /// Never fails: `warn` hears of what went wrong, and then no game was open.
    pub fn read(home: &Home, warn: &mut dyn FnMut(StoreError)) -> Self {
        let mut open = Self::load(home, warn).map_err(warn).unwrap_or_default();
        if open.games.is_empty() {
            open.games.extend(last_game_of_first_release(home));
        }
        open
    }

    pub fn write(self, home: &Home, warn: &mut dyn FnMut(StoreError)) -> Result<(), StoreError> {
        Self::update(home, warn, |stored| *stored = self)?;
        Ok(())
    }
}

/// Version 0.1 had one open game, and kept its place among the settings.
fn last_game_of_first_release(home: &Home) -> Option<OpenGame> {
    let settings = Settings::stored(home);
    let text = |name| settings.get(name).and_then(Value::as_str).map(str::to_owned);
    let is_set = |name| settings.get(name).and_then(Value::as_bool) == Some(true);
    Some(OpenGame {
        id: text("last_game")?,
        source: text("last_import").unwrap_or_default(),
        // It wrote -1 for the end of the main line.
        place: settings.get("last_move").and_then(Value::as_u64).map(|place| place as usize),
        flipped: is_set("flipped"),
        paused: is_set("paused"),
        ..OpenGame::default()
    })
}
