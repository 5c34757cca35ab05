//! Asks for a file: by the system's dialog, or where there is none by a path box.

use super::dialogs::Dialog;
use super::{View, logging};
use crate::app::{Action, Export, FileAction, LearnAction, LibraryAction};
use crate::words::say;
use eframe::egui::Context;
use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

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

    pub fn writes(self) -> bool {
        matches!(self, Self::SaveAs | Self::SavePdn | Self::Diagram | Self::Export | Self::Sheet)
    }

    /// Adds the usual extension to a name for writing that has none. The end of a date is none.
    pub fn completed(self, path: PathBuf) -> PathBuf {
        let has_extension =
            path.extension().is_some_and(|it| it.to_string_lossy().chars().all(|c| c.is_ascii_alphabetic()));
        if self.writes() && !has_extension { path.with_added_extension(self.extensions()[0]) } else { path }
    }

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

#[derive(Default)]
pub struct Picker {
    /// The window that the system's dialogs stand over. Without one, the path box is used.
    pub parent: Option<Arc<winit::window::Window>>,
    open: Option<(Purpose, Receiver<Vec<PathBuf>>)>,
    /// Where the last file was.
    pub folder: Option<PathBuf>,
}

pub fn ask(view: &mut View, ctx: &Context, purpose: Purpose) {
    let parent = match &view.local.picker.parent {
        Some(parent) if !logging::dialogs_are_missing() => parent,
        _ => return open_path_box(view, purpose),
    };
    if view.local.picker.open.is_some() {
        return;
    }
    let mut dialog = rfd::AsyncFileDialog::new()
        .set_parent(parent)
        .set_title(say!(view, purpose.title()))
        .set_directory(folder(view));
    type Choice = Pin<Box<dyn Future<Output = Vec<rfd::FileHandle>> + Send>>;
    // The dialog is opened here, since macOS allows that only on the main thread, and awaited on another.
    let choice: Choice = if purpose.writes() {
        // One type, since a choice among several would not reach us.
        dialog = dialog.add_filter(purpose.extensions().join(", ").to_uppercase(), purpose.extensions());
        let choice = dialog.set_file_name(suggested_name(view, purpose)).save_file();
        Box::pin(async { choice.await.into_iter().collect() })
    } else {
        dialog = dialog.add_filter("PDN, RON", &["pdn", "ron", "PDN", "RON", "txt"]);
        if purpose == Purpose::Import {
            let choice = dialog.pick_files();
            Box::pin(async { choice.await.unwrap_or_default() })
        } else {
            let choice = dialog.pick_file();
            Box::pin(async { choice.await.into_iter().collect() })
        }
    };
    let ((chosen, answer), ctx) = (mpsc::channel(), ctx.clone());
    std::thread::spawn(move || {
        let _ = chosen.send(pollster::block_on(choice).iter().map(|file| file.path().to_owned()).collect());
        ctx.request_repaint();
    });
    view.local.picker.open = Some((purpose, answer));
}

pub fn poll(view: &mut View) {
    let Some((purpose, answer)) =
        view.local.picker.open.as_ref().map(|(purpose, answer)| (*purpose, answer.try_recv()))
    else {
        return;
    };
    if answer == Err(TryRecvError::Empty) {
        return;
    }
    view.local.picker.open = None;
    // The system's dialog warned of replacing the name as it was typed, not as it is completed.
    let unwarned = |path: &PathBuf| Some(purpose.completed(path.clone())).filter(|full| full != path && full.exists());
    match answer {
        Ok(paths) if let Some(full) = paths.first().and_then(unwarned) => {
            view.local.dialog = Some(Dialog::Path(purpose, full.display().to_string()));
        }
        Ok(paths) if !paths.is_empty() || !logging::dialogs_are_missing() => chosen(view, purpose, paths),
        _ => open_path_box(view, purpose),
    }
}

pub fn chosen(view: &mut View, purpose: Purpose, paths: Vec<PathBuf>) {
    if let Some(folder) = paths.first().and_then(|path| path.parent()).filter(|folder| folder.is_dir()) {
        view.local.picker.folder = Some(folder.to_owned());
    }
    view.actions.extend(purpose.action(paths));
}

fn folder(view: &View) -> PathBuf {
    let documents =
        || directories::UserDirs::new().map(|dirs| dirs.document_dir().unwrap_or(dirs.home_dir()).to_owned());
    view.local.picker.folder.clone().or_else(documents).unwrap_or_default()
}

fn suggested_name(view: &View, purpose: Purpose) -> String {
    let name = match purpose {
        Purpose::Diagram => say!(view, "name-diagram"),
        Purpose::Export => say!(view, "name-games"),
        Purpose::Sheet => say!(view, "name-sheet"),
        _ => format!(
            "{} {}",
            say!(view, "name-game"),
            view.state.session.game.date.replace(|c: char| !c.is_ascii_digit(), "-")
        ),
    };
    format!("{}.{}", name.trim_end_matches([' ', '-']), purpose.extensions()[0])
}

fn open_path_box(view: &mut View, purpose: Purpose) {
    let name = if purpose.writes() { suggested_name(view, purpose) } else { String::new() };
    view.local.dialog = Some(Dialog::Path(purpose, folder(view).join(name).display().to_string()));
}
