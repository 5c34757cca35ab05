//! Settings, and where the last run left off. Each is stored by name, and falls back by itself.

use super::StoreError;
use super::shared::Shared;
use crate::disk::Home;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardTheme {
    #[default]
    Wood,
    Slate,
    Meadow,
    HighContrast,
}

/// Who plays a new game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponents {
    #[default]
    PersonAndComputer,
    TwoPeople,
    TwoComputers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SideChoice {
    #[default]
    White,
    Black,
    Random,
}

/// The names of the fields, and of the choices above, are the stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// A language's code; empty to follow the system.
    pub language: String,
    pub theme: Theme,
    pub board_theme: BoardTheme,
    pub text_percent: u16,
    pub animation: bool,
    pub sound: bool,
    pub coordinates: bool,
    pub short_notation: bool,
    pub pdn_with_x: bool,
    pub coach: bool,
    pub engine_lines: u8,
    /// Whose progress is shown and recorded; empty for the first, unnamed player.
    pub player: String,

    pub new_rules: String,
    pub new_opponents: Opponents,
    pub new_side: SideChoice,
    pub new_level: u8,
    /// 0 for no clocks.
    pub new_minutes: u16,
    pub new_increment_seconds: u16,
    pub new_random_opening: bool,

    pub last_game: String,
    /// The import that holds the last game, while it has no file of its own.
    pub last_import: String,
    /// The move on show, by its place in a walk over the tree; negative for the end of the main line.
    pub last_move: i64,
    pub flipped: bool,
    pub paused: bool,
    /// Width and height, then left and top if they are known.
    pub window: Vec<f32>,
    pub maximised: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: String::new(),
            theme: Theme::default(),
            board_theme: BoardTheme::default(),
            text_percent: 100,
            animation: true,
            sound: true,
            coordinates: true,
            short_notation: false,
            pdn_with_x: false,
            coach: false,
            engine_lines: 3,
            player: String::new(),
            new_rules: "russian".to_owned(),
            new_opponents: Opponents::default(),
            new_side: SideChoice::default(),
            new_level: 2,
            new_minutes: 0,
            new_increment_seconds: 0,
            new_random_opening: false,
            last_game: String::new(),
            last_import: String::new(),
            last_move: -1,
            flipped: false,
            paused: false,
            window: Vec::new(),
            maximised: false,
        }
    }
}

/// Settings that mean something only together, so that they are never mixed from two running copies.
const TOGETHER: [&[&str]; 2] =
    [&["last_game", "last_import", "last_move", "flipped", "paused"], &["window", "maximised"]];

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct SettingsFile {
    version: u32,
    /// Those that this release does not know are kept as they are.
    settings: Map<String, Value>,
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self { version: Self::VERSION, settings: Map::new() }
    }
}

impl Shared for SettingsFile {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;
}

impl Settings {
    pub const TEXT_PERCENTS: std::ops::RangeInclusive<u16> = 80..=150;
    pub const MOST_LINES: u8 = 5;

    fn by_name(&self) -> Map<String, Value> {
        if let Ok(Value::Object(map)) = serde_json::to_value(self) { map } else { Map::new() }
    }

    fn is_in_range(&self) -> bool {
        Self::TEXT_PERCENTS.contains(&self.text_percent)
            && (1..=Self::MOST_LINES).contains(&self.engine_lines)
            && (1..=10).contains(&self.new_level)
            && self.window.iter().all(|number| number.abs() < 100_000.0)
    }

    /// Never fails: `warn` hears of what went wrong, and the defaults stand in.
    pub fn load(home: &Home, warn: &mut dyn FnMut(StoreError)) -> Self {
        let file = SettingsFile::load(home, warn).map_err(warn).unwrap_or_default();
        file.settings.into_iter().fold(Self::default(), |settings, (name, value)| {
            let mut tried = settings.by_name();
            tried.insert(name, value);
            serde_json::from_value(Value::Object(tried)).ok().filter(Self::is_in_range).unwrap_or(settings)
        })
    }

    /// Stores only what differs from `before`, so that another copy's changes stay.
    pub fn save_changes(&self, before: &Self, home: &Home, warn: &mut dyn FnMut(StoreError)) -> Result<(), StoreError> {
        let before = before.by_name();
        let now = self.by_name();
        let differs = |name: &str| before.get(name) != now.get(name);
        let is_due = |name: &str| match TOGETHER.iter().find(|group| group.contains(&name)) {
            Some(group) => group.iter().any(|name| differs(name)),
            None => differs(name),
        };
        let change = |file: &mut SettingsFile| {
            for (name, value) in &now {
                if is_due(name) || !file.settings.contains_key(name) {
                    file.settings.insert(name.clone(), value.clone());
                }
            }
        };
        SettingsFile::update(home, warn, change).map(drop)
    }
}
