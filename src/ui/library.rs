//! The library: a searchable, sortable table of games with their last positions.

use super::long_text::{LONGEST_LINE, shortened};
use super::panels::players::name;
use super::picker::{self, Purpose};
use super::theme::{self, BODY, BoardColours, GAP, SMALL};
use super::widgets::{
    announce, button, card, clickable, describe, icon_button, paragraph, show_focus, text_at, text_box, title, within,
};
use super::{View, board, icons};
use crate::app::{Action, LibraryAction, Question};
use crate::rules::Side;
use crate::store::library::{Column, Entry, ImportReport, Query, ResultFilter};
use crate::words::{Say, say};
use eframe::egui::{
    Align, Align2, Id, Label, Layout, Rect, RichText, Role, ScrollArea, Sense, StrokeKind, TextEdit, Ui, Vec2,
    WidgetInfo, vec2,
};

const ROW: f32 = 72.0;
const WIDEST: f32 = 1240.0;
const TICK: f32 = 40.0;

/// Each with its label, its share of the width, and the narrowest table that has room for it.
const COLUMNS: [(Column, &str, f32, f32); 6] = [
    (Column::White, "column-white", 22.0, 0.0),
    (Column::Black, "column-black", 22.0, 0.0),
    (Column::Result, "column-result", 11.0, 0.0),
    (Column::Event, "column-event", 22.0, 700.0),
    (Column::Date, "column-date", 14.0, 540.0),
    (Column::Moves, "column-moves", 9.0, 780.0),
];

pub fn show(view: &mut View, ui: &mut Ui) {
    let area = ui.max_rect().shrink(2.0 * GAP);
    let area = Rect::from_center_size(area.center(), vec2(area.width().min(WIDEST), area.height()));
    let listing = &view.state.library;
    let mut query = listing.query.clone();
    within(ui, area, "library", |ui| {
        card(ui, |ui| {
            let label = say!(view, "library-search");
            let search = text_box(ui, TextEdit::singleline(&mut query.text).hint_text(&label), &label);
            let pressed = |key| ui.input(|input| input.key_pressed(key));
            view.local.focuses_first_game = search.lost_focus() && pressed(eframe::egui::Key::Enter);
            ui.horizontal_wrapped(|ui| filters(view, ui, &mut query));
        });
        if let Some(report) = &listing.last_import {
            card(ui, |ui| last_import(view, ui, report));
        }
        ui.horizontal_wrapped(|ui| toolbar(view, ui));
        let rest = ui.available_rect_before_wrap();
        ui.painter().rect_filled(rest, 10, view.palette.card);
        within(ui, rest.shrink(GAP), "table", |ui| {
            if listing.rows().is_empty() { empty(view, ui) } else { table(view, ui, &mut query) }
        });
    });
    if query != listing.query {
        view.act(LibraryAction::Search(query));
    }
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
            announce(&paragraph(ui, report.say(&view.state.words), view.palette.text));
        });
    });
}

fn filters(view: &mut View, ui: &mut Ui, query: &mut Query) {
    ui.spacing_mut().item_spacing.x = 4.0;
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
    let position = button(say!(view, "filter-position"))
        .icon(icons::TARGET)
        .small()
        .quiet()
        .tip(say!(view, "filter-position-tip"));
    let on_board = Some(*view.state.session.position());
    if position.selected(query.position == on_board).clicked(ui) {
        query.position = on_board.filter(|_| query.position != on_board);
    }
    if let Some(earlier) = query.position.filter(|_| query.position != on_board) {
        let chip = button(say!(view, "filter-earlier-position")).icon(icons::CLOSE).small().quiet().selected(true);
        let picture = |ui: &mut Ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(176.0), Sense::hover());
            let colours = BoardColours::of(view.state.settings.board_theme);
            board::picture(ui, &mut view.local.pieces, rect, &earlier, colours);
        };
        if chip.show(ui).on_hover_ui(picture).clicked() {
            query.position = None;
        }
    }
    if view.state.library.counts.1 > 0 || query.deleted {
        query.deleted ^=
            button(say!(view, "filter-deleted")).icon(icons::TRASH).small().quiet().selected(query.deleted).clicked(ui);
    }
}

fn toolbar(view: &mut View, ui: &mut Ui) {
    let listing = &view.state.library;
    let (listed, selected) = (listing.rows().len(), listing.selected.len());
    let files = [
        (Purpose::Import, icons::IMPORT, "library-import", "library-import-tip", true),
        (Purpose::Export, icons::EXPORT, "library-export", "library-export-tip", listed > 0),
        (Purpose::Sheet, icons::PRINT, "library-sheet", "library-sheet-tip", listed > 0),
    ];
    for (purpose, icon, label, tip, enabled) in files {
        if button(say!(view, label)).icon(icon).enabled(enabled).tip(say!(view, tip)).clicked(ui) {
            picker::ask(view, ui.ctx(), purpose);
        }
    }
    let (label, icon) =
        if listing.query.deleted { ("library-restore", icons::AGAIN) } else { ("library-delete", icons::TRASH) };
    if button(say!(view, label)).icon(icon).enabled(selected > 0).clicked(ui) {
        view.act(LibraryAction::Delete(listing.selected.iter().copied().collect(), !listing.query.deleted));
    }
    let count = say!(view, "library-count", count = listed);
    let count =
        if selected > 0 { format!("{count} · {}", say!(view, "library-selected", count = selected)) } else { count };
    ui.add(Label::new(RichText::new(count).size(SMALL).color(view.palette.faint)).extend());
}

fn empty(view: &View, ui: &mut Ui) {
    let listing = &view.state.library;
    let (heading, advice) = match listing.counts.0 {
        _ if listing.rows.is_none() => ("searching", None),
        0 if !listing.query.deleted && view.local.misses_drops => {
            ("library-empty", Some("library-empty-without-drops"))
        }
        0 if !listing.query.deleted => ("library-empty", Some("library-empty-advice")),
        _ => ("library-no-match", Some("library-no-match-advice")),
    };
    ui.add_space(ui.available_height() * 0.3);
    ui.vertical_centered(|ui| {
        title(ui, say!(view, heading), view.palette.text);
        advice.into_iter().for_each(|advice| drop(paragraph(ui, say!(view, advice), view.palette.faint)));
    });
}

/// Where each column lies in `row`, if there is room for it.
fn cells(row: Rect) -> [Option<Rect>; COLUMNS.len()] {
    let mut left = row.left() + TICK + ROW + GAP;
    let width = row.right() - left;
    let shares = COLUMNS.map(|(_, _, share, narrowest)| (width >= narrowest).then_some(share));
    let unit = width / shares.iter().flatten().sum::<f32>();
    shares.map(|share| {
        let start = left;
        left += unit * share?;
        Some(Rect::from_x_y_ranges(start..=left - GAP, row.y_range()))
    })
}

fn table(view: &mut View, ui: &mut Ui, query: &mut Query) {
    let (listing, palette) = (&view.state.library, view.palette);
    let rows = listing.rows();
    ui.spacing_mut().item_spacing.y = 0.0;
    let (head, _) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
    let all = listing.selected.len() == rows.len();
    if tick_box(view, ui, head, Id::unique("all"), all, say!(view, "library-select-all")) {
        view.act(LibraryAction::Select(0..=rows.len() - 1, !all));
    }
    for ((column, label, ..), rect) in COLUMNS.into_iter().zip(cells(head)) {
        let Some(rect) = rect else { continue };
        let (label, sorted) = (say!(view, label), query.sort == column);
        if within(ui, rect.expand2(vec2(4.0, 0.0)), &label, |ui| clickable(ui, ui.available_size(), &label, sorted))
            .clicked()
        {
            // Up, then down, then back to the most recent first.
            (query.sort, query.reversed) =
                if sorted && query.reversed { (Column::Recent, false) } else { (column, sorted) };
        }
        text_at(ui, rect, &label, theme::strong(SMALL), if sorted { palette.text } else { palette.faint });
        if sorted {
            ui.painter().text(
                rect.right_center(),
                Align2::RIGHT_CENTER,
                if query.reversed { icons::DOWN } else { icons::UP },
                theme::icon(12.0),
                palette.text,
            );
        }
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, rows.len(), |ui, range| {
        range.for_each(|index| drop(ui.push_id(index, |ui| row(view, ui, index, &rows[index]))));
    });
}

fn row(view: &mut View, ui: &mut Ui, index: usize, entry: &Entry) {
    let (state, palette) = (view.state, view.palette);
    let named = |side, player: &crate::game::Player, other| match player.level {
        Some(level) => say!(view, "computer-at-level", level = level),
        None => name(view, side, player, other),
    };
    let result = crate::words::result_sign(entry.outcome);
    let event = match entry.event.as_str() {
        "" => entry.last.rules().game().say(&state.words),
        event => shortened(event, LONGEST_LINE),
    };
    let [white, black] =
        [named(Side::White, &entry.white, &entry.black), named(Side::Black, &entry.black, &entry.white)];
    let mut label = format!("{white} – {black}, {result}");
    if entry.is_copy {
        label = format!("{label}, {}", say!(view, "library-copy"));
    }
    let selected = state.library.selected.contains(&entry.id);
    let response = clickable(ui, vec2(ui.available_width(), ROW), &label, selected);
    let moves = entry.plies().div_ceil(2).to_string();
    describe(&response, || format!("{event}, {}, {}: {moves}", entry.date, say!(view, "column-moves")));
    if std::mem::take(&mut view.local.focuses_first_game) {
        response.request_focus();
    }
    let rect = response.rect;
    let thumbnail = Rect::from_min_size(rect.min + vec2(TICK, 4.0), Vec2::splat(ROW - 8.0));
    board::picture(ui, &mut view.local.pieces, thumbnail, &entry.last, BoardColours::of(state.settings.board_theme));
    let texts = [white, black, result, event, entry.date.clone(), moves];
    for (column, (text, cell)) in texts.iter().zip(cells(rect)).enumerate() {
        let Some(cell) = cell else { continue };
        text_at(ui, cell, text, theme::regular(BODY), if column < 3 { palette.text } else { palette.faint });
    }
    if entry.is_copy {
        let below_names = Rect::from_min_max(thumbnail.right_bottom() + vec2(2.0 * GAP, -20.0), rect.right_bottom());
        let file = entry.file.file_name().unwrap_or_default().to_string_lossy();
        let text = format!("{}: {file}", say!(view, "library-copy"));
        text_at(ui, below_names, &text, theme::regular(SMALL), palette.warning);
    }
    let ticked = tick_box(view, ui, rect, Id::unique(entry.id), selected, say!(view, "library-select", game = label));
    let held = ui.input(|input| input.modifiers);
    if ticked || (response.clicked() && (held.shift || held.command)) {
        let anchor = std::mem::replace(&mut view.local.selection_anchor, index);
        let other_end = if held.shift { anchor.min(state.library.rows().len() - 1) } else { index };
        view.act(LibraryAction::Select(other_end.min(index)..=other_end.max(index), !selected));
    } else if response.clicked() {
        view.act(LibraryAction::Open(entry.id));
    }
}

/// At the left of `row`. Returns whether it was clicked.
fn tick_box(view: &View, ui: &Ui, row: Rect, id: Id, ticked: bool, label: String) -> bool {
    let response = ui.interact(row.with_max_x(row.left() + TICK), id, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, ticked, &label));
    let (rect, palette) = (Rect::from_center_size(response.rect.center(), Vec2::splat(18.0)), view.palette);
    if ticked {
        ui.painter().rect_filled(rect, 4, palette.accent);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, icons::CHECK, theme::icon(14.0), palette.on_accent);
    } else {
        ui.painter().rect_stroke(
            rect,
            4,
            (1.5, if response.hovered() { palette.text } else { palette.faint }),
            StrokeKind::Inside,
        );
    }
    show_focus(ui, &response);
    response.clicked()
}
