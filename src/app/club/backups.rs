//! Writes a backup, and merges one in.

use crate::app::action::Work;
use crate::app::request::Request;
use crate::app::services::Services;
use crate::store::backup::{self, Restored};
use crate::words::say;
use std::path::PathBuf;

pub fn back_up(path: PathBuf, services: &mut Services) {
    services.write_settings();
    let library = services.library.clone();
    services.queue_task(Work::Exporting, &path.clone(), 1, move |link, watch| {
        let written = backup::back_up(&library, &path, watch);
        link.tell(move |services| services.tell_of_writing(written.map(|_| vec![path])));
    });
}

pub fn restore(path: PathBuf, services: &mut Services) {
    services.write_settings();
    let library = services.library.clone();
    services.queue_task(Work::Restoring, &path.clone(), 1, move |link, watch| {
        let restored = backup::restore(&library, &path, watch);
        link.tell(move |services| match restored {
            Ok(Restored { games, added, replaced }) => {
                // The backup may have brought another language.
                services.read_settings();
                services.read_club();
                services.request(Request::Restored(replaced));
                let text = say!(services.words, "backup-restored", games = games, added = added);
                services.notices.inform_at_length(text, services.now);
            }
            Err(error) => services.tell_of_writing(Err(error)),
        });
    });
}
