//! The card that says what is going on in the game, and offers what comes next.

use super::players::{can_pause, name};
use super::{move_box, review};
use crate::app::{Action, Edit, PlayAction, ReviewAction, Step};
use crate::coach::explain::Explanation;
use crate::coach::judge::Judged;
use crate::coach::verdict::Verdict;
use crate::format::numbered;
use crate::game::{Outcome, Reason, Tree};
use crate::rules::End;
use crate::ui::commands::Command;
use crate::ui::widgets::{announce_as, button, card, flagged, paragraph, title};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::{Color32, Response, Ui};

enum Offer {
    Act(Action),
    Run(Command),
}

struct Status {
    title: String,
    colour: Color32,
    body: String,
    /// The first is the main one.
    offers: Vec<(&'static str, Offer)>,
}

impl Status {
    fn new(view: &View, title: String, body: String) -> Self {
        Self { title, colour: view.palette.text, body, offers: Vec::new() }
    }

    fn offer(mut self, label: &'static str, action: impl Into<Action>) -> Self {
        self.offers.push((label, Offer::Act(action.into())));
        self
    }

    fn offer_command(mut self, label: &'static str, command: Command, view: &View) -> Self {
        self.offers.extend(command.is_enabled(view.state).then_some((label, Offer::Run(command))));
        self
    }

    fn offer_to_show(self, why: Option<&Explanation>) -> Self {
        if why.is_some_and(|why| !why.line.is_empty()) { self.offer("show-me", ReviewAction::ShowReason) } else { self }
    }
}

pub fn show(view: &mut View, ui: &mut Ui) {
    let (state, status) = (view.state, status(view));
    card(ui, |ui| {
        // Tall enough for two lines, so that the list below does not jump with every move.
        let tall = if state.review.done.is_some() { 108.0 } else { 66.0 };
        ui.set_min_height(if ui.ctx().content_rect().height() > 640.0 { tall } else { 46.0 });
        ui.spacing_mut().item_spacing.y = 6.0;
        let heading = title(ui, &status.title, status.colour);
        announce_last_move(view, &heading, &status.title);
        if !move_box::remarks(view, ui) && !status.body.is_empty() {
            paragraph(
                ui,
                status.body,
                if status.colour == view.palette.text { view.palette.faint } else { view.palette.text },
            );
        }
        if state.preview.is_none() {
            move_box::draw_count(view, ui, &state.session.tree().history(state.session.cursor));
        }
        if state.autosave_failed() {
            flagged(ui, icons::WARNING, &say!(view, "status-not-saved"), view.palette.danger);
        }
        move_box::show(view, ui);
        if !status.offers.is_empty() {
            ui.add_space(4.0);
            ui.horizontal_wrapped(|ui| offers(view, ui, status.offers));
        }
    });
}

/// Has screen readers say each move that is made on the board, and then the heading's `text`.
pub(super) fn announce_last_move(view: &View, heading: &Response, text: &str) {
    let last = view.state.scene().last.map(|(_, mv)| say!(view, "last-move", mv = mv.to_string()));
    announce_as(heading, format!("{} {text}", last.unwrap_or_default()).trim());
}

fn offers(view: &mut View, ui: &mut Ui, offers: Vec<(&str, Offer)>) {
    for (index, (label, offer)) in offers.into_iter().enumerate() {
        let plain = button(say!(view, label));
        match (if index == 0 { plain.primary() } else { plain }.clicked(ui), offer) {
            (true, Offer::Act(action)) => view.act(action),
            (true, Offer::Run(command)) => command.run(view, ui.ctx()),
            (false, _) => {}
        }
    }
}

fn status(view: &View) -> Status {
    let (state, session, tree) = (view.state, &view.state.session, view.state.session.tree());
    if let Some(preview) = &state.preview {
        let from = tree.back_from(session.cursor).take(2).find(|&node| *tree.position(node) == preview.start);
        let moves = numbered(
            &preview.line,
            preview.start,
            tree.move_number(from.unwrap_or(session.cursor)),
            state.settings.short_notation,
        );
        let mut body = moves[..preview.shown].join(" ");
        if let Some(why) = state.reason()
            && why.line == preview.line
        {
            body = format!("{}\n{body}", why.say(&state.words));
        }
        let status = Status::new(view, say!(view, "status-preview"), body).offer("preview-end", Action::Cancel);
        return if from.is_some() && state.review.advice.is_none() {
            status.offer("preview-keep", Edit::KeepPreview)
        } else {
            status
        };
    }
    if let Some(advice) = &state.review.advice {
        let status = of_verdict(view, advice, advice.played.to_string()).offer("coach-take-back", PlayAction::TakeBack);
        return status.offer_to_show(advice.explanation.as_ref()).offer("coach-play-on", ReviewAction::PlayOn);
    }
    if let Some(hint) = state.hint() {
        let (piece, why) = (hint.mv.from().to_string(), hint.why.as_ref().filter(|_| hint.whole));
        return match why {
            Some(why) => Status::new(view, say!(view, "hint-move", mv = hint.mv.to_string()), why.say(&state.words)),
            None => Status::new(view, say!(view, "hint-piece", square = piece), say!(view, "hint-again")),
        }
        .offer_to_show(why.filter(|why| why.is_specific()));
    }
    let outcome = session.game.outcome().filter(|_| session.at_tip());
    if let Some(judged) = state.judged()
        && (outcome.is_none() || judged.mark().is_some())
    {
        let mark = judged.praise.map(|praise| praise.mark().to_string()).unwrap_or_default();
        let text = review::move_text(view, session.cursor) + &mark;
        let status = of_verdict(view, judged, text).offer_to_show(judged.explanation.as_ref());
        return if judged.verdict.is_slip() { status.offer("try-again", ReviewAction::TryAgain) } else { status };
    }
    match outcome {
        Some(outcome) => of_outcome(view, outcome),
        None if session.at_tip() => in_play(view),
        None if session.cursor == Tree::ROOT && state.review.done.is_some() => {
            Status::new(view, say!(view, "to-move", side = session.position().turn()), say!(view, "review-invitation"))
        }
        None => {
            let id = if tree.is_main(session.cursor) { "status-looking-back" } else { "status-variation" };
            let status = Status::new(view, say!(view, "to-move", side = session.position().turn()), say!(view, id));
            let status = if state.is_live() && can_pause(view) {
                status.offer("back-to-game", Step::To(tree.tip()))
            } else {
                status
            };
            if status.offers.is_empty() {
                status
            } else {
                status.offer_command("play-from-here", Command::PlayFromHere, view)
            }
        }
    }
}

fn of_verdict(view: &View, judged: &Judged, text: String) -> Status {
    let body = match (&judged.explanation, judged.verdict) {
        (Some(why), _) => why.say(&view.state.words),
        (None, Verdict::Good) => say!(view, "verdict-better", best = judged.best.moves[0].to_string()),
        _ => String::new(),
    };
    let colour = judged.mark().and_then(|mark| view.palette.of_mark(mark)).unwrap_or(view.palette.text);
    Status { colour, ..Status::new(view, say!(view, "verdict", mv = text, verdict = judged.verdict.name()), body) }
}

fn of_outcome(view: &View, outcome: Outcome) -> Status {
    let (session, game) = (&view.state.session, &view.state.session.game);
    let title = match (outcome.winner, session.person()) {
        (None, _) => say!(view, "result-draw"),
        (Some(winner), Some(person)) if winner == person => say!(view, "result-you-win"),
        (Some(_), Some(_)) => say!(view, "result-computer-wins"),
        (Some(winner), None) => say!(view, "result-wins", side = winner),
    };
    let loser = outcome.winner.map_or(session.turn(), |winner| winner.other());
    let body = match (outcome.reason, game.end()) {
        (Some(Reason::Resignation), _) => say!(view, "reason-resignation", side = loser),
        (Some(Reason::Time), _) => say!(view, "reason-time", side = loser),
        (Some(Reason::Agreement), _) => say!(view, "reason-agreement"),
        (None, Some(End::NoMoves)) if session.position().count(loser) == 0 => {
            say!(view, "reason-no-pieces", side = loser)
        }
        (None, Some(End::NoMoves)) => say!(view, "reason-blocked", side = session.turn()),
        (None, Some(end)) if outcome.winner.is_none() => end.say(&view.state.words),
        (None, _) => say!(view, "reason-recorded"),
    };
    let status = Status::new(view, title, body);
    let status = if view.state.shows_a_record() { status } else { status.offer("rematch", PlayAction::Rematch) };
    if view.state.review.done.is_some() || view.state.review.progress.is_some() {
        status
    } else {
        status.offer_command("review-game", Command::Review, view)
    }
}

fn in_play(view: &View) -> Status {
    let (state, session, side) = (view.state, &view.state.session, view.state.session.turn());
    let to_move = say!(view, "to-move", side = side);
    if state.settings.paused && can_pause(view) {
        return Status::new(
            view,
            say!(view, "status-paused"),
            format!("{to_move}. {}", say!(view, "status-paused-body")),
        )
        .offer("continue", PlayAction::SetPaused(false));
    }
    if state.computer_to_move().is_some() {
        return Status::new(view, say!(view, "status-thinking"), String::new());
    }
    let is_early = session.tree().ply(session.cursor) < 2;
    let body = match () {
        () if session.position().must_capture() => say!(view, "status-must-capture"),
        () if is_early => say!(view, "status-how-to-move"),
        () if session.person().is_none() && !session.game.player(side).name.is_empty() => {
            name(view, side, session.game.player(side), session.game.player(side.other()))
        }
        () => session.game.rules().say(&state.words),
    };
    let status =
        Status::new(view, if session.person() == Some(side) { say!(view, "status-your-move") } else { to_move }, body);
    if state.settings.paused { status.offer_command("play-from-here", Command::PlayFromHere, view) } else { status }
}
