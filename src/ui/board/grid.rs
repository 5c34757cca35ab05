//! Where each square lies, and the painting of squares, coordinates and arrows.

use crate::format::diagram::art;
use crate::game::{Colour, Shape};
use crate::rules::{Move, Rules, Square};
use crate::ui::theme::{self, BoardColours};
use eframe::egui::emath::GuiRounding;
use eframe::egui::{self, Align2, Color32, CornerRadius, FontId, Pos2, Rect, Stroke, Ui, Vec2, vec2};

/// A board of some size, seen from one side.
pub struct Grid {
    pub rect: Rect,
    /// The side of a square: a whole number of pixels, so that edges are crisp.
    pub cell: f32,
    pub rules: Rules,
    pub colours: BoardColours,
    flipped: bool,
}

impl Grid {
    pub fn new(ui: &Ui, room: Rect, rules: Rules, flipped: bool, colours: BoardColours) -> Self {
        let scale = ui.pixels_per_point();
        let count = f32::from(rules.board_size());
        let cell = (room.width() * scale / count).floor().max(1.0) / scale;
        let corner = (room.center() - Vec2::splat(cell * count / 2.0)).round_to_pixels(scale);
        Self { rect: Rect::from_min_size(corner, Vec2::splat(cell * count)), cell, rules, colours, flipped }
    }

    fn last(&self) -> u8 {
        self.rules.board_size() - 1
    }

    /// The column and row, from the top left.
    pub fn place(&self, square: Square) -> [u8; 2] {
        if self.flipped {
            [self.last() - square.file(), square.rank()]
        } else {
            [square.file(), self.last() - square.rank()]
        }
    }

    pub fn square(&self, square: Square) -> Rect {
        let [column, row] = self.place(square).map(f32::from);
        Rect::from_min_size(self.rect.min + vec2(column, row) * self.cell, Vec2::splat(self.cell))
    }

    pub fn centre(&self, square: Square) -> Pos2 {
        self.square(square).center()
    }

    pub fn square_at(&self, at: Pos2) -> Option<Square> {
        self.rules.squares().find(|&square| self.square(square).contains(at))
    }

    pub fn colour(&self, square: Square) -> Color32 {
        if square.is_dark() { self.colours.dark } else { self.colours.light }
    }

    /// The squares in the board's corners are rounded there.
    pub fn fill(&self, ui: &Ui, square: Square, colour: Color32) {
        let last = self.last();
        let radius = (self.cell / 9.0).clamp(2.0, 10.0) as u8;
        let at = |corner: [u8; 2]| if self.place(square) == corner { radius } else { 0 };
        let corners = CornerRadius { nw: at([0, 0]), ne: at([last, 0]), sw: at([0, last]), se: at([last, last]) };
        ui.painter().rect_filled(self.square(square), corners, colour);
    }

    pub fn paint_squares(&self, ui: &Ui) {
        for square in self.rules.squares() {
            self.fill(ui, square, self.colour(square));
        }
    }

    fn coordinate_font(&self) -> FontId {
        theme::strong((self.cell * 0.185).clamp(8.0, 16.0).round())
    }

    /// The number of every square that has one. They go over the pieces, which would hide them on a small board.
    pub fn paint_numbers(&self, ui: &Ui, has_piece: impl Fn(Square) -> bool) {
        for square in self.rules.squares() {
            self.paint_number(ui, square, has_piece(square));
        }
    }

    /// The number of `square`, if it has one. Over a piece it lies on a tab of the square's own colour.
    pub fn paint_number(&self, ui: &Ui, square: Square, has_piece: bool) {
        /// The tab reaches this far beyond the digits at each side.
        const MARGIN: f32 = 1.5;
        let Some(number) = self.rules.notation().number(square) else { return };
        let digits = ui.painter().layout_no_wrap(number.to_string(), self.coordinate_font(), self.colours.light);
        let tab = Rect::from_min_size(self.square(square).min, digits.size() + vec2(2.0 * MARGIN, 0.0));
        if has_piece {
            let inner_corner = CornerRadius { se: (tab.height() / 3.0) as u8, ..CornerRadius::ZERO };
            ui.painter().rect_filled(tab, inner_corner, self.colours.dark);
        }
        ui.painter().galley(tab.min + vec2(MARGIN, 0.0), digits, self.colours.light);
    }

    /// The letters and ranks along two edges, unless the squares are known by numbers.
    pub fn paint_edges(&self, ui: &Ui) {
        if self.rules.notation().is_numeric() {
            return;
        }
        let font = self.coordinate_font();
        let inset = self.cell * 0.035;
        let on_light = self.colours.dark.lerp_to_gamma(Color32::BLACK, 0.15);
        for square in self.rules.squares() {
            let ink = if square.is_dark() { self.colours.light } else { on_light };
            let rect = self.square(square).shrink2(vec2(inset + 1.0, inset));
            let [column, row] = self.place(square);
            if column == 0 {
                ui.painter().text(rect.left_top(), Align2::LEFT_TOP, square.rank() + 1, font.clone(), ink);
            }
            if row == self.last() {
                let corner = rect.right_bottom() + vec2(0.0, inset);
                ui.painter().text(corner, Align2::RIGHT_BOTTOM, square.file_letter(), font.clone(), ink);
            }
        }
    }

    /// An arrow for each hop.
    pub fn paint_move(&self, ui: &Ui, mv: &Move, colour: Colour, opacity: f32) {
        for hop in mv.route().windows(2) {
            self.paint_shape(ui, &Shape::new(colour, hop[0], hop[1]), opacity);
        }
    }

    pub fn paint_shape(&self, ui: &Ui, shape: &Shape, opacity: f32) {
        let [red, green, blue] = art::shape_colour(shape);
        let colour = Color32::from_rgb(red, green, blue).gamma_multiply(opacity);
        if shape.is_circle() {
            ui.painter().circle_stroke(
                self.centre(shape.from),
                0.42 * self.cell,
                Stroke::new(0.075 * self.cell, colour),
            );
            return;
        }
        let (shaft, head) = art::arrow(self.centre(shape.from).into(), self.centre(shape.to).into(), self.cell);
        for corners in [&shaft[..], &head] {
            ui.painter().add(egui::Shape::convex_polygon(
                corners.iter().map(Pos2::from).collect(),
                colour,
                Stroke::NONE,
            ));
        }
    }
}
