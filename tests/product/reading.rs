//! Games as people write them.

use crate::{main_line, only_game, position, read_all};
use shashki::format::{
    Broken, DEEPEST, Doubt, Encoding, FenError, FileError, Format, LONGEST_COMMENT, MOST_MOVES, Problem, ReadOptions,
    Reading, Warning, check_limits, decode, decode_as, read_fen, read_move, read_with, write_fen, write_games,
};
use shashki::game::{Game, Outcome, Reason, Tree};
use shashki::rules::{Move, Position, Rules, Side};

const TEXTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/texts");

fn read_one(text: &str, options: ReadOptions) -> Result<Reading, Broken> {
    let mut all: Vec<_> = read_with(text, options).expect(text).collect();
    assert_eq!(all.len(), 1, "{text}");
    all.remove(0)
}

fn reading(text: &str) -> Reading {
    read_one(text, ReadOptions::default()).expect(text)
}

fn broken(text: &str) -> Broken {
    read_one(text, ReadOptions::default()).expect_err(text)
}

fn doubts(text: &str) -> Vec<(usize, Doubt)> {
    reading(text).warnings.into_iter().map(|warning| (warning.line, warning.doubt)).collect()
}

fn comments(game: &Game) -> Vec<&str> {
    let notes = game.tree.walk().map(|node| game.tree.notes(node));
    notes.flat_map(|notes| [notes.intro.as_str(), &notes.comment]).filter(|text| !text.is_empty()).collect()
}

/// The moves as we write them, on one line.
fn moves_of(game: &Game) -> String {
    let pdn = write_games([game], Format::Pdn);
    pdn.split_once("\n\n").unwrap().1.trim().trim_end_matches('*').trim().replace('\n', " ")
}

fn last_fen(game: &Game) -> String {
    write_fen(game.tree.position(game.tree.tip()))
}

fn sample(name: &str) -> Reading {
    let decoded = decode_as(std::fs::read(format!("{TEXTS}/{name}")).unwrap(), None).unwrap();
    read_one(&decoded.text, ReadOptions { encoding: Some(decoded.encoding), ..ReadOptions::default() }).expect(name)
}

#[test]
fn every_sample_text_gives_its_game() {
    let expected = std::fs::read_to_string(format!("{TEXTS}/expected.tsv")).unwrap();
    assert_eq!(expected.lines().count(), 49);
    for row in expected.lines().skip(1) {
        let [name, _, plies, fen, nodes, word] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        if name == "setup-changes-position.pdn" {
            let error = read_all(std::fs::read(format!("{TEXTS}/{name}")).unwrap()).remove(0).unwrap_err();
            assert_eq!((error.line, error.problem), (5, Problem::OtherPosition));
            continue;
        }
        let game = sample(name).game;
        assert_eq!((game.tree.main_line().count().to_string(), last_fen(&game)), (plies.into(), fen.into()), "{name}");
        assert!(nodes.is_empty() || nodes == (game.tree.walk().count() - 1).to_string(), "{name}");
        let texts = [comments(&game).join(" "), game.white.name.clone(), game.black.name.clone()].join(" ");
        assert!(texts.contains(word) && !texts.contains("[%"), "{name}: {texts}");
        for format in [Format::Pdn, Format::Ron] {
            assert_eq!(only_game(write_games([&game], format)), game, "{name}");
        }
    }
}

#[test]
fn a_text_keeps_the_id_that_the_first_release_gave_it() {
    let ids = std::fs::read_to_string(format!("{TEXTS}/first-ids.tsv")).unwrap();
    assert!(ids.lines().count() > 10);
    for (name, id) in ids.lines().map(|row| row.split_once('\t').unwrap()) {
        assert_eq!(sample(name).game.id.to_string(), id, "{name}");
    }
    let clocks = sample("clock-and-eval.pdn");
    assert_eq!(format!("{:016x}", clocks.former.unwrap().fingerprint), clocks.game.id.to_string());
    assert_eq!(reading("[White \"A\"]\n1. c3-d4 {plain} *").former, None);
}

#[test]
fn prose_and_variations_in_words_go_where_they_belong() {
    for (text, expected) in [
        ("[White \"A\"]\n% a remark\n1. c3-d4 f6-g5 2. g3-f4 *", "1. c3-d4 f6-g5 2. g3-f4"),
        ("1. cd4 A good start. fg5 2. gf4", "1. c3-d4 {A good start.} 1... f6-g5 2. g3-f4"),
        ("1. cd4 fg5 2. gf4 с угрозой gf6", "1. c3-d4 f6-g5 2. g3-f4 {с угрозой gf6}"),
        ("1. cd4 fg5. Лучше 1...ba5.\n2. gf4", "1. c3-d4 f6-g5 ({Лучше} 1... b6-a5) 2. g3-f4"),
        ("1. cd4 fg5. Better was 1...ba5 2. bc3. 2. gf4", "1. c3-d4 f6-g5 ({Better was} 1... b6-a5 2. b2-c3) 2. g3-f4"),
        ("1. cd4 fg5. Если 2. gh4, то ba5.\n2. gf4", "1. c3-d4 f6-g5 2. g3-f4 ({Если} 2. g3-h4 {то} 2... b6-a5)"),
        ("1. cd4 fg5 [1... ba5] 2. gf4", "1. c3-d4 f6-g5 (1... b6-a5) 2. g3-f4"),
        ("1. cd4 fg5 (threatening 2. gh4) 2. gf4", "1. c3-d4 f6-g5 2. g3-f4 ({threatening} 2. g3-h4)"),
        ("1. cd4 fg5 1-0\nЛучше было 1...ba5.", "1. c3-d4 f6-g5 ({Лучше было} 1... b6-a5)"),
        ("1. cd4 fg5\n\n1...fg5 2. gf4", "1. c3-d4 f6-g5 2. g3-f4"),
        ("1. cd4 fg5\nХод 1. cd4 хорош.\n2. gf4", "1. c3-d4 f6-g5 {Ход 1. cd4 хорош.} 2. g3-f4"),
        ("1. cd4 fg5 (a) 1... ba5; b) 1... bc5)", "1. c3-d4 f6-g5 ({a)} 1... b6-a5) ({b)} 1... b6-c5)"),
        ("White plays c3-d4, and Black f6-g5", "{White plays} 1. c3-d4 {and Black} 1... f6-g5"),
        ("1: c3 d4 f6.g5 2: g3*f4", "1. c3-d4 f6-g5 2. g3-f4"),
        ("1. cd4 - fg5 2. g3-f4 — g7-f6", "1. c3-d4 f6-g5 2. g3-f4 g7-f6"),
        ("[b]1.cd4[/b] fg5<br>**2.gf4**", "1. c3-d4 f6-g5 2. g3-f4"),
        ("1. cd4 fg5, счёт в матче 1-0, 2. gf4", "1. c3-d4 f6-g5 {счёт в матче 1-0} 2. g3-f4"),
        ("[White \"A\"]\n1. cd4 ; 1-0 {soon\nfg5 *", "1. c3-d4 {1-0 \u{2060}{soon} 1... f6-g5"),
    ] {
        assert_eq!(moves_of(&reading(text).game), expected, "{text}");
    }
}

#[test]
fn a_move_number_that_disagrees_is_reported() {
    let misnumbered = |text: &str, number| Doubt::Misnumbered(text.to_owned(), number, Side::White);
    assert_eq!(doubts("12. cd4 fg5 13. gf4"), [(1, Doubt::StartsLate(12))]);
    assert_eq!(doubts("1... cd4"), [(1, misnumbered("1... cd4", 1))]);
    assert_eq!(doubts("1. c3-d4 f6-g5\n3. g3-f4 g7-f6\n4. b2-c3"), [(2, misnumbered("3. g3-f4", 2))]);
    assert_eq!(doubts("[FEN \"W:Wc3:Bf6\"]\n12. cd4 fg5 13. dc5"), []);
    assert_eq!(broken("1. cd4\n2. ed2").error.problem, Problem::MissingMove(1, Side::Black));
}

#[test]
fn every_repair_is_reported_with_its_line() {
    let repaired = |text: &str, meant: &str| Doubt::Repaired(text.to_owned(), meant.to_owned());
    assert_eq!(doubts("1. cd4 fg5\n2. gЗ—14"), [(2, repaired("gЗ—14", "g3-f4"))]);
    assert_eq!(doubts("1. a3—М h6—g5"), [(1, repaired("a3—М", "a3-b4"))]);
    assert_eq!(doubts("\n1. c3-d4f6-g5"), [(2, repaired("c3-d4f6-g5", "c3-d4 f6-g5"))]);
    assert_eq!(sample("two-columns.pdn").warnings[0].doubt, Doubt::Columns);
    assert!(matches!(broken("1. c3—М").error.problem, Problem::Move { .. }), "both b4 and d4 fit");
}

#[test]
fn what_looks_like_moves_is_never_dropped_in_silence() {
    let tagged = "[White \"A\"]\n1. cd4 *";
    assert!(matches!(doubts(&format!("It began with ab4 here.\n{tagged}"))[..], [(1, Doubt::Skipped(_))]));
    assert!(matches!(doubts(&format!("{tagged}\n{{2. ab4}}"))[..], [(3, Doubt::Skipped(_))]));
    assert!(matches!(doubts("1. cd4 ba5 % 2. dc5")[..], [(1, Doubt::Unplaced(_))]));
    assert!(matches!(doubts("Stones on a1, c3 against f6, h8\n1. cd4")[..], [(1, Doubt::UnreadPosition(_))]));
    let game = reading("1. cd4 fg5. Если 1...ab2 2. hg7, то плохо.\n2. gf4");
    assert_eq!(moves_of(&game.game), "1. c3-d4 f6-g5 {Если 1...ab2 2. hg7, то плохо.} 2. g3-f4");
    assert!(matches!(game.warnings[0].doubt, Doubt::Unplaced(_)));
    assert!(matches!(sample("bad-variation.pdn").warnings[0].doubt, Doubt::BadVariation(Problem::Move { .. })));
    assert!(comments(&sample("bad-variation.pdn").game).contains(&"(2... d6-e5 3. a1-h8)"));
}

#[test]
fn a_bad_move_of_the_game_is_not_excused_as_prose_or_a_variation() {
    for text in [
        "1. cd4 fg5. Хорошее начало. 2. ab6 gf6",
        "1. cd4 fg5. Хорошее начало. 2. ab6. Лучше 2. gf4.",
        "1. cd4 fg5. Если 1...ba5, то плохо.\n2. gf4 ab2",
        "1. cd4 fg5 2. gf9",
    ] {
        assert!(matches!(broken(text).error.problem, Problem::Move { number: 2, .. }), "{text}");
    }
}

#[test]
fn a_position_is_read_in_words_or_as_a_bare_fen() {
    for text in [
        "Белые: дамка c1, простые a3, e3; чёрные: дамки b8, h8, простая d6.",
        "White: king on c1, men on a3 and e3 (3). Black: kings b8, h8; man d6 (3). White to move.",
        "Задача 5\nБелые: Дc1, а3, еЗ\nЧерные: d6, b8 (дамка), h8 (Д)",
        "Белые: Дc1, a3, e3. Че\u{308}рные: Дb8, Дh8, d6.",
        "Б. д. c1, п. a3, e3; Ч. дамки b8, h8, п. d6",
        "FEN: W:W Kc1, a3, e3 : B Kb8, Kh8, d6.",
        "[FEN \"?:WKc1,a3,e3:BKb8,Kh8,d6\"]",
    ] {
        assert_eq!(last_fen(&only_game(text)), "W:WKc1,a3,e3:Bd6,Kb8,Kh8", "{text}");
    }
    for text in ["Белые: c3. Чёрные: f6. Ход чёрных.\n1. fg5", "White: c3; Black: f6\n1... fg5", "Б: c3 Ч: f6\nfg5"]
    {
        assert_eq!(last_fen(&only_game(text)), "W:Wc3:Bg5", "{text}");
    }
    assert_eq!(broken("Белые: c3, e3 (3). Чёрные: f6 (1).").error.problem, Problem::Miscounted(Side::White, 3));
    let bad_piece = Problem::Fen(FenError::BadPiece("h9".to_owned()));
    assert_eq!(broken("Белые: c3, e3. Чёрные: f6, h9, b8.\n1. cd4").error.problem, bad_piece);
    assert_eq!(read_fen("[FEN \"W:Wc3:Bf6\"]", Rules::Russian), Ok(position("W:Wc3:Bf6")));
}

#[test]
fn the_games_of_a_page_keep_their_own_headings_and_results() {
    let page = "Партия 1. Иванов А. (Тула) — Петров Б.\n1. cd4 fg5\nЧёрные сдались.\n\nWhite: Smith\nBlack: Jones\n\n\
        1. ab4 ba5. Draw.\nЭтюд 3\nБелые: c3. Чёрные: f6.\n1. cd4 fg5\nW:Wd4:Bg5";
    let games: Vec<_> = read_all(page).into_iter().map(Result::unwrap).collect();
    let names: Vec<_> = games.iter().map(|game| format!("{}/{}", game.white.name, game.black.name)).collect();
    assert_eq!(names, ["Иванов А./Петров Б.", "Smith/Jones", "/"]);
    let resigned = Outcome::new(Some(Side::White), Some(Reason::Resignation));
    let results: Vec<_> = games.iter().map(|game| game.declared).collect();
    assert_eq!(results, [Some(resigned), Some(Outcome::new(None, None)), None]);
    assert_eq!(only_game("1. cd4 fg5, и при точной игре ничья.").declared, None);
}

#[test]
fn a_flying_start_is_the_position_that_it_sets_up() {
    let game = reading("1. B2-A5 G7-H4 2. cd4");
    let start = "W:Wa1,c1,e1,g1,d2,f2,h2,a3,c3,e3,g3,a5:Bh4,b6,d6,f6,h6,a7,c7,e7,b8,d8,f8,h8";
    assert_eq!((write_fen(game.game.tree.start()), main_line(&game.game)), (start.into(), "c3-d4".into()));
    assert!(matches!(game.warnings[0].doubt, Doubt::Flight(_)));
    assert_eq!(only_game("1. b2-a5 --- *").tree.start().pieces().count(), 24);
    assert!(read_all("1. c3-d4 f6-c5")[0].is_err(), "it may be a misprint");
    assert_eq!(main_line(&only_game("Жеребьёвка\n1. c3-d4 f6-c5")), "");
}

#[test]
fn a_composers_solution_ends_at_its_verdict() {
    let read = reading("W:Wd2,e3,d4:Bg3,h4,h6\nc5 (g5 A) d6 II. (f4) g5+ A (h2) b6, a7");
    assert_eq!(main_line(&read.game), "d4-c5 h6-g5 c5-d6 g5-f4 e3:g5");
    assert!(comments(&read.game).concat().contains("A (h2) b6, a7"));
    assert!(matches!(read.warnings[..], [Warning { line: 2, doubt: Doubt::Unplaced(_), .. }]));
}

#[test]
fn a_broken_game_can_be_opened_up_to_the_break() {
    let Broken { error, partial, .. } = broken("[White \"A\"]\n1. cd4 fg5\n2. ab6 {why} gf6 3. bc3 *");
    let game = partial.unwrap().game;
    assert_eq!((error.line, error.lacks_position()), (3, false));
    assert_eq!((main_line(&game).as_str(), game.white.name.as_str()), ("c3-d4 f6-g5", "A"));
    assert_eq!(comments(&game), ["2. ab6 {why} gf6 3. bc3 *"]);
}

#[test]
fn moves_under_a_picture_ask_for_its_position() {
    let start = Some(position("W:Wd2,e3,d4:Bg3,h4,h6"));
    for text in ["1. dc5 hg5 2. cd6 gf4 3. e:g5", "c5 (g5) d6 (f4) g5", "24. d4-c5 h6-g5 25. c5-d6 g5-f4 26. e3:g5"] {
        assert!(broken(text).error.lacks_position(), "{text}");
        let game = read_one(text, ReadOptions { start, ..ReadOptions::default() }).unwrap().game;
        assert_eq!(last_fen(&game), "B:Wd2,g5,d6:Bg3,h4", "{text}");
    }
    let game = read_one("1... hg5", ReadOptions { start, ..ReadOptions::default() }).unwrap().game;
    assert_eq!(game.tree.start().turn(), Side::Black);
}

#[test]
fn another_kind_of_draughts_is_suggested_only_on_evidence() {
    let as_russian = ReadOptions { keeps_rules: true, ..ReadOptions::default() };
    let problem = |text| read_one(text, as_russian).expect_err(text).error.problem;
    let suggests = |text| matches!(problem(text), Problem::Move { kind_unstated: true, .. });
    assert!(suggests("1. 11-15 23-19") && suggests("1. 32-28 19-23 2. 28x19 14x23 3. 37-32"));
    assert!(!suggests("1. cd4 fg5 2. ab6") && !suggests("1. 22-18 11-15 2. 21-17"));
}

#[test]
fn commands_and_a_double_forfeit_are_kept_as_data() {
    let game = only_game("1. cd4 {Before [%clk 0:04:59] after [%eval -0.2] [%cal G2218,Rc3d4] [%csl B05]} 0-0");
    let notes = game.tree.notes(game.tree.tip());
    assert_eq!((notes.comment.as_str(), notes.commands()), ("Before after", "[%clk 0:04:59][%eval -0.2]"));
    assert_eq!(notes.shapes.iter().map(ToString::to_string).collect::<Vec<_>>(), ["Gc3d4", "Rc3d4", "Ba7"]);
    let pdn = write_games([only_game(write_games([&game], Format::Ron))], Format::Pdn);
    assert!(pdn.contains("[%clk 0:04:59][%eval -0.2]}") && pdn.contains("[Result \"0-0\"]"), "{pdn}");
    assert_eq!(only_game(pdn), game);
}

#[test]
fn encodings_are_guessed_or_named() {
    let russian = "[White \"Иванов\"]\n[Event \"Первенство города\"]\n1. cd4 {Белые занимают центр.} *\n";
    let western = "[White \"Müller\"]\n[Black \"Lefèvre\"]\n[Event \"Coupe d'été\"]\n1. cd4 *\n";
    for (label, text) in [("cp1251", russian), ("KOI8R", russian), ("866", russian), ("latin1", western)] {
        let encoding = Encoding::from_label(label).unwrap();
        let bytes = encoding_rs::Encoding::for_label(encoding.name().as_bytes()).unwrap().encode(text).0.into_owned();
        assert_eq!(decode(bytes.clone()).unwrap(), text.trim(), "{label}");
        assert_eq!(decode_as(bytes.clone(), Some(encoding)).unwrap().text, text.trim(), "{label}");
        assert_eq!(decode([russian.as_bytes(), &bytes].concat()).unwrap(), format!("{russian}{}", text.trim()));
        assert_eq!(decode_as(bytes, Encoding::from_label("utf8")).unwrap_err(), FileError::WrongEncoding("UTF-8"));
    }
}

#[test]
fn moves_whose_letters_are_the_only_cyrillic_are_read() {
    let bytes = encoding_rs::WINDOWS_1251.encode("1. с3-d4 f6-е5 2. d4:f6 g7:е5").0;
    assert_eq!(main_line(&only_game(bytes)), "c3-d4 f6-e5 d4:f6 g7:e5");
}

#[test]
fn a_huge_comment_is_refused_but_a_save_that_holds_one_opens() {
    let text = |length| format!("1. cd4\n{{{}}} *\n1. ab4 *", "я".repeat(length));
    let mut game = read_all(text(LONGEST_COMMENT)).remove(0).unwrap();
    assert_eq!(check_limits(&game), Ok(()));
    for length in [LONGEST_COMMENT + 1, 5_000_000] {
        let games = read_all(text(length));
        let error = games[0].as_ref().unwrap_err();
        assert_eq!((error.line, &error.problem, games[1].is_ok()), (2, &Problem::LongComment(LONGEST_COMMENT), true));
    }
    game.tree.notes_mut(game.tree.tip()).comment.push('я');
    assert_eq!(check_limits(&game), Err(Problem::LongComment(LONGEST_COMMENT)));
    assert_eq!(only_game(write_games([&game], Format::Ron)), game);
}

/// The next move of two kings that shuffle in opposite corners for ever.
fn shuffle(position: &Position) -> Move {
    ["c1-d2", "d2-c1", "f8-e7", "e7-f8"].into_iter().find_map(|text| read_move(text, position).ok()).unwrap()
}

#[test]
fn the_check_of_limits_agrees_with_the_reader() {
    let is_readable = |game: &Game| {
        let read = read_all(write_games([game], Format::Pdn)).remove(0);
        assert_eq!(read.map(drop).map_err(|error| error.problem), check_limits(game));
        check_limits(game).is_ok()
    };
    let mut long = Game::new(position("W:WKc1:BKf8"));
    let mut deep = long.clone();
    for _ in 0..MOST_MOVES {
        long.tree.push(&shuffle(long.tree.position(long.tree.tip())));
    }
    let last = long.tree.tip();
    long.tree.set_tip(long.tree.parent(last).unwrap());
    assert!(is_readable(&long));
    long.tree.add(last, &shuffle(long.tree.position(last)));
    assert!(!is_readable(&long));

    let mut node = Tree::ROOT;
    for depth in 1..=DEEPEST + 1 {
        let mv = shuffle(deep.tree.position(node));
        let first = deep.tree.position(node).legal_moves().into_iter().find(|&other| other != mv).unwrap();
        if node == Tree::ROOT {
            deep.tree.push(&first)
        } else {
            deep.tree.add(node, &first)
        };
        node = deep.tree.add(node, &mv).unwrap();
        if depth >= DEEPEST {
            assert_eq!(is_readable(&deep), depth == DEEPEST);
        }
    }
}

#[test]
fn what_follows_a_result_is_kept_and_joins_no_other_game() {
    let lines = |text: &str| read_all(text).into_iter().map(|game| moves_of(&game.unwrap())).collect::<Vec<_>>();
    let analysis = "1. c3-d4 f6-g5 ({Лучше было} 1... b6-a5 2. b2-c3 c7-b6)";
    assert_eq!(lines("1. cd4 fg5 2-0\nЛучше было 1... ba5 2. bc3 cb6.\n\n1. ed4 1-1"), [analysis, "1. e3-d4"]);
    assert_eq!(lines("1. cd4 ba5 1-0 dc5"), ["1. c3-d4 b6-a5 2. d4-c5"]);
    assert_eq!(lines("1. cd4 ba5\n* * *\n2. dc5 d:b4"), ["1. c3-d4 b6-a5 2. d4-c5 d6:b4"]);
    for text in
        ["[White \"A\"]\n1. cd4 ba5 1-0\n\nА вот ещё: cd4, dc5 и т.д.", "1. cd4 ba5. Белые сдались.\n2. dc5 d:b4"]
    {
        assert_eq!(main_line(&only_game(text)), "c3-d4 b6-a5", "{text}");
    }
    assert_eq!(lines("W:Wc3:Bh6\n1. cd4 hg5\n\nБелые: d4; чёрные: g5. Грозит d4-e5.").len(), 2);
}

#[test]
fn words_about_kings_turns_and_scores_are_not_misread() {
    assert_eq!(last_fen(&only_game("Белые: c3, e3 (дамка a3). Чёрные: b6.")), "W:WKa3,c3,e3:Bb6");
    assert!(matches!(doubts("Белые: c3. Чёрные: b6, да ещё h8.")[..], [(1, Doubt::Unsure(_))]));
    for turn in ["Последний ход белых был ошибкой. Ход чёрных.", "Очередь хода за чёрными.", "Black's move."]
    {
        assert_eq!(last_fen(&only_game(format!("Белые: c3. Чёрные: b6. {turn}"))), "B:Wc3:Bb6", "{turn}");
    }
    for (words, result) in [("Счёт в матче 2:0", "*"), ("Ничья?", "*"), ("Чёрные сдались ввиду угрозы.", "1-0")]
    {
        assert_eq!(Outcome::text(only_game(format!("1. cd4 ba5 {words}")).declared), result, "{words}");
    }
}

#[test]
fn a_word_for_a_king_may_follow_its_squares() {
    for white in [
        "a3 — дамка, c1 — дамка, c3, e3",
        "a3, c1 — дамки, c3, e3 — простые",
        "c3, e3; a3, c1 (дамки)",
        "c3, e3, a3 дамка, c1 (д.)",
        "c3, e3. Дамки на a3 и c1",
        "c3, e3, а также дамки a3, c1",
        "c3 e3 д. a3 д. c1",
    ] {
        assert_eq!(last_fen(&only_game(format!("Белые: {white}. Чёрные: b6."))), "W:WKc1,Ka3,c3,e3:Bb6", "{white}");
    }
}

#[test]
fn a_sentence_after_a_position_adds_no_piece_to_it() {
    for prose in [". На g5 идти нельзя.", ". Дамка на h8 решает.", ", а на g5 идти нельзя.", "\nНа g5 идти нельзя."]
    {
        assert_eq!(last_fen(&only_game(format!("Белые: c3. Чёрные: b6{prose}"))), "W:Wc3:Bb6", "{prose}");
    }
}

#[test]
fn a_wrong_guess_at_the_encoding_changes_no_id() {
    let bytes = encoding_rs::WINDOWS_1251.encode("[White \"Ли\"]\n1. cd4 *").0.into_owned();
    let read_as = |label| {
        let decoded = decode_as(bytes.clone(), Encoding::from_label(label)).unwrap();
        read_one(&decoded.text, ReadOptions { encoding: Some(decoded.encoding), ..ReadOptions::default() })
            .unwrap()
            .game
    };
    assert_eq!(read_as("cp1251").white.name, "Ли");
    for label in ["cp1252", "koi8-u"] {
        assert_eq!(read_as(label).id, read_as("cp1251").id, "{label}");
    }
}

const OPENING: &str = "c3-d4 b6-a5 d4-c5 d6:b4";

#[test]
fn a_move_that_the_last_sentence_only_supposes_is_not_played() {
    let game = "1. cd4 ba5 2. dc5 d:b4.";
    for remark in [
        "Ход 3. a:c5 был бы вынужден.",
        "Движок советует 3. a:c5.",
        "Now 3. a:c5 would be forced.",
        "Если теперь белые сыграют\n3. a:c5, то 3... fg5.",
        "Если белые в этой позиции возьмут шашку ходом 3. a:c5, то fg5.",
    ] {
        assert_eq!(main_line(&only_game(format!("{game} {remark}"))), OPENING, "{remark}");
    }
    assert!(matches!(doubts(&format!("{game}\nПосле 3. a:c5 fg5 шансы равны."))[..], [(2, Doubt::Unsure(_))]));
    assert_eq!(doubts(&format!("{game} Последовало 3. a:c5 fg5.")), []);
    assert_eq!(main_line(&only_game("1. cd4 ba5\nбелым хорошо если удержат кол\n2. dc5 d:b4")), OPENING);
}

#[test]
fn what_a_page_puts_around_the_moves_is_no_move() {
    for text in [
        "<h2>Кол</h2>\n<p class=\"game\">1.&nbsp;c3&ndash;d4 b6&ndash;a5</p><a href=\"/ef4\">2. dc5 d:b4</a>",
        "[color=#ff0000]1. cd4 ba5[/color] [spoiler]2. dc5 d:b4[/spoiler]",
        "1. cd4 ba5 2. dc5 d:b4\nhttps://example.org/game/ac5",
        "10:30\n\n1. cd4 ba5 2. dc5 d:b4\n\n18:24\nОтветить",
        "1. c3-d4 4:58 b6-a5 4:22\n2. d4-c5 (1:15) d6:b4 (0:03)",
        "1. cd4 +0.05 ba5 0.00 2. dc5 -0.10 d:b4",
        "1. cd4 ba5 2. dc5)) d:b4 )))",
    ] {
        assert_eq!((main_line(&only_game(text)).as_str(), doubts(text)), (OPENING, vec![]), "{text}");
    }
    assert_eq!(last_fen(&only_game("https://example.org/board/W:Wc3:Bf6")), "W:Wc3:Bf6");
    assert_eq!(read_all("Партия №1\n1. cd4 ba5. Ничья. Партия №2: 1. cd4 fe5").len(), 2);
    assert_eq!(read_all("Game 1: 1. cd4 ba5\nGame 2: 1. cd4 fe5").len(), 2);
}

#[test]
fn columns_are_read_between_bars_and_rules() {
    let table = "+---+---+\n| 1 | cd4 | ba5 | 3 | a:c5 | fg5 |\n+---+---+\n| 2 | dc5 | d:b4 | 4 | bc3 | gf6 |\n=====";
    assert_eq!(moves_of(&only_game(table)), "1. c3-d4 b6-a5 2. d4-c5 d6:b4 3. a3:c5 f6-g5 4. b2-c3 g7-f6");
}

#[test]
fn a_damaged_last_move_is_repaired_like_any_other() {
    for damaged in ["f 6—g 5", "f6—g 5", "16—95"] {
        let repaired = Doubt::Repaired(damaged.to_owned(), "f6-g5".to_owned());
        assert_eq!(doubts(&format!("1. c3—d4 {damaged}")), [(1, repaired)]);
    }
    assert_eq!(doubts("1. cd4 fg5 на 3 минуты раньше"), []);
}

#[test]
fn a_list_of_pieces_may_be_worded_in_many_ways() {
    for text in [
        "Белые шашки: a3, e3\nЧёрные шашки: b6\nБелые дамки: c1, e1\nЧёрные дамки: h8",
        "Белые (Иванов): две дамки c1 и e1, a3, e3. Чёрные (Петров): b6, h8Д.",
        "Белые: дд. c1, e1, пр. a3. e3. Чёрная дамка h8, чёрная простая b6.",
        "White has queens on c1 and e1 and two men on a3 and e3, while Black has a king on h8 and a man on b6.",
        "Белые: (дамки c1, e1) a3, e3. Чёрные: b6 (дамки: h8).",
        "<b>Белые:</b> Дc1, Дe1, a3, e3.<br><b>Чёрные:</b> b6, Дh8.",
        "Белые: Дc1, Дe1, a3, e3 — всего четыре.\nЧёрные: b6, Дh8, with c5 to come.",
        "Белые: Дc1, Дe1, a3, e3. Чёрные: b6, Дh8. Чёрная шашка b6 стоит плохо.",
        "Белые: c1*, e1*, a3, e3. Чёрные: b6, h8*.",
    ] {
        assert_eq!(last_fen(&only_game(text)), "W:WKc1,Ke1,a3,e3:Bb6,Kh8", "{text}");
    }
    for text in [
        "White: men a3, e3; kings: none. Black: men b6, d6; kings: none. Turn: Black",
        "У белых две шашки: a3, e3. У чёрных тоже две: b6, d6. Чёрные при своём ходе делают ничью.",
    ] {
        assert_eq!(last_fen(&only_game(text)), "B:Wa3,e3:Bb6,d6", "{text}");
    }
    assert_eq!(broken("Белые: c3; чёрные: h4, Ив.").error.problem, Problem::Fen(FenError::BadPiece("Ив".to_owned())));
    assert_eq!(doubts("Белые: Д c1. Чёрные: Д h8.\n1. Д c1-d2 Д h8-a1"), []);
}

#[test]
fn moves_under_a_caption_that_are_legal_by_luck_are_reported() {
    assert!(matches!(doubts("Диаграмма 15\n1. cd4 fg5 2. gf4 X.")[..], [(1, Doubt::UnreadPosition(_))]));
}

#[test]
fn a_result_that_is_supposed_or_denied_is_none() {
    for (words, result) in [
        ("Если белые ошибутся, чёрные выигрывают.", "*"),
        ("Чёрные не согласились на ничью.", "*"),
        ("Другой на месте белых сдался бы.", "*"),
        ("Через несколько ходов белые сдались.", "0-1"),
        ("Black resigned, for if he waits he loses a man.", "1-0"),
    ] {
        assert_eq!(Outcome::text(only_game(format!("1. cd4 ba5. {words}")).declared), result, "{words}");
    }
}
