//! Undo, redo and take-back. They share one stack, so that moves and edits are undone in the order they were made.

use super::{Done, Scoresheet, Undone};
use crate::app::document::change::Editing;
use crate::game::NodeId;

impl Scoresheet {
    /// Against the computer, the person's last turn; otherwise one move back.
    fn take_back_target(&self) -> Option<NodeId> {
        let tree = self.tree();
        let person = self.person();
        let mut earlier = tree.back_from(tree.tip()).skip(1);
        let target = earlier.find(|&node| person.is_none_or(|side| tree.position(node).turn() == side));
        // With no move to take back, there may still be a result.
        target.or(self.game.declared.is_some().then_some(tree.tip()))
    }

    pub fn can_take_back(&self) -> bool {
        self.take_back_target().is_some()
    }

    /// How many moves lie on top of the stack.
    fn moves_to_undo(&self) -> usize {
        self.undo.iter().rev().take_while(|done| matches!(done, Done::Move)).count()
    }

    fn has_edits_to_undo(&self) -> bool {
        self.moves_to_undo() < self.undo.len()
    }

    /// The same as undo where it undoes only moves; otherwise an edit, which undo brings back.
    pub(in crate::app::document) fn take_back(&mut self, in_play: bool) {
        let Some(target) = self.take_back_target() else { return };
        let plies = self.plies() - self.tree().ply(target);
        if self.moves_to_undo() >= plies.max(1) || (in_play && !self.has_edits_to_undo()) {
            self.undo_moves(target);
        } else {
            self.edit(None, |editing| rewind(editing, target));
        }
    }

    fn undo_moves(&mut self, target: NodeId) {
        let count = self.moves_to_undo().min(self.plies() - self.tree().ply(target));
        self.undo.truncate(self.undo.len() - count);
        if let Some(inverse) = self.change(|editing| rewind(editing, target)) {
            self.redo.push(Undone::Moves { inverse, count });
        }
    }

    /// With nothing on the stack, undo is still a take-back in a game that is `in_play`.
    pub fn can_undo(&self, in_play: bool) -> bool {
        self.has_edits_to_undo() || ((in_play || !self.undo.is_empty()) && self.can_take_back())
    }

    pub(in crate::app::document) fn undo(&mut self, in_play: bool) {
        if !self.can_undo(in_play) {
            return;
        }
        // The computer's first move can't be taken back, and must not hide the edits before it.
        if !self.can_take_back() {
            self.undo.truncate(self.undo.len() - self.moves_to_undo());
        }
        if let Some(Done::Edit { inverse, .. }) = self.undo.pop_if(|done| matches!(done, Done::Edit { .. })) {
            if let Some(again) = self.change(|editing| editing.revert(inverse)) {
                self.redo.push(Undone::Edit(again));
            }
            return;
        }
        let Some(mut target) = self.take_back_target() else { return };
        // An edit that was made between two moves is undone between them.
        if self.has_edits_to_undo()
            && let Some(at_edit) = self.tree().back_from(self.tree().tip()).nth(self.moves_to_undo())
            && self.tree().ply(at_edit) > self.tree().ply(target)
        {
            target = at_edit;
        }
        self.undo_moves(target);
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(in crate::app::document) fn redo(&mut self) {
        match self.redo.pop() {
            Some(Undone::Moves { inverse, count }) => {
                self.change(|editing| editing.revert(inverse));
                self.undo.extend(std::iter::repeat_with(|| Done::Move).take(count));
            }
            Some(Undone::Edit(inverse)) => {
                if let Some(inverse) = self.change(|editing| editing.revert(inverse)) {
                    self.undo.push(Done::Edit { inverse, typed_in: None });
                }
            }
            None => {}
        }
    }
}

fn rewind(editing: &mut Editing, target: NodeId) {
    editing.set_tip(target);
    editing.declare(None);
    editing.cursor = target;
}
