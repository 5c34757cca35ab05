//! The board that is on show, whether a game's, an exercise's or a preview's, and moves entered on it.

use super::entry::Entered;
use super::{Entry, Screen, State};
use crate::format::read_move;
use crate::rules::{Move, Position, Square};
use crate::words::{Say, say};
use std::time::Duration;

const PREVIEW_PACE: Duration = Duration::from_millis(900);
/// How long the end of a reason's line stays on show.
const LINGERING: Duration = Duration::from_millis(2200);

/// What a board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub position: Position,
    /// The last move, and the position that it was made in.
    pub last: Option<(Position, Move)>,
}

impl Scene {
    pub fn of(position: Position) -> Self {
        Self { position, last: None }
    }

    pub fn after(self, mv: Move) -> Self {
        Self { position: self.position.after(&mv), last: Some((self.position, mv)) }
    }
}

/// A line that plays itself on the board.
pub struct Preview {
    pub start: Position,
    pub line: Vec<Move>,
    pub shown: usize,
    /// When the next move is due. `None` once the user steps through it.
    due: Option<Duration>,
    /// It ends by itself after its last move.
    returns: bool,
}

impl Preview {
    pub(super) fn step_to(&mut self, shown: usize) {
        (self.shown, self.due) = (shown.min(self.line.len()), None);
    }
}

impl State {
    pub fn scene(&self) -> Scene {
        if let Some(preview) = &self.preview {
            return preview.line[..preview.shown].iter().copied().fold(Scene::of(preview.start), Scene::after);
        }
        self.practice().map_or_else(|| self.session.scene(), |practice| practice.scene)
    }

    /// Whether the game's own board is on show.
    pub fn shows_game(&self) -> bool {
        self.screen == Screen::Board && self.editor.is_none()
    }

    pub fn is_flipped(&self) -> bool {
        self.practice().map_or(self.settings.flipped, |practice| practice.flipped)
    }

    /// Whether the user may move a piece now.
    pub fn takes_moves(&self) -> bool {
        let open = match self.practice() {
            Some(practice) => practice.takes_moves(),
            None => self.shows_game() && !(self.session.at_tip() && self.computer_to_move().is_some()),
        };
        open && self.preview.is_none()
    }

    pub(super) fn click(&mut self, square: Square) {
        let scene = self.scene();
        // A chain with no choice left is played at once, but a hand may still click its way along it.
        let on_last_route = scene.last.is_some_and(|(_, mv)| mv.is_capture() && mv.route().contains(&square));
        if self.preview.take().is_some() || !self.takes_moves() || (on_last_route && self.entry.path.is_empty()) {
            return;
        }
        // The click on where a refused piece was to go must not wipe out the reason.
        if !self.entry.path.is_empty() || scene.position.piece_at(square).is_some() {
            self.remark = None;
        }
        match self.entry.click(&scene.position, square) {
            Entered::Unfinished => {}
            Entered::Whole(mv) => self.enter(mv),
            Entered::Refused(refusal) => self.remark = Some(refusal.say(&self.words)),
        }
    }

    pub(super) fn type_move(&mut self, text: &str) {
        self.preview = None;
        match read_move(text, &self.scene().position) {
            _ if !self.takes_moves() => self.remark = Some(say!(self.words, "remark-wait")),
            Ok(mv) => self.enter(mv),
            Err(error) => self.remark = Some(error.say(&self.words)),
        }
    }

    pub(super) fn enter(&mut self, mv: Move) {
        // However it was entered, a move is kept with the route that is written.
        let Some(mv) = self.scene().position.move_of(mv.ply()).filter(|_| self.takes_moves()) else { return };
        (self.entry, self.remark) = (Entry::default(), None);
        if self.practice().is_some() { self.answer(mv) } else { self.play_own_move(mv) }
    }

    pub(super) fn cancel(&mut self) {
        (self.entry, self.remark, self.preview) = (Entry::default(), None, None);
    }

    pub(super) fn flip(&mut self) {
        match self.learn.practice.as_mut().filter(|_| self.screen == Screen::Learn) {
            Some(practice) => practice.flipped ^= true,
            None => self.settings.flipped ^= true,
        }
    }

    pub(super) fn start_preview(&mut self, (start, mut line): (Position, Vec<Move>)) {
        let mut position = Some(start);
        line.retain(|mv| {
            position = position.and_then(|position| position.play(mv));
            position.is_some()
        });
        let (shown, due) = if self.scene().position == start { (1, PREVIEW_PACE) } else { (0, PREVIEW_PACE / 2) };
        self.preview =
            Some(Preview { start, shown: line.len().min(shown), line, due: Some(self.now + due), returns: false });
    }

    /// A preview that gives the board back when it is over, unless the user steps through it.
    pub(super) fn play_and_return(&mut self, start: Position, line: Vec<Move>) {
        // If the line's first move is on the board already, there is no need to play it again.
        let is_begun = line.first().is_some_and(|&first| self.scene().last == Some((start, first)));
        self.start_preview((start, line));
        if let Some(preview) = &mut self.preview {
            preview.returns = true;
            preview.shown = preview.shown.max(usize::from(is_begun));
        }
    }

    pub(super) fn preview_due(&self) -> Option<Duration> {
        self.preview.as_ref().filter(|preview| preview.returns || preview.shown < preview.line.len())?.due
    }

    pub(super) fn settle_board(&mut self) {
        if self.preview_due().is_some_and(|due| due <= self.now) {
            self.preview.take_if(|preview| preview.shown == preview.line.len());
            if let Some(preview) = &mut self.preview {
                preview.shown += 1;
                let pause = if preview.shown == preview.line.len() { LINGERING } else { PREVIEW_PACE };
                preview.due = Some(self.now + pause);
            }
        }
        let position = self.scene().position;
        if self.play.entered_on.replace(position) != Some(position) {
            self.remark = None;
            self.entry = Entry::default();
        } else if !self.takes_moves() {
            self.entry = Entry::default();
        }
    }
}
