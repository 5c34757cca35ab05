//! Everything that a user can ask for.

use super::{
    AnalysisAction, Edit, EditorAction, FileAction, LearnAction, LibraryAction, PlayAction, Question, ReviewAction,
    Step, Work,
};
use crate::rules::{Move, Position, Rules, Square};
use crate::store::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Board,
    Library,
    Learn,
}

#[derive(Clone, Debug)]
pub enum Action {
    Show(Screen),
    Settings(Box<Settings>),
    /// On whichever board is on show.
    Click(Square),
    Type(String),
    Move(Move),
    /// Gives up a move half made, or ends a preview.
    Cancel,
    Flip,
    /// Plays a line on the board without adding it to the game.
    Preview((Position, Vec<Move>)),
    Go(Step),
    Edit(Edit),
    Play(PlayAction),
    Analysis(AnalysisAction),
    Review(ReviewAction),
    Editor(EditorAction),
    File(FileAction),
    Library(LibraryAction),
    Learn(LearnAction),
    BuildTables(Rules),
    CancelTables,
    /// Cancels all the running and queued work of that kind.
    Stop(Work),
    /// Puts a question to the user, or takes it away.
    Ask(Option<Question>),
    /// Shows an error.
    Alert(String),
    /// Shows a passing notice.
    Tell(String),
    Dismiss(u64),
}

macro_rules! wrap {
    ($($variant:ident($part:ty)),*) => {$(
        impl From<$part> for Action {
            fn from(action: $part) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}

wrap!(
    Go(Step),
    Edit(Edit),
    Play(PlayAction),
    Analysis(AnalysisAction),
    Review(ReviewAction),
    Editor(EditorAction),
    File(FileAction),
    Library(LibraryAction),
    Learn(LearnAction)
);
