//! How the library grows from 100,000 to a million games, and how soon a search stops.

#[path = "../tests/support/games.rs"]
mod games;
mod measuring;

use measuring::{median_of_three, milliseconds, peak_megabytes, print_table};
use shashki::app::Workspace;
use shashki::disk::Home;
use shashki::engine::{Engine, Limits, Stop};
use shashki::format::{Format, read_fen, write_games};
use shashki::game::{Game, Outcome};
use shashki::rules::{History, Position, Rules, Side};
use shashki::store::club::Club;
use shashki::store::files::GameFile;
use shashki::store::library::{Pattern, Profile, Query, SharedLibrary, Source, import};
use shashki::store::{Autosaves, Watch};
use std::path::Path;
use std::time::Duration;

const MEASURES: [&str; 11] = [
    "start, ms",
    "first listing, ms",
    "listing after a move is saved, ms",
    "a player's page, ms",
    "text, ms",
    "rare position, ms",
    "start position, ms",
    "explorer at the start, ms",
    "fragment, ms",
    "fragment with colours swapped too, ms",
    "peak memory, MB",
];
const SIZES: [usize; 2] = [100_000, 1_000_000];
const GAMES_AN_IMPORT: usize = 100_000;

/// A random game of up to 80 plies, with the tags of a real one. One in ten has a comment.
fn game(number: usize) -> Game {
    let mut rng = fastrand::Rng::with_seed(number as u64);
    let mut game = games::random_main_line(Position::start(Rules::Russian), 80, &mut rng);
    game.white.name = format!("Игрок {}", rng.usize(..20_000));
    game.black.name = format!("Игрок {}", rng.usize(..20_000));
    game.event = format!("Чемпионат города {}", number / 200);
    game.date = format!("{}.{:02}.{:02}", rng.u16(1950..2026), rng.u8(1..=12), rng.u8(1..=28));
    game.tags = vec![("Site".to_owned(), "Москва".to_owned()), ("Round".to_owned(), rng.u8(1..=11).to_string())];
    game.declared = Some(Outcome::new(rng.bool().then_some(Side::White), None));
    if number.is_multiple_of(10) {
        game.tree.notes_mut(game.tree.tip()).comment = "Белые проводят комбинацию и выигрывают шашку.".to_owned();
    }
    game
}

/// Returns the milliseconds that the imports took.
fn fill(home: &Path, numbers: std::ops::Range<usize>) -> f64 {
    let library = SharedLibrary::new(Home::at(home));
    let mut importing = 0.0;
    for first in numbers.step_by(GAMES_AN_IMPORT) {
        let text = write_games((first..first + GAMES_AN_IMPORT).map(game), Format::Pdn);
        let source = Source::Read(GameFile::pasted("games.pdn", text).unwrap());
        importing +=
            milliseconds(|| assert_eq!(import(&library, vec![source], &Watch::default()).added, GAMES_AN_IMPORT));
    }
    importing
}

fn measure(folder: &Path) -> Vec<f64> {
    let home = Home::at(folder);
    let shared = SharedLibrary::new(home.clone());
    let club = Club::default();
    let library = || shared.read(&mut |fault| panic!("{fault}"));
    let search = |query: Query| milliseconds(|| drop(library().search(&query, &club)));
    let start = Position::start(Rules::Russian);
    let position = |fen| read_fen(fen, Rules::Russian).unwrap();
    // No game has this one, so each must be ruled out.
    let rare = position("W:WKa1,Kc1,Ke1:BKh8,Kf8,Kd8");
    let fragment = Query { pattern: Some(Pattern::of_pieces(Rules::Russian, rare.pieces())), ..Query::default() };
    let players_page = || {
        let found = library().search(&Query { player: "Игрок 7".to_owned(), ..Query::default() }, &club);
        assert!(Side::BOTH.iter().map(|&side| Profile::of(&found, side).tally.games).sum::<u32>() > 0);
    };
    let mut figures = vec![milliseconds(|| drop(Workspace::new(home.clone(), 1))), search(Query::default())];
    Autosaves::new(home).save(Game::new(start)).unwrap();
    figures.extend([
        search(Query::default()),
        milliseconds(players_page),
        search(Query { text: "комбинацию 1987".to_owned(), ..Query::default() }),
        search(Query { position: Some(rare), ..Query::default() }),
        search(Query { position: Some(start), ..Query::default() }),
        milliseconds(|| assert_eq!(library().explore(&start, &Query::default(), &club).len(), 7)),
        search(fragment.clone()),
        search(Query { either_colour: true, in_variations: true, ..fragment }),
        peak_megabytes(),
    ]);
    figures
}

fn slowest_stop() -> f64 {
    let (mut engine, history) = (Engine::default(), History::new(Position::start(Rules::Russian)));
    let stop_once = |wait: u64| {
        let stop = Stop::default();
        std::thread::scope(|scope| {
            let search = scope.spawn(|| engine.analyse_with(&history, &Limits::default(), &stop, &mut |_| {}));
            std::thread::sleep(Duration::from_millis(wait));
            milliseconds(|| {
                stop.raise();
                search.join().unwrap();
            })
        })
    };
    (20..60).map(stop_once).fold(0.0, f64::max)
}

fn main() {
    if let Some(home) = std::env::args().nth(1).filter(|argument| Path::new(argument).is_dir()) {
        return println!("{:?}", measure(Path::new(&home)));
    }
    let home = tempfile::tempdir().unwrap();
    let mut games = 0;
    let mut importing = 0.0;
    let figures = SIZES.map(|size| {
        importing += fill(home.path(), games..size);
        games = size;
        [vec![importing], median_of_three(&[home.path().display().to_string()])].concat()
    });
    print_table("games", SIZES, &[&["import, ms"], &MEASURES[..]].concat(), figures);
    println!("peak memory of the imports, with the library loaded: {:.0} MB", peak_megabytes());
    println!("slowest of 40 stops of a search: {:.2} ms", slowest_stop());
}
