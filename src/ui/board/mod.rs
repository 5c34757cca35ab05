//! The board: what is drawn on it, from the squares up.

mod grid;
mod input;
mod marks;
mod motion;
mod pieces;
mod reason;

pub use grid::Grid;
pub use pieces::Pieces;

use super::View;
use crate::app::Scene;
use crate::rules::{Kind, Piece, Position, Side, Square};
use eframe::egui::{Pos2, Rect, Ui};

/// The opacity of a piece that has been jumped, until the move ends.
const GHOST: f32 = 0.3;

/// What the board remembers from frame to frame.
#[derive(Default)]
pub struct Memory {
    motion: motion::Motion,
    drag: Option<Drag>,
    /// The one square that Tab stops at; the arrow keys go on from it.
    focus: Option<Square>,
    /// Wheel movement that has not yet added up to a step.
    wheel: f32,
}

/// A drag that is under way, and the square that it began on.
#[derive(Clone, Copy)]
enum Drag {
    Piece(Square),
    Arrow(Square),
}

/// A piece that is off its square.
#[derive(Clone, Copy)]
struct Lifted {
    from: Square,
    at: Pos2,
}

/// The pieces as they are drawn in this frame.
struct Standing {
    pieces: Vec<(Square, Piece)>,
    /// Those that have been jumped.
    ghosts: Vec<Square>,
    lifted: Option<Lifted>,
}

impl Standing {
    fn of(pieces: impl Iterator<Item = (Square, Piece)>) -> Self {
        Self { pieces: pieces.collect(), ghosts: Vec::new(), lifted: None }
    }

    fn is_lifted(&self, square: Square) -> bool {
        self.lifted.is_some_and(|lifted| lifted.from == square)
    }

    fn piece_of(&self, square: Square) -> Option<Piece> {
        self.pieces.iter().find(|&&(its_square, _)| its_square == square).map(|&(_, piece)| piece)
    }

    fn stands_on(&self, square: Square) -> bool {
        self.piece_of(square).is_some() && !self.is_lifted(square)
    }
}

/// Returns where the board lies, once its squares are whole pixels.
pub fn show(view: &mut View, ui: &mut Ui, room: Rect) -> Rect {
    let scene = view.board().scene();
    let editor = view.state.editor();
    let rules = editor.map_or(scene.position.rules(), |editor| editor.rules);
    let grid = Grid::new(ui, room, rules, view.board().is_flipped, view.board_colours());
    let mut standing = match editor {
        Some(editor) => Standing::of(editor.setup.pieces()),
        None => Standing::of(scene.position.pieces()),
    };
    input::take(view, ui, &grid, &standing.pieces);
    grid.paint_squares(ui);
    if editor.is_none() {
        marks::tint_squares(view, ui, &grid, &scene);
        standing = mid_move(view, ui, &grid, &scene).unwrap_or(standing);
    }
    if view.settings().coordinates {
        grid.paint_edges(ui);
    }
    let pointer = ui.ctx().pointer_latest_pos().map(|at| grid.rect.clamp(at));
    if let Some((from, at)) = piece_in_hand(view).zip(pointer) {
        standing.lifted = Some(Lifted { from, at });
    }
    paint_pieces(view, ui, &grid, &standing);
    if view.settings().coordinates {
        grid.paint_numbers(ui, |square| standing.stands_on(square));
    }
    paint_lifted(view, ui, &grid, &standing);
    if editor.is_none() {
        marks::mark_choices(view, ui, &grid, &scene);
        reason::paint(view, ui, &grid);
        marks::paint_shapes(view, ui, &grid, pointer);
    }
    input::show_focus(view, ui, &grid);
    grid.rect
}

/// The pieces while a move glides, or while a capture is half entered.
fn mid_move(view: &mut View, ui: &Ui, grid: &Grid, scene: &Scene) -> Option<Standing> {
    if let Some(gliding) = motion::advance(view, ui, grid, scene) {
        return Some(gliding);
    }
    let entry = &view.board().entry;
    let [from, .., landing] = entry.path[..] else { return None };
    Some(Standing {
        pieces: scene.position.pieces().collect(),
        ghosts: entry.jumped(&scene.position),
        lifted: Some(Lifted { from, at: grid.centre(landing) }),
    })
}

/// The square of the piece that follows the pointer.
fn piece_in_hand(view: &View) -> Option<Square> {
    let Some(Drag::Piece(grabbed)) = view.local.board.drag else { return None };
    if view.state.editor().is_some() {
        return Some(grabbed);
    }
    let path = &view.board().entry.path;
    if path.last() == Some(&grabbed) { path.first().copied() } else { None }
}

/// Paints the pieces that stand on their squares.
fn paint_pieces(view: &mut View, ui: &Ui, grid: &Grid, standing: &Standing) {
    for &(square, piece) in &standing.pieces {
        if !standing.is_lifted(square) {
            let opacity = if standing.ghosts.contains(&square) { GHOST } else { 1.0 };
            view.local.pieces.paint(ui, grid.square(square), piece, opacity);
        }
    }
}

fn paint_lifted(view: &mut View, ui: &Ui, grid: &Grid, standing: &Standing) {
    if let Some(Lifted { from, at }) = standing.lifted
        && let Some(piece) = standing.piece_of(from)
    {
        let rect = grid.square(from);
        view.local.pieces.paint(ui, rect.translate(at - rect.center()), piece, 1.0);
    }
}

/// A board that takes no input: a thumbnail or an illustration.
pub fn picture(view: &mut View, ui: &Ui, room: Rect, position: &Position) -> Grid {
    let grid = Grid::new(ui, room, position.rules(), false, view.board_colours());
    if ui.is_rect_visible(room) {
        grid.paint_squares(ui);
        paint_pieces(view, ui, &grid, &Standing::of(position.pieces()));
    }
    grid
}

/// A piece away from the board. It stands on a square, since a black piece is lost on a dark panel.
pub fn token(view: &mut View, ui: &Ui, rect: Rect, piece: Piece) {
    let colours = view.board_colours();
    let square = if piece.side == Side::Black { colours.light } else { colours.dark };
    ui.painter().rect_filled(rect, rect.width() / 5.0, square);
    view.local.pieces.paint(ui, rect, piece, 1.0);
}

/// A man that stands for its side.
pub fn side_token(view: &mut View, ui: &Ui, rect: Rect, side: Side) {
    token(view, ui, rect, Piece { side, kind: Kind::Man });
}
