//! Puts a search for an idea together: pieces that must stand, squares that must be empty, and the material.

use super::filters::search_options;
use super::frame::{Ending, card, section};
use crate::app::LibraryAction;
use crate::rules::{Piece, Side};
use crate::store::library::{Demand, Pattern, Query};
use crate::ui::dialog::PatternDraft;
use crate::ui::widgets::{button, caption, clickable, count_stepper, icon_at};
use crate::ui::{View, board, icons};
use crate::words::{Say, say};
use eframe::egui::{Context, Id, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo};

const LARGEST_BOARD: f32 = 320.0;
const BRUSH: f32 = 36.0;
const TOKEN: f32 = 26.0;

pub fn show(view: &mut View, ctx: &Context, draft: &mut PatternDraft) -> Ending {
    let can_search = !draft.pattern.is_empty();
    let main = button(say!(view, "pattern-search")).enabled(can_search);
    let ending = card("pattern-title", 640.0).with_main(main).show(view, ctx, |view, ui| {
        ui.columns_const(|[left, right]| {
            squares(view, left, draft);
            left.vertical(|ui| caption(ui, say!(view, "pattern-help")));
            right.vertical(|ui| {
                brushes(view, ui, draft);
                ui.horizontal_wrapped(|ui| fresh_starts(view, ui, &mut draft.pattern));
                material(view, ui, &mut draft.pattern);
                search_options(view, ui, &mut draft.query);
            });
        });
    });
    if ending == Ending::Accepted && can_search {
        view.act(LibraryAction::Search(Query { pattern: Some(draft.pattern.clone()), ..draft.query.clone() }));
    }
    ending
}

fn pieces_of(pattern: &Pattern) -> Vec<Piece> {
    Side::BOTH
        .into_iter()
        .flat_map(|side| pattern.rules.kinds().iter().map(move |&kind| Piece { side, kind }))
        .collect()
}

fn name_of(view: &View, demand: Demand) -> String {
    match demand {
        Demand::Piece(piece) => piece.say(view.words()),
        Demand::Empty => say!(view, "pattern-empty"),
    }
}

fn squares(view: &mut View, ui: &mut Ui, draft: &mut PatternDraft) {
    let pattern = &mut draft.pattern;
    let (room, _) = ui.allocate_exact_size(Vec2::splat(ui.available_width().min(LARGEST_BOARD)), Sense::hover());
    let grid = board::Grid::new(ui, room, pattern.rules, false, view.board_colours());
    grid.paint_squares(ui);
    grid.paint_edges(ui);
    for square in pattern.rules.squares() {
        let rect = grid.square(square);
        let demand = pattern.squares.get(&square).copied();
        match demand {
            Some(Demand::Piece(piece)) => view.local.pieces.paint(ui, rect, piece, 1.0),
            Some(Demand::Empty) => icon_at(ui, rect.center(), icons::CLOSE, 0.7 * rect.width(), grid.colours.must),
            None if pattern.allows(square, draft.brush) => {}
            None => continue,
        }
        let response = ui.interact(rect, Id::unique(("pattern", square)), Sense::click());
        let name = || demand.map_or_else(|| say!(view, "pattern-anything"), |demand| name_of(view, demand));
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, format!("{}: {}", grid.rules.notation().square(square), name()))
        });
        if response.has_focus() {
            ui.painter().rect_stroke(rect, 2, (2.0, view.palette.text), StrokeKind::Inside);
        }
        if response.clicked() && demand != Some(draft.brush) && pattern.allows(square, draft.brush) {
            pattern.squares.insert(square, draft.brush);
        } else if response.clicked() || response.secondary_clicked() {
            pattern.squares.remove(&square);
        }
    }
    grid.paint_numbers(ui, |square| pattern.squares.contains_key(&square));
}

fn brushes(view: &mut View, ui: &mut Ui, draft: &mut PatternDraft) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for brush in pieces_of(&draft.pattern).into_iter().map(Demand::Piece).chain([Demand::Empty]) {
            let label = name_of(view, brush);
            let response = clickable(ui, Vec2::splat(BRUSH), &label, brush == draft.brush);
            match brush {
                Demand::Piece(piece) => board::token(view, ui, response.rect.shrink(4.0), piece),
                Demand::Empty => icon_at(ui, response.rect.center(), icons::CLOSE, 22.0, view.palette.text),
            }
            if brush == draft.brush {
                ui.painter().rect_stroke(response.rect, 6, (2.0, view.palette.accent), StrokeKind::Inside);
            }
            if response.on_hover_text(label).clicked() {
                draft.brush = brush;
            }
        }
    });
}

fn fresh_starts(view: &View, ui: &mut Ui, pattern: &mut Pattern) {
    let on_board = view.sheet().position();
    if button(say!(view, "pattern-from-board")).small().clicked(ui) {
        *pattern = Pattern::of_pieces(on_board.rules(), on_board.pieces());
    }
    if button(say!(view, "editor-clear")).small().clicked(ui) {
        *pattern = Pattern { rules: pattern.rules, ..Pattern::default() };
    }
}

fn material(view: &mut View, ui: &mut Ui, pattern: &mut Pattern) {
    section(view, ui, "pattern-material");
    for piece in pieces_of(pattern) {
        let count = pattern.counts.iter().find(|(counted, _)| *counted == piece).map(|&(_, count)| count);
        // The stepper's first step stands for any number, and the others for the counts from nought.
        let before = count.map_or(0, |count| count + 1);
        let mut step = before;
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(TOKEN), Sense::hover());
            board::token(view, ui, rect, piece);
            let text = count.map_or_else(|| "?".to_owned(), |count| count.to_string());
            count_stepper(ui, &mut step, 0..=pattern.rules.pieces_per_side() + 1, &text, &piece.say(view.words()));
            // Within the stepper, these words would move its button from under the pointer.
            if count.is_none() {
                caption(ui, say!(view, "pattern-any-number"));
            }
        });
        if step != before {
            pattern.counts.retain(|(counted, _)| *counted != piece);
            pattern.counts.extend(step.checked_sub(1).map(|count| (piece, count)));
        }
    }
}
