//! Games and files at the limits: nothing is written that can't be read, and long work can be cancelled.

use crate::driver::Driver;
use crate::{only_game, position, read_all};
use shashki::app::{Action, Edit, Export, Field, FileAction, LibraryAction, Step, Work};
use shashki::disk::files_in;
use shashki::format::{DEEPEST, Format, LONGEST_COMMENT, MOST_MOVES, read_move, write_games};
use shashki::game::{Game, Tree};
use shashki::rules::{Position, Rules};
use shashki::store::{Autosaves, Destination, Journal, StoreError, Watch};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::tempdir;

const SHUFFLE: [&str; 4] = ["a1-b2", "h6-g5", "b2-a1", "g5-h6"];

fn two_kings() -> Game {
    Game::new(position("W:WKa1:BKh6"))
}

fn long_game(plies: usize) -> Game {
    let mut game = two_kings();
    for text in SHUFFLE.iter().cycle().take(plies) {
        game.tree.push(&read_move(text, game.tree.position(game.tree.tip())).unwrap());
    }
    game
}

/// Each move of the shuffle is a variation within the one before.
fn deep_game(depth: usize) -> Game {
    let mut game = two_kings();
    let mut at = Tree::ROOT;
    for (ply, text) in SHUFFLE.iter().cycle().take(depth).enumerate() {
        let wanted = read_move(text, game.tree.position(at)).unwrap();
        let other = game.tree.position(at).legal_moves().into_iter().find(|mv| *mv != wanted).unwrap();
        if ply == 0 { game.tree.push(&other) } else { game.tree.add(at, &other) }.unwrap();
        at = game.tree.add(at, &wanted).unwrap();
    }
    game
}

fn opened(home: &Path, game: &Game) -> Driver {
    let path = home.join("given.ron");
    fs::write(&path, write_games([game], Format::Ron)).unwrap();
    let mut driver = Driver::two_people(home);
    driver.act(FileAction::Open(path));
    assert!(driver.state.sheet().game == *game, "{:?}", driver.errors());
    driver
}

fn random_games(count: usize) -> Vec<Game> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..count).map(|_| crate::games::annotated_game(Position::start(Rules::Russian), &mut rng)).collect()
}

fn ids_in(files: &[PathBuf]) -> Vec<String> {
    let games = files.iter().flat_map(|path| read_all(fs::read(path).unwrap()));
    games.map(|game| game.unwrap().id.to_string()).collect()
}

#[test]
fn the_move_past_the_limit_is_refused_and_the_autosave_still_opens() {
    let mut with_a_variation = long_game(MOST_MOVES - 1);
    // The main line is unfinished, so a move at its end is played rather than added as a variation.
    with_a_variation.tree.set_tip(Tree::ROOT);
    for game in [long_game(MOST_MOVES - 1), with_a_variation] {
        let home = tempdir().unwrap();
        let mut driver = opened(home.path(), &game);
        driver.act(Step::First);
        driver.play("a1-c3");
        assert_eq!(driver.errors(), Vec::<&str>::new());
        driver.play("h6-g5");
        assert!(driver.errors()[0].contains("100000 moves"), "{:?}", driver.errors());
        let kept = only_game(fs::read(Autosaves::path(&driver.state.services.home, game.id)).unwrap());
        assert!(kept == driver.state.sheet().game && kept.tree.walk().count() == MOST_MOVES + 1);
    }
}

#[test]
fn a_game_nested_deeper_than_pdn_is_read_is_saved_only_as_ron() {
    let home = tempdir().unwrap();
    let [pdn, ron] = ["out.pdn", "out.ron"].map(|name| home.path().join(name));
    let deepest = deep_game(DEEPEST);
    let text = Destination::new(&pdn, Format::Pdn).text_of(&deepest).unwrap();
    assert!(only_game(text).tree == deepest.tree);

    let mut driver = opened(home.path(), &deep_game(DEEPEST + 1));
    driver.act(FileAction::SaveAs(pdn.clone()));
    assert!(driver.errors()[0].contains("nested") && !pdn.exists(), "{:?}", driver.errors());
    driver.act(Edit::Text(Field::Event, "Still editable".to_owned()));
    driver.act(FileAction::SaveAs(ron.clone()));
    assert_eq!(only_game(fs::read(ron).unwrap()).event, "Still editable");
}

#[test]
fn a_huge_comment_is_refused_but_one_that_was_stored_is_kept() {
    let home = tempdir().unwrap();
    let mut game = long_game(1);
    game.tree.notes_mut(Tree::ROOT).comment = "я".repeat(3 * LONGEST_COMMENT);
    let mut driver = opened(home.path(), &game);
    for (letters, kept) in [(LONGEST_COMMENT + 1, 0), (LONGEST_COMMENT, LONGEST_COMMENT)] {
        driver.act(Edit::Text(Field::Comment, "я".repeat(letters)));
        assert_eq!(Field::Comment.of(&driver.state.sheet().game, game.tree.tip()).chars().count(), kept);
    }
    assert_eq!(driver.errors(), ["That text is too long. The limit is 100000 characters."]);
    assert!(Driver::new(home.path()).state.sheet().tree().notes(Tree::ROOT) == game.tree.notes(Tree::ROOT));
}

#[test]
fn games_too_many_for_one_file_are_split_and_no_other_file_is_touched() {
    const LARGEST: u64 = 4000;
    let games = random_games(40);
    let ids: Vec<_> = games.iter().map(|game| game.id.to_string()).collect();
    for format in [Format::Pdn, Format::Ron] {
        let folder = tempdir().unwrap();
        let named = |stem: &str| folder.path().join(stem).with_extension(format.extension());
        let small = |stem| Destination { largest: LARGEST, ..Destination::new(&named(stem), format) };
        let pieces: Vec<_> = games.iter().map(|game| small("all").piece(game).unwrap()).collect();
        fs::write(named("all-2"), "someone's own").unwrap();
        let exported = small("all").write(&pieces, &Watch::default()).unwrap();
        assert_eq!(exported[..2], [named("all"), named("all-3")]);
        assert_eq!(fs::read_to_string(named("all-2")).unwrap(), "someone's own");

        let mut journal = Journal::create(small("match")).unwrap();
        let mut played = vec![named("match")];
        for (count, game) in (1..).zip(&games) {
            played.extend(journal.add(game).unwrap());
            assert_eq!(ids_in(&played), ids[..count]);
        }
        assert_eq!(ids_in(&exported), ids);
        assert!(exported.iter().chain(&played).all(|path| fs::metadata(path).unwrap().len() <= LARGEST));

        Destination::new(&named("whole"), format).write(&pieces, &Watch::default()).unwrap();
        assert_eq!(fs::read_to_string(named("whole")).unwrap(), write_games(&games, format));
        assert!(matches!(small("one").piece(&long_game(1000)), Err(StoreError::Disk(_))));
    }
}

#[test]
fn a_split_export_that_fails_leaves_no_part_behind() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("all.pdn")).unwrap();
    let to = Destination { largest: 4000, ..Destination::new(&folder.path().join("all.pdn"), Format::Pdn) };
    let pieces: Vec<_> = random_games(40).iter().map(|game| to.piece(game).unwrap()).collect();
    assert!(to.write(&pieces, &Watch::default()).is_err());
    assert_eq!(files_in(folder.path(), "pdn"), [to.path]);
}

fn one_file_each(folder: &Path, count: usize) -> Vec<PathBuf> {
    let write = |number| {
        let path = folder.join(format!("{number}.pdn"));
        fs::write(&path, format!("[White \"{number}\"] 1. c3-d4 *")).unwrap();
        path
    };
    (0..count).map(write).collect()
}

#[test]
fn many_small_files_are_imported_as_one_collection() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    driver.act(LibraryAction::Import(one_file_each(home.path(), 1001)));
    assert_eq!(driver.state.library.games, 1002);
    assert_eq!(files_in(&home.path().join("imports"), "ron").len(), 2);
}

#[test]
fn cancel_stops_the_queued_imports_too_but_not_a_later_one() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    let files = one_file_each(home.path(), 3);
    for path in &files[..2] {
        driver.state.apply(LibraryAction::Import(vec![path.clone()]).into());
    }
    driver.pass(1000);
    assert_eq!(driver.progress(Work::Importing).unwrap().files, 2);
    driver.state.apply(Action::Stop(Work::Importing));
    driver.act(LibraryAction::Import(files[2..].to_vec()));
    let names: Vec<_> = driver.state.library.rows().iter().map(|entry| entry.white.name.text).collect();
    assert_eq!(names.concat(), "2");
    assert!(driver.progress(Work::Importing).is_none());
}

#[test]
fn opening_and_exporting_show_progress_and_change_nothing_if_cancelled() {
    let home = tempdir().unwrap();
    let mut driver = Driver::two_people(home.path());
    let path = one_file_each(home.path(), 1).remove(0);
    let before = fs::read(&path).unwrap();
    driver.play("g3-h4");
    driver.act(Action::Show(shashki::app::Screen::Library));
    let asked: [(Action, Work); 2] = [
        (FileAction::Open(path.clone()).into(), Work::Opening),
        (LibraryAction::Export(Export::Games, path.clone()).into(), Work::Exporting),
    ];
    for (action, work) in asked {
        driver.state.apply(action);
        assert!(driver.progress(work).is_none() && driver.state.next_tick().is_some());
        driver.pass(1000);
        assert_eq!(driver.progress(work).unwrap().file, "0.pdn");
        driver.act(Action::Stop(work));
        assert!(driver.progress(work).is_none());
        assert_eq!((driver.line().as_str(), fs::read(&path).unwrap()), ("g3-h4", before.clone()));
    }
}

#[test]
fn reading_tells_how_far_it_is_and_ends_when_it_is_stopped() {
    for format in [Format::Pdn, Format::Ron] {
        let file = shashki::store::files::GameFile::pasted("text", write_games(random_games(100), format)).unwrap();
        let watch = Watch::default();
        let mut games = file.readings(Rules::Russian, None, watch.clone());
        assert_eq!(games.by_ref().take(50).count(), 50);
        assert!((0.4..0.6).contains(&watch.share()), "{format:?}: {}", watch.share());
        watch.stop.raise();
        assert_eq!(games.count(), 0);
    }
}
