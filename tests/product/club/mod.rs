//! The club's jobs, each from start to finish.

mod backups;
mod commands;
mod homework;
mod ideas;
mod order;
mod preparing;
mod printing;
mod repertoire;
mod reviews;
mod scoresheets;
mod tournaments;

use crate::driver::Driver;
use shashki::app::{Action, LibraryAction};
use shashki::game::GameId;
use shashki::store::library::Query;
use std::fs;
use std::path::Path;

/// The second and the third game reach the Stake by different orders of moves.
const GAMES: &str = r#"
[White "Иванов И."][Black "Petrov"][Event "Cup"][Date "1998.05.20"][Round "2"][Site "Орёл"] 1. gh4 ba5 {A quiet zugzwang.} 1-0
[White "Sidorov"][Black "Ivanov"][Event "Cup"][Date "1998.05.21"][Round "10"] 1. cd4 ba5 2. dc5 d:b4 3. a:c5 1-1
[White "Petrov"][Black "Sidorov"][Event "Cup"][Date "1998.05.19"][Round "1"] 1. cb4 ba5 2. bc5 d:b4 3. a:c5 0-1
[White "Ivanov"][Black "Ivanova"][Event "League"][Date "2003"] 1. cd4 fg5 (1... dc5 2. bc3) 2. gh4 0-1
"#;

fn with_games(home: &Path) -> Driver {
    let mut driver = Driver::two_people(home);
    import(&mut driver, GAMES);
    driver
}

fn import(driver: &mut Driver, games: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("club.pdn"), games).unwrap();
    driver.act(LibraryAction::Import(vec![folder.path().join("club.pdn")]));
    assert!(driver.state.services.notices.report.is_none());
}

/// The White players of the rows on show, without the nameless.
fn whites(driver: &Driver) -> Vec<&'static str> {
    driver.state.library.rows().iter().map(|entry| entry.white.name.text).filter(|name| !name.is_empty()).collect()
}

fn found(driver: &mut Driver, query: Query) -> Vec<&'static str> {
    driver.act(LibraryAction::Search(query));
    whites(driver)
}

fn place_of(driver: &Driver, white: &str) -> usize {
    driver.state.library.rows().iter().position(|entry| entry.white.name.text == white).unwrap()
}

fn id_of(driver: &Driver, white: &str) -> GameId {
    driver.state.library.rows()[place_of(driver, white)].id
}

fn select(driver: &mut Driver, whites: &[&str]) {
    driver.act(LibraryAction::Unselect(0..=driver.state.library.rows().len() - 1));
    for white in whites {
        let place = place_of(driver, white);
        driver.act(LibraryAction::Select(place..=place));
    }
}

/// Presses Undo on the newest notice.
fn undo(driver: &mut Driver) {
    let action: Action = driver.state.services.notices.list.last().unwrap().undo.clone().unwrap();
    driver.act(action);
}

/// Plays the solver's moves of the exercise on show, and waits for each reply.
fn solve(driver: &mut Driver) {
    while !driver.state.practice().unwrap().is_done() {
        let practice = driver.state.practice().unwrap();
        let mv = practice.exercise.solution_from(practice.node)[0];
        driver.act(Action::Move(mv));
        driver.wait(1000);
    }
}
