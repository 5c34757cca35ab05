//! Text that is doubtful, broken or garbled, as it is opened, pasted and imported.

use crate::cli::run;
use crate::driver::Driver;
use shashki::app::{Action, EditorAction, FileAction, LibraryAction};
use shashki::format::{Encoding, Format, write_fen, write_games};
use shashki::rules::Rules;
use shashki::store::library::{ImportReport, Query};
use shashki::words::Say;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::tempdir;

const SCANNED: &str = "1. c3-d4 f6-g5\n2. gЗ-f4 *";
const BROKEN: &str = "1. c3-d4 f6-g5 2. g3-f4 a1-a8 3. b2-c3 g5-h4 *";
/// Its position was a picture.
const SOLUTION: &str = "1. e1-d2 h8-g7 2. d2-c3";
const PICTURE: &str = "W:We1:Bh8";

const CLUB: &str = r#"[White "Clean"]
1. c3-d4 b6-a5 *

[White "Swallowed"]
% a remark
1. c3-d4 f6-g5 2. g3-f4 *

[White "Timed"]
1. c3-d4 {[%clk 0:05:00]} f6-e5 *

[White "Unwanted"]
1. a3-b4 {[%clk 0:04:00]} *
"#;
const CYRILLIC: &str =
    "[White \"Иванов\"]\n[Black \"Петров\"]\n[Event \"Первенство города\"]\n1. c3-d4 {Городская партия} *\n";

/// The games that release 0.1.0 made of `CLUB`, and of `CYRILLIC` in KOI8-R.
const AS_RELEASED: &str = r#"(version: 1, games: [
  (id: "c73df2b4bb808f73", rules: "russian", white: (name: "Clean"), lines: [(moves: "c3-d4 b6-a5")]),
  (id: "4d66e01241d4b350", rules: "russian", white: (name: "Swallowed"), lines: [(moves: "")]),
  (id: "6ec6c6edf9ad0d19", rules: "russian", white: (name: "Timed"),
    lines: [(moves: "c3-d4 f6-e5", notes: [(at: 1, comment: "[%clk 0:05:00]")])]),
  (id: "5673a92e21f967df", rules: "russian", white: (name: "Unwanted"),
    lines: [(moves: "a3-b4", notes: [(at: 1, comment: "[%clk 0:04:00]")])]),
  (id: "4331fde14cf96d62", rules: "russian", white: (name: "йЧБОПЧ"), black: (name: "рЕФТПЧ"), event: "рЕТЧЕОУФЧП ЗПТПДБ",
    lines: [(moves: "c3-d4", notes: [(at: 1, comment: "зПТПДУЛБС РБТФЙС")])]),
])"#;

fn file(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    fs::write(folder.join(name), bytes).unwrap();
    folder.join(name)
}

fn in_koi8(text: &str) -> Vec<u8> {
    encoding_rs::KOI8_R.encode(text).0.into_owned()
}

fn named(label: &str) -> Encoding {
    Encoding::from_label(label).unwrap()
}

fn reading(driver: &Driver) -> &ImportReport {
    &driver.state.document().file.reading.as_ref().unwrap().report
}

/// White's name and the plies of each game that has a name.
fn listed(driver: &mut Driver, deleted: bool) -> Vec<String> {
    driver.act(LibraryAction::Search(Query { deleted, ..Query::default() }));
    let rows = driver.state.library.rows().iter().filter(|entry| !entry.white.name.text.is_empty());
    let mut games: Vec<_> = rows.map(|entry| format!("{} {}", entry.white.name.text, entry.plies())).collect();
    games.sort();
    games
}

#[test]
fn a_repair_is_told_with_its_line_on_open_paste_import_and_check() {
    let home = tempdir().unwrap();
    let path = file(home.path(), "scan.pdn", SCANNED);
    let mut driver = Driver::two_people(home.path());
    for action in [FileAction::Open(path.clone()), FileAction::Paste(SCANNED.to_owned())] {
        driver.act(action);
        assert_eq!((driver.line().as_str(), reading(&driver).warnings[0].warning.line), ("c3-d4 f6-g5 g3-f4", 2));
        assert_eq!(driver.state.document().file.path, None, "Save would replace the original");
    }
    driver.act(LibraryAction::Import(vec![path]));
    let told = driver.state.services.notices.report.as_ref().unwrap().warnings[0].say(&driver.state.services.words);
    assert!(told.starts_with("scan.pdn: game 1, line 2"), "{told}");
    let (status, games) = run(home.path(), "check scan.pdn", "");
    assert!(status == 0 && games[0]["warnings"][0].as_str().unwrap().starts_with("line 2"), "{games:?}");
}

#[test]
fn a_game_that_breaks_opens_up_to_there_with_the_rest_in_a_comment() {
    let home = tempdir().unwrap();
    let path = file(home.path(), "two.pdn", format!("1. a3-b4 *\n\n[White \"B\"]\n{BROKEN}"));
    let from_import: Vec<Action> = vec![LibraryAction::Import(vec![path]).into(), LibraryAction::OpenPartial(0).into()];
    for actions in [vec![FileAction::Paste(BROKEN.to_owned()).into()], from_import] {
        let mut driver = Driver::two_people(home.path());
        actions.into_iter().for_each(|action| driver.act(action));
        let sheet = driver.state.sheet();
        let rest = &sheet.tree().notes(sheet.cursor()).comment;
        assert!(rest.contains("a1-a8") && rest.contains("g5-h4"), "{rest}");
        assert_eq!((driver.line().as_str(), reading(&driver).failures.len()), ("c3-d4 f6-g5 g3-f4", 1));
    }
}

#[test]
fn moves_are_put_on_a_position_that_was_a_picture_whichever_comes_first() {
    let paste = || Action::from(FileAction::Paste(SOLUTION.to_owned()));
    let set_up = || Action::from(EditorAction::Fen(PICTURE.to_owned()));
    let [open, clear, study] = [EditorAction::Open, EditorAction::Clear, EditorAction::Study].map(Action::from);
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.provide_tables(Rules::Russian);
    driver.act(paste());
    let offer = driver.state.services.notices.list[0].offers[0].action.clone();
    let ways = [
        vec![offer, set_up(), study.clone()],
        vec![open.clone(), set_up(), paste()],
        vec![open.clone(), set_up(), study.clone(), paste()],
        vec![open, clear, paste(), set_up(), study],
    ];
    for (number, actions) in ways.into_iter().enumerate() {
        let mut driver = Driver::two_people(home.path());
        driver.provide_tables(Rules::Russian);
        actions.into_iter().for_each(|action| driver.act(action));
        let start = write_fen(driver.state.sheet().tree().start());
        assert_eq!((start.as_str(), driver.line().as_str()), (PICTURE, "e1-d2 h8-g7 d2-c3"), "way {number}");
    }
}

#[test]
fn a_position_that_the_moves_do_not_fit_stays_in_the_editor() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.act(EditorAction::Open);
    driver.act(EditorAction::Fen("W:Wg1:Bh8".to_owned()));
    driver.act(FileAction::Paste(SOLUTION.to_owned()));
    assert!(driver.state.editor().unwrap().remark.as_ref().unwrap().contains("e1-d2"));
    assert_eq!(driver.state.editor().unwrap().moves.as_ref().unwrap().text, SOLUTION);
}

#[test]
fn naming_the_encoding_replaces_the_garbled_game() {
    let home = tempdir().unwrap();
    let path = file(home.path(), "koi.pdn", in_koi8(CYRILLIC));
    let mut driver = Driver::two_people(home.path());
    for (label, name) in [("windows-1251", "йЧБОПЧ 1"), ("koi8-r", "Иванов 1")] {
        driver.act(FileAction::OpenAs(path.clone(), named(label)));
        assert_eq!(listed(&mut driver, false), [name]);
    }
    assert!(reading(&driver).guesses[0].sample_in(named("cp1251")).contains("йЧБОПЧ"));

    let other_home = tempdir().unwrap();
    let mut driver = Driver::two_people(other_home.path());
    driver.act(LibraryAction::Import(vec![path]));
    for (label, name) in [("cp866", "щ╫┴╬╧╫ 1"), ("windows-1251", "йЧБОПЧ 1"), ("koi8-r", "Иванов 1")]
    {
        let guess = driver.state.library.last_import.as_ref().unwrap().guesses[0].clone();
        driver.act(LibraryAction::ImportAs(guess, named(label)));
        assert_eq!(listed(&mut driver, false), [name]);
    }
}

#[test]
fn every_command_that_reads_a_file_takes_its_encoding() {
    let home = tempdir().unwrap();
    file(home.path(), "koi.pdn", in_koi8(CYRILLIC));
    let run = |arguments| run(home.path(), arguments, "");
    assert_eq!(run("check --encoding KOI8-R koi.pdn").1[0]["white"], "Иванов");
    assert_eq!(run("convert --encoding cp1251 koi.pdn out.ron").0, 0);
    assert_eq!(run("check out.ron").1[0]["white"], "йЧБОПЧ");
    assert_eq!(run("review --time 1 --encoding koi8-r koi.pdn").0, 0);
    assert_eq!(run("check --encoding morse koi.pdn").0, 2);
}

#[test]
fn a_file_that_the_release_imported_gives_no_doubles_and_its_deleted_games_stay_deleted() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("imports")).unwrap();
    file(home.path(), "imports/0123456789abcdef.ron", AS_RELEASED);
    file(home.path(), "deleted.ron", r#"(version: 1, ids: ["5673a92e21f967df", "c73df2b4bb808f73"])"#);
    let files = vec![file(home.path(), "club.pdn", CLUB), file(home.path(), "koi.pdn", in_koi8(CYRILLIC))];
    let mut driver = Driver::two_people(home.path());
    for renewed in [4, 0] {
        driver.act(LibraryAction::Import(files.clone()));
        let report = driver.state.library.last_import.as_ref().unwrap();
        assert_eq!((report.added, report.duplicates, report.deleted, report.renewed), (0, 5, 2, renewed));
        driver.act(LibraryAction::CloseReport);
        assert_eq!(listed(&mut driver, false), ["Swallowed 3", "Timed 2", "Иванов 1"]);
        assert_eq!(listed(&mut driver, true), ["Clean 2", "Unwanted 1"]);
    }
}

#[test]
fn two_games_that_the_release_misread_alike_are_both_kept() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("imports")).unwrap();
    file(home.path(), "imports/0123456789abcdef.ron", AS_RELEASED);
    let swallowed = |moves: &str| format!("[White \"Swallowed\"]\n% a remark\n{moves} *\n\n");
    let path = file(home.path(), "two.pdn", swallowed("1. c3-d4") + &swallowed("1. a3-b4 b6-a5"));
    let mut driver = Driver::two_people(home.path());
    driver.act(LibraryAction::Import(vec![path]));
    assert_eq!(listed(&mut driver, false)[1..4], ["Swallowed 1", "Swallowed 2", "Timed 2"]);
}

const FROM_USUAL_START: &str = "1. c3-d4 b6-a5";
const FROM_POSITION: &str = "Белые: c3, e3. Чёрные: b6, h6.\n1. c3-d4 b6-a5";

#[test]
fn a_game_whose_position_the_release_missed_is_corrected_and_not_doubled() {
    let home = tempdir().unwrap();
    let misread = crate::only_game(FROM_USUAL_START);
    fs::create_dir(home.path().join("imports")).unwrap();
    file(home.path(), "imports/0123456789abcdef.ron", write_games([misread], Format::Ron));
    let mut driver = Driver::two_people(home.path());
    driver.act(LibraryAction::Import(vec![file(home.path(), "study.pdn", FROM_POSITION)]));
    let report = driver.state.library.last_import.as_ref().unwrap();
    assert_eq!((report.added, report.renewed), (0, 1));
}

#[test]
fn the_same_moves_from_another_position_replace_no_game_that_was_read_rightly() {
    let import = |path| Action::from(LibraryAction::Import(vec![path]));
    let open = |path| Action::from(FileAction::Open(path));
    for (first, second) in [(import as fn(_) -> _, import as fn(_) -> _), (import, open), (open, import), (open, open)]
    {
        let home = tempdir().unwrap();
        let mut driver = Driver::two_people(home.path());
        driver.provide_tables(Rules::Russian);
        driver.act(first(file(home.path(), "usual.pdn", FROM_USUAL_START)));
        driver.act(second(file(home.path(), "study.pdn", FROM_POSITION)));
        driver.act(LibraryAction::Search(Query::default()));
        // An import leaves the blank game on the board, and that is listed too.
        let blank = usize::from(driver.state.sheet().is_blank());
        assert_eq!(driver.state.library.rows().len(), 2 + blank);
    }
}

#[test]
fn a_game_that_the_release_stored_is_not_doubled_by_opening_its_file_again() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("games")).unwrap();
    let swallowed = AS_RELEASED.lines().nth(2).unwrap();
    file(home.path(), "games/4d66e01241d4b350.ron", format!("(version: 1, games: [{swallowed}])"));
    let mut driver = Driver::two_people(home.path());
    driver.act(FileAction::Open(file(home.path(), "one.pdn", CLUB.split("\n\n").nth(1).unwrap())));
    assert_eq!(listed(&mut driver, false), ["Swallowed 3"]);
}

#[test]
fn save_does_not_write_over_a_file_whose_encoding_was_only_guessed() {
    let home = tempdir().unwrap();
    let path = file(home.path(), "koi.pdn", in_koi8(CYRILLIC));
    let mut driver = Driver::two_people(home.path());
    driver.act(FileAction::Open(path.clone()));
    assert_eq!((driver.line().as_str(), &driver.state.document().file.path), ("c3-d4", &None));
    driver.act(FileAction::OpenAs(path.clone(), named("koi8-r")));
    assert_eq!(driver.state.document().file.path, Some(path));
}
