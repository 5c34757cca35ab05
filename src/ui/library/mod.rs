//! The library's screen: games, players, events, the repertoire and homework.

mod events;
pub mod filters;
mod games;
mod homework;
mod marks;
mod players;
mod profile;
mod repertoire;
mod rows;
pub mod sources;
mod table;
mod toolbar;

use super::View;
use super::theme::GAP;
use super::widgets::{button, within};
use crate::app::{LibraryAction, Page};
use crate::words::say;
use eframe::egui::{Rect, Ui, vec2};

/// In a wider table the eye loses its way along a row.
const WIDEST: f32 = 1400.0;

const PAGES: [(Page, &str); 5] = [
    (Page::Games, "page-games"),
    (Page::Players, "page-players"),
    (Page::Events, "page-events"),
    (Page::Repertoire, "page-repertoire"),
    (Page::Homework, "page-homework"),
];

/// What the library remembers from frame to frame.
#[derive(Default)]
pub struct Memory {
    /// Enter in the search box passes the keyboard on to the first game.
    focuses_first_game: bool,
    /// The row from which Shift selects.
    selection_anchor: usize,
    /// What is typed above the lists of players and of events.
    player_search: String,
    event_search: String,
    /// The spellings that are ticked, to be merged.
    ticked_names: Vec<&'static str>,
}

pub fn show(view: &mut View, ui: &mut Ui) {
    let area = ui.max_rect().shrink2(vec2(2.0 * GAP, GAP));
    let area = Rect::from_center_size(area.center(), vec2(area.width().min(WIDEST), area.height()));
    let on_show = view.state.library.page;
    within(ui, area, "library", |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = GAP / 2.0;
            for (page, label) in PAGES {
                if button(say!(view, label)).small().selected(page == on_show).clicked(ui) {
                    view.act(LibraryAction::Show(page));
                }
            }
        });
        ui.push_id(on_show, |ui| match on_show {
            Page::Games => games::show(view, ui),
            Page::Players => players::show(view, ui),
            Page::Events => events::show(view, ui),
            Page::Repertoire => repertoire::show(view, ui),
            Page::Homework => homework::show(view, ui),
        });
    });
}
