//! Edits that can be taken back. Each notes only what it replaces, so its cost does not grow with the game.

use crate::app::action::Field;
use crate::game::{Game, NodeId, Notes, Outcome, Tree};
use crate::rules::Move;

/// What one thing in a game was before an edit.
enum Former {
    Children { parent: NodeId, nodes: Vec<NodeId> },
    Tip(NodeId),
    Notes { node: NodeId, notes: Box<Notes> },
    Text { field: Field, node: NodeId, text: String },
    Result(Option<Outcome>),
    Tags(Vec<(String, String)>),
}

impl Former {
    fn still_holds(&self, game: &Game) -> bool {
        let tree = &game.tree;
        match self {
            Self::Children { parent, nodes } => tree.children(*parent).eq(nodes.iter().copied()),
            Self::Tip(tip) => tree.tip() == *tip,
            Self::Notes { node, notes } => tree.notes(*node) == &**notes,
            Self::Text { field, node, text } => field.of(game, *node) == text,
            Self::Result(outcome) => game.declared == *outcome,
            Self::Tags(tags) => game.tags == *tags,
        }
    }

    /// Whether a move has come, gone or changed places, or a comment has come or gone.
    fn differs_in_outline(&self, game: &Game) -> bool {
        let differs = |field: Field, node, text: &str| field.of(game, node).trim().is_empty() != text.trim().is_empty();
        match self {
            Self::Children { .. } | Self::Tip(_) => true,
            Self::Notes { node, notes } => {
                differs(Field::Comment, *node, &notes.comment) || differs(Field::Intro, *node, &notes.intro)
            }
            Self::Text { field, node, text } => differs(*field, *node, text),
            Self::Result(_) | Self::Tags(_) => false,
        }
    }
}

/// What takes an edit back.
pub struct Inverse {
    /// In the order in which they were replaced.
    formers: Vec<Former>,
    /// The move that was on show before the edit.
    pub cursor: NodeId,
}

impl Inverse {
    /// Whether the edit left `game` as it was.
    pub fn is_empty(&self, game: &Game) -> bool {
        self.formers.iter().all(|former| former.still_holds(game))
    }

    /// Whether the edit changed the rows of the move list, and not only their text.
    pub fn changes_outline(&self, game: &Game) -> bool {
        self.formers.iter().any(|former| former.differs_in_outline(game))
    }

    /// Whether the edit touched only the notes of moves.
    pub fn is_of_notes(&self) -> bool {
        let is_note = |former: &Former| {
            matches!(former, Former::Notes { .. } | Former::Text { field: Field::Comment | Field::Intro, .. })
        };
        self.formers.iter().all(is_note)
    }
}

/// An edit in progress. The game changes only through its methods, so that nothing escapes the [`Inverse`].
pub struct Editing<'a> {
    game: &'a mut Game,
    /// The move that will be on show after the edit.
    pub cursor: NodeId,
    inverse: Inverse,
}

impl<'a> Editing<'a> {
    pub fn new(game: &'a mut Game, cursor: NodeId) -> Self {
        Self { game, cursor, inverse: Inverse { formers: Vec::new(), cursor } }
    }

    pub fn finish(self) -> Inverse {
        self.inverse
    }

    pub fn tree(&self) -> &Tree {
        &self.game.tree
    }

    pub fn notes(&mut self, node: NodeId) -> &mut Notes {
        let notes = Box::new(self.tree().notes(node).clone());
        self.inverse.formers.push(Former::Notes { node, notes });
        self.game.tree.notes_mut(node)
    }

    pub fn set_text(&mut self, field: Field, node: NodeId, text: String) {
        let text = std::mem::replace(field.of_mut(self.game, node), text);
        self.inverse.formers.push(Former::Text { field, node, text });
    }

    pub fn declare(&mut self, outcome: Option<Outcome>) {
        self.inverse.formers.push(Former::Result(self.game.declared));
        self.game.declared = outcome;
    }

    /// With no value, the tag is removed.
    pub fn set_tag(&mut self, name: &str, value: Option<String>) {
        self.inverse.formers.push(Former::Tags(self.game.tags.clone()));
        self.game.set_tag(name, value);
    }

    /// Adds as much of a line as is legal, and returns its nodes. The main line stays as it is.
    pub fn add_line(&mut self, mut parent: NodeId, moves: &[Move]) -> Vec<NodeId> {
        // The computer's first move may be played on this line, and then goes when the line is taken out.
        self.inverse.formers.push(Former::Tip(self.tree().tip()));
        let mut nodes = Vec::new();
        for mv in moves {
            self.note_children(parent);
            let Some(node) = self.game.tree.add(parent, mv) else { break };
            nodes.push(node);
            parent = node;
        }
        nodes
    }

    /// Ends the main line at `node`. No move is lost.
    pub fn set_tip(&mut self, node: NodeId) {
        self.note_way_to(node);
        self.game.tree.set_tip(node);
    }

    pub fn promote(&mut self, node: NodeId) {
        self.note_way_to(node);
        self.game.tree.promote(node);
    }

    /// Removes `node` and all that follows it.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.tree().parent(node) else { return };
        self.inverse.formers.push(Former::Tip(self.tree().tip()));
        self.note_children(parent);
        self.game.tree.remove(node);
    }

    /// Takes an earlier edit back. That is an edit too, whose inverse makes the earlier one again.
    pub fn revert(&mut self, inverse: Inverse) {
        let mut tip = None;
        for former in inverse.formers.into_iter().rev() {
            match former {
                Former::Children { parent, nodes } => {
                    self.note_children(parent);
                    self.game.tree.set_children(parent, &nodes);
                }
                Former::Tip(node) => tip = Some(node),
                Former::Notes { node, notes } => *self.notes(node) = *notes,
                Former::Text { field, node, text } => self.set_text(field, node, text),
                Former::Result(outcome) => self.declare(outcome),
                Former::Tags(tags) => {
                    self.inverse.formers.push(Former::Tags(std::mem::replace(&mut self.game.tags, tags)))
                }
            }
        }
        // The tip comes last, since only now is its node sure to be in the tree.
        if let Some(tip) = tip {
            self.set_tip(tip);
        }
        self.cursor = inverse.cursor;
    }

    /// Takes back all that has been done in this edit.
    pub fn cancel(&mut self) {
        let so_far = Inverse { formers: std::mem::take(&mut self.inverse.formers), cursor: self.inverse.cursor };
        self.revert(so_far);
        self.inverse.formers.clear();
    }

    fn note_children(&mut self, parent: NodeId) {
        let nodes = self.tree().children(parent).collect();
        self.inverse.formers.push(Former::Children { parent, nodes });
    }

    /// Notes the tip, and every fork at which the way to `node` is not the first.
    fn note_way_to(&mut self, node: NodeId) {
        let tree = self.tree();
        let mut forks = Vec::new();
        for node in tree.back_from(node) {
            if let Some(parent) = tree.parent(node)
                && tree.children(parent).next() != Some(node)
            {
                forks.push(parent);
            }
        }
        self.inverse.formers.push(Former::Tip(tree.tip()));
        for fork in forks {
            self.note_children(fork);
        }
    }
}
