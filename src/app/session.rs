//! The open game: where the user is in it, and one stack of undo for moves and edits alike.

use super::opening::HowRead;
use super::{Field, Scene};
use crate::format::{MOST_MOVES, Problem};
use crate::game::{Game, NodeId, Tree};
use crate::rules::{Move, Position, Side};
use crate::store::{OwnFiles, limits};
use std::path::PathBuf;
use std::time::Duration;

const MOST_UNDOS: usize = 2000;
/// A step may hold a whole copy of the game, so a huge game gets fewer.
const UNDO_BYTES: usize = 256 << 20;
/// What a side whose time ran out gets back with a take-back.
const MERCY: Duration = Duration::from_secs(30);

enum Done {
    /// A move at the end of the main line. Undoing it is a take-back, which keeps it as a variation.
    Move,
    /// With the field that was typed in, so that a run of typing is one step.
    Edit(Box<(Game, NodeId)>, Option<Field>),
}

pub struct Session {
    pub game: Game,
    pub cursor: NodeId,
    /// The user's own file, which Save writes.
    pub file: Option<PathBuf>,
    /// The revision that `file` holds.
    pub(super) revision_in_file: Option<u64>,
    pub reading: Option<HowRead>,
    pub(super) own_files: OwnFiles,
    /// Why the last change was not made, until the user has been told.
    pub(super) refusal: Option<Problem>,
    /// Goes up with every change to the game.
    pub(super) revision: u64,
    undo: Vec<Done>,
    /// The game before each undo, and what that undo took off the stack.
    redo: Vec<(Game, NodeId, Vec<Done>)>,
}

impl Session {
    pub(super) fn new(game: Game) -> Self {
        Self {
            cursor: game.tree.tip(),
            game,
            file: None,
            revision_in_file: None,
            reading: None,
            own_files: OwnFiles::default(),
            refusal: None,
            revision: 0,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.game.tree
    }

    pub fn position(&self) -> &Position {
        self.tree().position(self.cursor)
    }

    pub fn scene(&self) -> Scene {
        let before = self.tree().parent(self.cursor).map(|parent| *self.tree().position(parent));
        Scene { position: *self.position(), last: before.zip(self.tree().last_move(self.cursor)) }
    }

    pub fn at_tip(&self) -> bool {
        self.cursor == self.tree().tip()
    }

    /// The side to move at the end of the main line.
    pub fn turn(&self) -> Side {
        self.tree().position(self.tree().tip()).turn()
    }

    /// The person's side, in a game against the computer.
    pub fn person(&self) -> Option<Side> {
        let is_person = |side| self.game.player(side).level.is_none();
        Side::BOTH.into_iter().find(|&side| is_person(side) && !is_person(side.other()))
    }

    /// Whether the user's own file holds the game as it is now.
    pub(super) fn is_in_own_file(&self) -> bool {
        self.revision_in_file == Some(self.revision)
    }

    /// Whether nothing has happened in it that is worth keeping.
    pub fn is_blank(&self) -> bool {
        let Game { tree, event, tags, declared, .. } = &self.game;
        *tree == Tree::new(Position::start(self.game.rules()))
            && event.is_empty()
            && tags.is_empty()
            && declared.is_none()
    }

    /// Plays at the end of the main line. The user follows if they were there. Only a `timed` move earns the increment.
    pub(super) fn push(&mut self, mv: &Move, timed: bool) {
        let tree = self.tree();
        let is_new = tree.children(tree.tip()).all(|node| tree.last_move(node).as_ref() != Some(mv));
        if is_new && limits::moves_in(tree) >= MOST_MOVES {
            self.refusal = Some(Problem::TooLong(MOST_MOVES));
            return;
        }
        let (follows, side) = (self.at_tip(), self.turn());
        let Some(node) = self.game.tree.push(mv) else { return };
        if let Some(clocks) = self.game.clocks.as_mut().filter(|_| timed) {
            clocks.set_left(side, clocks.left(side) + clocks.increment());
        }
        self.cursor = if follows { node } else { self.cursor };
        self.note(Done::Move);
    }

    /// Makes a change that can be undone, if it turns out to change anything and the game can still be saved.
    pub(super) fn edit(&mut self, typed_in: Option<Field>, change: impl FnOnce(&mut Game, &mut NodeId)) {
        let before = Box::new((self.game.clone(), self.cursor));
        change(&mut self.game, &mut self.cursor);
        if let Err(problem) = limits::check_edit(&before.0, &self.game) {
            self.game = before.0;
            self.cursor = before.1;
            self.refusal = Some(problem);
            return;
        }
        let goes_on = |done: &Done| matches!(done, Done::Edit(old, field @ Some(_)) if *field == typed_in && old.1 == self.cursor);
        if before.0 != self.game {
            let earlier = self.undo.pop_if(|done| goes_on(done));
            self.note(earlier.unwrap_or(Done::Edit(before, typed_in)));
            self.refill_clocks();
        }
    }

    fn note(&mut self, done: Done) {
        self.undo.drain(..self.undo.len().saturating_sub(most_steps(&self.game)));
        self.undo.push(done);
        self.redo.clear();
        self.revision += 1;
    }

    /// Against the computer, the person's last turn; otherwise one move back.
    fn take_back_target(&self) -> Option<NodeId> {
        let (tree, person) = (self.tree(), self.person());
        let mut earlier = tree.back_from(tree.tip()).skip(1);
        let target = earlier.find(|&node| person.is_none_or(|side| tree.position(node).turn() == side));
        target.or(self.game.declared.map(|_| tree.tip()))
    }

    pub fn can_take_back(&self) -> bool {
        self.take_back_target().is_some()
    }

    /// The moves on top of the stack, and whether any edit lies beneath them.
    fn last_moves(&self) -> (usize, bool) {
        let moves = self.undo.iter().rev().take_while(|done| matches!(done, Done::Move)).count();
        (moves, moves < self.undo.len())
    }

    fn plies_back_to(&self, target: NodeId) -> usize {
        self.tree().ply(self.tree().tip()) - self.tree().ply(target)
    }

    /// The same as undo where it undoes only moves; otherwise an edit, which undo brings back.
    pub(super) fn take_back(&mut self, in_play: bool) {
        let Some(target) = self.take_back_target() else { return };
        let (moves, has_edits) = self.last_moves();
        if moves >= self.plies_back_to(target).max(1) || (in_play && !has_edits) {
            self.undo_moves(target);
        } else {
            self.edit(None, |game, cursor| rewind(game, cursor, target));
        }
    }

    fn undo_moves(&mut self, target: NodeId) {
        let undone = (0..self.plies_back_to(target))
            .map_while(|_| self.undo.pop_if(|done| matches!(done, Done::Move)))
            .collect();
        self.redo.drain(..self.redo.len().saturating_sub(most_steps(&self.game)));
        self.redo.push((self.game.clone(), self.cursor, undone));
        rewind(&mut self.game, &mut self.cursor, target);
        self.revision += 1;
        self.refill_clocks();
    }

    /// What is typed next is a step of its own.
    pub(super) fn end_typing(&mut self) {
        if let Some(Done::Edit(_, field)) = self.undo.last_mut() {
            *field = None;
        }
    }

    /// With nothing on the stack, undo is still a take-back in a game that is `in_play`.
    pub fn can_undo(&self, in_play: bool) -> bool {
        self.undo.iter().any(|done| matches!(done, Done::Edit(..)))
            || ((in_play || !self.undo.is_empty()) && self.can_take_back())
    }

    pub(super) fn undo(&mut self, in_play: bool) {
        if !self.can_undo(in_play) {
            return;
        }
        // The computer's first move can't be taken back, and must not hide the edits before it.
        while !self.can_take_back() && self.undo.pop_if(|done| matches!(done, Done::Move)).is_some() {}
        match self.undo.pop_if(|done| matches!(done, Done::Edit(..))) {
            Some(Done::Edit(before, _)) => {
                let (game, cursor) = self.restore(before.0.clone(), before.1);
                self.redo.push((game, cursor, vec![Done::Edit(before, None)]));
            }
            _ => {
                let (moves, has_edits) = self.last_moves();
                let before_moves = self.tree().back_from(self.tree().tip()).nth(moves).filter(|_| has_edits);
                let nearest =
                    self.take_back_target().into_iter().chain(before_moves).max_by_key(|&node| self.tree().ply(node));
                nearest.into_iter().for_each(|target| self.undo_moves(target));
            }
        }
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(super) fn redo(&mut self) {
        if let Some((game, cursor, undone)) = self.redo.pop() {
            self.restore(game, cursor);
            self.undo.extend(undone);
        }
    }

    /// Keeps the id and the clocks. Returns what it replaced.
    fn restore(&mut self, mut game: Game, cursor: NodeId) -> (Game, NodeId) {
        (game.id, game.clocks) = (self.game.id, self.game.clocks);
        let replaced = (std::mem::replace(&mut self.game, game), std::mem::replace(&mut self.cursor, cursor));
        self.refill_clocks();
        self.revision += 1;
        replaced
    }

    fn refill_clocks(&mut self) {
        if let Some(clocks) = self.game.clocks.as_mut().filter(|_| self.game.declared.is_none()) {
            for side in Side::BOTH {
                if clocks.left(side).is_zero() {
                    clocks.set_left(side, MERCY.min(clocks.base()));
                }
            }
        }
    }
}

fn most_steps(game: &Game) -> usize {
    /// Roughly, with no notes.
    const BYTES_A_MOVE: usize = 128;
    let notes = game.tree.walk().map(|node| game.tree.notes(node));
    let in_tree: usize = notes.map(|notes| BYTES_A_MOVE + notes.intro.len() + notes.comment.len()).sum();
    let in_tags: usize = game.tags.iter().map(|(_, value)| value.len()).sum();
    (UNDO_BYTES / (in_tree + in_tags)).clamp(1, MOST_UNDOS)
}

fn rewind(game: &mut Game, cursor: &mut NodeId, target: NodeId) {
    game.tree.set_tip(target);
    (game.declared, *cursor) = (None, target);
}
