//! Laying text out takes hundreds of bytes a letter, so no huge text may reach a widget.

use super::View;
use super::widgets::{button, button_row, caption};
use crate::app::{Action, Edit, Field};
use crate::format::LONGEST_COMMENT;
use crate::words::say;
use eframe::egui::{Context, Event, Ui};

/// In characters. It is more than any window is wide.
pub const LONGEST_LINE: usize = 500;
pub const LONGEST_PARAGRAPH: usize = 10_000;

/// At most that many characters, and then an ellipsis.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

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

/// Shows what can be done with a text from a file that is too long for its box. Returns whether it is.
pub fn stand_in(view: &mut View, ui: &mut Ui, field: Field) -> bool {
    let session = &view.state.session;
    let text = field.of(&session.game, session.cursor);
    if !Field::is_too_long(text) {
        return false;
    }
    caption(ui, say!(view, "text-too-long"));
    let buttons = ["text-copy", "text-remove"].map(|label| button(say!(view, label)).small());
    match button_row(ui, buttons.into(), 4.0) {
        Some(0) => ui.ctx().copy_text(text.to_owned()),
        Some(_) => view.act(Edit::Text(field, String::new())),
        None => {}
    }
    true
}
