//! The card beside the first game, which sets the level and the coach. It goes away when a move is made.

use crate::app::PlayAction;
use crate::store::settings::Experience;
use crate::ui::View;
use crate::ui::widgets::{button, caption, title};
use crate::words::say;
use eframe::egui::Ui;

const ANSWERS: [(Experience, &str); 3] =
    [(Experience::New, "welcome-new"), (Experience::KnowsRules, "welcome-rules"), (Experience::Club, "welcome-club")];

/// Someone who has finished a game or a lesson has found their own way.
pub fn is_due(view: &View) -> bool {
    let sheet = view.sheet();
    let record = view.state.player_record();
    let is_newcomer = view.settings().experience == Experience::Untold && record.results.is_empty();
    is_newcomer && record.lessons.is_empty() && sheet.is_blank() && sheet.person().is_some()
}

pub fn show(view: &mut View, ui: &mut Ui) {
    title(ui, say!(view, "welcome"), view.palette.text);
    caption(ui, say!(view, "welcome-body"));
    for (experience, label) in ANSWERS {
        if button(say!(view, label)).width(ui.available_width()).clicked(ui) {
            view.act(PlayAction::Welcome(experience));
        }
    }
}
