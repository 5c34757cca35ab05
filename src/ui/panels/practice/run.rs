//! The score of a streak or a rush, its clock, and its end.

use crate::app::{LearnAction, Run, RunKind};
use crate::ui::View;
use crate::ui::theme;
use crate::ui::widgets::{button, cheer, header, paragraph};
use crate::words::say;
use eframe::egui::{RichText, Ui};
use std::time::Duration;

const LARGE: f32 = 24.0;
/// With less than this left, the clock turns red.
const HURRY: Duration = Duration::from_secs(20);

pub fn show(view: &mut View, ui: &mut Ui, run: &Run) {
    let palette = view.palette;
    let is_rush = run.kind == RunKind::Rush;
    header(ui, &say!(view, if is_rush { "puzzles-rush" } else { "puzzles-streak" }), |ui| {
        if let Some(left) = run.time_left(view.state.services.now) {
            let seconds = left.as_secs_f32().ceil() as u32;
            let ink = if left < HURRY { palette.danger } else { palette.text };
            ui.label(
                RichText::new(format!("{}:{:02}", seconds / 60, seconds % 60)).font(theme::strong(LARGE)).color(ink),
            );
        }
    });
    ui.label(
        RichText::new(say!(view, "run-solved", count = run.solved)).font(theme::strong(LARGE)).color(palette.accent),
    );
    if !run.is_over {
        if is_rush {
            paragraph(ui, say!(view, "run-misses-left", count = run.misses_left), palette.text);
        }
        return;
    }
    if run.solved > run.best_before {
        cheer(ui, &say!(view, "run-new-best"));
    } else {
        paragraph(ui, say!(view, "run-over", best = run.best_before), palette.text);
    }
    if button(say!(view, "run-again")).primary().clicked(ui) {
        view.act(LearnAction::Run(run.rules, run.kind));
    }
}
