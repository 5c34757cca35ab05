//! Sets of homework: a coach makes and sends them, and a pupil solves them and sends the results back.

use super::{marks, rows};
use crate::app::{ClubAction, LearnAction, PuzzleChoice, SetFile};
use crate::game::Tree;
use crate::rules::Rules;
use crate::store::Id;
use crate::store::club::{Change, HomeworkChange, Set, Shift, Task};
use crate::ui::dialog::{Dialog, Naming};
use crate::ui::learn::player;
use crate::ui::purpose::Purpose;
use crate::ui::theme::{self, BODY, GAP, SMALL};
use crate::ui::widgets::{
    button, caption, card, clickable, drop_down, flagged, header, icon_button, menu, menu_item, paragraph, text_at,
    within,
};
use crate::ui::{View, board, icons, picker};
use crate::words::say;
use eframe::egui::{Align, Layout, Rect, Sense, Ui, Vec2, vec2};

const ROW: f32 = 72.0;
const BUTTONS: f32 = 96.0;
const FIRST_CHOICE: PuzzleChoice = PuzzleChoice { rules: Rules::Russian, theme: None, difficulty: 3, count: 6 };

pub fn show(view: &mut View, ui: &mut Ui) {
    let set = view.state.desk.set(&view.state.services);
    rows::page(ui, |ui| {
        card(ui, |ui| {
            ui.horizontal_wrapped(|ui| sets(view, ui, set));
            if set.is_none() {
                paragraph(ui, say!(view, "homework-about"), view.palette.faint);
            }
        });
        let Some(set) = set else { return };
        rows::cards(ui, 2, |ui, place| if place == 0 { solving(view, ui, set) } else { setting(view, ui, set) });
        if !set.results.is_empty() {
            card(ui, |ui| marks::show(view, ui, set));
        }
        if !set.tasks.is_empty() {
            card(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (place, task) in set.tasks.iter().enumerate() {
                    ui.push_id(place, |ui| task_row(view, ui, set, place, task));
                }
            });
        }
    });
}

fn sets(view: &mut View, ui: &mut Ui, shown: Option<&Set>) {
    if let Some(shown) = shown {
        let mut id = shown.id;
        let sets = &view.state.services.club.homework.sets;
        drop_down(ui, &mut id, sets.iter().rev().map(|set| (set.id, set.title.clone())).collect());
        if id != shown.id {
            view.act(ClubAction::ShowSet(id));
        }
        menu(ui, icon_button(icons::MORE, say!(view, "homework-menu")), |ui| {
            if menu_item(ui, &say!(view, "rename")) {
                view.local.dialog = Some(Dialog::Name(Naming::Set(shown.id), shown.title.clone()));
            }
            if menu_item(ui, &say!(view, "homework-delete")) {
                view.act(ClubAction::DeleteSet(shown.id));
            }
        });
    }
    if button(say!(view, "homework-new")).icon(icons::PLUS).clicked(ui) {
        view.local.dialog = Some(Dialog::Name(Naming::NewSet, String::new()));
    }
    if button(say!(view, "homework-open")).icon(icons::FOLDER).clicked(ui) {
        picker::ask(view, ui.ctx(), Purpose::Homework);
    }
}

fn solving(view: &mut View, ui: &mut Ui, set: &Set) {
    let solver = &view.settings().player;
    header(ui, &say!(view, "homework-for-solver"), |_| {});
    ui.horizontal_wrapped(|ui| {
        player::chooser(view, ui);
        if button(say!(view, "learn-solve")).icon(icons::PLAY).primary().enabled(!set.tasks.is_empty()).clicked(ui) {
            view.act(LearnAction::Homework(set.id, None));
        }
        let can_send = set.results.contains_key(solver) && !solver.is_empty();
        if button(say!(view, "homework-save-results")).icon(icons::EXPORT).enabled(can_send).clicked(ui) {
            picker::ask(view, ui.ctx(), Purpose::Set(set.id, SetFile::Results));
        }
    });
    caption(ui, say!(view, "homework-progress", solved = set.solved_by(solver), count = set.tasks.len()));
    if solver.is_empty() && set.results.contains_key(solver) {
        flagged(ui, icons::INFO, &say!(view, "homework-needs-name"), view.palette.warning);
        if button(say!(view, "homework-give-name")).small().clicked(ui) {
            view.local.dialog = Some(Dialog::Name(Naming::Player, String::new()));
        }
    }
}

fn setting(view: &mut View, ui: &mut Ui, set: &Set) {
    header(ui, &say!(view, "homework-for-coach"), |_| {});
    ui.horizontal_wrapped(|ui| {
        if button(say!(view, "homework-add-puzzles")).icon(icons::PLUS).clicked(ui) {
            view.local.dialog = Some(Dialog::Puzzles(set.id, FIRST_CHOICE));
        }
        let files =
            [("homework-save", icons::EXPORT, SetFile::Exercises), ("homework-print", icons::PRINT, SetFile::Sheet)];
        for (label, icon, file) in files {
            if button(say!(view, label)).icon(icon).enabled(!set.tasks.is_empty()).clicked(ui) {
                picker::ask(view, ui.ctx(), Purpose::Set(set.id, file));
            }
        }
    });
    caption(ui, say!(view, "homework-add-about"));
}

fn task_row(view: &mut View, ui: &mut Ui, set: &Set, place: usize, task: &Task) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
    if !ui.is_rect_visible(rect) {
        return;
    }
    let tree = &task.0.tree;
    let (body, buttons) = rect.split_left_right_at_x(rect.right() - BUTTONS);
    let to_move = say!(view, "task-set", side = tree.start().turn());
    let text = format!("{}. {to_move} {}", place + 1, tree.notes(Tree::ROOT).comment);
    if within(ui, body, "task", |ui| clickable(ui, body.size(), &text, false)).clicked() {
        view.act(LearnAction::Homework(set.id, Some(place)));
    }
    board::picture(view, ui, Rect::from_min_size(body.min, Vec2::splat(ROW)).shrink(GAP / 2.0), tree.start());
    let words = body.with_min_x(body.left() + ROW + GAP).shrink2(vec2(0.0, 1.5 * GAP));
    let (upper, lower) = words.split_top_bottom_at_fraction(0.5);
    text_at(ui, upper, &text, theme::regular(BODY), view.palette.text);
    if let Some(attempt) = set.attempt(&view.settings().player, task) {
        let ink = if attempt.is_solved() { view.palette.accent } else { view.palette.faint };
        text_at(ui, lower, &marks::sentence(view, attempt), theme::regular(SMALL), ink);
    }
    within(ui, buttons, "tools", |ui| task_tools(view, ui, set.id, task.id()));
}

fn task_tools(view: &mut View, ui: &mut Ui, set: Id, task: Id) {
    let tools = [
        (icons::UP, "move-up", HomeworkChange::ShiftTask { set, task, shift: Shift::Up }),
        (icons::DOWN, "move-down", HomeworkChange::ShiftTask { set, task, shift: Shift::Down }),
    ];
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (icon, label, change) in tools {
            if icon_button(icon, say!(view, label)).small().clicked(ui) {
                view.act(ClubAction::Change(Change::Homework(change)));
            }
        }
        if icon_button(icons::TRASH, say!(view, "homework-remove")).small().clicked(ui) {
            view.act(ClubAction::RemoveTask { set, task });
        }
    });
}
