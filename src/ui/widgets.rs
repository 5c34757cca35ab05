//! The few kinds of control that every screen is made of.

use super::direction::in_drawing_order;
use super::icons;
use super::long_text::{LONGEST_LINE, LONGEST_PARAGRAPH, shortened};
use super::theme::{self, BODY, GAP, Palette, RADIUS, SMALL, TITLE};
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align, Align2, Color32, FontId, Frame, Galley, Label, Layout, Margin, Rect, Response, RichText, Role, Sense,
    Stroke, StrokeKind, TextEdit, Ui, UiBuilder, Vec2, WidgetInfo, pos2, vec2,
};
use std::sync::Arc;

pub const CONTROL_HEIGHT: f32 = 34.0;
const ICON: f32 = 18.0;
const PADDING: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Primary,
    /// No fill until it is pointed at or selected.
    Quiet,
}

#[must_use]
pub struct Button {
    label: String,
    icon: Option<&'static str>,
    shows_label: bool,
    look: Look,
    selected: Option<bool>,
    enabled: bool,
    width: Option<f32>,
    height: f32,
    tip: Option<String>,
}

pub fn button(label: impl Into<String>) -> Button {
    let (label, look, height) = (label.into(), Look::Plain, CONTROL_HEIGHT);
    Button { label, icon: None, shows_label: true, look, selected: None, enabled: true, width: None, height, tip: None }
}

/// Its label is its tooltip, and its name for screen readers.
pub fn icon_button(icon: &'static str, label: impl Into<String>) -> Button {
    Button { shows_label: false, ..button(label).icon(icon).quiet() }
}

impl Button {
    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn small(self) -> Self {
        Self { height: 28.0, ..self }
    }

    pub fn tip(self, tip: String) -> Self {
        Self { tip: Some(tip), ..self }
    }

    fn font(&self) -> FontId {
        let size = if self.height < CONTROL_HEIGHT { 13.0 } else { BODY };
        if self.look == Look::Primary { theme::strong(size) } else { theme::regular(size) }
    }

    fn content_width(&self, ui: &Ui) -> f32 {
        let label = self.shows_label.then(|| one_line(ui, &self.label, self.font(), f32::INFINITY).size().x + 6.0);
        label.unwrap_or(0.0) + self.icon.map_or(0.0, |_| ICON + 6.0) - 6.0
    }

    pub fn natural_width(&self, ui: &Ui) -> f32 {
        if self.shows_label { self.content_width(ui).ceil() + 2.0 * PADDING } else { self.height }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui);
        let width = self.width.unwrap_or_else(|| self.natural_width(ui).min(ui.max_rect().width()));
        let sense = if self.enabled { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(vec2(width, self.height), sense);
        response.widget_info(|| match self.selected {
            Some(selected) => WidgetInfo::selected(Role::Button, self.enabled, selected, &self.label),
            None => WidgetInfo::labeled(Role::Button, self.enabled, &self.label),
        });
        let (hovered, selected) = (response.hovered() && self.enabled, self.selected == Some(true));
        let (fill, ink) = match self.look {
            Look::Primary if hovered => (palette.accent.lerp_to_gamma(palette.text, 0.15), palette.on_accent),
            Look::Primary => (palette.accent, palette.on_accent),
            Look::Plain if selected => (palette.accent, palette.on_accent),
            Look::Plain => (if hovered { palette.hover } else { palette.control }, palette.text),
            Look::Quiet if selected || hovered => (palette.control, palette.text),
            Look::Quiet => (Color32::TRANSPARENT, if self.selected.is_some() { palette.faint } else { palette.text }),
        };
        let [fill, ink] = [(fill, 0.5), (ink, 0.4)]
            .map(|(colour, faded)| colour.gamma_multiply(if self.enabled { 1.0 } else { faded }));
        ui.painter().rect_filled(rect, RADIUS, fill);
        let content = self.content_width(ui);
        let mut left = rect.center().x - content.min(width - GAP) / 2.0;
        if let Some(icon) = self.icon {
            let ink = if selected && self.look == Look::Quiet { palette.accent } else { ink };
            ui.painter().text(
                pos2(left + ICON / 2.0, rect.center().y),
                Align2::CENTER_CENTER,
                icon,
                theme::icon(ICON),
                ink,
            );
            left += ICON + 6.0;
        }
        if self.shows_label {
            text_at(
                ui,
                Rect::from_x_y_ranges(left..=rect.right() - 2.0, rect.y_range()),
                &self.label,
                self.font(),
                ink,
            );
        }
        show_focus(ui, &response);
        let tip = self.tip.or((!self.shows_label || content > width - GAP).then_some(self.label));
        tip.into_iter().fold(response, Response::on_hover_text)
    }
}

/// Shares the width among buttons. If it is short they lose their icons, and then their labels.
/// Returns which was clicked.
pub fn button_row(ui: &mut Ui, mut buttons: Vec<Button>, gap: f32) -> Option<usize> {
    let room = ui.available_width() - gap * (buttons.len() as f32 - 1.0);
    let needed = |button: &Button| button.content_width(ui) + 1.5 * GAP;
    let total = |buttons: &[Button]| buttons.iter().map(needed).sum::<f32>();
    let with_icons =
        |buttons: &[Button]| buttons.iter().filter(|it| it.icon.is_some() && it.shows_label).count() as f32;
    let excess = total(&buttons) - room;
    let only_icons = excess > with_icons(&buttons) * (ICON + 6.0);
    for button in buttons.iter_mut().filter(|button| excess > 0.0 && button.icon.is_some() && button.shows_label) {
        (button.shows_label, button.icon) = (!only_icons, button.icon.filter(|_| only_icons));
    }
    let (count, spare) = (buttons.len() as f32, room - total(&buttons));
    let are_even = buttons.iter().all(|button| needed(button) <= room / count);
    let widths: Vec<_> =
        buttons.iter().map(|it| if are_even { room / count } else { needed(it) + spare / count }).collect();
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = gap;
        let clicks: Vec<_> =
            buttons.into_iter().zip(widths).map(|(button, width)| button.width(width.max(1.0)).clicked(ui)).collect();
        clicks.iter().position(|&clicked| clicked)
    };
    ui.horizontal(row).inner
}

/// A row of buttons of which one is chosen, or two rows if their labels would be cut.
pub fn choice<T: PartialEq + Clone>(ui: &mut Ui, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
    let (values, labels): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let mut first: Vec<_> =
        labels.into_iter().zip(&values).map(|(label, option)| button(label).selected(option == value)).collect();
    let fits = first.iter().map(|button| button.content_width(ui) + GAP + 4.0).sum::<f32>() <= ui.available_width();
    let in_first = if fits { first.len() } else { first.len().div_ceil(2) };
    let second = first.split_off(in_first);
    let mut clicked = button_row(ui, first, 4.0);
    if !second.is_empty() {
        clicked = button_row(ui, second, 4.0).map(|index| in_first + index).or(clicked);
    }
    if let Some(index) = clicked {
        *value = values[index].clone();
    }
}

pub fn switch(ui: &mut Ui, value: &mut bool, label: String) {
    let (palette, width) = (Palette::of(ui), ui.available_width());
    let text = ui.painter().layout(label.clone(), theme::regular(BODY), palette.text, width - 48.0);
    let (rect, response) = ui.allocate_exact_size(vec2(width, text.size().y.max(24.0)), Sense::click());
    *value ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *value, &label));
    let track = Rect::from_center_size(pos2(rect.right() - 19.0, rect.center().y), vec2(36.0, 20.0));
    ui.painter().galley(pos2(rect.left(), rect.center().y - text.size().y / 2.0), text, palette.text);
    ui.painter().rect_filled(track, 10, if *value { palette.accent } else { palette.hover });
    let knob = track.center() + vec2(if *value { 8.0 } else { -8.0 }, 0.0);
    ui.painter().circle_filled(knob, 7.0, if *value { palette.on_accent } else { palette.faint });
    show_focus(ui, &response);
}

/// A number between a minus and a plus. Returns the step that was asked for.
pub fn stepper(ui: &mut Ui, text: &str, [less, more]: [(String, bool); 2]) -> i32 {
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let less = icon_button(icons::MINUS, less.0).small().enabled(less.1).clicked(ui);
        ui.label(text);
        i32::from(icon_button(icons::PLUS, more.0).small().enabled(more.1).clicked(ui)) - i32::from(less)
    };
    let size = vec2(62.0 + one_line(ui, text, theme::regular(BODY), f32::INFINITY).size().x, 28.0);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), row).inner
}

pub fn show_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, RADIUS, Stroke::new(2.0, Palette::of(ui).text), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}

/// An area that acts as a button, and is filled when it is pointed at or selected.
pub fn clickable(ui: &mut Ui, size: Vec2, label: &str, selected: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, label));
    if selected || response.hovered() {
        ui.painter().rect_filled(rect, 6, Palette::of(ui).control.gamma_multiply(if selected { 1.0 } else { 0.55 }));
    }
    show_focus(ui, &response);
    response
}

pub fn text_box(ui: &mut Ui, edit: TextEdit, label: &str) -> Response {
    ui.add(edit.margin(Margin::symmetric(10, 8)).desired_width(f32::INFINITY)).accessible_name(label)
}

pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(Palette::of(ui).card).corner_radius(10).inner_margin(Margin::symmetric(16, 12));
    let filled = |ui: &mut Ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    };
    frame.show(ui, filled).inner
}

/// Lays `contents` out in `rect` alone, from the top down.
pub fn within<R>(ui: &mut Ui, rect: Rect, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let rect = Rect::from_min_size(rect.min, rect.size().max(Vec2::splat(1.0)));
    contents(&mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect).layout(Layout::top_down(Align::Min))))
}

/// A line with something at each end; the right end is laid out first, from the right.
pub fn header(ui: &mut Ui, title: &str, right: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 28.0), Layout::right_to_left(Align::Center), |ui| {
        right(ui);
        let title = Label::new(RichText::new(title).font(theme::strong(BODY))).truncate();
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
    });
}

pub fn title(ui: &mut Ui, text: impl Into<String>, colour: Color32) -> Response {
    ui.add(
        Label::new(RichText::new(shortened(&text.into(), LONGEST_LINE)).font(theme::strong(TITLE)).color(colour))
            .wrap(),
    )
}

pub fn paragraph(ui: &mut Ui, text: impl Into<String>, colour: Color32) -> Response {
    ui.add(Label::new(RichText::new(shortened(&text.into(), LONGEST_PARAGRAPH)).color(colour)).wrap())
}

pub fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(
        Label::new(RichText::new(shortened(&text.into(), LONGEST_PARAGRAPH)).size(SMALL).color(Palette::of(ui).faint))
            .wrap(),
    )
}

/// An icon that is only painted, so that a screen reader does not try to speak it.
pub fn symbol(ui: &mut Ui, icon: &str, size: f32, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon, theme::icon(size), colour);
}

/// A sentence after an icon, so that its colour never carries the meaning alone.
pub fn flagged(ui: &mut Ui, icon: &str, text: &str, colour: Color32) {
    ui.horizontal_top(|ui| {
        symbol(ui, icon, ICON, colour);
        announce(&paragraph(ui, text, colour));
    });
}

/// Has screen readers speak the widget whenever it changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(eframe::egui::accesskit::Live::Polite));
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

pub fn progress_bar(ui: &mut Ui, share: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    ui.painter().rect_filled(rect, 3, Palette::of(ui).control);
    ui.painter().rect_filled(rect.with_max_x(rect.left() + rect.width() * share), 3, Palette::of(ui).accent);
}

/// Ends in an ellipsis if it is wider than `width`.
pub fn one_line(ui: &Ui, text: &str, font: FontId, width: f32) -> Arc<Galley> {
    let text = in_drawing_order(&shortened(text, LONGEST_LINE));
    let mut job = LayoutJob::simple_singleline(text, font, Color32::PLACEHOLDER);
    job.wrap = TextWrapping::truncate_at_width(width.max(0.0));
    ui.painter().layout_job(job)
}

/// One line, at the left of `rect` and halfway down it.
pub fn text_at(ui: &Ui, rect: Rect, text: &str, font: FontId, colour: Color32) {
    let galley = one_line(ui, text, font, rect.width());
    ui.painter().galley(pos2(rect.left(), rect.center().y - galley.size().y / 2.0), galley, colour);
}
