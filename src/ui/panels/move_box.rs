//! The box for typing moves, and the sentences that every board's panel shares.

use crate::app::Action;
use crate::rules::{End, History};
use crate::ui::widgets::{button, flagged, paragraph, text_box};
use crate::ui::{View, icons};
use crate::words::{SayIn, say};
use eframe::egui::{Event, Id, Key, TextEdit, Ui};

/// A count that has run only a few moves is not news.
const WORTH_SHOWING: u16 = 6;

/// In characters. The longest capture fits, with every landing square.
const LONGEST_MOVE: usize = 64;

/// It stays open from move to move, until Esc, an empty Enter, or a click elsewhere.
pub fn show(view: &mut View, ui: &mut Ui) {
    let Some(mut text) = view.local.move_box.take() else { return };
    ui.input_mut(|input| type_in_latin(&mut input.events));
    let edit = TextEdit::singleline(&mut text).id(Id::unique("move box")).char_limit(LONGEST_MOVE);
    let [step, _] = view.board().scene().position.rules().notation().examples();
    let response = text_box(ui, edit.hint_text(say!(view, "move-box-hint", step = step)), &say!(view, "move-box"));
    let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && !text.trim().is_empty();
    if entered {
        view.act(Action::Type(std::mem::take(&mut text)));
    }
    if entered || !response.lost_focus() {
        if !response.has_focus() {
            response.request_focus();
        }
        view.local.move_box = Some(text);
    }
}

/// On a Russian layout the D key types "в", which would be read as b. So a key types its Latin letter.
pub fn type_in_latin(events: &mut [Event]) {
    let mut pressed = None;
    for event in events {
        match event {
            Event::Key { physical_key, pressed: true, .. } => pressed = physical_key.map(Key::name),
            Event::Text(text) => {
                if let Some(letter) = pressed.take()
                    && "ABCDEFGHX".contains(letter)
                    && !text.is_ascii()
                {
                    *text = letter.to_lowercase();
                }
            }
            _ => {}
        }
    }
}

/// Whether [`remarks`] has anything to say.
pub fn has_remark(view: &View) -> bool {
    view.board().remark.is_some() || is_half_made(view)
}

fn is_half_made(view: &View) -> bool {
    let entry = &view.board().entry;
    entry.path.len() > 1 || entry.end.is_some()
}

/// The refusal, or else help with a capture that is half made.
pub fn remarks(view: &mut View, ui: &mut Ui) {
    let board = view.board();
    let stop = board.entry.stop_here(&board.scene().position);
    if let Some(remark) = &board.remark {
        flagged(ui, icons::WARNING, remark, view.palette.warning);
    } else if is_half_made(view) {
        let id = if stop.is_some() {
            "entry-may-stop"
        } else if board.entry.end.is_some() {
            "entry-choose-route"
        } else {
            "entry-go-on"
        };
        paragraph(ui, say!(view, id), view.palette.text);
    }
    if let Some(mv) = stop
        && button(say!(view, "stop-here")).primary().clicked(ui)
    {
        view.act(Action::Move(mv));
    }
}

/// A sentence for each draw rule that is near enough to matter.
pub fn draw_counts(view: &View, history: &History) -> Vec<String> {
    let mut sentences = Vec::new();
    if history.end().is_some() {
        return sentences;
    }
    let countdown = history.countdown();
    if countdown.end != End::NoProgress || history.counts().reversible >= WORTH_SHOWING {
        sentences.push(countdown.say_in(history.position().rules(), view.words()));
    }
    if history.occurrences() == 2 {
        sentences.push(say!(view, "repeated-twice"));
    }
    sentences
}
