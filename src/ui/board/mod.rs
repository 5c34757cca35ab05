//! The board: what is drawn on it, from the squares up.

mod grid;
mod input;
mod motion;
mod pieces;
mod reason;

pub use grid::{Grid, picture};
pub use pieces::Pieces;

use super::View;
use super::theme::BoardColours;
use crate::app::{Scene, Screen};
use crate::game::{Colour, Mark, Shape};
use crate::rules::{Move, Piece, Square};
use eframe::egui::{Color32, Pos2, Rect, Stroke, Ui};

const GHOST: f32 = 0.3;
const BLUNDER_TINT: Color32 = Color32::from_rgb(0xe0, 0x58, 0x50);
const SLIP_TINT: Color32 = Color32::from_rgb(0xf0, 0xb0, 0x40);

#[derive(Default)]
pub struct Memory {
    motion: motion::Motion,
    /// The square that a drag began on, and whether it draws an arrow.
    drag: Option<(Square, bool)>,
    /// The one square that Tab stops at; the arrow keys go on from it.
    focus: Option<Square>,
}

/// Returns where the board lies, once its squares are whole pixels.
pub fn show(view: &mut View, ui: &mut Ui, room: Rect) -> Rect {
    let (state, scene) = (view.state, view.state.scene());
    let editor = state.editor.as_ref().filter(|_| state.screen == Screen::Board);
    let rules = editor.map_or(scene.position.rules(), |editor| editor.rules);
    let grid = Grid::new(ui, room, rules, state.is_flipped(), BoardColours::of(state.settings.board_theme));
    let mut pieces: Vec<_> =
        editor.map_or_else(|| scene.position.pieces().collect(), |editor| editor.setup.pieces().collect());
    input::take(view, ui, &grid, &pieces);
    grid.paint_squares(ui);
    let mut lifted = None;
    let mut ghosts = Vec::new();
    if editor.is_none() {
        tint_squares(view, ui, &grid, &scene);
        let path = &state.entry.path;
        if let Some(moving) = motion::advance(view, ui, &grid, &scene) {
            (pieces, ghosts, lifted) =
                (moving.before.pieces().collect(), moving.jumped, Some((moving.from, moving.at)));
        } else if let [from, .., at] = path[..] {
            (ghosts, lifted) = (state.entry.jumped(&scene.position), Some((from, grid.centre(at))));
        }
    }
    if state.settings.coordinates {
        grid.paint_coordinates(ui);
    }
    let pointer = ui.ctx().pointer_latest_pos().map(|at| grid.rect.clamp(at));
    if let (Some((from, false)), Some(pointer)) = (view.local.board.drag, pointer) {
        let held = if editor.is_some() {
            Some(from)
        } else {
            state.entry.path.first().copied().filter(|_| state.entry.path.last() == Some(&from))
        };
        lifted = held.map(|held| (held, pointer)).or(lifted);
    }
    paint_pieces(view, ui, &grid, &pieces, &ghosts, lifted);
    if editor.is_none() {
        mark_choices(view, ui, &grid, &scene);
        reason::paint(view, ui, &grid);
        paint_shapes(view, ui, &grid, pointer);
    }
    input::show_focus(view, ui, &grid);
    grid.rect
}

fn paint_pieces(
    view: &mut View,
    ui: &Ui,
    grid: &Grid,
    pieces: &[(Square, Piece)],
    ghosts: &[Square],
    lifted: Option<(Square, Pos2)>,
) {
    let lifted_to = |square| lifted.filter(|(from, _)| *from == square).map(|(_, at)| at);
    let (moving, still): (Vec<_>, Vec<_>) = pieces.iter().partition(|(square, _)| lifted_to(*square).is_some());
    for &(square, piece) in still.into_iter().chain(moving) {
        let rect = Rect::from_center_size(lifted_to(square).unwrap_or(grid.centre(square)), grid.square(square).size());
        view.local.pieces.paint(ui, rect, piece, if ghosts.contains(&square) { GHOST } else { 1.0 });
    }
}

fn tint_squares(view: &View, ui: &Ui, grid: &Grid, scene: &Scene) {
    let state = view.state;
    let tint = |square, colour: Color32, share| grid.fill(ui, square, grid.colour(square).lerp_to_gamma(colour, share));
    if let Some((_, mv)) = scene.last {
        let is_on_game = state.shows_game() && state.preview.is_none();
        let marks = if is_on_game { &state.session.tree().notes(state.session.cursor).marks[..] } else { &[] };
        // The usual tint is green, which beside a review's arrows would say that the move was good.
        let is_faulted = is_on_game && state.reason().is_some_and(|why| why.better.is_some());
        let colour = if marks.contains(&Mark::BLUNDER) {
            BLUNDER_TINT
        } else if is_faulted {
            SLIP_TINT
        } else {
            grid.colours.tint
        };
        mv.route().iter().for_each(|&square| {
            tint(square, colour, if square == mv.from() || square == mv.to() { 0.55 } else { 0.3 })
        });
    }
    state.entry.path.iter().for_each(|&square| tint(square, grid.colours.tint, 0.9));
}

/// Rings the pieces that must capture, and dots the squares that the chosen piece can go to.
fn mark_choices(view: &View, ui: &Ui, grid: &Grid, scene: &Scene) {
    let (state, size) = (view.state, grid.cell);
    if !state.takes_moves() || view.local.board.motion.is_moving() {
        return;
    }
    let ring = |square, colour| {
        ui.painter().circle_stroke(grid.centre(square), 0.445 * size, Stroke::new(0.06 * size, colour))
    };
    if state.entry.path.is_empty() && scene.position.must_capture() {
        let mut starts: Vec<_> = scene.position.legal_moves().iter().map(Move::from).collect();
        starts.dedup();
        starts.into_iter().for_each(|square| _ = ring(square, grid.colours.must));
    }
    for mv in state.entry.candidates(&scene.position) {
        let next = mv.route().get(state.entry.path.len());
        for (&square, radius) in
            next.map(|next| (next, 0.16)).into_iter().chain(next.map(|_| (&mv.route()[mv.route().len() - 1], 0.1)))
        {
            ui.painter().circle_filled(grid.centre(square), radius * size, grid.colours.target);
        }
    }
}

fn paint_shapes(view: &View, ui: &Ui, grid: &Grid, pointer: Option<Pos2>) {
    let state = view.state;
    if state.preview.is_some() {
        return;
    }
    if state.shows_game() {
        let found = state
            .analysis
            .found
            .iter()
            .flat_map(|(_, analysis)| &analysis.lines)
            .filter(|_| state.entry.path.is_empty());
        let chances = |line: &crate::engine::Line| line.score.chances(grid.rules);
        let best = found.clone().next().map_or(0.0, chances);
        for (rank, line) in found.enumerate().filter(|(_, line)| best - chances(line) < 0.08) {
            let colour = if state.analysis.shows_threat { Colour::Red } else { Colour::Blue };
            grid.paint_move(ui, &line.moves[0], colour, if rank == 0 { 0.75 } else { 0.28 });
        }
        state
            .session
            .tree()
            .notes(state.session.cursor)
            .shapes
            .iter()
            .for_each(|shape| grid.paint_shape(ui, shape, 0.85));
    }
    match state.hint() {
        Some(hint) if hint.whole => grid.paint_move(ui, &hint.mv, Colour::Green, 0.85),
        Some(hint) => grid.paint_shape(ui, &Shape::new(Colour::Green, hint.mv.from(), hint.mv.from()), 1.0),
        None => {}
    }
    if let (Some((from, true)), Some(to)) = (view.local.board.drag, pointer.and_then(|at| grid.square_at(at))) {
        grid.paint_shape(ui, &Shape::new(input::shape_colour(ui), from, to), 0.55);
    }
}
