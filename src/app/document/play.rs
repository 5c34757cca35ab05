//! A game being played: the computer's moves, the clocks, resigning and draws.

use super::scoresheet::Scoresheet;
use crate::app::request::Request;
use crate::app::services::{DocumentKey, Services, Slot, spare_cores};
use crate::engine::{Engine, Level, Limits};
use crate::game::{GameId, Outcome, Reason};
use crate::rules::{History, Move, Side};
use crate::store::progress::{Event, Finish, LastGame};
use crate::words::say;
use std::time::Duration;

/// The computer waits at least this long, so that a person sees their own move land first.
const SHORTEST_THINK: Duration = Duration::from_millis(600);
/// On a clock it waits for no more than one part in this many of its time.
const PARTS_OF_CLOCK: u32 = 50;
/// With less than this left, a clock shows tenths of a second.
const TENTHS_BELOW: Duration = Duration::from_secs(10);

/// Below these chances the computer is glad of a draw.
const GLAD_OF_DRAW: f32 = 0.42;
/// Below these it takes one, once the game has been fought for so many plies or down to so many pieces.
const CONTENT_WITH_DRAW: f32 = 0.55;
const FOUGHT_PLIES: usize = 20;
const FOUGHT_PIECES: usize = 12;
/// A draw offer is answered at once, at any level.
const DRAW_NODES: u64 = 100_000;
const DRAW_HASH_MB: usize = 2;

/// The computer's move, and when to play it.
#[derive(Clone, Copy)]
struct Answer {
    mv: Move,
    due: Duration,
}

/// Whether a game goes on, and what the computer is doing in it.
pub struct Play {
    pub is_paused: bool,
    /// It is paused only because it has just been opened, so a move by the person to move lets it go on.
    pub awaits_move: bool,
    key: DocumentKey,
    /// A game in another tab, or behind another screen, waits.
    pub(super) is_on_show: bool,
    /// The coach is looking at the last move, or has spoken of it.
    pub(super) is_held: bool,
    /// What the computer was last asked to move in.
    asked: Option<History>,
    answer: Option<Answer>,
    agrees_to_draw: bool,
    /// Whether the game was going on, when last looked at.
    was_unfinished: bool,
    /// The id under which help has been recorded. A game gets a new one when another running copy changes it too.
    helped_as: Option<GameId>,
}

impl Play {
    pub(super) fn new(key: DocumentKey, is_paused: bool) -> Self {
        Self {
            is_paused,
            awaits_move: false,
            key,
            is_on_show: false,
            is_held: false,
            asked: None,
            answer: None,
            agrees_to_draw: false,
            was_unfinished: false,
            helped_as: None,
        }
    }

    /// Whether the game is being played now: clocks run, and the computer answers.
    pub fn is_live(&self, sheet: &Scoresheet) -> bool {
        self.is_on_show && !self.is_paused && sheet.outcome().is_none()
    }

    /// Whether two people are playing it now, or will be with the next move.
    pub fn is_between_people(&self, sheet: &Scoresheet) -> bool {
        let goes_on = self.is_live(sheet) || (self.awaits_move && sheet.outcome().is_none());
        goes_on && !sheet.has_computer()
    }

    /// A win over the computer that follows this is counted apart.
    pub(super) fn note_help(&mut self, sheet: &Scoresheet, services: &mut Services) {
        if self.helped_as != Some(sheet.game.id) && sheet.person().is_some() && sheet.outcome().is_none() {
            self.helped_as = Some(sheet.game.id);
            services.request(Request::Record(Event::Helped(sheet.game.id.to_string())));
        }
    }

    pub fn computer_to_move(&self, sheet: &Scoresheet) -> Option<Level> {
        if !self.is_live(sheet) {
            return None;
        }
        Level::new(sheet.game.player(sheet.turn()).level?)
    }

    /// The side whose clock is running. None does before the first move, or while the coach speaks.
    pub fn running_clock(&self, sheet: &Scoresheet) -> Option<Side> {
        let runs = sheet.game.clocks.is_some() && sheet.plies() > 0 && self.is_live(sheet) && !self.is_held;
        runs.then(|| sheet.turn())
    }

    /// Plays at the end of the main line. Only a move in a live game earns the increment.
    pub(super) fn push(&self, sheet: &mut Scoresheet, mv: &Move) {
        let side = sheet.turn();
        let is_timed = self.is_live(sheet);
        if sheet.push(mv)
            && is_timed
            && let Some(clocks) = &mut sheet.game.clocks
        {
            clocks.set_left(side, clocks.left(side) + clocks.increment());
        }
    }

    pub(super) fn resign(sheet: &mut Scoresheet) {
        let loser = sheet.person().unwrap_or(sheet.turn());
        end(sheet, Some(loser.other()), Reason::Resignation);
    }

    pub(super) fn offer_draw(&self, sheet: &mut Scoresheet, services: &mut Services) {
        let Some(person) = sheet.person() else { return end(sheet, None, Reason::Agreement) };
        let history = sheet.tree().history(sheet.tree().tip());
        let position = *history.position();
        let is_fought = sheet.plies() >= FOUGHT_PLIES || position.pieces().count() <= FOUGHT_PIECES;
        let tables = services.tables.loaded.clone();
        services.jobs.start(Slot::DrawOffer(self.key), move |_, link| {
            let mut engine = Engine::new(DRAW_HASH_MB);
            engine.set_tables(tables);
            let score =
                engine.analyse_with(&history, &Limits::default().nodes(DRAW_NODES), link.stop, &mut |_| {}).score();
            let own_score = if position.turn() == person { -score } else { score };
            link.reply(move |play: &mut Self, services| match own_score.chances(position.rules()) {
                ..GLAD_OF_DRAW => play.agrees_to_draw = true,
                ..CONTENT_WITH_DRAW if is_fought => play.agrees_to_draw = true,
                ..CONTENT_WITH_DRAW => services.inform(say!(services.words, "draw-too-early")),
                _ => services.inform(say!(services.words, "draw-declined")),
            });
        });
    }

    pub(super) fn run_clock(&self, sheet: &mut Scoresheet, passed: Duration) {
        let Some(side) = self.running_clock(sheet) else { return };
        let Some(clocks) = &mut sheet.game.clocks else { return };
        clocks.set_left(side, clocks.left(side).saturating_sub(passed));
        if clocks.left(side).is_zero() {
            end(sheet, Some(side.other()), Reason::Time);
        }
    }

    /// When the computer's move is to be played, or a clock will next look different.
    pub(super) fn due(&self, sheet: &Scoresheet, now: Duration) -> Option<Duration> {
        let next_digit = self.running_clock(sheet).zip(sheet.game.clocks).map(|(side, clocks)| {
            let left = clocks.left(side);
            let digit_ms = if left <= TENTHS_BELOW { 100 } else { 1000 };
            now + Duration::from_millis(left.as_millis() as u64 % digit_ms + 1)
        });
        [next_digit, self.answer.map(|answer| answer.due)].into_iter().flatten().min()
    }

    pub(super) fn settle(&mut self, sheet: &mut Scoresheet, services: &mut Services) {
        if self.helped_as.is_some() {
            self.note_help(sheet, services);
        }
        if std::mem::take(&mut self.agrees_to_draw) {
            self.is_paused = false;
            end(sheet, None, Reason::Agreement);
        }
        self.ask_computer(sheet, services);
        if let Some(answer) = self.answer.take_if(|answer| answer.due <= services.now) {
            self.push(sheet, &answer.mv);
            self.ask_computer(sheet, services);
        }
        let was_unfinished = std::mem::replace(&mut self.was_unfinished, sheet.outcome().is_none());
        if was_unfinished && !self.is_paused {
            record_result(sheet, services);
        }
    }

    fn ask_computer(&mut self, sheet: &Scoresheet, services: &mut Services) {
        let level = if self.is_held { None } else { self.computer_to_move(sheet) };
        let wanted = level.is_some().then(|| sheet.tree().history(sheet.tree().tip()));
        if wanted == self.asked {
            return;
        }
        services.jobs.stop(Slot::Move(self.key));
        self.asked = wanted.clone();
        self.answer = None;
        let Some((history, level)) = wanted.zip(level) else { return };
        let mut limits = Limits::default().level(level).seed(services.rng.u64(..));
        let mut wait = SHORTEST_THINK;
        if let Some(clocks) = sheet.game.clocks {
            let left = clocks.left(history.position().turn());
            limits = limits.clock(left, clocks.increment(), None);
            wait = wait.min(left / PARTS_OF_CLOCK);
        }
        let due = services.now + wait;
        let tables = services.tables.loaded.clone();
        services.jobs.start(Slot::Move(self.key), move |tools, link| {
            let found = tools.engine(tables, spare_cores()).analyse_with(&history, &limits, link.stop, &mut |_| {});
            link.reply(move |play: &mut Self, _| play.answer = found.best_move().map(|mv| Answer { mv, due }));
        });
    }
}

fn end(sheet: &mut Scoresheet, winner: Option<Side>, reason: Reason) {
    if sheet.outcome().is_some() {
        return;
    }
    sheet.edit(None, |editing| {
        editing.declare(Some(Outcome::new(winner, Some(reason))));
        editing.cursor = editing.tree().tip();
    });
}

/// Only a finished game against the computer counts towards a player's results.
fn record_result(sheet: &Scoresheet, services: &mut Services) {
    let Some((outcome, person)) = sheet.outcome().zip(sheet.person()) else { return };
    let game = &sheet.game;
    let Some(level) = game.player(person.other()).level else { return };
    let last = LastGame { id: game.id.to_string(), level, finish: Finish::of(outcome, person) };
    services.request(Request::Record(Event::GameEnded(game.rules(), last)));
}
