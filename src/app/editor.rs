//! The position editor.

use super::action::EditorAction;
use crate::format::read_setup;
use crate::rules::{InvalidPosition, Piece, Position, Rules, Setup, Side};
use crate::store::files::GameFile;
use crate::words::{SayIn, Words};
use std::sync::Arc;

/// What a step of undo brings back.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Draft {
    rules: Rules,
    setup: Setup,
}

/// A position that is being set up, and need not be valid yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub rules: Rules,
    pub setup: Setup,
    pub brush: Option<Piece>,
    /// A text whose moves are to be played on the position.
    pub moves: Option<Arc<GameFile>>,
    /// Why the last thing that was typed or pasted was not taken.
    pub remark: Option<String>,
    undo: Vec<Draft>,
    redo: Vec<Draft>,
}

impl Editor {
    pub(super) fn new(rules: Rules, setup: Setup) -> Self {
        let brush = Some(Piece { side: Side::White, kind: rules.kinds()[0] });
        Self { rules, setup, brush, moves: None, remark: None, undo: Vec::new(), redo: Vec::new() }
    }

    pub(super) fn of(position: &Position) -> Self {
        Self::new(position.rules(), position.into())
    }

    /// Undo brings back what was being set up.
    pub(super) fn load(&mut self, position: &Position) {
        self.undo.push(self.draft());
        self.redo.clear();
        self.change_rules(position.rules());
        self.setup = position.into();
    }

    pub fn position(&self) -> Result<Position, InvalidPosition> {
        self.setup.validate(self.rules)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Opening and leaving the editor are the workspace's business.
    pub(super) fn apply(&mut self, action: EditorAction, words: &Words) {
        self.remark = None;
        let before = self.draft();
        match action {
            EditorAction::Open | EditorAction::OpenFor(..) | EditorAction::Close | EditorAction::Study => {}
            EditorAction::Brush(brush) => self.brush = brush,
            EditorAction::Paint(square) => {
                let is_there = self.setup.piece_at(square) == self.brush;
                self.setup.set(square, if is_there { None } else { self.brush });
            }
            EditorAction::Remove(square) => {
                self.setup.set(square, None);
            }
            EditorAction::Drag(from, to) => {
                if let Some(piece) = self.setup.set(from, None) {
                    self.setup.set(to, Some(piece));
                }
            }
            EditorAction::Clear => self.setup = Setup::default(),
            EditorAction::StartPosition => self.setup = usual_start(self.rules),
            EditorAction::Turn(side) => self.setup.set_turn(side),
            EditorAction::Rules(rules) => self.change_rules(rules),
            EditorAction::Fen(text) => match read_setup(&text, self.rules) {
                Ok(setup) => self.setup = setup,
                Err(error) => self.remark = Some(error.say_in(self.rules, words)),
            },
            EditorAction::Undo => {
                if let Some(draft) = self.undo.pop() {
                    self.redo.push(before);
                    self.restore(draft);
                }
                return;
            }
            EditorAction::Redo => {
                if let Some(draft) = self.redo.pop() {
                    self.undo.push(before);
                    self.restore(draft);
                }
                return;
            }
        }
        if self.draft() != before {
            self.undo.push(before);
            self.redo.clear();
        }
    }

    /// One game's start position gives way to the other's. Any other position stays, unless the board changes size.
    fn change_rules(&mut self, rules: Rules) {
        // A position means nothing on a board of another size. Undo brings it back.
        if self.setup == usual_start(self.rules) || rules.board_size() != self.rules.board_size() {
            self.setup = usual_start(rules);
        }
        self.rules = rules;
        self.brush.take_if(|brush| !rules.kinds().contains(&brush.kind));
    }

    fn draft(&self) -> Draft {
        Draft { rules: self.rules, setup: self.setup.clone() }
    }

    fn restore(&mut self, draft: Draft) {
        self.rules = draft.rules;
        self.setup = draft.setup;
    }
}

fn usual_start(rules: Rules) -> Setup {
    Setup::from(&Position::start(rules))
}
