//! A grid of things to do, each shown by a board.

use crate::rules::Position;
use crate::ui::theme::{self, BODY, GAP, SMALL};
use crate::ui::widgets::{CARD_RADIUS, describe, icon_at, show_focus};
use crate::ui::{View, board, icons};
use eframe::egui::{Galley, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use std::sync::Arc;

const NARROWEST: f32 = 156.0;
const SPACING: f32 = 1.5 * GAP;
const PADDING: f32 = 1.25 * GAP;

/// How far the player has got with something.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    ToDo,
    /// It is the one to do next.
    Next,
    Done,
}

/// One thing to do, and what a click on it means.
pub struct Tile<T> {
    pub position: Position,
    pub title: String,
    pub detail: String,
    pub stage: Stage,
    pub value: T,
}

/// Returns the meaning of the tile that was clicked.
pub fn show<T: Clone>(view: &mut View, ui: &mut Ui, tiles: &[Tile<T>]) -> Option<T> {
    let room = ui.available_width() + SPACING;
    let columns = (room / (NARROWEST + SPACING)).floor().max(1.0);
    let width = room / columns - SPACING;
    let mut clicked = None;
    for row in tiles.chunks(columns as usize) {
        let tallest = row.iter().map(|tile| Words::of(view, ui, tile, width).height()).fold(0.0, f32::max);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = SPACING;
            for tile in row {
                if show_tile(view, ui, tile, vec2(width, width + tallest + PADDING)) {
                    clicked = Some(tile.value.clone());
                }
            }
        });
    }
    clicked
}

/// A tile's title and detail, laid out.
struct Words {
    title: Arc<Galley>,
    detail: Arc<Galley>,
}

impl Words {
    fn of<T>(view: &View, ui: &Ui, tile: &Tile<T>, tile_width: f32) -> Self {
        let width = tile_width - 2.0 * PADDING;
        let ink = if tile.stage == Stage::Done { view.palette.accent } else { view.palette.faint };
        Self {
            title: ui.painter().layout(tile.title.clone(), theme::strong(BODY), view.palette.text, width),
            detail: ui.painter().layout(tile.detail.clone(), theme::regular(SMALL), ink, width),
        }
    }

    fn height(&self) -> f32 {
        self.title.size().y + GAP / 2.0 + self.detail.size().y
    }
}

/// Returns whether it was clicked.
fn show_tile<T>(view: &mut View, ui: &mut Ui, tile: &Tile<T>, size: Vec2) -> bool {
    let palette = view.palette;
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &tile.title));
    describe(&response, || tile.detail.clone());
    ui.painter().rect_filled(rect, CARD_RADIUS, if response.hovered() { palette.control } else { palette.card });
    let picture = Rect::from_min_size(rect.min, Vec2::splat(size.x)).shrink(PADDING);
    board::picture(view, ui, picture, &tile.position);
    let Words { title, detail } = Words::of(view, ui, tile, size.x);
    let title_corner = picture.left_bottom() + vec2(0.0, PADDING);
    let detail_corner = title_corner + vec2(0.0, title.size().y + GAP / 2.0);
    ui.painter().galley(title_corner, title, palette.text);
    ui.painter().galley(detail_corner, detail, palette.faint);
    match tile.stage {
        Stage::ToDo => {}
        Stage::Next => {
            ui.painter().rect_stroke(rect, CARD_RADIUS, (2.0, palette.accent), StrokeKind::Inside);
        }
        Stage::Done => {
            let badge = picture.right_top() + vec2(-GAP, GAP);
            ui.painter().circle(badge, 12.0, palette.accent, (2.0, palette.card));
            icon_at(ui, badge, icons::CHECK, 16.0, palette.on_accent);
        }
    }
    show_focus(ui, &response);
    response.clicked()
}
