//! The card beside the first game, which sets the level and the coach. It goes away when a move is made.

use crate::app::PlayAction;
use crate::store::settings::Experience;
use crate::ui::View;
use crate::ui::widgets::{button, caption, title};
use crate::words::say;
use eframe::egui::Ui;

const ANSWERS: [(Experience, &str); 3] =
    [(Experience::New, "welcome-new"), (Experience::KnowsRules, "welcome-rules"), (Experience::Club, "welcome-club")];

pub fn show(view: &mut View, ui: &mut Ui) {
    title(ui, say!(view, "welcome"), view.palette.text);
    caption(ui, say!(view, "welcome-body"));
    for (experience, label) in ANSWERS {
        if button(say!(view, label)).width(ui.available_width()).clicked(ui) {
            view.act(PlayAction::Welcome(experience));
        }
    }
}
