//! Chooses whose games are listed: the library's, a collection's or a file's.

use crate::app::{Action, CollectionAction, LibraryAction, Question};
use crate::store::club::Shift;
use crate::store::library::{Booklet, Query, Within};
use crate::ui::dialog::{Dialog, Naming};
use crate::ui::widgets::{button, icon_button, menu, menu_item, paragraph, shortened};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::Ui;

/// In characters. The search box needs the rest of the row.
const LONGEST_NAME: usize = 24;

pub fn name(view: &View, within: &Within) -> String {
    let name = match within {
        Within::Library => return say!(view, "source-all"),
        Within::Collection(id) => view.state.services.club.collections.get(*id).map(|it| it.name.as_str().into()),
        Within::File(booklet) => booklet.file.path.file_name().map(|name| name.to_string_lossy()),
    };
    shortened(&name.unwrap_or_default(), LONGEST_NAME)
}

pub fn chooser(view: &mut View, ui: &mut Ui, query: &mut Query) {
    let opener = button(name(view, &query.within)).icon(icons::FOLDER).tip(say!(view, "source-tip"));
    menu(ui, opener, |ui| {
        if menu_item(ui, &say!(view, "source-all")) {
            *query = Query::default();
        }
        for collection in &view.state.services.club.collections.collections {
            if menu_item(ui, &collection.name) {
                *query = Query { within: Within::Collection(collection.id), ..Query::default() };
            }
        }
        ui.separator();
        if menu_item(ui, &say!(view, "collection-new")) {
            view.local.dialog = Some(Dialog::Name(Naming::NewCollection, String::new()));
        }
    });
    let Some(collection) = view.state.library.collection(&view.state.services) else { return };
    menu(ui, icon_button(icons::MORE, say!(view, "collection-menu")), |ui| {
        if menu_item(ui, &say!(view, "rename")) {
            view.local.dialog = Some(Dialog::Name(Naming::Collection, collection.name.clone()));
        }
        let items = [
            ("collection-up", CollectionAction::Shift(Shift::Up)),
            ("collection-down", CollectionAction::Shift(Shift::Down)),
            ("collection-delete", CollectionAction::Delete),
        ];
        for (label, action) in items {
            if menu_item(ui, &say!(view, label)) {
                view.act(LibraryAction::Collection(action));
            }
        }
    });
}

pub fn file_notice(view: &mut View, ui: &mut Ui, booklet: &Booklet) {
    ui.horizontal_wrapped(|ui| {
        paragraph(ui, say!(view, "file-listed"), view.palette.text);
        if button(say!(view, "file-add")).primary().small().clicked(ui) {
            view.act(LibraryAction::ImportListed);
        }
        if booklet.report.has_problems() && button(say!(view, "import-report")).small().clicked(ui) {
            view.act(LibraryAction::ShowFileReport);
        }
        if let Some(guess) = &booklet.file.guess
            && button(say!(view, "encoding-change")).small().clicked(ui)
        {
            view.act(Action::Ask(Some(Question::OpenAs(guess.clone()))));
        }
        if button(say!(view, "close")).small().clicked(ui) {
            view.act(LibraryAction::Search(Query::default()));
        }
    });
}
