//! Lays a tree out as the rows of a scoresheet, with variations below the move that they replace.

use crate::coach::review::CommentParts;
use crate::game::{NodeId, Tree};
use std::collections::HashSet;

/// A row is laid out whole, so a longer variation goes on in another. It is counted in letters.
const LONGEST_RUN: usize = 2_000;
/// A move costs about as much to lay out as this many letters.
const LETTERS_A_MOVE: usize = 40;

/// A part of the list that is laid out as one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Row {
    /// Of the main line. Either may be missing where a comment or a variation comes between.
    Pair {
        first: Option<NodeId>,
        second: Option<NodeId>,
    },
    /// The text before a move of the main line.
    Intro(NodeId),
    Comment(NodeId),
    Run(Run),
}

/// Moves of a variation, up to its end or the next variation within it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// 1 for a variation of the main line.
    pub depth: usize,
    pub nodes: Vec<NodeId>,
    /// Whether the variation begins with it.
    pub opens: bool,
}

impl Row {
    pub fn has_move(&self, node: NodeId) -> bool {
        match self {
            Self::Pair { first, second } => *first == Some(node) || *second == Some(node),
            Self::Intro(_) | Self::Comment(_) => false,
            Self::Run(run) => run.nodes.contains(&node),
        }
    }
}

/// A variation whose first move is in `folded` shows only that move.
pub fn of(tree: &Tree, folded: &HashSet<NodeId>, hides_reasons: bool) -> Vec<Row> {
    let has_text = |text: &str| {
        if text.is_empty() {
            return false;
        }
        let shown = if hides_reasons { CommentParts::of(text).own } else { text };
        !shown.trim().is_empty()
    };
    let mut rows = Vec::with_capacity(tree.ply(tree.tip()));
    if has_text(&tree.notes(Tree::ROOT).comment) {
        rows.push(Row::Comment(Tree::ROOT));
    }
    for parent in std::iter::once(Tree::ROOT).chain(tree.main_line()) {
        if let Some(node) = tree.next(parent) {
            let notes = tree.notes(node);
            if has_text(&notes.intro) {
                rows.push(Row::Intro(node));
            }
            if tree.position(parent).begins_move() {
                rows.push(Row::Pair { first: Some(node), second: None });
            } else if let Some(Row::Pair { second, .. }) = rows.last_mut() {
                *second = Some(node);
            } else {
                rows.push(Row::Pair { first: None, second: Some(node) });
            }
            if has_text(&notes.comment) {
                rows.push(Row::Comment(node));
            }
        }
        if tree.variations(parent).next().is_some() {
            add_variations(&mut rows, tree, parent, folded);
        }
    }
    rows
}

/// It keeps a stack of its own, since variations can be nested deeper than calls can.
fn add_variations(rows: &mut Vec<Row>, tree: &Tree, parent: NodeId, folded: &HashSet<NodeId>) {
    let mut waiting = Vec::new();
    push_variations(&mut waiting, tree, parent, 1);
    while let Some(mut run) = waiting.pop() {
        if !(run.opens && folded.contains(&run.nodes[0])) {
            extend(&mut run, tree, &mut waiting);
        }
        rows.push(Row::Run(run));
    }
}

/// The first of them ends up on top.
fn push_variations(waiting: &mut Vec<Run>, tree: &Tree, parent: NodeId, depth: usize) {
    let below = waiting.len();
    waiting.extend(tree.variations(parent).map(|node| Run { depth, nodes: vec![node], opens: true }));
    waiting[below..].reverse();
}

/// Adds moves to a run that has only its first, and leaves what comes after it `waiting`.
fn extend(run: &mut Run, tree: &Tree, waiting: &mut Vec<Run>) {
    let mut last = run.nodes[0];
    let mut letters = 0;
    loop {
        let notes = tree.notes(last);
        letters += LETTERS_A_MOVE + notes.intro.len() + notes.comment.len();
        // The rivals of a variation's first move are listed beside it, and not within it.
        let is_first = run.opens && run.nodes.len() == 1;
        let fork = tree.parent(last).filter(|&parent| !is_first && tree.variations(parent).next().is_some());
        let next = tree.next(last);
        if fork.is_none()
            && letters <= LONGEST_RUN
            && let Some(next) = next
        {
            run.nodes.push(next);
            last = next;
            continue;
        }
        if let Some(next) = next {
            waiting.push(Run { depth: run.depth, nodes: vec![next], opens: false });
        }
        if let Some(fork) = fork {
            push_variations(waiting, tree, fork, run.depth + 1);
        }
        return;
    }
}
