//! Moving about the game's tree, and editing it.

use super::State;
use crate::format::LONGEST_COMMENT;
use crate::game::{Game, Mark, NodeId, Outcome, Shape, Tree};
use crate::rules::{Move, Side};
use crate::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    First,
    Back,
    Forward,
    Last,
    /// To the move listed before, or after, this one among those that could be made in its place.
    Up,
    Down,
    To(NodeId),
}

/// A text that is typed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Comment,
    Intro,
    Name(Side),
    Event,
    Date,
}

impl Field {
    /// Whether it is more than can be typed or pasted in.
    pub fn is_too_long(text: &str) -> bool {
        text.len() > LONGEST_COMMENT && text.chars().nth(LONGEST_COMMENT).is_some()
    }

    pub fn of(self, game: &Game, node: NodeId) -> &str {
        match self {
            Self::Comment => &game.tree.notes(node).comment,
            Self::Intro => &game.tree.notes(node).intro,
            Self::Name(side) => &game.player(side).name,
            Self::Event => &game.event,
            Self::Date => &game.date,
        }
    }

    fn of_mut(self, game: &mut Game, node: NodeId) -> &mut String {
        match self {
            Self::Comment => &mut game.tree.notes_mut(node).comment,
            Self::Intro => &mut game.tree.notes_mut(node).intro,
            Self::Name(side) => &mut game.player_mut(side).name,
            Self::Event => &mut game.event,
            Self::Date => &mut game.date,
        }
    }
}

/// Each is made at the move on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Text(Field, String),
    /// Puts the mark on, or takes it off.
    Mark(Mark),
    /// Draws the shape, or rubs it out.
    Shape(Shape),
    ClearShapes,
    Promote,
    Delete,
    /// Keeps the line that is being previewed, as a variation.
    KeepPreview,
    Result(Option<Outcome>),
}

impl State {
    pub(super) fn go(&mut self, step: Step) {
        if let Some(preview) = &mut self.preview {
            match step {
                Step::First => return preview.step_to(0),
                Step::Back if preview.shown > 0 => return preview.step_to(preview.shown - 1),
                Step::Forward => return preview.step_to(preview.shown + 1),
                Step::Last => return preview.step_to(usize::MAX),
                Step::To(_) => self.preview = None,
                _ => return self.preview = None,
            }
        }
        self.session.end_typing();
        let (tree, at) = (self.session.tree(), self.session.cursor);
        let others = || tree.parent(at).into_iter().flat_map(|parent| tree.children(parent));
        let target = match step {
            Step::First => Some(Tree::ROOT),
            Step::Back => tree.parent(at),
            Step::Forward => tree.next(at),
            Step::Last => Some(tree.line_after(at).last().unwrap_or(tree.tip())),
            Step::Up => others().take_while(|&node| node != at).last(),
            Step::Down => others().skip_while(|&node| node != at).nth(1).or_else(|| tree.variations(at).next()),
            Step::To(node) => tree.walk().find(|&present| present == node),
        };
        self.session.cursor = target.filter(|_| self.shows_game()).unwrap_or(at);
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        if !self.shows_game() {
            return;
        }
        if matches!(&edit, Edit::Text(_, text) if Field::is_too_long(text)) {
            return self.alert(say!(self.words, "notice-text-too-long", most = LONGEST_COMMENT));
        }
        let preview = self.preview.take();
        let typed_in = if let Edit::Text(field, _) = &edit { Some(*field) } else { None };
        // Typing over a text must not swallow it into the same step.
        if matches!(&edit, Edit::Text(field, text) if text.len() + 4 < field.of(&self.session.game, self.session.cursor).len())
        {
            self.session.end_typing();
        }
        self.session.edit(typed_in, |game, at| match edit {
            Edit::Text(field, text) => *field.of_mut(game, *at) = text.replace(['\0', '\r'], ""),
            Edit::Mark(mark) => {
                let marks = &mut game.tree.notes_mut(*at).marks;
                let had = marks.contains(&mark);
                marks.retain(|old| old.judges_move() != mark.judges_move());
                marks.splice(..0, (!had).then_some(mark));
            }
            Edit::Shape(shape) => {
                let shapes = &mut game.tree.notes_mut(*at).shapes;
                let had = shapes.contains(&shape);
                shapes.retain(|old| (old.from, old.to) != (shape.from, shape.to));
                shapes.extend((!had).then_some(shape));
            }
            Edit::ClearShapes => game.tree.notes_mut(*at).shapes.clear(),
            Edit::Promote => keeping_result_true(game, |tree| tree.promote(*at)),
            Edit::Delete => {
                let doomed = std::mem::replace(at, game.tree.parent(*at).unwrap_or(*at));
                keeping_result_true(game, |tree| tree.remove(doomed));
            }
            Edit::KeepPreview => {
                let Some(preview) = preview else { return };
                let from = game.tree.back_from(*at).take(2).find(|&node| *game.tree.position(node) == preview.start);
                let add = |node: &mut NodeId, mv: &Move| game.tree.add(*node, mv).inspect(|added| *node = *added);
                let added: Vec<_> = from.map(|from| preview.line.iter().scan(from, add).collect()).unwrap_or_default();
                *at = added.get(preview.shown.saturating_sub(1)).copied().unwrap_or(*at);
            }
            Edit::Result(outcome) => game.declared = outcome,
        });
    }
}

/// A stated result speaks of one main line, and goes when that changes.
fn keeping_result_true(game: &mut Game, change: impl FnOnce(&mut Tree)) {
    let tip = game.tree.tip();
    change(&mut game.tree);
    game.declared.take_if(|_| game.tree.tip() != tip);
}
