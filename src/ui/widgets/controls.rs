//! Switches, steppers, text boxes and other controls that are not plain buttons.

use super::buttons::{SMALL_CONTROL, icon_button};
use super::speech::show_focus;
use super::text::{icon_at, text_width};
use crate::ui::icons;
use crate::ui::theme::{self, BODY, GAP, Palette};
use eframe::egui::{
    Align, Id, Layout, Margin, Rect, Response, Role, Sense, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, pos2, vec2,
};
use std::ops::RangeInclusive;

const TRACK: Vec2 = vec2(36.0, 20.0);
const KNOB_RADIUS: f32 = 7.0;

/// A label, and at the right a knob that is on or off.
pub fn switch(ui: &mut Ui, value: &mut bool, label: String) {
    let palette = Palette::of(ui);
    let width = ui.available_width();
    let text = ui.painter().layout(label.clone(), theme::regular(BODY), palette.text, width - TRACK.x - GAP);
    let (rect, response) = ui.allocate_exact_size(vec2(width, text.size().y.max(24.0)), Sense::click());
    if response.clicked() {
        *value = !*value;
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *value, &label));
    let painter = ui.painter();
    painter.galley(pos2(rect.left(), rect.center().y - text.size().y / 2.0), text, palette.text);
    let track = Rect::from_center_size(rect.right_center() - vec2(TRACK.x / 2.0, 0.0), TRACK);
    let radius = TRACK.y / 2.0;
    if *value {
        painter.rect_filled(track, radius, palette.accent);
        painter.circle_filled(track.right_center() - vec2(radius, 0.0), KNOB_RADIUS, palette.on_accent);
    } else {
        painter.rect_filled(track, radius, palette.hover);
        painter.circle_filled(track.left_center() + vec2(radius, 0.0), KNOB_RADIUS, palette.faint);
    }
    show_focus(ui, &response);
}

/// The minus or the plus of a stepper.
pub struct StepperEnd {
    pub label: String,
    pub is_enabled: bool,
}

/// The way in which a stepper was asked to go.
#[derive(Clone, Copy)]
pub enum Nudge {
    Less,
    More,
}

/// A number between a minus and a plus.
pub fn stepper(ui: &mut Ui, text: &str, less: StepperEnd, more: StepperEnd) -> Option<Nudge> {
    const SPACING: f32 = 2.0;
    let width = 2.0 * (SMALL_CONTROL + SPACING) + text_width(ui, text, theme::regular(BODY)).ceil() + 1.0;
    let mut nudge = None;
    ui.allocate_ui_with_layout(vec2(width, SMALL_CONTROL), Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = SPACING;
        if icon_button(icons::MINUS, less.label).small().enabled(less.is_enabled).clicked(ui) {
            nudge = Some(Nudge::Less);
        }
        ui.label(text);
        if icon_button(icons::PLUS, more.label).small().enabled(more.is_enabled).clicked(ui) {
            nudge = Some(Nudge::More);
        }
    });
    nudge
}

/// A stepper for a whole number. `name` says what is counted, to screen readers.
pub fn count_stepper(ui: &mut Ui, value: &mut u32, range: RangeInclusive<u32>, text: &str, name: &str) {
    let less = StepperEnd { label: format!("{name} −"), is_enabled: *value > *range.start() };
    let more = StepperEnd { label: format!("{name} +"), is_enabled: *value < *range.end() };
    match stepper(ui, text, less, more) {
        Some(Nudge::Less) => *value -= 1,
        Some(Nudge::More) => *value += 1,
        None => {}
    }
}

/// A box to tick, at the left of `row`. Returns whether it was clicked.
pub fn tick_box(ui: &Ui, row: Rect, id: Id, is_ticked: bool, label: String) -> bool {
    const WIDTH: f32 = 36.0;
    let palette = Palette::of(ui);
    let response = ui.interact(row.with_max_x(row.left() + WIDTH), id, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_ticked, &label));
    let rect = Rect::from_center_size(response.rect.center(), Vec2::splat(18.0));
    if is_ticked {
        ui.painter().rect_filled(rect, 4, palette.accent);
        icon_at(ui, rect.center(), icons::CHECK, 14.0, palette.on_accent);
    } else {
        let ink = if response.hovered() { palette.text } else { palette.faint };
        ui.painter().rect_stroke(rect, 4, (1.5, ink), StrokeKind::Inside);
    }
    show_focus(ui, &response);
    response.clicked()
}

/// An area that acts as a button, and is filled when it is pointed at or selected.
pub fn clickable(ui: &mut Ui, size: Vec2, label: &str, is_selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_selected, label));
    if is_selected || response.hovered() {
        let opacity = if is_selected { 1.0 } else { 0.55 };
        ui.painter().rect_filled(rect, 6, Palette::of(ui).control.gamma_multiply(opacity));
    }
    show_focus(ui, &response);
    response
}

/// `label` is its name for screen readers.
pub fn text_box(ui: &mut Ui, edit: TextEdit, label: &str) -> Response {
    ui.add(edit.margin(Margin::symmetric(10, 8)).desired_width(f32::INFINITY)).accessible_name(label)
}

pub fn progress_bar(ui: &mut Ui, share: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    ui.painter().rect_filled(rect, 3, Palette::of(ui).control);
    ui.painter().rect_filled(rect.with_max_x(rect.left() + rect.width() * share), 3, Palette::of(ui).accent);
}
