//! The coach's table of a set of homework: a row for each solver, and a column for each exercise.

use crate::app::SetFile;
use crate::store::club::{Attempt, Set};
use crate::ui::purpose::Purpose;
use crate::ui::theme::{self, GAP, SMALL};
use crate::ui::widgets::{button, caption, header, shortened};
use crate::ui::{View, icons, picker};
use crate::words::say;
use eframe::egui::{Grid, RichText, ScrollArea, Ui, vec2};

/// In characters.
const LONGEST_NAME: usize = 32;
/// The CSV file has them all.
const MOST_SOLVERS: usize = 100;

fn time_of(attempt: Attempt) -> String {
    format!("{}:{:02}", attempt.seconds / 60, attempt.seconds % 60)
}

pub fn sentence(view: &View, attempt: Attempt) -> String {
    say!(view, "attempt", verdict = attempt.verdict(view.words()), tries = attempt.tries(), time = time_of(attempt))
}

pub fn show(view: &mut View, ui: &mut Ui, set: &Set) {
    header(ui, &say!(view, "homework-results"), |ui| {
        if button(say!(view, "homework-save-table")).icon(icons::EXPORT).small().clicked(ui) {
            picker::ask(view, ui.ctx(), Purpose::Set(set.id, SetFile::Table));
        }
    });
    ScrollArea::horizontal().show(ui, |ui| {
        Grid::new("marks").striped(true).spacing(vec2(2.0 * GAP, GAP)).show(ui, |ui| {
            let numbers = (1..=set.tasks.len()).map(|number| number.to_string());
            for heading in [say!(view, "homework-player"), say!(view, "homework-solved")].into_iter().chain(numbers) {
                ui.label(RichText::new(heading).font(theme::strong(SMALL)).color(view.palette.faint));
            }
            ui.end_row();
            for solver in set.results.keys().take(MOST_SOLVERS) {
                row(view, ui, set, solver);
                ui.end_row();
            }
        });
        ui.add_space(GAP);
    });
    caption(ui, say!(view, "homework-legend"));
}

fn row(view: &View, ui: &mut Ui, set: &Set, solver: &str) {
    ui.label(if solver.is_empty() { say!(view, "player-guest") } else { shortened(solver, LONGEST_NAME) });
    ui.label(say!(view, "practice-step", step = set.solved_by(solver), steps = set.tasks.len()));
    for task in &set.tasks {
        let Some(attempt) = set.attempt(solver, task) else {
            ui.label("");
            continue;
        };
        let sign = if attempt.is_solved() {
            "✓"
        } else if attempt.is_finished() {
            "?"
        } else {
            "–"
        };
        let ink = if attempt.is_solved() { view.palette.accent } else { view.palette.warning };
        let text = RichText::new(format!("{sign} {} · {}", attempt.tries(), time_of(attempt))).color(ink);
        ui.label(text).on_hover_text(sentence(view, attempt));
    }
}
