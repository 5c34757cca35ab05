//! A diagram in greys, which a plain printer and a photocopier keep clear.

use super::fonts::Fonts;
use crate::format::diagram::art;
use crate::format::diagram::labels::{Label, labels};
use crate::game::Shape;
use crate::print::Figure;
use crate::rules::{Kind, Piece, Side, Square};
use pdf_writer::Content;

/// Left of the board and below it, in points.
pub const LABEL_ROOM: f32 = 12.0;
const LABEL_SIZE: f32 = 7.0;
const DARK_SQUARE: f32 = 0.76;
/// In sides of a square.
const PIECE_RADIUS: f32 = 0.38;
const CROWN: [[f32; 2]; 7] =
    [[-0.19, -0.15], [-0.24, 0.15], [-0.1, 0.03], [0.0, 0.22], [0.1, 0.03], [0.24, 0.15], [0.19, -0.15]];
const DIAMOND: [[f32; 2]; 4] = [[0.0, 0.22], [0.17, 0.0], [0.0, -0.22], [-0.17, 0.0]];

/// `corner` is at the bottom left. `side` includes the room for the labels.
pub fn draw(content: &mut Content, fonts: &mut Fonts, figure: &Figure, corner: [f32; 2], side: f32) {
    let rules = figure.position.rules();
    let [left, bottom] = corner.map(|at| at + LABEL_ROOM);
    let board = side - LABEL_ROOM;
    let cell = board / f32::from(rules.board_size());
    let centre = |square: Square| {
        [left + (f32::from(square.file()) + 0.5) * cell, bottom + (f32::from(square.rank()) + 0.5) * cell]
    };
    for Label { square, is_below, text } in labels(rules, false) {
        let [x, y] = centre(square);
        let place = if is_below { [x, bottom - LABEL_ROOM / 2.0] } else { [left - LABEL_ROOM / 2.0, y] };
        label(content, fonts, &text, place);
    }
    content.save_state().set_fill_gray(DARK_SQUARE);
    for square in rules.squares().filter(|square| square.is_dark()) {
        let [x, y] = centre(square);
        content.rect(x - cell / 2.0, y - cell / 2.0, cell, cell);
    }
    content.fill_nonzero().set_line_width(0.8).rect(left, bottom, board, board).stroke();
    for (square, piece) in figure.position.pieces() {
        draw_piece(content, piece, centre(square), cell);
    }
    for shape in &figure.shapes {
        draw_shape(content, shape, centre(shape.from), centre(shape.to), cell);
    }
    content.restore_state();
}

fn label(content: &mut Content, fonts: &mut Fonts, text: &str, [x, y]: [f32; 2]) {
    content.begin_text().next_line(x - fonts.width(text, false, LABEL_SIZE) / 2.0, y - LABEL_SIZE / 3.0);
    fonts.show(content, text, false, LABEL_SIZE);
    content.end_text();
}

fn draw_piece(content: &mut Content, piece: Piece, [x, y]: [f32; 2], cell: f32) {
    let face = if piece.side == Side::White { 1.0 } else { 0.0 };
    content.set_fill_gray(face).set_stroke_gray(0.0).set_line_width(0.8);
    circle(content, [x, y], PIECE_RADIUS * cell);
    content.fill_nonzero_and_stroke().set_fill_gray(1.0 - face).set_stroke_gray(1.0 - face);
    let emblem: &[[f32; 2]] = match piece.kind {
        Kind::King => &CROWN,
        Kind::Queen => &DIAMOND,
        Kind::Man => {
            circle(content.set_line_width(0.4), [x, y], 0.6 * PIECE_RADIUS * cell);
            content.stroke();
            return;
        }
    };
    fill_polygon(content, emblem.iter().map(|[across, up]| [x + across * cell, y + up * cell]));
}

fn draw_shape(content: &mut Content, shape: &Shape, from: [f32; 2], to: [f32; 2], cell: f32) {
    let [red, green, blue] = art::shape_colour(shape).map(|channel| f32::from(channel) / 255.0);
    if shape.is_circle() {
        circle(content.set_stroke_rgb(red, green, blue).set_line_width(0.08 * cell), from, 0.46 * cell);
        content.stroke();
    } else {
        let (shaft, head) = art::arrow(from, to, cell);
        fill_polygon(content.set_fill_rgb(red, green, blue), [&shaft[..2], &head, &shaft[2..]].concat());
    }
}

fn fill_polygon(content: &mut Content, corners: impl IntoIterator<Item = [f32; 2]>) {
    for (place, [x, y]) in corners.into_iter().enumerate() {
        if place == 0 {
            content.move_to(x, y);
        } else {
            content.line_to(x, y);
        }
    }
    content.close_path().fill_nonzero();
}

/// PDF has no arcs, so a circle is four curves.
fn circle(content: &mut Content, [x, y]: [f32; 2], radius: f32) {
    /// How far along the tangent a quarter's control points lie, in radii.
    const HANDLE: f32 = 0.5523;
    let handle = HANDLE * radius;
    content.move_to(x + radius, y);
    content.cubic_to(x + radius, y + handle, x + handle, y + radius, x, y + radius);
    content.cubic_to(x - handle, y + radius, x - radius, y + handle, x - radius, y);
    content.cubic_to(x - radius, y - handle, x - handle, y - radius, x, y - radius);
    content.cubic_to(x + handle, y - radius, x + radius, y - handle, x + radius, y);
}
