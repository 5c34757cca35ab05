//! Live analysis and the check of a composition, as the user moves about.

use crate::driver::Driver;
use shashki::app::{Action, AnalysisAction, Edit, FileAction, Scope, Screen, Step};
use shashki::coach::composition::Composition;
use shashki::rules::Rules;
use std::path::Path;
use tempfile::tempdir;

/// White wins with 1. e5-g3 h4:f2 2. e1:g3, and the last capture may also land on h4.
const TWO_KINGS: &str = "W:WKe1,Ke5:BKh4";

fn studying(home: &Path, fen: &str) -> Driver {
    let mut driver = Driver::new(home);
    driver.provide_tables(Rules::Russian);
    driver.act(FileAction::Paste(fen.to_owned()));
    driver
}

fn check_of(driver: &Driver) -> Option<Composition> {
    driver.state.document().analysis.composition.clone()
}

#[test]
fn where_the_last_capture_lands_is_no_second_solution() {
    let home = tempdir().unwrap();
    let mut driver = studying(home.path(), TWO_KINGS);
    driver.act(AnalysisAction::ToggleComposition);
    let checked = check_of(&driver).unwrap();
    assert_eq!((checked.duals.len(), checked.second_solutions().count()), (1, 0));
}

#[test]
fn a_check_is_still_there_after_a_look_at_the_library() {
    let home = tempdir().unwrap();
    let mut driver = studying(home.path(), TWO_KINGS);
    driver.act(AnalysisAction::ToggleComposition);
    let checked = check_of(&driver);
    driver.act(Action::Show(Screen::Library));
    // No job is run, so the answer must be the one that was kept.
    driver.state.apply(Action::Show(Screen::Board));
    assert!(checked.is_some() && check_of(&driver) == checked);
}

#[test]
fn only_an_endless_analysis_goes_on_behind_the_library() {
    for is_endless in [false, true] {
        let home = tempdir().unwrap();
        let mut driver = studying(home.path(), TWO_KINGS);
        let chosen = driver.state.sheet().position().legal_moves()[0];
        driver.act(AnalysisAction::ToggleLines);
        driver.act(AnalysisAction::ToggleChosen(chosen));
        if is_endless {
            driver.act(AnalysisAction::ToggleEndless);
        }
        driver.act(Action::Show(Screen::Library));
        let analyst = &driver.state.document().analysis;
        assert_eq!(analyst.found.is_some(), is_endless);
        assert_eq!(analyst.scope, Scope::Chosen(vec![chosen]));
    }
}

#[test]
fn the_lines_of_a_position_are_there_at_once_on_coming_back() {
    let home = tempdir().unwrap();
    let mut driver = studying(home.path(), TWO_KINGS);
    driver.play("e5-g3");
    driver.act(AnalysisAction::ToggleLines);
    let position = *driver.state.sheet().position();
    driver.act(Step::Back);
    driver.state.apply(Step::Forward.into());
    assert_eq!(driver.state.document().analysis.found.as_ref().map(|found| found.position), Some(position));
}

#[test]
fn a_step_forward_enters_a_variation_where_there_is_no_main_line() {
    let home = tempdir().unwrap();
    let mut driver = studying(home.path(), TWO_KINGS);
    driver.act(AnalysisAction::ToggleComposition);
    let start = *driver.state.sheet().position();
    driver.act(Action::Preview { start, line: check_of(&driver).unwrap().line });
    driver.act(Edit::KeepPreview);
    for (step, ply) in [(Step::Forward, 1), (Step::Last, 3)] {
        driver.act(Step::First);
        driver.act(step);
        let sheet = driver.state.sheet();
        assert_eq!((sheet.plies(), sheet.tree().ply(sheet.cursor())), (0, ply));
    }
    driver.act(Step::Last);
    assert_eq!(driver.state.sheet().tree().ply(driver.state.sheet().cursor()), 3);
}

#[test]
fn a_second_solution_of_blacks_has_its_move_number() {
    let home = tempdir().unwrap();
    let mut driver = studying(home.path(), "B:Wa1,g1:BKh6,Kf8");
    driver.act(AnalysisAction::ToggleComposition);
    let checked = check_of(&driver).unwrap();
    let dual = checked.duals.iter().find(|dual| dual.place == 2).unwrap();
    assert_eq!(checked.name_of(dual, driver.state.sheet().position(), false), format!("2…\u{a0}{}", dual.line[0]));
}
