//! Writes games of the library to the user's files.

use super::handout::sheet_item;
use crate::app::action::{Export, Work};
use crate::app::services::{Services, words_for};
use crate::disk;
use crate::format::diagram::handout::sheet;
use crate::store::library::{self, Entry};
use crate::store::{Destination, StoreError, Watch};
use crate::words::{Words, say};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// More than anyone prints, and about as many as a browser will show.
const MOST_ON_A_SHEET: usize = 1000;

pub fn start(what: Export, entries: Vec<Arc<Entry>>, path: PathBuf, services: &mut Services) {
    if what == Export::Sheet && entries.len() > MOST_ON_A_SHEET {
        return services.alert(say!(services.words, "sheet-too-many", most = MOST_ON_A_SHEET));
    }
    let settings = services.settings.clone();
    services.queue_task(Work::Exporting, &path.clone(), 1, move |link, watch| {
        let written = match what {
            Export::Games => export_games(&entries, &path, settings.pdn_with_x, watch),
            Export::Sheet => export_sheet(&entries, &path, &words_for(&settings), watch),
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

fn export_sheet(entries: &[Arc<Entry>], path: &Path, words: &Words, watch: &Watch) -> Result<Vec<PathBuf>, StoreError> {
    if path.extension().is_none_or(|it| it != "html") {
        return Err(StoreError::WrongExtension(path.to_owned(), ".html"));
    }
    let items = library::load_each(entries, watch, |game| Ok(sheet_item(&game, words)))?;
    let title = path.file_stem().unwrap_or_default().to_string_lossy();
    let page = sheet(&title, &say!(words, "sheet-solutions"), &items);
    watch.check()?;
    disk::write(path, page.as_bytes())?;
    Ok(vec![path.to_owned()])
}
