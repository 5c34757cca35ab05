//! What the user can do with a file of the open game, and saving it.

use super::State;
use super::jobs::{Lane, Link};
use crate::format::{Diagram, Encoding, Format, write_games};
use crate::store::files::Guess;
use crate::store::{Destination, StoreError, save_diagram};
use crate::words::say;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAction {
    /// One game goes on the board; many go into the library.
    Open(PathBuf),
    /// Opens a file again, in the encoding that the user names.
    OpenAs(PathBuf, Encoding),
    /// A FEN, a game or many games.
    Paste(String),
    /// Lists all that was doubtful in the text of the open game.
    ShowReading,
    ForgetReading,
    SaveAs(PathBuf),
    /// Saves over a file that was changed elsewhere. What it held goes into the library.
    Replace(PathBuf),
    SaveDiagram(PathBuf),
}

/// Something that the user must choose before work on a file goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    ChangedElsewhere(PathBuf),
    /// Which encoding to open the file in.
    OpenAs(Guess),
    /// Which encoding to import the file in.
    ImportAs(Guess),
}

impl State {
    pub(super) fn apply_file(&mut self, action: FileAction) {
        match action {
            FileAction::Open(path) => self.open_file(path, None),
            FileAction::OpenAs(path, encoding) => self.open_file(path, Some(encoding)),
            FileAction::Paste(text) => self.paste(text),
            FileAction::ShowReading => {
                self.library.report = self.session.reading.as_ref().map(|reading| reading.report.clone());
            }
            FileAction::ForgetReading => self.session.reading = None,
            FileAction::SaveAs(path) => self.save_as(path, false),
            FileAction::Replace(path) => self.save_as(path, true),
            FileAction::SaveDiagram(path) => {
                let shapes = &self.session.tree().notes(self.session.cursor).shapes;
                let diagram = Diagram::new(self.session.position()).flipped(self.settings.flipped).shapes(shapes);
                self.jobs.queue(Lane::Saving, move |_, link| {
                    tell_of_writing(save_diagram(&path, &diagram).map(|()| vec![path]), link);
                });
            }
        }
    }

    /// Whether a question or a report stands over the window.
    pub fn awaits_answer(&self) -> bool {
        self.question.is_some() || self.library.report.is_some()
    }

    /// The open game as PDN, for the clipboard.
    pub fn game_text(&self) -> String {
        write_games([&self.session.game], if self.settings.pdn_with_x { Format::PdnWithX } else { Format::Pdn })
    }

    fn save_as(&mut self, path: PathBuf, over_changes: bool) {
        let game = self.session.game.clone();
        let revision = self.session.revision;
        let own_files = self.session.own_files.clone();
        let autosaves = self.storage.autosaves.clone();
        let with_x = self.settings.pdn_with_x;
        self.jobs.queue(Lane::Saving, move |_, link| {
            let save = || {
                if over_changes {
                    own_files.set_free(&path, |other| autosaves.lock().save_copy(other))?;
                }
                own_files.save(&game, &Destination::named(&path, with_x)?)?;
                let (id, file) = (game.id, path.clone());
                link.reply(move |state| {
                    if state.session.game.id == id {
                        state.session.file = Some(file);
                        state.session.revision_in_file = Some(revision);
                    }
                });
                Ok(vec![path.clone()])
            };
            tell_of_writing(save(), link);
        });
    }
}

/// Says how the writing of the user's files went.
pub(super) fn tell_of_writing(written: Result<Vec<PathBuf>, StoreError>, link: &Link) {
    match written {
        Ok(files) => link.reply(move |state| {
            let names: Vec<_> = files.iter().map(|path| path.display().to_string()).collect();
            if let [file] = &names[..] {
                state.inform(say!(state.words, "notice-saved", file = file.as_str()));
            } else {
                state.inform_at_length(say!(state.words, "notice-saved-parts", files = names.join(", ")));
            }
        }),
        Err(StoreError::ChangedElsewhere(path)) => {
            link.reply(|state| state.question = Some(Question::ChangedElsewhere(path)));
        }
        Err(StoreError::Stopped) => link.reply(|state| state.inform(say!(state.words, "notice-nothing-written"))),
        Err(error) => link.warn(error),
    }
}
