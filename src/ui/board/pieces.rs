//! Pictures of the pieces, drawn at just the size that they are shown.

use crate::format::diagram::art;
use crate::rules::Piece;
use eframe::egui::{Color32, ColorImage, Rect, TextureHandle, TextureOptions, Ui, pos2};
use std::collections::HashMap;

/// Resizing the window leaves a trail of sizes; beyond this many pictures they are all dropped.
const MOST: usize = 96;

/// By piece, and by its size in pixels.
#[derive(Default)]
pub struct Pieces(HashMap<(Piece, u32), TextureHandle>);

impl Pieces {
    pub fn paint(&mut self, ui: &Ui, rect: Rect, piece: Piece, opacity: f32) {
        let pixels = ((rect.width() * ui.pixels_per_point()).round() as u32).clamp(1, 1024);
        if self.0.len() > MOST {
            self.0.clear();
        }
        let texture = self.0.entry((piece, pixels)).or_insert_with(|| {
            let drawn = art::render(&art::piece_svg(piece), pixels);
            let image = drawn.map_or_else(ColorImage::example, |it| {
                ColorImage::from_rgba_premultiplied([pixels as usize; 2], it.data())
            });
            ui.ctx().load_texture("piece", image, TextureOptions::LINEAR)
        });
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(texture.id(), rect, whole, Color32::WHITE.gamma_multiply(opacity));
    }
}
