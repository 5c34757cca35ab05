//! The reasons to ask for a file, and what follows from each.

use crate::app::{Action, Export, FileAction, LearnAction, LibraryAction};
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
            Self::Sheet => "pick-sheet",
            Self::ExerciseSet => "pick-set",
        }
    }

    /// The usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::SaveAs => &["ron", "pdn"],
            Self::Open | Self::Import | Self::Export | Self::ExerciseSet => &["pdn", "ron"],
            Self::SavePdn => &["pdn"],
            Self::Diagram => &["png", "svg"],
            Self::Sheet => &["html"],
        }
    }

    pub fn saves_open_game(self) -> bool {
        matches!(self, Self::SaveAs | Self::SavePdn | Self::Diagram)
    }

    pub fn writes(self) -> bool {
        matches!(self, Self::SaveAs | Self::SavePdn | Self::Diagram | Self::Export | Self::Sheet)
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
            Self::ExerciseSet => LearnAction::OpenSet(path).into(),
        })
    }
}
