//! The row of open games.

use super::panels::players::name;
use super::theme::{self, GAP, RADIUS};
use super::widgets::{LONGEST_LINE, SMALL_CONTROL, icon_button, shortened, show_focus, text_at, within};
use super::{View, icons};
use crate::app::{Command, Document, TabAction};
use crate::game::Player;
use crate::words::{Say, say};
use eframe::egui::{CornerRadius, Id, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

pub const HEIGHT: f32 = 34.0;
const WIDEST_TAB: f32 = 220.0;
/// A tab that is narrower has a button to close it only while it is the active one.
const ROOMY_TAB: f32 = 110.0;

pub fn show(view: &mut View, ui: &mut Ui) {
    let strip = ui.max_rect();
    let documents = view.state.tabs.all();
    let width = ((strip.width() - SMALL_CONTROL - GAP) / documents.len() as f32).min(WIDEST_TAB);
    let mut rect = strip.with_max_x(strip.left() + width);
    for (place, document) in documents.iter().enumerate() {
        tab(view, ui, rect, place, document);
        rect = rect.translate(vec2(width, 0.0));
    }
    let new_tab = view.command_icon(Command::NewTab, icons::PLUS, ui.ctx()).small();
    if within(ui, button_at(rect.left() + GAP / 2.0, strip), "new tab", |ui| new_tab.clicked(ui)) {
        view.run(Command::NewTab, ui.ctx());
    }
}

fn button_at(left: f32, row: Rect) -> Rect {
    Rect::from_min_size([left, row.center().y - SMALL_CONTROL / 2.0].into(), Vec2::splat(SMALL_CONTROL))
}

fn tab(view: &mut View, ui: &mut Ui, rect: Rect, place: usize, document: &Document) {
    let palette = view.palette;
    let is_active = place == view.state.tabs.active();
    let title = title(view, document);
    let response = ui.interact(rect, Id::unique(("tab", document.key)), Sense::click()).on_hover_text(&title);
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, is_active, &title));
    let corners = CornerRadius { nw: RADIUS, ne: RADIUS, sw: 0, se: 0 };
    if is_active {
        ui.painter().rect_filled(rect, corners, palette.page);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, corners, palette.control);
    }
    show_focus(ui, &response);
    let mut text = rect.shrink2(vec2(1.5 * GAP, 0.0));
    let mut is_closed = response.middle_clicked();
    if is_active || rect.width() >= ROOMY_TAB {
        let corner = button_at(rect.right() - SMALL_CONTROL - 2.0, rect);
        let close = icon_button(icons::CLOSE, say!(view, "tab-close", game = &title)).small();
        is_closed |= within(ui, corner, &format!("close {place}"), |ui| close.clicked(ui));
        text.max.x = corner.left();
    }
    text_at(ui, text, &title, theme::regular(13.0), if is_active { palette.text } else { palette.faint });
    if is_closed {
        view.act(TabAction::Close(place));
    } else if response.clicked() {
        view.act(TabAction::Select(place));
    }
}

/// Its players, or if it has none, the first other thing that tells it from the rest.
fn title(view: &View, document: &Document) -> String {
    let game = &document.sheet.game;
    let is_known = |player: &Player| player.level.is_some() || !player.name.is_empty();
    let title = if is_known(&game.white) || is_known(&game.black) {
        let [first, second] =
            game.rules().sides().map(|side| name(view, side, game.player(side), game.player(side.other())));
        format!("{first} – {second}")
    } else if !game.event.is_empty() {
        game.event.clone()
    } else if let Some(file) = document.file.path.as_ref().and_then(|path| path.file_stem()) {
        file.to_string_lossy().into_owned()
    } else {
        game.rules().game().say(view.words())
    };
    shortened(&title, LONGEST_LINE)
}
