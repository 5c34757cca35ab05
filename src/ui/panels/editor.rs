//! The panel of the position editor.

use crate::app::{Command, Editor, EditorAction, Start};
use crate::format::write_setup_for;
use crate::rules::{Piece, Side};
use crate::ui::commands::Intent;
use crate::ui::dialog::Dialog;
use crate::ui::rules_choice::choose_from_list;
use crate::ui::theme::GAP;
use crate::ui::widgets::{
    CONTROL_HEIGHT, button, button_row, caption, card, choice, clickable, flagged, icon_at, paragraph, shortened,
    text_box, title, within,
};
use crate::ui::{View, board, icons};
use crate::words::{Say, SayIn, say};
use eframe::egui::{Id, ScrollArea, StrokeKind, TextEdit, Ui, Vec2};

/// Enough to know the text by.
const MOVES_SHOWN: usize = 120;
const LARGEST_BRUSH: f32 = 56.0;
/// In a narrower panel, Cancel gives up its label to the other buttons.
const NARROW: f32 = 300.0;

/// The ways to leave the editor.
enum Exit {
    Cancel,
    Study,
    Play,
}

pub fn show(view: &mut View, ui: &mut Ui, editor: &Editor) {
    let whole = ui.max_rect();
    ScrollArea::vertical().max_height(whole.height() - CONTROL_HEIGHT - GAP).show(ui, |ui| {
        card(ui, |ui| {
            title(ui, say!(view, "editor-title"), view.palette.text);
            if let Some(moves) = &editor.moves {
                paragraph(ui, say!(view, "editor-for-moves"), view.palette.text);
                caption(ui, shortened(&moves.text, MOVES_SHOWN).replace('\n', " "));
            }
            brushes(view, ui, editor);
            caption(ui, say!(view, "editor-help"));
            choices(view, ui, editor);
            // It comes last, since its length varies and nothing may move under the pointer.
            validity(view, ui, editor);
        });
        card(ui, |ui| fen(view, ui, editor));
    });
    within(ui, whole.with_min_y(whole.bottom() - CONTROL_HEIGHT), "buttons", |ui| exits(view, ui, editor));
}

fn validity(view: &View, ui: &mut Ui, editor: &Editor) {
    let palette = view.palette;
    match (&editor.remark, editor.position()) {
        (Some(remark), _) => flagged(ui, icons::WARNING, remark, palette.warning),
        (None, Err(invalid)) => {
            flagged(ui, icons::WARNING, &invalid.say_in(editor.rules, view.words()), palette.warning)
        }
        (None, Ok(_)) => flagged(ui, icons::DONE, &say!(view, "editor-valid"), palette.accent),
    }
}

fn choices(view: &mut View, ui: &mut Ui, editor: &Editor) {
    let fresh_starts = [
        button(say!(view, "editor-clear")).means(Intent::act(EditorAction::Clear)),
        button(say!(view, "editor-start")).means(Intent::act(EditorAction::StartPosition)),
    ];
    view.offer(ui, fresh_starts, GAP / 2.0);
    let mut turn = editor.setup.turn();
    choice(ui, &mut turn, Side::BOTH.map(|side| (side, say!(view, "to-move", side = side))));
    if turn != editor.setup.turn() {
        view.act(EditorAction::Turn(turn));
    }
    let mut rules = editor.rules;
    choose_from_list(view, ui, &mut rules);
    if rules != editor.rules {
        view.act(EditorAction::Rules(rules));
    }
}

fn exits(view: &mut View, ui: &mut Ui, editor: &Editor) {
    let position = editor.position();
    let is_playable = position.is_ok_and(|position| position.can_move());
    let cancel = button(say!(view, "cancel"));
    let cancel = if ui.available_width() < NARROW { cancel.only_icon(icons::CLOSE) } else { cancel };
    let mut exits = vec![cancel.means(Exit::Cancel)];
    if editor.moves.is_some() {
        exits.push(button(say!(view, "editor-add-moves")).primary().enabled(is_playable).means(Exit::Study));
    } else {
        exits.push(button(say!(view, "editor-study")).icon(icons::SEARCH).enabled(position.is_ok()).means(Exit::Study));
        exits
            .push(button(say!(view, "editor-play")).icon(icons::PLAY).primary().enabled(is_playable).means(Exit::Play));
    }
    match button_row(ui, exits, GAP) {
        Some(Exit::Cancel) => view.act(EditorAction::Close),
        Some(Exit::Study) => view.act(EditorAction::Study),
        Some(Exit::Play) if let Ok(position) = position => {
            view.local.dialog = Some(Dialog::new_game(view.state, Start::From(position)));
        }
        Some(Exit::Play) | None => {}
    }
}

fn brushes(view: &mut View, ui: &mut Ui, editor: &Editor) {
    let pieces = Side::BOTH
        .into_iter()
        .flat_map(|side| editor.rules.kinds().iter().map(move |&kind| Some(Piece { side, kind })));
    let brushes: Vec<_> = pieces.chain([None]).collect();
    let size = ((ui.available_width() + 4.0) / brushes.len() as f32 - 4.0).clamp(1.0, LARGEST_BRUSH);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for brush in brushes {
            let label = brush.map_or_else(|| say!(view, "editor-eraser"), |piece| piece.say(view.words()));
            let response = clickable(ui, Vec2::splat(size), &label, brush == editor.brush);
            match brush {
                Some(piece) => board::token(view, ui, response.rect.shrink(4.0), piece),
                None => icon_at(ui, response.rect.center(), icons::ERASER, 24.0, view.palette.text),
            }
            if brush == editor.brush {
                ui.painter().rect_stroke(response.rect, 6, (2.0, view.palette.accent), StrokeKind::Inside);
            }
            if response.on_hover_text(label).clicked() {
                view.act(EditorAction::Brush(brush));
            }
        }
    });
}

/// Follows the board, except while it is typed in; then the board follows it.
fn fen(view: &mut View, ui: &mut Ui, editor: &Editor) {
    let id = Id::unique("FEN");
    let has_focus = ui.memory(|memory| memory.has_focus(id));
    let typed = if has_focus { ui.data(|data| data.get_temp::<String>(id.with("text"))) } else { None };
    let mut text = typed.unwrap_or_else(|| write_setup_for(&editor.setup, editor.rules));
    let edit = TextEdit::multiline(&mut text).desired_rows(1).return_key(None).id(id);
    if text_box(ui, edit, &say!(view, "editor-fen")).changed() {
        view.act(EditorAction::Fen(text.clone()));
    }
    ui.data_mut(|data| data.insert_temp(id.with("text"), text));
    let offer = |command, label| view.command_button(command, label, ui.ctx()).means(Intent::Run(command));
    let clipboard = [offer(Command::CopyPosition, "editor-copy"), offer(Command::Paste, "editor-paste")];
    view.offer(ui, clipboard, GAP / 2.0);
}
