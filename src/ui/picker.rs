//! Asks for a file: by the system's dialog, or where there is none by a path box.

use super::dialog::Dialog;
use super::purpose::Purpose;
use super::{View, logging};
use crate::app::{Action, DocumentKey, SetFile, TabAction};
use crate::words::say;
use eframe::egui::Context;
use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

/// A system dialog that the user has not answered yet.
struct Waiting {
    purpose: Purpose,
    /// The game that was on show. On some desktops the user can go to another meanwhile.
    document: DocumentKey,
    answer: Receiver<Vec<PathBuf>>,
}

/// What is remembered between one question for a file and the next.
#[derive(Default)]
pub struct Picker {
    /// The window that the system's dialogs stand over. Without one, the path box is used.
    pub parent: Option<Arc<winit::window::Window>>,
    open: Option<Waiting>,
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
        let mut extensions: Vec<_> =
            purpose.extensions().iter().flat_map(|it| [it.to_lowercase(), it.to_uppercase()]).collect();
        if purpose.extensions().contains(&"pdn") {
            extensions.push("txt".to_owned());
        }
        dialog = dialog.add_filter(purpose.extensions().join(", ").to_uppercase(), &extensions);
        if purpose.takes_many() {
            let choice = dialog.pick_files();
            Box::pin(async { choice.await.unwrap_or_default() })
        } else {
            let choice = dialog.pick_file();
            Box::pin(async { choice.await.into_iter().collect() })
        }
    };
    let (chosen, answer) = mpsc::channel();
    let ctx = ctx.clone();
    std::thread::spawn(move || {
        let _ = chosen.send(pollster::block_on(choice).iter().map(|file| file.path().to_owned()).collect());
        ctx.request_repaint();
    });
    view.local.picker.open = Some(Waiting { purpose, document: view.document().key, answer });
}

/// Acts on the answer of the system's dialog, once there is one.
pub fn poll(view: &mut View) {
    let Some(waiting) = &view.local.picker.open else { return };
    let Waiting { purpose, document, .. } = *waiting;
    let answer = waiting.answer.try_recv();
    if answer == Err(TryRecvError::Empty) {
        return;
    }
    view.local.picker.open = None;
    let has_chosen = answer.as_ref().is_ok_and(|paths| !paths.is_empty());
    if has_chosen && purpose.saves_open_game() && document != view.document().key {
        let Some(place) = view.state.tabs.place_by_key(document) else {
            return view.act(Action::Alert(say!(view, "notice-nothing-written")));
        };
        view.act(TabAction::Select(place));
    }
    // The system's dialog warned of replacing the name as it was typed, not as it is completed.
    let unwarned = |path: &PathBuf| Some(purpose.completed(path.clone())).filter(|full| full != path && full.exists());
    match answer {
        Ok(paths) if let Some(full) = paths.first().and_then(unwarned) => {
            view.local.dialog = Some(Dialog::Path { purpose, text: full.display().to_string() });
        }
        Ok(paths) if !paths.is_empty() || !logging::dialogs_are_missing() => chosen(view, purpose, paths),
        _ => open_path_box(view, purpose),
    }
}

/// Acts on the files, and remembers their folder.
pub fn chosen(view: &mut View, purpose: Purpose, paths: Vec<PathBuf>) {
    if let Some(folder) = paths.first().and_then(|path| path.parent()).filter(|folder| folder.is_dir()) {
        view.local.picker.folder = Some(folder.to_owned());
    }
    if let Some(action) = purpose.action(paths) {
        view.act(action);
    }
}

fn folder(view: &View) -> PathBuf {
    let documents =
        || directories::UserDirs::new().map(|dirs| dirs.document_dir().unwrap_or(dirs.home_dir()).to_owned());
    view.local.picker.folder.clone().or_else(documents).unwrap_or_default()
}

fn suggested_name(view: &View, purpose: Purpose) -> String {
    let name = match purpose {
        Purpose::Diagram => say!(view, "name-diagram"),
        Purpose::Export | Purpose::Pages => match view.state.library.collection(&view.state.services) {
            Some(collection) => collection.name.clone(),
            None => say!(view, "name-games"),
        },
        Purpose::Set(id, what) => {
            let title = view.state.services.club.homework.get(id).map_or("", |set| &set.title);
            if what == SetFile::Results { format!("{title} - {}", view.settings().player) } else { title.to_owned() }
        }
        Purpose::BackUp => {
            let today = view.state.services.today.date().unwrap_or_default();
            format!("{} {today}", say!(view, "name-backup"))
        }
        Purpose::Sheet => say!(view, "name-sheet"),
        _ => format!(
            "{} {}",
            say!(view, "name-game"),
            view.sheet().game.date.replace(|c: char| !c.is_ascii_digit(), "-")
        ),
    };
    // A title may have signs that no file's name can.
    let name = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), " ");
    format!("{}.{}", name.trim_end_matches([' ', '-']), purpose.extensions()[0])
}

fn open_path_box(view: &mut View, purpose: Purpose) {
    let name = if purpose.writes() { suggested_name(view, purpose) } else { String::new() };
    view.local.dialog = Some(Dialog::Path { purpose, text: folder(view).join(name).display().to_string() });
}
