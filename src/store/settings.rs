//! What the user has chosen. Each setting is stored by name, and falls back by itself.

use super::StoreError;
use super::shared::Shared;
use crate::disk::Home;
use crate::engine::Level;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// The colours of the squares.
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

/// The side that the person takes in a new game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SideChoice {
    #[default]
    White,
    Black,
    Random,
}

/// What the user said of themselves on the welcome card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Experience {
    #[default]
    Untold,
    New,
    KnowsRules,
    Club,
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
    /// For analysis. 0 is all cores but one.
    pub engine_threads: u16,
    pub engine_hash_mb: u16,
    /// Whose progress is shown and recorded; empty for the first, unnamed player.
    pub player: String,
    pub experience: Experience,
    pub has_met_sukkah: bool,
    /// In a game between two people, the board turns to whoever is to move.
    pub turn_board: bool,

    pub new_rules: String,
    pub new_opponents: Opponents,
    pub new_side: SideChoice,
    pub new_level: u8,
    /// Of two people at one board.
    pub new_white_name: String,
    pub new_black_name: String,
    /// 0 for no clocks.
    pub new_minutes: u16,
    pub new_increment_seconds: u16,
    pub new_random_opening: bool,
    /// Whether the terms below apply. They are kept while it is off.
    pub new_has_terms: bool,
    /// The table to draw a ballot from; empty for none.
    pub new_ballot_table: String,
    /// The ballot that the arbiter has drawn; empty to draw one.
    pub new_ballot_number: String,
    /// The id of a named opening to begin with; empty for none.
    pub new_opening: String,
    pub new_micro_match: bool,
    pub new_serious: bool,
    /// Against the computer, the person gives the odds and not the computer. Otherwise Black does, and not White.
    pub new_second_gives_odds: bool,
    pub new_odds_men: u8,
    /// The giver has one part in this many of the time.
    pub new_odds_time_parts: u8,

    /// Where the user has dragged the dividers, in points. 0 leaves one to the window.
    pub board_size: u16,
    pub list_width: u16,
    pub tools_height: u16,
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
            engine_threads: 0,
            engine_hash_mb: Self::HASH_SIZES[0],
            player: String::new(),
            experience: Experience::default(),
            has_met_sukkah: false,
            turn_board: false,
            new_rules: "russian".to_owned(),
            new_opponents: Opponents::default(),
            new_side: SideChoice::default(),
            new_level: 2,
            new_white_name: String::new(),
            new_black_name: String::new(),
            new_minutes: 0,
            new_increment_seconds: 0,
            new_random_opening: false,
            new_has_terms: false,
            new_ballot_table: String::new(),
            new_ballot_number: String::new(),
            new_opening: String::new(),
            new_micro_match: false,
            new_serious: false,
            new_second_gives_odds: false,
            new_odds_men: 0,
            new_odds_time_parts: 1,
            board_size: 0,
            list_width: 0,
            tools_height: 0,
            window: Vec::new(),
            maximised: false,
        }
    }
}

/// Settings that mean something only together, so that they are never mixed from two running copies.
const TOGETHER: [&str; 2] = ["window", "maximised"];
const OF_ONE_COMPUTER: [&str; 7] =
    ["window", "maximised", "board_size", "list_width", "tools_height", "engine_threads", "engine_hash_mb"];
/// No screen is larger, in points.
const LARGEST_SCREEN: f32 = 100_000.0;

/// The settings as they are on disk.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct SettingsFile {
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

impl SettingsFile {
    /// Takes the other's choice wherever none has been made here, but for those that suit only one computer.
    pub(super) fn absorb(&mut self, other: Self) {
        let defaults = Settings::default().by_name();
        for (name, value) in other.settings {
            let is_chosen = self.settings.get(&name).is_some_and(|own| Some(own) != defaults.get(&name));
            if !is_chosen && !OF_ONE_COMPUTER.contains(&name.as_str()) {
                self.settings.insert(name, value);
            }
        }
    }
}

impl Settings {
    pub const TEXT_PERCENTS: std::ops::RangeInclusive<u16> = 80..=150;
    pub const MOST_LINES: u8 = 5;
    /// In megabytes.
    pub const HASH_SIZES: [u16; 5] = [32, 128, 512, 1024, 2048];

    /// Makes the text that many steps larger, within its range.
    pub fn step_text_size(&mut self, steps: i16) {
        const PERCENT_A_STEP: i16 = 10;
        let (least, most) = Self::TEXT_PERCENTS.into_inner();
        self.text_percent = self.text_percent.saturating_add_signed(PERCENT_A_STEP * steps).clamp(least, most);
    }

    fn by_name(&self) -> Map<String, Value> {
        if let Ok(Value::Object(map)) = serde_json::to_value(self) { map } else { Map::new() }
    }

    fn is_in_range(&self) -> bool {
        Self::TEXT_PERCENTS.contains(&self.text_percent)
            && (1..=Self::MOST_LINES).contains(&self.engine_lines)
            && Self::HASH_SIZES.contains(&self.engine_hash_mb)
            && Level::new(self.new_level).is_some()
            && self.window.iter().all(|number| number.abs() < LARGEST_SCREEN)
    }

    /// Never fails: `warn` hears of what went wrong, and the defaults stand in.
    pub fn load(home: &Home, warn: &mut dyn FnMut(StoreError)) -> Self {
        let file = SettingsFile::load(home, warn).map_err(warn).unwrap_or_default();
        let mut settings = Self::default();
        for (name, value) in file.settings {
            let mut tried = settings.by_name();
            tried.insert(name, value);
            if let Ok(tried) = serde_json::from_value::<Self>(Value::Object(tried))
                && tried.is_in_range()
            {
                settings = tried;
            }
        }
        settings
    }

    /// Every setting in the file by its name, known to this release or not. Damage is left to [`load`](Self::load).
    pub(super) fn stored(home: &Home) -> Map<String, Value> {
        SettingsFile::load(home, &mut drop).unwrap_or_default().settings
    }

    /// Stores only what differs from `before`, so that another copy's changes stay.
    pub fn save_changes(&self, before: &Self, home: &Home, warn: &mut dyn FnMut(StoreError)) -> Result<(), StoreError> {
        let before = before.by_name();
        let now = self.by_name();
        let differs = |name: &str| before.get(name) != now.get(name);
        let is_due = |name: &str| {
            if TOGETHER.contains(&name) { TOGETHER.into_iter().any(differs) } else { differs(name) }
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
