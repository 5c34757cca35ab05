//! Every puzzle as a thumbnail, a page at a time, the easiest first.

use super::Page;
use super::themes_of;
use super::tiles::{self, Stage, Tile};
use crate::app::{LearnAction, listed_puzzles};
use crate::coach::puzzle::Theme;
use crate::ui::widgets::{drop_down, icon_button};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::Ui;

const ON_A_PAGE: usize = 24;
/// The outer buttons turn this many pages.
const LEAP: usize = 10;

pub fn show(view: &mut View, ui: &mut Ui, theme: Option<Theme>, first: usize) {
    let rules = view.local.learn.rules;
    let listed = listed_puzzles(rules, theme);
    ui.horizontal_wrapped(|ui| {
        choose_theme(view, ui, theme);
        if let Some(first) = turn_pages(view, ui, first, listed.len()) {
            view.local.learn.page = Page::Browser { theme, first };
        }
    });
    let record = view.state.player_record().puzzles(rules);
    let mut tiles = Vec::new();
    for (place, &puzzle) in listed.iter().enumerate().skip(first).take(ON_A_PAGE) {
        let to_move = say!(view, "to-move", side = puzzle.start.turn());
        tiles.push(Tile {
            position: puzzle.start,
            title: format!("{}. {to_move}", place + 1),
            detail: say!(view, "puzzles-rating", rating = puzzle.rating()),
            stage: if record.solved.contains(&puzzle.id) { Stage::Done } else { Stage::ToDo },
            value: LearnAction::Pick(puzzle, theme),
        });
    }
    if let Some(action) = tiles::show(view, ui, &tiles) {
        view.act(action);
    }
}

fn choose_theme(view: &mut View, ui: &mut Ui, chosen: Option<Theme>) {
    let mut options = vec![(None, say!(view, "puzzles-any-theme"))];
    options.extend(themes_of(view.local.learn.rules).keys().map(|&theme| (Some(theme), theme.say(view.words()))));
    let mut theme = chosen;
    drop_down(ui, &mut theme, options);
    if theme != chosen {
        view.local.learn.page = Page::Browser { theme, first: 0 };
    }
}

/// Returns the place of the first puzzle of the page that the user has turned to.
fn turn_pages(view: &View, ui: &mut Ui, first: usize, count: usize) -> Option<usize> {
    let page = first / ON_A_PAGE;
    let last_page = count.saturating_sub(1) / ON_A_PAGE;
    let mut turned = None;
    let mut turn = |ui: &mut Ui, icon, label, to: usize| {
        if icon_button(icon, say!(view, label)).enabled(to != page).clicked(ui) {
            turned = Some(to * ON_A_PAGE);
        }
    };
    turn(ui, icons::FIRST, "pages-far-back", page.saturating_sub(LEAP));
    turn(ui, icons::PREVIOUS, "pages-back", page.saturating_sub(1));
    turn(ui, icons::NEXT, "pages-on", last_page.min(page + 1));
    turn(ui, icons::LAST, "pages-far-on", last_page.min(page + LEAP));
    ui.label(say!(view, "practice-step", step = page + 1, steps = last_page + 1));
    turned
}
