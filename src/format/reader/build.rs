//! Grows a game's tree from the best reading of its main line, and then of each bracket.

use super::attempts::Scope;
use super::builder::{Bracket, Builder, Built};
use super::choices::plies_of;
use super::context::Gap;
use super::costs;
use super::guess::{Guess, Placing};
use super::outline::{Item, Outline, Role};
use super::prose::notes_of;
use super::search::{Found, search};
use super::spots::{Numbering, Spots};
use super::token::{Break, joined, quoted};
use super::vocabulary::Cue;
use super::walk::Walk;
use crate::format::{Doubt, Warning};
use crate::game::{Notes, Tree};
use crate::rules::{Position, Rules};

/// Reads a game's moves. `starts` are the positions that the game may begin from, the likeliest first.
pub fn build(outline: &Outline, starts: &[Position]) -> Result<Built, Break> {
    let range = 0..outline.tokens.len();
    let items = outline.items(range.clone());
    let mut spots = Spots::with_capacity(items.len() + 2);
    let numbering = Numbering { lead: (!outline.has_position).then_some(0), slip: 0 };
    // English problems with White to move are often numbered as if White moved first.
    let begins_pair = starts[0].rules() == Rules::English && outline.has_position && opens_with_pair(&items);
    let guesses = starts.iter().zip([0, costs::OTHER_SIDE_STARTS]);
    let guesses = guesses.map(|(&start, cost)| Guess::new(spots.root(start, begins_pair), numbering, cost)).collect();
    let is_usual_start = starts[0] == Position::start(starts[0].rules());
    let allows_gaps = outline.is_composed || !is_usual_start;
    let has_replies = has_replies(outline, &items);
    let scope = Scope { outline, in_brackets: false, has_replies, allows_gaps };
    let mut found = search(&scope, &mut spots, &items, guesses)?;
    if found.unsure.is_none() {
        found.unsure = ending_in_prose(&found, &items);
    }

    let root = found.guess.anchor;
    spots[root].node = Some(Tree::ROOT);
    let tree = Tree::new(spots[root].position);
    let built = Built { tree, result: None, is_forfeit: false, warnings: Vec::new(), is_regular: true };
    let mut builder = Builder { outline, spots, built, numbering: found.guess.numbering, allows_gaps };
    builder.plant(&found, &items);
    let whole = Bracket { inside: range, last: root, waiting: Notes::default() };
    let mut brackets = Walk::through(&mut builder, whole, &items, &found, &scope);
    let tip = builder.node(found.guess.main);
    builder.built.tree.set_tip(tip);
    brackets.reverse();
    while let Some(bracket) = brackets.pop() {
        brackets.extend(builder.read_bracket(bracket).into_iter().rev());
    }
    Ok(builder.built)
}

/// The item from which a game ends with a few moves that a sentence leads up to. Anywhere else the next move of the
/// game shows whether such moves were played; here nothing does.
fn ending_in_prose(found: &Found, items: &[Item]) -> Option<usize> {
    /// A sentence that cites a line seldom gives more plies than this.
    const LONGEST_CITATION: usize = 6;
    let is_main = |&index: &usize| matches!(found.steps[index].placing, Placing::Main(_));
    let mut backward = (0..items.len()).rev().filter(is_main);
    let opens_run = |item: &Item| item.context.gap >= Gap::Sentence || (item.context.is_led && item.number.is_some());
    let opening = backward.by_ref().take(LONGEST_CITATION).find(|&index| opens_run(&items[index]))?;
    let context = items[opening].context;
    // Where every move is told in a sentence, the last is no different.
    let has_bare_moves = backward.any(|index| !items[index].context.is_led);
    (context.is_led && context.cue != Cue::Played && has_bare_moves).then_some(opening)
}

/// Whether some of the items are a composer's replies in brackets.
fn has_replies(outline: &Outline, items: &[Item]) -> bool {
    outline.is_composed && items.iter().any(|item| matches!(item.role, Role::Reply(_)))
}

impl Builder<'_> {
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
        let has_replies = has_replies(self.outline, &items);
        let scope = Scope { outline: self.outline, in_brackets: true, has_replies, allows_gaps: self.allows_gaps };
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
                Walk::through(self, bracket, &items, &found, &scope)
            }
            Err(fault) => {
                self.built.warnings.push(Warning::at(fault.line, Doubt::BadVariation(fault.problem)));
                self.keep_as_comment(bracket);
                Vec::new()
            }
        }
    }

    /// Gives a bracket that can't be played to the move before it, as text.
    fn keep_as_comment(&mut self, bracket: Bracket) {
        let with_brackets = &self.outline.tokens[bracket.inside.start - 1..=bracket.inside.end];
        let node = self.node(bracket.last);
        let notes = self.built.tree.notes_mut(node);
        notes.append(bracket.waiting);
        notes.append(notes_of(&joined(with_brackets)));
    }
}

/// Whether the first two moves share one number.
fn opens_with_pair(items: &[Item]) -> bool {
    let [first, second, ..] = items else { return false };
    first.number.is_some_and(|number| !number.is_reply) && second.number.is_none_or(|number| number.is_reply)
}
