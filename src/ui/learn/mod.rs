//! The Learn screen: the next lesson, what there is to practise, and every course.

mod player;
mod tiles;

use super::picker;
use super::purpose::Purpose;
use super::rules_choice::games;
use super::theme::{self, GAP};
use super::widgets::{button, caption, card, paragraph, progress_bar, title, within};
use super::{View, board, icons};
use crate::app::{Action, LearnAction};
use crate::coach::drill::Drill;
use crate::coach::lesson::{Course, Lesson, courses};
use crate::coach::puzzle::puzzles;
use crate::format::read_fen;
use crate::rules::{Position, Rules};
use crate::words::{Say, say};
use eframe::egui::{Frame, Label, Rect, RichText, ScrollArea, Sense, Ui, Vec2, vec2};
use tiles::{Stage, Tile};

const WIDEST: f32 = 1400.0;
/// Of the picture of the next lesson, in a window that is wide and in one that is not.
const LARGE_PICTURE: f32 = 168.0;
const SMALL_PICTURE: f32 = 128.0;
const WIDE: f32 = 700.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let whole = ui.max_rect();
    let area = Rect::from_center_size(whole.center(), vec2(whole.width().min(WIDEST), whole.height()));
    within(ui, area, "learn", |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(2.0 * GAP).show(ui, |ui| page(view, ui));
        });
    });
}

fn page(view: &mut View, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 1.5 * GAP;
    player::chooser(view, ui);
    let next = next_lesson(view);
    if let Some((course, lesson)) = next {
        card(ui, |ui| invitation(view, ui, course, lesson));
    }
    section(view, ui, say!(view, "learn-puzzles"), say!(view, "learn-puzzles-about"));
    practice(view, ui);
    for course in courses() {
        section(
            view,
            ui,
            say!(view, &format!("course-{}", course.id)),
            say!(view, &format!("course-{}-about", course.id)),
        );
        lessons_of(view, ui, course, next.map(|(_, lesson)| lesson));
    }
    let is_waiting = view.state.learn.awaited.is_some();
    let about = say!(view, if is_waiting { "learn-drills-waiting" } else { "learn-drills-about" });
    section(view, ui, say!(view, "learn-drills"), about);
    drills(view, ui);
    ui.add_space(GAP);
    card(ui, |ui| player::results(view, ui));
}

fn section(view: &View, ui: &mut Ui, heading: String, about: String) {
    ui.add_space(GAP);
    title(ui, heading, view.palette.text);
    ui.add_space(-GAP);
    caption(ui, about);
}

fn is_done(view: &View, lesson: &Lesson) -> bool {
    view.state.player_record().lessons.contains(&lesson.id)
}

/// The first that is not done.
fn next_lesson(view: &View) -> Option<(&'static Course, &'static Lesson)> {
    let mut all = courses().iter().flat_map(|course| course.lessons.iter().map(move |lesson| (course, lesson)));
    all.find(|(_, lesson)| !is_done(view, lesson))
}

fn invitation(view: &mut View, ui: &mut Ui, course: &Course, lesson: &Lesson) {
    let side = if ui.available_width() > WIDE { LARGE_PICTURE } else { SMALL_PICTURE };
    let done = course.lessons.iter().filter(|lesson| is_done(view, lesson)).count();
    let name = say!(view, &format!("lesson-{}", lesson.id));
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        board::picture(view, ui, rect, lesson.steps[0].start());
        ui.add_space(GAP);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            let course_name = say!(view, &format!("course-{}", course.id));
            caption(
                ui,
                say!(view, "learn-course-done", course = course_name, done = done, lessons = course.lessons.len()),
            );
            ui.add(Label::new(RichText::new(&name).font(theme::strong(24.0))).wrap());
            paragraph(ui, say!(view, &format!("course-{}-about", course.id)), view.palette.text);
            ui.set_max_width(ui.available_width().min(WIDE / 2.0));
            progress_bar(ui, done as f32 / course.lessons.len() as f32);
            ui.add_space(GAP / 2.0);
            let label = if view.state.player_record().lessons.is_empty() { "learn-begin" } else { "continue" };
            if button(say!(view, label)).icon(icons::PLAY).primary().clicked(ui) {
                view.act(LearnAction::Lesson(lesson.id.clone()));
            }
        });
    });
}

fn lessons_of(view: &mut View, ui: &mut Ui, course: &Course, next: Option<&Lesson>) {
    let mut tiles = Vec::new();
    for lesson in &course.lessons {
        let stage = if is_done(view, lesson) {
            Stage::Done
        } else if next.is_some_and(|next| next.id == lesson.id) {
            Stage::Next
        } else {
            Stage::ToDo
        };
        let steps = lesson.steps.len();
        tiles.push(Tile {
            position: *lesson.steps[0].start(),
            title: say!(view, &format!("lesson-{}", lesson.id)),
            detail: if stage == Stage::Done {
                say!(view, "learn-done")
            } else {
                say!(view, "learn-steps", count = steps)
            },
            stage,
            value: LearnAction::Lesson(lesson.id.clone()),
        });
    }
    if let Some(action) = tiles::show(view, ui, &tiles) {
        view.act(action);
    }
}

/// Where exercises come from, other than lessons and drills.
#[derive(Clone, Copy)]
enum Exercises {
    Puzzles(Rules),
    Mistakes,
    Set,
}

fn practice(view: &mut View, ui: &mut Ui) {
    let record = view.state.player_record();
    let tile = |position, title, detail, value| Tile { position, title, detail, stage: Stage::ToDo, value };
    // The puzzles that stand for a whole kind are taken from the end, where a beginner will not meet them soon.
    let sample = |rules: Rules, place| {
        let mut of_game = puzzles().iter().rev().filter(|puzzle| puzzle.start.rules().game() == rules);
        of_game.nth(place).map_or(Position::start(rules), |puzzle| puzzle.start)
    };
    let mut tiles = Vec::new();
    for rules in games() {
        let solving = record.puzzles(rules);
        let detail = say!(view, "learn-rating", rating = solving.rating, solved = solving.solved.len());
        tiles.push(tile(sample(rules, 0), rules.say(view.words()), detail, Exercises::Puzzles(rules)));
    }
    let mistake = record.mistakes.first().and_then(|it| read_fen(&it.fen, Rules::from_name(&it.rules)?).ok());
    let position = mistake.unwrap_or(Position::start(Rules::default()));
    let detail = say!(view, "learn-mistakes-count", count = record.mistakes.len());
    tiles.push(tile(position, say!(view, "learn-mistakes"), detail, Exercises::Mistakes));
    let position = sample(Rules::default(), 1);
    tiles.push(tile(position, say!(view, "learn-set"), say!(view, "learn-set-about"), Exercises::Set));
    match tiles::show(view, ui, &tiles) {
        Some(Exercises::Puzzles(rules)) => view.act(LearnAction::Puzzle(rules)),
        Some(Exercises::Mistakes) if record.mistakes.is_empty() => {
            view.act(Action::Tell(say!(view, "learn-mistakes-count", count = 0)));
        }
        Some(Exercises::Mistakes) => view.act(LearnAction::Mistakes),
        Some(Exercises::Set) => picker::ask(view, ui.ctx(), Purpose::ExerciseSet),
        None => {}
    }
}

fn drills(view: &mut View, ui: &mut Ui) {
    let mut tiles = Vec::new();
    for drill in Drill::ALL {
        let is_done = view.state.player_record().drills.contains_key(drill.name());
        let aim = if drill.is_for_a_win() { "learn-drill-win" } else { "learn-drill-hold" };
        tiles.push(Tile {
            position: picture_of(drill),
            title: say!(view, &format!("drill-{}", drill.name())),
            detail: say!(view, if is_done { "learn-done" } else { aim }),
            stage: if is_done { Stage::Done } else { Stage::ToDo },
            value: LearnAction::Drill(drill),
        });
    }
    if let Some(action) = tiles::show(view, ui, &tiles) {
        view.act(action);
    }
}

/// It only shows the kind of ending. Each try has a new position.
fn picture_of(drill: Drill) -> Position {
    let fen = match drill {
        Drill::ThreeKings => "W:WKc3,Ke3,Kd6:BKh4",
        Drill::MainRoad => "W:WKa1:BKa5,Kf8,Kh4",
        Drill::WinWithMen => "W:Wc3,e3:Bd6",
        Drill::HoldWithMen => "W:Wd2:Bc7,f6",
        Drill::SukkahHunt => "W:WKc3,Kf2:Be6",
    };
    read_fen(fen, drill.rules()).expect("each drill's picture is a valid position")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drill_has_a_picture_of_its_own_game() {
        for drill in Drill::ALL {
            assert_eq!(picture_of(drill).rules(), drill.rules());
        }
    }
}
