//! The page of games: a search, what can be done with its games, and their table.

use super::filters::{self, PICTURE, picture};
use super::{sources, table, toolbar};
use crate::app::{Action, LibraryAction, Question};
use crate::rules::{Position, Rules};
use crate::store::library::{ImportReport, Query, Within};
use crate::ui::theme::GAP;
use crate::ui::widgets::{
    CARD_RADIUS, announce, button, card, icon_at, icon_button, paragraph, text_box, title, within,
};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::{Align, Key, Layout, TextEdit, Ui, vec2};

pub fn show(view: &mut View, ui: &mut Ui) {
    let listing = &view.state.library;
    let mut query = listing.query.clone();
    card(ui, |ui| {
        ui.horizontal(|ui| {
            sources::chooser(view, ui, &mut query);
            search_box(view, ui, &mut query);
        });
        ui.horizontal_wrapped(|ui| filters::row(view, ui, &mut query));
    });
    if let Some(booklet) = listing.booklet() {
        card(ui, |ui| sources::file_notice(view, ui, booklet));
    } else if let Some(report) = &listing.last_import {
        card(ui, |ui| last_import(view, ui, report));
    }
    let rest = ui.available_rect_before_wrap();
    ui.painter().rect_filled(rest, CARD_RADIUS, view.palette.card);
    within(ui, rest.shrink(GAP), "table", |ui| {
        ui.horizontal_wrapped(|ui| toolbar::show(view, ui));
        if listing.rows().is_empty() { empty(view, ui) } else { table::show(view, ui, &mut query) }
    });
    if query != listing.query {
        view.act(LibraryAction::Search(query));
    }
}

fn search_box(view: &mut View, ui: &mut Ui, query: &mut Query) {
    let label = say!(view, "library-search");
    let search = text_box(ui, TextEdit::singleline(&mut query.text).hint_text(&label), &label);
    if query.text.is_empty() {
        icon_at(ui, search.rect.right_center() - vec2(18.0, 0.0), icons::SEARCH, 18.0, view.palette.faint);
    }
    view.local.library.focuses_first_game = search.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
}

fn last_import(view: &mut View, ui: &mut Ui, report: &ImportReport) {
    let right_to_left = Layout::right_to_left(Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 28.0), right_to_left, |ui| {
        if icon_button(icons::CLOSE, say!(view, "dismiss")).small().clicked(ui) {
            view.act(LibraryAction::ForgetImport);
        }
        if report.has_problems() || report.guesses.len() > 1 {
            let label = if report.has_problems() { "import-details" } else { "encoding-change" };
            if button(say!(view, label)).small().clicked(ui) {
                view.act(LibraryAction::ShowReport);
            }
        } else if let Some(guess) = report.guesses.first()
            && button(say!(view, "encoding-change")).small().clicked(ui)
        {
            view.act(Action::Ask(Some(Question::ImportAs(guess.clone()))));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            announce(&paragraph(ui, report.say(view.words()), view.palette.text));
        });
    });
}

/// An empty list says what to do next.
fn empty(view: &mut View, ui: &mut Ui) {
    let listing = &view.state.library;
    let has_no_games = listing.games == 0 && !listing.query.deleted && listing.booklet().is_none();
    let spare = ui.available_height() - PICTURE - 12.0 * GAP;
    ui.add_space((spare / 3.0).max(GAP));
    ui.vertical_centered(|ui| {
        if listing.found.is_none() {
            title(ui, say!(view, "searching"), view.palette.text);
        } else if matches!(listing.query.within, Within::Collection(_)) && !listing.query.has_filter() {
            title(ui, say!(view, "collection-empty"), view.palette.text);
            paragraph(ui, say!(view, "collection-empty-advice"), view.palette.faint);
        } else if has_no_games {
            if spare > 0.0 {
                picture(view, ui, &Position::start(Rules::default()));
            }
            title(ui, say!(view, "library-empty"), view.palette.text);
            let advice = if view.local.misses_drops { "library-empty-without-drops" } else { "library-empty-advice" };
            paragraph(ui, say!(view, advice), view.palette.faint);
        } else {
            title(ui, say!(view, "library-no-match"), view.palette.text);
            paragraph(ui, say!(view, "library-no-match-advice"), view.palette.faint);
        }
    });
}
