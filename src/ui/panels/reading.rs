//! The card that tells what was in doubt in the text of the open game.

use crate::app::{Action, EditorAction, FileAction, Question};
use crate::rules::Position;
use crate::store::StoreError;
use crate::ui::widgets::{button, caption, card, flagged, header, icon_button};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::Ui;

/// The move list needs the room. The rest are a click away.
const MOST_SHOWN: usize = 2;

pub fn show(view: &mut View, ui: &mut Ui) {
    let (session, words) = (&view.state.session, &view.state.words);
    let Some(reading) = &session.reading else { return };
    let report = &reading.report;
    let guess = report.guesses.first();
    let title = match guess {
        _ if !report.failures.is_empty() => say!(view, "reading-broken"),
        Some(guess) if report.warnings.is_empty() => say!(view, "encoding-read-as", encoding = guess.encoding.name()),
        _ => say!(view, "reading-doubts"),
    };
    let mut offers: Vec<(String, Action)> = Vec::new();
    if let Some(moves) = &reading.misplaced {
        let start = *session.tree().start();
        let set_up = (start != Position::start(start.rules())).then_some(start);
        let label = if set_up.is_some() { "reading-change-position" } else { "reading-set-up" };
        offers.push((say!(view, label), EditorAction::OpenFor(moves.clone(), set_up).into()));
    }
    if report.warnings.len() > MOST_SHOWN {
        offers.push((say!(view, "reading-show-all", count = report.warnings.len()), FileAction::ShowReading.into()));
    }
    if let Some(guess) = guess {
        offers.push((say!(view, "encoding-change"), Action::Ask(Some(Question::OpenAs(guess.clone())))));
    }
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        header(ui, &title, |ui| {
            if icon_button(icons::CLOSE, say!(view, "dismiss")).small().clicked(ui) {
                view.act(FileAction::ForgetReading);
            }
        });
        if let Some(StoreError::Game(_, error)) = report.failures.first() {
            let text = say!(view, "at-line", line = error.line, problem = error.problem.say(words));
            flagged(ui, icons::WARNING, &text, view.palette.danger);
            caption(ui, say!(view, "reading-rest"));
        }
        for doubt in report.warnings.iter().take(MOST_SHOWN) {
            flagged(ui, icons::WARNING, &doubt.warning.say(words), view.palette.warning);
        }
        if !offers.is_empty() {
            ui.horizontal_wrapped(|ui| {
                for (label, action) in offers {
                    if button(label).small().clicked(ui) {
                        view.act(action);
                    }
                }
            });
        }
    });
}
