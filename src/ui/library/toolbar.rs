//! What can be done with the selected games, or with all that are listed.

use crate::app::{CollectionAction, LibraryAction, Work};
use crate::coach::review::Effort;
use crate::rules::Side;
use crate::store::club::Shift;
use crate::store::library::Column;
use crate::ui::dialog::{Dialog, Naming};
use crate::ui::purpose::Purpose;
use crate::ui::theme::{GAP, SMALL};
use crate::ui::widgets::{Button, button, icon_button, menu, menu_item};
use crate::ui::{View, icons, picker};
use crate::words::say;
use eframe::egui::{Label, RichText, Ui, Vec2};

pub fn show(view: &mut View, ui: &mut Ui) {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    let listing = &view.state.library;
    let listed = listing.rows().len();
    let selected = listing.selected.len();
    let tool = |view: &View, label: &str, icon| button(say!(view, label)).icon(icon).small();
    if tool(view, "library-import", icons::IMPORT).tip(say!(view, "library-import-tip")).clicked(ui) {
        picker::ask(view, ui.ctx(), Purpose::Import);
    }
    if listed == 0 {
        return;
    }
    if tool(view, "library-export", icons::EXPORT).tip(say!(view, "library-export-tip")).clicked(ui) {
        picker::ask(view, ui.ctx(), Purpose::Export);
    }
    if listing.query.deleted {
        deleted_games(view, ui);
    } else {
        menu(ui, tool(view, "library-print", icons::PRINT), |ui| print_items(view, ui));
        menu(ui, tool(view, "library-add-to", icons::PLUS), |ui| add_items(view, ui));
        if tool(view, "tool-explorer", icons::BOOK).tip(say!(view, "library-explore-tip")).clicked(ui) {
            view.act(LibraryAction::Explore(listing.query.clone()));
        }
        let review = tool(view, "tool-review", icons::GRAPH).tip(say!(view, "batch-tip"));
        effort_menu(view, ui, review, LibraryAction::Review);
        kept_games(view, ui);
    }
    let mut count = say!(view, "library-count", count = listed);
    if selected > 0 {
        count = format!("{count} · {}", say!(view, "library-selected", count = selected));
    }
    ui.add_space(GAP / 2.0);
    ui.add(Label::new(RichText::new(count).size(SMALL).color(view.palette.faint)).extend());
}

/// It asks how thorough the reviews are to be, unless some are being made.
pub fn effort_menu(view: &mut View, ui: &mut Ui, opener: Button, start: fn(Effort) -> LibraryAction) {
    let is_free = !view.state.services.tasks.is_doing(Work::Reviewing);
    menu(ui, opener.enabled(is_free), |ui| {
        for (effort, label) in [(Effort::Quick, "batch-quick"), (Effort::Normal, "batch-normal")] {
            if menu_item(ui, &say!(view, label)) {
                view.act(start(effort));
            }
        }
    });
}

fn print_items(view: &mut View, ui: &mut Ui) {
    for (purpose, label) in [(Purpose::Pages, "library-pages"), (Purpose::Sheet, "library-sheet")] {
        if menu_item(ui, &say!(view, label)) {
            picker::ask(view, ui.ctx(), purpose);
        }
    }
}

fn add_items(view: &mut View, ui: &mut Ui) {
    let listing = &view.state.library;
    let club = &view.state.services.club;
    if listing.booklet().is_none() {
        for collection in &club.collections.collections {
            if menu_item(ui, &say!(view, "add-to-collection", name = &collection.name)) {
                view.act(LibraryAction::Collection(CollectionAction::AddTo(collection.id)));
            }
        }
        if menu_item(ui, &say!(view, "collection-new")) {
            if listing.selected.is_empty() {
                view.act(LibraryAction::Select(0..=listing.rows().len() - 1));
            }
            view.local.dialog = Some(Dialog::Name(Naming::NewCollection, String::new()));
        }
        ui.separator();
    }
    for side in Side::BOTH {
        if menu_item(ui, &say!(view, "add-to-repertoire", side = side)) {
            view.act(LibraryAction::AddToRepertoire(side));
        }
    }
    ui.separator();
    for set in &club.homework.sets {
        if menu_item(ui, &say!(view, "add-to-homework", title = &set.title)) {
            view.act(LibraryAction::AddToHomework(Some(set.id)));
        }
    }
    if menu_item(ui, &say!(view, "add-to-new-homework")) {
        view.act(LibraryAction::AddToHomework(None));
    }
}

fn deleted_games(view: &mut View, ui: &mut Ui) {
    let selected = &view.state.library.selected;
    let ids = || selected.iter().copied().collect();
    let tool =
        |view: &View, label: &str, icon| button(say!(view, label)).icon(icon).small().enabled(!selected.is_empty());
    if tool(view, "library-restore", icons::AGAIN).clicked(ui) {
        view.act(LibraryAction::Restore(ids()));
    }
    if tool(view, "library-erase", icons::ERASER).clicked(ui) {
        view.local.dialog = Some(Dialog::Erase(ids()));
    }
}

/// In a collection, games are moved and taken out; in the library they are deleted.
fn kept_games(view: &mut View, ui: &mut Ui) {
    let listing = &view.state.library;
    let has_selection = !listing.selected.is_empty();
    if listing.collection(&view.state.services).is_none() {
        let delete = button(say!(view, "library-delete")).icon(icons::TRASH).small().enabled(has_selection);
        if listing.booklet().is_none() && delete.clicked(ui) {
            view.act(LibraryAction::Delete(listing.selected.iter().copied().collect()));
        }
        return;
    }
    let mut tools =
        vec![(button(say!(view, "collection-remove")).enabled(has_selection), CollectionAction::RemoveSelected)];
    if listing.query.sort != Column::Recent {
        tools.push((button(say!(view, "collection-keep-order")), CollectionAction::KeepOrder));
    } else if !listing.query.has_filter() {
        for (icon, label, shift) in [(icons::UP, "move-up", Shift::Up), (icons::DOWN, "move-down", Shift::Down)] {
            tools.push((
                icon_button(icon, say!(view, label)).enabled(has_selection),
                CollectionAction::ShiftSelected(shift),
            ));
        }
    }
    for (tool, action) in tools {
        if tool.small().clicked(ui) {
            view.act(LibraryAction::Collection(action));
        }
    }
}
