//! Lays a tree out as the rows of a scoresheet, with variations below the move that they replace.

use crate::game::{NodeId, Tree};
use crate::rules::Side;
use crate::ui::long_text::LONGEST_PARAGRAPH;
use std::collections::HashSet;
use std::ops::Range;

/// What the list lays out at once, in letters. A game that comes to more is shown a page at a time.
const PAGE: usize = 60_000;
/// A move costs about as much to lay out as this many letters.
const MOVE: usize = 40;
const LONGEST_RUN: usize = PAGE / 4;

pub enum Row {
    /// Of the main line. Either may be missing where a comment or a variation comes between.
    Pair([Option<NodeId>; 2]),
    /// The comment on a main-line move, or with `before` its intro.
    Comment { node: NodeId, before: bool },
    /// Moves of a variation, up to its end or the next variation within it.
    Run { depth: usize, nodes: Vec<NodeId>, opens: bool },
}

impl Row {
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        let (pair, run): (&[Option<NodeId>], &[NodeId]) = match self {
            Self::Pair(pair) => (pair, &[]),
            Self::Comment { .. } => (&[], &[]),
            Self::Run { nodes, .. } => (&[], nodes),
        };
        pair.iter().flatten().chain(run).copied()
    }
}

fn cost(tree: &Tree, node: NodeId) -> usize {
    let notes = tree.notes(node);
    MOVE + notes.intro.len().min(LONGEST_PARAGRAPH) + notes.comment.len().min(LONGEST_PARAGRAPH)
}

/// The rows of the page that `cursor` is on.
pub fn page(tree: &Tree, rows: &[Row], cursor: NodeId) -> Range<usize> {
    let mut start = 0;
    let mut filled = 0;
    let mut has_cursor = cursor == Tree::ROOT;
    for (index, row) in rows.iter().enumerate() {
        // A comment stays with its move.
        let follows_intro = index > 0 && matches!(rows[index - 1], Row::Comment { before: true, .. });
        if filled > PAGE && !follows_intro && !matches!(row, Row::Comment { before: false, .. }) {
            if has_cursor {
                return start..index;
            }
            start = index;
            filled = 0;
        }
        for node in row.moves() {
            filled += cost(tree, node);
            has_cursor |= node == cursor;
        }
    }
    start..rows.len()
}

/// A folded variation shows only its first move, unless it holds `cursor`.
pub fn rows(tree: &Tree, folded: &HashSet<NodeId>, cursor: NodeId) -> Vec<Row> {
    let open: HashSet<_> = tree.back_from(cursor).filter_map(|node| tree.parent(node)).collect();
    let is_folded = |node: NodeId| folded.contains(&node) && !open.contains(&node);
    let comment = |node, before| {
        let text = if before { &tree.notes(node).intro } else { &tree.notes(node).comment };
        (!text.trim().is_empty()).then_some(Row::Comment { node, before })
    };
    let mut rows = Vec::from_iter(comment(Tree::ROOT, false));
    for parent in std::iter::once(Tree::ROOT).chain(tree.main_line()) {
        if let Some(node) = tree.next(parent) {
            rows.extend(comment(node, true));
            match (tree.position(parent).turn(), rows.last_mut()) {
                (Side::Black, Some(Row::Pair([_, black]))) => *black = Some(node),
                (Side::Black, _) => rows.push(Row::Pair([None, Some(node)])),
                (Side::White, _) => rows.push(Row::Pair([Some(node), None])),
            }
            rows.extend(comment(node, false));
        }
        let opening = |parent, depth| {
            tree.variations(parent).map(|node| (node, depth, true)).collect::<Vec<_>>().into_iter().rev()
        };
        let mut waiting: Vec<_> = opening(parent, 1).collect();
        while let Some((first, depth, opens)) = waiting.pop() {
            let mut nodes = vec![first];
            let forks = |node| {
                tree.parent(node)
                    .filter(|&parent| !(opens && node == first) && tree.variations(parent).next().is_some())
            };
            let mut last = first;
            let mut filled = cost(tree, first);
            while !(opens && is_folded(first)) {
                if let Some(fork) = forks(last) {
                    waiting.extend(tree.next(last).map(|next| (next, depth, false)));
                    waiting.extend(opening(fork, depth + 1));
                    break;
                }
                let Some(next) = tree.next(last) else { break };
                if filled > LONGEST_RUN {
                    waiting.push((next, depth, false));
                    break;
                }
                filled += cost(tree, next);
                nodes.push(next);
                last = next;
            }
            rows.push(Row::Run { depth, nodes, opens });
        }
    }
    rows
}
