//! The remark that tells what was in doubt in the text of the open game.

use crate::app::{Action, EditorAction, FileAction, Question};
use crate::rules::Position;
use crate::store::StoreError;
use crate::ui::commands::Intent;
use crate::ui::theme::GAP;
use crate::ui::widgets::{button, caption, flagged, header, icon_button};
use crate::ui::{View, icons};
use crate::words::{SayIn, say};
use eframe::egui::Ui;

/// The move list needs the room. The rest are a click away.
const MOST_SHOWN: usize = 2;

pub fn show(view: &mut View, ui: &mut Ui) {
    let words = view.words();
    let Some(reading) = &view.document().file.reading else { return };
    let report = &reading.report;
    let guess = report.guesses.first();
    let title = match guess {
        _ if !report.failures.is_empty() => say!(view, "reading-broken"),
        Some(guess) if report.warnings.is_empty() => say!(view, "encoding-read-as", encoding = guess.encoding.name()),
        _ => say!(view, "reading-doubts"),
    };
    let offer = |label: String, action: Action| button(label).small().means(Intent::act(action));
    let mut offers = Vec::new();
    if let Some(moves) = &reading.misplaced {
        let start = *view.sheet().tree().start();
        let set_up = (start != Position::start(start.rules())).then_some(start);
        let label = if set_up.is_some() { "reading-change-position" } else { "reading-set-up" };
        offers.push(offer(say!(view, label), EditorAction::OpenFor(moves.clone(), set_up, start.rules()).into()));
    }
    if report.warnings.len() > MOST_SHOWN {
        offers
            .push(offer(say!(view, "reading-show-all", count = report.warnings.len()), FileAction::ShowReading.into()));
    }
    if let Some(guess) = guess {
        offers.push(offer(say!(view, "encoding-change"), Action::Ask(Some(Question::OpenAs(guess.clone())))));
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        header(ui, &title, |ui| {
            if icon_button(icons::CLOSE, say!(view, "dismiss")).small().clicked(ui) {
                view.act(FileAction::ForgetReading);
            }
        });
        if let Some(StoreError::Game(_, error)) = report.failures.first() {
            let text = say!(view, "at-line", line = error.line, problem = error.problem.say_in(error.rules, words));
            flagged(ui, icons::WARNING, &text, view.palette.danger);
            caption(ui, say!(view, "reading-rest"));
        }
        for doubt in report.warnings.iter().take(MOST_SHOWN) {
            flagged(ui, icons::WARNING, &doubt.warning.say_in(doubt.rules, words), view.palette.warning);
        }
        if !offers.is_empty() {
            view.offer(ui, offers, GAP / 2.0);
        }
    });
}
