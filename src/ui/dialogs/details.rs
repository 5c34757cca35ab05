//! The scoresheet of the open game: its players, event and other tags, its result, and a box for its moves.

use super::frame::{Ending, card, section};
use super::moves::{Legible, moves_box};
use crate::app::{Edit, Entering, Field, LibraryAction, PlayAction};
use crate::club::terms::Terms;
use crate::game::{Outcome, Tree};
use crate::rules::Side;
use crate::store::library::Named;
use crate::ui::dialog::Details;
use crate::ui::panels::review::move_text;
use crate::ui::widgets::{
    LONGEST_LINE, button, caption, choice, completing_box, icon_button, labelled_row, shortened, text_box,
};
use crate::ui::{View, icons, long_text};
use crate::words::{result_sign, say};
use eframe::egui::{Context, Id, Key, Modifiers, RichText, TextEdit, Ui};

/// The tags that always have a box, and the ids of their labels.
const USUAL_TAGS: [(&str, &str); 2] = [("Site", "column-site"), ("Round", "column-round")];
const MOST_OFFERS: usize = 5;

/// Typed moves are entered however it is left, so that none is lost.
pub fn show(view: &mut View, ctx: &Context, typed: &mut Details) -> Ending {
    let mut goes_on = ctx.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
    let focused = ctx.memory(|memory| memory.focused());
    let mut breaks_off = false;
    let ending = card("details", 520.0).with_main(button(say!(view, "done"))).show(view, ctx, |view, ui| {
        let is_fresh = typed.leaving.take_if(|left| *left != view.document().key).is_some();
        headings(view, ui, is_fresh);
        section(view, ui, "moves-add");
        breaks_off = matches!(moves_box(view, ui, Entering::Add, &mut typed.moves), Legible::InPart | Legible::Not);
        let cursor = view.sheet().cursor();
        if cursor != Tree::ROOT {
            caption(ui, say!(view, "moves-add-about", mv = move_text(view, cursor)));
        }
        result(view, ui);
        let next = button(say!(view, "details-next")).icon(icons::NEXT).tip(say!(view, "details-next-tip"));
        goes_on |= next.enabled(!breaks_off).width(ui.available_width()).clicked(ui);
        other_tags(view, ui, &mut typed.new_tag);
        // Enter at the end of a name must not close the whole scoresheet.
        if let Some(id) = focused
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
        {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
    });
    goes_on &= !breaks_off;
    if goes_on || ending != Ending::Open {
        view.act(Edit::Moves(Entering::Add, std::mem::take(&mut typed.moves)));
    }
    if goes_on {
        view.act(PlayAction::NextOfEvent);
        view.act(LibraryAction::ListNames);
        typed.leaving = Some(view.document().key);
    }
    ending
}

fn headings(view: &mut View, ui: &mut Ui, takes_focus: bool) {
    let names = &view.state.library.names;
    let sides = view.sheet().game.rules().sides();
    let label = |side| if side == Side::White { "column-white" } else { "column-black" };
    ui.columns(sides.len(), |columns| {
        for (ui, side) in columns.iter_mut().zip(sides) {
            field(view, ui, Field::Name(side), label(side), &names.players);
        }
    });
    if takes_focus {
        ui.memory_mut(|memory| memory.request_focus(id_of(view, label(sides[0]))));
    }
    field(view, ui, Field::Event, "column-event", &names.events);
    ui.columns_const(|[left, middle, right]| {
        for (ui, (name, label)) in [left, middle].into_iter().zip(USUAL_TAGS) {
            section(view, ui, label);
            let mut text = view.sheet().game.tag(name).unwrap_or_default().to_owned();
            if tag_box(view, ui, &mut text, name, &say!(view, label)) {
                view.act(Edit::Tag(name.to_owned(), Some(text).filter(|text| !text.is_empty())));
            }
        }
        field(view, right, Field::Date, "column-date", &[]);
    });
}

/// A box keeps its own undo by its id, and that must not bring back the text of another game.
fn id_of(view: &View, name: &str) -> Id {
    Id::unique(("details", name, view.document().key))
}

fn field(view: &mut View, ui: &mut Ui, field: Field, label: &str, known: &[Named]) {
    section(view, ui, label);
    if long_text::stand_in(view, ui, field) {
        return;
    }
    let mut text = field.of(&view.sheet().game, Tree::ROOT).to_owned();
    let offers = |typed: &str| Named::completing(known, typed, MOST_OFFERS);
    if completing_box(ui, id_of(view, label), &mut text, &say!(view, label), offers).changed() {
        view.act(Edit::Text(field, text));
    }
}

/// Returns whether the text was changed. One that is too long for a box is only shown.
fn tag_box(view: &View, ui: &mut Ui, text: &mut String, name: &str, label: &str) -> bool {
    if Field::is_too_long(text) {
        caption(ui, shortened(text, LONGEST_LINE));
        return false;
    }
    text_box(ui, TextEdit::singleline(text).id(id_of(view, name)), label).changed()
}

fn result(view: &mut View, ui: &mut Ui) {
    section(view, ui, "column-result");
    let before = view.sheet().outcome().map(|outcome| outcome.winner);
    let rules = view.sheet().game.rules();
    let [first, second] = rules.sides();
    let labelled = |winner| (Some(winner), result_sign(Some(Outcome::new(winner, None)), rules));
    let results = [Some(first), None, Some(second)].map(labelled);
    let mut result = before;
    choice(ui, &mut result, results.into_iter().chain([(None, say!(view, "filter-unfinished"))]));
    if result != before {
        view.act(Edit::Result(result.map(|winner| Outcome::new(winner, None))));
    }
}

fn other_tags(view: &mut View, ui: &mut Ui, new_tag: &mut String) {
    section(view, ui, "details-tags");
    let game = &view.sheet().game;
    let is_usual = |name: &str| USUAL_TAGS.iter().any(|(usual, _)| usual.eq_ignore_ascii_case(name));
    for (name, value) in game.tags.iter().filter(|(name, _)| !is_usual(name) && !Terms::is_own_tag(name)) {
        ui.columns_const(|[left, right]| {
            labelled_row(left, RichText::new(shortened(name, LONGEST_LINE)), |ui| {
                if icon_button(icons::TRASH, say!(view, "details-remove-tag", name = name)).small().clicked(ui) {
                    view.act(Edit::Tag(name.clone(), None));
                }
            });
            let mut text = value.clone();
            if tag_box(view, right, &mut text, name, name) {
                view.act(Edit::Tag(name.clone(), Some(text)));
            }
        });
    }
    ui.columns_const(|[left, right]| {
        let label = say!(view, "details-new-tag");
        text_box(left, TextEdit::singleline(new_tag).hint_text(&label), &label);
        let name = new_tag.trim().replace(' ', "");
        if button(say!(view, "details-add-tag")).enabled(!name.is_empty() && game.tag(&name).is_none()).clicked(right) {
            view.act(Edit::Tag(name, Some(String::new())));
            new_tag.clear();
        }
    });
}
