//! Kills the application at random moments while it plays, saves and imports.

use crate::driver::Driver;
use shashki::app::{Action, FileAction, LibraryAction, PlayAction, Start};
use shashki::disk::files_in;
use shashki::format::{Format, write_games};
use shashki::rules::{Position, Rules};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const VICTIM: &str = "SHASHKI_TEST_VICTIM";
const NAME: &str = "kills::two_hundred_kills_damage_no_file_and_lose_at_most_the_move_in_progress";

/// Prints the game's id and length after each move that it has finished.
fn work_until_killed(home: &Path) {
    let mut driver = Driver::two_people(home);
    let so_far = 1000 * files_in(&home.join("games"), "ron").len() + driver.state.sheet().tree().main_line().count();
    let mut rng = fastrand::Rng::with_seed(so_far as u64);
    loop {
        let sheet = driver.state.sheet();
        let is_live = driver.state.document().play.is_live(sheet);
        match rng.choice(sheet.position().legal_moves()) {
            Some(mv) if is_live => driver.act(Action::Move(mv)),
            _ => driver.act(PlayAction::New(Start::Usual)),
        }
        println!("\nplayed {} {}", driver.state.sheet().game.id, driver.state.sheet().tree().main_line().count());
        match rng.u8(..12) {
            0 | 1 => driver.act(FileAction::SaveAs(home.join("mine.ron"))),
            2 => {
                let games =
                    (0..10).map(|_| crate::games::random_main_line(Position::start(Rules::Russian), 20, &mut rng));
                std::fs::write(home.join("new.pdn"), write_games(games, Format::Pdn)).unwrap();
                driver.act(LibraryAction::Import(vec![home.join("new.pdn")]));
                driver.act(Action::Show(shashki::app::Screen::Board));
            }
            _ => {}
        }
    }
}

#[test]
#[ignore = "deep"]
fn two_hundred_kills_damage_no_file_and_lose_at_most_the_move_in_progress() {
    if let Some(home) = std::env::var_os(VICTIM) {
        return work_until_killed(Path::new(&home));
    }
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let home = folder.path();
    for _ in 0..200 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args([NAME, "--exact", "--ignored", "--nocapture"]).env(VICTIM, home).stdout(Stdio::piped());
        let mut victim = command.spawn().unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut reports = lines.filter(|line| line.starts_with("played "));
        // Waiting for moves, and not just for time, gives a slow machine as much to lose as a fast one.
        let first = reports.nth(rng.usize(..16)).unwrap();
        std::thread::sleep(Duration::from_micros(rng.u64(..30_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let last = reports.last().unwrap_or(first);
        let [_, id, plies] = last.split(' ').collect::<Vec<_>>()[..] else { panic!("{last}") };
        let kept = crate::only_game(std::fs::read(home.join("games").join(id).with_extension("ron")).unwrap());
        assert!(kept.tree.main_line().count() >= plies.parse().unwrap());
        assert_eq!(Driver::new(home).errors(), Vec::<&str>::new());
    }
    let stored = ["games", "imports"].map(|name| files_in(&home.join(name), "ron"));
    assert!(stored.iter().all(|files| files.len() > 10));
    for path in stored.concat().into_iter().chain([home.join("mine.ron")]) {
        assert!(crate::read_all(std::fs::read(&path).unwrap()).iter().all(Result::is_ok), "{}", path.display());
    }
}
