//! Which dialog is open, and what has been chosen in it so far. The dialogs themselves are drawn in `dialogs`.

use super::purpose::Purpose;
use crate::app::{Command, DocumentKey, Entering, PuzzleChoice, Start, Workspace, settings_to_play_from};
use crate::game::GameId;
use crate::rules::{Kind, Piece, Rules, Side};
use crate::store::Id;
use crate::store::library::{Demand, Pattern, Query};
use crate::store::settings::Settings;

/// A card that the user has opened over the window.
pub enum Dialog {
    NewGame(Box<NewGame>),
    Settings,
    Details(Details),
    /// Moves that are being typed, to go to the move on show.
    Moves(Entering, String),
    Filters,
    Pattern(Box<PatternDraft>),
    Help(Topic),
    About,
    Path {
        purpose: Purpose,
        text: String,
    },
    Name(Naming, String),
    /// Asks which of several spellings to show.
    Merge {
        names: Vec<&'static str>,
        chosen: &'static str,
    },
    /// Asks which puzzles to add to that set of homework.
    Puzzles(Id, PuzzleChoice),
    /// These ask before something is done that can't be undone.
    Erase(Vec<GameId>),
    RemovePlayer,
    /// A command that would end the game.
    Confirm(Command),
}

/// What a name is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    NewPlayer,
    Player,
    NewCollection,
    Collection,
    NewSet,
    Set(Id),
}

/// What is typed on the scoresheet and is not yet part of the game.
#[derive(Default)]
pub struct Details {
    pub moves: String,
    pub new_tag: String,
    /// The game that is being left for an empty one, in which White's name is to take the keyboard.
    pub leaving: Option<DocumentKey>,
}

/// A search for a fragment, as it is being put together.
pub struct PatternDraft {
    pub pattern: Pattern,
    pub brush: Demand,
    /// The other filters, and the options of this one.
    pub query: Query,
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

    /// It goes on from the pattern of `query`, if that has one.
    pub fn pattern(state: &Workspace, query: Query) -> Self {
        let rules = state.sheet().game.rules();
        let pattern = query.pattern.clone().unwrap_or(Pattern { rules, ..Pattern::default() });
        let brush = Demand::Piece(Piece { side: Side::White, kind: Kind::Man });
        Self::Pattern(Box::new(PatternDraft { pattern, brush, query }))
    }

    pub fn new_game_with(start: Start, chosen: Settings) -> Self {
        Self::NewGame(Box::new(NewGame { start, chosen, has_custom_clock: false }))
    }
}
