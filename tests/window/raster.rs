//! Draws a frame with no graphics card, so that a picture of the window is the same on every machine.

use eframe::egui::epaint::{ImageData, Mesh, Primitive, Vertex};
use eframe::egui::{Color32, ColorImage, Context, FullOutput, Pos2, Rect, TextureId, TexturesDelta, pos2};
use resvg::tiny_skia::{IntSize, Pixmap};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// The fonts' atlas and the pictures of the pieces, as the window has made them so far.
#[derive(Clone, Default)]
pub struct Textures(Rc<RefCell<HashMap<TextureId, ColorImage>>>);

impl egui_kittest::TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        let mut textures = self.0.borrow_mut();
        for (id, changes) in delta.set.drain() {
            for change in changes {
                let ImageData::Color(patch) = &change.image;
                match change.pos {
                    Some(corner) => paste(patch, textures.get_mut(&id).unwrap(), corner),
                    None => drop(textures.insert(id, (**patch).clone())),
                }
            }
        }
        delta.free.clear();
    }
}

fn paste(patch: &ColorImage, whole: &mut ColorImage, [left, top]: [usize; 2]) {
    for y in 0..patch.height() {
        for x in 0..patch.width() {
            whole[(left + x, top + y)] = patch[(x, y)];
        }
    }
}

impl Textures {
    pub fn draw(&self, ctx: &Context, output: &FullOutput) -> Pixmap {
        let screen = ctx.content_rect();
        let mut canvas = ColorImage::filled([screen.width() as usize, screen.height() as usize], Color32::BLACK);
        for clipped in ctx.tessellate(output.shapes.clone(), 1.0) {
            if let Primitive::Mesh(mesh) = &clipped.primitive {
                draw_mesh(&mut canvas, mesh, &self.0.borrow()[&mesh.texture_id], clipped.clip_rect.intersect(screen));
            }
        }
        let size = IntSize::from_wh(canvas.width() as u32, canvas.height() as u32).unwrap();
        let bytes = canvas.pixels().iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b(), 255]).collect();
        Pixmap::from_vec(bytes, size).unwrap()
    }
}

fn draw_mesh(canvas: &mut ColorImage, mesh: &Mesh, texture: &ColorImage, clip: Rect) {
    for triangle in mesh.triangles() {
        let corners = triangle.map(|index| mesh.vertices[index as usize]);
        let bounds = Rect::from_points(&corners.map(|corner| corner.pos)).expand(1.0).intersect(clip);
        for y in bounds.top().round() as usize..bounds.bottom().round() as usize {
            for x in bounds.left().round() as usize..bounds.right().round() as usize {
                // Just off the centre, so that no pixel lies on the edge between two triangles.
                if let Some(weights) = weights_at(&corners, pos2(x as f32 + 0.503, y as f32 + 0.4981)) {
                    canvas[(x, y)] = canvas[(x, y)].blend(colour_at(&corners, weights, texture));
                }
            }
        }
    }
}

/// How near the point is to each corner. `None` if it is outside the triangle.
fn weights_at(corners: &[Vertex; 3], point: Pos2) -> Option<[f32; 3]> {
    let area = |a: Pos2, b: Pos2, c: Pos2| (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
    let [a, b, c] = corners.map(|corner| corner.pos);
    let whole = area(a, b, c);
    let weights = [area(point, b, c) / whole, area(point, c, a) / whole, area(point, a, b) / whole];
    weights.iter().all(|&weight| weight >= 0.0 && weight.is_finite()).then_some(weights)
}

fn colour_at(corners: &[Vertex; 3], weights: [f32; 3], texture: &ColorImage) -> Color32 {
    let mixed = |of: &dyn Fn(&Vertex) -> f32| (0..3).map(|corner| weights[corner] * of(&corners[corner])).sum::<f32>();
    let x = (mixed(&|corner| corner.uv.x) * texture.width() as f32) as usize;
    let y = (mixed(&|corner| corner.uv.y) * texture.height() as f32) as usize;
    let texel = texture[(x.min(texture.width() - 1), y.min(texture.height() - 1))];
    let channel = |at: usize| (mixed(&|corner| corner.color[at].into()) * f32::from(texel[at]) / 255.0).round() as u8;
    Color32::from_rgba_premultiplied(channel(0), channel(1), channel(2), channel(3))
}
