//! The lists and the headings that the pages share.

use super::filters::{self, Chip};
use super::sources;
use crate::app::LibraryAction;
use crate::store::library::{Named, Within};
use crate::ui::theme::{self, BODY, GAP, SMALL};
use crate::ui::widgets::{button, caption, card, clickable, describe, text_at, text_box, text_width, title};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::{Frame, Response, ScrollArea, TextEdit, Ui, vec2};

pub const ROW: f32 = 32.0;
/// Narrower than this, cards stand one below the other.
const SIDE_BY_SIDE: f32 = 760.0;

/// A row that can be clicked, with a text at the left and a faint detail at the right.
pub fn line(view: &View, ui: &mut Ui, indent: f32, text: &str, detail: &str) -> Response {
    let response = clickable(ui, vec2(ui.available_width(), ROW), text, false);
    describe(&response, || detail.to_owned());
    if ui.is_rect_visible(response.rect) {
        let inside = response.rect.shrink2(vec2(GAP, 0.0));
        let detail_width = (text_width(ui, detail, theme::regular(SMALL)) + 1.0).min(0.6 * inside.width());
        let (left, right) = inside.split_left_right_at_x(inside.right() - detail_width);
        let left = left.with_min_x(left.left() + indent).with_max_x(left.right() - GAP);
        text_at(ui, left, text, theme::regular(BODY), view.palette.text);
        text_at(ui, right, detail, theme::regular(SMALL), view.palette.faint);
    }
    response
}

/// A box to search with, beside the choice of the library, a collection or a file.
pub fn search_row(view: &mut View, ui: &mut Ui, text: &mut String, label: &str) {
    let listing = &view.state.library;
    let mut query = listing.query.clone();
    ui.horizontal(|ui| {
        sources::chooser(view, ui, &mut query);
        let label = say!(view, label);
        text_box(ui, TextEdit::singleline(text).hint_text(&label), &label);
    });
    if query != listing.query {
        view.act(LibraryAction::Narrow(query));
    }
}

/// The names of `list` that fit `typed`. Only the rows in view are laid out.
pub fn directory(
    view: &mut View,
    ui: &mut Ui,
    list: &[Named],
    typed: &str,
    mut row: impl FnMut(&mut View, &mut Ui, &Named),
) {
    let shown: Vec<_> = Named::matching(list, typed).collect();
    card(ui, |ui| {
        if shown.is_empty() {
            caption(ui, say!(view, if list.is_empty() { "directory-empty" } else { "directory-no-match" }));
            return;
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink([false, true]).show_rows(ui, ROW, shown.len(), |ui, range| {
            for named in &shown[range] {
                ui.push_id(named.name.text, |ui| row(view, ui, named));
            }
        });
    });
}

/// The top of one player's or one event's page. `back` is the id of the label that leads to the list of all.
pub fn heading(view: &mut View, ui: &mut Ui, back: &str, name: &str) {
    let listing = &view.state.library;
    let mut query = listing.query.clone();
    ui.horizontal_wrapped(|ui| {
        if button(say!(view, back)).icon(icons::BACK).small().quiet().clicked(ui) {
            query = query.unfiltered();
        }
        title(ui, name, view.palette.text);
    });
    ui.horizontal_wrapped(|ui| {
        if button(say!(view, "library-count", count = listing.rows().len())).icon(icons::GRID).small().clicked(ui) {
            view.act(LibraryAction::Search(query.clone()));
        }
        if query.within != Within::Library && filters::chip_button(sources::name(view, &query.within)).clicked(ui) {
            query.within = Within::Library;
        }
        let mut chips = filters::chips(view, &query);
        chips.extend(filters::other_chips(view, &query));
        chips.retain(|Chip { label, .. }| !name.starts_with(label.trim_end_matches('…')));
        filters::more(view, ui, &mut query, chips);
    });
    if query != listing.query {
        view.act(LibraryAction::Narrow(query));
    }
}

/// A page that scrolls as a whole.
pub fn page(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| Frame::new().show(ui, contents));
}

/// Cards side by side, or in a narrow window one below the other. `fill` gets the place of each.
pub fn cards(ui: &mut Ui, count: usize, mut fill: impl FnMut(&mut Ui, usize)) {
    if ui.available_width() < SIDE_BY_SIDE {
        for place in 0..count {
            ui.push_id(place, |ui| card(ui, |ui| fill(ui, place)));
        }
        return;
    }
    ui.columns(count, |columns| {
        for (place, ui) in columns.iter_mut().enumerate() {
            ui.push_id(place, |ui| ui.vertical(|ui| card(ui, |ui| fill(ui, place))));
        }
    });
}
