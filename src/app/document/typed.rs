//! Many moves that are typed or pasted at once, to go after a move of the game, in its place or before it.

use super::change::Editing;
use super::scoresheet::Scoresheet;
use crate::app::action::{Entering, Field};
use crate::club::lines;
use crate::format::{self, Format, GameError, ReadOptions, Reading, Warning};
use crate::game::{Game, NodeId, Tree};
use crate::rules::{Position, Side};
use crate::words::Words;

/// What entering a text would do.
pub struct Typed {
    /// The moves of the text's main line.
    pub plies: usize,
    /// The later moves of the game's line that are still legal, and those that there are.
    pub kept: usize,
    pub later: usize,
    /// Where the text breaks off. The rest of it becomes a comment.
    pub fault: Option<GameError>,
    pub warnings: Vec<Warning>,
    /// The node that the moves are made at.
    at: NodeId,
    /// The number of the first of them on the scoresheet.
    first_number: usize,
    /// The text's game, with the later moves at its end.
    game: Game,
    /// The move that the new ones take the place of.
    displaced: Option<NodeId>,
    /// Whether the displaced move's line has moves that can't be played after the new ones.
    leaves_moves_out: bool,
}

impl Typed {
    /// The text goes to the move on show.
    pub fn read(sheet: &Scoresheet, how: Entering, text: &str) -> Self {
        let tree = sheet.tree();
        let cursor = sheet.cursor();
        let parent = if how == Entering::Add { None } else { tree.parent(cursor) };
        let at = parent.unwrap_or(cursor);
        let mut typed = Self::of_text(text, tree, at);
        if parent.is_none() || typed.plies == 0 {
            return typed;
        }
        let new = &mut typed.game.tree;
        let mut firsts = vec![cursor];
        typed.later = tree.line_after(cursor).count() + 1;
        if how == Entering::Replace {
            firsts = tree.children(cursor).collect();
            typed.later -= 1;
            new.notes_mut(new.tip()).append(tree.notes(cursor).clone());
        }
        let last_typed = new.tip();
        typed.leaves_moves_out = lines::append(tree, &firsts, new) > 0;
        if typed.later == 0 {
            // Moves that were taken back stay so.
            new.set_tip(last_typed);
        }
        typed.kept = new.ply(new.tip()) - typed.plies;
        typed.displaced = Some(cursor);
        typed
    }

    fn of_text(text: &str, tree: &Tree, at: NodeId) -> Self {
        let start = *tree.position(at);
        let mut typed = Self {
            plies: 0,
            kept: 0,
            later: 0,
            fault: None,
            warnings: Vec::new(),
            at,
            first_number: tree.move_number(at),
            game: Game::new(start),
            displaced: None,
            leaves_moves_out: false,
        };
        if let Ok(moves) = format::read_line(text, start) {
            for mv in moves {
                typed.game.tree.push(&mv);
            }
        } else if let Some(reading) = typed.read_as_game(text, start)
            && *reading.game.tree.start() == start
        {
            typed.game = reading.game;
            typed.warnings = reading.warnings;
        }
        typed.plies = typed.game.tree.ply(typed.game.tree.tip());
        typed
    }

    /// Reads numbers, comments, variations and a result too.
    fn read_as_game(&mut self, text: &str, start: Position) -> Option<Reading> {
        let options = ReadOptions { expected: Some(Format::Pdn), start: Some(start), ..ReadOptions::default() };
        match format::read_with(text, options).ok()?.next()? {
            Ok(reading) => Some(reading),
            Err(broken) => {
                self.fault = Some(broken.error);
                broken.partial.map(|partial| *partial)
            }
        }
    }

    /// After the last move that was typed.
    pub fn position_reached(&self) -> Position {
        let tree = &self.game.tree;
        *tree.position(tree.main_line().take(self.plies).last().unwrap_or(Tree::ROOT))
    }

    /// The last move that was typed, with its number, for checking against the scoresheet.
    pub fn last_move(&self, words: &Words) -> String {
        let tree = &self.game.tree;
        let Some(node) = self.plies.checked_sub(1).and_then(|ply| tree.main_line().nth(ply)) else {
            return String::new();
        };
        let Some((parent, mv)) = tree.parent(node).zip(tree.last_move(node)) else { return String::new() };
        let number = self.first_number + tree.move_number(parent) - 1;
        format::numbered(&[mv], *tree.position(parent), number, words.short_notation).concat()
    }

    /// It is one step of undo. A displaced line that is not carried over whole stays, as a variation.
    pub(super) fn enter(self, sheet: &mut Scoresheet) {
        if self.plies == 0 {
            return;
        }
        let tree = sheet.tree();
        let is_main = self.displaced.map_or(self.at == tree.tip(), |displaced| tree.is_main(displaced));
        let led_its_line = self.displaced.is_some() && tree.next(self.at) == self.displaced;
        sheet.edit(None, |editing| {
            if let Some(displaced) = self.displaced
                && !self.leaves_moves_out
            {
                editing.remove(displaced);
            }
            let line = graft(editing, &self.game.tree, self.at);
            if is_main {
                editing.set_tip(line[line.len() - 1]);
            } else if led_its_line && editing.tree().next(self.at) != Some(line[0]) {
                editing.promote(line[0]);
            }
            editing.cursor = line[self.plies - 1];
            self.enter_details(editing);
        });
    }

    /// A pasted game brings its names, tags and result.
    fn enter_details(&self, editing: &mut Editing) {
        for field in [Field::Name(Side::White), Field::Name(Side::Black), Field::Event, Field::Date] {
            let text = field.of(&self.game, Tree::ROOT);
            if !text.is_empty() {
                editing.set_text(field, Tree::ROOT, text.to_owned());
            }
        }
        for (name, value) in &self.game.tags {
            editing.set_tag(name, Some(value.clone()));
        }
        if self.game.declared.is_some() {
            editing.declare(self.game.declared);
        }
    }
}

/// Copies all of `source` to the node that has its start. Returns the nodes of its main line.
fn graft(editing: &mut Editing, source: &Tree, at: NodeId) -> Vec<NodeId> {
    let mut waiting = vec![(Tree::ROOT, at)];
    while let Some((node, copy)) = waiting.pop() {
        let notes = source.notes(node);
        if !notes.is_empty() && notes != editing.tree().notes(copy) {
            editing.notes(copy).append(notes.clone());
        }
        for child in source.children(node) {
            let added = editing.add_line(copy, source.last_move(child).as_slice());
            waiting.extend(added.first().map(|&added| (child, added)));
        }
    }
    editing.add_line(at, &source.moves_after(Tree::ROOT))
}
