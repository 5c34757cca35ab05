//! What the user can do with the file of one game: opening, pasting and saving.

use super::action::FileAction;
use super::club;
use super::document::{Document, IfChanged};
use super::editor::Editor;
use super::opening;
use super::services::Services;
use crate::store::club::parcel;

/// `document` is the active one. An `editor` that is on show takes what is pasted.
pub fn apply(action: FileAction, document: &mut Document, editor: Option<&mut Editor>, services: &mut Services) {
    let game = &document.sheet.game;
    let reading = document.file.reading.as_ref();
    match action {
        FileAction::Open(path) if parcel::is_named(&path) => club::open_homework(vec![path], services),
        FileAction::Open(path) => opening::open_file(path, None, game, reading, services),
        FileAction::OpenAs(path, encoding) => opening::open_file(path, Some(encoding), game, reading, services),
        FileAction::Paste(text) => match editor {
            Some(editor) => opening::paste_into_editor(text, editor, services),
            None => opening::paste(text, game, services),
        },
        FileAction::ShowReading => services.notices.report = reading.map(|reading| reading.report.clone()),
        FileAction::ForgetReading => document.file.reading = None,
        FileAction::SaveAs(path) => document.save_as(path, IfChanged::Ask, services),
        FileAction::Replace(path) => document.save_as(path, IfChanged::Replace, services),
        FileAction::SaveDiagram(path) => document.save_diagram(path, services),
        FileAction::Print(path) => document.print(path, services),
    }
}
