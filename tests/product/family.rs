//! Give-away, Brazilian, English and International draughts: their files, commands and play.

use crate::cli::run;
use crate::driver::Driver;
use crate::{main_line, only_game, read_all};
use shashki::app::{FileAction, LibraryAction};
use shashki::engine::{Engine, Limits};
use shashki::format::{Doubt, Format, ReadOptions, read_fen, read_games, read_with, write_games};
use shashki::game::{Game, Outcome};
use shashki::rules::{History, Position, Rules, Side};
use shashki::store::settings::Opponents;
use shashki::words::Say;
use tempfile::tempdir;

const FAMILY: [Rules; 4] = [Rules::Giveaway, Rules::Brazilian, Rules::English, Rules::International];

fn as_pdn(game: &Game) -> String {
    write_games(std::slice::from_ref(game), Format::Pdn)
}

fn winner(game: &Game) -> Option<Side> {
    game.outcome().unwrap().winner
}

#[test]
fn each_game_writes_its_own_tags_moves_and_result() {
    let cases = [
        (Rules::Giveaway, "[GameType \"25\"]\n[Variant \"Giveaway\"]", "1. c3-d4 f6-e5 2. d4:f6", "1-0"),
        (Rules::Brazilian, "[GameType \"26\"]", "1. c3-d4 f6-e5 2. d4xf6", "1-0"),
        (Rules::English, "[GameType \"21\"]", "1. 11-15 22-18 2. 15x22", "0-1"),
        (Rules::International, "[GameType \"20\"]", "1. 32-28 19-23 2. 28x19", "2-0"),
    ];
    for (rules, tags, moves, result) in cases {
        let game = only_game(format!("{tags}\n\n{moves} {result}\n"));
        assert_eq!((game.rules(), winner(&game)), (rules, Some(Side::White)));
        let written = as_pdn(&game);
        assert!(written.contains(tags) && written.contains(moves), "{written}");
        assert!(written.contains(&format!("[Result \"{result}\"]")) && !written.contains("[FEN"), "{written}");
    }
}

#[test]
fn the_first_number_of_an_english_result_is_blacks_whoever_starts() {
    for moves in ["1. 11-15 1-0", "1. 11-15 2-0", "[FEN \"W:W22:B1\"]\n1. 22-18 1-0", "[Result \"1-0\"]\n1. 11-15"] {
        assert_eq!(winner(&only_game(format!("[GameType \"21,B,8,8,N1,0\"]\n{moves}"))), Some(Side::Black), "{moves}");
    }
    let in_prose = read_games("1. 11-15 23-19 2. 8-11 And so it ended 1-0.", None, Rules::English).unwrap().next();
    assert_eq!(winner(&in_prose.unwrap().unwrap()), Some(Side::Black));
}

#[test]
fn a_game_that_names_no_kind_is_read_as_the_only_one_that_fits_with_a_note() {
    let cases = [
        ("1. 22-18 11-15 2. 18x11 8x15", Rules::Russian),
        ("1. 11-15 22-18 2. 15x22 25x18", Rules::English),
        ("1. 32-28 19-23 2. 28x19 14x23", Rules::International),
        ("[FEN \"W:W46:B5\"]\n*", Rules::International),
    ];
    for (text, rules) in cases {
        let reading = read_with(text, ReadOptions::default()).unwrap().next().unwrap().unwrap();
        assert_eq!(reading.game.rules(), rules, "{text}");
        let doubts: Vec<_> = reading.warnings.into_iter().map(|warning| warning.doubt).collect();
        assert_eq!(doubts, Vec::from_iter((rules != Rules::Russian).then_some(Doubt::GuessedRules)), "{text}");
    }
}

#[test]
fn a_game_that_is_sound_as_russian_stays_so_after_one_of_another_kind() {
    let text = "1. 11-15 22-18 2. 15x22 25x18 *\n\n[FEN \"W:W22:B1\"]\n1. 22-18 1-0";
    let games: Vec<_> = read_all(text).into_iter().map(Result::unwrap).collect();
    assert_eq!([games[0].rules(), games[1].rules()], [Rules::English, Rules::Russian]);
    assert_eq!(winner(&games[1]), Some(Side::White));
}

#[test]
fn an_import_notes_once_for_each_kind_that_it_was_guessed() {
    let home = tempdir().unwrap();
    let path = home.path().join("old.pdn");
    let games = ["1. c3-d4 *", "1. 11-15 22-18 *", "1. 32-28 19-23 *", "1. 11-16 22-18 *", "1. 9-14 22-18 *"];
    std::fs::write(&path, games.join("\n\n")).unwrap();
    let mut driver = Driver::new(home.path());
    driver.act(LibraryAction::Import(vec![path]));
    let services = &driver.state.services;
    let warnings = &services.notices.report.as_ref().unwrap().warnings;
    let told: Vec<_> = warnings.iter().map(|warning| warning.say(&services.words)).collect();
    assert_eq!(told.len(), 2, "{told:?}");
    assert!(told[0].contains("3 games with no GameType tag were read as English"), "{told:?}");
    assert!(told[1].contains("game 3") && told[1].contains("International"), "{told:?}");
}

#[test]
fn an_english_problem_with_white_to_move_may_be_numbered_either_way() {
    for moves in [
        "1... 22-18 2. 1-5 18-15 3. 3-8",
        "1. 22-18 2. 1-5 18-15 3. 3-8",
        "1. 22-18 1-5 2. 18-15 3-8",
        "1. 22-18 {good} 1... 1-5 2. 18-15 3-8 (2... 3-7)",
    ] {
        let text = format!("[GameType \"21\"]\n[FEN \"W:W22,30:B1,3\"]\n{moves} *");
        let reading = read_with(&text, ReadOptions::default()).unwrap().next().unwrap().unwrap();
        assert_eq!(main_line(&reading.game), "22-18 1-5 18-15 3-8", "{moves}");
        assert_eq!(reading.warnings, [], "{moves}");
    }
}

#[test]
fn a_pasted_game_that_names_no_kind_is_not_taken_for_give_away() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    driver.new_game(|settings| {
        settings.new_opponents = Opponents::TwoPeople;
        settings.new_rules = Rules::Giveaway.to_string();
    });
    driver.act(FileAction::Paste("1. c3-d4 f6-e5 2. d4:f6 g7:e5 1-0".to_owned()));
    assert_eq!((driver.state.sheet().game.rules(), driver.line().len()), (Rules::Russian, 23));
}

#[test]
fn the_library_lists_the_games_of_one_kind() {
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("games.pdn"), "1. c3-d4 *\n\n[GameType \"21\"]\n1. 11-15 *").unwrap();
    assert_eq!(run(home.path(), "library import games.pdn", "").0, 0);
    assert_eq!(run(home.path(), "library search", "").1.len(), 2);
    let english = run(home.path(), "library search --rules english", "").1;
    assert!(english.len() == 1 && english[0]["rules"] == "english", "{english:?}");
}

#[test]
fn no_men_are_given_as_odds_at_give_away() {
    let home = tempdir().unwrap();
    let mut driver = Driver::new(home.path());
    for (rules, pieces) in [(Rules::Giveaway, 24), (Rules::Brazilian, 22)] {
        driver.new_game(|settings| {
            settings.new_opponents = Opponents::TwoPeople;
            settings.new_rules = rules.to_string();
            settings.new_has_terms = true;
            settings.new_odds_men = 2;
        });
        assert_eq!(driver.state.sheet().position().pieces().count(), pieces);
    }
}

#[test]
fn arrows_and_circles_keep_their_order_on_squares_with_and_without_numbers() {
    let game = only_game("[GameType \"20\"]\n1. 32-28 {[%csl R46][%cal Rc1b1][%csl Ra10,G05]}");
    let shapes: Vec<_> = game.tree.notes(game.tree.tip()).shapes.iter().map(ToString::to_string).collect();
    assert_eq!(shapes, ["Ra1", "Rc1b1", "Ra10", "Gj10"]);
    assert_eq!(only_game(as_pdn(&game)), game);
}

#[test]
fn a_stated_kind_is_never_guessed_away() {
    assert!(read_all("[GameType \"25\"]\n1. 32-28 19-23")[0].is_err());
    assert!(read_all("[GameType \"29\"]\n1. c3-d4")[0].is_err());
    let home = tempdir().unwrap();
    std::fs::write(home.path().join("game.pdn"), "1. 32-28 19-23 2. 28x19 14x23 *").unwrap();
    assert_eq!(run(home.path(), "check game.pdn", "").0, 0);
    assert_eq!(run(home.path(), "check --rules russian game.pdn", "").0, 1);
}

#[test]
fn an_illegal_move_is_reported_in_the_games_own_notation() {
    let home = tempdir().unwrap();
    let text = "[GameType \"20\"]\n[FEN \"W:W32,35:B17,18,27,30\"]\n1. 35x24 *";
    std::fs::write(home.path().join("game.pdn"), text).unwrap();
    let (status, lines) = run(home.path(), "check game.pdn", "");
    let said = serde_json::to_string(&lines).unwrap();
    assert!(status == 1 && said.contains("1. 35x24") && said.contains("the most pieces: three here"), "{said}");
}

#[test]
fn the_commands_write_each_games_notation() {
    let home = tempdir().unwrap();
    for (rules, fen, text, after) in [
        ("brazilian", "W:Wb6:Bc7,e7", "b6xd8xf6", "B:Wf6:B"),
        ("english", "W:W11:B6,7", "11x2", "B:WK2:B6"),
        ("international", "W:W11:B7,8,K50", "11x2x13", "B:W13:BK50"),
    ] {
        let listed = &run(home.path(), &format!("moves --rules {rules} {fen}"), "").1[0]["moves"];
        assert_eq!(listed, &serde_json::json!([{"move": text, "fen": after}]));
        assert_eq!(run(home.path(), &format!("analyse --rules {rules} --depth 2 {fen}"), "").1[0]["move"], text);
    }
}

#[test]
fn a_position_of_the_large_board_is_refused_with_the_option_that_reads_it() {
    let home = tempdir().unwrap();
    let refusal = |fen: &str| run(home.path(), &format!("moves {fen}"), "").1[0]["error"].to_string();
    assert!(refusal("W:W31-50:B1-20").contains("--rules international"));
    assert!(!refusal("W:W51:B1").contains("--rules"));
}

#[test]
fn at_give_away_the_engine_gives_and_calls_that_a_win() {
    let start = read_fen("W:Wc1,c3:Be5,h8", Rules::Giveaway).unwrap();
    let analysis = Engine::new(1).analyse(&History::new(start), &Limits::default().depth(8));
    assert_eq!(analysis.best_move().unwrap().to_string(), "c3-d4");
    assert_eq!(analysis.score().win_in(), Some(4));
    let game = only_game("[GameType \"25\"]\n[Variant \"Giveaway\"]\n[FEN \"W:Wc3:Be5,h8\"]\n1. c3-d4 e5:c3");
    assert_eq!(Outcome::text(game.outcome()), "1-0");
}

#[test]
fn a_game_of_each_kind_is_played_and_is_there_after_a_restart() {
    for rules in FAMILY {
        let home = tempdir().unwrap();
        let mut driver = Driver::new(home.path());
        driver.new_game(|settings| {
            settings.new_opponents = Opponents::TwoPeople;
            settings.new_rules = rules.to_string();
        });
        assert_eq!(*driver.state.sheet().position(), Position::start(rules));
        let game = crate::games::random_main_line(Position::start(rules), 30, &mut fastrand::Rng::with_seed(3));
        driver.play(&main_line(&game));
        let driver = driver.restart();
        assert_eq!((driver.state.sheet().game.rules(), driver.line()), (rules, main_line(&game)));
        assert_eq!(driver.errors(), [""; 0]);
    }
}
