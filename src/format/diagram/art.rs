//! The pieces, arrows and colours, drawn once for both the window and diagrams.

use crate::format::fonts;
use crate::game::{Colour, Shape};
use crate::rules::{Kind, Piece, Side};
use resvg::{tiny_skia, usvg};

/// The side of a square, in the drawings' units.
pub const SQUARE: f32 = 100.0;

/// The SVG definitions that the pieces are filled with.
pub const GRADIENTS: &str = concat!(
    r##"<radialGradient id="White" cx=".36" cy=".3" r=".8"><stop stop-color="#fffefa"/><stop offset="1" stop-color="#e2d8bf"/></radialGradient>"##,
    r##"<radialGradient id="Black" cx=".36" cy=".3" r=".8"><stop stop-color="#57534f"/><stop offset="1" stop-color="#22201e"/></radialGradient>"##,
    r##"<radialGradient id="shadow"><stop offset=".78" stop-opacity=".42"/><stop offset="1" stop-opacity="0"/></radialGradient>"##,
);

/// The colours of one side's pieces.
struct Finish {
    /// The id of the face's fill among the [`GRADIENTS`].
    face: &'static str,
    edge: &'static str,
    rim: &'static str,
    groove: &'static str,
    gold: &'static str,
}

impl Finish {
    fn of(side: Side) -> Self {
        match side {
            Side::White => Self { face: "White", edge: "#b5a785", rim: "#8f8263", groove: "#c6b997", gold: "#b98408" },
            Side::Black => Self { face: "Black", edge: "#121110", rim: "#8d8781", groove: "#6d6863", gold: "#f0c24b" },
        }
    }
}

/// A piece within one square. It needs [`GRADIENTS`].
pub fn piece(piece: Piece) -> String {
    let Finish { face, edge, rim, groove, gold } = Finish::of(piece.side);
    let disc = |y: f32, ry: f32| {
        let lower = y + 7.0;
        format!(
            r#"<path d="M12 {y}v7a38 {ry} 0 0 0 76 0v-7z" fill="{edge}"/><path d="M12 {y}V{lower}a38 {ry} 0 0 0 76 0V{y}" fill="none" stroke="{rim}" stroke-opacity=".55" stroke-width="1"/><ellipse cx="50" cy="{y}" rx="38" ry="{ry}" fill="url(#{face})" stroke="{rim}" stroke-width="1.3"/>"#
        )
    };
    let ring = |y: f32, rx: f32, ry: f32| {
        format!(r#"<ellipse cx="50" cy="{y}" rx="{rx}" ry="{ry}" fill="none" stroke="{groove}" stroke-width="1.6"/>"#)
    };
    let shadow = r#"<ellipse cx="50.5" cy="56" rx="44" ry="42" fill="url(#shadow)"/>"#.to_owned();
    let emblem = |path: &str| {
        format!(r#"<path d="{path}" fill="{gold}" stroke="{gold}" stroke-width="2" stroke-linejoin="round"/>"#)
    };
    match piece.kind {
        Kind::Man => [shadow, disc(46.0, 36.5), ring(46.0, 27.0, 26.0), ring(46.0, 16.0, 15.4)].concat(),
        Kind::Queen => [shadow, disc(46.0, 36.5), ring(46.0, 29.0, 28.0), emblem("M50 27 65 46 50 65 35 46z")].concat(),
        Kind::King => {
            let crown = emblem("M34 46 30 26 42 35 50 20 58 35 70 26 66 46zM35 50H65V52H35z");
            [shadow, disc(54.0, 32.0), disc(38.0, 32.0), crown].concat()
        }
    }
}

/// One piece as a whole SVG document.
pub fn piece_svg(drawn: Piece) -> String {
    let body = piece(drawn);
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><defs>{GRADIENTS}</defs>{body}</svg>"#)
}

/// The red, green and blue of an arrow or circle.
pub fn shape_colour(shape: &Shape) -> [u8; 3] {
    match shape.colour {
        Colour::Green => [0x1f, 0x7d, 0x4a],
        Colour::Red => [0xc9, 0x32, 0x2d],
        Colour::Blue => [0x22, 0x62, 0xc9],
        Colour::Yellow => [0xe8, 0xa3, 0x0c],
    }
}

/// The corners of an arrow between two centres: its shaft's four, then its head's three.
pub fn arrow(from: [f32; 2], to: [f32; 2], square: f32) -> ([[f32; 2]; 4], [[f32; 2]; 3]) {
    // An arrow's measures, in squares.
    const GAP_AT_TAIL: f32 = 0.12;
    const HEAD_LENGTH: f32 = 0.42;
    const HALF_SHAFT: f32 = 0.075;
    const HALF_HEAD: f32 = 0.23;
    let length = (to[0] - from[0]).hypot(to[1] - from[1]).max(f32::EPSILON);
    let x = (to[0] - from[0]) / length;
    let y = (to[1] - from[1]) / length;
    let at =
        |along: f32, aside: f32| [from[0] + x * along - y * aside * square, from[1] + y * along + x * aside * square];
    let tail = GAP_AT_TAIL * square;
    let neck = length - HEAD_LENGTH * square;
    let shaft = [at(tail, -HALF_SHAFT), at(neck, -HALF_SHAFT), at(neck, HALF_SHAFT), at(tail, HALF_SHAFT)];
    let head = [at(neck, -HALF_HEAD), at(length, 0.0), at(neck, HALF_HEAD)];
    (shaft, head)
}

/// Draws one of our own SVG documents that many pixels wide.
pub fn render(svg: &str, width: u32) -> Option<tiny_skia::Pixmap> {
    let resolvers = usvg::Resolvers { font: &EmbeddedFonts, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).ok()?;
    let scale = width as f32 / tree.size().width();
    let mut pixmap = tiny_skia::Pixmap::new(width, (tree.size().height() * scale).round() as u32)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(pixmap)
}

/// Gives the renderer our own fonts, so that a diagram looks the same on every computer.
struct EmbeddedFonts;

impl EmbeddedFonts {
    const REGULAR: usvg::FontKey = usvg::FontKey(0);
    const GEORGIAN: usvg::FontKey = usvg::FontKey(1);
}

impl usvg::FontResolver for EmbeddedFonts {
    fn select_font(&self, _: &usvg::Font) -> Option<usvg::FontKey> {
        Some(Self::REGULAR)
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, used: &[usvg::FontKey]) -> Option<usvg::FontKey> {
        if used.contains(&Self::GEORGIAN) { None } else { Some(Self::GEORGIAN) }
    }

    fn load(&self, key: usvg::FontKey) -> Option<usvg::FontData> {
        let font = if key == Self::GEORGIAN { fonts::GEORGIAN } else { fonts::REGULAR };
        Some(usvg::FontData::new(font, 0))
    }
}
