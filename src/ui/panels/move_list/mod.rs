//! The clickable list of moves, with comments and variations. Only the rows in view are laid out.

mod cells;
mod rows;

use crate::app::{DocumentKey, Scoresheet};
use crate::game::{NodeId, Tree};
use crate::ui::View;
use crate::ui::theme::{self, BODY, GAP};
use crate::ui::widgets::caption;
use crate::words::{result_sign, say};
use cells::{PAIR_HEIGHT, Painting};
use eframe::egui::{Align2, Frame, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};
use rows::Row;
use std::collections::{HashMap, HashSet};

/// The list of each open game.
#[derive(Default)]
pub struct Memories(HashMap<DocumentKey, Memory>);

/// One game's rows, and what is known of their heights.
#[derive(Default)]
struct Memory {
    /// The first moves of folded variations.
    folded: HashSet<NodeId>,
    /// The revision of the game that `rows` are of. `None` when they must be made anew.
    revision: Option<u64>,
    /// While a review is on show, a comment that is only its reason has no row.
    hides_reasons: bool,
    rows: Vec<Row>,
    /// A row that has never been in view is taken to be as tall as a pair of moves.
    heights: Vec<f32>,
    /// The heights that differ from a pair's, so that they outlast a change of the outline.
    measured: HashMap<Row, f32>,
    /// The move that the list last scrolled to, and the list's size then.
    followed: Option<(NodeId, Vec2)>,
    /// How far down the list the view began.
    scrolled: f32,
}

impl Memory {
    fn refresh(&mut self, sheet: &Scoresheet) {
        // Typing in front of a hidden reason makes a row, though the outline stays the same.
        let revision = if self.hides_reasons { sheet.revision() } else { sheet.outline_revision() };
        if self.revision.replace(revision) == Some(revision) {
            return;
        }
        self.rows = rows::of(sheet.tree(), &self.folded, self.hides_reasons);
        let height_of = |row: &Row| match row {
            Row::Pair { .. } => PAIR_HEIGHT,
            _ => self.measured.get(row).copied().unwrap_or(PAIR_HEIGHT),
        };
        self.heights = self.rows.iter().map(height_of).collect();
        self.followed = None;
    }

    /// The place of the row with the move on show. Variations that hide it are unfolded.
    fn reveal_cursor(&mut self, sheet: &Scoresheet) -> Option<usize> {
        let cursor = sheet.cursor();
        if !self.folded.is_empty() {
            for ancestor in sheet.tree().back_from(cursor).skip(1) {
                if self.folded.remove(&ancestor) {
                    self.revision = None;
                }
            }
            self.refresh(sheet);
        }
        self.rows.iter().position(|row| row.has_move(cursor))
    }

    /// How far to scroll so that the move on show is in view, with a row to spare on each side if there is room.
    fn offset_to_follow(&mut self, sheet: &Scoresheet, view_height: f32) -> f32 {
        let Some(place) = self.reveal_cursor(sheet) else { return 0.0 };
        let top: f32 = self.heights[..place].iter().sum();
        let height = self.heights[place];
        if height > view_height && (top - view_height..top + height).contains(&self.scrolled) {
            // Within a row that is taller than the view, the move scrolls to itself.
            return self.scrolled;
        }
        let spare = ((view_height - height) / 2.0).clamp(0.0, PAIR_HEIGHT);
        self.scrolled.max(top + height + spare - view_height).min(top - spare).max(0.0)
    }

    /// Returns whether it differs from what was assumed.
    fn note_height(&mut self, place: usize, height: f32) -> bool {
        let differs = (self.heights[place] - height).abs() > 0.5;
        if differs {
            self.heights[place] = height;
            self.measured.insert(self.rows[place].clone(), height);
        }
        differs
    }

    fn toggle_fold(&mut self, first: NodeId) {
        if !self.folded.remove(&first) {
            self.folded.insert(first);
        }
        self.revision = None;
    }
}

pub fn show(view: &mut View, ui: &mut Ui) {
    let key = view.document().key;
    let open = view.state.tabs.all();
    let memories = &mut view.local.move_lists.0;
    memories.retain(|&key, _| open.iter().any(|document| document.key == key));
    let mut memory = memories.remove(&key).unwrap_or_default();
    list(view, ui, &mut memory);
    view.local.move_lists.0.insert(key, memory);
}

fn list(view: &mut View, ui: &mut Ui, memory: &mut Memory) {
    let sheet = view.sheet();
    let hides_reasons = view.document().review.shown().is_some();
    if hides_reasons != memory.hides_reasons {
        memory.hides_reasons = hides_reasons;
        memory.revision = None;
    }
    memory.refresh(sheet);
    if memory.rows.is_empty() {
        Frame::new().inner_margin(GAP).show(ui, |ui| caption(ui, say!(view, "moves-empty")));
        return;
    }
    let size = ui.available_size();
    let follows = memory.followed != Some((sheet.cursor(), size));
    let mut area = ScrollArea::vertical().id_salt(view.document().key).auto_shrink(false).animated(false);
    if follows {
        let offset = if sheet.cursor() == Tree::ROOT { 0.0 } else { memory.offset_to_follow(sheet, size.y) };
        area = area.vertical_scroll_offset(offset);
        memory.followed = Some((sheet.cursor(), size));
    }
    let mut painting = Painting { follows, fold_clicked: None };
    area.min_scrolled_height(1.0).show_viewport(ui, |ui, in_view| {
        memory.scrolled = in_view.top();
        rows_in_view(view, ui, memory, in_view, &mut painting);
    });
    if let Some(first) = painting.fold_clicked {
        memory.toggle_fold(first);
    }
}

/// `in_view` is measured from the top of the whole list.
fn rows_in_view(view: &mut View, ui: &mut Ui, memory: &mut Memory, in_view: Rect, painting: &mut Painting) {
    let whole = ui.max_rect();
    let row_at = |top: f32| Rect::from_min_size(whole.min + vec2(0.0, top), vec2(whole.width(), PAIR_HEIGHT));
    let mut top = 0.0;
    for place in 0..memory.rows.len() {
        if top + memory.heights[place] >= in_view.top() && top <= in_view.bottom() {
            let row = &memory.rows[place];
            let mut row_ui = ui.new_child(UiBuilder::new().id_salt(row).max_rect(row_at(top)));
            cells::row(view, &mut row_ui, row, &memory.folded, painting);
            if memory.note_height(place, row_ui.min_rect().height()) {
                // The rows below have moved, and with them perhaps the move on show.
                if painting.follows {
                    memory.followed = None;
                }
                ui.ctx().request_repaint();
            }
        }
        top += memory.heights[place];
    }
    if let Some(outcome) = view.sheet().outcome() {
        let text = result_sign(Some(outcome), view.sheet().game.rules());
        ui.painter().text(row_at(top).center(), Align2::CENTER_CENTER, text, theme::strong(BODY), view.palette.faint);
        top += PAIR_HEIGHT;
    }
    ui.set_min_height(top);
}
