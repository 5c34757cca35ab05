//! Puts the game of a file, or of pasted text, on the board.

use super::jobs::Slot;
use super::notices::Offer;
use super::{Action, EditorAction, Question, Screen, State};
use crate::format::{self, Doubt, Encoding, Format, Problem, Reading};
use crate::game::{Game, Tree};
use crate::rules::{Position, Rules};
use crate::store::files::{GameFile, Unread};
use crate::store::library::{FileWarning, ImportReport, Source};
use crate::store::{StoreError, Watch};
use crate::words::{Say, say};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Longer text is no FEN, and is not looked at on the window's thread.
const LONGEST_FEN: usize = 4096;

/// How the text of the open game was read, where that left any doubt.
pub struct HowRead {
    pub report: ImportReport,
    /// The text, if its moves may well belong to another position than the one that they were put on.
    pub misplaced: Option<Arc<GameFile>>,
    /// Of the game before any edit.
    fingerprint: u64,
}

/// What to assume where a text does not say.
#[derive(Clone, Copy, PartialEq)]
struct Way {
    rules: Rules,
    start: Option<Position>,
}

impl Way {
    fn by(rules: Rules) -> Self {
        Self { rules, start: None }
    }

    fn onto(start: Position) -> Self {
        Self { rules: start.rules(), start: Some(start) }
    }
}

struct Request {
    /// The first in which the whole game can be read is taken.
    ways: Vec<Way>,
    is_for_editor: bool,
    /// The fingerprint of the same file's game, as it was read in another encoding.
    garbled: Option<u64>,
}

enum Found {
    Many,
    One(Box<Single>),
    Nothing(StoreError),
}

struct Single {
    reading: Reading,
    /// Where it broke off, if it did.
    fault: Option<StoreError>,
    way: Way,
}

/// A game from outside, on its way to the board.
struct Arrival {
    game: Game,
    /// The fingerprints of earlier readings of its text.
    formerly: Vec<u64>,
    path: PathBuf,
    /// Of the file, if Save is to write there.
    checksum: Option<u32>,
    report: ImportReport,
    misplaced: Option<Arc<GameFile>>,
}

fn look_into(file: &GameFile, ways: &[Way], watch: &Watch) -> Found {
    let mut furthest: Option<Single> = None;
    let mut last_error = StoreError::NoSuchGame(file.path.clone());
    let plies = |reading: &Reading| reading.game.tree.ply(reading.game.tree.tip());
    for &way in ways {
        let mut games = file.readings(way.rules, way.start, watch.clone());
        let Some(first) = games.next() else { break };
        if games.next().is_some() {
            return Found::Many;
        }
        match first {
            Ok(reading) => return Found::One(Box::new(Single { reading, fault: None, way })),
            Err(Unread { error, partial: None }) => last_error = error,
            Err(Unread { error, partial: Some(reading) }) => {
                if furthest.as_ref().is_none_or(|other| plies(&reading) > plies(&other.reading)) {
                    furthest = Some(Single { reading: *reading, fault: Some(error), way });
                }
            }
        }
    }
    furthest.map_or(Found::Nothing(last_error), |single| Found::One(Box::new(single)))
}

fn lacks_position(error: &StoreError) -> bool {
    matches!(error, StoreError::Game(_, error) if error.lacks_position())
}

fn starts_as_usual(game: &Game) -> bool {
    *game.tree.start() == Position::start(game.rules())
}

impl State {
    pub(super) fn open_file(&mut self, path: PathBuf, encoding: Option<Encoding>) {
        let same_file = |reading: &&HowRead| reading.report.guesses.iter().any(|guess| guess.path == path);
        let garbled = self.session.reading.as_ref().filter(same_file).map(|reading| reading.fingerprint);
        let request = Request { ways: vec![Way::by(Rules::Russian)], is_for_editor: false, garbled };
        self.read(&path.clone(), request, move |watch| GameFile::open_as(&path, encoding, watch).map(Arc::new));
    }

    pub(super) fn paste(&mut self, text: String) {
        let editor = self.editor.as_ref().filter(|_| self.screen == Screen::Board);
        let fen = if text.len() <= LONGEST_FEN { text.as_str() } else { "" };
        let mut ways = Vec::new();
        if let Some(editor) = editor {
            if format::read_setup(fen, editor.rules).is_ok() {
                return self.apply_editor(EditorAction::Fen(text));
            }
            ways.push(editor.position().map_or(Way::by(editor.rules), Way::onto));
        } else {
            let rules = self.session.game.rules();
            if let Some(position) =
                [&[rules], Rules::ALL].concat().into_iter().find_map(|it| format::read_fen(fen, it).ok())
            {
                return self.study_position(position);
            }
            ways.extend(self.bare_set_up().map(Way::onto));
            ways.extend([Way::by(rules), Way::by(Rules::Russian)]);
            ways.dedup();
        }
        let request = Request { ways, is_for_editor: editor.is_some(), garbled: None };
        let name = say!(self.words, "clipboard");
        self.read(&PathBuf::from(&name), request, move |_| GameFile::pasted(&name, text).map(Arc::new));
    }

    /// Plays the moves that waited in the editor for their position.
    pub(super) fn read_onto(&mut self, position: Position, moves: Arc<GameFile>) {
        let request = Request { ways: vec![Way::onto(position)], is_for_editor: true, garbled: None };
        self.read(&moves.path.clone(), request, |_| Ok(moves));
    }

    /// The position on the board, if it was set up and has no moves yet.
    fn bare_set_up(&self) -> Option<Position> {
        let game = &self.session.game;
        let is_bare = game.tree.children(Tree::ROOT).next().is_none();
        (is_bare && !starts_as_usual(game)).then(|| *game.tree.start())
    }

    fn read(
        &mut self,
        name: &Path,
        request: Request,
        get: impl FnOnce(&Watch) -> Result<Arc<GameFile>, StoreError> + Send + 'static,
    ) {
        self.start_opening(Slot::Read, name, move |_, link, watch| match get(&watch.part(0.0..0.5)) {
            Ok(file) => {
                let found = look_into(&file, &request.ways, &watch.part(0.5..1.0));
                link.reply(move |state| state.take_in(file, found, &request));
            }
            Err(error) => link.reply(move |state| state.complain(&error)),
        });
    }

    fn take_in(&mut self, file: Arc<GameFile>, found: Found, request: &Request) {
        let has_position = request.ways.iter().any(|way| way.start.is_some());
        match found {
            Found::Many => self.import(vec![Source::Read(Arc::unwrap_or_clone(file))]),
            Found::Nothing(error) if request.is_for_editor => {
                let has_moves = matches!(&error, StoreError::Game(_, it) if !matches!(it.problem, Problem::Fen(_)));
                if has_position || !has_moves {
                    self.remark = Some(error.say(&self.words));
                }
                if has_moves {
                    self.hold_moves(file);
                }
            }
            Found::Nothing(error) => self.tell_of_failure(file, &error),
            // The position that the user is still setting up is not given up for the usual one.
            Found::One(single) if request.is_for_editor && !has_position && starts_as_usual(&single.reading.game) => {
                self.hold_moves(file);
            }
            Found::One(single) => self.open_single(&file, *single, request.garbled),
        }
    }

    fn hold_moves(&mut self, file: Arc<GameFile>) {
        if let Some(editor) = &mut self.editor {
            editor.moves = Some(file);
        }
    }

    fn tell_of_failure(&mut self, file: Arc<GameFile>, error: &StoreError) {
        let mut offers = Vec::new();
        if lacks_position(error) {
            let action = EditorAction::OpenFor(file.clone(), self.bare_set_up()).into();
            offers.push(Offer { label: say!(self.words, "reading-set-up"), action });
        }
        if let Some(guess) = &file.guess {
            let action = Action::Ask(Some(Question::OpenAs(guess.clone())));
            offers.push(Offer { label: say!(self.words, "encoding-change"), action });
        }
        self.alert_with_offers(error.say(&self.words), offers);
    }

    fn open_single(&mut self, file: &Arc<GameFile>, single: Single, garbled: Option<u64>) {
        let Single { reading, fault, way } = single;
        let path: Arc<Path> = Arc::from(file.path.as_path());
        let in_file = |warning| FileWarning { path: path.clone(), game: 1, warning };
        let starts_late = reading.warnings.iter().any(|warning| matches!(warning.doubt, Doubt::StartsLate(_)));
        let is_misplaced =
            starts_late || fault.as_ref().is_some_and(|fault| way.start.is_some() || lacks_position(fault));
        let misplaced = is_misplaced.then(|| file.clone());
        let report = ImportReport {
            failures: fault.into_iter().collect(),
            warnings: reading.warnings.into_iter().map(in_file).collect(),
            guesses: file.guess.iter().cloned().collect(),
            ..ImportReport::default()
        };
        // Save asks for a new name where the text was in doubt, since the original is the only evidence.
        let is_guessed = file.guess.as_ref().is_some_and(|guess| !guess.is_named);
        let can_save_back = Format::of_path(&path).is_some() && !report.has_problems() && !is_guessed;
        let mut formerly = Vec::from_iter(garbled);
        if let Some(former) = reading.former
            && !former.had_other_start
        {
            formerly.push(former.fingerprint);
        }
        self.show_arrival(Arrival {
            game: reading.game,
            formerly,
            path: file.path.clone(),
            checksum: if can_save_back { file.checksum } else { None },
            report,
            misplaced,
        });
    }

    /// A game of an import that broke off, as far as it was read.
    pub(super) fn open_partial(&mut self, game: Game, fault: StoreError) {
        let StoreError::Game(path, _) = fault.clone() else { return };
        let report = ImportReport { failures: vec![fault], ..ImportReport::default() };
        self.show_arrival(Arrival { game, formerly: Vec::new(), path, checksum: None, report, misplaced: None });
    }

    /// First finds the id that the game is to be kept under.
    fn show_arrival(&mut self, arrival: Arrival) {
        let Arrival { mut game, formerly, path, checksum, report, misplaced } = arrival;
        let autosaves = self.storage.autosaves.clone();
        let home = self.home.clone();
        self.start_opening(Slot::Open, &path.clone(), move |tools, link, _| {
            tools.library(&home, link).identify(&mut game, &formerly);
            let game = autosaves.lock().adopt(game, &formerly);
            let fingerprint = game.fingerprint();
            link.reply(move |state| {
                state.replace_game(game, None);
                state.undelete_open_game();
                if let Some(checksum) = checksum {
                    state.session.own_files.note(&path, checksum);
                    state.session.file = Some(path);
                    state.session.revision_in_file = Some(state.session.revision);
                }
                if report.failures.is_empty() {
                    state.look_from_the_start();
                }
                if report.has_problems() || !report.guesses.is_empty() {
                    state.session.reading = Some(HowRead { report, misplaced, fingerprint });
                }
            });
        });
    }

    /// A finished game is opened to be played through; an unfinished one, to be continued.
    pub(super) fn look_from_the_start(&mut self) {
        if self.session.game.outcome().is_some() {
            self.session.cursor = Tree::ROOT;
        }
    }
}
