//! A review: its progress, the graph of the game, the count of mistakes, and the lesson to take away.

use super::{graph, status};
use crate::app::{ReviewAction, Step};
use crate::coach::review::{Effort, Review};
use crate::coach::verdict::Verdict;
use crate::format::numbered;
use crate::game::NodeId;
use crate::rules::Side;
use crate::ui::commands::Intent;
use crate::ui::widgets::{button, caption, header, paragraph, progress_bar};
use crate::ui::{View, icons};
use crate::words::say;
use eframe::egui::Ui;

/// With less than this beside its button, the heading goes without a title.
const TITLE_ROOM: f32 = 130.0;
/// In a lower window the graph would push the reason out of sight.
const LOW_WINDOW: f32 = 680.0;

/// Where there is room the graph stands above the reason, whose length varies, so that it stays under the pointer.
pub fn show(view: &mut View, ui: &mut Ui, close: impl FnOnce(&mut View, &mut Ui)) {
    let reviewing = &view.document().review;
    ui.spacing_mut().item_spacing.y = 6.0;
    heading(view, ui, close);
    if let Some(share) = reviewing.progress {
        progress_bar(ui, share);
    }
    let Some(review) = reviewing.shown() else { return };
    let has_room_for_both = ui.ctx().content_rect().height() >= LOW_WINDOW;
    if has_room_for_both {
        graph::show(view, ui, review);
    }
    if verdict(view, ui) {
        ui.separator();
    }
    if !has_room_for_both {
        graph::show(view, ui, review);
    }
    findings(view, ui, review);
    efforts(view, ui);
}

/// What the review says of the move on show. Returns whether it says anything.
fn verdict(view: &mut View, ui: &mut Ui) -> bool {
    let cursor = view.sheet().cursor();
    let Some(parent) = view.sheet().tree().parent(cursor) else {
        caption(ui, say!(view, "review-invitation"));
        return true;
    };
    let Some(judged) = view.document().judged() else { return false };
    let mark = judged.praise.map(|praise| praise.mark().to_string()).unwrap_or_default();
    let before = view.sheet().tree().position(parent);
    let mut verdict = status::of_verdict(view, judged, before, move_text(view, cursor) + &mark);
    verdict = verdict.offer_to_show(judged.explanation.as_ref());
    if judged.verdict.is_slip() {
        verdict = verdict.offer("try-again", Intent::act(ReviewAction::TryAgain));
    }
    verdict.show(view, ui);
    true
}

fn heading(view: &mut View, ui: &mut Ui, close: impl FnOnce(&mut View, &mut Ui)) {
    let document = view.document();
    if document.review.shown().is_none() {
        return header(ui, &say!(view, "review-running"), |ui| {
            if button(say!(view, "cancel")).small().clicked(ui) {
                view.act(ReviewAction::Close);
            }
        });
    }
    let next = button(say!(view, "review-next")).small().enabled(document.next_mistake().is_some());
    let title = say!(view, if document.review.progress.is_some() { "review-deepening" } else { "tool-review" });
    let has_room = ui.available_width() > next.natural_width(ui) + TITLE_ROOM;
    header(ui, if has_room { &title } else { "" }, |ui| {
        close(view, ui);
        if next.clicked(ui) {
            view.act(ReviewAction::NextMistake);
        }
    });
}

fn findings(view: &mut View, ui: &mut Ui, review: &Review) {
    if let Some(turning) = review.turning_move() {
        let label = say!(view, "review-turning-point", mv = move_text(view, turning.node));
        if button(label).icon(icons::TARGET).quiet().small().clicked(ui) {
            view.act(Step::To(turning.node));
        }
    }
    let own = view.document().own_side;
    let takeaway = review.takeaway(own.unwrap_or_else(|| review.side_to_advise()));
    paragraph(ui, takeaway.sentence(own, view.words()), view.palette.text);
    for side in Side::BOTH {
        caption(ui, counts(view, review, side));
    }
}

fn counts(view: &View, review: &Review, side: Side) -> String {
    let mut counts = Vec::new();
    for verdict in [Verdict::Blunder, Verdict::Mistake, Verdict::Inaccuracy] {
        let count = review.moves_of(side).filter(|reviewed| reviewed.judged.verdict == verdict).count();
        if count > 0 {
            counts.push(say!(view, &format!("review-count-{}", verdict.name()), count = count));
        }
    }
    let id = if counts.is_empty() { "review-no-slips" } else { "review-counts" };
    say!(view, id, side = side, counts = counts.join(", "))
}

fn efforts(view: &mut View, ui: &mut Ui) {
    let chosen = view.document().review.effort;
    let choices = Effort::NAMED.map(|effort| {
        let label = say!(view, "review-effort", effort = effort.name());
        button(label).quiet().small().selected(effort == chosen).means(Intent::act(ReviewAction::Start(effort)))
    });
    view.offer(ui, choices, 4.0);
}

/// The move that leads to `node`, with its number.
pub fn move_text(view: &View, node: NodeId) -> String {
    let tree = view.sheet().tree();
    let Some((parent, mv)) = tree.parent(node).zip(tree.last_move(node)) else { return String::new() };
    numbered(&[mv], *tree.position(parent), tree.move_number(parent), view.settings().short_notation).concat()
}
