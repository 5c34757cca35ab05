//! Sukkah in one picture, with a try of three moves, wherever the user first meets it.

use super::theme::GAP;
use super::widgets::{button, button_row, paragraph};
use super::{View, board};
use crate::format::read_fen;
use crate::game::Colour;
use crate::rules::Rules;
use crate::words::say;
use eframe::egui::{Sense, Ui, Vec2};

const PICTURE: f32 = 128.0;
/// With less room than this the words go below the picture.
const SIDE_BY_SIDE: f32 = 290.0;

pub fn is_due(view: &View, rules: Rules) -> bool {
    rules.game() == Rules::Sukkah && !view.settings().has_met_sukkah
}

/// Returns whether the user wants the try.
pub fn show(view: &mut View, ui: &mut Ui) -> bool {
    if ui.available_width() < SIDE_BY_SIDE {
        picture_and_words(view, ui);
    } else {
        ui.horizontal_top(|ui| picture_and_words(view, ui));
    }
    let choices =
        [button(say!(view, "sukkah-try")).primary().means(true), button(say!(view, "sukkah-known")).means(false)];
    let wants_try = button_row(ui, choices, GAP / 2.0);
    if wants_try == Some(false) {
        view.change_settings(|settings| settings.has_met_sukkah = true);
    }
    wants_try == Some(true)
}

/// One man, with its two steps and its capture.
fn picture_and_words(view: &mut View, ui: &mut Ui) {
    let position = read_fen("W:Wd4:Bd5", Rules::Sukkah).expect("it is a position of Sukkah");
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(PICTURE), Sense::hover());
    let grid = board::picture(view, ui, rect, &position);
    for mv in position.legal_moves() {
        grid.paint_move(ui, &mv, if mv.is_capture() { Colour::Red } else { Colour::Green }, 0.9);
    }
    paragraph(ui, say!(view, "sukkah-in-brief"), view.palette.text);
}
