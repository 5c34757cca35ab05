//! The puzzles that ship.

use shashki::coach::gain::Gain;
use shashki::coach::puzzle::puzzles;
use shashki::rules::Rules;

#[test]
fn every_puzzle_replays_begins_with_a_real_choice_and_is_like_no_other() {
    for (index, puzzle) in puzzles().iter().enumerate() {
        assert!(puzzle.solution.iter().try_fold(puzzle.start, |position, mv| position.play(mv)).is_some());
        assert!(puzzle.start.legal_moves().len() > 1 && !puzzle.start.must_capture(), "{}", puzzle.id());
        assert!(puzzle.solution.len() % 2 == 1 && !puzzle.themes().is_empty() && (1..=10).contains(&puzzle.difficulty));
        assert!(Gain::find(&puzzle.start, &puzzle.solution, puzzle.start.turn()).is_some(), "{}", puzzle.id());
        assert!(
            puzzles()[..index].iter().all(|other| !other.resembles(puzzle) && other.id() != puzzle.id()),
            "{}",
            puzzle.id()
        );
    }
    let count = |game| puzzles().iter().filter(|puzzle| puzzle.start.rules().game() == game).count();
    assert!(count(Rules::Russian) >= 500 && count(Rules::Sukkah) >= 60);
}
