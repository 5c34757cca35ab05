//! Clicks, drags, the wheel and the keyboard on the board. Every square is a named button.

use super::{Drag, Grid};
use crate::app::{Action, Edit, EditorAction, Step};
use crate::game::{Colour, Shape};
use crate::rules::{Piece, Square};
use crate::ui::View;
use crate::ui::widgets::describe;
use crate::words::{Say, say};
use eframe::egui::{
    Color32, CursorIcon, Event, EventFilter, FocusDirection, Id, Key, MouseWheelUnit, PointerButton, Response, Role,
    Sense, Stroke, StrokeKind, Ui, WidgetInfo,
};

/// Of a touchpad's movement, for one step through the game.
const POINTS_A_STEP: f32 = 40.0;

/// A spun wheel goes no further in one frame.
const MOST_STEPS: f32 = 20.0;
/// Where the keyboard starts: c3, a man that can move at the start.
const FIRST_FOCUS: u8 = 18;

fn id_of(square: Square) -> Id {
    Id::unique(("square", square))
}

pub fn take(view: &mut View, ui: &Ui, grid: &Grid, pieces: &[(Square, Piece)]) {
    // The last game may have had a larger board.
    view.local.board.focus.take_if(|square| grid.rules.square(square.file(), square.rank()).is_none());
    let focus = *view.local.board.focus.get_or_insert(Square::from_index(FIRST_FOCUS));
    let entry = &view.board().entry;
    let position = view.board().scene().position;
    let candidates = entry.candidates(&position);
    for square in grid.rules.squares() {
        let sense = Sense::CLICK | Sense::DRAG | if square == focus { Sense::FOCUSABLE } else { Sense::empty() };
        let response = ui.interact(grid.square(square), id_of(square), sense);
        let piece = pieces.iter().find(|(at, _)| *at == square).map(|&(_, piece)| piece);
        response.widget_info(|| {
            let name = piece.map_or_else(|| say!(view, "empty-square"), |piece| piece.say(view.words()));
            WidgetInfo::labeled(Role::Button, true, format!("{}, {name}", grid.rules.notation().square(square)))
        });
        if entry.path.last() == Some(&square) {
            describe(&response, || say!(view, "square-chosen"));
        } else if candidates.iter().any(|mv| mv.route().get(entry.path.len()) == Some(&square)) {
            describe(&response, || say!(view, "square-target"));
        }
        if response.has_focus() {
            steer(view, ui, grid, square);
        }
        let can_be_moved = view.board().takes_moves() && piece.is_some_and(|piece| piece.side == position.turn());
        if response.hovered() && can_be_moved {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        if view.state.editor().is_some() {
            respond_in_editor(view, ui, grid, square, &response);
        } else {
            respond(view, ui, grid, square, &response);
        }
    }
    if ui.ctx().dragged_id().is_none() {
        view.local.board.drag = None;
    }
    if ui.rect_contains_pointer(grid.rect) {
        turn_wheel(view, ui);
    }
}

fn respond(view: &mut View, ui: &Ui, grid: &Grid, square: Square, response: &Response) {
    let last_clicked = view.board().entry.path.last().copied();
    if response.clicked() {
        view.act(Action::Click(square));
    } else if response.secondary_clicked() {
        view.act(Edit::Shape(Shape::new(shape_colour(ui), square, square)));
    } else if response.drag_started_by(PointerButton::Primary) {
        view.local.board.drag = Some(Drag::Piece(square));
        if last_clicked != Some(square) {
            view.act(Action::Click(square));
        }
    } else if response.drag_started_by(PointerButton::Secondary) && view.state.shows_game() {
        view.local.board.drag = Some(Drag::Arrow(square));
    }
    if !response.drag_stopped() {
        return;
    }
    let drag = view.local.board.drag.take();
    let Some(to) = square_under_pointer(ui, grid) else { return };
    match drag {
        Some(Drag::Arrow(from)) => view.act(Edit::Shape(Shape::new(shape_colour(ui), from, to))),
        // A quick drag begins and ends in one frame, before the click that chooses its piece has been applied.
        Some(Drag::Piece(from)) if to != from && (last_clicked == Some(from) || !view.actions.is_empty()) => {
            view.local.board.motion.carried.push(to);
            view.act(Action::Click(to));
        }
        _ => {}
    }
}

fn respond_in_editor(view: &mut View, ui: &Ui, grid: &Grid, square: Square, response: &Response) {
    if response.clicked() {
        view.act(EditorAction::Paint(square));
    } else if response.secondary_clicked() {
        view.act(EditorAction::Remove(square));
    } else if response.drag_started_by(PointerButton::Primary) {
        view.local.board.drag = Some(Drag::Piece(square));
    }
    if response.drag_stopped()
        && let Some(Drag::Piece(from)) = view.local.board.drag.take()
    {
        match square_under_pointer(ui, grid) {
            Some(to) => view.act(EditorAction::Drag(from, to)),
            None => view.act(EditorAction::Remove(from)),
        }
    }
}

fn square_under_pointer(ui: &Ui, grid: &Grid) -> Option<Square> {
    grid.square_at(ui.ctx().pointer_latest_pos()?)
}

/// The colour that the held keys choose for an arrow or a circle.
pub fn shape_colour(ui: &Ui) -> Colour {
    let held = ui.input(|input| input.modifiers);
    if held.shift {
        Colour::Red
    } else if held.alt {
        Colour::Blue
    } else if held.command {
        Colour::Yellow
    } else {
        Colour::Green
    }
}

/// Takes the keys while `square` has the focus.
fn steer(view: &mut View, ui: &Ui, grid: &Grid, square: Square) {
    let filter = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(id_of(square), filter));
    let presses = |key| ui.input(|input| input.num_presses(key)) as i32;
    let right = presses(Key::ArrowRight) - presses(Key::ArrowLeft);
    let down = presses(Key::ArrowDown) - presses(Key::ArrowUp);
    let place = |square| grid.place(square).map(i32::from);
    let [column, row] = place(square);
    let wanted = [column + right, row + down];
    if let Some(next) = grid.rules.squares().find(|&next| place(next) == wanted && next != square) {
        view.local.board.focus = Some(next);
        ui.ctx().request_repaint();
    }
    // Without a mouse, A marks the focused square: a circle, or an arrow from the chosen piece.
    if presses(Key::A) > 0 {
        let from = view.board().entry.path.first().copied().unwrap_or(square);
        view.act(Edit::Shape(Shape::new(shape_colour(ui), from, square)));
        view.act(Action::Cancel);
    }
}

/// Passes the focus to the square that the arrow keys chose, and outlines it.
pub fn show_focus(view: &View, ui: &Ui, grid: &Grid) {
    let is_on_board = grid.rules.squares().any(|square| ui.memory(|memory| memory.has_focus(id_of(square))));
    if is_on_board && let Some(square) = view.local.board.focus {
        if !ui.memory(|memory| memory.has_focus(id_of(square))) {
            ui.memory_mut(|memory| {
                memory.move_focus(FocusDirection::None);
                memory.request_focus(id_of(square));
            });
        }
        for (width, colour) in [(5.0, Color32::BLACK), (3.0, Color32::WHITE)] {
            ui.painter().rect_stroke(grid.square(square), 4, Stroke::new(width, colour), StrokeKind::Inside);
        }
    }
}

fn turn_wheel(view: &mut View, ui: &Ui) {
    let steps = |event: &Event| match event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => delta.y / POINTS_A_STEP,
        Event::MouseWheel { delta, .. } => delta.y.clamp(-1.0, 1.0),
        _ => 0.0,
    };
    view.local.board.wheel +=
        ui.input(|input| input.events.iter().map(steps).sum::<f32>()).clamp(-MOST_STEPS, MOST_STEPS);
    while view.local.board.wheel.abs() >= 1.0 {
        view.act(if view.local.board.wheel > 0.0 { Step::Back } else { Step::Forward });
        view.local.board.wheel -= view.local.board.wheel.signum();
    }
}
