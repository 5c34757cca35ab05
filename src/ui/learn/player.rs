//! Who is learning, and how they have done against the computer.

use crate::app::{LearnAction, Start};
use crate::engine::Level;
use crate::rules::Rules;
use crate::store::progress::Results;
use crate::store::settings::{Opponents, Settings};
use crate::ui::dialog::{Dialog, Naming};
use crate::ui::panels::players::level_name;
use crate::ui::widgets::{button, caption, style_as_menu, title};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::{Popup, ScrollArea, Ui};

/// The player's name, which opens a menu of the others.
pub fn chooser(view: &mut View, ui: &mut Ui) {
    let current = &view.settings().player;
    let shown = |view: &View, name: &str| if name.is_empty() { say!(view, "player-guest") } else { name.to_owned() };
    let chooser = button(shown(view, current)).icon(icons::USER).tip(say!(view, "player-tip")).show(ui);
    Popup::menu(&chooser).show(|ui| {
        style_as_menu(ui);
        ui.set_min_width(180.0);
        let players = &view.state.learn.results.progress.players;
        let named = players.keys().map(String::as_str).filter(|name| !name.is_empty());
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for name in std::iter::once("").chain(named) {
                if ui.selectable_label(name == current, shown(view, name)).clicked() {
                    view.act(LearnAction::Player(name.to_owned()));
                }
            }
        });
        ui.separator();
        if ui.button(say!(view, "player-new")).clicked() {
            view.local.dialog = Some(Dialog::Name(Naming::NewPlayer, String::new()));
        }
        if !current.is_empty() && ui.button(say!(view, "rename")).clicked() {
            view.local.dialog = Some(Dialog::Name(Naming::Player, current.clone()));
        }
        if !current.is_empty() && ui.button(say!(view, "player-remove")).clicked() {
            view.local.dialog = Some(Dialog::RemovePlayer);
        }
    });
}

pub fn results(view: &mut View, ui: &mut Ui, rules: Rules) {
    let record = view.state.player_record();
    title(ui, say!(view, "learn-results"), view.palette.text);
    let Some(suggested) = record.suggested_level(rules) else {
        caption(ui, say!(view, "learn-results-empty"));
        return;
    };
    for level in Level::all().filter(|&level| record.results(rules, level) != Results::default()) {
        let Results { wins, helped_wins, draws, losses } = record.results(rules, level);
        let level = level_name(view, level);
        let mut text = say!(view, "learn-result", level = level, wins = wins, draws = draws, losses = losses);
        if helped_wins > 0 {
            text = say!(view, "progress-helped-wins", results = text, count = helped_wins);
        }
        caption(ui, text);
    }
    if button(say!(view, "learn-suggested", level = suggested.number())).icon(icons::PLAY).small().clicked(ui) {
        let chosen = Settings {
            new_rules: rules.to_string(),
            new_level: suggested.number(),
            new_opponents: Opponents::PersonAndComputer,
            ..view.settings().clone()
        };
        view.local.dialog = Some(Dialog::new_game_with(Start::Usual, chosen));
    }
}
