//! The tree of moves. It is an arena, and every walk over it is a loop, so depth is no limit.

use super::Notes;
use super::blocks::Blocks;
use crate::rules::{History, Move, Position};
use std::iter::successors;

/// In plies. Every draw count runs out long before this, so the rules need no earlier past.
const LONGEST_PAST: usize = 1000;

/// A position in a [`Tree`]. It stays valid for that tree and its clones, even once it is removed;
/// with any other tree, methods may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(u32);

/// One position of the game, with the move that led to it.
#[derive(Clone, Debug)]
struct Node {
    position: Position,
    /// The node before, and the move from it.
    reached: Option<(NodeId, Move)>,
    ply: u32,
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    notes: Option<Box<Notes>>,
}

/// Legal moves from a start position, with variations.
///
/// The main line follows first children as far as the [`tip`](Self::tip). Moves beyond the tip
/// have been taken back, and count as a variation.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Blocks<Node>,
    tip: NodeId,
}

impl Tree {
    /// The start position's node.
    pub const ROOT: NodeId = NodeId(0);

    /// A tree with no moves.
    pub fn new(start: Position) -> Self {
        let root = Node { position: start, reached: None, ply: 0, first_child: None, next_sibling: None, notes: None };
        Self { nodes: Blocks::new(root), tip: Self::ROOT }
    }

    fn node(&self, id: NodeId) -> &Node {
        self.nodes.get(id.0 as usize)
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        self.nodes.get_mut(id.0 as usize)
    }

    /// The position before any move.
    pub fn start(&self) -> &Position {
        self.position(Self::ROOT)
    }

    /// The end of the main line.
    pub fn tip(&self) -> NodeId {
        self.tip
    }

    /// The position at `node`.
    pub fn position(&self, node: NodeId) -> &Position {
        &self.node(node).position
    }

    /// The move that led to `node`.
    pub fn last_move(&self, node: NodeId) -> Option<Move> {
        self.node(node).reached.map(|(_, mv)| mv)
    }

    /// The node before `node`.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).reached.map(|(parent, _)| parent)
    }

    /// How many moves lead to `node`.
    pub fn ply(&self, node: NodeId) -> usize {
        self.node(node).ply as usize
    }

    /// The number, on a scoresheet, of the move that is to be made at `node`.
    pub fn move_number(&self, node: NodeId) -> usize {
        (self.ply(node) + usize::from(!self.start().begins_move())) / 2 + 1
    }

    /// The nodes one move on, the chief one first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(self.node(node).first_child, |&child| self.node(child).next_sibling)
    }

    /// The next node of the line that `node` is in. The main line has none after its tip.
    pub fn next(&self, node: NodeId) -> Option<NodeId> {
        if node == self.tip { None } else { self.node(node).first_child }
    }

    /// The nodes after `node` in its line.
    pub fn line_after(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(self.next(node), |&node| self.next(node))
    }

    /// The first nodes of the other lines that leave `node`.
    pub fn variations(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        self.children(node).skip(usize::from(node != self.tip))
    }

    /// The nodes of the main line, without the root.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.line_after(Self::ROOT)
    }

    /// The moves that lead from the start to `node`.
    pub(crate) fn moves_to(&self, node: NodeId) -> Vec<Move> {
        let mut moves: Vec<_> = self.back_from(node).filter_map(|node| self.last_move(node)).collect();
        moves.reverse();
        moves
    }

    /// The moves after `node` in its line.
    pub(crate) fn moves_after(&self, node: NodeId) -> Vec<Move> {
        self.line_after(node).filter_map(|node| self.last_move(node)).collect()
    }

    /// Whether it starts from the usual position.
    pub(crate) fn starts_as_usual(&self) -> bool {
        *self.start() == Position::start(self.start().rules())
    }

    /// `node`, then each node before it, back to the root.
    pub fn back_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(node), |&node| self.parent(node))
    }

    /// Whether `node` is the root or in the main line.
    pub fn is_main(&self, node: NodeId) -> bool {
        self.back_from(self.tip).any(|main| main == node)
    }

    /// Every node, the root too, each before its children.
    pub fn walk(&self) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(Self::ROOT), |&node| {
            self.node(node).first_child.or_else(|| self.back_from(node).find_map(|node| self.node(node).next_sibling))
        })
    }

    /// The position at `node`, with what the draw rules need of its past.
    pub fn history(&self, node: NodeId) -> History {
        // Every count starts again when the material changes.
        let changed = |node: &NodeId| self.last_move(*node).is_none_or(|mv| mv.ply().changes_material());
        let since: Vec<_> = self.back_from(node).take_while(|node| !changed(node)).take(LONGEST_PAST).collect();
        let first = since.last().and_then(|&first| self.parent(first)).unwrap_or(node);
        let mut history = History::new(*self.position(first));
        for mv in since.iter().rev().filter_map(|&node| self.last_move(node)) {
            history.advance(&mv);
        }
        history
    }

    /// The notes at `node`.
    pub fn notes(&self, node: NodeId) -> &Notes {
        self.node(node).notes.as_deref().unwrap_or(Notes::NONE)
    }

    /// The notes at `node`, to be changed.
    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.node_mut(node).notes.get_or_insert_default()
    }

    /// Plays `mv` at the tip, as the main line. `None` if it is not legal.
    pub fn push(&mut self, mv: &Move) -> Option<NodeId> {
        let node = self.add(self.tip, mv)?;
        self.put_first(node);
        self.tip = node;
        Some(node)
    }

    /// The node after `mv` at `parent`, which is added last if it is new. The main line stays as
    /// it is. `None` if the move is not legal.
    pub fn add(&mut self, parent: NodeId, mv: &Move) -> Option<NodeId> {
        self.position(parent).is_legal(mv).then(|| self.add_legal(parent, mv))
    }

    pub(crate) fn add_legal(&mut self, parent: NodeId, mv: &Move) -> NodeId {
        if let Some(known) = self.children(parent).find(|&child| self.last_move(child).as_ref() == Some(mv)) {
            return known;
        }
        let id = NodeId(self.nodes.len() as u32);
        match self.children(parent).last() {
            Some(last) => self.node_mut(last).next_sibling = Some(id),
            None => self.node_mut(parent).first_child = Some(id),
        }
        let position = self.position(parent).after(mv);
        let ply = self.node(parent).ply + 1;
        let reached = Some((parent, *mv));
        self.nodes.push(Node { position, reached, ply, first_child: None, next_sibling: None, notes: None });
        id
    }

    /// Makes the way to `node` the main line, and ends it there. No move is lost.
    pub fn set_tip(&mut self, node: NodeId) {
        let mut on_the_way = node;
        while let Some(parent) = self.parent(on_the_way) {
            if self.node(parent).first_child != Some(on_the_way) {
                self.put_first(on_the_way);
            }
            on_the_way = parent;
        }
        self.tip = node;
    }

    /// The first node of the variation that `node` is in; `None` in the main line.
    fn variation_start(&self, node: NodeId) -> Option<NodeId> {
        self.back_from(node).find(|&node| self.parent(node).is_some_and(|parent| self.next(parent) != Some(node)))
    }

    /// Puts the variation that `node` is in before the line that it leaves.
    pub fn promote(&mut self, node: NodeId) {
        let Some(start) = self.variation_start(node) else { return };
        if self.parent(start).is_some_and(|parent| self.is_main(parent)) {
            self.set_tip(self.line_after(start).last().unwrap_or(start));
        } else {
            self.put_first(start);
        }
    }

    /// Removes `node` and all that follows it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        if self.is_main(node) {
            self.tip = parent;
        }
        self.unlink(parent, node);
    }

    /// Gives `parent` these children, in this order. They must have been its children once.
    pub(crate) fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        self.node_mut(parent).first_child = children.first().copied();
        for (index, &child) in children.iter().enumerate() {
            self.node_mut(child).next_sibling = children.get(index + 1).copied();
        }
    }

    fn unlink(&mut self, parent: NodeId, node: NodeId) {
        let after = self.node_mut(node).next_sibling.take();
        let before = self.children(parent).find(|&child| self.node(child).next_sibling == Some(node));
        if let Some(before) = before {
            self.node_mut(before).next_sibling = after;
        } else if self.node(parent).first_child == Some(node) {
            self.node_mut(parent).first_child = after;
        }
    }

    fn put_first(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        self.unlink(parent, node);
        self.node_mut(node).next_sibling = self.node_mut(parent).first_child.replace(node);
    }
}

/// Trees are equal if they have the same lines in the same order, with the same notes.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn described(tree: &Tree) -> impl Iterator<Item = (usize, Option<Move>, &Notes, bool)> {
            tree.walk().map(|node| (tree.ply(node), tree.last_move(node), tree.notes(node), node == tree.tip))
        }
        self.start() == other.start() && described(self).eq(described(other))
    }
}

impl Eq for Tree {}
