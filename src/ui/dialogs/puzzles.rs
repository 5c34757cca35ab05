//! Chooses built-in puzzles for a set of homework.

use super::frame::{Ending, card, section};
use crate::app::{ClubAction, PuzzleChoice};
use crate::engine::Level;
use crate::store::Id;
use crate::ui::View;
use crate::ui::learn::themes_of;
use crate::ui::rules_choice::choose_game;
use crate::ui::widgets::{button, choice, drop_down};
use crate::words::{Say, say};
use eframe::egui::Context;

const COUNTS: [usize; 5] = [1, 3, 6, 12, 24];

pub fn show(view: &mut View, ctx: &Context, set: Id, chosen: &mut PuzzleChoice) -> Ending {
    let words = view.words();
    let ending =
        card("homework-puzzles", 480.0).with_main(button(say!(view, "player-add"))).show(view, ctx, |view, ui| {
            choose_game(view, ui, &mut chosen.rules);
            section(view, ui, "homework-theme");
            let themes = themes_of(chosen.rules);
            chosen.theme.take_if(|theme| !themes.contains_key(theme));
            let mut options = vec![(None, say!(view, "puzzles-any-theme"))];
            options.extend(themes.keys().map(|&theme| (Some(theme), theme.say(words))));
            drop_down(ui, &mut chosen.theme, options);
            section(view, ui, "homework-difficulty");
            choice(ui, &mut chosen.difficulty, Level::all().map(|level| (level.number(), level.number().to_string())));
            section(view, ui, "homework-count");
            choice(ui, &mut chosen.count, COUNTS.map(|count| (count, count.to_string())));
        });
    if ending == Ending::Accepted {
        view.act(ClubAction::AddPuzzles(set, *chosen));
    }
    ending
}
