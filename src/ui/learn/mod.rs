//! The Learn screen: the course, the puzzles, and the player's progress.

mod browser;
mod course;
mod drills;
pub mod player;
mod progress;
mod puzzles;
mod squares;
mod tiles;

pub use puzzles::themes_of;

use super::rules_choice::games;
use super::theme::GAP;
use super::widgets::{button, caption, card, title, within};
use super::{View, sukkah_intro};
use crate::app::LearnAction;
use crate::coach::puzzle::Theme;
use crate::rules::Rules;
use crate::words::{Say, say};
use eframe::egui::{Frame, Rect, ScrollArea, Ui, vec2};

const WIDEST: f32 = 1200.0;

/// Where the user is on this screen.
#[derive(Default)]
pub struct Memory {
    page: Page,
    /// The game whose puzzles and progress are shown.
    rules: Rules,
    /// The place of the stage that the user has opened. Until they do, that of the next lesson is open.
    stage: Option<usize>,
    has_new_stage: bool,
}

/// What the screen shows below its top row.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
enum Page {
    #[default]
    Course,
    Puzzles,
    /// The list of all puzzles, or of one theme, from the one at `first` on.
    Browser {
        theme: Option<Theme>,
        first: usize,
    },
    Progress,
}

const TABS: [(Page, &str); 3] =
    [(Page::Course, "learn-course"), (Page::Puzzles, "learn-puzzles"), (Page::Progress, "learn-progress")];

pub fn show(view: &mut View, ui: &mut Ui) {
    if let Some(quiz) = &view.state.learn.squares {
        return squares::show(view, ui, quiz);
    }
    let whole = ui.max_rect();
    let area = Rect::from_center_size(whole.center(), vec2(whole.width().min(WIDEST), whole.height()));
    within(ui, area, "learn", |ui| {
        ScrollArea::vertical().id_salt(view.local.learn.page).auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(2.0 * GAP).show(ui, |ui| page(view, ui));
        });
    });
}

fn page(view: &mut View, ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 1.5 * GAP;
    ui.horizontal_wrapped(|ui| {
        tabs(view, ui);
        ui.add_space(GAP);
        player::chooser(view, ui);
    });
    match view.local.learn.page {
        Page::Course => course::show(view, ui),
        Page::Puzzles => puzzles::show(view, ui),
        Page::Browser { theme, first } => browser::show(view, ui, theme, first),
        Page::Progress => progress::show(view, ui),
    }
}

fn tabs(view: &mut View, ui: &mut Ui) {
    let on_show = match view.local.learn.page {
        Page::Browser { .. } => Page::Puzzles,
        page => page,
    };
    for (page, label) in TABS {
        if button(say!(view, label)).selected(page == on_show).clicked(ui) {
            view.local.learn.page = page;
        }
    }
}

/// Returns the game that is chosen.
fn choose_game(view: &mut View, ui: &mut Ui) -> Rules {
    ui.horizontal_wrapped(|ui| {
        for rules in games() {
            if button(rules.say(view.words())).quiet().selected(rules == view.local.learn.rules).clicked(ui) {
                view.local.learn.rules = rules;
            }
        }
    });
    let rules = view.local.learn.rules;
    if sukkah_intro::is_due(view, rules) && card(ui, |ui| sukkah_intro::show(view, ui)) {
        view.act(LearnAction::TrySukkah);
    }
    rules
}

fn section(view: &View, ui: &mut Ui, heading: String, about: String) {
    ui.add_space(GAP);
    title(ui, heading, view.palette.text);
    ui.add_space(-GAP);
    caption(ui, about);
}
