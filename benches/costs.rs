//! Work that must stay linear, or stop at once, each at two sizes ten times apart.
//!
//! `cargo bench --bench costs -- NAME` runs one case.

#[path = "../tests/support/games.rs"]
mod games;
mod measuring;

use measuring::{median_of_three, milliseconds, print_table};
use shashki::app::{Action, App, Export, FileAction, LibraryAction, Work, Workspace};
use shashki::arena::hub::serve;
use shashki::disk::Home;
use shashki::engine::Engine;
use shashki::format::{Format, read_games, write_games};
use shashki::rules::{Position, Rules};
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

struct Case {
    name: &'static str,
    unit: &'static str,
    smaller: usize,
    figures: &'static [&'static str],
    measure: fn(&Path, usize) -> Vec<f64>,
}

const COLLECTION: &[&str] = &["open, ms", "export, ms", "cancel an import, ms", "cancel an export, ms"];
const CASES: &[Case] = &[
    Case { name: "files", unit: "files of one game", smaller: 1_000, figures: &["import, ms"], measure: small_files },
    Case { name: "line", unit: "games on one line", smaller: 8_000, figures: &["read, ms"], measure: one_line },
    Case { name: "match", unit: "games of match --pdn", smaller: 4_000, figures: &["play, ms"], measure: saved_match },
    Case { name: "pdn", unit: "games in a PDN file", smaller: 10_000, figures: COLLECTION, measure: pdn_collection },
    Case { name: "ron", unit: "games in a RON file", smaller: 10_000, figures: COLLECTION, measure: ron_collection },
    Case {
        name: "hub",
        unit: "seconds for a hub search",
        smaller: 6,
        figures: &["quit after new-game, ms"],
        measure: hub,
    },
    #[cfg(feature = "gui")]
    Case {
        name: "comment",
        unit: "letters in a comment",
        smaller: 500_000,
        figures: &["slowest frame on opening, ms", "slowest frame on pasting, ms", "peak memory, MB"],
        measure: window::huge_comment,
    },
    #[cfg(feature = "gui")]
    Case {
        name: "keys",
        unit: "moves in the open game",
        smaller: 9_990,
        figures: &[
            "step back, ms",
            "go to the start, ms",
            "go to the end, ms",
            "make a move, ms",
            "undo, ms",
            "type a letter, ms",
        ],
        measure: window::keys,
    },
];

/// Returns once all the work that follows from `action` is done.
fn finish(app: &mut App, action: impl Into<Action>) {
    app.apply(action.into());
    while Work::ALL.iter().any(|&work| app.state().services.tasks.is_doing(work)) {
        std::thread::sleep(Duration::from_millis(1));
        app.pump();
    }
}

fn start_app(folder: &Path) -> App {
    App::new(Workspace::new(Home::at(folder), 1), || {})
}

fn wait_for_listing(app: &mut App, games: usize) {
    while app.state().library.rows().len() < games {
        assert!(app.state().services.notices.report.is_none());
        std::thread::sleep(Duration::from_millis(1));
        app.pump();
    }
}

fn random_games(count: usize) -> impl Iterator<Item = shashki::game::Game> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..count).map(move |_| games::random_main_line(Position::start(Rules::Russian), 80, &mut rng))
}

fn small_files(folder: &Path, count: usize) -> Vec<f64> {
    let paths: Vec<PathBuf> = (0..count).map(|number| folder.join(format!("{number}.pdn"))).collect();
    for (path, game) in paths.iter().zip(random_games(count)) {
        std::fs::write(path, write_games([game], Format::Pdn)).unwrap();
    }
    let mut app = start_app(folder);
    let importing = milliseconds(|| finish(&mut app, LibraryAction::Import(paths)));
    wait_for_listing(&mut app, count);
    vec![importing]
}

fn one_line(_: &Path, count: usize) -> Vec<f64> {
    let text = "Game 1. c3-d4 b6-a5 1-0 ".repeat(count);
    vec![milliseconds(|| assert_eq!(read_games(&text, None, Rules::Russian).unwrap().flatten().count(), count))]
}

fn saved_match(folder: &Path, count: usize) -> Vec<f64> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_shashki-cli"));
    command.args(["match", "--no-openings", "--concurrency", "1", "--games", &count.to_string(), "random", "random"]);
    command.arg("--pdn").arg(folder.join("match.pdn"));
    vec![milliseconds(|| assert!(command.output().unwrap().status.success()))]
}

fn pdn_collection(folder: &Path, count: usize) -> Vec<f64> {
    collection(folder, count, Format::Pdn)
}

fn ron_collection(folder: &Path, count: usize) -> Vec<f64> {
    collection(folder, count, Format::Ron)
}

fn collection(folder: &Path, count: usize, format: Format) -> Vec<f64> {
    let named = |stem: &str| folder.join(stem).with_extension(format.extension());
    std::fs::write(named("in"), write_games(random_games(count), format)).unwrap();
    let mut app = start_app(folder);
    let opening = milliseconds(|| finish(&mut app, FileAction::Open(named("in"))));
    wait_for_listing(&mut app, count);
    let exporting = milliseconds(|| finish(&mut app, LibraryAction::Export(Export::Games, named("out"))));
    assert!(named("out").exists());
    // Cancel is pressed early in the work, and timed until its thread has ended.
    let mut cancel = |action: LibraryAction, work: Work, whole_ms: f64| {
        app.apply(action.into());
        std::thread::sleep(Duration::from_secs_f64(whole_ms / 10_000.0));
        milliseconds(|| {
            app.apply(Action::Stop(work));
            app.close();
        })
    };
    let cancelled_export = cancel(LibraryAction::Export(Export::Games, named("cut")), Work::Exporting, exporting);
    let cancelled_import = cancel(LibraryAction::Import(vec![named("in")]), Work::Importing, opening);
    assert!(!named("cut").exists());
    vec![opening, exporting, cancelled_import, cancelled_export]
}

fn hub(_: &Path, seconds: usize) -> Vec<f64> {
    let (input, mut commands) = std::io::pipe().unwrap();
    let server = std::thread::spawn(|| serve(Engine::new(1), Rules::Russian, BufReader::new(input), &drop));
    writeln!(commands, "level move-time={seconds}\ngo think\nnew-game").unwrap();
    std::thread::sleep(Duration::from_millis(200));
    vec![milliseconds(|| {
        writeln!(commands, "quit").unwrap();
        server.join().unwrap();
    })]
}

#[cfg(feature = "gui")]
mod window {
    use super::*;
    use eframe::egui::{Event, Key, Modifiers, Ui};
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;
    use shashki::app::{Field, Step};
    use shashki::format::{read_fen, read_move};
    use shashki::game::{Game, Tree};
    use shashki::store::settings::Settings;
    use shashki::ui::Window;

    type Screen = Harness<'static, Option<Window>>;

    fn app(screen: &mut Screen) -> &mut App {
        &mut screen.state_mut().as_mut().unwrap().app
    }

    fn slowest_frame(screen: &mut Screen) -> f64 {
        (0..5).map(|_| milliseconds(|| screen.step())).fold(0.0, f64::max)
    }

    fn open_window(folder: &Path) -> Screen {
        let show = |ui: &mut Ui, window: &mut Option<Window>| {
            if let Some(window) = window {
                window.show(ui);
            }
        };
        let mut screen = Harness::builder().with_size([1160.0, 800.0]).build_ui_state(show, None);
        *screen.state_mut() = Some(Window::new(&screen.ctx, Workspace::new(Home::at(folder), 1)));
        let settings = Settings { language: "en".to_owned(), ..Settings::default() };
        app(&mut screen).apply(Action::Settings(Box::new(settings)));
        screen.run_steps(3);
        screen
    }

    /// The frame that takes the key, and the one that shows what came of it.
    fn press(screen: &mut Screen, modifiers: Modifiers, key: Key) -> f64 {
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        screen.input_mut().events.extend([event(true), event(false)]);
        milliseconds(|| screen.run_steps(2))
    }

    /// Two kings go to and fro for that many moves.
    pub fn keys(folder: &Path, plies: usize) -> Vec<f64> {
        let mut game = Game::new(read_fen("W:WKa1:BKh6", Rules::Russian).unwrap());
        for text in ["a1-b2", "h6-g5", "b2-a1", "g5-h6"].iter().cycle().take(plies) {
            game.tree.push(&read_move(text, game.tree.position(game.tree.tip())).unwrap());
        }
        std::fs::write(folder.join("in.ron"), write_games([&game], Format::Ron)).unwrap();
        let mut screen = open_window(folder);
        finish(app(&mut screen), FileAction::Open(folder.join("in.ron")));
        app(&mut screen).apply(Step::Last.into());
        screen.run_steps(3);
        let back = press(&mut screen, Modifiers::NONE, Key::ArrowLeft);
        assert_eq!(app(&mut screen).state().sheet().cursor(), game.tree.parent(game.tree.tip()).unwrap());
        let start = press(&mut screen, Modifiers::NONE, Key::Home);
        let end = press(&mut screen, Modifiers::NONE, Key::End);
        app(&mut screen).apply(Step::First.into());
        let moving = milliseconds(|| {
            app(&mut screen).apply(Action::Type("a1-c3".to_owned()));
            screen.run_steps(2);
        });
        assert_eq!(app(&mut screen).state().sheet().tree().children(Tree::ROOT).count(), 2);
        let undo = press(&mut screen, Modifiers::COMMAND, Key::Z);
        assert_eq!(app(&mut screen).state().sheet().tree().children(Tree::ROOT).count(), 1);
        app(&mut screen).apply(Step::Last.into());
        screen.get_by_label("Notes").click();
        screen.run_steps(3);
        screen.event(Event::Text("a".to_owned()));
        let typing = milliseconds(|| screen.run_steps(2));
        assert_eq!(Field::Comment.of(&app(&mut screen).state().sheet().game, game.tree.tip()), "a");
        vec![back, start, end, moving, undo, typing]
    }

    /// Opens a save that has the comment, with the notes on show, and then pastes it into the box of a move.
    pub fn huge_comment(folder: &Path, letters: usize) -> Vec<f64> {
        let comment = "long text ".repeat(letters / 10);
        let mut game = games::random_main_line(Position::start(Rules::Russian), 2, &mut fastrand::Rng::with_seed(1));
        game.tree.notes_mut(Tree::ROOT).comment = comment.clone();
        std::fs::write(folder.join("in.ron"), write_games([&game], Format::Ron)).unwrap();
        let mut screen = open_window(folder);
        screen.get_by_label("Notes").click();
        screen.run_steps(3);
        finish(app(&mut screen), FileAction::Open(folder.join("in.ron")));
        assert_eq!(app(&mut screen).state().sheet().game.id, game.id);
        app(&mut screen).apply(Step::First.into());
        let opening = slowest_frame(&mut screen);

        app(&mut screen).apply(Step::Last.into());
        screen.run_steps(3);
        screen.get_by_label("Comment on this move").focus();
        screen.run_steps(3);
        screen.event(Event::Paste(comment));
        let pasting = slowest_frame(&mut screen);
        let state = app(&mut screen).state();
        assert!(Field::Comment.of(&state.sheet().game, state.sheet().cursor()).is_empty());
        assert!(state.services.notices.list.iter().any(|notice| notice.text.contains("too long")));
        vec![opening, pasting, measuring::peak_megabytes()]
    }
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    for case in CASES.iter().filter(|case| arguments.first().is_none_or(|name| name == case.name)) {
        if let Some(size) = arguments.get(1) {
            let folder = tempfile::tempdir().unwrap();
            return println!("{:?}", (case.measure)(folder.path(), size.parse().unwrap()));
        }
        let sizes = [case.smaller, 10 * case.smaller];
        let figures = sizes.map(|size| median_of_three(&[case.name.to_owned(), size.to_string()]));
        print_table(case.unit, sizes, case.figures, figures);
    }
}
