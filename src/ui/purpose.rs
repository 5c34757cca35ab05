//! The reasons to ask for a file, and what follows from each.

use crate::app::{Action, ClubAction, Export, FileAction, LearnAction, LibraryAction, SetFile};
use crate::store::club::parcel;
use crate::store::{Id, backup};
use std::path::PathBuf;

/// Why a file is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    SaveAs,
    SavePdn,
    Diagram,
    Import,
    Export,
    Sheet,
    ExerciseSet,
    /// The open game, to print.
    Print,
    /// Games of the library, to print.
    Pages,
    Homework,
    Set(Id, SetFile),
    BackUp,
    Restore,
}

impl Purpose {
    /// The id of the dialog's title.
    pub fn title(self) -> &'static str {
        match self {
            Self::Open => "pick-open",
            Self::SaveAs | Self::SavePdn => "pick-save",
            Self::Diagram => "pick-diagram",
            Self::Import => "pick-import",
            Self::Export => "pick-export",
            Self::Sheet | Self::Set(_, SetFile::Sheet) => "pick-sheet",
            Self::Print | Self::Pages => "pick-print",
            Self::Homework => "pick-homework",
            Self::Set(_, SetFile::Exercises) => "pick-save-homework",
            Self::Set(_, SetFile::Results | SetFile::Table) => "pick-save-results",
            Self::BackUp => "pick-back-up",
            Self::Restore => "pick-restore",
            Self::ExerciseSet => "pick-set",
        }
    }

    /// The usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::SaveAs => &["ron", "pdn"],
            Self::Import | Self::Export => &["pdn", "ron"],
            Self::Open | Self::ExerciseSet => &["pdn", "ron", parcel::EXTENSION],
            Self::SavePdn => &["pdn"],
            Self::Diagram => &["png", "svg"],
            Self::Sheet | Self::Print | Self::Pages | Self::Set(_, SetFile::Sheet) => &["pdf", "html"],
            Self::Homework | Self::Set(_, SetFile::Exercises | SetFile::Results) => &[parcel::EXTENSION],
            Self::Set(_, SetFile::Table) => &["csv"],
            Self::BackUp | Self::Restore => &[backup::EXTENSION],
        }
    }

    pub fn saves_open_game(self) -> bool {
        matches!(self, Self::SaveAs | Self::SavePdn | Self::Diagram | Self::Print)
    }

    pub fn writes(self) -> bool {
        !matches!(self, Self::Open | Self::Import | Self::ExerciseSet | Self::Homework | Self::Restore)
    }

    pub fn takes_many(self) -> bool {
        matches!(self, Self::Import | Self::Homework)
    }

    /// Adds the usual extension to a name for writing that has none. The end of a date is none.
    pub fn completed(self, path: PathBuf) -> PathBuf {
        let has_extension =
            path.extension().is_some_and(|it| it.to_string_lossy().chars().all(|c| c.is_ascii_alphabetic()));
        if self.writes() && !has_extension { path.with_added_extension(self.extensions()[0]) } else { path }
    }

    /// What is to be done with the files that were chosen.
    pub fn action(self, paths: Vec<PathBuf>) -> Option<Action> {
        let path = self.completed(paths.first()?.clone());
        Some(match self {
            Self::Open => FileAction::Open(path).into(),
            Self::SaveAs | Self::SavePdn => FileAction::SaveAs(path).into(),
            Self::Diagram => FileAction::SaveDiagram(path).into(),
            Self::Import => LibraryAction::Import(paths).into(),
            Self::Export => LibraryAction::Export(Export::Games, path).into(),
            Self::Sheet => LibraryAction::Export(Export::Sheet, path).into(),
            Self::Print => FileAction::Print(path).into(),
            Self::Pages => LibraryAction::Export(Export::Pages, path).into(),
            Self::Homework => ClubAction::OpenHomework(paths).into(),
            Self::Set(id, what) => ClubAction::SaveSet(id, what, path).into(),
            Self::BackUp => ClubAction::BackUp(path).into(),
            Self::Restore => ClubAction::Restore(path).into(),
            Self::ExerciseSet => LearnAction::OpenSet(path).into(),
        })
    }
}
