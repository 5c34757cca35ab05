//! The panel of the position editor.

use crate::app::{Editor, EditorAction, Start};
use crate::format::write_setup;
use crate::rules::{Piece, Side};
use crate::ui::commands::Command;
use crate::ui::dialogs::{Dialog, choose_rules};
use crate::ui::long_text::shortened;
use crate::ui::theme::{self, GAP};
use crate::ui::widgets::{
    CONTROL_HEIGHT, button, button_row, caption, card, choice, clickable, flagged, paragraph, text_box, title, within,
};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::{Align2, Id, ScrollArea, StrokeKind, TextEdit, Ui, Vec2};

/// Enough to know the text by.
const MOVES_SHOWN: usize = 120;

pub fn show(view: &mut View, ui: &mut Ui, editor: &Editor) {
    let (whole, position) = (ui.max_rect(), editor.position());
    ScrollArea::vertical().max_height(whole.height() - CONTROL_HEIGHT - GAP).show(ui, |ui| {
        card(ui, |ui| {
            title(ui, say!(view, "editor-title"), view.palette.text);
            if let Some(moves) = &editor.moves {
                paragraph(ui, say!(view, "editor-for-moves"), view.palette.text);
                caption(ui, shortened(&moves.text, MOVES_SHOWN).replace('\n', " "));
            }
            match (&view.state.remark, position) {
                (Some(remark), _) => flagged(ui, icons::WARNING, remark, view.palette.warning),
                (None, Err(invalid)) => {
                    flagged(ui, icons::WARNING, &invalid.say(&view.state.words), view.palette.warning)
                }
                (None, Ok(_)) => flagged(ui, icons::DONE, &say!(view, "editor-valid"), view.palette.accent),
            }
        });
        card(ui, |ui| {
            brushes(view, ui, editor);
            caption(ui, say!(view, "editor-help"));
            match button_row(ui, vec![button(say!(view, "editor-clear")), button(say!(view, "editor-start"))], 4.0) {
                Some(0) => view.act(EditorAction::Clear),
                Some(_) => view.act(EditorAction::StartPosition),
                None => {}
            }
            let (mut turn, mut rules) = (editor.setup.turn(), editor.rules);
            choice(ui, &mut turn, Side::BOTH.map(|side| (side, say!(view, "to-move", side = side))));
            choose_rules(view, ui, &mut rules);
            view.actions.extend((turn != editor.setup.turn()).then(|| EditorAction::Turn(turn).into()));
            view.actions.extend((rules != editor.rules).then(|| EditorAction::Rules(rules).into()));
        });
        card(ui, |ui| fen(view, ui, editor));
    });
    let playable = position.is_ok_and(|position| position.can_move());
    let mut buttons = vec![button(say!(view, "cancel"))];
    if editor.moves.is_some() {
        buttons.push(button(say!(view, "editor-add-moves")).primary().enabled(playable));
    } else {
        buttons.push(button(say!(view, "editor-study")).enabled(position.is_ok()));
        buttons.push(button(say!(view, "editor-play")).primary().enabled(playable));
    }
    match (
        within(ui, whole.with_min_y(whole.bottom() - CONTROL_HEIGHT), "buttons", |ui| button_row(ui, buttons, GAP)),
        position,
    ) {
        (Some(0), _) => view.act(EditorAction::Close),
        (Some(1), _) => view.act(EditorAction::Study),
        (Some(_), Ok(position)) => view.local.dialog = Some(Dialog::new_game(view.state, Start::From(position))),
        _ => {}
    }
}

fn brushes(view: &mut View, ui: &mut Ui, editor: &Editor) {
    let pieces = Side::BOTH
        .into_iter()
        .flat_map(|side| editor.rules.kinds().iter().map(move |&kind| Some(Piece { side, kind })));
    let brushes: Vec<_> = pieces.chain([None]).collect();
    let size = ((ui.available_width() + 4.0) / brushes.len() as f32 - 4.0).clamp(1.0, 56.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for brush in brushes {
            let label = brush.map_or_else(|| say!(view, "editor-eraser"), |piece| piece.say(&view.state.words));
            let response = clickable(ui, Vec2::splat(size), &label, brush == editor.brush);
            match brush {
                Some(piece) => view.local.pieces.paint(ui, response.rect.shrink(3.0), piece, 1.0),
                None => {
                    _ = ui.painter().text(
                        response.rect.center(),
                        Align2::CENTER_CENTER,
                        icons::ERASER,
                        theme::icon(24.0),
                        view.palette.text,
                    )
                }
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
    let typed = ui
        .memory(|memory| memory.has_focus(id))
        .then(|| ui.data(|data| data.get_temp::<String>(id.with("text"))))
        .flatten();
    let mut text = typed.unwrap_or_else(|| write_setup(&editor.setup));
    if text_box(ui, TextEdit::multiline(&mut text).desired_rows(1).return_key(None).id(id), &say!(view, "editor-fen"))
        .changed()
    {
        view.act(EditorAction::Fen(text.clone()));
    }
    ui.data_mut(|data| data.insert_temp(id.with("text"), text));
    let commands = [(Command::CopyPosition, "editor-copy"), (Command::Paste, "editor-paste")];
    let buttons = commands.map(|(command, label)| button(say!(view, label)).tip(command.tip(view, ui.ctx())));
    if let Some(index) = button_row(ui, buttons.into(), 4.0) {
        commands[index].0.run(view, ui.ctx());
    }
}
