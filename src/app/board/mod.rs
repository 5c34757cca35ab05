//! A board on show, whether a game's or an exercise's, and the moves that are entered on it.

mod entry;
mod preview;
mod scene;

pub use entry::Entry;
pub use preview::Preview;
pub use scene::{LastMove, Scene};

use super::action::{Action, Step};
use crate::coach::explain::Explanation;
use crate::format::read_move;
use crate::rules::{Move, Position, Square};
use crate::words::{SayIn, Words, say};
use entry::Entered;
use std::time::Duration;

/// A move that the user has asked to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub mv: Move,
    /// Whether the move is shown, and not just its piece.
    pub is_whole: bool,
    pub why: Option<Explanation>,
}

/// What the user has done on a board that its owner must act on.
pub enum Input {
    Move(Move),
    Step(Step),
}

/// What the window draws and takes clicks on. Its owner tells it what to show, and plays the moves that it returns.
pub struct Board {
    pub entry: Entry,
    /// One sentence about the last thing that was tried on it.
    pub remark: Option<String>,
    pub preview: Option<Preview>,
    pub is_flipped: bool,
    /// A chain is not finished for the user, even where there is no choice left.
    pub(super) wants_every_jump: bool,
    /// What is shown when there is no preview.
    own_scene: Scene,
    /// Whether its owner would take a move now.
    is_open: bool,
    /// The position that the entry and the remark belong to.
    entered_on: Position,
}

impl Board {
    pub(super) fn new(scene: Scene, is_flipped: bool) -> Self {
        Self {
            entry: Entry::default(),
            remark: None,
            preview: None,
            is_flipped,
            wants_every_jump: false,
            own_scene: scene,
            is_open: false,
            entered_on: scene.position,
        }
    }

    pub fn scene(&self) -> Scene {
        self.preview.as_ref().map_or(self.own_scene, Preview::scene)
    }

    /// Whether the user may move a piece now.
    pub fn takes_moves(&self) -> bool {
        self.is_open && self.preview.is_none()
    }

    /// Takes an action that concerns any board, and returns what is left for its owner to do.
    pub(super) fn apply(&mut self, action: Action, words: &Words, now: Duration) -> Option<Input> {
        match action {
            Action::Click(square) => return self.click(square, words).map(Input::Move),
            Action::Type(text) => return self.read(&text, words).map(Input::Move),
            Action::Move(mv) => return Some(Input::Move(mv)),
            Action::Go(step) if !self.step_through_preview(step) => return Some(Input::Step(step)),
            Action::Cancel => self.cancel(),
            Action::Flip => self.is_flipped = !self.is_flipped,
            Action::Preview { start, line } => self.start_preview(start, &line, now),
            _ => {}
        }
        None
    }

    /// Returns the move that the click completes, if any.
    fn click(&mut self, square: Square, words: &Words) -> Option<Move> {
        if self.preview.take().is_some() || !self.is_open {
            return None;
        }
        let Scene { position, last } = self.own_scene;
        let has_chosen = !self.entry.path.is_empty();
        // A chain with no choice left is played at once, but a hand may still click its way along it.
        let is_on_last_route = last.is_some_and(|last| last.mv.is_capture() && last.mv.route().contains(&square));
        if is_on_last_route && !has_chosen {
            return None;
        }
        // After a refusal the piece is still chosen, but a hand that starts again clicks it first.
        if self.entry.path == [square] && self.remark.take().is_some() {
            return None;
        }
        // The click on where a refused piece was to go must not wipe out the reason.
        if has_chosen || position.piece_at(square).is_some() {
            self.remark = None;
        }
        match self.entry.click(&position, square) {
            Entered::Unfinished => None,
            Entered::Whole(_) if self.wants_every_jump && self.entry.stops_short(&position) => None,
            Entered::Whole(mv) => Some(mv),
            Entered::Refused(refusal) => {
                self.remark = Some(refusal.say_in(position.rules(), words));
                None
            }
        }
    }

    /// Returns the move that was typed, or remarks on why there is none.
    fn read(&mut self, text: &str, words: &Words) -> Option<Move> {
        self.preview = None;
        if !self.is_open {
            self.remark = Some(say!(words, "remark-wait"));
            return None;
        }
        match read_move(text, &self.own_scene.position) {
            Ok(mv) => Some(mv),
            Err(error) => {
                self.remark = Some(error.say_in(self.own_scene.position.rules(), words));
                None
            }
        }
    }

    /// Returns the move with the route that is written, however it was entered. `None` if it can't be played now.
    pub(super) fn accept(&mut self, mv: Move) -> Option<Move> {
        if !self.takes_moves() {
            return None;
        }
        let mv = self.own_scene.position.move_of(mv.ply())?;
        self.cancel();
        Some(mv)
    }

    pub(super) fn cancel(&mut self) {
        self.entry = Entry::default();
        self.remark = None;
        self.preview = None;
    }

    pub(super) fn start_preview(&mut self, start: Position, line: &[Move], now: Duration) {
        self.preview = Some(Preview::new(start, line, self.scene(), now));
    }

    /// Plays a reason's line, and gives the board back when it is over.
    pub(super) fn show_reason(&mut self, why: &Explanation, now: Duration) {
        self.preview = Some(Preview::returning(why.start, &why.line, self.scene(), now));
    }

    /// Returns whether the step was spent on a preview.
    fn step_through_preview(&mut self, step: Step) -> bool {
        let Some(preview) = &mut self.preview else { return false };
        match step {
            Step::First => preview.step_to(0),
            Step::Back if preview.shown > 0 => preview.step_to(preview.shown - 1),
            Step::Forward => preview.step_to(preview.shown + 1),
            Step::Last => preview.step_to(preview.line.len()),
            Step::Back | Step::Up | Step::Down | Step::To(_) => self.preview = None,
        }
        !matches!(step, Step::To(_))
    }

    pub(super) fn due(&self) -> Option<Duration> {
        self.preview.as_ref()?.due()
    }

    pub(super) fn settle(&mut self, scene: Scene, is_open: bool, now: Duration) {
        self.own_scene = scene;
        self.is_open = is_open;
        if let Some(preview) = &mut self.preview
            && !preview.go_on(now)
        {
            self.preview = None;
        }
        let position = self.scene().position;
        if position != self.entered_on {
            self.entered_on = position;
            self.remark = None;
            self.entry = Entry::default();
        } else if !self.takes_moves() {
            self.entry = Entry::default();
        }
    }
}
