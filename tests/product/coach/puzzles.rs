//! The puzzles that ship.

use shashki::coach::gain::Gain;
use shashki::coach::puzzle::{Likeness, Puzzle, Theme, puzzles, puzzles_of};
use shashki::rules::Rules;
use std::collections::HashSet;

#[test]
fn every_puzzle_replays_and_begins_with_a_real_choice() {
    for puzzle in puzzles() {
        let Puzzle { id, start, solution, .. } = puzzle;
        assert!(solution.iter().try_fold(*start, |position, mv| position.play(mv)).is_some(), "{id}");
        assert!(start.legal_moves().len() > 1 && !start.must_capture(), "{id}");
        // A puzzle of give-away ends with the other side's capture.
        assert!(solution.len() % 2 == 1 || start.rules() == Rules::Giveaway, "{id}");
        assert!((1..=10).contains(&puzzle.difficulty), "{id}");
        assert!(Gain::find(start, solution, start.turn()).is_some(), "{id}");
    }
}

#[test]
fn the_stored_themes_are_those_that_the_solution_shows() {
    for puzzle in puzzles() {
        let found = Puzzle::new(puzzle.start, puzzle.solution.clone(), puzzle.goal()).themes;
        assert!(!found.is_empty());
        assert_eq!(puzzle.themes, found, "{}", puzzle.id);
    }
}

#[test]
fn no_puzzle_is_like_another() {
    let likenesses: Vec<_> = puzzles().iter().map(Likeness::of).collect();
    let mut ids = HashSet::new();
    for (place, puzzle) in puzzles().iter().enumerate() {
        assert!(ids.insert(&puzzle.id), "{}", puzzle.id);
        assert!(!likenesses[..place].iter().any(|other| other.resembles(&likenesses[place])), "{}", puzzle.id);
    }
}

#[test]
fn there_are_long_puzzles_and_many_of_each_theme() {
    let russian: Vec<_> = puzzles_of(Rules::Russian).collect();
    assert!(russian.len() >= 5_000 && puzzles_of(Rules::Sukkah).count() >= 500);
    for rules in [Rules::Giveaway, Rules::Brazilian, Rules::English, Rules::International] {
        assert!(puzzles_of(rules).count() >= 200, "{rules}");
    }
    let long = russian.iter().filter(|puzzle| puzzle.solution.len() >= 7).count();
    assert!(3 * long >= russian.len(), "{long}");
    let is_common = |theme: &Theme| russian.iter().filter(|puzzle| puzzle.has(*theme)).count() >= 50;
    assert!(Theme::all().filter(is_common).count() >= 15);
    assert!([Theme::QuietFirstMove, Theme::SavingDraw, Theme::Endgame].iter().all(is_common));
}

#[test]
fn the_puzzles_of_the_first_release_keep_their_ids_and_ratings() {
    let first = puzzles()[..599].iter().map(|puzzle| format!("{} {}\n", puzzle.id, puzzle.rating()));
    assert_eq!(crc32fast::hash(first.collect::<String>().as_bytes()), 0xde2f_5490);
}
