//! An open game: where the user is in it, and one stack of undo for moves and edits alike.

#[cfg(test)]
mod tests;
mod undo;

use super::change::{Editing, Inverse};
use crate::app::action::{Field, Step};
use crate::app::board::{LastMove, Scene};
use crate::club::terms::Terms;
use crate::format::{self, MOST_MOVES, Problem};
use crate::game::{Game, NodeId, Outcome, Reason, Tree};
use crate::rules::{History, Move, Position, Side};
use crate::store::limits;
use std::cell::OnceCell;
use std::time::Duration;

/// More than anyone undoes by hand.
const MOST_UNDOS: usize = 2000;
/// What a side whose time ran out gets back with a take-back.
const TIME_GIVEN_BACK: Duration = Duration::from_secs(30);

/// A step that undo takes back.
enum Done {
    /// A move at the end of the main line. Undoing it is a take-back, which keeps it as a variation.
    Move,
    /// `typed_in` is the box that is still being typed in, so that a run of typing is one step.
    Edit { inverse: Inverse, typed_in: Option<TextBox> },
}

/// Where the user types.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TextBox {
    Field(Field),
    /// The tag at that place among the game's.
    Tag(usize),
}

/// A step that redo makes again.
enum Undone {
    Moves { inverse: Inverse, count: usize },
    Edit(Inverse),
}

/// A game, the move on show, and the changes that can be undone.
pub struct Scoresheet {
    pub game: Game,
    cursor: NodeId,
    /// Why the last change was not made, until the user has been told.
    pub(super) refusal: Option<Problem>,
    revision: u64,
    outline_revision: u64,
    undo: Vec<Done>,
    redo: Vec<Undone>,
    /// A game from a save may be past a limit of PDN already, and can still be edited.
    fits_pdn: bool,
    /// These take a walk back through the game, so each is kept until it is out of date.
    history: OnceCell<History>,
    outcome_on_board: OnceCell<Option<Outcome>>,
}

impl Scoresheet {
    pub(super) fn new(game: Game) -> Self {
        Self {
            cursor: game.tree.tip(),
            fits_pdn: format::check_limits(&game).is_ok(),
            game,
            refusal: None,
            revision: 0,
            outline_revision: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            history: OnceCell::new(),
            outcome_on_board: OnceCell::new(),
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.game.tree
    }

    /// The move on show.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    pub fn position(&self) -> &Position {
        self.tree().position(self.cursor)
    }

    /// The position on show, with what the draw rules need of its past.
    pub fn history(&self) -> &History {
        self.history.get_or_init(|| self.tree().history(self.cursor))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.declared.or_else(|| *self.outcome_on_board.get_or_init(|| self.game.outcome()))
    }

    /// Goes up with every change to the game.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Goes up when a move or a comment comes or goes, or lines change places.
    pub fn outline_revision(&self) -> u64 {
        self.outline_revision
    }

    pub fn at_tip(&self) -> bool {
        self.cursor == self.tree().tip()
    }

    /// The length of the main line.
    pub fn plies(&self) -> usize {
        self.tree().ply(self.tree().tip())
    }

    /// The side to move at the end of the main line.
    pub fn turn(&self) -> Side {
        self.tree().position(self.tree().tip()).turn()
    }

    /// Whether the computer plays either side.
    pub fn has_computer(&self) -> bool {
        self.game.white.level.is_some() || self.game.black.level.is_some()
    }

    /// Whether it is a serious game that is not over, in which no help is allowed.
    pub fn forbids_help(&self) -> bool {
        Terms::are_serious(&self.game) && self.outcome().is_none()
    }

    /// The person's side, in a game against the computer.
    pub fn person(&self) -> Option<Side> {
        let is_person = |side| self.game.player(side).level.is_none();
        Side::BOTH.into_iter().find(|&side| is_person(side) && !is_person(side.other()))
    }

    /// The person's side against the computer, or else the side that was played under this name.
    pub(super) fn side_of(&self, name: &str) -> Option<Side> {
        let is_named = |&side: &Side| !name.is_empty() && self.game.player(side).name == name;
        self.person().or(Side::BOTH.into_iter().find(is_named))
    }

    /// Whether nothing has happened in it that is worth keeping.
    pub fn is_blank(&self) -> bool {
        let Game { tree, event, tags, declared, .. } = &self.game;
        *tree == Tree::new(Position::start(self.game.rules()))
            && event.is_empty()
            && tags.iter().all(|(name, _)| Terms::is_own_tag(name))
            && declared.is_none()
    }

    /// The move on show or the one before it, if that has `position`. A line from there can be kept as a variation.
    pub fn fork_at(&self, position: &Position) -> Option<NodeId> {
        self.tree().back_from(self.cursor).take(2).find(|&node| self.tree().position(node) == position)
    }

    pub(super) fn scene(&self) -> Scene {
        let tree = self.tree();
        let reached = tree.parent(self.cursor).zip(tree.last_move(self.cursor));
        let last = reached.map(|(parent, mv)| LastMove { before: *tree.position(parent), mv });
        Scene { position: *self.position(), last }
    }

    pub(super) fn show(&mut self, node: NodeId) {
        if node != self.cursor {
            self.cursor = node;
            self.history = OnceCell::new();
        }
    }

    /// The node that a step forward leads to. Where there is no main line, that is the first variation.
    pub fn ahead(&self) -> Option<NodeId> {
        let tree = self.tree();
        let has_only_variations = tree.tip() == Tree::ROOT;
        if has_only_variations { tree.children(self.cursor).next() } else { tree.next(self.cursor) }
    }

    /// The node that a step to the end leads to. From the end of a variation, that is the end of any main line.
    pub fn last(&self) -> NodeId {
        let tree = self.tree();
        match self.ahead() {
            Some(next) => tree.line_after(next).last().unwrap_or(next),
            None if tree.tip() == Tree::ROOT => self.cursor,
            None => tree.tip(),
        }
    }

    pub(in crate::app) fn go(&mut self, step: Step) {
        self.end_typing();
        let tree = self.tree();
        let at = self.cursor;
        let siblings = || tree.parent(at).into_iter().flat_map(|parent| tree.children(parent));
        let target = match step {
            Step::First => Some(Tree::ROOT),
            Step::Back => tree.parent(at),
            Step::Forward => self.ahead(),
            Step::Last => Some(self.last()),
            Step::Up => siblings().take_while(|&node| node != at).last(),
            Step::Down => siblings().skip_while(|&node| node != at).nth(1).or_else(|| tree.variations(at).next()),
            Step::To(node) => tree.walk().find(|&present| present == node),
        };
        self.show(target.unwrap_or(at));
    }

    /// Plays at the end of the main line. The user follows if they were there. Returns whether it was played.
    pub(super) fn push(&mut self, mv: &Move) -> bool {
        let tree = self.tree();
        let is_new = tree.children(tree.tip()).all(|node| tree.last_move(node).as_ref() != Some(mv));
        if is_new && limits::moves_in(tree) >= MOST_MOVES {
            self.refusal = Some(Problem::TooLong(MOST_MOVES));
            return false;
        }
        let follows = self.at_tip();
        let Some(node) = self.game.tree.push(mv) else { return false };
        if follows {
            self.show(node);
        }
        self.outline_revision += 1;
        self.outcome_on_board = OnceCell::new();
        self.revision += 1;
        self.remember(Done::Move);
        true
    }

    /// Makes a change that can be undone, if it turns out to change anything and the game can still be saved.
    pub(super) fn edit(&mut self, typed_in: Option<TextBox>, change: impl FnOnce(&mut Editing)) {
        let Some(inverse) = self.change(change) else { return };
        if !inverse.is_of_notes()
            && let Err(problem) = self.check_limits()
        {
            self.change(|editing| editing.revert(inverse));
            self.refusal = Some(problem);
            return;
        }
        let goes_on = |done: &mut Done| match done {
            Done::Edit { inverse: earlier, typed_in: field } => {
                typed_in.is_some() && *field == typed_in && earlier.cursor == inverse.cursor
            }
            Done::Move => false,
        };
        let earlier = self.undo.pop_if(goes_on);
        self.remember(earlier.unwrap_or(Done::Edit { inverse, typed_in }));
    }

    /// Returns what takes the change back, unless it changed nothing but the move on show.
    fn change(&mut self, change: impl FnOnce(&mut Editing)) -> Option<Inverse> {
        let before = (self.tree().tip(), self.game.declared);
        let mut editing = Editing::new(&mut self.game, self.cursor);
        change(&mut editing);
        let cursor = editing.cursor;
        let inverse = editing.finish();
        self.show(cursor);
        if inverse.is_empty(&self.game) {
            return None;
        }
        self.revision += 1;
        self.outline_revision += u64::from(inverse.changes_outline(&self.game));
        if before != (self.tree().tip(), self.game.declared) {
            self.outcome_on_board = OnceCell::new();
            self.fit_clocks_to_result();
        }
        Some(inverse)
    }

    fn check_limits(&mut self) -> Result<(), Problem> {
        match format::check_limits(&self.game) {
            Ok(()) => self.fits_pdn = true,
            Err(problem) if self.fits_pdn => return Err(problem),
            Err(_) => limits::check_length(&self.game)?,
        }
        Ok(())
    }

    fn remember(&mut self, done: Done) {
        self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDOS));
        self.undo.push(done);
        self.redo.clear();
    }

    /// What is typed next is a step of its own.
    pub(super) fn end_typing(&mut self) {
        if let Some(Done::Edit { typed_in, .. }) = self.undo.last_mut() {
            *typed_in = None;
        }
    }

    /// A loss on time that is taken back gives some time again, and one that is redone takes it away.
    fn fit_clocks_to_result(&mut self) {
        let Some(clocks) = &mut self.game.clocks else { return };
        if let Some(outcome) = self.game.declared {
            if let Outcome { winner: Some(winner), reason: Some(Reason::Time) } = outcome {
                clocks.set_left(winner.other(), Duration::ZERO);
            }
            return;
        }
        for side in Side::BOTH {
            if clocks.left(side).is_zero() {
                clocks.set_left(side, TIME_GIVEN_BACK.min(clocks.base()));
            }
        }
    }
}
