//! Keeps huge texts out of text boxes, which would take hundreds of bytes a letter to lay them out.

use super::View;
use super::widgets::{button, button_row, caption};
use crate::app::{Action, Edit, Field};
use crate::format::LONGEST_COMMENT;
use crate::words::say;
use eframe::egui::{Context, Event, Ui};

/// A text box lays out whatever is pasted into it before anything can refuse it.
pub fn refuse_huge_input(view: &mut View, ctx: &Context) {
    if !ctx.text_edit_focused() {
        return;
    }
    let is_huge =
        |event: &mut Event| matches!(event, Event::Paste(text) | Event::Text(text) if Field::is_too_long(text));
    if ctx.input_mut(|input| input.events.extract_if(.., is_huge).count()) > 0 {
        view.act(Action::Alert(say!(view, "notice-text-too-long", most = LONGEST_COMMENT)));
    }
}

/// What can be done with a text that is too long for its box.
enum Remedy {
    Copy,
    Remove,
}

/// Stands in for the box of a text from a file that is too long for it. Returns whether the text is.
pub fn stand_in(view: &mut View, ui: &mut Ui, field: Field) -> bool {
    let sheet = view.sheet();
    let text = field.of(&sheet.game, sheet.cursor());
    if !Field::is_too_long(text) {
        return false;
    }
    caption(ui, say!(view, "text-too-long"));
    let ways = [
        button(say!(view, "text-copy")).small().means(Remedy::Copy),
        button(say!(view, "text-remove")).small().means(Remedy::Remove),
    ];
    match button_row(ui, ways, 4.0) {
        Some(Remedy::Copy) => ui.ctx().copy_text(text.to_owned()),
        Some(Remedy::Remove) => view.act(Edit::Text(field, String::new())),
        None => {}
    }
    true
}
