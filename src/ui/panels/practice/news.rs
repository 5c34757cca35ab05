//! What the solver is told of their moves, and of the exercise once it is over.

use crate::app::{Action, Feedback, Practice, ReviewAction, Source};
use crate::coach::gain::Gain;
use crate::coach::lesson::{Correction, Lesson, Puzzles};
use crate::coach::puzzle::{Goal, Puzzle};
use crate::format::numbered;
use crate::game::Tree;
use crate::ui::panels::move_box;
use crate::ui::widgets::{button, caption, cheer, flagged, paragraph};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::Ui;

pub fn show(view: &mut View, ui: &mut Ui, practice: &Practice) {
    if let Some(preview) = &practice.board.preview {
        let is_refutation = practice.reason().is_some_and(|why| why.line == preview.line);
        caption(ui, say!(view, if is_refutation { "practice-why-it-fails" } else { "practice-solution" }));
        let moves = numbered(&preview.line, preview.start, 1, view.settings().short_notation);
        paragraph(ui, moves.join(" "), view.palette.text);
        if button(say!(view, "practice-try-it")).primary().clicked(ui) {
            view.act(Action::Cancel);
        }
        return;
    }
    if practice.is_done() {
        verdict(view, ui, practice);
        if view.state.learn.run.is_none() {
            conclusion(view, ui, practice);
        }
        return;
    }
    if move_box::has_remark(view) {
        move_box::remarks(view, ui);
    } else if let Some(given) = &practice.feedback {
        feedback(view, ui, given, practice);
    }
    move_box::show(view, ui);
}

fn feedback(view: &mut View, ui: &mut Ui, feedback: &Feedback, practice: &Practice) {
    let palette = view.palette;
    match feedback {
        Feedback::Wrong(..) if let Some(advice) = stock_advice(view, practice) => {
            flagged(ui, icons::AGAIN, &advice, palette.warning);
        }
        Feedback::Wrong(comment, why) => {
            let reason = why.as_ref().map_or(comment.clone(), |why| why.say(view.words()));
            flagged(ui, icons::AGAIN, format!("{} {reason}", say!(view, "feedback-wrong")).trim(), palette.warning);
            if why.is_some() && button(say!(view, "show-me")).clicked(ui) {
                view.act(ReviewAction::ShowReason);
            }
        }
        Feedback::Slip(slip, after) => flagged(ui, icons::AGAIN, &slip.sentence(after, view.words()), palette.warning),
        Feedback::Holds => flagged(ui, icons::CHECK, &say!(view, "feedback-holds"), palette.accent),
        Feedback::Right | Feedback::AlsoGood => {
            flagged(ui, icons::CHECK, &say!(view, "feedback-right"), palette.accent)
        }
    }
}

/// What is said to any wrong move, where the coach is not asked.
fn stock_advice(view: &View, practice: &Practice) -> Option<String> {
    match &practice.source {
        Source::TasteOfSukkah => Some(say!(view, "feedback-follow-arrow")),
        Source::Lesson(lesson, place) => match (practice.step().map(|step| step.wrong), lesson.puzzles) {
            (Some(Correction::Own), _) => Some(say!(view, &format!("lesson-{}-{}-wrong", lesson.id, place + 1))),
            (Some(Correction::Arrow), _) => Some(say!(view, "feedback-follow-arrow")),
            (None, Puzzles::Quiz(quiz)) => Some(say!(view, &format!("quiz-{}-wrong", quiz.name()))),
            (Some(Correction::Coach), _) | (None, Puzzles::Theme(_)) => None,
        },
        Source::Line(_) => match &practice.feedback {
            Some(Feedback::Wrong(remark, _)) if !remark.is_empty() => Some(remark.clone()),
            _ => Some(say!(view, "repertoire-wrong")),
        },
        _ => view.state.learn.run.is_some().then(|| say!(view, "feedback-missed")),
    }
}

/// A puzzle that was got through only with a wrong move or with help is not called solved.
fn verdict(view: &View, ui: &mut Ui, practice: &Practice) {
    let id = match &practice.source {
        Source::Lesson(lesson, place) if place + 1 < lesson.parts() => "feedback-step-done",
        Source::Lesson(lesson, _) if lesson.ends_its_stage() => {
            cheer(ui, &say!(view, "feedback-stage-done"));
            paragraph(ui, say!(view, "feedback-go-and-play"), view.palette.text);
            return;
        }
        Source::Lesson(..) => return cheer(ui, &say!(view, "feedback-lesson-done")),
        Source::TasteOfSukkah => "feedback-step-done",
        Source::Drill(drill) if drill.is_for_a_win() => "feedback-won",
        Source::Drill(_) => "feedback-held",
        _ if practice.is_flawed => {
            let comes_back = matches!(practice.source, Source::Puzzle(..) | Source::Mistake(_));
            if matches!(practice.source, Source::Line(_)) {
                return flagged(ui, icons::INFO, &say!(view, "repertoire-again"), view.palette.text);
            }
            let id =
                if comes_back && view.state.learn.run.is_none() { "feedback-comes-back" } else { "feedback-flawed" };
            return flagged(ui, icons::INFO, &say!(view, id), view.palette.text);
        }
        Source::Line(_) => "repertoire-known",
        _ if practice.feedback == Some(Feedback::AlsoGood) => "feedback-also-good",
        _ => "feedback-solved",
    };
    flagged(ui, icons::DONE, &say!(view, id), view.palette.accent);
}

/// What there is to learn from it.
fn conclusion(view: &View, ui: &mut Ui, practice: &Practice) {
    let ink = view.palette.text;
    let tree = &practice.exercise.tree;
    match &practice.source {
        Source::Lesson(lesson, place) if practice.step().is_some() => {
            paragraph(ui, say!(view, &format!("lesson-{}-{}-done", lesson.id, place + 1)), ink);
        }
        Source::Lesson(Lesson { puzzles: Puzzles::Theme(_), .. }, _) => gain(view, ui, practice),
        Source::TasteOfSukkah => {
            paragraph(ui, say!(view, "sukkah-try-done"), ink);
        }
        Source::Drill(drill) => {
            paragraph(ui, say!(view, &format!("drill-{}-done", drill.name())), ink);
        }
        Source::Puzzle(puzzle, _) => puzzle_result(view, ui, puzzle, practice),
        _ => {
            let played: Vec<_> = tree.back_from(practice.node).filter(|&node| node != Tree::ROOT).collect();
            for &node in played.iter().rev().filter(|&&node| !tree.notes(node).comment.is_empty()) {
                paragraph(ui, &tree.notes(node).comment, ink);
            }
        }
    }
}

/// What the model solution wins.
fn gain(view: &View, ui: &mut Ui, practice: &Practice) {
    let exercise = &practice.exercise;
    if let Some(gain) = Gain::find(exercise.start(), &exercise.solution_from(Tree::ROOT), practice.solver()) {
        paragraph(ui, gain.say(view.words()), view.palette.text);
    }
}

fn puzzle_result(view: &View, ui: &mut Ui, puzzle: &Puzzle, practice: &Practice) {
    gain(view, ui, practice);
    if puzzle.goal() == Goal::Draw {
        paragraph(ui, say!(view, "feedback-now-drawn"), view.palette.text);
    }
    let themes: Vec<_> = puzzle.themes.iter().map(|theme| theme.say(view.words())).collect();
    caption(ui, themes.join(" · "));
    let rating = view.state.player_record().puzzles(puzzle.start.rules()).rating;
    let change = format!("{:+}", rating.saturating_sub(practice.rating_before));
    caption(ui, say!(view, "rating-change", rating = rating, change = change));
}
