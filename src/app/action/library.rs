//! What is asked for on the library's screen.

use crate::club::repertoire::Line;
use crate::coach::puzzle::Theme;
use crate::coach::review::Effort;
use crate::format::Encoding;
use crate::game::GameId;
use crate::rules::{Rules, Side};
use crate::store::Id;
use crate::store::club::{Change, Shift};
use crate::store::files::Guess;
use crate::store::library::Query;
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// A part of the library's screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    Games,
    Players,
    Events,
    Repertoire,
    Homework,
}

/// What is done with the library's games. The *chosen* games are the selected ones, or else all that are listed.
#[derive(Clone, Debug, PartialEq)]
pub enum LibraryAction {
    /// Shows the games that fit.
    Search(Query),
    /// Changes the query, and stays on the page.
    Narrow(Query),
    Show(Page),
    /// Has the names of all players and events found, for completing them.
    ListNames,
    Open(GameId),
    OpenInNewTab(GameId),
    Select(RangeInclusive<usize>),
    Unselect(RangeInclusive<usize>),
    Delete(Vec<GameId>),
    Restore(Vec<GameId>),
    /// Erases deleted games for good.
    Erase(Vec<GameId>),
    Import(Vec<PathBuf>),
    /// Imports a file again, in the encoding that the user names.
    ImportAs(Guess, Encoding),
    /// Imports the file that is being looked through.
    ImportListed,
    /// Shows the report of the last import.
    ShowReport,
    /// Shows what went wrong in the file that is being looked through.
    ShowFileReport,
    CloseReport,
    ForgetImport,
    /// Opens the game of that failure in the report, as far as it was read.
    OpenPartial(usize),
    /// Writes the chosen games.
    Export(Export, PathBuf),
    Collection(CollectionAction),
    /// Opens the explorer on the games that fit.
    Explore(Query),
    /// Reviews those of the chosen games that have no review yet.
    Review(Effort),
    /// Does the same with one player's listed games, and reports on them.
    Report(Effort),
    /// Adds the first moves of the chosen games.
    AddToRepertoire(Side),
    /// Adds the exercises of the chosen games to that set, or to a new one.
    AddToHomework(Option<Id>),
    /// Makes a set of the mistakes in the player's report.
    MakeExercises,
}

/// What an export makes of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Games,
    /// A page of exercises to print.
    Sheet,
    /// The annotated games, to print.
    Pages,
}

/// All but the first two are for the collection on show.
#[derive(Clone, Debug, PartialEq)]
pub enum CollectionAction {
    /// Makes one of that name with the selected games, and shows it.
    New(String),
    /// Adds the chosen games to that one.
    AddTo(Id),
    Rename(String),
    Delete,
    /// Moves it among the collections.
    Shift(Shift),
    RemoveSelected,
    ShiftSelected(Shift),
    /// Makes the order on show its own.
    KeepOrder,
}

/// What is done with repertoires, homework and backups.
#[derive(Clone, Debug, PartialEq)]
pub enum ClubAction {
    Change(Change),
    ShowRepertoire(Side),
    /// Adds the moves that lead to the position on the board.
    AddShownLine(Side),
    AddBook(Side, Rules),
    RemoveLines(Vec<Line>),
    /// Puts a line on the board, with the explorer.
    StudyLine(Line),
    ShowSet(Id),
    NewSet(String),
    DeleteSet(Id),
    /// Adds the position on the board, with the moves that follow it, to the set that was last on show.
    AddShownPosition,
    AddPuzzles(Id, PuzzleChoice),
    RemoveTask {
        set: Id,
        task: Id,
    },
    SaveSet(Id, SetFile, PathBuf),
    /// Takes in files of homework, or of its results.
    OpenHomework(Vec<PathBuf>),
    BackUp(PathBuf),
    Restore(PathBuf),
}

/// Which of the built-in puzzles to set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleChoice {
    pub rules: Rules,
    pub theme: Option<Theme>,
    /// The level that first solves them.
    pub difficulty: u8,
    pub count: usize,
}

/// What is written of a set of homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetFile {
    /// For the solvers.
    Exercises,
    /// The current player's, for the coach.
    Results,
    /// Everyone's, as CSV.
    Table,
    Sheet,
}
