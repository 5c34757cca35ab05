//! The line above the moves: the game's terms or its opening, and its place in the list that it was opened from.

use crate::app::Command;
use crate::club::openings::Opening;
use crate::club::terms::{Leg, Terms};
use crate::ui::theme::SMALL;
use crate::ui::widgets::SMALL_CONTROL;
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::{Align, Label, Layout, RichText, Ui, vec2};

/// An ordinary game that is being played has nothing here, so that a beginner's board stays plain.
fn text(view: &View) -> String {
    let sheet = view.sheet();
    let terms = Terms::of(&sheet.game);
    let mut parts = Vec::new();
    match terms.given {
        Some(given) => parts.push(given.say(view.words())),
        None if view.document().play.is_live(sheet) => {}
        None => parts.extend(Opening::at(sheet.tree(), sheet.cursor()).map(|opening| opening.say(view.words()))),
    }
    if let Some(leg) = terms.micro_match {
        parts.push(say!(view, "terms-leg", number = if leg == Leg::First { 1 } else { 2 }));
    }
    if terms.odds.is_some() {
        parts.push(say!(view, "terms-with-odds"));
    }
    if terms.is_serious {
        parts.push(say!(view, "terms-is-serious"));
    }
    parts.join(" · ")
}

/// Returns the height that it took. A game that is being studied keeps the room, so that its moves stay still.
pub fn show(view: &mut View, ui: &mut Ui) -> f32 {
    let text = text(view);
    let sheet = view.sheet();
    let tour = view.document().tour.as_ref().filter(|tour| tour.rows.len() > 1);
    let is_named_later = !view.document().play.is_live(sheet) && Opening::of(sheet.tree()).is_some();
    if text.is_empty() && tour.is_none() && !is_named_later {
        return 0.0;
    }
    let ink = view.palette.faint;
    let faint = |text: String| RichText::new(text).size(SMALL).color(ink);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), SMALL_CONTROL), Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if let Some(tour) = tour {
            step(view, ui, Command::NextGame, icons::DOWN);
            ui.label(faint(say!(view, "practice-step", step = tour.place + 1, steps = tour.rows.len())));
            step(view, ui, Command::PreviousGame, icons::UP);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(faint(text)).truncate()));
    });
    SMALL_CONTROL
}

fn step(view: &mut View, ui: &mut Ui, command: Command, icon: &'static str) {
    if view.command_icon(command, icon, ui.ctx()).small().clicked(ui) {
        view.run(command, ui.ctx());
    }
}
