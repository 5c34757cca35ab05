//! Says what is going on in the game when that needs saying, and offers what comes next.

use crate::app::{Action, Command, Edit, Hint, LearnAction, PlayAction, Preview, ReviewAction, Step};
use crate::coach::explain::Explanation;
use crate::coach::judge::Judged;
use crate::coach::lesson::lessons;
use crate::coach::verdict::Verdict;
use crate::format::{numbered, write_square};
use crate::rules::Position;
use crate::store::settings::Experience;
use crate::ui::View;
use crate::ui::commands::Intent;
use crate::ui::widgets::{announce, announce_as, paragraph, title};
use crate::words::{Say, say};
use eframe::egui::{Color32, Response, Ui};

/// After this many plies, a player no longer needs telling how to move.
const FIRST_PLIES: usize = 2;

/// A button, by the id of its label.
struct Offer {
    label: &'static str,
    intent: Intent,
}

/// A heading, a few sentences and buttons. Any of them may be missing.
#[derive(Default)]
pub struct Status {
    title: String,
    /// Of the title, where it means something.
    colour: Option<Color32>,
    body: String,
    /// The first is the main one.
    offers: Vec<Offer>,
}

impl Status {
    fn new(title: String, body: String) -> Self {
        Self { title, body, ..Self::default() }
    }

    fn plain(body: String) -> Self {
        Self { body, ..Self::default() }
    }

    pub fn is_plain(&self) -> bool {
        self.title.is_empty()
    }

    pub fn offer(mut self, label: &'static str, intent: Intent) -> Self {
        self.offers.push(Offer { label, intent });
        self
    }

    /// Offers to play the reason's line, if it has one.
    pub fn offer_to_show(self, why: Option<&Explanation>) -> Self {
        let has_line = why.is_some_and(|why| !why.line.is_empty());
        if has_line { self.offer("show-me", Intent::act(ReviewAction::ShowReason)) } else { self }
    }

    pub fn show(self, view: &mut View, ui: &mut Ui) {
        if !self.title.is_empty() {
            announce(&title(ui, self.title, self.colour.unwrap_or(view.palette.text)));
        }
        if !self.body.is_empty() {
            paragraph(ui, self.body, view.palette.text);
        }
        let offers = self.offers.into_iter().map(|Offer { label, intent }| (say!(view, label), intent)).collect();
        view.offer_first_as_main(ui, offers);
    }
}

/// Has screen readers say each move that is made on the board, and then `text`.
pub fn announce_last_move(view: &View, label: &Response, text: &str) {
    let last = view.board().scene().last.map(|last| say!(view, "last-move", mv = last.mv.to_string()));
    announce_as(label, format!("{} {text}", last.unwrap_or_default()).trim());
}

/// `None` while the game just goes on.
pub fn of_game(view: &View) -> Option<Status> {
    let document = view.document();
    let sheet = view.sheet();
    if let Some(preview) = &document.board.preview {
        return Some(of_preview(view, preview));
    }
    if let Some(advice) = &document.coaching.advice {
        let tree = sheet.tree();
        let before = tree.position(tree.parent(tree.tip())?);
        let status = of_verdict(view, advice, before, view.words().move_name(&advice.played, before))
            .offer("coach-take-back", Intent::act(PlayAction::TakeBack))
            .offer_to_show(advice.explanation.as_ref())
            .offer("coach-play-on", Intent::act(ReviewAction::PlayOn));
        return Some(status);
    }
    if let Some(hint) = view.state.hint() {
        return Some(of_hint(view, hint));
    }
    if !sheet.at_tip() {
        return away_from_the_end(view);
    }
    if sheet.outcome().is_some() { None } else { in_play(view) }
}

fn of_preview(view: &View, preview: &Preview) -> Status {
    let sheet = view.sheet();
    let fork = sheet.fork_at(&preview.start);
    let number = sheet.tree().move_number(fork.unwrap_or(sheet.cursor()));
    let moves = numbered(&preview.line, preview.start, number, view.settings().short_notation);
    let mut body = moves[..preview.shown].join(" ");
    // A review's reason stays on show in its own card.
    let is_advice = view.document().coaching.advice.is_some();
    if is_advice && let Some(why) = view.state.reason() {
        body = format!("{}\n{body}", why.say(view.words()));
    }
    let status = Status::new(say!(view, "status-preview"), body).offer("preview-end", Intent::act(Action::Cancel));
    if fork.is_some() && !is_advice { status.offer("preview-keep", Intent::act(Edit::KeepPreview)) } else { status }
}

fn of_hint(view: &View, hint: &Hint) -> Status {
    if hint.is_whole
        && let Some(why) = &hint.why
    {
        let mv = view.words().move_name(&hint.mv, &why.start);
        let status = Status::new(say!(view, "hint-move", mv = mv), why.say(view.words()));
        return if why.is_specific() { status.offer_to_show(Some(why)) } else { status };
    }
    let square = write_square(hint.mv.from(), view.board().scene().position.rules());
    Status::new(say!(view, "hint-piece", square = square), say!(view, "hint-again"))
}

/// `move_text` is the move from `before`, as it is to be named.
pub fn of_verdict(view: &View, judged: &Judged, before: &Position, move_text: String) -> Status {
    let body = match &judged.explanation {
        Some(why) => why.say(view.words()),
        None if judged.verdict == Verdict::Good => {
            say!(view, "verdict-better", best = view.words().move_name(&judged.best.moves[0], before))
        }
        None => String::new(),
    };
    let title = say!(view, "verdict", mv = move_text, verdict = judged.verdict.name());
    Status { colour: judged.mark().and_then(|mark| view.palette.of_mark(mark)), ..Status::new(title, body) }
}

/// Only someone whose game goes on meanwhile needs telling that they have left it.
fn away_from_the_end(view: &View) -> Option<Status> {
    let document = view.document();
    let sheet = view.sheet();
    if !document.play.is_live(sheet) || !document.can_pause() {
        return None;
    }
    let id = if sheet.tree().is_main(sheet.cursor()) { "status-looking-back" } else { "status-variation" };
    let status = Status::plain(say!(view, id)).offer("back-to-game", Intent::act(Step::To(sheet.tree().tip())));
    Some(status.offer("play-from-here", Intent::Run(Command::PlayFromHere)))
}

fn in_play(view: &View) -> Option<Status> {
    let document = view.document();
    let sheet = view.sheet();
    if document.play.is_paused && document.can_pause() {
        let body = say!(view, if document.play.awaits_move { "status-awaits-move" } else { "status-paused-body" });
        let status = Status::new(say!(view, "status-paused"), body);
        return Some(status.offer("continue", Intent::act(PlayAction::SetPaused(false))));
    }
    if !document.board.takes_moves() || super::move_box::has_remark(view) {
        return None;
    }
    if sheet.position().must_capture() {
        return Some(Status::plain(say!(view, "status-must-capture")));
    }
    (sheet.plies() < FIRST_PLIES).then(|| how_to_move(view))
}

/// Someone who is new is offered the course, until they have finished a lesson or a game.
fn how_to_move(view: &View) -> Status {
    let status = Status::plain(say!(view, "status-how-to-move"));
    let record = view.state.player_record();
    let has_begun = !record.lessons.is_empty() || !record.results.is_empty();
    let needs_lesson = view.settings().experience == Experience::New && !has_begun && view.sheet().person().is_some();
    if needs_lesson && let Some(first) = lessons().next() {
        return status.offer("first-lesson", Intent::act(LearnAction::Lesson(first.id.clone())));
    }
    status
}
