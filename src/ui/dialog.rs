//! Which dialog is open, and what has been chosen in it so far. The dialogs themselves are drawn in `dialogs`.

use super::purpose::Purpose;
use crate::app::{Command, Start, Workspace, settings_to_play_from};
use crate::rules::Rules;
use crate::store::settings::Settings;

/// A card that the user has opened over the window.
pub enum Dialog {
    NewGame(Box<NewGame>),
    Settings,
    Details,
    Help(Topic),
    About,
    Path {
        purpose: Purpose,
        text: String,
    },
    NewPlayer(String),
    /// A command that would end the game.
    Confirm(Command),
}

/// A page of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Game(Rules),
    Keys,
}

/// The new-game card as it stands.
pub struct NewGame {
    pub start: Start,
    pub chosen: Settings,
    /// The steppers of the clock stay open even when they pass through a preset's numbers.
    pub has_custom_clock: bool,
}

impl Dialog {
    pub fn new_game(state: &Workspace, start: Start) -> Self {
        let settings = &state.services.settings;
        let chosen = match &start {
            Start::Usual => settings.clone(),
            Start::Here => settings_to_play_from(state.sheet().position(), settings),
            Start::From(position) => settings_to_play_from(position, settings),
        };
        Self::new_game_with(start, chosen)
    }

    pub fn new_game_with(start: Start, chosen: Settings) -> Self {
        Self::NewGame(Box::new(NewGame { start, chosen, has_custom_clock: false }))
    }
}
