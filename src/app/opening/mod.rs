//! Finds the game of a file, of pasted text or of the library, and asks for it to be put on the board.

mod attempt;

use super::action::{Action, EditorAction, Question};
use super::editor::Editor;
use super::new_game;
use super::request::{Arrival, HowRead, Listed, OpenedFile, Origin, Request};
use super::services::{Offer, Services, Slot};
use crate::format::{self, Doubt, Encoding, Format, Problem};
use crate::game::{Game, GameId, Tree};
use crate::rules::{Position, Rules};
use crate::store::files::GameFile;
use crate::store::library::{ImportReport, WarningsOfFile};
use crate::store::{StoreError, Watch};
use crate::words::{Say, say};
use attempt::{Assumption, Found, Single, look_into};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Longer text is no FEN, and is not looked at on the window's thread.
const LONGEST_FEN: usize = 4096;

/// How a text is to be read.
#[derive(Default)]
struct ReadOptions {
    assumptions: Vec<Assumption>,
    is_for_editor: bool,
    /// The position on the board, if it was set up and has no moves yet.
    set_up: Option<Position>,
    /// The fingerprint of the same file's game, as it was read in another encoding.
    garbled: Option<u64>,
}

/// A game from outside that has no place in the library yet.
struct OutsideGame {
    game: Game,
    /// The fingerprints of earlier readings of its text.
    formerly: Vec<u64>,
    path: PathBuf,
    /// The file's, if Save is to write there.
    checksum: Option<u32>,
    report: ImportReport,
    misplaced: Option<Arc<GameFile>>,
    /// The row, if the game is of a file that is being looked through.
    listed: Option<Listed>,
}

impl OutsideGame {
    fn new(game: Game, path: PathBuf) -> Self {
        let report = ImportReport::default();
        Self { game, formerly: Vec::new(), path, checksum: None, report, misplaced: None, listed: None }
    }
}

/// `on_board` is the game on show, and `reading` how that was read.
pub fn open_file(
    path: PathBuf,
    encoding: Option<Encoding>,
    on_board: &Game,
    reading: Option<&HowRead>,
    services: &mut Services,
) {
    let is_same_file = |reading: &&HowRead| reading.report.guesses.iter().any(|guess| guess.path == path);
    let garbled = reading.filter(is_same_file).map(|reading| reading.fingerprint);
    let options = ReadOptions {
        assumptions: vec![Assumption::by(Rules::Russian)],
        is_for_editor: false,
        set_up: bare_set_up(on_board),
        garbled,
    };
    read(&path.clone(), options, services, move |watch| GameFile::open_as(&path, encoding, watch).map(Arc::new));
}

pub fn paste(text: String, on_board: &Game, services: &mut Services) {
    for rules in [&[on_board.rules()], Rules::ALL].concat() {
        if let Ok(position) = format::read_fen(short_enough_for_fen(&text), rules) {
            return services.request(Arrival::new(new_game::study(position), Origin::Passing));
        }
    }
    let set_up = bare_set_up(on_board);
    let mut assumptions = vec![Assumption::by(on_board.rules()), Assumption::by(Rules::Russian)];
    // Every Russian game can be read as give-away, and many as Brazilian, so reading them so would prove nothing.
    if matches!(on_board.rules(), Rules::Giveaway | Rules::Brazilian) {
        assumptions.reverse();
    }
    if let Some(position) = set_up {
        assumptions.insert(0, Assumption::onto(position));
    }
    assumptions.dedup();
    read_pasted(text, ReadOptions { assumptions, set_up, ..ReadOptions::default() }, services);
}

pub fn paste_into_editor(text: String, editor: &mut Editor, services: &mut Services) {
    if format::read_setup(short_enough_for_fen(&text), editor.rules).is_ok() {
        return editor.apply(EditorAction::Fen(text), &services.words);
    }
    let assumption = editor.position().map_or(Assumption::by(editor.rules), Assumption::onto);
    read_pasted(
        text,
        ReadOptions { assumptions: vec![assumption], is_for_editor: true, ..ReadOptions::default() },
        services,
    );
}

/// Makes a game of the editor's position, with the moves that waited for it.
pub fn study(editor: &Editor, services: &mut Services) {
    let Ok(position) = editor.position() else { return };
    let Some(moves) = editor.moves.clone() else {
        return services.request(Arrival::new(new_game::study(position), Origin::Outside));
    };
    let options =
        ReadOptions { assumptions: vec![Assumption::onto(position)], is_for_editor: true, ..ReadOptions::default() };
    read(&moves.path.clone(), options, services, |_| Ok(moves));
}

/// Opens a game of an import that broke off, as far as it was read.
pub fn open_partial(game: Game, fault: StoreError, services: &mut Services) {
    let StoreError::Game(path, _) = fault.clone() else { return };
    let report = ImportReport { failures: vec![fault], ..ImportReport::default() };
    identify(OutsideGame { report, ..OutsideGame::new(game, path) }, services);
}

/// Loads a game of the library. If it could not be saved, its newest state is still in memory.
pub fn load(listed: Listed, services: &mut Services) {
    if let Some(game) = listed.entry.held_game() {
        let outside = OutsideGame::new(game, listed.entry.file.to_path_buf());
        return identify(OutsideGame { listed: Some(listed), ..outside }, services);
    }
    let entry = listed.entry.clone();
    let writer = services.saver.writer.clone();
    services.start_opening(Slot::Load, &entry.file.clone(), move |_, link, _| {
        let mut writer = writer.lock();
        let arrival = match writer.unsaved(entry.id) {
            Some(game) => Arrival::new(game.clone(), Origin::Outside),
            None => match writer.autosaves.load(entry.id, Some(&entry.file)) {
                Ok(loaded) => Arrival::for_reading(loaded.game, Origin::Library(loaded.file)),
                Err(error) => return link.warn(error),
            },
        };
        link.tell(move |services| services.request(as_listed(arrival, listed)));
    });
}

fn as_listed(arrival: Arrival, listed: Listed) -> Arrival {
    Arrival { ply: listed.ply.or(arrival.ply), in_new_tab: listed.in_new_tab, tour: listed.tour, ..arrival }
}

fn short_enough_for_fen(text: &str) -> &str {
    if text.len() <= LONGEST_FEN { text } else { "" }
}

fn lacks_position(error: &StoreError) -> bool {
    matches!(error, StoreError::Game(_, error) if error.lacks_position())
}

/// The game's position, if it was set up and has no moves yet.
fn bare_set_up(game: &Game) -> Option<Position> {
    let is_bare = game.tree.children(Tree::ROOT).next().is_none();
    (is_bare && !game.tree.starts_as_usual()).then(|| *game.tree.start())
}

fn read_pasted(text: String, options: ReadOptions, services: &mut Services) {
    let name = say!(services.words, "clipboard");
    read(&PathBuf::from(&name), options, services, move |_| GameFile::pasted(&name, text).map(Arc::new));
}

fn read(
    name: &Path,
    options: ReadOptions,
    services: &mut Services,
    get: impl FnOnce(&Watch) -> Result<Arc<GameFile>, StoreError> + Send + 'static,
) {
    services.start_opening(Slot::Read, name, move |_, link, watch| match get(&watch.part(0.0..0.1)) {
        Ok(file) => {
            let found = look_into(&file, &options.assumptions, &watch.part(0.1..1.0));
            link.tell(move |services| take_in(file, found, &options, services));
        }
        Err(error) => link.tell(move |services| services.complain(&error)),
    });
}

fn take_in(file: Arc<GameFile>, found: Found, options: &ReadOptions, services: &mut Services) {
    let has_position = options.assumptions.iter().any(|assumption| assumption.start.is_some());
    match found {
        Found::Many(booklet) => services.request(Request::Browse(Arc::from(booklet))),
        Found::Nothing(error) if options.is_for_editor => {
            let has_moves = matches!(&error, StoreError::Game(_, it) if !matches!(it.problem, Problem::Fen(_)));
            if has_position || !has_moves {
                services.request(Request::TellEditor(error.say(&services.words)));
            }
            if has_moves {
                services.request(Request::HoldMoves(file));
            }
        }
        Found::Nothing(error) => tell_of_failure(file, &error, options.set_up, services),
        // The position that the user is still setting up is not given up for the usual one.
        Found::One(single) if options.is_for_editor && !has_position && single.reading.game.tree.starts_as_usual() => {
            services.request(Request::HoldMoves(file));
        }
        Found::One(single) => identify(outside_game(&file, *single, options.garbled), services),
    }
}

fn tell_of_failure(file: Arc<GameFile>, error: &StoreError, set_up: Option<Position>, services: &mut Services) {
    let words = &services.words;
    let mut offers = Vec::new();
    if let StoreError::Game(_, error) = error
        && error.lacks_position()
    {
        let action = EditorAction::OpenFor(file.clone(), set_up, error.rules).into();
        offers.push(Offer { label: say!(words, "reading-set-up"), action });
    }
    if let Some(guess) = &file.guess {
        let action = Action::Ask(Some(Question::OpenAs(guess.clone())));
        offers.push(Offer { label: say!(words, "encoding-change"), action });
    }
    services.notices.alert(error.say(words), offers, services.now);
}

fn outside_game(file: &Arc<GameFile>, single: Single, garbled: Option<u64>) -> OutsideGame {
    let Single { reading, fault, assumption } = single;
    let path: Arc<Path> = Arc::from(file.path.as_path());
    let starts_late = reading.warnings.iter().any(|warning| matches!(warning.doubt, Doubt::StartsLate(_)));
    let is_misplaced =
        starts_late || fault.as_ref().is_some_and(|fault| assumption.start.is_some() || lacks_position(fault));
    let misplaced = is_misplaced.then(|| file.clone());
    let mut report = ImportReport {
        failures: fault.into_iter().collect(),
        guesses: file.guess.iter().cloned().collect(),
        ..ImportReport::default()
    };
    WarningsOfFile::new(path.clone()).add(&mut report, 1, &reading);
    // Save asks for a new name where the text was in doubt, since the original is the only evidence.
    let is_guessed = file.guess.as_ref().is_some_and(|guess| !guess.is_named);
    let can_save_back = Format::of_path(&path).is_some() && !report.has_problems() && !is_guessed;
    let mut formerly = Vec::new();
    if let Some(fingerprint) = garbled {
        formerly.push(fingerprint);
    }
    if let Some(former) = reading.former
        && !former.had_other_start
    {
        formerly.push(former.fingerprint);
    }
    OutsideGame {
        game: reading.game,
        formerly,
        path: file.path.clone(),
        checksum: if can_save_back { file.checksum } else { None },
        report,
        misplaced,
        listed: None,
    }
}

/// Finds the id that the game is to be kept under, and then has it put on the board.
fn identify(outside: OutsideGame, services: &mut Services) {
    let OutsideGame { mut game, formerly, path, checksum, report, misplaced, listed } = outside;
    let writer = services.saver.writer.clone();
    let library = services.library.clone();
    services.start_opening(Slot::Identify, &path.clone(), move |_, link, _| {
        let library = library.read(&mut |warning| link.warn(warning));
        library.identify(&mut game, &formerly);
        if let Some(listed) = &listed {
            let fingerprint = game.fingerprint();
            if let Some(entry) = library.changed_copy(fingerprint) {
                let copy = Listed { entry: entry.clone(), ply: None, ..listed.clone() };
                return link.tell(move |services| services.request(Request::OpenListed(copy)));
            }
            if library.get(game.id).is_none() && library.get(GameId(fingerprint)).is_none() {
                game.id = GameId(fingerprint);
            }
        }
        drop(library);
        let game = writer.lock().adopt(game, &formerly);
        let fingerprint = game.fingerprint();
        let mut arrival = Arrival::for_reading(game, Origin::Outside);
        arrival.own_file = checksum.map(|checksum| OpenedFile { path, checksum });
        if !report.failures.is_empty() {
            // The user is shown where it breaks.
            arrival.ply = None;
        }
        if report.has_problems() || !report.guesses.is_empty() {
            arrival.reading = Some(HowRead { report, misplaced, fingerprint });
        }
        if let Some(listed) = listed {
            arrival = as_listed(Arrival { origin: Origin::Passing, ..arrival }, listed);
        }
        link.tell(move |services| services.request(arrival));
    });
}
