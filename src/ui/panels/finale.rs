//! The card at the end of a game: the result and why, its best move and turning point, and what to do next.

use super::players;
use super::review::move_text;
use crate::app::{Command, Ending, Finale, PlayAction, Step};
use crate::club::terms::{Leg, Terms};
use crate::game::{NodeId, Outcome};
use crate::rules::Side;
use crate::ui::commands::Intent;
use crate::ui::widgets::{announce, button, caption, cheer, paragraph, shortened, title};
use crate::ui::{View, icons};
use crate::words::{SayIn, points_sign, say};
use eframe::egui::Ui;

/// In characters. A longer name would push the result out of sight.
const LONGEST_NAME: usize = 40;

/// The result, while the end of the game is on show and nothing else is being said.
pub fn due(view: &View) -> Option<Outcome> {
    let document = view.document();
    let is_busy = document.board.preview.is_some() || document.coaching.advice.is_some() || view.state.hint().is_some();
    if view.sheet().at_tip() && !is_busy { view.sheet().outcome() } else { None }
}

/// The buttons come last, so that they stay where they are when the highlights arrive.
pub fn show(view: &mut View, ui: &mut Ui, outcome: Outcome) {
    headline(view, ui, outcome);
    // An open review needs the room, and has the deeper word on the game.
    if !view.document().review.is_open() {
        details(view, ui, outcome);
    }
    offers(view, ui);
}

fn details(view: &mut View, ui: &mut Ui, outcome: Outcome) {
    paragraph(ui, reason(view, outcome), view.palette.text);
    if Finale::was_helped(view.sheet(), view.state.player_record()) {
        caption(ui, say!(view, "finale-helped"));
    }
    for sentence in [running_score(view), micro_match_result(view)].into_iter().flatten() {
        paragraph(ui, sentence, view.palette.text);
    }
    if let Some(highlights) = view.document().finale.highlights {
        highlight(view, ui, icons::STAR, "finale-best-move", highlights.best_move);
        highlight(view, ui, icons::TARGET, "finale-turning-point", highlights.turning_point);
    }
}

fn headline(view: &View, ui: &mut Ui, outcome: Outcome) {
    let sheet = view.sheet();
    let was_played = view.document().is_for_play();
    let text = match (outcome.winner, sheet.person()) {
        (None, _) => say!(view, "result-draw"),
        (Some(winner), Some(person)) if winner == person => say!(view, "result-you-win"),
        (Some(_), Some(_)) => say!(view, "result-computer-wins"),
        (Some(winner), None) if was_played && is_named_person(view, winner) => {
            say!(view, "result-name-wins", name = name(view, winner))
        }
        (Some(winner), None) => say!(view, "result-wins", side = winner),
    };
    let is_cheered = was_played && outcome.winner.is_some_and(|winner| sheet.game.player(winner).level.is_none());
    if is_cheered && !view.document().review.is_open() {
        cheer(ui, &text);
    } else {
        announce(&title(ui, text, view.palette.text));
    }
}

fn is_named_person(view: &View, side: Side) -> bool {
    let player = view.sheet().game.player(side);
    player.level.is_none() && !player.name.is_empty()
}

fn name(view: &View, side: Side) -> String {
    let game = &view.sheet().game;
    shortened(&players::name(view, side, game.player(side), game.player(side.other())), LONGEST_NAME)
}

fn reason(view: &View, outcome: Outcome) -> String {
    let is_giveaway = view.sheet().game.rules().no_move_wins();
    match Ending::of(view.sheet(), outcome) {
        Ending::NoPieces(side) if is_giveaway => say!(view, "reason-gave-all", side = side),
        Ending::Blocked(side) if is_giveaway => say!(view, "reason-blocked-wins", side = side),
        Ending::Resigned(side) => say!(view, "reason-resignation", side = side),
        Ending::OutOfTime(side) => say!(view, "reason-time", side = side),
        Ending::NoPieces(side) => say!(view, "reason-no-pieces", side = side),
        Ending::Blocked(side) => say!(view, "reason-blocked", side = side),
        Ending::Agreed => say!(view, "reason-agreement"),
        Ending::DrawnByRule(end) => end.say_in(view.sheet().game.rules(), view.words()),
        Ending::Recorded => say!(view, "reason-recorded"),
    }
}

/// Who has won a micro-match, once both its games are over.
fn micro_match_result(view: &View) -> Option<String> {
    let document = view.document();
    let Some(Leg::Second(_)) = Terms::of(&document.sheet.game).micro_match else { return None };
    let score = document.finale.score(&document.sheet);
    if score.white == score.black {
        return Some(say!(view, "terms-micro-match-drawn"));
    }
    let winner = if score.white > score.black { Side::White } else { Side::Black };
    Some(say!(view, "terms-micro-match-won", name = name(view, winner)))
}

/// Of two people or a micro-match, over this game and those that it is a rematch of.
fn running_score(view: &View) -> Option<String> {
    let document = view.document();
    let is_micro_match = Terms::of(&document.sheet.game).micro_match.is_some();
    if !is_micro_match && (document.sheet.has_computer() || !document.is_for_play()) {
        return None;
    }
    let score = document.finale.score(&document.sheet);
    let score = format!("{}–{}", points_sign(score.white), points_sign(score.black));
    Some(say!(view, "finale-score", white = name(view, Side::White), black = name(view, Side::Black), score = score))
}

fn highlight(view: &mut View, ui: &mut Ui, icon: &'static str, label: &str, node: Option<NodeId>) {
    let Some(node) = node else { return };
    if button(say!(view, label, mv = move_text(view, node))).icon(icon).quiet().small().clicked(ui) {
        view.act(Step::To(node));
    }
}

fn offers(view: &mut View, ui: &mut Ui) {
    let document = view.document();
    let mut offers = Vec::new();
    let leg = Terms::of(&document.sheet.game).micro_match;
    if let Some(leg) = leg {
        let label = if leg == Leg::First { "terms-second-game" } else { "terms-new-micro-match" };
        offers.push((say!(view, label), Intent::act(PlayAction::Rematch)));
    } else if let Some(level) = Finale::next_level(view.sheet(), view.state.player_record()) {
        offers.push((say!(view, "finale-level", level = level.number()), Intent::act(PlayAction::AtLevel(level))));
    }
    if document.is_for_play() && leg.is_none() {
        offers.push((say!(view, "rematch"), Intent::act(PlayAction::Rematch)));
    }
    if !document.review.is_open() && Command::Review.is_possible(view.state) {
        offers.push((say!(view, "review-game"), Intent::Run(Command::Review)));
    }
    view.offer_first_as_main(ui, offers);
}
