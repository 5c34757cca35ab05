//! PDN as people really save it.

use crate::{main_line, only_game, read_all};
use shashki::format::{MoveError, Problem};
use shashki::game::{Mark, Outcome};

const CLEAN: &str = "[White \"Иванов\"]\n[Black \"Петров\"]\n\n1. c3-d4 f6-e5 {размен} 2. d4:f6 g7:e5 1-0\n";
const MOVES: &str = "c3-d4 f6-e5 d4:f6 g7:e5";

fn problem(text: &str) -> (usize, Problem) {
    let error = read_all(text).into_iter().find_map(Result::err).expect(text);
    (error.line, error.problem)
}

#[test]
fn a_file_saved_another_way_reads_like_the_clean_one() {
    let wide =
        |to_bytes: fn(u16) -> [u8; 2], mark: &str| format!("{mark}{CLEAN}").encode_utf16().flat_map(to_bytes).collect();
    let mut files: Vec<Vec<u8>> = vec![
        encoding_rs::WINDOWS_1251.encode(CLEAN).0.into_owned(),
        wide(u16::to_le_bytes, "\u{feff}"),
        wide(u16::to_be_bytes, "\u{feff}"),
        wide(u16::to_le_bytes, ""),
    ];
    let texts = [
        format!("\u{feff}{CLEAN}\u{1a}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\n\n"),
        CLEAN.replace('\n', " "),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace("White", "WHITE").replace("c3-d4", "C3-D4"),
        CLEAN.replace("Иванов\"]", "Иванов]").replace("\"Петров\"", "Петров"),
        CLEAN.replace("\"Иванов\"", " \" Иванов \" "),
        format!("1. Club championship, 10-12 May (final)\n{{not a comment}}\n\n{CLEAN}\nThe end, 1998\n"),
    ];
    files.extend(texts.map(String::into_bytes));
    for bytes in files {
        assert_eq!(only_game(&bytes), only_game(CLEAN), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn every_spelling_of_moves_is_read() {
    let spellings = [
        "1.c3-d4 f6-e5 2.d4xf6 g7×e5",
        "cd4 fe5 df6 g:e5",
        "1. 22-18 11-15 2. 18x11 8:15",
        "1. с3–d4 f6—е5 2. D4-F6 g7e5",
        "1. c3 - d4 1... f6 - e5, 2. d4 : f6 2. ... g7 x e5 *",
        "[FEN \"W:B1-12:W21-32.\"]\n1 c3-d4 f6-e5 2 d4:f6 g7:e5",
    ];
    spellings.into_iter().for_each(|text| assert_eq!(main_line(&only_game(text)), MOVES, "{text}"));
}

#[test]
fn every_spelling_of_results_is_read() {
    let results = [
        ("2-0", "1-0"),
        ("1:0", "1-0"),
        ("0-2", "0-1"),
        ("1-1", "1/2-1/2"),
        ("1/2:1/2", "1/2-1/2"),
        ("½–½", "1/2-1/2"),
        ("*", "*"),
    ];
    for (written, meant) in results {
        for text in [format!("1. cd4 {written}"), format!("[Result \"{written}\"]\n1. cd4 *")] {
            assert_eq!(Outcome::text(only_game(&text).outcome()), meant, "{text}");
        }
    }
}

#[test]
fn games_are_told_apart_without_moves_results_or_tags() {
    let text = "[Event \"a\"]\n[Round \"\"]\n\n[Event \"b\"]\n1. - - 2. - -\n[Event \"c\"]\n1. cd4 ba5\n\nSome words\n\n1. ab4 0-1\n1. gh4";
    let games: Vec<_> = read_all(text)
        .into_iter()
        .map(Result::unwrap)
        .map(|game| format!("{}:{}", game.event, main_line(&game)))
        .collect();
    assert_eq!(games, ["a:", "b:", "c:c3-d4 b6-a5", ":a3-b4", ":g3-h4"]);
}

#[test]
fn nested_variations_marks_and_unknown_tags_are_kept() {
    let game = only_game(
        "[Opening \"Кол\"]\n[Game # 612]\n1. cd4! ba5(?) ({or} 1... fg5 $5 2. gh4 (2. bc3 {solid})) 2. dc5 *",
    );
    let marks: Vec<_> = game.tree.walk().flat_map(|node| game.tree.notes(node).marks.clone()).collect();
    assert_eq!(marks, [Mark::GOOD, Mark::MISTAKE, Mark::INTERESTING]);
    assert_eq!((main_line(&game).as_str(), game.tree.walk().count()), ("c3-d4 b6-a5 d4-c5", 7));
    assert_eq!(game.tags, [("Opening".to_owned(), "Кол".to_owned()), ("Game".to_owned(), "# 612".to_owned())]);
}

#[test]
fn an_ambiguous_move_is_settled_only_by_the_rest_of_its_line() {
    let start = "[FEN \"W:Wh6,Kh8:Ba5\"]\n1. hg7 ab4";
    assert_eq!(main_line(&only_game(format!("{start} 2. g7-d4"))), "h8-g7 a5-b4 g7-d4");
    assert!(matches!(problem(start), (2, Problem::Move { error: MoveError::Ambiguous(_), .. })));
}

#[test]
fn a_bad_game_is_placed_and_costs_no_other() {
    for bad in ["1. c3-c4", "1. cd4 {open", "1. cd4 (1. ab4", "1. cd4)", "1. cd4 b6-a9", "[FEN \"W:Wa2:Bb8\"]"] {
        let games = read_all(format!("{CLEAN}\n[White \"x\"]\n{bad}\n\n{CLEAN}"));
        let error = games[1].as_ref().expect_err(bad);
        assert_eq!((games.len(), error.game, error.line), (3, 2, 7), "{bad}");
        assert_eq!(games[2], games[0], "{bad}");
    }
}

#[test]
fn with_x_no_move_number_comes_twice_in_the_main_line() {
    let text = shashki::format::write_games(
        [only_game("1. cd4 {a} fe5 (1... ba5) 2. df6")],
        shashki::format::Format::PdnWithX,
    );
    assert!(text.contains("1. c3-d4 {a} f6-e5 (1... b6-a5) 2. d4xf6 *"), "{text}");
}

#[test]
fn a_comment_that_holds_nul_is_written_as_text() {
    let mut game = only_game("1. cd4");
    game.tree.notes_mut(game.tree.tip()).comment = "a\0b".to_owned();
    let game = only_game(shashki::format::write_games([game], shashki::format::Format::Pdn));
    assert_eq!(game.tree.notes(game.tree.tip()).comment, "a b");
}

#[test]
fn other_kinds_of_draughts_are_named() {
    assert_eq!(problem("[GameType \"40,W,10,10,N2,0\"]\n1. 32-28").1, Problem::OtherGame("40".to_owned()));
    assert!(matches!(problem("[GameType \"25\"]\n1. a1-a5").1, Problem::Move { kind_unstated: false, .. }));
}

#[test]
fn limits_give_a_clear_refusal_and_depth_below_them_is_no_trouble() {
    assert_eq!(problem(&"cd4 ".repeat(100_001)).1, Problem::TooLong(100_000));
    assert_eq!(problem(&"cd4 (".repeat(10_001)).1, Problem::TooDeep(10_000));
    assert_eq!(main_line(&only_game(format!("{}cd4{}", "cd4 (".repeat(9_000), ")".repeat(9_000)))), "c3-d4");
}

#[test]
fn prose_is_skipped_but_never_takes_moves_with_it() {
    for title in ["Round two", "\n2nd round", "1998 Championship"] {
        assert_eq!(
            read_all(format!("1. cd4 ba5\n{title}\n{CLEAN}")),
            [Ok(only_game("1. cd4 ba5")), Ok(only_game(CLEAN))],
            "{title}"
        );
    }
    assert_eq!(main_line(&only_game("Game 1: 1. c3-d4 f6-e5 2. d4:f6 g7:e5 0,5-0,5")), MOVES);
    assert_eq!(main_line(&only_game("1. cd4 (1. ed4 dc5)\n1. ... ba5")), "c3-d4 b6-a5");
    assert_eq!(main_line(&only_game("1. cd4 ba5\n\nThen 2. dc5 d6:b4")), "c3-d4 b6-a5 d4-c5 d6:b4");
    assert_eq!(problem("1. cd4 ba5 {oops 2. dc5 d6:b4 {good}").1, Problem::UnclosedComment);
}

#[test]
fn a_game_with_no_moves_leaves_the_next_its_tags() {
    let games = read_all("[White \"A\"]\n[Black \"B\"]\n\n[FEN \"W:Wc3:Bf6\"]\n[White \"C\"]\n1. cd4 *");
    let pieces: Vec<_> = games.into_iter().map(|game| game.unwrap().tree.start().pieces().count()).collect();
    assert_eq!(pieces, [24, 2]);
}

#[test]
fn long_runs_of_one_thing_are_read_through() {
    for run in ["1.", "\"a", "1. {\n", "{", "[a \"x]", "a 1 "] {
        assert!(!read_all(format!("[White \"A\"]\n[Black \"{}", run.repeat(50_000))).is_empty());
    }
}
