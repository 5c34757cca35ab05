//! The whole application with no window: state, actions and background work.
//!
//! The [`Workspace`] hands each [`Action`] to the part that it concerns: a document, the library, or learning. A part
//! sees only itself and the shared services. What it wants of another part it leaves as a request, which the workspace
//! carries out. Then every part *settles*: it compares what should be going on with what is, and starts or stops jobs.
//! So no action has to remember to.

mod action;
mod board;
mod club;
mod command;
mod document;
mod editor;
mod files;
mod learn;
mod library;
mod new_game;
mod opening;
mod request;
mod runtime;
mod services;
mod tabs;
mod workspace;

pub use action::{
    Action, AnalysisAction, ClubAction, CollectionAction, Edit, EditorAction, Entering, Export, Field, FileAction,
    LearnAction, LibraryAction, Page, PlayAction, PuzzleChoice, Question, ReviewAction, RunKind, Screen, SetFile,
    Start, Step, TabAction, Work,
};
pub use board::{Board, Entry, Hint, LastMove, Preview, Scene};
pub use command::{Command, Obstacle, game_text, position_text};
pub use document::{Document, Ending, Finale, Scope, Scoresheet, Typed};
pub use editor::Editor;
pub use learn::{Feedback, Practice, Run, SquareQuiz, listed_puzzles};
pub use new_game::settings_to_play_from;
pub use request::{Listed, RunningScore, Series, Source, Tour};
pub use runtime::App;
pub use services::{DocumentKey, Job, Notice, Progress, Reply, Tools, analysis_threads, cores};
pub use workspace::Workspace;
