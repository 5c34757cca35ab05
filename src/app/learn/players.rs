//! Chooses, renames and removes learners.

use super::Learning;
use crate::app::request::Request;
use crate::app::services::Services;
use crate::store::club::{Change, HomeworkChange, RepertoireChange};
use crate::store::progress::Event;
use crate::words::say;

impl Learning {
    pub(super) fn choose_player(&mut self, name: &str, services: &mut Services) {
        services.settings.player = name.to_owned();
        self.close(services);
        self.left_at = None;
        self.results.record(Event::Joined, services);
        // The repertoire on show is now another player's.
        services.request(Request::LibraryChanged);
    }

    /// Their progress, repertoire and homework go with them.
    pub(super) fn rename_player(&mut self, name: &str, services: &mut Services) {
        let old = services.settings.player.clone();
        if name.is_empty() || name == old {
            return;
        }
        if self.results.progress.players.contains_key(name) {
            return services.alert(say!(services.words, "player-name-taken", name = name));
        }
        self.results.record(Event::Renamed(name.to_owned()), services);
        services.change_club(Change::Repertoire(old.clone(), RepertoireChange::Rename(Some(name.to_owned()))));
        services.change_club(Change::Homework(HomeworkChange::RenameSolver(old, name.to_owned())));
        services.settings.player = name.to_owned();
    }

    /// Their games and the results of their homework stay.
    pub(super) fn remove_player(&mut self, services: &mut Services) {
        self.results.record(Event::Removed, services);
        services.change_club(Change::Repertoire(services.settings.player.clone(), RepertoireChange::Rename(None)));
        self.choose_player("", services);
    }
}
