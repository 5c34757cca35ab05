//! The panel beside a lesson, a puzzle or a drill.

use super::{move_box, status};
use crate::app::{Action, Feedback, LearnAction, Practice, ReviewAction, Source};
use crate::coach::gain::Gain;
use crate::coach::lesson::lessons;
use crate::game::Tree;
use crate::ui::commands::Command;
use crate::ui::theme::GAP;
use crate::ui::widgets::{
    CONTROL_HEIGHT, button, button_row, caption, card, flagged, paragraph, progress_bar, title, within,
};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::{Label, RichText, ScrollArea, Ui};

pub fn show(view: &mut View, ui: &mut Ui, practice: &Practice) {
    let whole = ui.max_rect();
    let back = if matches!(practice.source, Source::Retry(_)) { "practice-back-to-review" } else { "practice-back" };
    if button(say!(view, back)).icon(icons::BACK).quiet().clicked(ui) {
        view.act(LearnAction::Close);
    }
    ScrollArea::vertical().max_height(whole.height() - 2.0 * (CONTROL_HEIGHT + GAP)).show(ui, |ui| {
        card(ui, |ui| task(view, ui, practice));
        let state = view.state;
        let has_news = practice.feedback.is_some()
            || state.remark.is_some()
            || state.entry.path.len() > 1
            || state.entry.end.is_some();
        if has_news || state.preview.is_some() || view.local.move_box.is_some() {
            card(ui, |ui| news(view, ui, practice));
        }
    });
    let solving = practice.takes_moves();
    let buttons = vec![
        button(say!(view, "hint")).icon(icons::HINT).enabled(solving).tip(Command::Hint.tip(view, ui.ctx())),
        button(say!(view, "practice-solution")).icon(icons::PLAY).enabled(solving),
        button(say!(view, "practice-again")).icon(icons::AGAIN),
        button(say!(view, "practice-skip")).icon(icons::NEXT).enabled(!practice.is_done()),
    ];
    let actions = [
        crate::app::AnalysisAction::Hint.into(),
        LearnAction::ShowSolution.into(),
        LearnAction::Again.into(),
        Action::from(LearnAction::Next),
    ];
    if let Some(index) =
        within(ui, whole.with_min_y(whole.bottom() - CONTROL_HEIGHT), "buttons", |ui| button_row(ui, buttons, GAP))
    {
        view.actions.extend([Action::Cancel, actions[index].clone()]);
    }
}

fn task(view: &View, ui: &mut Ui, practice: &Practice) {
    let (side, start) = (practice.solver(), practice.exercise.start());
    let (heading, detail, task) = match &practice.source {
        Source::Lesson(lesson, step) => (
            say!(view, &format!("lesson-{}", lesson.id)),
            say!(view, "practice-step", step = step + 1, steps = lesson.steps.len()),
            say!(view, &format!("lesson-{}-{}-task", lesson.id, step + 1)),
        ),
        Source::Puzzle(_) => (
            say!(view, "practice-puzzle"),
            start.rules().say(&view.state.words),
            say!(view, "task-puzzle", side = side),
        ),
        Source::Mistake(mistake) => (
            say!(view, "learn-mistakes"),
            String::new(),
            say!(view, "task-mistake", side = side, played = &mistake.played),
        ),
        Source::Retry(played) => (
            say!(view, "try-again"),
            String::new(),
            say!(view, "task-mistake", side = side, played = played.to_string()),
        ),
        Source::Set(set, index) => (
            say!(view, "practice-exercise"),
            say!(view, "practice-step", step = index + 1, steps = set.len()),
            format!("{} {}", say!(view, "task-set", side = side), practice.exercise.tree.notes(Tree::ROOT).comment),
        ),
        Source::Drill(drill) => (
            say!(view, &format!("drill-{}", drill.name())),
            String::new(),
            say!(view, &format!("drill-{}-task", drill.name())),
        ),
    };
    status::announce_last_move(view, &title(ui, &heading, view.palette.text), &heading);
    if let Source::Lesson(lesson, step) = practice.source {
        progress_bar(ui, (step + usize::from(practice.is_done())) as f32 / lesson.steps.len() as f32);
    }
    if !detail.is_empty() {
        caption(ui, detail);
    }
    ui.add(Label::new(RichText::new(task).size(15.0)).wrap());
    if matches!(practice.source, Source::Drill(_)) {
        move_box::draw_count(view, ui, &practice.history);
    }
}

fn news(view: &mut View, ui: &mut Ui, practice: &Practice) {
    let (state, palette) = (view.state, view.palette);
    if let Some(preview) = &state.preview {
        paragraph(ui, crate::format::numbered(&preview.line, preview.start, 1, false).join(" "), palette.text);
        if button(say!(view, "practice-try-it")).primary().clicked(ui) {
            view.act(Action::Cancel);
        }
        return;
    }
    if practice.is_done() {
        return done(view, ui, practice);
    }
    if !move_box::remarks(view, ui) {
        match (&practice.feedback, &practice.source) {
            (Some(Feedback::Wrong(..)), Source::Lesson(lesson, step)) => {
                flagged(
                    ui,
                    icons::AGAIN,
                    &say!(view, &format!("lesson-{}-{}-wrong", lesson.id, step + 1)),
                    palette.warning,
                );
            }
            (Some(Feedback::Wrong(comment, why)), _) => {
                let reason = why.as_ref().map_or(comment.clone(), |why| why.say(&state.words));
                flagged(ui, icons::AGAIN, format!("{} {reason}", say!(view, "feedback-wrong")).trim(), palette.warning);
                if why.is_some() && button(say!(view, "show-me")).clicked(ui) {
                    view.act(ReviewAction::ShowReason);
                }
            }
            (Some(Feedback::Slip(slip)), _) => flagged(ui, icons::AGAIN, &slip.say(&state.words), palette.warning),
            (Some(Feedback::Holds), _) => flagged(ui, icons::CHECK, &say!(view, "feedback-holds"), palette.accent),
            (Some(_), _) => flagged(ui, icons::CHECK, &say!(view, "feedback-right"), palette.accent),
            (None, _) => {}
        }
    }
    move_box::show(view, ui);
}

fn done(view: &mut View, ui: &mut Ui, practice: &Practice) {
    let (state, palette, exercise) = (view.state, view.palette, &practice.exercise);
    let (heading, next) = match &practice.source {
        Source::Lesson(lesson, step) if step + 1 < lesson.steps.len() => ("feedback-step-done", "practice-next"),
        Source::Lesson(lesson, _) if lessons().last().is_some_and(|last| last.id != lesson.id) => {
            ("feedback-lesson-done", "practice-next-lesson")
        }
        Source::Lesson(..) => ("feedback-lesson-done", "practice-finish"),
        Source::Drill(drill) => (if drill.is_for_a_win() { "feedback-won" } else { "feedback-held" }, "practice-next"),
        _ if practice.feedback == Some(Feedback::AlsoGood) => ("feedback-also-good", "practice-next"),
        _ => ("feedback-solved", "practice-next"),
    };
    flagged(ui, icons::DONE, &say!(view, heading), palette.accent);
    match &practice.source {
        Source::Lesson(lesson, step) => {
            drop(paragraph(ui, say!(view, &format!("lesson-{}-{}-done", lesson.id, step + 1)), palette.text))
        }
        Source::Puzzle(puzzle) => {
            if let Some(gain) = Gain::find(&puzzle.start, &puzzle.solution, practice.solver()) {
                paragraph(ui, gain.say(&state.words), palette.text);
            }
            let rating = state.player_record().puzzles(puzzle.start.rules()).rating;
            caption(ui, puzzle.themes().iter().map(|theme| theme.say(&state.words)).collect::<Vec<_>>().join(" · "));
            caption(
                ui,
                say!(view, "rating-change", rating = rating, change = format!("{:+}", rating - practice.rating_before)),
            );
        }
        _ => {
            let comments = exercise
                .tree
                .back_from(practice.node)
                .filter(|&node| node != Tree::ROOT)
                .map(|node| &exercise.tree.notes(node).comment);
            let comments: Vec<_> = comments.filter(|text| !text.is_empty()).collect();
            comments.into_iter().rev().for_each(|text| drop(paragraph(ui, text, palette.text)));
        }
    }
    // Whoever was typing moves goes on with Enter.
    let entered = view.local.move_box.take().is_some();
    ui.horizontal_wrapped(|ui| {
        let next = button(say!(view, next)).primary().show(ui);
        if entered {
            next.request_focus();
        }
        if next.clicked() {
            view.act(LearnAction::Next);
        }
        if matches!(practice.source, Source::Puzzle(_) | Source::Mistake(_) | Source::Set(..))
            && button(say!(view, "practice-study")).clicked(ui)
        {
            view.act(LearnAction::Study);
        }
    });
}
