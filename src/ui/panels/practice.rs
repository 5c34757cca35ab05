//! The panel beside a lesson, a puzzle or a drill.

use super::{move_box, status};
use crate::app::{Action, Command, Feedback, LearnAction, Practice, ReviewAction, Source};
use crate::coach::gain::Gain;
use crate::coach::lesson::lessons;
use crate::coach::puzzle::Puzzle;
use crate::format::numbered;
use crate::game::Tree;
use crate::ui::theme::GAP;
use crate::ui::widgets::{
    CONTROL_HEIGHT, LONGEST_PARAGRAPH, button, button_row, caption, card, flagged, paragraph, progress_bar, shortened,
    title, within,
};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::{Label, RichText, ScrollArea, Ui};

/// What an exercise asks for, in words.
struct Task {
    heading: String,
    detail: Option<String>,
    text: String,
}

pub fn show(view: &mut View, ui: &mut Ui, practice: &Practice) {
    let whole = ui.max_rect();
    let back = if matches!(practice.source, Source::Retry(_)) { "practice-back-to-review" } else { "practice-back" };
    if button(say!(view, back)).icon(icons::BACK).quiet().clicked(ui) {
        view.act(LearnAction::Close);
    }
    ScrollArea::vertical().max_height(whole.height() - 2.0 * (CONTROL_HEIGHT + GAP)).show(ui, |ui| {
        card(ui, |ui| task(view, ui, practice));
        let has_news = practice.feedback.is_some() || move_box::has_remark(view);
        if has_news || practice.board.preview.is_some() || view.local.move_box.is_some() {
            card(ui, |ui| news(view, ui, practice));
        }
    });
    within(ui, whole.with_min_y(whole.bottom() - CONTROL_HEIGHT), "buttons", |ui| buttons(view, ui, practice));
}

fn buttons(view: &mut View, ui: &mut Ui, practice: &Practice) {
    let is_solving = practice.takes_moves();
    let choices = [
        view.command_button(Command::Hint, "hint", ui.ctx())
            .icon(icons::HINT)
            .enabled(is_solving)
            .means(LearnAction::Hint),
        button(say!(view, "practice-solution")).icon(icons::PLAY).enabled(is_solving).means(LearnAction::ShowSolution),
        button(say!(view, "practice-again")).icon(icons::AGAIN).means(LearnAction::Again),
        button(say!(view, "practice-skip")).icon(icons::NEXT).enabled(!practice.is_done()).means(LearnAction::Next),
    ];
    if let Some(action) = button_row(ui, choices, GAP) {
        view.act(Action::Cancel);
        view.act(action);
    }
}

fn task(view: &View, ui: &mut Ui, practice: &Practice) {
    let Task { heading, detail, text } = task_of(view, practice);
    status::announce_last_move(view, &title(ui, &heading, view.palette.text), &heading);
    if let Source::Lesson(lesson, step) = practice.source {
        progress_bar(ui, (step + usize::from(practice.is_done())) as f32 / lesson.steps.len() as f32);
    }
    if let Some(detail) = detail {
        caption(ui, detail);
    }
    ui.add(Label::new(RichText::new(text).size(15.0)).wrap());
    if matches!(practice.source, Source::Drill(_)) {
        for sentence in move_box::draw_counts(view, &practice.history) {
            caption(ui, sentence);
        }
    }
}

fn task_of(view: &View, practice: &Practice) -> Task {
    let side = practice.solver();
    match &practice.source {
        Source::Lesson(lesson, step) => Task {
            heading: say!(view, &format!("lesson-{}", lesson.id)),
            detail: Some(say!(view, "practice-step", step = step + 1, steps = lesson.steps.len())),
            text: say!(view, &format!("lesson-{}-{}-task", lesson.id, step + 1)),
        },
        Source::Puzzle(puzzle) => Task {
            heading: say!(view, "practice-puzzle"),
            detail: Some(puzzle.start.rules().say(view.words())),
            text: say!(view, "task-puzzle", side = side),
        },
        Source::Mistake(mistake) => Task {
            heading: say!(view, "learn-mistakes"),
            detail: None,
            text: say!(view, "task-mistake", side = side, played = &mistake.played),
        },
        Source::Retry(played) => Task {
            heading: say!(view, "try-again"),
            detail: None,
            text: say!(view, "task-mistake", side = side, played = played.to_string()),
        },
        Source::Set(set, index) => {
            let comment = &practice.exercise.tree.notes(Tree::ROOT).comment;
            Task {
                heading: say!(view, "practice-exercise"),
                detail: Some(say!(view, "practice-step", step = index + 1, steps = set.len())),
                text: format!("{} {}", say!(view, "task-set", side = side), shortened(comment, LONGEST_PARAGRAPH)),
            }
        }
        Source::Drill(drill) => Task {
            heading: say!(view, &format!("drill-{}", drill.name())),
            detail: None,
            text: say!(view, &format!("drill-{}-task", drill.name())),
        },
    }
}

fn news(view: &mut View, ui: &mut Ui, practice: &Practice) {
    if let Some(preview) = &practice.board.preview {
        paragraph(ui, numbered(&preview.line, preview.start, 1, false).join(" "), view.palette.text);
        if button(say!(view, "practice-try-it")).primary().clicked(ui) {
            view.act(Action::Cancel);
        }
        return;
    }
    if practice.is_done() {
        conclusion(view, ui, practice);
        return ways_on(view, ui, practice);
    }
    if move_box::has_remark(view) {
        move_box::remarks(view, ui);
    } else if let Some(given) = &practice.feedback {
        feedback(view, ui, given, &practice.source);
    }
    move_box::show(view, ui);
}

fn feedback(view: &mut View, ui: &mut Ui, feedback: &Feedback, source: &Source) {
    let palette = view.palette;
    match feedback {
        Feedback::Wrong(..) if let Source::Lesson(lesson, step) = source => {
            let advice = say!(view, &format!("lesson-{}-{}-wrong", lesson.id, step + 1));
            flagged(ui, icons::AGAIN, &advice, palette.warning);
        }
        Feedback::Wrong(comment, why) => {
            let reason = why.as_ref().map_or(comment.clone(), |why| why.say(view.words()));
            flagged(ui, icons::AGAIN, format!("{} {reason}", say!(view, "feedback-wrong")).trim(), palette.warning);
            if why.is_some() && button(say!(view, "show-me")).clicked(ui) {
                view.act(ReviewAction::ShowReason);
            }
        }
        Feedback::Slip(slip) => flagged(ui, icons::AGAIN, &slip.say(view.words()), palette.warning),
        Feedback::Holds => flagged(ui, icons::CHECK, &say!(view, "feedback-holds"), palette.accent),
        Feedback::Right | Feedback::AlsoGood => {
            flagged(ui, icons::CHECK, &say!(view, "feedback-right"), palette.accent)
        }
    }
}

/// What is said once the exercise is solved.
fn conclusion(view: &View, ui: &mut Ui, practice: &Practice) {
    let heading = match &practice.source {
        Source::Lesson(lesson, step) if step + 1 < lesson.steps.len() => "feedback-step-done",
        Source::Lesson(..) => "feedback-lesson-done",
        Source::Drill(drill) if drill.is_for_a_win() => "feedback-won",
        Source::Drill(_) => "feedback-held",
        _ if practice.feedback == Some(Feedback::AlsoGood) => "feedback-also-good",
        _ => "feedback-solved",
    };
    flagged(ui, icons::DONE, &say!(view, heading), view.palette.accent);
    match &practice.source {
        Source::Lesson(lesson, step) => {
            paragraph(ui, say!(view, &format!("lesson-{}-{}-done", lesson.id, step + 1)), view.palette.text);
        }
        Source::Puzzle(puzzle) => puzzle_result(view, ui, puzzle, practice),
        _ => {
            let tree = &practice.exercise.tree;
            let played: Vec<_> = tree.back_from(practice.node).filter(|&node| node != Tree::ROOT).collect();
            for &node in played.iter().rev().filter(|&&node| !tree.notes(node).comment.is_empty()) {
                paragraph(ui, &tree.notes(node).comment, view.palette.text);
            }
        }
    }
}

fn puzzle_result(view: &View, ui: &mut Ui, puzzle: &Puzzle, practice: &Practice) {
    if let Some(gain) = Gain::find(&puzzle.start, &puzzle.solution, practice.solver()) {
        paragraph(ui, gain.say(view.words()), view.palette.text);
    }
    let themes: Vec<_> = puzzle.themes().iter().map(|theme| theme.say(view.words())).collect();
    caption(ui, themes.join(" · "));
    let rating = view.state.player_record().puzzles(puzzle.start.rules()).rating;
    let change = format!("{:+}", rating - practice.rating_before);
    caption(ui, say!(view, "rating-change", rating = rating, change = change));
}

fn ways_on(view: &mut View, ui: &mut Ui, practice: &Practice) {
    let next = match &practice.source {
        Source::Lesson(lesson, step) if step + 1 == lesson.steps.len() => {
            let is_last = lessons().last().is_some_and(|last| last.id == lesson.id);
            if is_last { "practice-finish" } else { "practice-next-lesson" }
        }
        _ => "practice-next",
    };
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
