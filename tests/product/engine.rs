//! The search, the levels and the book.

use crate::position;
use shashki::engine::book::{Book, LEVEL_START};
use shashki::engine::{Engine, Level, Limits, Stop};
use shashki::rules::{End, History, Position, Rules};
use std::collections::HashSet;

#[test]
fn it_finds_a_short_win_and_its_line_is_legal() {
    let start = position("W:WKh2,Kh4:BKb8");
    for threads in [1, 2, 4] {
        let mut engine = Engine::new(4);
        engine.set_threads(threads);
        let analysis = engine.analyse(&History::new(start), &Limits::default().depth(14));
        assert_eq!(analysis.score().win_in(), Some(7), "{threads} threads");
        let mut end = start;
        for mv in &analysis.lines[0].moves {
            end = end.play(mv).unwrap();
        }
        assert_eq!(end.winner(), Some(start.turn()));
    }
}

#[test]
fn several_lines_differ_and_are_in_order_on_any_number_of_threads() {
    for (&rules, threads) in Rules::ALL.iter().zip([1, 2, 2].into_iter().cycle()) {
        let mut engine = Engine::new(4);
        engine.set_threads(threads);
        let lines = engine.analyse(&History::new(Position::start(rules)), &Limits::default().depth(7).lines(5)).lines;
        assert_eq!(lines.iter().map(|line| line.moves[0]).collect::<HashSet<_>>().len(), 5);
        assert!(lines.is_sorted_by(|a, b| a.score >= b.score));
    }
}

#[test]
fn several_threads_report_ever_greater_depths_and_stop_at_the_one_that_is_asked() {
    let history = History::new(Position::start(Rules::Russian));
    let mut engine = Engine::new(4);
    engine.set_threads(4);
    for asked in 1..=12 {
        let mut depths = Vec::new();
        let limits = Limits::default().depth(asked);
        let analysis =
            engine.analyse_with(&history, &limits, &Stop::default(), &mut |so_far| depths.push(so_far.depth));
        assert!(depths.is_sorted_by(|earlier, later| earlier < later), "{depths:?}");
        assert_eq!(depths.last(), Some(&asked));
        assert_eq!(analysis.depth, asked);
    }
}

#[test]
fn a_search_with_no_limit_ends_with_a_move_when_it_is_stopped() {
    let stop = Stop::default();
    let history = History::new(Position::start(Rules::Russian));
    let analysis = Engine::new(4).analyse_with(&history, &Limits::default(), &stop, &mut |so_far| {
        if so_far.depth == 5 {
            stop.raise();
        }
    });
    assert!(analysis.depth == 5 && analysis.best_move().is_some());
}

#[test]
fn a_best_line_goes_on_past_its_first_move_wherever_the_search_is_cut_off() {
    let history = History::new(position("W:WKc1,Kg1,a3,h2:BKf6,a7,c7"));
    for tables in [None, Some(crate::small_tables(Rules::Russian).clone())] {
        let mut engine = Engine::new(1);
        engine.set_tables(tables);
        for nodes in (1..=60).map(|step| 1_700 * step) {
            engine.clear();
            let line = engine.analyse(&history, &Limits::default().nodes(nodes)).lines.remove(0);
            assert!(line.moves.len() > 1, "{nodes}: {line:?}");
        }
    }
}

#[test]
fn in_a_drawn_ending_the_moves_that_lose_are_scored_too() {
    let tables = crate::small_tables(Rules::Russian);
    let start = position("W:WKh2,a3:BKb8,h6");
    let mut engine = Engine::new(1);
    engine.set_tables(Some(tables.clone()));
    let mut best_lines = |count| engine.analyse(&History::new(start), &Limits::default().depth(6).lines(count)).lines;
    let every_move = best_lines(usize::MAX);
    assert_eq!(every_move.len(), start.legal_moves().len());
    assert!(every_move.is_sorted_by(|a, b| a.score >= b.score));
    for line in &every_move {
        let after = tables.probe(&start.play(&line.moves[0]).unwrap()).unwrap();
        assert_eq!(line.score.win_in(), after.plies().map(|plies| -1 - i32::from(plies)), "{line:?}");
    }
    assert_eq!(best_lines(3).len(), 3);
}

#[test]
fn three_kings_score_nothing_once_the_count_is_too_short_for_the_win() {
    let tables = crate::small_tables(Rules::Russian);
    let mut engine = Engine::new(4);
    engine.set_tables(Some(tables.clone()));
    let mut history = History::new(position("W:WKg5,Kh6,Kf8:BKh4"));
    assert!(engine.analyse(&history, &Limits::default().nodes(5_000)).score().win_in().is_some());
    // White dawdles with the slowest moves that the tables still call a win.
    while history.countdown().plies_left > 13 {
        let moves = tables.moves(history.position()).unwrap();
        let (_, best) = moves[0];
        let is_fresh = |mv| {
            let mut after = history.clone();
            after.play(mv) && after.occurrences() == 1
        };
        let mut same_result = moves.iter().filter(|(mv, value)| value.sign() == best.sign() && is_fresh(mv));
        let (mv, _) = if best.sign() > 0 { same_result.next_back() } else { same_result.next() }.unwrap();
        assert!(history.play(mv));
    }
    assert!(tables.probe(history.position()).unwrap().plies().unwrap() > 20, "{history:?}");
    for nodes in [300, 5_000, 100_000] {
        assert_eq!(engine.analyse(&history, &Limits::default().nodes(nodes)).score().hundredths(), 0);
    }
}

#[test]
fn the_losing_side_takes_a_repetition() {
    let game = crate::only_game(
        "[FEN \"W:WKa1:BKh2,Kh4,a7,b8,d8,a5\"] a1-b2 h2-g1 b2-a1 g1-h2 a1-b2 h2-g1 b2-a1 g1-h2 a1-b2 h2-g1",
    );
    for threads in [1, 2] {
        let mut history = game.tree.history(game.tree.tip());
        let mut engine = Engine::new(4);
        engine.set_threads(threads);
        // What it learns of the position without its past must not hide the draw.
        let limits = Limits::default().depth(6);
        assert!(engine.analyse(&History::new(*history.position()), &limits).score().hundredths() < 0);
        let analysis = engine.analyse(&history, &limits);
        assert!(analysis.score().hundredths() == 0 && history.play(&analysis.best_move().unwrap()));
        assert_eq!(history.end(), Some(End::Repetition));
    }
}

#[test]
fn a_level_repeats_itself_with_one_seed_and_varies_with_others() {
    for level in Level::all().take(9) {
        let opening = |seed| {
            let mut engine = Engine::new(1);
            let mut history = History::new(Position::start(Rules::Russian));
            let limits = Limits::default().level(level).seed(seed);
            for _ in 0..6 {
                let mv = engine.analyse(&history, &limits).best_move().unwrap();
                assert!(history.play(&mv));
            }
            *history.position()
        };
        assert_eq!(opening(1), opening(1));
        assert!((0..6).map(opening).collect::<HashSet<_>>().len() >= 4, "{level:?}");
    }
}

#[test]
fn every_line_of_every_book_is_legal_to_its_end() {
    for &rules in Rules::ALL.iter().filter(|&&rules| rules != Rules::RussianTournament) {
        let text = std::fs::read_to_string(format!("{}/assets/book/{rules}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let lines = Book::embedded(rules).lines();
        let sound = text.lines().filter(|line| !line.starts_with(LEVEL_START));
        assert!(lines.len() >= 40);
        assert_eq!(lines.iter().map(Vec::len).sum::<usize>(), sound.flat_map(str::split_whitespace).count());
    }
}

/// The share of a level's moves with men on the board that put a piece in the way of a capture for nothing.
fn share_of_gifts(rules: Rules, level: u8) -> f64 {
    let captures = |position: &Position| position.legal_moves().into_iter().filter(|mv| mv.is_capture());
    let mut engine = Engine::new(1);
    let mut moves = 0.0;
    let mut gifts = 0.0;
    for seed in 0..30 {
        let mut history = History::new(Position::start(rules));
        let limits = Limits::default().level(Level::new(level).unwrap()).seed(seed);
        // Nearly every side still has a man after this many plies.
        for _ in 0..40 {
            let before = *history.position();
            let Some(mv) = engine.analyse(&history, &limits).best_move() else { break };
            let after = before.play(&mv).unwrap();
            let had_safe_move =
                before.legal_moves().iter().any(|other| captures(&before.play(other).unwrap()).count() == 0);
            let is_unavenged = captures(&after).any(|capture| captures(&after.play(&capture).unwrap()).count() == 0);
            moves += 1.0;
            gifts += f64::from(!mv.is_capture() && had_safe_move && is_unavenged);
            assert!(history.play(&mv));
        }
    }
    gifts / moves
}

#[test]
fn sukkahs_second_level_gives_no_men_away() {
    for rules in [Rules::Sukkah, Rules::SukkahForced] {
        assert!(share_of_gifts(rules, 1) > 0.05, "{rules}");
        // A quiet move that sets up a capture of its own can look like a gift here.
        assert!(share_of_gifts(rules, 2) < 0.005, "{rules}");
    }
}
