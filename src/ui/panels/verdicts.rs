//! What the endgame tables say of the position on show, and of each of its moves.

use crate::engine::tables::{Prospect, Tables, Value, Verdict};
use crate::rules::Position;
use crate::ui::View;
use crate::ui::panels::chips::{self, Chip};
use crate::ui::widgets::paragraph;
use crate::words::say;
use eframe::egui::Ui;

/// For a position in the distance tables.
pub fn with_distances(view: &mut View, ui: &mut Ui, tables: &Tables, position: &Position) {
    let side = position.turn();
    let best = tables.probe(position);
    let summary = match best {
        Some(Value::Win(plies)) => say!(view, "tables-wins", side = side, moves = plies.div_ceil(2)),
        Some(Value::Loss(plies)) => say!(view, "tables-wins", side = side.other(), moves = plies / 2),
        _ => say!(view, "tables-draw"),
    };
    paragraph(ui, summary, view.palette.text);
    if view.document().is_win_too_slow(tables) {
        paragraph(ui, say!(view, "tables-too-long"), view.palette.warning);
    }
    let mut chips = Vec::new();
    for (mv, value) in tables.moves(position).unwrap_or_default() {
        let verdict = match value {
            Value::Win(plies) => say!(view, "tables-move-wins", moves = plies.div_ceil(2)),
            Value::Draw => say!(view, "tables-move-draws"),
            Value::Loss(plies) => say!(view, "tables-move-loses", moves = plies / 2),
        };
        chips.push(Chip { mv, verdict, is_best: Some(value) == best, tip: None });
    }
    ui.add_space(chips::GAP);
    chips::show(view, ui, chips);
}

/// Who wins, for a position that only the tables of results cover.
pub fn summary(view: &mut View, ui: &mut Ui, prospects: &[Prospect]) {
    let side = view.sheet().position().turn();
    let Some(best) = prospects.first() else { return };
    let summary = match best.verdict {
        Verdict::Win => say!(view, "tables-result-wins", side = side),
        Verdict::Loss => say!(view, "tables-result-wins", side = side.other()),
        Verdict::Draw => say!(view, "tables-draw"),
    };
    paragraph(ui, summary, view.palette.text);
    if best.is_too_slow {
        paragraph(ui, say!(view, "tables-too-long"), view.palette.warning);
    }
}

/// The verdict on each move of such a position.
pub fn without_distances(view: &mut View, ui: &mut Ui, prospects: &[Prospect]) {
    let Some(best) = prospects.first() else { return };
    let mut chips = Vec::new();
    for prospect in prospects {
        let verdict = match prospect.verdict_in_time() {
            Verdict::Win => say!(view, "tables-result-move-wins"),
            Verdict::Draw => say!(view, "tables-move-draws"),
            Verdict::Loss => say!(view, "tables-result-move-loses"),
        };
        // Many moves may keep a win, but only the quickest are sure to lead anywhere.
        let is_best = prospect.verdict_in_time() == best.verdict_in_time() && prospect.delay == best.delay;
        chips.push(Chip { mv: prospect.mv, verdict, is_best, tip: None });
    }
    ui.add_space(chips::GAP);
    chips::show(view, ui, chips);
}
