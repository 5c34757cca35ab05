//! The clickable list of moves, with comments and variations.

use super::move_rows::{Row, page, rows};
use crate::app::{Edit, Step};
use crate::format::write_short;
use crate::game::NodeId;
use crate::rules::Side;
use crate::ui::commands::Command;
use crate::ui::theme::{self, BODY};
use crate::ui::widgets::{button, caption, one_line, paragraph, text_at};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::{Align2, Frame, Margin, Response, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

const ROW: f32 = 27.0;
const RUN: f32 = 22.0;
const NUMBER: f32 = 42.0;
const DEEPEST_INDENT: usize = 6;
const MOST_MARKS: usize = 8;

pub fn show(view: &mut View, ui: &mut Ui) {
    let session = &view.state.session;
    let listed = view.local.listed.replace((session.game.id, session.cursor));
    if listed.is_none_or(|(id, _)| id != session.game.id) {
        view.local.folded.clear();
    }
    let height = ui.available_height();
    let resized = std::mem::replace(&mut view.local.list_height, height) != height;
    let follows = resized || listed != view.local.listed;
    let rows = rows(session.tree(), &view.local.folded, session.cursor);
    let page = page(session.tree(), &rows, session.cursor);
    let earlier = rows[..page.start].iter().flat_map(Row::moves).next_back();
    let later = rows[page.end..].iter().flat_map(Row::moves).next();
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(1.0).animated(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        if rows.is_empty() {
            indented(ui, 8, |ui| drop(caption(ui, say!(view, "moves-empty"))));
        }
        if follows && session.tree().parent(session.cursor).is_none() {
            ui.scroll_to_cursor(None);
        }
        turn_page(view, ui, earlier, "moves-earlier");
        for row in &rows[page] {
            match *row {
                Row::Pair(nodes) => pair(view, ui, nodes, follows),
                Row::Comment { node, before } => {
                    let notes = session.tree().notes(node);
                    indented(ui, 12, |ui| {
                        drop(paragraph(
                            ui,
                            if before { &notes.intro } else { &notes.comment }.trim(),
                            view.palette.faint,
                        ))
                    });
                }
                Row::Run { depth, ref nodes, opens } => {
                    let top = ui.cursor().top();
                    indented(ui, 12 + 12 * depth.min(DEEPEST_INDENT) as i8, |ui| run(view, ui, nodes, opens, follows));
                    for level in 0..depth.min(DEEPEST_INDENT) {
                        ui.painter().vline(
                            ui.max_rect().left() + 18.0 + 12.0 * level as f32,
                            top..=ui.cursor().top(),
                            (2.0, view.palette.control),
                        );
                    }
                }
            }
        }
        turn_page(view, ui, later, "moves-later");
        if later.is_none()
            && let Some(outcome) = session.game.outcome()
        {
            let text = crate::words::result_sign(Some(outcome));
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, theme::strong(BODY), view.palette.faint);
        }
    });
}

/// `nearest` is the move that lies just beyond this page.
fn turn_page(view: &mut View, ui: &mut Ui, nearest: Option<NodeId>, label: &str) {
    let Some(node) = nearest else { return };
    if button(say!(view, label)).small().width(ui.available_width()).clicked(ui) {
        view.act(Step::To(node));
    }
}

fn indented(ui: &mut Ui, left: i8, contents: impl FnOnce(&mut Ui)) {
    Frame::new().inner_margin(Margin { left, right: 8, top: 2, bottom: 2 }).show(ui, contents);
}

fn pair(view: &mut View, ui: &mut Ui, nodes: [Option<NodeId>; 2], follows: bool) {
    let tree = view.state.session.tree();
    let number =
        nodes.iter().flatten().filter_map(|&node| tree.parent(node)).map(|parent| tree.move_number(parent)).next();
    let width = ((ui.available_width() - NUMBER - 8.0) / 2.0).clamp(1.0, 170.0);
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(NUMBER, ROW), Sense::hover());
        let label = format!("{}.", number.unwrap_or(1));
        ui.painter().text(
            rect.right_center() - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            label,
            theme::regular(13.0),
            view.palette.faint,
        );
        for node in nodes {
            match node {
                Some(node) => cell(view, ui, node, Some(width), false, follows),
                None if nodes[1].is_some() => {
                    let (rect, _) = ui.allocate_exact_size(vec2(width, ROW), Sense::hover());
                    text_at(ui, rect.shrink2(vec2(8.0, 0.0)), "…", theme::regular(BODY), view.palette.faint);
                }
                None => {}
            }
        }
    });
}

fn run(view: &mut View, ui: &mut Ui, nodes: &[NodeId], opens: bool, follows: bool) {
    let tree = view.state.session.tree();
    ui.horizontal_wrapped(|ui| {
        if opens && tree.next(nodes[0]).is_some() {
            fold_switch(view, ui, nodes[0]);
        }
        let mut interrupted = true;
        let remark = |ui: &mut Ui, text: &str| {
            (!text.trim().is_empty()).then(|| caption(ui, format!(" {} ", text.trim()))).is_some()
        };
        for &node in nodes {
            interrupted |= remark(ui, &tree.notes(node).intro);
            cell(view, ui, node, None, interrupted, follows);
            interrupted = remark(ui, &tree.notes(node).comment);
        }
    });
}

fn fold_switch(view: &mut View, ui: &mut Ui, first: NodeId) {
    let folded = view.local.folded.contains(&first);
    let (rect, response) = ui.allocate_exact_size(vec2(16.0, RUN), Sense::click());
    let label = say!(view, if folded { "unfold-line" } else { "fold-line" });
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &label));
    let ink = if response.hovered() || response.has_focus() { view.palette.accent } else { view.palette.faint };
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        if folded { icons::NEXT } else { icons::DOWN },
        theme::icon(13.0),
        ink,
    );
    if response.on_hover_text(label).clicked() && !view.local.folded.remove(&first) {
        view.local.folded.insert(first);
        let session = &view.state.session;
        if session.tree().back_from(session.cursor).any(|node| node == first) {
            view.act(Step::To(first));
        }
    }
}

/// A move of the main line has a `width`; one of a variation takes what it needs, with its number.
fn cell(view: &mut View, ui: &mut Ui, node: NodeId, width: Option<f32>, interrupted: bool, follows: bool) {
    let (state, tree) = (view.state, view.state.session.tree());
    let (Some(parent), Some(mv)) = (tree.parent(node), tree.last_move(node)) else { return };
    let (marks, before) = (&tree.notes(node).marks, tree.position(parent));
    let mut text = if state.settings.short_notation { write_short(&mv, before) } else { mv.to_string() };
    text.extend(marks.iter().take(MOST_MARKS).map(|mark| format!("\u{2009}{mark}")));
    let number = format!("{}{}", tree.move_number(parent), if before.turn() == Side::White { "." } else { "…" });
    let named = format!("{number} {text}");
    let shown = if width.is_none() && (interrupted || before.turn() == Side::White) { &named } else { &text };
    let (current, size) = (node == state.session.cursor, if width.is_some() { BODY } else { 13.0 });
    let padding = if width.is_some() { 8.0 } else { 4.0 };
    let extent = width.map_or_else(
        || vec2(one_line(ui, shown, theme::regular(size), f32::INFINITY).size().x + 2.0 * padding, RUN),
        |width| vec2(width, ROW),
    );
    // The arrow keys walk the list, so Tab passes it by.
    let (rect, response) = ui.allocate_exact_size(extent, Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, current, &named));
    if current && follows {
        ui.scroll_to_rect(rect.expand2(vec2(0.0, ROW)), None);
    }
    if ui.is_rect_visible(rect) {
        if current || response.hovered() {
            let fill = if current { view.palette.accent.gamma_multiply(0.25) } else { view.palette.control };
            ui.painter().rect_filled(rect.shrink2(vec2(0.0, 1.0)), 6, fill);
        }
        let ink = marks.iter().find_map(|&mark| view.palette.of_mark(mark)).unwrap_or(view.palette.text);
        text_at(ui, rect.with_min_x(rect.left() + padding), shown, theme::regular(size), ink);
    }
    if response.clicked() || response.secondary_clicked() {
        view.act(Step::To(node));
    }
    menu(view, &response, node);
}

fn menu(view: &mut View, response: &Response, node: NodeId) {
    response.context_menu(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().button_padding) = (0.0, vec2(10.0, 5.0));
        ui.style_mut().wrap_mode = Some(eframe::egui::TextWrapMode::Extend);
        view.local.shows_notes |= ui.button(say!(view, "annotate")).clicked();
        if !view.state.session.tree().is_main(node) && ui.button(say!(view, "promote-line")).clicked() {
            view.act(Edit::Promote);
        }
        if ui.button(say!(view, "delete-from-here")).clicked() {
            view.act(Edit::Delete);
        }
        if ui.button(say!(view, Command::PlayFromHere.label())).clicked() {
            Command::PlayFromHere.run(view, ui.ctx());
        }
    });
}
