//! What keyboard users see of a control, and what screen readers say of it.

use crate::ui::theme::{Palette, RADIUS};
use eframe::egui::accesskit::Live;
use eframe::egui::{Response, Stroke, StrokeKind, Ui};

/// Outlines the control while it has the keyboard, and scrolls to it when it gets it.
pub fn show_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, RADIUS, Stroke::new(2.0, Palette::of(ui).text), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// Has screen readers speak the widget whenever it changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}

/// As [`announce`], in other words than the label shows. A label is spoken by its value, and its name is ignored.
pub fn announce_as(label: &Response, text: &str) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_value(text));
    announce(label);
}

/// What a screen reader says after the widget's name.
pub fn describe(response: &Response, text: impl FnOnce() -> String) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_description(text()));
}
