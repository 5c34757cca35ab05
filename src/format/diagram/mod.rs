//! Pictures of positions.

pub mod art;
pub(crate) mod labels;

use crate::game::Shape;
use crate::rules::{Position, Square};
use art::SQUARE;
use labels::labels;

/// The room around the board for its letters and numbers, in the drawings' units.
const MARGIN: f32 = 44.0;
/// The height that a caption adds.
const CAPTION: f32 = 56.0;
/// The font size of the letters and numbers.
const LABEL_SIZE: f32 = 28.0;
/// The font size of a caption that is short enough to fit.
const CAPTION_SIZE: f32 = 32.0;
/// About this many letters fit in a width that equals the font size.
const LETTERS_AN_EM: f32 = 1.7;
/// One pixel for each unit of a board of eight squares with its margins.
const PNG_WIDTH: u32 = 888;

/// A picture of a position, as SVG or PNG.
#[derive(Clone, Debug)]
pub struct Diagram {
    position: Position,
    flipped: bool,
    shapes: Vec<Shape>,
    caption: String,
}

impl Diagram {
    /// The position from White's side.
    pub fn new(position: &Position) -> Self {
        Self { position: *position, flipped: false, shapes: Vec::new(), caption: String::new() }
    }

    /// From Black's side, or not.
    #[must_use]
    pub fn flipped(self, flipped: bool) -> Self {
        Self { flipped, ..self }
    }

    /// With arrows and circles.
    #[must_use]
    pub fn shapes(self, shapes: &[Shape]) -> Self {
        Self { shapes: shapes.to_vec(), ..self }
    }

    /// With one line of text below it.
    #[must_use]
    pub fn caption(self, caption: &str) -> Self {
        Self { caption: caption.trim().to_owned(), ..self }
    }

    /// The bytes of a PNG file.
    pub fn png(&self) -> Vec<u8> {
        let pixmap = art::render(&self.svg(), PNG_WIDTH).expect("a diagram's own SVG is valid");
        pixmap.encode_png().expect("a picture can be encoded in memory")
    }

    /// The text of an SVG file.
    pub fn svg(&self) -> String {
        let rules = self.position.rules();
        let board = f32::from(rules.board_size()) * SQUARE;
        let width = board + 2.0 * MARGIN;
        let height = width + if self.caption.is_empty() { 0.0 } else { CAPTION };
        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="Inter, 'Noto Sans Georgian', sans-serif" text-anchor="middle"><defs>{}</defs><rect width="{width}" height="{height}" fill="#fff"/><rect x="{MARGIN}" y="{MARGIN}" width="{board}" height="{board}" fill="#f2e3c6"/>"##,
            art::GRADIENTS
        );
        let text = |x: f32, y: f32, size: f32, text: &str| {
            format!(r##"<text x="{x}" y="{y}" font-size="{size}" fill="#333">{}</text>"##, escaped(text))
        };
        for square in rules.squares().filter(|square| square.is_dark()) {
            let [x, y] = self.corner(square);
            svg += &format!(r##"<rect x="{x}" y="{y}" width="{SQUARE}" height="{SQUARE}" fill="#b88a62"/>"##);
        }
        for label in labels(rules, self.flipped) {
            let [x, y] = self.centre(label.square);
            let [x, y] = if label.is_below { [x, width - 10.0] } else { [MARGIN / 2.0, y + 10.0] };
            svg += &text(x, y, LABEL_SIZE, &label.text);
        }
        svg += &format!(
            r##"<rect x="{MARGIN}" y="{MARGIN}" width="{board}" height="{board}" fill="none" stroke="#4a4038" stroke-width="3"/>"##
        );
        for (square, piece) in self.position.pieces() {
            let [x, y] = self.corner(square);
            svg += &format!(r#"<g transform="translate({x} {y})">{}</g>"#, art::piece(piece));
        }
        svg.extend(self.shapes.iter().map(|shape| self.shape(shape)));
        if !self.caption.is_empty() {
            let size = (LETTERS_AN_EM * board / self.caption.chars().count() as f32).min(CAPTION_SIZE);
            svg += &text(width / 2.0, height - 20.0, size, &self.caption);
        }
        svg + "</svg>\n"
    }

    /// The top left corner of a square.
    fn corner(&self, square: Square) -> [f32; 2] {
        let last = self.position.rules().board_size() - 1;
        let column = if self.flipped { last - square.file() } else { square.file() };
        let row = if self.flipped { square.rank() } else { last - square.rank() };
        [column, row].map(|place| MARGIN + f32::from(place) * SQUARE)
    }

    fn centre(&self, square: Square) -> [f32; 2] {
        self.corner(square).map(|at| at + SQUARE / 2.0)
    }

    /// An arrow or a circle, as an SVG element.
    fn shape(&self, shape: &Shape) -> String {
        let [red, green, blue] = art::shape_colour(shape);
        let colour = format!("rgb({red},{green},{blue})");
        if shape.is_circle() {
            let [x, y] = self.centre(shape.from);
            return format!(r#"<circle cx="{x}" cy="{y}" r="45" fill="none" stroke="{colour}" stroke-width="8"/>"#);
        }
        let (shaft, head) = art::arrow(self.centre(shape.from), self.centre(shape.to), SQUARE);
        let outline = [&shaft[..2], &head, &shaft[2..]].concat();
        let points: String = outline.iter().map(|[x, y]| format!("{x:.1},{y:.1} ")).collect();
        format!(r#"<polygon points="{points}" fill="{colour}" opacity=".85"/>"#)
    }
}

/// Text that stays text in SVG and HTML.
pub(crate) fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
