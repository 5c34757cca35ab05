//! The library: a search, what can be done with its games, and their table.

mod table;

use super::picker;
use super::purpose::Purpose;
use super::theme::{GAP, SMALL};
use super::widgets::{CARD_RADIUS, announce, button, card, icon_at, icon_button, paragraph, text_box, title, within};
use super::{View, board, icons};
use crate::app::{Action, LibraryAction, Question};
use crate::rules::{Position, Rules, Side};
use crate::store::library::{ImportReport, Query, ResultFilter};
use crate::words::{Say, say};
use eframe::egui::{Align, Key, Label, Layout, Rect, RichText, Sense, TextEdit, Ui, Vec2, vec2};

/// In a wider table the eye loses its way along a row.
const WIDEST: f32 = 1400.0;
const PICTURE: f32 = 160.0;

/// What the library remembers from frame to frame.
#[derive(Default)]
pub struct Memory {
    /// Enter in the search box passes the keyboard on to the first game.
    focuses_first_game: bool,
    /// The row from which Shift selects.
    selection_anchor: usize,
}

pub fn show(view: &mut View, ui: &mut Ui) {
    let area = ui.max_rect().shrink(2.0 * GAP);
    let area = Rect::from_center_size(area.center(), vec2(area.width().min(WIDEST), area.height()));
    let listing = &view.state.library;
    let mut query = listing.query.clone();
    within(ui, area, "library", |ui| {
        card(ui, |ui| {
            search_box(view, ui, &mut query);
            ui.horizontal_wrapped(|ui| filters(view, ui, &mut query));
        });
        if let Some(report) = &listing.last_import {
            card(ui, |ui| last_import(view, ui, report));
        }
        let rest = ui.available_rect_before_wrap();
        ui.painter().rect_filled(rest, CARD_RADIUS, view.palette.card);
        within(ui, rest.shrink(GAP), "table", |ui| {
            ui.horizontal_wrapped(|ui| toolbar(view, ui));
            if listing.rows().is_empty() { empty(view, ui) } else { table::show(view, ui, &mut query) }
        });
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

fn filters(view: &mut View, ui: &mut Ui, query: &mut Query) {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    let results = [
        (ResultFilter::Any, "filter-any"),
        (ResultFilter::Won(Side::White), "filter-white-won"),
        (ResultFilter::Drawn, "filter-drawn"),
        (ResultFilter::Won(Side::Black), "filter-black-won"),
        (ResultFilter::Unfinished, "filter-unfinished"),
    ];
    for (filter, label) in results {
        if button(say!(view, label)).small().quiet().selected(query.result == filter).clicked(ui) {
            query.result = filter;
        }
    }
    position_filter(view, ui, query);
    let deleted = button(say!(view, "filter-deleted")).icon(icons::TRASH).small().quiet().selected(query.deleted);
    if (view.state.library.deleted_games > 0 || query.deleted) && deleted.clicked(ui) {
        query.deleted = !query.deleted;
    }
}

fn position_filter(view: &mut View, ui: &mut Ui, query: &mut Query) {
    let on_board = *view.sheet().position();
    let is_on = query.position == Some(on_board);
    let toggle = button(say!(view, "filter-position")).icon(icons::TARGET).small().quiet().selected(is_on);
    if toggle.tip(say!(view, "filter-position-tip")).clicked(ui) {
        query.position = if is_on { None } else { Some(on_board) };
    }
    // The board may have moved on since the search was made.
    let Some(earlier) = query.position.filter(|&position| position != on_board) else { return };
    let chip = button(say!(view, "filter-earlier-position")).icon(icons::CLOSE).small().quiet().selected(true);
    if chip.show(ui).on_hover_ui(|ui| picture(view, ui, &earlier)).clicked() {
        query.position = None;
    }
}

fn picture(view: &mut View, ui: &mut Ui, position: &Position) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(PICTURE), Sense::hover());
    board::picture(view, ui, rect, position);
}

fn toolbar(view: &mut View, ui: &mut Ui) {
    let listing = &view.state.library;
    let listed = listing.rows().len();
    let selected = listing.selected.len();
    let import = button(say!(view, "library-import")).icon(icons::IMPORT).tip(say!(view, "library-import-tip"));
    let export = button(say!(view, "library-export")).icon(icons::EXPORT).tip(say!(view, "library-export-tip"));
    let sheet = button(say!(view, "library-sheet")).icon(icons::PRINT).tip(say!(view, "library-sheet-tip"));
    if import.clicked(ui) {
        picker::ask(view, ui.ctx(), Purpose::Import);
    }
    if listed == 0 {
        return;
    }
    if export.clicked(ui) {
        picker::ask(view, ui.ctx(), Purpose::Export);
    }
    if sheet.clicked(ui) {
        picker::ask(view, ui.ctx(), Purpose::Sheet);
    }
    let ids = || listing.selected.iter().copied().collect();
    if listing.query.deleted {
        if button(say!(view, "library-restore")).icon(icons::AGAIN).enabled(selected > 0).clicked(ui) {
            view.act(LibraryAction::Restore(ids()));
        }
    } else if button(say!(view, "library-delete")).icon(icons::TRASH).enabled(selected > 0).clicked(ui) {
        view.act(LibraryAction::Delete(ids()));
    }
    let mut count = say!(view, "library-count", count = listed);
    if selected > 0 {
        count = format!("{count} · {}", say!(view, "library-selected", count = selected));
    }
    ui.add(Label::new(RichText::new(count).size(SMALL).color(view.palette.faint)).extend());
}

/// An empty list says what to do next.
fn empty(view: &mut View, ui: &mut Ui) {
    let listing = &view.state.library;
    let has_no_games = listing.games == 0 && !listing.query.deleted;
    let spare = ui.available_height() - PICTURE - 12.0 * GAP;
    ui.add_space((spare / 3.0).max(GAP));
    ui.vertical_centered(|ui| {
        if listing.rows.is_none() {
            title(ui, say!(view, "searching"), view.palette.text);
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
