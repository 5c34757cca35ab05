//! Turns games of the library, and the mistakes in them, into lines of a repertoire, and into homework.

use crate::app::action::{Page, Work};
use crate::app::club;
use crate::app::request::Request;
use crate::app::services::{Lane, Services, words_for};
use crate::club::exercises;
use crate::club::repertoire::Line;
use crate::club::report::Blot;
use crate::coach::Lookout;
use crate::coach::exercise::Exercise;
use crate::engine::Engine;
use crate::game::{Game, Tree};
use crate::rules::{History, Side};
use crate::store::club::MOST_EXERCISES;
use crate::store::library::{Entry, load_each};
use crate::store::{Id, Watch};
use crate::words::say;
use std::path::Path;
use std::sync::Arc;

/// A game gives a repertoire its first six moves.
const PLIES_FROM_A_GAME: usize = 12;
/// No one learns the openings of more games at once, and a set has no room for more.
const MOST_GAMES: usize = MOST_EXERCISES;

/// Loads the games, and hands `take` what `make` makes of them.
fn with_games<T: Send + 'static>(
    entries: Vec<Arc<Entry>>,
    services: &mut Services,
    make: impl Fn(Game) -> Option<T> + Send + Sync + 'static,
    take: impl FnOnce(Vec<T>, &mut Services) + Send + 'static,
) {
    if entries.len() > MOST_GAMES {
        return services.alert(say!(services.words, "library-too-many", most = MOST_GAMES));
    }
    services.jobs.queue(Lane::Files, None, move |_, link| {
        match load_each(&entries, &Watch::default(), |game| Ok(make(game))) {
            Ok(made) => link.tell(move |services| take(made.into_iter().flatten().collect(), services)),
            Err(error) => link.warn(error),
        }
    });
}

pub fn add_to_repertoire(entries: Vec<Arc<Entry>>, side: Side, services: &mut Services) {
    let line_of = move |game: Game| {
        let mut moves = game.tree.moves_after(Tree::ROOT);
        moves.truncate(PLIES_FROM_A_GAME);
        game.tree.starts_as_usual().then(|| Line::new(side, game.rules(), &moves))
    };
    with_games(entries, services, line_of, move |lines, services| club::add_lines(side, lines, services));
}

pub fn add_to_homework(entries: Vec<Arc<Entry>>, set: Option<Id>, services: &mut Services) {
    let exercise_of = |game: Game| exercises::at(&game.tree, exercises::moment(&game.tree)?);
    let games = entries.len();
    with_games(entries, services, exercise_of, move |exercises, services| {
        if exercises.len() < games {
            services.alert(say!(services.words, "homework-no-exercise", count = games - exercises.len()));
        }
        services.request(Request::SetHomework(set, exercises));
    });
}

/// Makes a set of homework of the mistakes that a deeper search confirms. If it is stopped, of those got through.
pub fn make_exercises(blots: Vec<Blot>, services: &mut Services) {
    let settings = services.settings.clone();
    let tables = services.tables.loaded.clone();
    services.queue_task(Work::Reviewing, Path::new(""), blots.len(), move |link, watch| {
        let words = words_for(&settings);
        let mut engine = Engine::default();
        let mut made = Vec::new();
        for (place, Blot { before, played, .. }) in blots.iter().enumerate() {
            if watch.reach(place as f32 / blots.len() as f32).is_err() {
                break;
            }
            engine.set_tables(tables.clone().filter(|tables| tables.serve(before.rules())));
            let lookout = &mut Lookout { engine: &mut engine, stop: &watch.stop };
            if let Some(Exercise { mut tree }) =
                Exercise::of_confirmed_mistake(lookout, &History::new(*before), *played)
            {
                tree.notes_mut(Tree::ROOT).comment =
                    say!(words, "homework-aim-better", played = words.move_name(played, before));
                made.push(exercises::of_tree(tree));
            }
        }
        link.tell(move |services| {
            if made.is_empty() {
                return services.inform(say!(services.words, "report-no-exercises"));
            }
            services.request(Request::SetHomework(None, made));
            services.request(Request::TurnTo(Page::Homework));
        });
    });
}
