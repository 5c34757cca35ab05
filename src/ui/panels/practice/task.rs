//! What an exercise asks for.

use crate::app::{Practice, Series, Source};
use crate::club::openings::Opening;
use crate::coach::lesson::{Lesson, Puzzles};
use crate::coach::puzzle::{Goal, Theme};
use crate::format::read_move;
use crate::game::Tree;
use crate::rules::Side;
use crate::ui::View;
use crate::ui::panels::{move_box, status};
use crate::ui::widgets::{LONGEST_PARAGRAPH, caption, progress_bar, shortened, title};
use crate::words::{Say, say, unless_russian};
use eframe::egui::{Label, RichText, Ui};

/// In words.
struct Task {
    heading: String,
    detail: Option<String>,
    text: String,
}

pub fn show(view: &View, ui: &mut Ui, practice: &Practice) {
    let Task { heading, detail, text } = task_of(view, practice);
    status::announce_last_move(view, &title(ui, &heading, view.palette.text), &heading);
    if let Source::Lesson(lesson, place) = practice.source {
        progress_bar(ui, (place + usize::from(practice.is_done())) as f32 / lesson.parts() as f32);
    }
    let names_game = matches!(practice.source, Source::Puzzle(..) | Source::TasteOfSukkah | Source::Lesson(..));
    let game = unless_russian(practice.exercise.start().rules(), view.words()).filter(|_| !names_game);
    let details: Vec<_> = game.into_iter().chain(detail).collect();
    if !details.is_empty() {
        caption(ui, details.join(" · "));
    }
    ui.add(Label::new(RichText::new(text).size(16.0)).wrap());
    if matches!(practice.source, Source::Drill(_)) {
        for sentence in move_box::draw_counts(view, &practice.history) {
            caption(ui, sentence);
        }
    }
}

fn task_of(view: &View, practice: &Practice) -> Task {
    let side = practice.solver();
    let start = practice.exercise.start();
    match &practice.source {
        Source::Lesson(lesson, place) => of_lesson(view, lesson, *place, side),
        Source::TasteOfSukkah => {
            const LAST_MOVE: usize = 3;
            let number = (practice.exercise.tree.ply(practice.node) / 2 + 1).min(LAST_MOVE);
            Task {
                heading: start.rules().say(view.words()),
                detail: Some(say!(view, "practice-step", step = number, steps = LAST_MOVE)),
                text: say!(view, &format!("sukkah-try-{number}")),
            }
        }
        Source::Puzzle(puzzle, series) => Task {
            heading: match series {
                Series::Daily(_) => say!(view, "puzzles-daily"),
                Series::Rated(Some(theme)) | Series::Listed(Some(theme)) => theme.say(view.words()),
                _ => say!(view, "practice-puzzle"),
            },
            detail: Some(start.rules().say(view.words())),
            text: aim(view, puzzle.goal(), side),
        },
        Source::Mistake(mistake) => {
            let played = read_move(&mistake.played, start).map(|mv| view.words().move_name(&mv, start));
            Task {
                heading: say!(view, "learn-mistakes"),
                detail: None,
                text: say!(view, "task-mistake", side = side, played = played.as_ref().unwrap_or(&mistake.played)),
            }
        }
        Source::Retry(played) => Task {
            heading: say!(view, "try-again"),
            detail: None,
            text: say!(view, "task-mistake", side = side, played = view.words().move_name(played, start)),
        },
        Source::Set(set, index) => of_set(view, practice, *index, set.len()),
        Source::Homework { tasks, place, .. } => of_set(view, practice, *place, tasks.len()),
        Source::Line(line) => Task {
            heading: say!(view, "page-repertoire"),
            detail: Opening::of_line(line.positions()).map(|opening| opening.say(view.words())),
            text: say!(view, "repertoire-task", side = side),
        },
        Source::Drill(drill) => Task {
            heading: say!(view, &format!("drill-{}", drill.name())),
            detail: None,
            text: say!(view, &format!("drill-{}-task", drill.name())),
        },
    }
}

fn of_set(view: &View, practice: &Practice, place: usize, count: usize) -> Task {
    let comment = &practice.exercise.tree.notes(Tree::ROOT).comment;
    Task {
        heading: say!(view, "practice-exercise"),
        detail: Some(say!(view, "practice-step", step = place + 1, steps = count)),
        text: format!("{} {}", say!(view, "task-set", side = practice.solver()), shortened(comment, LONGEST_PARAGRAPH)),
    }
}

fn of_lesson(view: &View, lesson: &Lesson, place: usize, side: Side) -> Task {
    let heading = say!(view, &format!("lesson-{}", lesson.id));
    let count = say!(view, "practice-step", step = place + 1, steps = lesson.parts());
    if place < lesson.steps.len() {
        return Task {
            heading,
            detail: Some(count),
            text: say!(view, &format!("lesson-{}-{}-task", lesson.id, place + 1)),
        };
    }
    let text = match lesson.puzzles {
        Puzzles::Quiz(quiz) => say!(view, &format!("quiz-{}-task", quiz.name())),
        Puzzles::Theme(Theme::SavingDraw) => aim(view, Goal::Draw, side),
        Puzzles::Theme(_) => aim(view, Goal::Win, side),
    };
    Task { heading, detail: Some(format!("{count} · {}", say!(view, "practice-on-your-own"))), text }
}

fn aim(view: &View, goal: Goal, side: Side) -> String {
    say!(view, if goal == Goal::Win { "task-puzzle" } else { "task-draw" }, side = side)
}
