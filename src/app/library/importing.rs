//! Imports files, and tells how that went.

use super::Listing;
use crate::app::action::{Page, Work};
use crate::app::request::Request;
use crate::app::services::Services;
use crate::store::library::{self, ImportReport, Query, Source};
use crate::words::Say;

impl Listing {
    pub(super) fn import(&mut self, sources: Vec<Source>, services: &mut Services) {
        let Some(first) = sources.first().map(|source| source.path().to_owned()) else { return };
        let is_repeat = matches!(sources[..], [Source::Again(..)]);
        let is_queued = services.tasks.is_doing(Work::Importing);
        let shared = services.library.clone();
        self.query = Query::default();
        services.request(Request::ShowPage(Page::Games));
        services.queue_task(Work::Importing, &first, sources.len(), move |link, watch| {
            let mut report = library::import(&shared, sources, watch);
            link.reply(move |listing: &mut Self, services| {
                // The user may not have read yet what went wrong in the import before it.
                if is_queued && let Some(on_show) = services.notices.report.take() {
                    report = on_show.followed_by(report);
                }
                listing.imported(report, is_repeat, services);
            });
        });
    }

    fn imported(&mut self, mut report: ImportReport, is_repeat: bool, services: &mut Services) {
        services.request(Request::LibraryChanged);
        if report.was_stopped && report.added + report.duplicates == 0 && !report.has_problems() {
            return;
        }
        if is_repeat && let Some(last) = self.last_import.take() {
            // The other files of the last import may need their encodings named too.
            let repeated = report.guesses.first().map(|guess| guess.path.clone());
            report.guesses.extend(last.guesses.into_iter().filter(|guess| Some(&guess.path) != repeated.as_ref()));
        }
        if report.has_problems() {
            services.notices.report = Some(report.clone());
        }
        if report.has_problems() || report.deleted + report.renewed > 0 || !report.guesses.is_empty() {
            self.last_import = Some(report);
        } else {
            services.inform(report.say(&services.words));
        }
    }
}
