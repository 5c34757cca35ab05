//! What is marked on the board besides the pieces: the last move, the choices, and arrows.

use super::{Drag, Grid, input};
use crate::app::{Practice, Scene};
use crate::game::{Colour, Mark, Shape};
use crate::rules::Move;
use crate::ui::View;
use eframe::egui::{Color32, Pos2, Stroke, Ui};

const BLUNDER_TINT: Color32 = Color32::from_rgb(0xe0, 0x58, 0x50);
const SLIP_TINT: Color32 = Color32::from_rgb(0xf0, 0xb0, 0x40);
/// An engine's move gets an arrow if its chances are within this of the best.
const NEARLY_BEST: f32 = 0.08;

/// Colours the squares of the last move and of the move being entered.
pub fn tint_squares(view: &View, ui: &Ui, grid: &Grid, scene: &Scene) {
    let tint = |square, colour: Color32, share| grid.fill(ui, square, grid.colour(square).lerp_to_gamma(colour, share));
    if let Some(last) = scene.last {
        let colour = last_move_tint(view).unwrap_or(grid.colours.tint);
        for &square in last.mv.route() {
            let is_an_end = square == last.mv.from() || square == last.mv.to();
            tint(square, colour, if is_an_end { 0.55 } else { 0.3 });
        }
    }
    for &square in &view.board().entry.path {
        tint(square, grid.colours.tint, 0.9);
    }
}

/// The usual tint is green, which beside a review's arrows would say that the move was good.
fn last_move_tint(view: &View) -> Option<Color32> {
    if !view.state.shows_game() || view.board().preview.is_some() {
        return None;
    }
    let sheet = view.sheet();
    if sheet.tree().notes(sheet.cursor()).marks.contains(&Mark::BLUNDER) {
        return Some(BLUNDER_TINT);
    }
    view.state.reason()?.better.and(Some(SLIP_TINT))
}

/// Rings the pieces that must capture, and dots the squares that the chosen piece can go to.
pub fn mark_choices(view: &View, ui: &Ui, grid: &Grid, scene: &Scene) {
    if !view.board().takes_moves() || view.local.board.motion.is_moving() {
        return;
    }
    let entry = &view.board().entry;
    let painter = ui.painter();
    if entry.path.is_empty() && scene.position.must_capture() {
        let mut starts: Vec<_> = scene.position.legal_moves().iter().map(Move::from).collect();
        starts.dedup();
        let ring = Stroke::new(0.06 * grid.cell, grid.colours.must);
        for square in starts {
            painter.circle_stroke(grid.centre(square), 0.445 * grid.cell, ring);
        }
    }
    for mv in entry.candidates(&scene.position) {
        if let Some(&next) = mv.route().get(entry.path.len()) {
            painter.circle_filled(grid.centre(next), 0.16 * grid.cell, grid.colours.target);
            painter.circle_filled(grid.centre(mv.to()), 0.1 * grid.cell, grid.colours.target);
        }
    }
}

/// The engine's arrows, the user's, a hint, and an arrow that is being drawn.
pub fn paint_shapes(view: &View, ui: &Ui, grid: &Grid, pointer: Option<Pos2>) {
    if view.board().preview.is_some() {
        return;
    }
    if view.state.shows_game() {
        if view.board().entry.path.is_empty() {
            paint_engine_moves(view, ui, grid);
        }
        for shape in &view.sheet().tree().notes(view.sheet().cursor()).shapes {
            grid.paint_shape(ui, shape, 0.85);
        }
    }
    if let Some(practice) = view.state.practice() {
        paint_lesson(ui, grid, practice);
    }
    match view.state.hint() {
        Some(hint) if hint.is_whole => grid.paint_move(ui, &hint.mv, Colour::Green, 0.85),
        Some(hint) => grid.paint_shape(ui, &Shape::new(Colour::Green, hint.mv.from(), hint.mv.from()), 1.0),
        None => {}
    }
    if let Some(Drag::Arrow(from)) = view.local.board.drag
        && let Some(to) = pointer.and_then(|at| grid.square_at(at))
    {
        grid.paint_shape(ui, &Shape::new(input::shape_colour(ui), from, to), 0.55);
    }
}

/// A step's own marks are for its first position, but a circle on an empty square is a goal, and stays.
fn paint_lesson(ui: &Ui, grid: &Grid, practice: &Practice) {
    let is_at_start = practice.board.scene().last.is_none();
    for shape in practice.step().iter().flat_map(|step| &step.shapes) {
        let is_goal = shape.is_circle() && practice.exercise.start().piece_at(shape.from).is_none();
        if is_at_start || (is_goal && !practice.is_done()) {
            grid.paint_shape(ui, shape, 0.8);
        }
    }
    if let Some(mv) = practice.guide() {
        grid.paint_move(ui, &mv, Colour::Green, 0.8);
    }
}

fn paint_engine_moves(view: &View, ui: &Ui, grid: &Grid) {
    let analyst = &view.document().analysis;
    let Some(found) = &analyst.found else { return };
    let colour = if analyst.shows_threat { Colour::Red } else { Colour::Blue };
    let best = found.analysis.score().chances(grid.rules);
    for (rank, line) in found.analysis.lines.iter().enumerate() {
        if best - line.score.chances(grid.rules) < NEARLY_BEST {
            grid.paint_move(ui, &line.moves[0], colour, if rank == 0 { 0.75 } else { 0.28 });
        }
    }
}
