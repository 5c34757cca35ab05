//! Grows a game's tree from the best reading of its main line, and then of each bracket.

use super::choices::{Scope, plies_of};
use super::costs;
use super::guess::{Guess, Placing};
use super::outline::{Item, Outline, Role};
use super::prose::notes_of;
use super::search::{Found, search};
use super::spots::{Numbering, SpotId, Spots};
use super::token::{Break, joined, quoted};
use super::walk::Walk;
use crate::format::{Doubt, Warning};
use crate::game::{NodeId, Notes, Outcome, Tree};
use crate::rules::Position;
use std::ops::Range;

/// A bracket with moves in it, which waits until the line around it has been read.
pub struct Bracket {
    pub inside: Range<usize>,
    /// After the move that it follows.
    pub last: SpotId,
    /// A comment before it that belongs to its first move.
    pub waiting: Notes,
}

pub struct Built {
    pub tree: Tree,
    pub result: Option<Outcome>,
    /// The result is `0-0`.
    pub is_forfeit: bool,
    pub warnings: Vec<Warning>,
    /// Every move stands where PDN would have it.
    pub is_regular: bool,
}

pub struct Builder<'a> {
    pub outline: &'a Outline<'a>,
    pub spots: Spots,
    pub built: Built,
    pub numbering: Numbering,
    allows_gaps: bool,
}

/// `starts` are the positions that the game may begin from, the likeliest first.
pub fn build(outline: &Outline, starts: &[Position]) -> Result<Built, Break> {
    let range = 0..outline.tokens.len();
    let items = outline.items(range.clone());
    let mut spots = Spots::with_capacity(items.len() + 2);
    let numbering = Numbering { lead: (!outline.has_position).then_some(0), slip: 0 };
    let guesses = starts.iter().zip([0, costs::OTHER_SIDE_STARTS]);
    let guesses = guesses.map(|(&start, cost)| Guess::new(spots.root(start), numbering, cost)).collect();
    let is_usual_start = starts[0] == Position::start(starts[0].rules());
    let allows_gaps = outline.is_composed || !is_usual_start;
    let found = search(&scope(outline, &items, false, allows_gaps), &mut spots, &items, guesses)?;

    let root = found.guess.anchor;
    spots[root].node = Some(Tree::ROOT);
    let tree = Tree::new(spots[root].position);
    let built = Built { tree, result: None, is_forfeit: false, warnings: Vec::new(), is_regular: true };
    let mut builder = Builder { outline, spots, built, numbering: found.guess.numbering, allows_gaps };
    builder.plant(&found, &items);
    let whole = Bracket { inside: range, last: root, waiting: Notes::default() };
    let mut brackets = Walk::through(&mut builder, whole, &items, &found, false);
    let tip = builder.node(found.guess.main);
    builder.built.tree.set_tip(tip);
    brackets.reverse();
    while let Some(bracket) = brackets.pop() {
        brackets.extend(builder.read_bracket(bracket).into_iter().rev());
    }
    Ok(builder.built)
}

fn scope<'a>(outline: &'a Outline, items: &[Item], in_brackets: bool, allows_gaps: bool) -> Scope<'a> {
    let has_replies = outline.is_composed && items.iter().any(|item| matches!(item.role, Role::Reply(_)));
    Scope { outline, in_brackets, has_replies, allows_gaps }
}

impl Builder<'_> {
    /// The node of a spot, which is added to the tree if it is new.
    pub fn node(&mut self, spot: SpotId) -> NodeId {
        if let Some(node) = self.spots[spot].node {
            return node;
        }
        let Some((before, mv)) = self.spots[spot].reached else { return Tree::ROOT };
        // Spots are planted in order, so at most a reply that was put in is still missing.
        let parent = self.node(before);
        let node = self.built.tree.add_legal(parent, &mv);
        self.spots[spot].node = Some(node);
        node
    }

    pub fn warn(&mut self, token: usize, doubt: Doubt) {
        self.built.warnings.push(Warning { line: self.outline.tokens[token].line, doubt });
    }

    /// Adds a reading's main line before any of its variations, so that it comes first.
    fn plant(&mut self, found: &Found, items: &[Item]) {
        for step in &found.steps {
            if let Placing::Main(spot) = step.placing {
                self.node(spot);
            }
        }
        self.built.is_regular &= found.guess.cost == 0;
        if let Some(index) = found.unsure {
            let item = &items[index];
            self.warn(item.token, Doubt::Unsure(quoted(&self.outline.tokens[item.lead..=item.token])));
        }
    }

    /// Reads one bracket, and gives the brackets within it.
    fn read_bracket(&mut self, bracket: Bracket) -> Vec<Bracket> {
        let items = self.outline.items(bracket.inside.clone());
        let usual = self.spots.parent(bracket.last).unwrap_or(bracket.last);
        let mut guesses = vec![Guess::new(usual, self.numbering, 0)];
        let mut others = vec![bracket.last];
        if let Some(number) = items.first().and_then(|item| item.number) {
            let pointed = |(ply, _)| self.spots.earlier(bracket.last, ply);
            others.extend(plies_of(number, self.numbering).filter_map(pointed));
        }
        for anchor in others {
            if guesses.iter().all(|guess| guess.anchor != anchor) {
                guesses.push(Guess::new(anchor, self.numbering, costs::UNUSUAL_ANCHOR));
            }
        }
        let scope = scope(self.outline, &items, true, self.allows_gaps);
        match search(&scope, &mut self.spots, &items, guesses) {
            Ok(found) => {
                self.plant(&found, &items);
                self.built.is_regular &= found.guess.has_started() && usual != bracket.last;
                if let Some(first) = items.first()
                    && found.guess.has_started()
                    && found.guess.anchor != usual
                    && !first.context.is_led
                {
                    self.warn(first.token, Doubt::PlacedByNumber(quoted(&self.outline.tokens[bracket.inside.clone()])));
                }
                Walk::through(self, bracket, &items, &found, true)
            }
            Err(fault) => {
                self.built.warnings.push(Warning { line: fault.line, doubt: Doubt::BadVariation(fault.problem) });
                self.keep_as_comment(bracket);
                Vec::new()
            }
        }
    }

    fn keep_as_comment(&mut self, bracket: Bracket) {
        let with_brackets = &self.outline.tokens[bracket.inside.start - 1..=bracket.inside.end];
        let node = self.node(bracket.last);
        let notes = self.built.tree.notes_mut(node);
        notes.append(bracket.waiting);
        notes.append(notes_of(&joined(with_brackets)));
    }
}
