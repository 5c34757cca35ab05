//! The list of players, in which spellings are merged.

use super::{profile, rows};
use crate::app::LibraryAction;
use crate::store::library::{Named, Query};
use crate::ui::View;
use crate::ui::dialog::Dialog;
use crate::ui::widgets::{button, caption, card, tick_box};
use crate::words::say;
use eframe::egui::{Id, Ui};

const TICK_ROOM: f32 = 28.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let listing = &view.state.library;
    if let Some(profiles) = &listing.profiles
        && !listing.query.player.is_empty()
    {
        return profile::show(view, ui, profiles);
    }
    let mut typed = std::mem::take(&mut view.local.library.player_search);
    card(ui, |ui| {
        rows::search_row(view, ui, &mut typed, "players-search");
        ui.horizontal_wrapped(|ui| merging(view, ui));
    });
    rows::directory(view, ui, &listing.directory.players, &typed, row);
    view.local.library.player_search = typed;
}

fn merging(view: &mut View, ui: &mut Ui) {
    let ticked = &view.local.library.ticked_names;
    let about = if ticked.is_empty() { say!(view, "merge-about") } else { ticked.join(" · ") };
    if button(say!(view, "merge")).small().enabled(ticked.len() > 1).clicked(ui) {
        let names = std::mem::take(&mut view.local.library.ticked_names);
        view.local.dialog = Some(Dialog::Merge { chosen: names[0], names });
    }
    caption(ui, about);
}

fn row(view: &mut View, ui: &mut Ui, player: &Named) {
    let name = player.name.text;
    let response = rows::line(view, ui, TICK_ROOM, name, &say!(view, "library-count", count = player.games));
    let label = say!(view, "library-select", game = name);
    let ticked = &mut view.local.library.ticked_names;
    let is_ticked = ticked.contains(&name);
    if tick_box(ui, response.rect, Id::unique(("player", name)), is_ticked, label) {
        ticked.retain(|other| *other != name);
        if !is_ticked {
            ticked.push(name);
        }
    } else if response.clicked() {
        view.act(LibraryAction::Narrow(Query { player: name.to_owned(), ..view.state.library.query.unfiltered() }));
    }
}
