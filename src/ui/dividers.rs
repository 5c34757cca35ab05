//! Lets the user drag the edges between the board, the move list and the tools.

use super::View;
use super::layout::{Divider, Edge};
use crate::store::settings::Settings;
use crate::words::say;
use eframe::egui::{CursorIcon, Id, Rect, Role, Sense, Ui, WidgetInfo, vec2};

/// The length of the grip that shows while the pointer is on a divider.
const GRIP: f32 = 48.0;

/// A double click gives the edge back to the window.
pub fn show(view: &mut View, ui: &Ui, divider: &Divider) {
    let is_upright = matches!(divider.edge, Edge::Board | Edge::List);
    let cursor = if is_upright { CursorIcon::ResizeHorizontal } else { CursorIcon::ResizeVertical };
    let id = Id::unique(("divider", divider.edge));
    let response = ui.interact(divider.rect, id, Sense::CLICK | Sense::DRAG).on_hover_and_drag_cursor(cursor);
    response.widget_info(|| WidgetInfo::labeled(Role::Splitter, true, say!(view, "divider")));
    if response.hovered() || response.dragged() {
        let size = if is_upright { vec2(4.0, GRIP) } else { vec2(GRIP, 4.0) };
        ui.painter().rect_filled(Rect::from_center_size(divider.rect.center(), size), 2, view.palette.accent);
    }
    if response.double_clicked() {
        view.change_settings(|settings| *size_in(settings, divider.edge) = 0);
    } else if response.dragged()
        && let Some(pointer) = response.interact_pointer_pos()
    {
        let moved = pointer - divider.rect.center();
        let size = divider.size + if is_upright { moved.x } else { moved.y };
        view.change_settings(|settings| *size_in(settings, divider.edge) = size.round().max(1.0) as u16);
    }
}

fn size_in(settings: &mut Settings, edge: Edge) -> &mut u16 {
    match edge {
        Edge::Board | Edge::BoardBottom => &mut settings.board_size,
        Edge::List => &mut settings.list_width,
        Edge::Tools => &mut settings.tools_height,
    }
}
