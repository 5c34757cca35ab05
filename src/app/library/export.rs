//! Writes games of the library to the user's files.

use crate::app::action::{Export, Work};
use crate::app::services::{Services, words_for};
use crate::print::{self, MOST_PRINTED, Medium, Printout};
use crate::store::library::{self, Entry};
use crate::store::{Destination, StoreError, Watch};
use crate::words::{Words, say};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub fn start(what: Export, entries: Vec<Arc<Entry>>, path: PathBuf, services: &mut Services) {
    if what != Export::Games && entries.len() > MOST_PRINTED {
        return services.alert(say!(services.words, "sheet-too-many", most = MOST_PRINTED));
    }
    let settings = services.settings.clone();
    services.queue_task(Work::Exporting, &path.clone(), 1, move |link, watch| {
        let written = match what {
            Export::Games => export_games(&entries, &path, settings.pdn_with_x, watch),
            Export::Sheet | Export::Pages => export_print(what, &entries, &path, &words_for(&settings), watch),
        };
        link.tell(move |services| services.tell_of_writing(written));
    });
}

fn export_games(entries: &[Arc<Entry>], path: &Path, with_x: bool, watch: &Watch) -> Result<Vec<PathBuf>, StoreError> {
    let to = Destination::named(path, with_x)?;
    // Reading a file that is to be replaced takes about as long as the export.
    let checked = if path.exists() { 0.4 } else { 0.0 };
    to.check_replaceable(entries.len(), &watch.part(0.0..checked))?;
    let pieces = library::load_each(entries, &watch.part(checked..0.95), |game| to.piece(&game))?;
    to.write(&pieces, &watch.part(0.95..1.0))
}

fn export_print(
    what: Export,
    entries: &[Arc<Entry>],
    path: &Path,
    words: &Words,
    watch: &Watch,
) -> Result<Vec<PathBuf>, StoreError> {
    Medium::of_path(path)?;
    let mut printout = Printout::for_file(path, Vec::new());
    if what == Export::Sheet {
        let exercises = library::load_each(entries, watch, |game| Ok(print::exercise_of_game(game)))?;
        printout.blocks = print::sheet(&printout.title, &exercises, words);
    } else {
        let games = library::load_each(entries, watch, |game| Ok(print::annotated(&game, words)))?;
        printout.blocks = games.into_iter().flatten().collect();
    }
    watch.check()?;
    printout.save(path)?;
    Ok(vec![path.to_owned()])
}
