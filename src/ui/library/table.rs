//! The library's table: sortable headings, and a row with a picture for each game.

use crate::app::LibraryAction;
use crate::rules::Side;
use crate::store::library::{Column, Entry, Query};
use crate::ui::theme::{self, BODY, GAP, SMALL};
use crate::ui::widgets::{
    LONGEST_LINE, clickable, describe, icon_at, shortened, style_as_menu, text_at, tick_box, within,
};
use crate::ui::{View, board, icons};
use crate::words::{Say, result_sign, say, unless_russian};
use eframe::egui::{Id, Rect, Response, ScrollArea, Sense, Ui, Vec2, pos2, vec2};

const ROW: f32 = 80.0;
const THUMBNAIL: f32 = 72.0;
const TICK_WIDTH: f32 = 36.0;

/// A column of the table.
struct Heading {
    column: Column,
    label: &'static str,
    /// Of the width, as against the other columns'.
    share: f32,
    /// It is left out where the columns have less room than this between them.
    needs: f32,
}

const HEADINGS: [Heading; 8] = [
    Heading { column: Column::White, label: "column-white", share: 22.0, needs: 0.0 },
    Heading { column: Column::Black, label: "column-black", share: 22.0, needs: 0.0 },
    Heading { column: Column::Result, label: "column-result", share: 12.0, needs: 0.0 },
    Heading { column: Column::Event, label: "column-event", share: 22.0, needs: 620.0 },
    Heading { column: Column::Round, label: "column-round", share: 9.0, needs: 820.0 },
    Heading { column: Column::Date, label: "column-date", share: 14.0, needs: 480.0 },
    Heading { column: Column::Opening, label: "column-opening", share: 22.0, needs: 820.0 },
    Heading { column: Column::Moves, label: "column-moves", share: 9.0, needs: 1000.0 },
];

/// A column's place in one row.
struct Cell {
    heading: &'static Heading,
    rect: Rect,
}

fn cells(row: Rect) -> Vec<Cell> {
    let mut left = row.left() + TICK_WIDTH + THUMBNAIL + 2.0 * GAP;
    let width = row.right() - left;
    let shown = || HEADINGS.iter().filter(|heading| width >= heading.needs);
    let unit = width / shown().map(|heading| heading.share).sum::<f32>();
    let mut cells = Vec::new();
    for heading in shown() {
        let right = left + unit * heading.share;
        cells.push(Cell { heading, rect: row.with_min_x(left).with_max_x(right - GAP) });
        left = right;
    }
    cells
}

/// There must be a row to show.
pub fn show(view: &mut View, ui: &mut Ui, query: &mut Query) {
    let listing = &view.state.library;
    let rows = listing.rows();
    ui.spacing_mut().item_spacing.y = 0.0;
    let (head, _) = ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::hover());
    let are_all_selected = listing.selected.len() == rows.len();
    if tick_box(ui, head, Id::unique("all"), are_all_selected, say!(view, "library-select-all")) {
        let all = 0..=rows.len() - 1;
        view.act(if are_all_selected { LibraryAction::Unselect(all) } else { LibraryAction::Select(all) });
    }
    for cell in cells(head) {
        heading(view, ui, &cell, query);
    }
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, rows.len(), |ui, range| {
        for place in range {
            ui.push_id(place, |ui| row(view, ui, place, &rows[place]));
        }
    });
}

fn heading(view: &View, ui: &mut Ui, cell: &Cell, query: &mut Query) {
    let palette = view.palette;
    let label = say!(view, cell.heading.label);
    let is_sorted = query.sort == cell.heading.column;
    let area = cell.rect.expand2(vec2(4.0, -2.0));
    if within(ui, area, &label, |ui| clickable(ui, ui.available_size(), &label, is_sorted)).clicked() {
        // Up, then down, then back to the most recent first.
        query.sort = if is_sorted && query.reversed { Column::Recent } else { cell.heading.column };
        query.reversed = is_sorted && !query.reversed;
    }
    text_at(ui, cell.rect, &label, theme::strong(SMALL), if is_sorted { palette.text } else { palette.faint });
    if is_sorted {
        let arrow = if query.reversed { icons::DOWN } else { icons::UP };
        icon_at(ui, cell.rect.right_center() - vec2(6.0, 0.0), arrow, 12.0, palette.text);
    }
}

/// A merged spelling shows as the name that it was merged into.
pub fn player_name(view: &View, entry: &Entry, side: Side) -> String {
    let seat = entry.seat(side);
    let found = view.state.library.found.as_ref();
    let name = found.map_or(seat.name, |found| found.identities.player(seat.name)).text;
    match seat.level {
        Some(level) => say!(view, "computer-at-level", level = level),
        None if !name.is_empty() => shortened(name, LONGEST_LINE),
        None if entry.seat(side.other()).level.is_some() => say!(view, "you"),
        None => side.say(view.words()),
    }
}

fn text_of(view: &View, entry: &Entry, column: Column) -> String {
    match column {
        Column::White => player_name(view, entry, Side::White),
        Column::Black => player_name(view, entry, Side::Black),
        Column::Round if entry.round.is_blank() => String::new(),
        Column::Round => shortened(entry.round.text, LONGEST_LINE),
        Column::Opening => entry.opening.map(|opening| opening.say(view.words())).unwrap_or_default(),
        Column::Result => result_of(view, entry),
        Column::Event if entry.event.is_blank() => entry.rules().game().say(view.words()),
        Column::Event => match unless_russian(entry.rules(), view.words()) {
            Some(game) => format!("{game} · {}", shortened(entry.event.text, LONGEST_LINE)),
            None => shortened(entry.event.text, LONGEST_LINE),
        },
        Column::Moves => entry.plies().div_ceil(2).to_string(),
        Column::Date | Column::Recent => shortened(entry.date.text, LONGEST_LINE),
    }
}

/// White's column comes first in every row. A score that begins with Black's would mislead beside it, so there the
/// winner's colour is named instead.
fn result_of(view: &View, entry: &Entry) -> String {
    match entry.outcome.and_then(|outcome| outcome.winner) {
        Some(winner) if entry.rules().first_to_move() == Side::Black => winner.say(view.words()),
        _ => result_sign(entry.outcome, entry.rules()),
    }
}

fn row(view: &mut View, ui: &mut Ui, place: usize, entry: &Entry) {
    let text = |column| text_of(view, entry, column);
    let mut label = format!("{} – {}, {}", text(Column::White), text(Column::Black), text(Column::Result));
    if entry.is_copy {
        label = format!("{label}, {}", say!(view, "library-copy"));
    }
    let is_selected = view.state.library.selected.contains(&entry.id);
    let response = clickable(ui, vec2(ui.available_width(), ROW), &label, is_selected);
    let moves = say!(view, "column-moves");
    describe(&response, || {
        format!("{}, {}, {moves}: {}", text(Column::Event), text(Column::Date), text(Column::Moves))
    });
    if std::mem::take(&mut view.local.library.focuses_first_game) {
        response.request_focus();
    }
    paint_row(view, ui, response.rect, entry);
    let tick_label = say!(view, "library-select", game = label);
    let is_ticked = tick_box(ui, response.rect, Id::unique(entry.id), is_selected, tick_label);
    let held = ui.input(|input| input.modifiers);
    if is_ticked || (response.clicked() && (held.shift || held.command)) {
        let anchor = std::mem::replace(&mut view.local.library.selection_anchor, place);
        let other_end = if held.shift { anchor.min(view.state.library.rows().len() - 1) } else { place };
        let range = other_end.min(place)..=other_end.max(place);
        view.act(if is_selected { LibraryAction::Unselect(range) } else { LibraryAction::Select(range) });
    } else {
        open(view, &response, entry);
    }
}

fn open(view: &mut View, row: &Response, entry: &Entry) {
    if row.clicked() {
        view.act(LibraryAction::Open(entry.id));
    } else if row.middle_clicked() {
        view.act(LibraryAction::OpenInNewTab(entry.id));
    }
    row.context_menu(|ui| {
        style_as_menu(ui);
        if ui.button(say!(view, "library-open-in-tab")).clicked() {
            view.act(LibraryAction::OpenInNewTab(entry.id));
        }
    });
}

fn paint_row(view: &mut View, ui: &Ui, rect: Rect, entry: &Entry) {
    let palette = view.palette;
    ui.painter().hline(rect.shrink(GAP).x_range(), rect.top() + 0.5, (1.0, palette.control));
    let thumbnail = Rect::from_min_size(rect.min + vec2(TICK_WIDTH, (ROW - THUMBNAIL) / 2.0), Vec2::splat(THUMBNAIL));
    board::picture(view, ui, thumbnail, &entry.pictured());
    let winner = entry.outcome.and_then(|outcome| outcome.winner);
    for Cell { heading, rect } in cells(rect) {
        let text = text_of(view, entry, heading.column);
        let name_font = |side| if winner == Some(side) { theme::strong(BODY) } else { theme::regular(BODY) };
        match heading.column {
            Column::White => text_at(ui, rect, &text, name_font(Side::White), palette.text),
            Column::Black => text_at(ui, rect, &text, name_font(Side::Black), palette.text),
            Column::Result if entry.outcome.is_some() => {
                let letters = ui.painter().layout_no_wrap(text, theme::strong(SMALL), palette.text);
                let size = vec2((letters.size().x + GAP).max(48.0), 24.0);
                let chip = Rect::from_min_size(pos2(rect.left(), rect.center().y - 12.0), size);
                ui.painter().rect_filled(chip, 12, palette.hover);
                ui.painter().galley(chip.center() - letters.size() / 2.0, letters, palette.text);
            }
            _ => text_at(ui, rect, &text, theme::regular(BODY), palette.faint),
        }
    }
    if entry.is_copy {
        let below_names = Rect::from_min_max(thumbnail.right_bottom() + vec2(2.0 * GAP, -20.0), rect.right_bottom());
        let file = entry.file.file_name().unwrap_or_default().to_string_lossy();
        let text = format!("{}: {file}", say!(view, "library-copy"));
        text_at(ui, below_names, &text, theme::regular(SMALL), palette.warning);
    }
}
