//! The list of events, and the crosstable of one.

use super::rows;
use crate::app::{LibraryAction, Page};
use crate::store::library::{Crosstable, Named, Query, Standing};
use crate::ui::View;
use crate::ui::theme::{self, BODY, GAP};
use crate::ui::widgets::{button, caption, card, shortened};
use crate::words::{points_sign, say};
use eframe::egui::{Grid, RichText, ScrollArea, Ui, vec2};

/// With more players, most pairs have not met, and only the standings are shown.
const MOST_CROSSED: usize = 32;
const MOST_STANDINGS: usize = 300;
/// In characters.
const LONGEST_NAME: usize = 32;

pub fn show(view: &mut View, ui: &mut Ui) {
    let listing = &view.state.library;
    if let Some(crosstable) = &listing.crosstable
        && !listing.query.event.is_empty()
    {
        return rows::page(ui, |ui| {
            card(ui, |ui| rows::heading(view, ui, "events-all", &listing.query.event));
            card(ui, |ui| ScrollArea::horizontal().show(ui, |ui| table(view, ui, crosstable)));
        });
    }
    let mut typed = std::mem::take(&mut view.local.library.event_search);
    card(ui, |ui| rows::search_row(view, ui, &mut typed, "events-search"));
    rows::directory(view, ui, &listing.directory.events, &typed, row);
    view.local.library.event_search = typed;
}

fn row(view: &mut View, ui: &mut Ui, event: &Named) {
    if rows::line(view, ui, 0.0, event.name.text, &say!(view, "library-count", count = event.games)).clicked() {
        let query = Query { event: event.name.text.to_owned(), ..view.state.library.query.unfiltered() };
        view.act(LibraryAction::Narrow(query));
    }
}

fn table(view: &mut View, ui: &mut Ui, crosstable: &Crosstable) {
    let standings = &crosstable.standings;
    let opponents = if standings.len() <= MOST_CROSSED { &standings[..] } else { &[] };
    Grid::new("crosstable").striped(true).min_col_width(20.0).spacing(vec2(1.5 * GAP, 2.0)).show(ui, |ui| {
        let mut headings = vec![String::new(), say!(view, "homework-player")];
        // The totals come first, since a narrow window shows only the first columns.
        headings.extend(["crosstable-points", "crosstable-games", "crosstable-tie-break"].map(|id| say!(view, id)));
        headings.extend((1..=opponents.len()).map(|place| place.to_string()));
        for heading in headings {
            ui.label(RichText::new(heading).font(theme::strong(theme::SMALL)).color(view.palette.faint));
        }
        ui.end_row();
        for (standing, place) in standings.iter().take(MOST_STANDINGS).zip(1..) {
            ui.label(RichText::new(format!("{place}")).color(view.palette.faint));
            player_row(view, ui, standing, opponents);
            ui.end_row();
        }
    });
    if standings.len() > MOST_STANDINGS {
        caption(ui, say!(view, "crosstable-more", count = standings.len() - MOST_STANDINGS));
    }
    ui.add_space(GAP);
}

fn player_row(view: &mut View, ui: &mut Ui, standing: &Standing, opponents: &[Standing]) {
    let name = button(shortened(standing.player.text, LONGEST_NAME)).small().quiet();
    let width = name.natural_width(ui);
    if name.width(width).clicked(ui) {
        let query = Query { player: standing.player.text.to_owned(), ..view.state.library.query.unfiltered() };
        view.act(LibraryAction::Narrow(query));
        view.act(LibraryAction::Show(Page::Players));
    }
    ui.label(RichText::new(points_sign(standing.tally.half_points())).font(theme::strong(BODY)));
    ui.label(standing.tally.games.to_string());
    ui.label(format!("{:.2}", standing.tie_break as f64 / 4.0));
    for opponent in opponents {
        ui.label(match standing.against(opponent) {
            _ if std::ptr::eq(standing, opponent) => "×".to_owned(),
            Some(tally) if tally.percent().is_some() => points_sign(tally.half_points()),
            Some(_) => "*".to_owned(),
            None => String::new(),
        });
    }
}
