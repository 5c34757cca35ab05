//! The position editor.

use super::play::today;
use super::{Screen, State};
use crate::format::read_setup;
use crate::game::Game;
use crate::rules::{InvalidPosition, Piece, Position, Rules, Setup, Side, Square};
use crate::store::files::GameFile;
use crate::words::Say;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditorAction {
    Open,
    /// For a text whose moves need a position. It begins with the one that is given, or else an empty board.
    OpenFor(Arc<GameFile>, Option<Position>),
    Close,
    /// `None` is the eraser.
    Brush(Option<Piece>),
    /// Puts the brush's piece there, or takes it off if it is there already.
    Paint(Square),
    Remove(Square),
    Drag(Square, Square),
    Clear,
    StartPosition,
    Turn(Side),
    Rules(Rules),
    Fen(String),
    Undo,
    Redo,
    /// Makes the position a new game, paused, with the moves that wait for it.
    Study,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub rules: Rules,
    pub setup: Setup,
    pub brush: Option<Piece>,
    /// A text whose moves are to be played on the position.
    pub moves: Option<Arc<GameFile>>,
    undo: Vec<(Rules, Setup)>,
    redo: Vec<(Rules, Setup)>,
}

impl Editor {
    fn new(rules: Rules, setup: Setup) -> Self {
        let brush = Some(Piece { side: Side::White, kind: rules.kinds()[0] });
        Self { rules, setup, brush, moves: None, undo: Vec::new(), redo: Vec::new() }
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

    fn change(&mut self, change: impl FnOnce(&mut Rules, &mut Setup)) {
        let before = (self.rules, self.setup.clone());
        change(&mut self.rules, &mut self.setup);
        if (self.rules, &self.setup) != (before.0, &before.1) {
            self.undo.push(before);
            self.redo.clear();
        }
    }

    fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.change(|_, setup| {
            setup.set(square, piece);
        });
    }

    fn step(&mut self, back: bool) {
        let (from, to) = if back { (&mut self.undo, &mut self.redo) } else { (&mut self.redo, &mut self.undo) };
        if let Some((rules, setup)) = from.pop() {
            to.push((std::mem::replace(&mut self.rules, rules), std::mem::replace(&mut self.setup, setup)));
        }
    }
}

impl State {
    pub(super) fn apply_editor(&mut self, action: EditorAction) {
        self.remark = None;
        match &action {
            EditorAction::Open => {
                let position = self.session.position();
                self.editor.get_or_insert(Editor::new(position.rules(), position.into()));
                self.show(Screen::Board);
            }
            EditorAction::OpenFor(_, Some(position)) => {
                self.editor = Some(Editor::new(position.rules(), position.into()))
            }
            EditorAction::OpenFor(_, None) => {
                self.editor.get_or_insert(Editor::new(Rules::Russian, Setup::default()));
            }
            _ => {}
        }
        let Some(editor) = &mut self.editor else { return };
        match action {
            EditorAction::Open => {}
            EditorAction::OpenFor(moves, _) => {
                editor.moves = Some(moves);
                self.show(Screen::Board);
            }
            EditorAction::Close => self.editor = None,
            EditorAction::Brush(brush) => editor.brush = brush,
            EditorAction::Paint(at) => {
                editor.set(at, editor.brush.filter(|&brush| editor.setup.piece_at(at) != Some(brush)))
            }
            EditorAction::Remove(at) => editor.set(at, None),
            EditorAction::Drag(from, to) => editor.change(|_, setup| {
                if let Some(piece) = setup.set(from, None) {
                    setup.set(to, Some(piece));
                }
            }),
            EditorAction::Clear => editor.change(|_, setup| *setup = Setup::default()),
            EditorAction::StartPosition => editor.change(|rules, setup| *setup = (&Position::start(*rules)).into()),
            EditorAction::Turn(side) => editor.change(|_, setup| setup.set_turn(side)),
            EditorAction::Rules(new) => {
                editor.change(|rules, setup| {
                    if *setup == (&Position::start(std::mem::replace(rules, new))).into() {
                        *setup = (&Position::start(new)).into();
                    }
                });
                editor.brush.take_if(|brush| !new.kinds().contains(&brush.kind));
            }
            EditorAction::Fen(text) => match read_setup(&text, editor.rules) {
                Ok(read) => editor.change(|_, setup| *setup = read),
                Err(error) => self.remark = Some(error.say(&self.words)),
            },
            EditorAction::Undo => editor.step(true),
            EditorAction::Redo => editor.step(false),
            EditorAction::Study => match (editor.position(), editor.moves.clone()) {
                (Ok(position), Some(moves)) => self.read_onto(position, moves),
                (Ok(position), None) => self.study_position(position),
                (Err(_), _) => {}
            },
        }
    }

    pub(super) fn study_position(&mut self, position: Position) {
        let mut game = Game::new(position);
        game.date = today();
        self.replace_game(game, None);
    }
}
