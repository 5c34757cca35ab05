//! A box for many moves, which says as they are typed what will come of them.

use super::frame::{Ending, card};
use crate::app::{Edit, Entering, Typed};
use crate::rules::notation::Notation;
use crate::rules::{Position, Rules};
use crate::ui::panels::move_box::type_in_latin;
use crate::ui::panels::review::move_text;
use crate::ui::widgets::{button, caption, flagged, text_box};
use crate::ui::{View, board, icons};
use crate::words::{SayIn, say};
use eframe::egui::{Context, Id, Key, Modifiers, Rect, Sense, TextEdit, Ui, Vec2, vec2};

/// More would push the buttons out of sight.
const MOST_WARNINGS: usize = 3;
const PICTURE: f32 = 160.0;

/// The text that was last read, and what there is to say of it. Reading it on every frame would be slow.
#[derive(Clone, Default)]
struct Verdict {
    text: String,
    summary: String,
    doubts: Vec<String>,
    legible: Legible,
    /// Where the moves break off.
    stuck_at: Option<Position>,
}

/// How much of a text can be entered as moves.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Legible {
    #[default]
    Blank,
    Whole,
    InPart,
    Not,
}

impl Verdict {
    fn of(view: &View, how: Entering, text: &str) -> Self {
        let mut verdict = Self { text: text.to_owned(), ..Self::default() };
        if text.trim().is_empty() {
            return verdict;
        }
        let typed = Typed::read(view.sheet(), how, text);
        verdict.legible = match (typed.plies, &typed.fault) {
            (0, _) => Legible::Not,
            (_, None) => Legible::Whole,
            (_, Some(_)) => Legible::InPart,
        };
        let rules = view.sheet().game.rules();
        verdict.doubts.extend(typed.fault.iter().map(|fault| fault.problem.say_in(rules, view.words())));
        verdict
            .doubts
            .extend(typed.warnings.iter().take(MOST_WARNINGS).map(|warning| warning.doubt.say_in(rules, view.words())));
        if typed.plies == 0 {
            if verdict.doubts.is_empty() {
                verdict.doubts.push(say!(view, "moves-none"));
            }
            return verdict;
        }
        if typed.fault.is_some() {
            verdict.stuck_at = Some(typed.position_reached());
            verdict.doubts.push(say!(view, "moves-rest-as-comment"));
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

/// The first moves of a game, as short as people type them.
fn example(rules: Rules) -> &'static str {
    match rules.notation() {
        Notation::Russian | Notation::Brazilian => "cd4 ba5 dc5",
        Notation::English => "11-15 23-19 8-11",
        Notation::International => "32-28 19-23 28x19",
    }
}

pub fn moves_box(view: &mut View, ui: &mut Ui, how: Entering, text: &mut String) -> Legible {
    let id = Id::unique("many moves");
    // Within a comment, a Russian letter is meant as one.
    let is_in_comment = text.rfind('{') > text.rfind('}');
    if ui.memory(|memory| memory.has_focus(id)) && !is_in_comment {
        ui.input_mut(|input| type_in_latin(&mut input.events));
    }
    let hint = say!(view, "moves-hint", moves = example(view.sheet().game.rules()));
    let edit = TextEdit::multiline(text).id(id).desired_rows(3).hint_text(hint);
    let edit = if how == Entering::Add { edit } else { edit.desired_rows(1).return_key(None) };
    text_box(ui, edit, &say!(view, "column-moves"));
    let known = ui.data(|data| data.get_temp::<Verdict>(id)).filter(|verdict| verdict.text == *text);
    let verdict = known.unwrap_or_else(|| Verdict::of(view, how, text));
    if !verdict.summary.is_empty() {
        flagged(ui, icons::DONE, &verdict.summary, view.palette.accent);
    }
    for doubt in &verdict.doubts {
        flagged(ui, icons::WARNING, doubt, view.palette.warning);
    }
    if let Some(position) = &verdict.stuck_at {
        let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), PICTURE), Sense::hover());
        board::picture(view, ui, Rect::from_center_size(room.center(), Vec2::splat(PICTURE)), position);
    }
    let legible = verdict.legible;
    ui.data_mut(|data| data.insert_temp(id, verdict));
    legible
}

pub fn show(view: &mut View, ctx: &Context, how: Entering, text: &mut String) -> Ending {
    let title = match how {
        Entering::Add => "moves-add",
        Entering::Replace => "moves-replace",
        Entering::Insert => "moves-insert",
    };
    let mv = move_text(view, view.sheet().cursor());
    let is_entered = how != Entering::Add && ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    let mut legible = Legible::Blank;
    let ending = card(title, 460.0).with_main(button(say!(view, "done"))).show(view, ctx, |view, ui| {
        caption(ui, say!(view, &format!("{title}-about"), mv = mv));
        if text.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
            ui.memory_mut(|memory| memory.request_focus(Id::unique("many moves")));
        }
        legible = moves_box(view, ui, how, text);
    });
    if ending == Ending::Closed || (ending == Ending::Open && !is_entered) {
        return ending;
    }
    if legible == Legible::Not {
        return Ending::Open;
    }
    view.act(Edit::Moves(how, std::mem::take(text)));
    Ending::Accepted
}
