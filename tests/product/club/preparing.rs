//! Preparing for an opponent.

use super::{found, with_games};
use shashki::app::{AnalysisAction, LibraryAction};
use shashki::club::openings::Opening;
use shashki::game::Tree;
use shashki::rules::{Position, Rules, Side};
use shashki::store::library::{Query, ResultFilter, Tally};
use shashki::words::{Language, Say, Words};
use tempfile::tempdir;

#[test]
fn games_are_filtered_by_player_colour_date_result_and_opening() {
    let home = tempdir().unwrap();
    let mut driver = with_games(home.path());
    let of = |player: &str| Query { player: player.to_owned(), ..Query::default() };
    let between = |since: &str, until: &str| Query { since: since.into(), until: until.into(), ..Query::default() };
    assert_eq!(found(&mut driver, Query { side: Some(Side::Black), ..of("ivanov") }), ["Sidorov"]);
    assert_eq!(found(&mut driver, Query { side: Some(Side::Black), ..of("ivan") }), ["Sidorov", "Ivanov"]);
    assert_eq!(found(&mut driver, Query { result: ResultFilter::Drawn, ..of("Sidorov") }), ["Sidorov"]);
    assert_eq!(found(&mut driver, between("20.5.1998", "1998")), ["Иванов И.", "Sidorov"]);
    assert_eq!(found(&mut driver, between("", "1998.05.19")), ["Petrov"]);
    assert_eq!(found(&mut driver, between("2003.06", "")), ["Ivanov"]);
    assert_eq!(
        found(&mut driver, Query { opening: Opening::from_id("stake"), ..Query::default() }),
        ["Sidorov", "Petrov"]
    );
}

#[test]
fn a_players_page_has_their_score_and_the_explorer_counts_only_their_games() {
    let home = tempdir().unwrap();
    let mut driver = with_games(home.path());
    let ivanov = Query { player: "Ivanov".to_owned(), ..Query::default() };
    found(&mut driver, ivanov.clone());
    let [white, black] = driver.state.library.profiles.as_ref().unwrap();
    assert_eq!(white.tally, Tally { games: 1, losses: 1, ..Tally::default() });
    assert_eq!(black.tally.percent(), Some(50));
    assert_eq!(black.openings[0].opening, Opening::from_id("stake"));

    driver.act(LibraryAction::Explore(Query { side: Some(Side::White), ..ivanov }));
    let explored = driver.state.document().analysis.explored.as_ref().unwrap();
    assert!(explored.len() == 1 && explored[0].results == [0, 0, 1] && driver.state.board().is_flipped);
    driver.act(AnalysisAction::ExploreAll);
    assert_eq!(driver.state.document().analysis.explored.as_ref().unwrap().len(), 3);
}

#[test]
fn every_opening_is_named_after_its_own_moves_in_every_language() {
    let languages = Language::ALL.map(Words::new);
    assert_eq!(Opening::all().count(), 50);
    for opening in Opening::all() {
        let mut tree = Tree::new(Position::start(Rules::RussianTournament));
        for mv in opening.moves() {
            tree.push(mv).unwrap();
        }
        assert_eq!(Opening::of(&tree), Some(opening), "{}", opening.id());
        assert!(languages.iter().all(|words| !opening.say(words).contains('{')));
    }
    let long_after = crate::only_game("1. cd4 ba5 2. dc5 d:b4 3. a:c5 hg5 4. gh4 gh6").tree;
    assert_eq!(Opening::of(&long_after), Opening::from_id("stake"));
    assert_eq!(Opening::at(&long_after, Tree::ROOT), None);
}
