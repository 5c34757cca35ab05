//! What one part of the application asks of another. The workspace carries it out.

use super::action::{Page, Screen};
use crate::club::repertoire::Line;
use crate::coach::drill::Drill;
use crate::coach::exercise::Exercise;
use crate::coach::lesson::Lesson;
use crate::coach::puzzle::{Puzzle, Theme};
use crate::game::{Game, GameId, Outcome};
use crate::rules::{Move, Side};
use crate::store::club::Task;
use crate::store::files::GameFile;
use crate::store::library::{Booklet, Entry, ImportReport};
use crate::store::progress::{Day, Event, Mistake};
use crate::store::{Id, StoreError};
use std::path::PathBuf;
use std::sync::Arc;

/// Names an open document for as long as the program runs. A game's own id can change while it is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DocumentKey(pub(super) u32);

/// Something that a part can't do by itself.
pub enum Request {
    Show(Screen),
    ShowPage(Page),
    /// As that, but whoever has left the library meanwhile is not called back to it.
    TurnTo(Page),
    /// Puts a game on the board.
    Open(Box<Arrival>),
    /// Finds a game of the library, in a tab or on disk.
    OpenListed(Listed),
    /// Opens a game of an import that broke off, as far as it was read.
    OpenPartial(Box<Game>, StoreError),
    /// Lists the games of a file.
    Browse(Arc<Booklet>),
    /// Adds exercises to that set of homework, or to a new one.
    SetHomework(Option<Id>, Vec<Game>),
    /// Games have been imported, deleted or restored.
    LibraryChanged,
    GameSaved,
    /// Any open game may be among those that have just been deleted.
    GamesDeleted,
    /// These are about to be erased for good.
    Forget(Vec<GameId>),
    /// A backup has been merged into the stored files, and these games have given way to a later state.
    Restored(Vec<GameId>),
    Practise(Source, Box<Exercise>),
    /// Adds to the progress of the current player.
    Record(Event),
    /// Keeps a text in the position editor until its position has been set up.
    HoldMoves(Arc<GameFile>),
    TellEditor(String),
    Pause(DocumentKey),
    /// The document's file was changed elsewhere, and has not been saved over.
    AskToReplace(DocumentKey, PathBuf),
}

/// A game on its way to the board.
pub struct Arrival {
    pub game: Game,
    pub origin: Origin,
    /// The move to show first, by its place in a walk over the tree. `None` is the end of the main line.
    pub ply: Option<usize>,
    pub in_new_tab: bool,
    /// The file that Save is to write.
    pub own_file: Option<OpenedFile>,
    pub reading: Option<HowRead>,
    /// Of the earlier games between the same players, if it is a rematch.
    pub score: RunningScore,
    pub tour: Option<Tour>,
    /// It comes with the explorer open, and with this side nearest.
    pub explored_as: Option<Side>,
}

/// The list that a game was opened from, and its place there.
#[derive(Clone, Debug)]
pub struct Tour {
    pub rows: Arc<[Arc<Entry>]>,
    pub place: usize,
}

impl Tour {
    /// The game that many rows further on.
    pub fn step(&self, rows: isize) -> Option<Listed> {
        let place = self.place.checked_add_signed(rows)?;
        let entry = self.rows.get(place)?.clone();
        Some(Listed { entry, ply: None, in_new_tab: false, tour: Some(Self { rows: self.rows.clone(), place }) })
    }
}

/// The half points of two players, by the sides that they have now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunningScore {
    pub white: u32,
    pub black: u32,
}

impl RunningScore {
    pub fn with(mut self, outcome: Option<Outcome>) -> Self {
        match outcome.map(|outcome| outcome.winner) {
            Some(Some(Side::White)) => self.white = self.white.saturating_add(2),
            Some(Some(Side::Black)) => self.black = self.black.saturating_add(2),
            Some(None) => {
                self.white = self.white.saturating_add(1);
                self.black = self.black.saturating_add(1);
            }
            None => {}
        }
        self
    }

    pub(super) fn with_sides_changed(self) -> Self {
        Self { white: self.black, black: self.white }
    }
}

impl Arrival {
    pub fn new(game: Game, origin: Origin) -> Self {
        Self {
            game,
            origin,
            ply: None,
            in_new_tab: false,
            own_file: None,
            reading: None,
            score: RunningScore::default(),
            tour: None,
            explored_as: None,
        }
    }

    /// A finished game is opened to be played through; an unfinished one, to be continued.
    pub fn for_reading(game: Game, origin: Origin) -> Self {
        let ply = game.outcome().is_some().then_some(0);
        Self { ply, ..Self::new(game, origin) }
    }
}

impl From<Arrival> for Request {
    fn from(arrival: Arrival) -> Self {
        Self::Open(Box::new(arrival))
    }
}

/// Where a game comes from.
#[derive(Clone, PartialEq, Eq)]
pub enum Origin {
    /// It is new, and play begins at once.
    NewGame,
    /// It was set up, pasted or read from the user's file, and is not saved yet.
    Outside,
    /// It is only being looked at, and joins the library when it is changed or saved.
    Passing,
    /// It is in this file of the library, so there is nothing to save until it changes.
    Library(PathBuf),
    /// It was open when the program last closed. If it came from the library then, this was its file.
    LastRun(Option<PathBuf>),
}

/// A file of the user's, as it was when it was opened.
pub struct OpenedFile {
    pub path: PathBuf,
    pub checksum: u32,
}

/// How the text of a game was read, where that left any doubt.
pub struct HowRead {
    pub report: ImportReport,
    /// The text, if its moves may well belong to another position than the one that they were put on.
    pub misplaced: Option<Arc<GameFile>>,
    /// The fingerprint of the game before any edit.
    pub(super) fingerprint: u64,
}

/// A row of the library that the user has chosen.
#[derive(Clone, Debug)]
pub struct Listed {
    pub entry: Arc<Entry>,
    /// Where the game reaches the position that was searched for.
    pub ply: Option<usize>,
    pub in_new_tab: bool,
    pub tour: Option<Tour>,
}

/// Where an exercise comes from.
#[derive(Clone)]
pub enum Source {
    /// A lesson, and which of its parts.
    Lesson(&'static Lesson, usize),
    TasteOfSukkah,
    Puzzle(&'static Puzzle, Series),
    Mistake(Mistake),
    /// A mistake in the game that is being reviewed: the move that was played.
    Retry(Move),
    /// A coach's exercises, and which of them.
    Set(Arc<[Exercise]>, usize),
    Drill(Drill),
    Homework {
        set: Id,
        tasks: Arc<[Task]>,
        place: usize,
    },
    /// A line of the player's repertoire.
    Line(Line),
}

/// How a puzzle was chosen, which says how the next one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    /// Near the player's rating, and perhaps of one theme.
    Rated(Option<Theme>),
    /// It is that day's.
    Daily(Day),
    /// In the order of the list of all, or of one theme.
    Listed(Option<Theme>),
    /// It is part of a streak or a rush.
    Run,
}
