//! Playing: new games, the computer's moves, clocks, resigning and draws.

use super::jobs::{Slot, spare_cores};
use super::{Screen, Session, State};
use crate::engine::book::Book;
use crate::engine::{Level, Limits};
use crate::game::{Clocks, Game, Outcome, Player, Reason};
use crate::rules::{History, Move, Position, Rules, Side};
use crate::store::progress::Event;
use crate::store::settings::{Opponents, Settings, SideChoice};
use crate::words::say;
use std::time::Duration;

/// The computer waits at least this long, so that a person sees their own move land first.
const COURTESY: Duration = Duration::from_millis(600);
const RANDOM_OPENING_PLIES: usize = 4;
const COMPUTER_NAME: &str = "Shashki";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Usual,
    /// With the moves that lead to the position on show.
    Here,
    From(Position),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// As the `new_` settings say.
    New(Start),
    /// The same players, with colours changed.
    Rematch,
    TakeBack,
    Undo,
    Redo,
    Resign,
    OfferDraw,
    SetPaused(bool),
}

#[derive(Default)]
pub struct Play {
    /// What the computer was last asked to move in.
    asked: Option<History>,
    /// Its answer, and when to play it.
    answer: Option<(Move, Duration)>,
    /// Whether the game was going on, when last looked at.
    was_unfinished: bool,
    /// The position that the entry and the remark belong to.
    pub(super) entered_on: Option<Position>,
}

/// A game as `settings` ask for, with no moves.
pub(super) fn new_game(settings: &Settings, start: Option<Position>, rng: &mut fastrand::Rng) -> Game {
    let mut game =
        Game::new(start.unwrap_or(Position::start(Rules::from_name(&settings.new_rules).unwrap_or_default())));
    let computer = Player { name: COMPUTER_NAME.to_owned(), level: Some(settings.new_level) };
    let person = Player { name: settings.player.clone(), level: None };
    let as_black = settings.new_side == SideChoice::Black || (settings.new_side == SideChoice::Random && rng.bool());
    (game.white, game.black) = match settings.new_opponents {
        Opponents::PersonAndComputer if as_black => (computer, person),
        Opponents::PersonAndComputer => (person, computer),
        Opponents::TwoPeople => Default::default(),
        Opponents::TwoComputers => (computer.clone(), computer),
    };
    let [base, increment] =
        [60 * u64::from(settings.new_minutes), settings.new_increment_seconds.into()].map(Duration::from_secs);
    game.clocks = (!base.is_zero()).then(|| Clocks::new(base, increment));
    game.date = today();
    game
}

pub(super) fn today() -> String {
    jiff::ZonedDateTime::now().strftime("%Y.%m.%d").to_string()
}

impl State {
    pub(super) fn apply_play(&mut self, action: PlayAction) {
        let in_play = !self.settings.paused;
        match action {
            PlayAction::New(start) => self.start_game(start),
            PlayAction::Rematch => self.rematch(),
            _ if !self.shows_game() => {}
            PlayAction::TakeBack => self.rewind(|session| session.take_back(in_play)),
            PlayAction::Undo => {
                self.rewind(|session| session.undo(in_play));
                // Its move would wipe out what can still be redone.
                self.settings.paused |= self.computer_to_move().is_some();
            }
            PlayAction::Redo => self.rewind(Session::redo),
            PlayAction::Resign => {
                let loser = self.session.person().unwrap_or(self.session.turn());
                self.declare(Outcome::new(Some(loser.other()), Some(Reason::Resignation)));
            }
            PlayAction::OfferDraw => self.offer_draw(),
            PlayAction::SetPaused(paused) => {
                (self.settings.paused, self.analysis.hint) = (paused, None);
                if !paused {
                    self.session.cursor = self.session.tree().tip();
                }
            }
        }
    }

    fn start_game(&mut self, start: Start) {
        let (tree, cursor) = (self.session.tree(), self.session.cursor);
        let position = match start {
            Start::Usual => None,
            Start::Here => Some(*tree.start()),
            Start::From(position) => Some(position),
        };
        let mut game = new_game(&self.settings, position, &mut self.rng);
        let mut opening = Vec::new();
        if start == Start::Here {
            opening.extend(tree.back_from(cursor).filter_map(|node| tree.last_move(node)));
            opening.reverse();
        } else if start == Start::Usual && self.settings.new_random_opening {
            opening.extend(Book::embedded(game.rules()).random_opening(RANDOM_OPENING_PLIES, self.rng.u64(..)));
        }
        opening.iter().map_while(|mv| game.tree.push(mv)).count();
        self.begin(game);
    }

    fn rematch(&mut self) {
        let old = &self.session.game;
        let mut game = Game::new(*old.tree.start());
        (game.white, game.black, game.date) = (old.black.clone(), old.white.clone(), today());
        game.clocks = old.clocks.map(|clocks| Clocks::new(clocks.base(), clocks.increment()));
        self.begin(game);
    }

    fn begin(&mut self, game: Game) {
        self.replace_game(game, None);
        self.settings.paused = false;
    }

    /// Puts another game on the board, paused. The old one is in the library already.
    pub(super) fn replace_game(&mut self, game: Game, import: Option<&std::path::Path>) {
        self.leave_game();
        [Slot::Move, Slot::DrawOffer].into_iter().for_each(|slot| self.jobs.stop(slot));
        self.stop_opening();
        self.forget_review();
        self.learn.practice.take_if(|practice| matches!(practice.source, super::Source::Retry(_)));
        self.session = Session::new(game);
        (self.play, self.editor, self.preview, self.screen) = (Play::default(), None, None, Screen::Board);
        (self.settings.paused, self.settings.flipped) = (true, self.session.person() == Some(Side::Black));
        self.keep_game(import);
    }

    fn rewind(&mut self, change: impl FnOnce(&mut Session)) {
        change(&mut self.session);
        self.jobs.stop(Slot::DrawOffer);
        self.cancel();
        // Two computers would play straight on.
        self.settings.paused |= Side::BOTH.iter().all(|&side| self.session.game.player(side).level.is_some());
    }

    fn declare(&mut self, outcome: Outcome) {
        if self.session.game.outcome().is_none() {
            self.session.edit(None, |game, cursor| (game.declared, *cursor) = (Some(outcome), game.tree.tip()));
        }
    }

    fn offer_draw(&mut self) {
        /// Below these chances the computer is glad of a draw, or will take one once the game has been fought a while.
        const WORSE: f32 = 0.42;
        const LEVEL: f32 = 0.55;
        const FOUGHT: usize = 20;
        let agreed = Outcome::new(None, Some(Reason::Agreement));
        let Some(person) = self.session.person() else { return self.declare(agreed) };
        let (tree, tables) = (self.session.tree(), self.tables.loaded.clone());
        let (history, rules) = (tree.history(tree.tip()), self.session.game.rules());
        let early = tree.ply(tree.tip()) < FOUGHT && history.position().pieces().count() > 12;
        self.jobs.start(Slot::DrawOffer, move |_, link| {
            let mut engine = crate::engine::Engine::new(2);
            engine.set_tables(tables);
            let score =
                engine.analyse_with(&history, &Limits::default().nodes(100_000), link.stop, &mut |_| {}).score();
            let chances = (if history.position().turn() == person { -score } else { score }).chances(rules);
            link.reply(move |state| match chances {
                ..WORSE => state.declare(agreed),
                ..LEVEL if !early => state.declare(agreed),
                ..LEVEL => state.inform(say!(state.words, "draw-too-early")),
                _ => state.inform(say!(state.words, "draw-declined")),
            });
        });
    }

    pub(super) fn play_own_move(&mut self, mv: Move) {
        self.jobs.stop(Slot::DrawOffer);
        if self.session.at_tip() && self.session.game.outcome().is_none() {
            self.session.push(&mv, self.is_live());
            self.coach_last_move();
        } else {
            self.session.edit(None, |game, cursor| *cursor = game.tree.add(*cursor, &mv).unwrap_or(*cursor));
        }
    }

    /// Whether the game is being played now: clocks run, and the computer answers.
    pub fn is_live(&self) -> bool {
        self.shows_game() && !self.settings.paused && self.session.game.outcome().is_none()
    }

    /// Whether the game is a finished one that is only being studied, and was not played against the computer.
    pub fn shows_a_record(&self) -> bool {
        self.settings.paused && self.session.person().is_none() && self.session.game.outcome().is_some()
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        Level::new(self.session.game.player(self.session.turn()).level.filter(|_| self.is_live())?)
    }

    /// The side whose clock is running. None does before the first move, or while the coach speaks.
    pub fn running_clock(&self) -> Option<Side> {
        let begun = self.session.tree().ply(self.session.tree().tip()) > 0;
        (self.session.game.clocks.is_some() && begun && self.is_live() && !self.coach_holds_game())
            .then(|| self.session.turn())
    }

    pub(super) fn run_clock(&mut self, passed: Duration) {
        let Some((side, clocks)) = self.running_clock().zip(self.session.game.clocks.as_mut()) else { return };
        clocks.set_left(side, clocks.left(side).saturating_sub(passed));
        if clocks.left(side).is_zero() {
            self.declare(Outcome::new(Some(side.other()), Some(Reason::Time)));
        }
    }

    /// When the computer's move is to be played, or a clock will next look different.
    pub(super) fn play_due(&self) -> Option<Duration> {
        let left = self
            .running_clock()
            .zip(self.session.game.clocks)
            .map(|(side, clocks)| clocks.left(side).as_millis() as u64);
        let change =
            left.map(|left| self.now + Duration::from_millis(left % if left <= 10_000 { 100 } else { 1000 } + 1));
        change.into_iter().chain(self.play.answer.map(|(_, due)| due)).min()
    }

    pub(super) fn settle_play(&mut self) {
        self.ask_computer();
        if let Some((mv, _)) = self.play.answer.take_if(|(_, due)| *due <= self.now) {
            self.session.push(&mv, self.is_live());
            self.ask_computer();
        }
        let outcome = self.session.game.outcome();
        let just_ended = std::mem::replace(&mut self.play.was_unfinished, outcome.is_none()) && !self.settings.paused;
        if let Some((outcome, person)) = outcome.filter(|_| just_ended).zip(self.session.person()) {
            let game = &self.session.game;
            let (level, won) =
                (game.player(person.other()).level.unwrap_or(1), outcome.winner.map(|side| side == person));
            self.record(Event::GameEnded { rules: game.rules(), id: game.id.to_string(), level, won });
        }
    }

    fn ask_computer(&mut self) {
        let (level, game) = (self.computer_to_move().filter(|_| !self.coach_holds_game()), &self.session.game);
        let wanted = level.map(|_| game.tree.history(game.tree.tip()));
        if wanted == self.play.asked {
            return;
        }
        self.jobs.stop(Slot::Move);
        (self.play.asked, self.play.answer) = (wanted.clone(), None);
        let Some((history, level)) = wanted.zip(level) else { return };
        let (mut limits, mut wait) = (Limits::default().level(level).seed(self.rng.u64(..)), COURTESY);
        if let Some(clocks) = game.clocks {
            let left = clocks.left(history.position().turn());
            (limits, wait) = (limits.clock(left, clocks.increment(), None), wait.min(left / 50));
        }
        let (due, tables) = (self.now + wait, self.tables.loaded.clone());
        self.jobs.start(Slot::Move, move |tools, link| {
            let found = tools.engine(tables, spare_cores()).analyse_with(&history, &limits, link.stop, &mut |_| {});
            link.reply(move |state| state.play.answer = found.best_move().map(|mv| (mv, due)));
        });
    }
}
