//! Draws one row of the move list, and takes the clicks on its moves.

use super::rows::{Row, Run};
use crate::app::{Command, Edit, Entering, Step};
use crate::coach::review::Unsigned;
use crate::game::NodeId;
use crate::ui::dialog::Dialog;
use crate::ui::theme::{self, BODY, GAP};
use crate::ui::widgets::{
    LONGEST_PARAGRAPH, caption, icon_at, paragraph, shortened, style_as_menu, text_at, text_width,
};
use crate::ui::{View, icons, keys};
use crate::words::say;
use eframe::egui::{Align2, Color32, Frame, Id, Margin, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};
use std::collections::HashSet;

pub const PAIR_HEIGHT: f32 = 27.0;
const RUN_HEIGHT: f32 = 22.0;
const RUN_TEXT: f32 = 13.0;
const NUMBER_WIDTH: f32 = 38.0;
const WIDEST_MOVE: f32 = 170.0;
const INDENT: i8 = 12;
/// Deeper variations are indented no further, or no room would be left for their moves.
const DEEPEST_INDENT: usize = 6;
/// A file may give a move any number of marks.
const MOST_MARKS: usize = 8;

/// What the list tells its rows, and hears from them, in one frame.
pub struct Painting {
    /// Whether the move on show is to be scrolled to.
    pub follows: bool,
    /// The first move of a variation that is to be folded or unfolded.
    pub fold_clicked: Option<NodeId>,
}

/// A move as the list writes it.
struct Written {
    number: String,
    /// With its marks.
    text: String,
    is_first_of_pair: bool,
}

impl Written {
    fn of(view: &View, node: NodeId) -> Option<Self> {
        let tree = view.sheet().tree();
        let parent = tree.parent(node)?;
        let mv = tree.last_move(node)?;
        let before = tree.position(parent);
        let mut text = view.words().move_name(&mv, before);
        for mark in tree.notes(node).marks.iter().take(MOST_MARKS) {
            text += &format!("\u{2009}{}", mark.sign());
        }
        let is_first_of_pair = before.begins_move();
        let number = format!("{}{}", tree.move_number(parent), if is_first_of_pair { "." } else { "…" });
        Some(Self { number, text, is_first_of_pair })
    }

    fn numbered(&self) -> String {
        format!("{} {}", self.number, self.text)
    }
}

pub fn row(view: &mut View, ui: &mut Ui, row: &Row, folded: &HashSet<NodeId>, painting: &mut Painting) {
    let tree = view.sheet().tree();
    ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
    match row {
        Row::Pair { first, second } => pair(view, ui, *first, *second),
        Row::Intro(node) => comment(view, ui, &tree.notes(*node).intro),
        Row::Comment(node) => comment(view, ui, &tree.notes(*node).comment),
        Row::Run(run) => {
            let levels = run.depth.min(DEEPEST_INDENT) as i8;
            let rect = indented(ui, INDENT * (levels + 1), |ui| variation(view, ui, run, folded, painting));
            for level in 1..=levels {
                let x = ui.max_rect().left() + f32::from(INDENT * level + INDENT / 2);
                ui.painter().vline(x, rect.y_range(), (2.0, view.palette.control));
            }
        }
    }
}

fn indented(ui: &mut Ui, left: i8, contents: impl FnOnce(&mut Ui)) -> Rect {
    Frame::new().inner_margin(Margin { left, right: 8, top: 2, bottom: 2 }).show(ui, contents).response.rect
}

fn comment(view: &View, ui: &mut Ui, text: &str) {
    let mut text = shortened(text.trim(), LONGEST_PARAGRAPH);
    if let Some(Unsigned { comment, reason, .. }) = Unsigned::of(&text) {
        // While the review is on show, its reasons are read there.
        let is_on_show = view.document().review.shown().is_some();
        text = if is_on_show { comment } else { format!("{comment} {reason}").trim().to_owned() };
    }
    if !text.is_empty() {
        indented(ui, INDENT, |ui| {
            paragraph(ui, text, view.palette.faint);
        });
    }
}

fn pair(view: &mut View, ui: &mut Ui, first: Option<NodeId>, second: Option<NodeId>) {
    let tree = view.sheet().tree();
    let faint = view.palette.faint;
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), PAIR_HEIGHT), Sense::hover());
    let Some(parent) = first.or(second).and_then(|node| tree.parent(node)) else { return };
    let number = format!("{}.", tree.move_number(parent));
    let font = theme::regular(RUN_TEXT);
    let number_width = NUMBER_WIDTH.max(text_width(ui, &number, font.clone()) + GAP);
    ui.painter().text(
        row.left_center() + vec2(number_width - GAP / 2.0, 0.0),
        Align2::RIGHT_CENTER,
        number,
        font,
        faint,
    );
    let width = ((row.width() - number_width) / 2.0).clamp(1.0, WIDEST_MOVE);
    let left = Rect::from_min_size(row.min + vec2(number_width, 0.0), vec2(width, PAIR_HEIGHT));
    let right = left.translate(vec2(width, 0.0));
    if first.is_none() {
        text_at(ui, left.shrink2(vec2(GAP, 0.0)), "…", theme::regular(BODY), faint);
    }
    for (node, rect) in [(first, left), (second, right)] {
        let Some(node) = node else { continue };
        let Some(written) = Written::of(view, node) else { continue };
        let response = take_clicks(view, ui, rect, node, &written);
        // A long capture is set smaller before it is cut.
        let room = rect.with_min_x(rect.left() + 6.0);
        let fit = room.width() / text_width(ui, &written.text, theme::regular(BODY));
        let size = (BODY * fit).floor().clamp(10.0, BODY);
        text_at(ui, room, &written.text, theme::regular(size), ink_of(view, node));
        if size < BODY {
            response.on_hover_text(written.text);
        }
    }
}

fn variation(view: &mut View, ui: &mut Ui, run: &Run, folded: &HashSet<NodeId>, painting: &mut Painting) {
    let tree = view.sheet().tree();
    let first = run.nodes[0];
    ui.horizontal_wrapped(|ui| {
        if run.opens && tree.next(first).is_some() && fold_switch(view, ui, first, folded.contains(&first)) {
            painting.fold_clicked = Some(first);
        }
        // A move that does not follow straight on from the last needs its number.
        let mut is_interrupted = true;
        for &node in &run.nodes {
            let Some(written) = Written::of(view, node) else { continue };
            is_interrupted |= remark(ui, &tree.notes(node).intro);
            let text =
                if is_interrupted || written.is_first_of_pair { written.numbered() } else { written.text.clone() };
            let font = theme::regular(RUN_TEXT);
            let (rect, _) =
                ui.allocate_exact_size(vec2(text_width(ui, &text, font.clone()) + GAP, RUN_HEIGHT), Sense::hover());
            take_clicks(view, ui, rect, node, &written);
            text_at(ui, rect.with_min_x(rect.left() + GAP / 2.0), &text, font, ink_of(view, node));
            if painting.follows && node == view.sheet().cursor() {
                ui.scroll_to_rect(rect, None);
            }
            is_interrupted = remark(ui, &tree.notes(node).comment);
        }
    });
}

/// A comment among the moves of a variation. Returns whether there was any.
fn remark(ui: &mut Ui, text: &str) -> bool {
    let text = shortened(text.trim(), LONGEST_PARAGRAPH);
    if text.is_empty() {
        return false;
    }
    caption(ui, format!(" {text} "));
    true
}

/// Returns whether it was clicked.
fn fold_switch(view: &mut View, ui: &mut Ui, first: NodeId, is_folded: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(16.0, RUN_HEIGHT), Sense::click());
    let label = say!(view, if is_folded { "unfold-line" } else { "fold-line" });
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    let ink = if response.hovered() || response.has_focus() { view.palette.accent } else { view.palette.faint };
    icon_at(ui, rect.center(), if is_folded { icons::NEXT } else { icons::DOWN }, RUN_TEXT, ink);
    let is_clicked = response.on_hover_text(label).clicked();
    let sheet = view.sheet();
    // The move on show can't be hidden.
    if is_clicked && !is_folded && sheet.tree().back_from(sheet.cursor()).any(|node| node == first) {
        view.act(Step::To(first));
    }
    is_clicked
}

fn ink_of(view: &View, node: NodeId) -> Color32 {
    let marks = &view.sheet().tree().notes(node).marks;
    marks.iter().find_map(|&mark| view.palette.of_mark(mark)).unwrap_or(view.palette.text)
}

/// Makes `rect` a button for the move, and fills it if that is on show or pointed at.
fn take_clicks(view: &mut View, ui: &Ui, rect: Rect, node: NodeId, written: &Written) -> Response {
    let is_current = node == view.sheet().cursor();
    // The arrow keys walk the list, so Tab passes it by.
    let response = ui.interact(rect, Id::unique(("move", node)), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, written.numbered()));
    if is_current || response.hovered() {
        let fill = if is_current { view.palette.accent.gamma_multiply(0.25) } else { view.palette.control };
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 1.0)), 6, fill);
    }
    if response.clicked() || response.secondary_clicked() {
        view.act(Step::To(node));
    }
    response.context_menu(|ui| menu(view, ui, node));
    response
}

fn menu(view: &mut View, ui: &mut Ui, node: NodeId) {
    // The items work on the move on show, and the computer's reply may have taken its place.
    if view.sheet().cursor() != node {
        view.act(Step::To(node));
    }
    style_as_menu(ui);
    if ui.button(say!(view, "annotate")).clicked() {
        view.local.tools.open_notes();
    }
    if !view.sheet().tree().is_main(node) && ui.button(say!(view, "promote-line")).clicked() {
        view.act(Edit::Promote);
    }
    let ways = [(Entering::Replace, "moves-replace"), (Entering::Insert, "moves-insert"), (Entering::Add, "moves-add")];
    for (how, label) in ways {
        if ui.button(format!("{}…", say!(view, label))).clicked() {
            view.local.dialog = Some(Dialog::Moves(how, String::new()));
        }
    }
    if ui.button(say!(view, "delete-from-here")).clicked() {
        view.act(Edit::Delete);
    }
    if ui.button(say!(view, keys::label(Command::PlayFromHere))).clicked() {
        view.run(Command::PlayFromHere, ui.ctx());
    }
}
