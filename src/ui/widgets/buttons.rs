//! Buttons, alone and in rows.

use super::speech::show_focus;
use super::text::{icon_at, text_at, text_width};
use crate::ui::theme::{self, BODY, GAP, ICON, Palette, RADIUS};
use eframe::egui::{Color32, FontId, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};

pub const CONTROL_HEIGHT: f32 = 34.0;
pub const SMALL_CONTROL: f32 = 28.0;
const PADDING: f32 = 12.0;
/// An icon and the space between it and its label.
const ICON_ROOM: f32 = ICON + 6.0;
/// A label that does not fit is set smaller, down to this size, before it is cut.
const SMALLEST_LABEL: f32 = 10.5;

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Plain,
    Primary,
    /// No fill until it is pointed at or selected.
    Quiet,
}

/// The colours of a button as it is now.
struct Paint {
    fill: Color32,
    ink: Color32,
}

/// A button that has not been shown yet.
#[must_use]
pub struct Button {
    label: String,
    icon: Option<&'static str>,
    shows_label: bool,
    look: Look,
    /// `None` for a button that is no toggle.
    is_selected: Option<bool>,
    is_enabled: bool,
    width: Option<f32>,
    height: f32,
    tip: Option<String>,
}

/// A button of a row, and what a click on it means.
pub struct Choice<T> {
    button: Button,
    value: T,
}

pub fn button(label: impl Into<String>) -> Button {
    Button {
        label: label.into(),
        icon: None,
        shows_label: true,
        look: Look::Plain,
        is_selected: None,
        is_enabled: true,
        width: None,
        height: CONTROL_HEIGHT,
        tip: None,
    }
}

/// Its label is its tooltip, and its name for screen readers.
pub fn icon_button(icon: &'static str, label: impl Into<String>) -> Button {
    button(label).only_icon(icon)
}

impl Button {
    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn only_icon(self, icon: &'static str) -> Self {
        Self { shows_label: false, ..self.icon(icon).quiet() }
    }

    pub fn primary(self) -> Self {
        Self { look: Look::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { look: Look::Quiet, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected: Some(is_selected), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn small(self) -> Self {
        Self { height: SMALL_CONTROL, ..self }
    }

    pub fn tip(self, tip: String) -> Self {
        Self { tip: Some(tip), ..self }
    }

    /// Makes it ready for [`button_row`].
    pub fn means<T>(self, value: T) -> Choice<T> {
        Choice { button: self, value }
    }

    fn font(&self) -> FontId {
        let size = if self.height < CONTROL_HEIGHT { 13.0 } else { BODY };
        if self.look == Look::Primary { theme::strong(size) } else { theme::regular(size) }
    }

    fn content_width(&self, ui: &Ui, font: FontId) -> f32 {
        if !self.shows_label {
            return ICON;
        }
        let icon = if self.icon.is_some() { ICON_ROOM } else { 0.0 };
        icon + text_width(ui, &self.label, font)
    }

    /// The narrowest that it can be in a row.
    fn least_width(&self, ui: &Ui) -> f32 {
        self.content_width(ui, self.font()) + GAP
    }

    pub fn natural_width(&self, ui: &Ui) -> f32 {
        if self.shows_label { self.content_width(ui, self.font()).ceil() + 2.0 * PADDING } else { self.height }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        self.show(ui).clicked()
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let width = self.width.unwrap_or_else(|| self.natural_width(ui).min(ui.max_rect().width()));
        let sense = if self.is_enabled { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(vec2(width, self.height), sense);
        response.widget_info(|| match self.is_selected {
            Some(is_selected) => WidgetInfo::selected(Role::Button, self.is_enabled, is_selected, &self.label),
            None => WidgetInfo::labeled(Role::Button, self.is_enabled, &self.label),
        });
        self.draw(ui, rect, response.hovered() && self.is_enabled);
        show_focus(ui, &response);
        let hides_label = !self.shows_label || self.least_width(ui) > width;
        match self.tip {
            Some(tip) => response.on_hover_text(tip),
            None if hides_label => response.on_hover_text(self.label),
            None => response,
        }
    }

    fn paint(&self, palette: &Palette, is_hovered: bool) -> Paint {
        let is_selected = self.is_selected == Some(true);
        let fill = match self.look {
            Look::Primary if is_hovered => palette.accent.lerp_to_gamma(palette.text, 0.15),
            Look::Primary => palette.accent,
            Look::Plain if is_selected => palette.accent,
            Look::Plain if is_hovered => palette.hover,
            Look::Plain => palette.control,
            Look::Quiet if is_selected || is_hovered => palette.control,
            Look::Quiet => Color32::TRANSPARENT,
        };
        let ink = match self.look {
            Look::Primary => palette.on_accent,
            Look::Plain if is_selected => palette.on_accent,
            Look::Quiet if self.is_selected == Some(false) && !is_hovered => palette.faint,
            Look::Plain | Look::Quiet => palette.text,
        };
        if self.is_enabled {
            Paint { fill, ink }
        } else {
            Paint { fill: fill.gamma_multiply(0.5), ink: ink.gamma_multiply(0.4) }
        }
    }

    fn draw(&self, ui: &Ui, rect: Rect, is_hovered: bool) {
        let palette = Palette::of(ui);
        let Paint { fill, ink } = self.paint(palette, is_hovered);
        ui.painter().rect_filled(rect, RADIUS, fill);
        let room = rect.width() - GAP / 2.0;
        let mut font = self.font();
        while self.content_width(ui, font.clone()) > room && font.size > SMALLEST_LABEL {
            font.size -= 0.5;
        }
        let mut left = rect.center().x - self.content_width(ui, font.clone()).min(room) / 2.0;
        if let Some(icon) = self.icon {
            let is_lit = self.is_selected == Some(true) && self.look == Look::Quiet;
            let colour = if is_lit { palette.accent } else { ink };
            icon_at(ui, pos2(left + ICON / 2.0, rect.center().y), icon, ICON, colour);
            left += ICON_ROOM;
        }
        if self.shows_label {
            text_at(ui, rect.with_min_x(left), &self.label, font, ink);
        }
    }
}

/// Shares the width among buttons, and returns the meaning of the one that was clicked.
///
/// Where the width is short they lose their icons, or else their labels, and at last go on in another row.
pub fn button_row<T>(ui: &mut Ui, choices: impl IntoIterator<Item = Choice<T>>, gap: f32) -> Option<T> {
    let mut choices: Vec<_> = choices.into_iter().collect();
    let room = ui.available_width() - gap * (choices.len() as f32 - 1.0);
    squeeze(ui, &mut choices, room);
    let spare = room - least_width_of(ui, &choices);
    if spare < 0.0 && choices.len() > 1 {
        let second_row = choices.split_off(choices.len().div_ceil(2));
        let in_first = button_row(ui, choices, gap);
        let in_second = button_row(ui, second_row, gap);
        return in_first.or(in_second);
    }
    let count = choices.len() as f32;
    let are_even = choices.iter().all(|choice| choice.button.least_width(ui) + GAP / 2.0 <= room / count);
    let mut clicked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap;
        for Choice { button, value } in choices {
            let width = if are_even { room / count } else { button.least_width(ui) + spare / count };
            if button.width(width.max(1.0)).clicked(ui) {
                clicked = Some(value);
            }
        }
    });
    clicked
}

fn least_width_of<T>(ui: &Ui, choices: &[Choice<T>]) -> f32 {
    choices.iter().map(|choice| choice.button.least_width(ui)).sum()
}

/// Where the buttons need more than `room`, those that have both an icon and a label keep only one.
fn squeeze<T>(ui: &Ui, choices: &mut [Choice<T>], room: f32) {
    let excess = least_width_of(ui, choices) + choices.len() as f32 * GAP / 2.0 - room;
    if excess <= 0.0 {
        return;
    }
    let buttons = choices.iter_mut().map(|choice| &mut choice.button);
    let with_both: Vec<_> = buttons.filter(|button| button.icon.is_some() && button.shows_label).collect();
    let labels_fit = excess <= with_both.len() as f32 * ICON_ROOM;
    for button in with_both {
        if labels_fit {
            button.icon = None;
        } else {
            button.shows_label = false;
        }
    }
}

/// A row of buttons of which one is chosen.
pub fn choice<T: PartialEq>(ui: &mut Ui, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
    let choices = options.into_iter().map(|(option, label)| button(label).selected(option == *value).means(option));
    if let Some(chosen) = button_row(ui, choices, GAP / 2.0) {
        *value = chosen;
    }
}
