//! The usual filters as buttons, and each of the others as a chip that a click takes off.

use crate::rules::{Position, Side};
use crate::store::library::{DateKey, Query, ResultFilter};
use crate::ui::dialog::Dialog;
use crate::ui::theme::GAP;
use crate::ui::widgets::{Button, button, shortened};
use crate::ui::{View, board, icons};
use crate::words::{Say, say};
use eframe::egui::{Sense, Ui, Vec2};

pub const PICTURE: f32 = 160.0;
/// In characters.
const LONGEST_CHIP: usize = 40;

const RESULTS: [(ResultFilter, &str); 5] = [
    (ResultFilter::Any, "filter-any"),
    (ResultFilter::Won(Side::White), "filter-white-won"),
    (ResultFilter::Drawn, "filter-drawn"),
    (ResultFilter::Won(Side::Black), "filter-black-won"),
    (ResultFilter::Unfinished, "filter-unfinished"),
];

/// A filter that is on, in words, and the way to take it off.
pub struct Chip {
    pub label: String,
    take_off: fn(&mut Query),
}

/// The filters that have no button on the page of games.
pub fn chips(view: &View, query: &Query) -> Vec<Chip> {
    let mut chips = Vec::new();
    let mut add = |label: String, take_off| chips.push(Chip { label: shortened(&label, LONGEST_CHIP), take_off });
    if !query.player.trim().is_empty() {
        add(query.player.clone(), |query| *query = Query { player: String::new(), side: None, ..query.clone() });
    }
    if let Some(side) = query.side {
        add(say!(view, "filter-as", side = side), |query| query.side = None);
    }
    if !query.event.is_empty() {
        add(query.event.clone(), |query| query.event.clear());
    }
    if DateKey::bound(&query.since).is_some() {
        add(say!(view, "filter-since-chip", date = &query.since), |query| query.since.clear());
    }
    if DateKey::bound(&query.until).is_some() {
        add(say!(view, "filter-until-chip", date = &query.until), |query| query.until.clear());
    }
    if let Some(game) = query.game {
        add(game.say(view.words()), |query| query.game = None);
    }
    if let Some(opening) = query.opening {
        add(opening.say(view.words()), |query| query.opening = None);
    }
    if query.pattern.is_some() {
        add(say!(view, "filter-pattern-chip"), |query| query.pattern = None);
    }
    chips
}

/// Those that only the page of games shows by other means.
pub fn other_chips(view: &View, query: &Query) -> Vec<Chip> {
    let mut chips = Vec::new();
    let mut add = |label: String, take_off| chips.push(Chip { label: shortened(&label, LONGEST_CHIP), take_off });
    if !query.text.trim().is_empty() {
        add(query.text.clone(), |query| query.text.clear());
    }
    if let Some((_, label)) = RESULTS[1..].iter().find(|(filter, _)| *filter == query.result) {
        add(say!(view, label), |query| query.result = ResultFilter::Any);
    }
    if query.position.is_some() {
        add(say!(view, "filter-earlier-position"), |query| query.position = None);
    }
    if query.deleted {
        add(say!(view, "filter-deleted"), |query| query.deleted = false);
    }
    chips
}

pub fn chip_button(label: String) -> Button {
    button(label).icon(icons::CLOSE).small().quiet().selected(true)
}

/// The button for all the filters, and then `chips`.
pub fn more(view: &mut View, ui: &mut Ui, query: &mut Query, chips: Vec<Chip>) {
    if button(say!(view, "filter-more")).icon(icons::FILTER).small().quiet().clicked(ui) {
        view.local.dialog = Some(Dialog::Filters);
    }
    for Chip { label, take_off } in chips {
        if chip_button(label).tip(say!(view, "filter-take-off")).clicked(ui) {
            take_off(query);
        }
    }
}

pub fn row(view: &mut View, ui: &mut Ui, query: &mut Query) {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP / 2.0);
    for (filter, label) in RESULTS {
        if button(say!(view, label)).small().quiet().selected(query.result == filter).clicked(ui) {
            query.result = filter;
        }
    }
    position_filter(view, ui, query);
    let listing = &view.state.library;
    let has_deleted = listing.deleted_games > 0 && listing.booklet().is_none();
    let deleted = button(say!(view, "filter-deleted")).icon(icons::TRASH).small().quiet().selected(query.deleted);
    if (has_deleted || query.deleted) && deleted.clicked(ui) {
        query.deleted = !query.deleted;
    }
    let chips = chips(view, query);
    more(view, ui, query, chips);
}

fn position_filter(view: &mut View, ui: &mut Ui, query: &mut Query) {
    let on_board = *view.sheet().position();
    let is_on = query.position == Some(on_board);
    let toggle = button(say!(view, "filter-position")).icon(icons::TARGET).small().quiet().selected(is_on);
    if toggle.tip(say!(view, "filter-position-tip")).clicked(ui) {
        query.position = if is_on { None } else { Some(on_board) };
    }
    // The board may have moved on since the search was made.
    let Some(earlier) = query.position.filter(|&position| position != on_board) else { return };
    let chip = chip_button(say!(view, "filter-earlier-position"));
    if chip.show(ui).on_hover_ui(|ui| picture(view, ui, &earlier)).clicked() {
        query.position = None;
    }
}

pub fn picture(view: &mut View, ui: &mut Ui, position: &Position) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(PICTURE), Sense::hover());
    board::picture(view, ui, rect, position);
}
