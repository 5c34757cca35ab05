//! The bar beside the board that shows who stands better, and by how much.

use crate::engine::Score;
use crate::rules::Side;
use crate::ui::View;
use crate::ui::theme::{self, BLACK_SHARE, WHITE_SHARE};
use crate::words::say;
use eframe::egui::{Align2, Id, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

const SECONDS_TO_MOVE: f32 = 0.25;
const RADIUS: u8 = 5;

/// A score of `side`, as White sees it.
pub fn for_white(score: Score, side: Side) -> Score {
    if side == Side::White { score } else { -score }
}

/// It shows the engine's score, or else the review's.
pub fn show(view: &View, ui: &Ui, rect: Rect) {
    let document = view.document();
    let score = if document.analysis.shows_lines {
        document.analysis.score
    } else if let Some(judged) = document.judged() {
        for_white(judged.score, judged.side)
    } else {
        return;
    };
    let id = Id::unique("evaluation");
    let seconds = if view.settings().animation { SECONDS_TO_MOVE } else { 0.0 };
    let chances = score.chances(document.sheet.game.rules());
    let height = rect.height() * ui.ctx().animate_value_with_time(id, chances, seconds);
    let is_flipped = document.board.is_flipped;
    let white = if is_flipped { rect.with_max_y(rect.top() + height) } else { rect.with_min_y(rect.bottom() - height) };
    let painter = ui.painter();
    painter.rect_filled(rect, RADIUS, BLACK_SHARE);
    painter.with_clip_rect(white).rect_filled(rect, RADIUS, WHITE_SHARE);
    painter.rect_stroke(rect, RADIUS, (1.0, view.palette.hover), StrokeKind::Inside);
    painter.hline(rect.x_range(), rect.center().y, (1.0, view.palette.faint));

    // The number stands at the end of the side that leads.
    let white_leads = chances >= 0.5;
    let end = if white_leads == is_flipped {
        rect.center_top() + vec2(0.0, 12.0)
    } else {
        rect.center_bottom() - vec2(0.0, 12.0)
    };
    let ink = if white_leads { BLACK_SHARE } else { WHITE_SHARE };
    painter.text(end, Align2::CENTER_CENTER, lead(score), theme::strong(11.0), ink);

    let label = say!(view, "evaluation", score = score.to_string());
    let response = ui.interact(rect, id, Sense::hover()).on_hover_text(&label);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &label));
}

/// The size of the score in as few signs as the bar is wide: men to a tenth, or the moves to a win.
fn lead(score: Score) -> String {
    let text = score.to_string();
    let unsigned = text.trim_start_matches(['+', '-']);
    match unsigned.parse::<f32>() {
        Ok(men) if men < 9.95 => format!("{men:.1}"),
        Ok(men) => format!("{men:.0}"),
        Err(_) => unsigned.to_owned(),
    }
}
