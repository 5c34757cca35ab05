//! The course as a path of stages, below the one button that goes on with it.

use super::tiles::{self, Stage, Tile};
use crate::app::LearnAction;
use crate::coach::lesson::{Course, Lesson, courses, lessons};
use crate::rules::Position;
use crate::ui::theme::{self, BODY, GAP, SMALL};
use crate::ui::widgets::{button, caption, card, clickable, describe, icon_at, paragraph, progress_bar, text_at};
use crate::ui::{View, board, icons};
use crate::words::say;
use eframe::egui::{Align, Align2, Frame, Label, Margin, Pos2, Rect, RichText, Sense, Shape, Ui, Vec2, vec2};

/// Of the picture of the next lesson, in a window that is wide and in one that is not.
const LARGE_PICTURE: f32 = 168.0;
const SMALL_PICTURE: f32 = 128.0;
const WIDE: f32 = 700.0;
const STAGE_HEIGHT: f32 = 72.0;
/// The room at the left for the path, and the size of a stop on it.
const PATH_WIDTH: f32 = 52.0;
const STOP_RADIUS: f32 = 16.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let next = lessons().find(|lesson| !is_done(view, lesson));
    let has_next = |course: &Course| course.lessons.iter().any(|lesson| is_next(lesson, next));
    let current = courses().iter().position(has_next);
    if let Some((place, lesson)) = current.zip(next) {
        card(ui, |ui| invitation(view, ui, &courses()[place], lesson));
    }
    // The path goes below the stops, but its length is known only after them.
    let path = ui.painter().add(Shape::Noop);
    let mut stops = Vec::new();
    let open = view.local.learn.stage.or(current);
    for (place, course) in courses().iter().enumerate() {
        let is_open = open == Some(place);
        stops.push(stage(view, ui, place, is_open));
        if is_open {
            let indent = Margin { left: PATH_WIDTH as i8, ..Margin::ZERO };
            Frame::new().inner_margin(indent).show(ui, |ui| lessons_of(view, ui, course, next));
        }
    }
    ui.painter().set(path, Shape::line(stops, (3.0, view.palette.hover)));
}

fn is_done(view: &View, lesson: &Lesson) -> bool {
    view.state.player_record().lessons.contains(&lesson.id)
}

fn is_next(lesson: &Lesson, next: Option<&Lesson>) -> bool {
    next.is_some_and(|next| next.id == lesson.id)
}

fn done_in(view: &View, course: &Course) -> usize {
    course.lessons.iter().filter(|lesson| is_done(view, lesson)).count()
}

fn picture_of(lesson: &Lesson) -> &Position {
    lesson.steps[0].exercise.start()
}

fn invitation(view: &mut View, ui: &mut Ui, course: &Course, lesson: &Lesson) {
    let side = if ui.available_width() > WIDE { LARGE_PICTURE } else { SMALL_PICTURE };
    let done = done_in(view, course);
    let name = say!(view, &format!("lesson-{}", lesson.id));
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        board::picture(view, ui, rect, picture_of(lesson));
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

/// The row that opens the stage at `place`. Returns where its stop on the path is.
fn stage(view: &mut View, ui: &mut Ui, place: usize, is_open: bool) -> Pos2 {
    let palette = view.palette;
    let course = &courses()[place];
    let name = say!(view, &format!("course-{}", course.id));
    let done = done_in(view, course);
    let count = say!(view, "learn-stage-done", done = done, lessons = course.lessons.len());
    let response = clickable(ui, vec2(ui.available_width(), STAGE_HEIGHT), &name, is_open);
    describe(&response, || count.clone());
    // The stage that has just closed may have been above this one, and pulled it out of sight.
    if is_open && std::mem::take(&mut view.local.learn.has_new_stage) {
        response.scroll_to_me(Some(Align::Min));
    }
    if response.clicked() {
        view.local.learn.stage = Some(place);
        view.local.learn.has_new_stage = true;
    }
    let row = response.rect;
    let stop = row.left_center() + vec2(PATH_WIDTH / 2.0, 0.0);
    if done == course.lessons.len() {
        ui.painter().circle_filled(stop, STOP_RADIUS, palette.accent);
        icon_at(ui, stop, icons::CHECK, 18.0, palette.on_accent);
    } else {
        ui.painter().circle(
            stop,
            STOP_RADIUS,
            palette.card,
            (2.0, if is_open { palette.accent } else { palette.hover }),
        );
        ui.painter().text(stop, Align2::CENTER_CENTER, place + 1, theme::strong(BODY), palette.text);
    }
    let picture = Rect::from_min_size(row.min + vec2(PATH_WIDTH, 0.0), Vec2::splat(STAGE_HEIGHT)).shrink(GAP / 2.0);
    board::picture(view, ui, picture, picture_of(&course.lessons[course.lessons.len() / 2]));
    let text = row.with_min_x(picture.right() + 1.5 * GAP);
    text_at(ui, text.translate(vec2(0.0, -10.0)), &name, theme::strong(theme::TITLE), palette.text);
    text_at(ui, text.translate(vec2(0.0, 12.0)), &count, theme::regular(SMALL), palette.faint);
    stop
}

fn lessons_of(view: &mut View, ui: &mut Ui, course: &Course, next: Option<&Lesson>) {
    let mut tiles = Vec::new();
    for lesson in &course.lessons {
        let mut stage = if is_next(lesson, next) { Stage::Next } else { Stage::ToDo };
        let mut detail = say!(view, "learn-steps", count = lesson.parts());
        if is_done(view, lesson) {
            stage = Stage::Done;
            detail = say!(view, "learn-done");
        }
        let title = say!(view, &format!("lesson-{}", lesson.id));
        let value = LearnAction::Lesson(lesson.id.clone());
        tiles.push(Tile { position: *picture_of(lesson), title, detail, stage, value });
    }
    if let Some(action) = tiles::show(view, ui, &tiles) {
        view.act(action);
    }
}
