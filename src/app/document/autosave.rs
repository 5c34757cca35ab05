//! Saves a game in the library after every change.

use super::scoresheet::Scoresheet;
use crate::app::request::{Origin, Request};
use crate::app::services::{DocumentKey, Lane, Services, Version};
use crate::engine::Stop;
use crate::game::{Clocks, GameId};
use crate::store::library;
use std::path::PathBuf;

/// What was last sent to be saved. A running clock alone is no reason to save.
#[derive(Clone, Copy, PartialEq)]
struct Sent {
    revision: u64,
    clocks: Option<Clocks>,
}

impl Sent {
    fn of(sheet: &Scoresheet) -> Self {
        Self { revision: sheet.revision(), clocks: sheet.game.clocks }
    }
}

/// The autosave of one game.
pub struct Autosave {
    /// The file of the library that the game came from. An imported game gets its own only when it is changed.
    pub(super) source: Option<PathBuf>,
    /// It has no place in the library yet, and needs none until it is changed or saved.
    pub(super) is_passing: bool,
    key: DocumentKey,
    sent: Option<Sent>,
    /// Skips the last save, if a newer one is queued before it has begun.
    queued: Option<Stop>,
    /// The id that the game must take, since another running copy has changed the file of its own.
    new_id: Option<GameId>,
    /// Whether the game is known not to be among the deleted ones.
    is_listed: bool,
}

impl Autosave {
    pub(super) fn new(key: DocumentKey, sheet: &Scoresheet, origin: Origin) -> Self {
        let is_on_disk = matches!(origin, Origin::Library(_) | Origin::LastRun(_));
        let is_passing = origin == Origin::Passing;
        let sent = (is_on_disk || is_passing).then(|| Sent::of(sheet));
        let source = match origin {
            Origin::Library(file) => Some(file),
            Origin::LastRun(file) => file,
            Origin::NewGame | Origin::Outside | Origin::Passing => None,
        };
        Self { source, is_passing, key, sent, queued: None, new_id: None, is_listed: false }
    }

    pub(super) fn settle(&mut self, sheet: &mut Scoresheet, services: &mut Services) {
        if let Some(id) = self.new_id.take() {
            sheet.game.id = id;
        }
        if self.sent.is_some_and(|sent| sent.revision == sheet.revision()) {
            return;
        }
        self.save(sheet, services);
        if sheet.revision() > 0 && !self.is_listed {
            self.undelete(sheet, services);
        }
    }

    /// Gives a game that was only being looked at its place in the library.
    pub(in crate::app) fn keep(&mut self, sheet: &Scoresheet, services: &mut Services) {
        if self.is_passing {
            self.save(sheet, services);
        }
    }

    /// Some games have been deleted, and this may be one of them.
    pub(in crate::app) fn may_be_deleted(&mut self) {
        self.is_listed = false;
    }

    /// A deleted game that is opened or played on comes back.
    pub(in crate::app) fn undelete(&mut self, sheet: &Scoresheet, services: &mut Services) {
        self.is_listed = true;
        let home = services.home.clone();
        let id = sheet.game.id;
        services.jobs.queue(Lane::Saving, None, move |_, link| {
            if let Err(error) = library::set_deleted(&home, &[id], false, &mut |warning| link.warn(warning)) {
                link.warn(error);
            }
            link.tell(|services| services.request(Request::LibraryChanged));
        });
    }

    /// Saves the clocks too, and tries again if a save has failed.
    pub(super) fn flush(&mut self, sheet: &Scoresheet, services: &mut Services) {
        if self.sent != Some(Sent::of(sheet)) {
            self.save(sheet, services);
        } else if services.saver.is_failing() {
            let writer = services.saver.writer.clone();
            services.jobs.queue(Lane::Saving, None, move |_, link| writer.lock().retry(link));
        }
    }

    /// Makes sure that the game is kept, if it is worth keeping.
    pub(super) fn close(&mut self, sheet: &Scoresheet, services: &mut Services) {
        if !sheet.is_blank() || self.source.is_some() || self.is_passing {
            return self.flush(sheet, services);
        }
        let writer = services.saver.writer.clone();
        let id = sheet.game.id;
        services.jobs.queue(Lane::Saving, None, move |_, _| {
            let mut writer = writer.lock();
            writer.forget(id);
            // A blank file that stays behind does no harm.
            let _ = writer.autosaves.discard(id);
        });
    }

    fn save(&mut self, sheet: &Scoresheet, services: &mut Services) {
        self.sent = Some(Sent::of(sheet));
        self.is_passing = false;
        let writer = services.saver.writer.clone();
        let game = sheet.game.clone();
        let version = (!sheet.is_blank()).then_some(Version { document: self.key, revision: sheet.revision() });
        let queued = services.jobs.queue(Lane::Saving, Some(self.key), move |_, link| {
            let id = game.id;
            let kept_as = writer.lock().save(game, version, link);
            if kept_as.is_some_and(|kept_as| kept_as != id) {
                link.reply(move |autosave: &mut Self, _| autosave.new_id = kept_as);
            }
            link.tell(|services| services.request(Request::GameSaved));
        });
        if let Some(earlier) = self.queued.replace(queued) {
            earlier.raise();
        }
    }
}
