//! The coach's reason on the board: the move that was played, the better one, and the pieces that fall.

use super::Grid;
use crate::app::LastMove;
use crate::game::Colour;
use crate::rules::Square;
use crate::ui::View;
use eframe::egui::{Color32, Ui, vec2};

/// The colours of the arrows: red for the pieces that the move loses, and green for those that are there to be won.
const LOST: Color32 = Color32::from_rgb(0xd8, 0x3a, 0x32);
const WON: Color32 = Color32::from_rgb(0x1f, 0x80, 0x4c);

pub fn paint(view: &View, ui: &Ui, grid: &Grid) {
    let board = view.board();
    let Some(why) = view.state.reason() else { return };
    if view.local.board.motion.is_moving() || !board.entry.path.is_empty() {
        return;
    }
    let scene = board.scene();
    let mut falling = Vec::new();
    if let Some(preview) = &board.preview {
        if preview.start == why.start && preview.line == why.line {
            falling = why.falling(preview.shown);
        }
    } else if let Some(LastMove { before, mv: played }) = scene.last
        && before == why.start
    {
        if let Some(better) = &why.better {
            grid.paint_move(ui, &played, Colour::Red, 0.8);
            grid.paint_move(ui, better, Colour::Green, 0.85);
        }
        // A line that begins with another move marks its victims where they stood, if they are still there.
        falling = why.falling(usize::from(why.line.first() == Some(&played)));
        falling.retain(|&square| scene.position.piece_at(square).is_some());
    } else if scene.position == why.start && view.state.practice().is_none() {
        falling = why.falling(0);
    }
    for square in falling {
        cross_out(ui, grid, square, if why.is_refutation() { LOST } else { WON });
    }
}

/// A badge in the corner, which leaves the piece and any arrow to be seen.
fn cross_out(ui: &Ui, grid: &Grid, square: Square, colour: Color32) {
    let centre = grid.centre(square) + vec2(0.29, -0.29) * grid.cell;
    let painter = ui.painter();
    painter.circle(centre, 0.17 * grid.cell, colour, (0.02 * grid.cell, Color32::WHITE));
    for arm in [vec2(0.07, 0.07), vec2(0.07, -0.07)].map(|arm| arm * grid.cell) {
        painter.line_segment([centre - arm, centre + arm], (0.04 * grid.cell, Color32::WHITE));
    }
}
