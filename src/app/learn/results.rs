//! The players' progress, kept in step with its file.

use crate::app::services::{Lane, Services};
use crate::store::progress::{Event, Progress};

/// What every player has done.
pub struct Results {
    pub progress: Progress,
    /// Events on their way to the disk. What comes back is taken only when it holds them all.
    unsaved: u32,
}

impl Results {
    pub(in crate::app) fn read(services: &mut Services) -> Self {
        let progress = Progress::read(&services.home.clone(), &mut |warning| services.complain(&warning));
        Self { progress, unsaved: 0 }
    }

    /// Adds to the progress of the current player.
    pub(in crate::app) fn record(&mut self, event: Event, services: &mut Services) {
        let home = services.home.clone();
        let player = services.settings.player.clone();
        self.progress.apply(&player, event.clone());
        self.unsaved += 1;
        services.jobs.queue(Lane::Saving, None, move |_, link| {
            match Progress::record(&home, &player, event, &mut |warning| link.warn(warning)) {
                Err(error) => link.warn(error),
                Ok(merged) => link.reply(move |results: &mut Self, _| {
                    results.unsaved -= 1;
                    if results.unsaved == 0 {
                        results.progress = merged;
                    }
                }),
            }
        });
    }
}
