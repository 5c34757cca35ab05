//! International draughts against published counts and another implementation's moves. These tests also show that
//! squares, moves, set-ups and draw counts suit the 10×10 board.

use super::International;
use crate::rules::board::Board;
use crate::rules::cpu::with_cpu;
use crate::rules::ending::Counts;
use crate::rules::geometry::Geometry;
use crate::rules::moves::{first_routes, routes};
use crate::rules::perft::count_leaves;
use crate::rules::variant::Variant;
use crate::rules::{End, InvalidPosition, Kind, Move, Piece, Setup, Side, Square};
use rayon::prelude::*;
use std::collections::HashSet;
use std::ops::RangeBounds;

/// Counts up to this are quick enough for every run of the tests.
const QUICK_LEAVES: u64 = 2_000_000;

/// The words of each line of a file of vectors.
fn cases(file: &str) -> Vec<Vec<&str>> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    let cases: Vec<_> = lines.map(|line| line.split(' ').collect()).collect();
    assert!(!cases.is_empty());
    cases
}

fn square(number: &str) -> Square {
    Geometry::Ten.numbered_square(number.parse().unwrap()).unwrap()
}

/// Reads a FEN with numbered squares, White's pieces first and no ranges.
fn setup(fen: &str) -> Setup {
    let (turn, lists) = fen.split_once(':').unwrap();
    let mut setup = Setup::default();
    setup.set_turn(if turn == "W" { Side::White } else { Side::Black });
    for (side, list) in Side::BOTH.into_iter().zip(lists.split(':')) {
        for word in list[1..].split_terminator(',') {
            let kind = if word.starts_with('K') { Kind::King } else { Kind::Man };
            setup.set(square(word.trim_start_matches('K')), Some(Piece { side, kind }));
        }
    }
    setup
}

fn board(fen: &str) -> Board {
    setup(fen).to_board(International::LAYOUT).unwrap()
}

/// The squares of a move written as `32-28` or `26x17x10`.
fn route(text: &str) -> Vec<Square> {
    text.split(['-', 'x']).map(square).collect()
}

/// The legal move with just that route.
fn find_move(board: &Board, text: &str) -> Move {
    let found = routes::<International>(board).into_iter().find(|mv| mv.route() == route(text));
    found.unwrap_or_else(|| panic!("{text} is not legal"))
}

fn check_perft(wanted: impl RangeBounds<u64> + Sync) {
    cases(include_str!("../../../tests/vectors/international-perft.txt")).par_iter().for_each(|words| {
        let start = board(words[0]);
        for (depth, word) in (1..).zip(&words[1..]) {
            let leaves: u64 = word.parse().unwrap();
            if wanted.contains(&leaves) {
                let counted = with_cpu!(cpu => count_leaves::<International>(cpu, &start, depth));
                assert_eq!(counted, leaves, "{} at {depth}", words[0]);
            }
        }
    });
}

#[test]
fn shallow_perft_matches() {
    check_perft(..=QUICK_LEAVES);
}

#[test]
#[ignore = "deep"]
fn deep_perft_matches() {
    check_perft(QUICK_LEAVES + 1..);
}

#[test]
fn moves_match() {
    for words in cases(include_str!("../../../tests/vectors/international-moves.txt")) {
        let before = board(words[0]);
        let mut expected = HashSet::new();
        for word in &words[1..] {
            let (text, fen) = word.split_once('=').unwrap();
            let mv = find_move(&before, text);
            assert_eq!(International::after(&before, mv.ply()), board(fen), "{text} in {}", words[0]);
            expected.insert(mv);
        }
        let found = first_routes(routes::<International>(&before));
        assert_eq!(found.len(), expected.len(), "{}", words[0]);
        assert_eq!(HashSet::from_iter(found), expected, "{}", words[0]);
    }
}

#[test]
fn the_start_is_that_of_the_published_counts() {
    let cases = cases(include_str!("../../../tests/vectors/international-perft.txt"));
    assert_eq!(International::start(), board(cases[0][0]));
}

#[test]
fn the_mirror_swaps_the_colours() {
    assert_eq!(International::as_white(&board("B:W6,K50:B2,K15")), board("W:W49,K36:B45,K1"));
}

#[test]
fn a_man_that_passes_the_far_rank_stays_a_man() {
    let mv = find_move(&board("W:W11:B7,8"), "11x2x13");
    assert!(!mv.promotes());
    assert_eq!(mv.to_string(), "b8:d10:f8");
    assert_eq!(mv.victims().collect::<Vec<_>>(), [square("7"), square("8")]);
    assert!(find_move(&board("W:W11:B7"), "11x2").promotes());
}

#[test]
fn a_move_holds_more_victims_than_the_small_board_has() {
    let before = board("W:WK46:B7,8,9,10,17,18,19,20,27,28,29,30,37,38,39,40");
    let longest = routes::<International>(&before)[0];
    assert!(longest.victims().count() > 12, "{longest}");
    assert_eq!(longest.victims().count(), longest.route().len() - 1);
}

#[test]
fn a_setup_is_checked_against_the_large_board() {
    let check = |fen: &str| setup(fen).to_board(International::LAYOUT).err();
    assert_eq!(check("W:W6:B45"), None);
    assert_eq!(check("W:W5:B45"), Some(InvalidPosition::ManOnFarRank(square("5"))));
    let crowd: Vec<_> = (30..=50).map(|number| number.to_string()).collect();
    assert_eq!(check(&format!("W:W{}:B1", crowd.join(","))), Some(InvalidPosition::TooManyPieces(Side::White)));
}

/// Checks which draw count is running, and how many plies it has left, after some moves from a set-up position.
#[track_caller]
fn check_count(fen: &str, moves: &[&str], end: End, plies_left: u16) {
    let mut before = board(fen);
    let mut counts = Counts::default();
    for text in moves {
        let ply = find_move(&before, text).ply();
        let after = International::after(&before, ply);
        counts = International::counts_after(counts, &before, ply, &after);
        before = after;
    }
    let countdown = International::countdown(&before, counts);
    assert_eq!(countdown.end, end);
    assert_eq!(countdown.plies_left, plies_left);
}

#[test]
fn the_count_against_a_lone_king_runs_on_while_the_same_limit_applies() {
    check_count("W:W6,K48,K49:BK5", &[], End::ThreeKings, 32);
    check_count("W:W6,K48,K49:BK5", &["6-1", "5-10"], End::ThreeKings, 30);
    check_count("W:W33,K50:BK5", &["33-28", "5x32"], End::Material, 8);
}

#[test]
fn the_count_against_a_lone_king_starts_when_its_limit_comes_to_apply() {
    check_count("W:W33,K49,K50:BK5", &["33-28", "5x37"], End::Material, 10);
    check_count("W:W6,48,49:BK5", &["6-1"], End::ThreeKings, 32);
}

#[test]
fn other_positions_have_only_the_count_of_no_progress() {
    check_count("W:W36,K47,K48,K49:BK5", &["49-44", "5-10"], End::NoProgress, 48);
    check_count("W:W36,K47,K48,K49:BK5", &["49-44", "5-10", "36-31"], End::NoProgress, 50);
}
