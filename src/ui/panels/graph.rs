//! White's chances through a reviewed game. A click or a drag goes to that move.

use super::evaluation::for_white;
use crate::app::Step;
use crate::coach::review::Review;
use crate::coach::verdict::Verdict;
use crate::game::Tree;
use crate::rules::Rules;
use crate::ui::View;
use crate::ui::theme::{BLACK_SHARE, WHITE_SHARE};
use crate::words::say;
use eframe::egui::{Mesh, Painter, Pos2, Rect, Role, Sense, Shape, StrokeKind, Ui, WidgetInfo, pos2, vec2};

/// Keeps a decided game's line, and the marks on it, inside the graph.
const INSET: f32 = 7.0;

pub fn show(view: &mut View, ui: &mut Ui, review: &Review) {
    let sheet = view.sheet();
    let palette = view.palette;
    let height = if ui.ctx().content_rect().height() > 860.0 { 84.0 } else { 52.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, say!(view, "review-graph")));
    let points = points(review, rect, sheet.game.rules());
    let painter = ui.painter();
    paint_shares(painter, rect, &points);
    painter.hline(rect.x_range(), rect.center().y, (1.0, palette.faint.gamma_multiply(0.5)));
    painter.rect_stroke(rect.expand(1.0), 8, (5.0, palette.card), StrokeKind::Middle);
    for (place, (reviewed, &at)) in review.moves.iter().zip(&points[1..]).enumerate() {
        if reviewed.node == sheet.cursor() {
            painter.vline(at.x, rect.y_range(), (2.0, palette.accent));
        }
        if review.turning_point == Some(place) {
            painter.circle_stroke(at, 8.0, (2.0, palette.danger));
        }
        if let Some(colour) = reviewed.judged.mark().and_then(|mark| palette.of_mark(mark)) {
            let radius = match reviewed.judged.verdict {
                Verdict::Blunder => 4.5,
                Verdict::Inaccuracy => 2.5,
                _ => 3.5,
            };
            painter.circle(at, radius, colour, (1.0, palette.card));
        }
    }
    if let Some(at) = response.interact_pointer_pos() {
        let share = (at.x - rect.left()) / rect.width();
        let ply = ((share * review.moves.len() as f32).round() as usize).min(review.moves.len());
        let node = ply.checked_sub(1).map_or(Tree::ROOT, |place| review.moves[place].node);
        if node != sheet.cursor() {
            view.act(Step::To(node));
        }
    }
}

/// One for the start, and one after each move.
fn points(review: &Review, rect: Rect, rules: Rules) -> Vec<Pos2> {
    let judged = || review.moves.iter().map(|reviewed| &reviewed.judged);
    let at_start = judged().take(1).map(|first| for_white(first.best.score, first.side));
    let scores = at_start.chain(judged().map(|judged| for_white(judged.score, judged.side)));
    let step = rect.width() / review.moves.len().max(1) as f32;
    let height = |chances: f32| rect.bottom() - INSET - (rect.height() - 2.0 * INSET) * chances;
    scores.enumerate().map(|(ply, score)| pos2(rect.left() + step * ply as f32, height(score.chances(rules)))).collect()
}

fn paint_shares(painter: &Painter, rect: Rect, points: &[Pos2]) {
    let mut area = Mesh::default();
    for (top, index) in points.iter().zip(0..) {
        area.colored_vertex(*top, WHITE_SHARE);
        area.colored_vertex(pos2(top.x, rect.bottom()), WHITE_SHARE);
        if index > 0 {
            area.indices.extend([0, 1, 2, 1, 2, 3].map(|corner| 2 * (index - 1) + corner));
        }
    }
    painter.rect_filled(rect, 0, BLACK_SHARE);
    painter.extend([Shape::mesh(area), Shape::line(points.to_vec(), (1.0, WHITE_SHARE))]);
}
