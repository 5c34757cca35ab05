//! What the user is asked about a file: whether to replace it, and what its encoding is.

use super::frame::{Ending, card};
use crate::app::{Action, FileAction, LibraryAction, Question};
use crate::format::Encoding;
use crate::store::StoreError;
use crate::store::files::Guess;
use crate::ui::picker;
use crate::ui::purpose::Purpose;
use crate::ui::theme::{self, BODY, GAP, SMALL};
use crate::ui::widgets::{CONTROL_HEIGHT, button, button_row, caption, clickable, flagged, paragraph, text_at};
use crate::ui::{View, icons};
use crate::words::{Say, say};
use eframe::egui::{Context, vec2};
use std::path::Path;

const NAME_WIDTH: f32 = 120.0;
/// Offered after the usual ones: older Cyrillic, and the Central European, Baltic and Turkish code pages.
const RARER_ENCODINGS: [&str; 5] = ["x-mac-cyrillic", "iso-8859-5", "windows-1250", "windows-1257", "windows-1254"];

pub fn show(view: &mut View, ctx: &Context, question: &Question) -> Ending {
    match question {
        Question::ChangedElsewhere(path) => changed_elsewhere(view, ctx, path),
        Question::OpenAs(guess) => {
            encoding(view, ctx, guess, |named| FileAction::OpenAs(guess.path.clone(), named).into())
        }
        Question::ImportAs(guess) => {
            encoding(view, ctx, guess, |named| LibraryAction::ImportAs(guess.clone(), named).into())
        }
    }
}

/// What can be done about a file that was changed elsewhere.
enum Answer {
    Cancel,
    Replace,
    SaveAs,
}

fn changed_elsewhere(view: &mut View, ctx: &Context, path: &Path) -> Ending {
    let mut chosen = None;
    let ending = card("changed-title", 480.0).show(view, ctx, |view, ui| {
        let news = StoreError::ChangedElsewhere(path.to_owned()).say(view.words());
        flagged(ui, icons::WARNING, &news, view.palette.warning);
        paragraph(ui, say!(view, "changed-advice"), view.palette.text);
        ui.add_space(GAP / 2.0);
        let buttons = [
            button(say!(view, "cancel")).means(Answer::Cancel),
            button(say!(view, "path-replace")).means(Answer::Replace),
            button(say!(view, "command-save-as")).primary().means(Answer::SaveAs),
        ];
        chosen = button_row(ui, buttons, GAP);
    });
    match chosen {
        Some(Answer::Replace) => view.act(FileAction::Replace(path.to_owned())),
        Some(Answer::SaveAs) => picker::ask(view, ctx, Purpose::SaveAs),
        Some(Answer::Cancel) | None => {}
    }
    if chosen.is_some() { Ending::Accepted } else { ending }
}

/// Few people know their file's encoding by name, so each is shown with words of the file.
fn encoding(view: &mut View, ctx: &Context, guess: &Guess, read_again: impl Fn(Encoding) -> Action) -> Ending {
    let mut chosen = None;
    let ending = card("encoding-title", 600.0).show(view, ctx, |view, ui| {
        let file = guess.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        caption(ui, say!(view, "encoding-help", file = file));
        ui.spacing_mut().item_spacing.y = 2.0;
        let as_read = guess.sample_in(guess.encoding);
        let usual = Encoding::usual().into_iter().filter(|encoding| !encoding.is_unicode());
        for encoding in usual.chain(RARER_ENCODINGS.into_iter().filter_map(Encoding::from_label)) {
            let sample = guess.sample_in(encoding);
            let label = format!("{}: {sample}", encoding.name());
            let row = clickable(ui, vec2(ui.available_width(), CONTROL_HEIGHT), &label, sample == as_read);
            let inside = row.rect.shrink2(vec2(GAP, 0.0));
            let (name, words) = inside.split_left_right_at_x(inside.left() + NAME_WIDTH);
            text_at(ui, name, encoding.name(), theme::regular(SMALL), view.palette.faint);
            text_at(ui, words, &sample, theme::regular(BODY), view.palette.text);
            if row.clicked() {
                chosen = Some(encoding);
            }
        }
    });
    if let Some(named) = chosen
        && named != guess.encoding
    {
        view.act(LibraryAction::CloseReport);
        view.act(read_again(named));
    }
    if chosen.is_some() { Ending::Accepted } else { ending }
}
