//! Cards, rows and other things that hold controls.

use super::buttons::SMALL_CONTROL;
use crate::ui::theme::{self, BODY, Palette};
use eframe::egui::{Align, Frame, Label, Layout, Margin, Rect, RichText, TextWrapMode, Ui, UiBuilder, Vec2, vec2};

pub const CARD_RADIUS: u8 = 10;
/// A card that is narrower has smaller margins.
const ROOMY_CARD: f32 = 300.0;

pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let margin = if ui.available_width() < ROOMY_CARD { Margin::same(8) } else { Margin::symmetric(16, 12) };
    let frame = Frame::new().fill(Palette::of(ui).card).corner_radius(CARD_RADIUS).inner_margin(margin);
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.show(ui, filled).inner
}

/// Lays `contents` out in `rect` alone, from the top down.
pub fn within<R>(ui: &mut Ui, rect: Rect, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::splat(1.0)));
    let builder = UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min));
    contents(&mut ui.new_child(builder))
}

/// A row with a text at the left and controls at the right. The controls are laid out first, from the right.
pub fn labelled_row(ui: &mut Ui, text: RichText, controls: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width(), SMALL_CONTROL);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        controls(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(text).wrap()));
    });
}

/// The first row of a card.
pub fn header(ui: &mut Ui, title: &str, controls: impl FnOnce(&mut Ui)) {
    labelled_row(ui, RichText::new(title).font(theme::strong(BODY)), controls);
}

/// Sets the items of a menu close together, each on one line.
pub fn style_as_menu(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding = vec2(10.0, 5.0);
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
}
