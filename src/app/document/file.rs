//! The user's own file of a game, and the other forms in which a game goes out.

use super::scoresheet::Scoresheet;
use crate::app::request::{HowRead, OpenedFile, Request};
use crate::app::services::{DocumentKey, Lane, Services, Version};
use crate::format::Diagram;
use crate::print::{Printout, annotated};
use crate::store::tabs::KnownFile;
use crate::store::{Destination, OwnFiles, StoreError, save_diagram};
use std::path::PathBuf;

/// What becomes of a file that has been changed elsewhere since it was opened.
#[derive(Clone, Copy, PartialEq)]
pub enum IfChanged {
    Ask,
    /// What it holds goes into the library first.
    Replace,
}

/// Where a game came from, and where Save writes it.
pub struct OwnFile {
    pub path: Option<PathBuf>,
    pub reading: Option<HowRead>,
    key: DocumentKey,
    seen: OwnFiles,
}

impl OwnFile {
    pub(super) fn new(key: DocumentKey, opened: Option<OpenedFile>, reading: Option<HowRead>) -> Self {
        let seen = OwnFiles::default();
        if let Some(OpenedFile { path, checksum }) = &opened {
            seen.note(path, *checksum);
        }
        Self { path: opened.map(|opened| opened.path), reading, key, seen }
    }

    pub(super) fn save_as(&self, path: PathBuf, if_changed: IfChanged, sheet: &Scoresheet, services: &mut Services) {
        let game = sheet.game.clone();
        let version = Version { document: self.key, revision: sheet.revision() };
        let seen = self.seen.clone();
        let writer = services.saver.writer.clone();
        let with_x = services.settings.pdn_with_x;
        services.jobs.queue(Lane::Saving, Some(self.key), move |_, link| {
            let save = || -> Result<(), StoreError> {
                if if_changed == IfChanged::Replace {
                    seen.allow_replacing(&path, |other| writer.lock().autosaves.save_copy(other))?;
                }
                seen.save(&game, &Destination::named(&path, with_x)?)
            };
            let saved = save();
            if saved.is_ok() {
                let path = path.clone();
                link.reply(move |file: &mut Self, _| file.path = Some(path));
                link.tell(move |services| services.saver.note_own_file(version));
            }
            link.tell(move |services| match saved {
                Err(StoreError::ChangedElsewhere(path)) => {
                    services.request(Request::AskToReplace(version.document, path));
                }
                saved => services.tell_of_writing(saved.map(|()| vec![path])),
            });
        });
    }

    /// What the next run needs to save to the same file. A name that is not Unicode is asked for again.
    pub(in crate::app) fn known(&self) -> Option<KnownFile> {
        let path = self.path.as_ref()?;
        let whole_path = std::path::absolute(path).ok()?;
        Some(KnownFile { path: whole_path.to_str()?.to_owned(), checksum: self.seen.checksum(path)? })
    }

    pub(super) fn resume(&mut self, known: &KnownFile) {
        let path = PathBuf::from(&known.path);
        self.seen.note(&path, known.checksum);
        self.path = Some(path);
    }
}

/// Writes the annotated game as PDF or as a web page.
pub fn print(path: PathBuf, sheet: &Scoresheet, services: &mut Services) {
    let printout = Printout::for_file(&path, annotated(&sheet.game, &services.words));
    services.jobs.queue(Lane::Files, None, move |_, link| {
        let saved = printout.save(&path);
        link.tell(move |services| services.tell_of_writing(saved.map(|()| vec![path])));
    });
}

/// Writes a picture of the position on show, with its arrows and circles.
pub fn save_picture(path: PathBuf, sheet: &Scoresheet, is_flipped: bool, services: &mut Services) {
    let shapes = &sheet.tree().notes(sheet.cursor()).shapes;
    let diagram = Diagram::new(sheet.position()).flipped(is_flipped).shapes(shapes);
    services.jobs.queue(Lane::Saving, None, move |_, link| {
        let saved = save_diagram(&path, &diagram);
        link.tell(move |services| services.tell_of_writing(saved.map(|()| vec![path])));
    });
}
