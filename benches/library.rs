//! How the library grows from 10,000 to 100,000 games, and how soon a search stops.

#[path = "../tests/support/games.rs"]
mod games;
mod measuring;

use measuring::{median_of_three, milliseconds, peak_megabytes, print_table};
use shashki::app::Workspace;
use shashki::disk::Home;
use shashki::engine::{Engine, Limits, Stop};
use shashki::format::{Format, write_games};
use shashki::rules::{History, Position, Rules};
use shashki::store::Watch;
use shashki::store::library::{Library, Query, Source, import};
use std::time::Duration;

const MEASURES: [&str; 6] =
    ["import, ms", "start, ms", "first listing, ms", "rare position, ms", "start position, ms", "peak memory, MB"];
const SIZES: [usize; 2] = [10_000, 100_000];

fn measure(count: usize) -> [f64; 6] {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let (home, path, start) =
        (Home::at(folder.path()), folder.path().join("games.pdn"), Position::start(Rules::Russian));
    let game = |number: usize| {
        let mut game = games::random_main_line(start, 80, &mut rng);
        (game.white.name, game.black.name) = (format!("Player {}", number % 997), format!("Player {}", number % 991));
        game
    };
    std::fs::write(&path, write_games((0..count).map(game), Format::Pdn)).unwrap();
    let mut library = Library::new(home.clone());
    let importing =
        milliseconds(|| assert_eq!(import(&home, vec![Source::File(path)], &Watch::default()).added, count));
    let starting = milliseconds(|| drop(Workspace::new(home.clone(), 1)));
    let listing = milliseconds(|| library.refresh(&mut |error| panic!("{error}")));
    // The two ends: a position that no game has, and one that every game has.
    let rare = shashki::format::read_fen("W:WKa1,Kc1,Ke1:BKh8,Kf8,Kd8", Rules::Russian).unwrap();
    let [rare, common] = [(rare, 0), (start, count)].map(|(position, expected)| {
        milliseconds(|| {
            library.refresh(&mut drop);
            assert_eq!(library.search(&Query { position: Some(position), ..Query::default() }).len(), expected);
        })
    });
    [importing, starting, listing, rare, common, peak_megabytes()]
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
    if let Some(count) = std::env::args().nth(1).and_then(|argument| argument.parse().ok()) {
        return println!("{:?}", measure(count));
    }
    print_table("games", SIZES, &MEASURES, SIZES.map(|count| median_of_three(&[count.to_string()])));
    println!("slowest of 40 stops of a search: {:.2} ms", slowest_stop());
}
