//! Everything that a user can ask for.

mod library;

pub use library::{ClubAction, CollectionAction, Export, LibraryAction, Page, PuzzleChoice, SetFile};

use super::request::Listed;
use crate::club::repertoire::Line;
use crate::coach::drill::Drill;
use crate::coach::puzzle::{Puzzle, Theme};
use crate::coach::review::Effort;
use crate::engine::Level;
use crate::format::{Encoding, LONGEST_COMMENT};
use crate::game::{Game, Mark, NodeId, Outcome, Shape};
use crate::rules::{Move, Piece, Position, Rules, Side, Square};
use crate::store::Id;
use crate::store::files::{GameFile, Guess};
use crate::store::settings::{Experience, Settings};
use std::path::PathBuf;
use std::sync::Arc;

/// What the window shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Board,
    Library,
    Learn,
}

/// The only way in which a view changes anything.
#[derive(Clone, Debug)]
pub enum Action {
    Show(Screen),
    Settings(Box<Settings>),
    /// A click on whichever board is on show.
    Click(Square),
    Type(String),
    Move(Move),
    /// Gives up a move half made, or ends a preview.
    Cancel,
    Flip,
    /// Plays a line on the board without adding it to the game.
    Preview {
        start: Position,
        line: Vec<Move>,
    },
    Go(Step),
    Edit(Edit),
    Play(PlayAction),
    Tab(TabAction),
    Analysis(AnalysisAction),
    Review(ReviewAction),
    Editor(EditorAction),
    File(FileAction),
    Library(LibraryAction),
    /// Opens a game from a list that is not the library's table.
    Visit(Box<Listed>),
    Club(ClubAction),
    Learn(LearnAction),
    BuildTables {
        rules: Rules,
        pieces: u32,
    },
    CancelTables,
    /// Cancels all the running and queued work of that kind.
    Stop(Work),
    /// Puts a question to the user, or takes it away.
    Ask(Option<Question>),
    /// Shows an error.
    Alert(String),
    /// Shows a passing notice.
    Tell(String),
    /// Takes away the notice with that id.
    Dismiss(u64),
}

/// A step through the game's tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
    /// To the move listed before this one, among those that could be made in its place.
    Up,
    Down,
    To(NodeId),
}

/// A text of the game that can be typed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Comment,
    Intro,
    Name(Side),
    Event,
    Date,
}

impl Field {
    /// Whether it is more than can be typed or pasted in.
    pub fn is_too_long(text: &str) -> bool {
        text.len() > LONGEST_COMMENT && text.chars().nth(LONGEST_COMMENT).is_some()
    }

    /// Its text. Only a comment or an intro depends on `node`.
    pub fn of(self, game: &Game, node: NodeId) -> &str {
        match self {
            Self::Comment => &game.tree.notes(node).comment,
            Self::Intro => &game.tree.notes(node).intro,
            Self::Name(side) => &game.player(side).name,
            Self::Event => &game.event,
            Self::Date => &game.date,
        }
    }

    pub(super) fn of_mut(self, game: &mut Game, node: NodeId) -> &mut String {
        match self {
            Self::Comment => &mut game.tree.notes_mut(node).comment,
            Self::Intro => &mut game.tree.notes_mut(node).intro,
            Self::Name(side) => &mut game.player_mut(side).name,
            Self::Event => &mut game.event,
            Self::Date => &mut game.date,
        }
    }
}

/// A change to the game, at the move on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Text(Field, String),
    /// Puts the mark on, or takes it off.
    Mark(Mark),
    /// Draws the shape, or rubs it out.
    Shape(Shape),
    ClearShapes,
    Promote,
    Delete,
    /// Keeps the line that is being previewed, as a variation.
    KeepPreview,
    Result(Option<Outcome>),
    /// Sets the tag of that name, or with no value removes it.
    Tag(String, Option<String>),
    /// Enters the moves of a text, as far as it can be read.
    Moves(Entering, String),
}

/// Where typed moves go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entering {
    /// After the move on show.
    Add,
    /// In its place. The moves after it are kept as far as they are still legal.
    Replace,
    /// Before it, likewise.
    Insert,
}

/// Where a new game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Usual,
    /// With the moves that lead to the position on show.
    Here,
    From(Position),
}

/// What a player does, other than move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// A game as the `new_` settings say.
    New(Start),
    /// The same players, with colours changed.
    Rematch,
    /// An empty scoresheet.
    Scoresheet,
    /// One with the event, the place, the date and the round of this game.
    NextOfEvent,
    /// Another game like this one, against that level.
    AtLevel(Level),
    /// Sets the level and the coach to suit, and begins again.
    Welcome(Experience),
    TakeBack,
    Undo,
    Redo,
    Resign,
    OfferDraw,
    SetPaused(bool),
}

/// Tabs are counted from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TabAction {
    /// Opens a board with no moves and no computer.
    New,
    Select(usize),
    Close(usize),
    /// Brings up a game that could not be saved, even if its tab was closed.
    ShowUnsaved,
}

/// What is asked of the engine and the library about the position on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisAction {
    ToggleLines,
    ToggleThreat,
    ToggleExplorer,
    /// Takes the explorer's filter off.
    ExploreAll,
    /// The engine goes on thinking for as long as it is left to.
    ToggleEndless,
    ToggleEveryMove,
    /// Adds a move to the only ones that are searched, or takes it off.
    ToggleChosen(Move),
    /// Checks the position as a composition.
    ToggleComposition,
    /// Shows first the piece, and then the move.
    Hint,
    PlayBest,
}

/// What is asked of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    /// Shows the game's review, or makes one if it has none of all its moves.
    Open,
    Start(Effort),
    /// Cancels a review, or puts a finished one out of sight.
    Close,
    NextMistake,
    /// Plays the line of the reason that is on show, and comes back.
    ShowReason,
    /// Asks for a better move than the one on show.
    TryAgain,
    /// Lets the game go on after the coach has spoken.
    PlayOn,
}

/// What is done in the position editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorAction {
    Open,
    /// For a text whose moves need a position. It begins with the one that is given, or else an empty board of
    /// the text's game.
    OpenFor(Arc<GameFile>, Option<Position>, Rules),
    Close,
    /// `None` is the eraser.
    Brush(Option<Piece>),
    /// Puts the brush's piece there, or takes it off if it is there already.
    Paint(Square),
    Remove(Square),
    Drag(Square, Square),
    Clear,
    StartPosition,
    Turn(Side),
    Rules(Rules),
    Fen(String),
    Undo,
    Redo,
    /// Makes the position a new game, paused, with the moves that wait for it.
    Study,
}

/// Opening and saving one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAction {
    /// One game goes on the board; many are listed.
    Open(PathBuf),
    /// Opens a file again, in the encoding that the user names.
    OpenAs(PathBuf, Encoding),
    /// A FEN, a game or many games.
    Paste(String),
    /// Lists all that was doubtful in the text of the open game.
    ShowReading,
    ForgetReading,
    SaveAs(PathBuf),
    /// Saves over a file that was changed elsewhere. What it held goes into the library.
    Replace(PathBuf),
    SaveDiagram(PathBuf),
    /// Writes the annotated game as PDF or as a web page.
    Print(PathBuf),
}

/// Something that the user must choose before work on a file goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    ChangedElsewhere(PathBuf),
    /// Which encoding to open the file in.
    OpenAs(Guess),
    /// Which encoding to import the file in.
    ImportAs(Guess),
}

/// A run of harder and harder puzzles, with no help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    /// It goes on until the first wrong move.
    Streak,
    /// It goes on for three minutes, or until the third wrong move.
    Rush,
}

/// What is done on the Learn screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LearnAction {
    /// Chooses a player by name. A new name is a new player.
    Player(String),
    /// Gives the current player another name.
    RenamePlayer(String),
    /// Removes the current player, with their progress and their repertoire.
    RemovePlayer,
    Lesson(String),
    /// Three moves of Sukkah, after which the user is back where they were.
    TrySukkah,
    /// Puzzles near the player's rating.
    Puzzle(Rules),
    Theme(Rules, Theme),
    Daily(Rules),
    /// One that was picked from the list of all, or of that theme.
    Pick(&'static Puzzle, Option<Theme>),
    Run(Rules, RunKind),
    /// Begins a round of finding squares by their names or numbers.
    Squares(Rules),
    /// The answer to its question.
    Point(Square),
    Mistakes,
    OpenSet(PathBuf),
    /// Solves a set from that place, or else from the first exercise that is not finished.
    Homework(Id, Option<usize>),
    /// Trains the lines of that side that are due.
    Repertoire(Side),
    Line(Line),
    Drill(Drill),
    /// The next step, lesson, puzzle or position.
    Next,
    Again,
    Hint,
    ShowSolution,
    /// Plays the line that refutes a wrong move.
    ShowReason,
    /// Puts the exercise on the game's board, to be studied.
    Study,
    Close,
}

/// Work on whole files, which shows its progress and can be cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Opening,
    Importing,
    Exporting,
    Reviewing,
    Restoring,
}

impl Work {
    pub const ALL: [Self; 5] = [Self::Opening, Self::Importing, Self::Exporting, Self::Reviewing, Self::Restoring];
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
    Tab(TabAction),
    Analysis(AnalysisAction),
    Review(ReviewAction),
    Editor(EditorAction),
    File(FileAction),
    Library(LibraryAction),
    Club(ClubAction),
    Learn(LearnAction)
);
