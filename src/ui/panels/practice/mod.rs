//! The panel beside a lesson, a puzzle or a drill.

mod news;
mod run;
mod task;

use super::move_box;
use crate::app::{Action, Command, LearnAction, Practice, Series, Source};
use crate::coach::lesson::lessons;
use crate::ui::theme::GAP;
use crate::ui::widgets::{CONTROL_HEIGHT, button, button_row, card, icon_button, within};
use crate::ui::{View, icons, sukkah_intro};
use crate::words::say;
use eframe::egui::{PointerButton, ScrollArea, Ui};

pub fn show(view: &mut View, ui: &mut Ui, practice: &Practice) {
    let whole = ui.max_rect();
    let back = match practice.source {
        Source::Retry(_) => "practice-back-to-review",
        Source::TasteOfSukkah | Source::Homework { .. } | Source::Line(_) => "preview-end",
        _ => "practice-back",
    };
    if button(say!(view, back)).icon(icons::BACK).quiet().clicked(ui) {
        view.act(LearnAction::Close);
    }
    let room = whole.height() - 2.0 * (CONTROL_HEIGHT + GAP);
    ScrollArea::vertical().max_height(room).show(ui, |ui| cards(view, ui, practice));
    // The way on is in this row, which never scrolls out of sight.
    within(ui, whole.with_min_y(whole.bottom() - CONTROL_HEIGHT), "buttons", |ui| {
        if practice.is_done() && view.state.learn.run.is_none() {
            ways_on(view, ui, practice);
        } else if practice.allows_help() {
            buttons(view, ui, practice);
        }
    });
}

fn cards(view: &mut View, ui: &mut Ui, practice: &Practice) {
    let is_lesson = matches!(practice.source, Source::Lesson(..));
    let is_new_game = sukkah_intro::is_due(view, practice.exercise.start().rules());
    if is_new_game && !is_lesson && practice.allows_help() && card(ui, |ui| sukkah_intro::show(view, ui)) {
        view.act(LearnAction::TrySukkah);
    }
    if let Some(run) = &view.state.learn.run {
        card(ui, |ui| run::show(view, ui, run));
    }
    card(ui, |ui| task::show(view, ui, practice));
    let has_news = practice.feedback.is_some() || move_box::has_remark(view);
    if has_news || practice.board.preview.is_some() || view.local.move_box.is_some() {
        card(ui, |ui| news::show(view, ui, practice));
    }
}

fn buttons(view: &mut View, ui: &mut Ui, practice: &Practice) {
    let is_solving = practice.takes_moves();
    let can_skip = view.state.learn.run.is_none();
    let choices = [
        view.command_button(Command::Hint, "hint", ui.ctx())
            .icon(icons::HINT)
            .enabled(is_solving)
            .means(LearnAction::Hint),
        button(say!(view, "practice-solution")).icon(icons::PLAY).enabled(is_solving).means(LearnAction::ShowSolution),
        button(say!(view, "practice-again")).icon(icons::AGAIN).means(LearnAction::Again),
        button(say!(view, "practice-skip")).icon(icons::NEXT).enabled(can_skip).means(LearnAction::Next),
    ];
    // These stand where Next stood, so the second half of a double click on that is not meant for them.
    let is_stray =
        practice.hint.is_none() && ui.input(|input| input.pointer.button_double_clicked(PointerButton::Primary));
    if let Some(action) = button_row(ui, choices, GAP)
        && !is_stray
    {
        view.act(Action::Cancel);
        view.act(action);
    }
}

fn ways_on(view: &mut View, ui: &mut Ui, practice: &Practice) {
    let label = match &practice.source {
        Source::Lesson(lesson, place) if place + 1 == lesson.parts() => {
            let is_last = lessons().last().is_some_and(|last| last.id == lesson.id);
            if is_last { "practice-finish" } else { "practice-next-lesson" }
        }
        Source::Homework { tasks, place, .. } if place + 1 == tasks.len() => "practice-finish",
        Source::TasteOfSukkah => "continue",
        Source::Puzzle(_, Series::Daily(_)) => "practice-more-puzzles",
        _ => "practice-next",
    };
    // Whoever was typing moves goes on with Enter.
    let was_typing = view.local.move_box.take().is_some();
    ui.horizontal(|ui| {
        if icon_button(icons::AGAIN, say!(view, "practice-again")).clicked(ui) {
            view.act(LearnAction::Again);
        }
        if matches!(
            practice.source,
            Source::Puzzle(..) | Source::Mistake(_) | Source::Set(..) | Source::Homework { .. }
        ) && icon_button(icons::SEARCH, say!(view, "practice-study")).clicked(ui)
        {
            view.act(LearnAction::Study);
        }
        let next = button(say!(view, label)).primary().width(ui.available_width());
        let next = next.tip(say!(view, "practice-next-key")).show(ui);
        if was_typing {
            next.request_focus();
        }
        if next.clicked() {
            // Another button takes its place, which Enter must not press.
            next.surrender_focus();
            view.act(LearnAction::Next);
        }
    });
}
