//! The opening explorer: what the library's games played here and how they ended, and what the book says.

use super::chips::{self, Chip};
use super::evaluation::for_white;
use crate::app::{Action, AnalysisAction, Command};
use crate::club::openings::Opening;
use crate::engine::book::{Book, ScoredBook};
use crate::rules::Side;
use crate::store::library::{Continuation, Within};
use crate::ui::library::{filters, sources};
use crate::ui::theme::{self, BLACK_SHARE, BODY, SMALL, WHITE_SHARE};
use crate::ui::widgets::{button, caption, clickable, header, labelled_row, menu, menu_item, text_at};
use crate::ui::{View, icons, keys};
use crate::words::{Say, say};
use eframe::egui::{Align2, Color32, Rect, RichText, Ui, vec2};

const ROW: f32 = 24.0;
/// Where the move, and then the count of its games, end in a row.
const MOVE_END: f32 = 84.0;
const COUNT_END: f32 = 122.0;
/// A narrower part of the bar has no room for its percentage.
const LABELLED_PART: f32 = 34.0;
const DRAW_SHARE: Color32 = Color32::from_gray(0x77);

pub fn show(view: &mut View, ui: &mut Ui, close: impl FnOnce(&mut View, &mut Ui)) {
    ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
    header(ui, &say!(view, "tool-explorer"), |ui| {
        close(view, ui);
        if view.command_icon(Command::FindPosition, icons::SEARCH, ui.ctx()).small().clicked(ui) {
            view.run(Command::FindPosition, ui.ctx());
        }
    });
    scope(view, ui);
    book(view, ui);
    let Some(continuations) = &view.document().analysis.explored else {
        caption(ui, say!(view, "searching"));
        return;
    };
    if continuations.is_empty() {
        caption(ui, say!(view, "explorer-empty"));
    } else {
        caption(ui, say!(view, "explorer-library"));
    }
    for continuation in continuations {
        row(view, ui, continuation);
    }
}

/// The position's name, whose games are counted, and the way into the repertoire.
fn scope(view: &mut View, ui: &mut Ui) {
    let sheet = view.sheet();
    let among = &view.state.services.explored;
    let mut filters: Vec<_> = filters::chips(view, among)
        .into_iter()
        .chain(filters::other_chips(view, among))
        .map(|chip| chip.label)
        .collect();
    if among.within != Within::Library {
        filters.insert(0, sources::name(view, &among.within));
    }
    if !filters.is_empty() && filters::chip_button(filters.join(" · ")).tip(say!(view, "explorer-all")).clicked(ui) {
        view.act(AnalysisAction::ExploreAll);
    }
    let name = Opening::at(sheet.tree(), sheet.cursor()).map(|opening| opening.say(view.words()));
    labelled_row(ui, RichText::new(name.unwrap_or_default()).size(SMALL), |ui| {
        let is_possible = Command::AddToRepertoire(Side::White).is_possible(view.state);
        menu(ui, button(say!(view, "page-repertoire")).icon(icons::PLUS).small().enabled(is_possible), |ui| {
            for command in Side::BOTH.map(Command::AddToRepertoire) {
                if menu_item(ui, &say!(view, keys::label(command))) {
                    view.run(command, ui.ctx());
                }
            }
        });
    });
}

/// The book's moves, best first, as buttons that play them.
fn book(view: &mut View, ui: &mut Ui) {
    let position = *view.sheet().position();
    let Some(book) = ScoredBook::embedded(position.rules()) else { return main_lines(view, ui) };
    let moves = book.moves(&position);
    let Some(best) = moves.first() else { return };
    caption(ui, say!(view, "explorer-book"));
    let mut chips = Vec::new();
    for known in &moves {
        let score = for_white(known.score, position.turn()).to_string();
        let tip = say!(view, "explorer-book-tip", score = &score);
        chips.push(Chip { mv: known.mv, verdict: score, is_best: known.score == best.score, tip: Some(tip) });
    }
    chips::show(view, ui, chips);
}

/// The moves of a game that has only the small book, which has no scores.
fn main_lines(view: &mut View, ui: &mut Ui) {
    let position = view.sheet().position();
    let moves = Book::embedded(position.rules()).moves(position);
    if moves.is_empty() {
        return;
    }
    caption(ui, say!(view, "explorer-main-lines"));
    chips::show(
        view,
        ui,
        moves.iter().map(|&mv| Chip { mv, verdict: String::new(), is_best: true, tip: None }).collect(),
    );
}

fn row(view: &mut View, ui: &mut Ui, continuation: &Continuation) {
    let [white, draws, black] = continuation.results;
    let games = continuation.games;
    let text = view.words().move_name(&continuation.mv, view.sheet().position());
    let label = say!(view, "explorer-row", mv = &text, games = games, white = white, draws = draws, black = black);
    let response = clickable(ui, vec2(ui.available_width(), ROW), &label, false);
    let rect = response.rect;
    text_at(ui, rect.with_max_x(rect.left() + MOVE_END), &text, theme::regular(BODY), view.palette.text);
    let count_end = rect.left_center() + vec2(COUNT_END, 0.0);
    ui.painter().text(count_end, Align2::RIGHT_CENTER, games, theme::regular(SMALL), view.palette.faint);
    results_bar(ui, rect.with_min_x(count_end.x + 10.0).shrink2(vec2(0.0, 3.0)), continuation.results);
    if response.on_hover_text(label).clicked() {
        view.act(Action::Move(continuation.mv));
    }
}

fn results_bar(ui: &Ui, rect: Rect, results: [u32; 3]) {
    let total = results.iter().sum::<u32>().max(1) as f32;
    let mut left = rect.left();
    for (count, fill) in results.into_iter().zip([WHITE_SHARE, DRAW_SHARE, BLACK_SHARE]) {
        let share = count as f32 / total;
        let part = rect.with_min_x(left).with_max_x(left + rect.width() * share);
        ui.painter().with_clip_rect(part).rect_filled(rect, 4, fill);
        if part.width() > LABELLED_PART {
            let ink = if fill == WHITE_SHARE { Color32::BLACK } else { Color32::WHITE };
            let percent = format!("{:.0}%", 100.0 * share);
            ui.painter().text(part.center(), Align2::CENTER_CENTER, percent, theme::regular(11.0), ink);
        }
        left = part.right();
    }
}
