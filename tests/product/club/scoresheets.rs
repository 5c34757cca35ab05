//! Entering and correcting a tournament's games.

use super::{found, with_games};
use crate::driver::Driver;
use shashki::app::{ClubAction, Edit, Entering, Field, LibraryAction, PlayAction, Step, Typed};
use shashki::game::Tree;
use shashki::rules::Side;
use shashki::store::club::{Change, SpellingChange};
use shashki::store::library::{Column, Named, Query};
use tempfile::tempdir;

fn type_in(driver: &mut Driver, how: Entering, text: &str) {
    driver.act(Edit::Moves(how, text.to_owned()));
}

fn go_to_ply(driver: &mut Driver, ply: usize) {
    let node = driver.state.sheet().tree().main_line().nth(ply - 1).unwrap();
    driver.act(Step::To(node));
}

#[test]
fn a_round_is_entered_game_by_game_and_an_unused_sheet_adds_no_row() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.act(PlayAction::Scoresheet);
    driver.act(Edit::Text(Field::Name(Side::White), "Anna".to_owned()));
    driver.act(Edit::Text(Field::Event, "Cup".to_owned()));
    for (name, value) in [("Round", "3"), ("Site", "Tver"), ("Arbiter", "Olga")] {
        driver.act(Edit::Tag(name.to_owned(), Some(value.to_owned())));
    }
    type_in(&mut driver, Entering::Add, "cd4 ba5 dc5 db4");
    type_in(&mut driver, Entering::Add, "3. a:c5 {Kol} fg5 (3... hg5) 2-0");
    assert_eq!(driver.line(), "c3-d4 b6-a5 d4-c5 d6:b4 a3:c5 f6-g5");
    let game = driver.state.sheet().game.clone();
    assert_eq!(game.outcome().unwrap().winner, Some(Side::White));
    assert_eq!(game.tree.walk().count(), 8);

    driver.act(PlayAction::NextOfEvent);
    let next = &driver.state.sheet().game;
    assert!(next.event == "Cup" && next.date == game.date && next.white.name.is_empty() && driver.line().is_empty());
    assert_eq!(next.tags, [("Site".to_owned(), "Tver".to_owned()), ("Round".to_owned(), "3".to_owned())]);
    assert_eq!(found(&mut driver, Query { text: "olga".to_owned(), ..Query::default() }), ["Anna"]);
    assert_eq!(driver.state.library.games, 1);
}

#[test]
fn a_tag_is_typed_as_one_step_of_undo() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    for value in [Some("T"), Some("Tver"), None] {
        driver.act(Edit::Tag("Site".to_owned(), value.map(str::to_owned)));
    }
    driver.act(PlayAction::Undo);
    assert_eq!(driver.state.sheet().game.tags[0].1, "Tver");
    driver.act(PlayAction::Undo);
    assert_eq!(driver.state.sheet().game.tags, []);
}

#[test]
fn a_replaced_or_inserted_move_keeps_the_rest_while_it_is_legal() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.act(PlayAction::Scoresheet);
    type_in(&mut driver, Entering::Add, "1. gh4 ba5 2. cd4 {Centre} ab6 (2... cb6) 3. bc3 1-0");
    let entered = driver.state.sheet().game.clone();

    go_to_ply(&mut driver, 1);
    type_in(&mut driver, Entering::Replace, "gf4");
    assert_eq!(driver.line(), "g3-f4 b6-a5 c3-d4 a7-b6 b2-c3");
    let game = &driver.state.sheet().game;
    assert!(game.tree.walk().count() == entered.tree.walk().count() && game.declared == entered.declared);
    assert!(game.tree.walk().any(|node| game.tree.notes(node).comment == "Centre"));
    driver.act(PlayAction::Undo);
    assert_eq!(driver.state.sheet().game, entered);

    go_to_ply(&mut driver, 3);
    type_in(&mut driver, Entering::Insert, "hg3 fe5 gf4 e:g3");
    assert!(driver.line().starts_with("g3-h4 b6-a5 h2-g3 f6-e5 g3-f4 e5:g3"));
    driver.act(PlayAction::Undo);
    go_to_ply(&mut driver, 3);
    type_in(&mut driver, Entering::Insert, "hg3 hg5");
    assert_eq!(driver.line(), "g3-h4 b6-a5 h2-g3 h6-g5 c3-d4 a7-b6 b2-c3");
    driver.act(PlayAction::Undo);

    // Without b6-a5, the man on a7 has no way to b6.
    go_to_ply(&mut driver, 2);
    let typed = Typed::read(driver.state.sheet(), Entering::Replace, "hg5");
    assert_eq!([typed.plies, typed.kept, typed.later], [1, 1, 3]);
    type_in(&mut driver, Entering::Replace, "hg5");
    assert_eq!(driver.line(), "g3-h4 h6-g5 c3-d4");
    assert_eq!(driver.state.sheet().tree().walk().count(), entered.tree.walk().count() + 2);
}

#[test]
fn a_text_that_breaks_off_is_entered_up_to_there_and_one_with_no_move_changes_nothing() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.act(PlayAction::Scoresheet);
    for text in ["", "hello", "ba5", "c3-c4"] {
        type_in(&mut driver, Entering::Add, text);
        assert_eq!(driver.state.sheet().tree().children(Tree::ROOT).count(), 0, "{text}");
    }
    let text = "1. cd4 ba5 2. a1-a8 h8-h1 3. b1-b7";
    assert!(Typed::read(driver.state.sheet(), Entering::Add, text).fault.is_some());
    type_in(&mut driver, Entering::Add, text);
    assert_eq!(driver.line(), "c3-d4 b6-a5");
    let tree = driver.state.sheet().tree();
    assert!(tree.notes(tree.tip()).comment.contains("h8-h1"));
}

#[test]
fn names_complete_and_merged_spellings_share_a_row_of_the_crosstable() {
    let home = tempdir().unwrap();
    let mut driver = with_games(home.path());
    driver.act(LibraryAction::ListNames);
    assert_eq!(Named::completing(&driver.state.library.names.players, "iva", 5), ["Ivanov", "Ivanova"]);
    let cup = Query { event: "cup".to_owned(), sort: Column::Round, ..Query::default() };
    assert_eq!(found(&mut driver, cup), ["Petrov", "Иванов И.", "Sidorov"]);
    assert_eq!(driver.state.library.crosstable.as_ref().unwrap().standings.len(), 4);

    let merge = SpellingChange::Merge { spellings: vec!["Иванов И.".to_owned()], name: "Ivanov".to_owned() };
    driver.act(ClubAction::Change(Change::Spellings(merge)));
    let standings = &driver.state.library.crosstable.as_ref().unwrap().standings;
    let points: Vec<_> =
        standings.iter().map(|row| (row.player.text, row.tally.half_points(), row.tie_break)).collect();
    assert_eq!(points, [("Ivanov", 3, 3), ("Sidorov", 3, 3), ("Petrov", 0, 0)]);
    assert_eq!(standings[0].against(&standings[1]).unwrap().draws, 1);

    let ivanov = Query { player: "иванов и.".to_owned(), ..Query::default() };
    assert_eq!(found(&mut driver, ivanov.clone()).len(), 3);
    driver.act(ClubAction::Change(Change::Spellings(SpellingChange::Separate("Иванов И.".to_owned()))));
    assert_eq!(found(&mut driver, ivanov), ["Иванов И."]);
}
