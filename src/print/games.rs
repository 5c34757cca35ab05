//! An annotated game as books print it: the main line in strong type, and each variation in a paragraph of its own.

use super::{Block, Figure, Span, plain, strong};
use crate::club::openings::Opening;
use crate::coach::review::Unsigned;
use crate::game::{Game, Mark, NodeId, Tree};
use crate::rules::Side;
use crate::words::{Say, Words, result_sign, say, unless_russian};

/// How other programs ask for a diagram in a comment.
const DIAGRAM_HERE: &str = "[#]";

/// A game's heading, and its moves with their comments, variations and diagrams.
pub fn annotated(game: &Game, words: &Words) -> Vec<Block> {
    let tree = &game.tree;
    let mut writer = Writer::new(tree, words);
    writer.blocks.push(Block::Heading(game.rules().sides().map(|side| player(game, side, words)).join(" – ")));
    writer.spans.push(plain(occasion(game, words)));
    writer.end_paragraph();
    let has_shapes = !tree.notes(Tree::ROOT).shapes.is_empty();
    if has_shapes || !tree.starts_as_usual() {
        writer.diagram(Tree::ROOT, say!(words, "to-move", side = tree.start().turn()));
    }
    writer.comment(&tree.notes(Tree::ROOT).comment);
    writer.lines();
    if game.outcome().is_some() {
        writer.spans.push(strong(result_sign(game.outcome(), game.rules())));
    }
    writer.finish()
}

fn player(game: &Game, side: Side, words: &Words) -> String {
    let player = game.player(side);
    match player.level {
        Some(level) => say!(words, "computer-at-level", level = level),
        None if player.name.is_empty() => side.say(words),
        None => player.name.clone(),
    }
}

/// The event, the place, the round, the date and the opening, as far as they are known.
fn occasion(game: &Game, words: &Words) -> String {
    let is_known = |text: &&str| text.contains(char::is_alphanumeric);
    let known = |text: &str| Some(text).filter(is_known).map(str::to_owned);
    let parts = [
        unless_russian(game.rules(), words),
        known(&game.event),
        game.tag("Site").and_then(known),
        game.tag("Round").filter(is_known).map(|round| say!(words, "print-round", round = round)),
        known(game.date.trim_end_matches(['.', '?'])),
        Opening::of(&game.tree).map(|opening| opening.say(words)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// What is still to be written of a tree.
enum Step {
    /// A move, the variations that stand in its place, and the rest of its line.
    Line { node: NodeId, depth: usize },
    /// The first move of a variation, and the rest of it.
    Variation { node: NodeId, depth: usize },
}

/// Turns the lines of one tree into blocks.
pub(super) struct Writer<'a> {
    tree: &'a Tree,
    words: &'a Words,
    blocks: Vec<Block>,
    /// The paragraph that is being written.
    pub spans: Vec<Span>,
    depth: usize,
    /// Something other than a move came last, so even Black's move gets its number.
    is_interrupted: bool,
}

impl<'a> Writer<'a> {
    pub fn new(tree: &'a Tree, words: &'a Words) -> Self {
        Self { tree, words, blocks: Vec::new(), spans: Vec::new(), depth: 0, is_interrupted: true }
    }

    pub fn finish(mut self) -> Vec<Block> {
        self.end_paragraph();
        self.blocks
    }

    /// Moves that were taken back from the end of the main line are left out.
    pub fn lines(&mut self) {
        let tree = self.tree;
        let mut steps: Vec<_> = tree.next(Tree::ROOT).map(|node| Step::Line { node, depth: 0 }).into_iter().collect();
        while let Some(step) = steps.pop() {
            let (Step::Line { node, depth } | Step::Variation { node, depth }) = step;
            if depth != self.depth || matches!(step, Step::Variation { .. }) {
                self.end_paragraph();
                self.depth = depth;
            }
            self.annotated_move(node);
            steps.extend(tree.next(node).map(|node| Step::Line { node, depth }));
            if let (Step::Line { .. }, Some(parent)) = (step, tree.parent(node)) {
                let others: Vec<_> = tree.variations(parent).collect();
                steps.extend(others.into_iter().rev().map(|node| Step::Variation { node, depth: depth + 1 }));
            }
        }
        if self.depth > 0 {
            self.end_paragraph();
            self.depth = 0;
        }
    }

    fn annotated_move(&mut self, node: NodeId) {
        let tree = self.tree;
        let Some((parent, mv)) = tree.parent(node).zip(tree.last_move(node)) else { return };
        let notes = tree.notes(node);
        self.comment(&notes.intro);
        let before = tree.position(parent);
        let mut text = self.words.move_name(&mv, before);
        let marks = || notes.marks.iter().filter(|&&mark| mark != Mark::DIAGRAM);
        text.extend(marks().filter(|mark| mark.judges_move()).map(|mark| mark.sign()));
        text.extend(marks().filter(|mark| !mark.judges_move()).map(|mark| format!("\u{a0}{}", mark.sign())));
        let dots = if before.begins_move() { "." } else { "…" };
        let numbered = format!("{}{dots}\u{a0}{text}", tree.move_number(parent));
        let shown = if self.is_interrupted || before.begins_move() { &numbered } else { &text };
        self.spans.push(Span { text: shown.clone(), is_strong: self.depth == 0 });
        self.is_interrupted = false;
        if notes.marks.contains(&Mark::DIAGRAM) || notes.comment.contains(DIAGRAM_HERE) {
            self.diagram(node, say!(self.words, "print-after", mv = numbered));
        }
        self.comment(&notes.comment);
    }

    /// A review's reason is printed as any other sentence.
    fn comment(&mut self, text: &str) {
        let text = match Unsigned::of(text) {
            Some(Unsigned { comment, reason, .. }) => format!("{comment} {reason}"),
            None => text.to_owned(),
        };
        let text = text.replace(DIAGRAM_HERE, "");
        if !text.trim().is_empty() {
            self.spans.push(plain(text.trim()));
            self.is_interrupted = true;
        }
    }

    fn diagram(&mut self, node: NodeId, caption: String) {
        self.end_paragraph();
        let shapes = self.tree.notes(node).shapes.clone();
        self.blocks.push(Block::Figure(Figure {
            position: *self.tree.position(node),
            shapes,
            caption: vec![plain(caption)],
        }));
    }

    fn end_paragraph(&mut self) {
        self.is_interrupted = true;
        self.spans.retain(|span| !span.text.is_empty());
        if !self.spans.is_empty() {
            self.blocks.push(Block::Paragraph { spans: std::mem::take(&mut self.spans), depth: self.depth });
        }
    }
}
