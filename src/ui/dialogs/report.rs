//! All that went wrong, or was in doubt, in reading some files.

use super::frame::{Ending, card};
use crate::app::{Action, LibraryAction, Question, Screen};
use crate::store::StoreError;
use crate::store::library::ImportReport;
use crate::ui::View;
use crate::ui::widgets::{button, header, paragraph};
use crate::words::{Say, say};
use eframe::egui::{Context, Ui};

const MOST_LISTED: usize = ImportReport::MOST_LISTED;

pub fn show(view: &mut View, ctx: &Context, report: &ImportReport) -> Ending {
    let words = view.words();
    let title = if report.failures.is_empty() { "import-report" } else { "import-problems" };
    card(title, 680.0).with_main(button(say!(view, "done"))).show(view, ctx, |view, ui| {
        if report.added + report.duplicates > 0 {
            paragraph(ui, report.say(words), view.palette.text);
        }
        if report.has_problems() && button(say!(view, "import-copy")).small().clicked(ui) {
            let failures = report.failures.iter().map(|failure| failure.say(words));
            let warnings = report.warnings.iter().map(|warning| warning.say(words));
            ctx.copy_text(failures.chain(warnings).map(|line| line + "\n").collect());
        }
        // A wrong encoding may be the cause of all the rest.
        if view.state.screen == Screen::Library {
            guesses(view, ui, report);
        }
        failures(view, ui, report);
        warnings(view, ui, report);
    })
}

fn guesses(view: &mut View, ui: &mut Ui, report: &ImportReport) {
    if !report.guesses.is_empty() {
        paragraph(ui, say!(view, "import-guesses"), view.palette.text);
    }
    for guess in report.guesses.iter().take(MOST_LISTED) {
        let file = guess.path.file_name().unwrap_or_default().to_string_lossy();
        header(ui, &format!("{file}: {}", guess.sample_in(guess.encoding)), |ui| {
            if button(say!(view, "encoding-change")).small().clicked(ui) {
                view.act(Action::Ask(Some(Question::ImportAs(guess.clone()))));
            }
        });
    }
}

fn failures(view: &mut View, ui: &mut Ui, report: &ImportReport) {
    if !report.failures.is_empty() {
        paragraph(ui, say!(view, "import-failed", count = report.failures.len()), view.palette.text);
    }
    for (place, failure) in report.failures.iter().enumerate().take(MOST_LISTED) {
        let short = match failure.clone() {
            StoreError::Game(path, error) => StoreError::Game(path.file_name().unwrap_or_default().into(), error),
            other => other,
        };
        paragraph(ui, short.say(view.words()), view.palette.faint);
        if report.partials.contains_key(&place) && button(say!(view, "import-open-part")).small().clicked(ui) {
            view.act(LibraryAction::OpenPartial(place));
        }
    }
    count_the_rest(view, ui, report.failures.len());
}

fn warnings(view: &View, ui: &mut Ui, report: &ImportReport) {
    if !report.warnings.is_empty() {
        paragraph(ui, say!(view, "import-doubts", count = report.warnings.len()), view.palette.text);
    }
    for warning in report.warnings.iter().take(MOST_LISTED) {
        paragraph(ui, warning.say(view.words()), view.palette.faint);
    }
    count_the_rest(view, ui, report.warnings.len());
}

fn count_the_rest(view: &View, ui: &mut Ui, count: usize) {
    if count > MOST_LISTED {
        paragraph(ui, say!(view, "import-more", count = count - MOST_LISTED), view.palette.text);
    }
}
