//! The check of a composition: whether it wins, its solution, and any second solutions.

use crate::app::Action;
use crate::coach::composition::{Composition, Dual, Value};
use crate::format::numbered;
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
    if checked.value.is_none() || checked.line.is_empty() {
        return;
    }
    paragraph(ui, numbered(&checked.line, start, 1, view.settings().short_notation).join(" "), view.palette.text);
    if button(say!(view, "show-me")).small().clicked(ui) {
        view.act(Action::Preview { start, line: checked.line.clone() });
    }
    if checked.value == Some(Value::Win) {
        second_solutions(view, ui, checked);
    }
}

fn second_solutions(view: &mut View, ui: &mut Ui, checked: &Composition) {
    let Some(first) = checked.second_solutions().next() else {
        return flagged(ui, icons::CHECK, &say!(view, "composition-sound"), view.palette.accent);
    };
    if first.place > 0 {
        let text = say!(view, "composition-sound-so-far", number = first.place / 2);
        flagged(ui, icons::CHECK, &text, view.palette.accent);
    }
    let (proved, likely): (Vec<_>, Vec<_>) = checked.second_solutions().partition(|dual| dual.is_proved);
    for (heading, group) in [("composition-duals", proved), ("composition-likely-duals", likely)] {
        if !group.is_empty() {
            flagged(ui, icons::WARNING, &say!(view, heading), view.palette.warning);
            ui.horizontal_wrapped(|ui| buttons(view, ui, checked, &group));
        }
    }
}

/// Each plays the solution up to its dual, and then that dual's win.
fn buttons(view: &mut View, ui: &mut Ui, checked: &Composition, duals: &[&Dual]) {
    let start = *view.sheet().position();
    for dual in duals {
        if button(checked.name_of(dual, &start, view.settings().short_notation)).small().clicked(ui) {
            view.act(Action::Preview { start, line: [&checked.line[..dual.place], &dual.line].concat() });
        }
    }
}
