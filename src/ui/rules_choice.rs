//! The control that chooses a game and its options.

use super::View;
use super::widgets::{choice, switch};
use crate::rules::Rules;
use crate::words::{Say, say};
use eframe::egui::Ui;

/// The games, each without its options.
pub fn games() -> impl Iterator<Item = Rules> {
    Rules::ALL.iter().copied().filter(|&rules| rules.game() == rules)
}

pub fn choose_rules(view: &View, ui: &mut Ui, rules: &mut Rules) {
    let mut game = rules.game();
    choice(ui, &mut game, games().map(|game| (game, game.say(view.words()))));
    if game != rules.game() {
        *rules = game;
    }
    for &option in Rules::ALL.iter().filter(|&&option| option.game() == game && option != game) {
        let mut is_on = *rules == option;
        switch(ui, &mut is_on, say!(view, &format!("option-{option}")));
        if is_on {
            *rules = option;
        } else if *rules == option {
            *rules = game;
        }
    }
}
