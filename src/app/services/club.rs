//! Keeps the club's files in step with the disk, and runs the jobs that read the library.

use super::{Lane, Link, Services, Slot};
use crate::app::action::Action;
use crate::app::request::Request;
use crate::disk::Home;
use crate::store::club::{Change, Club};
use crate::store::library::Library;

impl Services {
    /// The change shows once it is on the disk, along with any that other running copies have made.
    pub(in crate::app) fn change_club(&mut self, change: Change) {
        self.with_club_files(move |home, link| {
            if let Err(error) = change.store(home, &mut |warning| link.warn(warning)) {
                link.warn(error);
            }
        });
    }

    pub(in crate::app) fn read_club(&mut self) {
        self.with_club_files(|_, _| {});
    }

    /// Does `work`, and then reads the files again.
    pub(in crate::app) fn with_club_files(&mut self, work: impl FnOnce(&Home, &Link) + Send + 'static) {
        let home = self.home.clone();
        self.jobs.queue(Lane::Saving, None, move |_, link| {
            work(&home, link);
            let club = Club::read(&home, &mut |warning| link.warn(warning));
            link.tell(move |services| {
                if club != services.club {
                    services.club = club;
                    services.request(Request::LibraryChanged);
                }
            });
        });
    }

    pub(in crate::app) fn inform_with_undo(&mut self, text: String, undo: impl Into<Action>) {
        self.notices.inform_with_undo(text, undo.into(), self.now);
    }

    /// Starts a job that is handed the library, up to date with the disk.
    pub(in crate::app) fn ask_library(
        &mut self,
        slot: Slot,
        work: impl FnOnce(&Library, &Club, &Link) + Send + 'static,
    ) {
        let library = self.library.clone();
        let club = self.club.clone();
        self.jobs.start(slot, move |_, link| work(&library.read(&mut |warning| link.warn(warning)), &club, link));
    }
}
