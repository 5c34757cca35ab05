//! Loads the whole games that entries of the library stand for.

use super::entry::Entry;
use super::listing::possible_ids;
use crate::game::{Game, GameId};
use crate::rules::Rules;
use crate::store::files::GameFile;
use crate::store::{StoreError, Watch};
use rayon::prelude::*;
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The games that are wanted from one file, each with its place in the result.
type Places = HashMap<GameId, usize>;

/// What was made of one game, and its place in the result.
struct Made<T> {
    place: usize,
    value: T,
}

/// Loads the games of `entries`, reading each file once, and gives what `use_game` makes of each, in order.
pub fn load_each<T: Send>(
    entries: &[Arc<Entry>],
    watch: &Watch,
    use_game: impl Fn(Game) -> Result<T, StoreError> + Sync,
) -> Result<Vec<T>, StoreError> {
    let mut wanted: HashMap<&Path, Places> = HashMap::new();
    let mut made = Vec::new();
    for (place, entry) in entries.iter().enumerate() {
        if let Some(game) = entry.held_game() {
            watch.reach(place as f32 / entries.len() as f32)?;
            made.push(Made { place, value: use_game(game)? });
        } else {
            wanted.entry(&entry.file).or_default().insert(entry.id, place);
        }
    }
    let loaded = AtomicUsize::new(0);
    let load_file = |(path, mut places): (&Path, Places)| {
        watch.check()?;
        let mut made = Vec::new();
        for mut game in GameFile::open(path)?.games(Rules::Russian).flatten() {
            let Some((id, place)) = possible_ids(&game).find_map(|id| places.remove_entry(&id)) else { continue };
            game.id = id;
            made.push(Made { place, value: use_game(game)? });
            let loaded_before = loaded.fetch_add(1, Relaxed);
            watch.reach(loaded_before as f32 / entries.len() as f32)?;
            if places.is_empty() {
                return Ok(made);
            }
        }
        Err(StoreError::NoSuchGame(path.to_owned()))
    };
    let by_file: Vec<Vec<Made<T>>> = wanted.into_par_iter().map(load_file).collect::<Result<_, _>>()?;
    made.extend(by_file.into_iter().flatten());
    made.sort_by_key(|made| made.place);
    Ok(made.into_iter().map(|made| made.value).collect())
}
