//! All the library's filters that have no button of their own. The list follows them as they are changed.

use super::frame::{Ending, card, section};
use crate::app::LibraryAction;
use crate::club::openings::Opening;
use crate::rules::Side;
use crate::store::library::{DateKey, Named, Query};
use crate::ui::dialog::Dialog;
use crate::ui::rules_choice::games;
use crate::ui::widgets::{button, choice, completing_box, drop_down, flagged, switch, text_box};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::{Context, Id, TextEdit, Ui};

const MOST_OFFERS: usize = 6;

pub fn show(view: &mut View, ctx: &Context) -> Ending {
    let listing = &view.state.library;
    let mut query = listing.query.clone();
    let main = button(say!(view, "filter-show", count = listing.rows().len()));
    let mut asks_for_pattern = false;
    let ending = card("filter-title", 460.0).with_main(main).show(view, ctx, |view, ui| {
        player(view, ui, &mut query);
        dates(view, ui, &mut query);
        game(view, ui, &mut query);
        section(view, ui, "column-opening");
        opening_choice(view, ui, &mut query.opening, "filter-any-opening");
        section(view, ui, "filter-idea");
        asks_for_pattern = button(say!(view, "command-find-fragment")).icon(icons::TARGET).clicked(ui);
        if query.position.is_some() || query.pattern.is_some() {
            search_options(view, ui, &mut query);
        }
        if button(say!(view, "filter-clear")).quiet().enabled(query.has_filter()).clicked(ui) {
            query = query.unfiltered();
        }
    });
    if asks_for_pattern {
        view.local.dialog = Some(Dialog::pattern(view.state, query.clone()));
    }
    if query != listing.query {
        view.act(LibraryAction::Narrow(query));
    }
    ending
}

fn player(view: &View, ui: &mut Ui, query: &mut Query) {
    section(view, ui, "homework-player");
    let offers = |typed: &str| Named::completing(&view.state.library.directory.players, typed, MOST_OFFERS);
    completing_box(ui, Id::unique("player filter"), &mut query.player, &say!(view, "homework-player"), offers);
    let sides = Side::BOTH.map(|side| (Some(side), say!(view, "filter-as", side = side)));
    choice(ui, &mut query.side, [(None, say!(view, "filter-either-side"))].into_iter().chain(sides));
}

fn dates(view: &View, ui: &mut Ui, query: &mut Query) {
    let mut is_unreadable = false;
    ui.columns_const(|[left, right]| {
        for (ui, text, label) in [(left, &mut query.since, "filter-since"), (right, &mut query.until, "filter-until")] {
            section(view, ui, label);
            let edit = TextEdit::singleline(text).hint_text(say!(view, "filter-date-hint"));
            let is_typed_in = text_box(ui, edit, &say!(view, label)).has_focus();
            is_unreadable |= !is_typed_in && !text.trim().is_empty() && DateKey::bound(text).is_none();
        }
    });
    if is_unreadable {
        flagged(ui, icons::WARNING, &say!(view, "filter-bad-date"), view.palette.warning);
    }
}

fn game(view: &View, ui: &mut Ui, query: &mut Query) {
    section(view, ui, "filter-game");
    let mut options = vec![(None, say!(view, "filter-any-game"))];
    options.extend(games().map(|game| (Some(game), game.say(view.words()))));
    drop_down(ui, &mut query.game, options);
}

/// The names in the order of the alphabet, after the choice of none, whose label has the id `none`.
pub fn opening_choice(view: &View, ui: &mut Ui, chosen: &mut Option<Opening>, none: &str) {
    let mut options: Vec<_> = Opening::all().map(|opening| (Some(opening), opening.say(view.words()))).collect();
    options.sort_by(|(_, one), (_, other)| one.cmp(other));
    options.insert(0, (None, say!(view, none)));
    drop_down(ui, chosen, options);
}

pub fn search_options(view: &View, ui: &mut Ui, query: &mut Query) {
    switch(ui, &mut query.either_colour, say!(view, "filter-either-colour"));
    switch(ui, &mut query.in_variations, say!(view, "filter-in-variations"));
}
