//! Every case in `tests/vectors`, which come from a separate implementation of the rules, or are published counts.

use shashki::format::{read_fen, read_move, write_fen};
use shashki::rules::{End, History, Position, Rules, perft};

/// Each case's rules and remaining words. The file must have that `count` of them.
fn cases(file: &'static str, count: usize) -> Vec<(Rules, Vec<&'static str>)> {
    let rows = file.lines().filter(|line| !line.starts_with('#') && !line.is_empty());
    let cases: Vec<_> = rows
        .map(|line| {
            let mut words = line.split(' ');
            (Rules::from_name(words.next().unwrap()).unwrap(), words.collect())
        })
        .collect();
    assert_eq!(cases.len(), count);
    cases
}

/// A move's first and last squares, and the position after it. Routes that agree in those are one move.
fn ends_and_fen(text: &str, fen: &str) -> String {
    let squares: Vec<_> = text.split(['-', ':', 'x']).collect();
    format!("{} {} {fen}", squares[0], squares[squares.len() - 1])
}

/// Give-away has the moves of Russian draughts, so it takes those cases too.
fn with_giveaway(file: &'static str, count: usize) -> Vec<(Rules, Vec<&'static str>)> {
    let mut cases = cases(file, count);
    let russian: Vec<_> = cases.iter().filter(|(rules, _)| *rules == Rules::Russian).cloned().collect();
    cases.extend(russian.into_iter().map(|(_, words)| (Rules::Giveaway, words)));
    cases
}

#[test]
fn moves_match() {
    let family = cases(include_str!("../vectors/family-moves.txt"), 60);
    for (rules, words) in [with_giveaway(include_str!("../vectors/moves.txt"), 46), family].concat() {
        let position = read_fen(words[0], rules).unwrap();
        let mut expected = Vec::new();
        for (text, fen) in words[1..].iter().map(|word| word.split_once('=').unwrap()) {
            let read = read_move(text, &position).unwrap();
            assert_eq!(write_fen(&position.play(&read).unwrap()), fen, "{text} in {}", words[0]);
            expected.push(ends_and_fen(text, fen));
        }
        let moves = position.legal_moves();
        let mut found: Vec<_> =
            moves.iter().map(|mv| ends_and_fen(&mv.to_string(), &write_fen(&position.play(mv).unwrap()))).collect();
        expected.sort();
        found.sort();
        assert_eq!(found, expected, "{rules} {}", words[0]);
    }
}

fn check_perft(wanted: impl Fn(u64) -> bool) {
    let family = cases(include_str!("../vectors/family-perft.txt"), 6);
    for (rules, words) in [with_giveaway(include_str!("../vectors/perft.txt"), 15), family].concat() {
        let position = read_fen(words[0], rules).unwrap();
        for (depth, leaves) in (1..).zip(words[1..].iter().map(|word| word.parse().unwrap())) {
            if wanted(leaves) {
                assert_eq!(perft(&position, depth), leaves, "{rules} {} at depth {depth}", words[0]);
            }
        }
    }
}

const QUICK_LEAVES: u64 = 2_000_000;

#[test]
fn shallow_perft_matches() {
    check_perft(|leaves| leaves <= QUICK_LEAVES);
}

#[test]
#[ignore = "deep"]
fn deep_perft_matches() {
    check_perft(|leaves| leaves > QUICK_LEAVES);
    assert_eq!(perft(&Position::start(Rules::Russian), 12), 544_770_444);
}

#[test]
fn games_end_at_their_last_move_and_not_before() {
    for (rules, words) in cases(include_str!("../vectors/endings.txt"), 58) {
        let mut history = History::new(read_fen(words[1], rules).unwrap());
        for (ply, text) in words[2..].iter().enumerate() {
            assert_eq!(history.end(), None, "{rules} {} after {ply} plies", words[1]);
            assert!(history.play(&read_move(text, history.position()).unwrap()));
        }
        assert_eq!(history.end().map(|end| end.name()), Some(words[0]), "{rules} {}", words[1]);
        let last = history.position();
        let winner = if history.end() == Some(End::NoMoves) { Some(last.turn().other()) } else { None };
        assert_eq!(last.winner(), winner, "{rules} {}", words[1]);
    }
}
