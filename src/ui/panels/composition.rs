//! The check of a composition: whether it wins, its solution, and any second solutions.

use crate::app::Action;
use crate::coach::composition::{Composition, Value};
use crate::format::numbered;
use crate::rules::Move;
use crate::ui::widgets::{button, caption, flagged, paragraph};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::Ui;

pub fn show(view: &mut View, ui: &mut Ui) {
    let Some(checked) = &view.document().analysis.composition else {
        caption(ui, say!(view, "composition-checking"));
        return;
    };
    let start = *view.sheet().position();
    let side = if checked.value == Some(Value::Loss) { start.turn().other() } else { start.turn() };
    let id = match checked.value {
        Some(Value::Win | Value::Loss) if checked.is_proved => "composition-proved",
        Some(Value::Win | Value::Loss) => "composition-likely",
        Some(Value::Draw) => "composition-drawn",
        None => "composition-open",
    };
    ui.spacing_mut().item_spacing.y = 6.0;
    paragraph(ui, say!(view, id, side = side), view.palette.text);
    if checked.value != Some(Value::Win) {
        return;
    }
    paragraph(ui, named(view, &checked.line).join(" "), view.palette.text);
    if button(say!(view, "show-me")).small().clicked(ui) {
        view.act(Action::Preview { start, line: checked.line.clone() });
    }
    duals(view, ui, checked);
}

/// A line from the position on show, counted from move 1.
fn named(view: &View, line: &[Move]) -> Vec<String> {
    numbered(line, *view.sheet().position(), 1, view.settings().short_notation)
}

fn duals(view: &mut View, ui: &mut Ui, checked: &Composition) {
    if checked.duals.is_empty() {
        return flagged(ui, icons::CHECK, &say!(view, "composition-sound"), view.palette.accent);
    }
    flagged(ui, icons::WARNING, &say!(view, "composition-duals"), view.palette.warning);
    ui.horizontal_wrapped(|ui| {
        for dual in &checked.duals {
            let line = [&checked.line[..dual.place], &[dual.mv]].concat();
            if button(named(view, &line).swap_remove(dual.place)).small().clicked(ui) {
                view.act(Action::Preview { start: *view.sheet().position(), line });
            }
        }
    });
}
