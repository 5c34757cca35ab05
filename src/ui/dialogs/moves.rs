//! A box for many moves, which says as they are typed what will come of them.

use super::frame::{Ending, card};
use crate::app::{Edit, Entering, Typed};
use crate::ui::panels::move_box::type_in_latin;
use crate::ui::panels::review::move_text;
use crate::ui::widgets::{button, caption, flagged, text_box};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::{Context, Id, Key, Modifiers, TextEdit, Ui};

/// More would push the buttons out of sight.
const MOST_WARNINGS: usize = 3;

/// The text that was last read, and what there is to say of it. Reading it on every frame would be slow.
#[derive(Clone, Default)]
struct Verdict {
    text: String,
    summary: String,
    doubts: Vec<String>,
    has_moves: bool,
}

impl Verdict {
    fn of(view: &View, how: Entering, text: &str) -> Self {
        let mut verdict = Self { text: text.to_owned(), ..Self::default() };
        if text.trim().is_empty() {
            return verdict;
        }
        let typed = Typed::read(view.sheet(), how, text);
        verdict.has_moves = typed.plies > 0;
        verdict.doubts.extend(typed.fault.iter().map(|fault| fault.problem.say(view.words())));
        verdict.doubts.extend(typed.warnings.iter().take(MOST_WARNINGS).map(|warning| warning.doubt.say(view.words())));
        if typed.plies == 0 {
            if verdict.doubts.is_empty() {
                verdict.doubts.push(say!(view, "moves-none"));
            }
            return verdict;
        }
        verdict.summary = say!(view, "moves-read", count = typed.plies, last = typed.last_move(view.words()));
        if typed.kept < typed.later {
            verdict.doubts.push(say!(view, "moves-some-kept", kept = typed.kept, later = typed.later));
        } else if typed.later > 0 {
            verdict.summary = format!("{} {}", verdict.summary, say!(view, "moves-all-kept"));
        }
        verdict
    }
}

/// Returns whether the text has any move that can be entered.
pub fn moves_box(view: &View, ui: &mut Ui, how: Entering, text: &mut String) -> bool {
    let id = Id::unique("many moves");
    // Within a comment, a Russian letter is meant as one.
    let is_in_comment = text.rfind('{') > text.rfind('}');
    if ui.memory(|memory| memory.has_focus(id)) && !is_in_comment {
        ui.input_mut(|input| type_in_latin(&mut input.events));
    }
    let edit = TextEdit::multiline(text).id(id).desired_rows(3).hint_text(say!(view, "moves-hint"));
    let edit = if how == Entering::Add { edit } else { edit.desired_rows(1).return_key(None) };
    text_box(ui, edit, &say!(view, "column-moves"));
    let known = ui.data(|data| data.get_temp::<Verdict>(id)).filter(|verdict| verdict.text == *text);
    let verdict = known.unwrap_or_else(|| Verdict::of(view, how, text));
    if verdict.has_moves {
        flagged(ui, icons::DONE, &verdict.summary, view.palette.accent);
    }
    for doubt in &verdict.doubts {
        flagged(ui, icons::WARNING, doubt, view.palette.warning);
    }
    let has_moves = verdict.has_moves;
    ui.data_mut(|data| data.insert_temp(id, verdict));
    has_moves
}

pub fn show(view: &mut View, ctx: &Context, how: Entering, text: &mut String) -> Ending {
    let title = match how {
        Entering::Add => "moves-add",
        Entering::Replace => "moves-replace",
        Entering::Insert => "moves-insert",
    };
    let mv = move_text(view, view.sheet().cursor());
    let is_entered = how != Entering::Add && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    let mut has_moves = false;
    let ending = card(title, 460.0).with_main(button(say!(view, "done"))).show(view, ctx, |view, ui| {
        caption(ui, say!(view, &format!("{title}-about"), mv = mv));
        if text.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.request_focus(Id::unique("many moves")));
        }
        has_moves = moves_box(view, ui, how, text);
    });
    if ending == Ending::Closed || (ending == Ending::Open && !is_entered) {
        return ending;
    }
    if !has_moves && !text.trim().is_empty() {
        return Ending::Open;
    }
    view.act(Edit::Moves(how, std::mem::take(text)));
    Ending::Accepted
}
