//! The puzzles of one rule set, and which kinds they still lack. The limits are shares, so any size is balanced.

use crate::coach::puzzle::{Goal, Likeness, Puzzle, Theme};
use crate::rules::Rules;
use std::collections::BTreeMap;

/// A theme is rare while it has fewer puzzles than this.
const ENOUGH_OF_A_THEME: usize = 60;
/// A solution of this many plies is long.
const LONG: usize = 7;
/// One of this many is very long, and always welcome.
const VERY_LONG: usize = 11;
/// A position with no more pieces than this is in the tables.
const TINY: u32 = 5;
/// Every limit allows this many more, so that a small set can grow.
const SPARE: f32 = 12.0;
/// The greatest share of puzzles that have the same themes and length.
const SHARE_ALIKE: f32 = 0.07;

/// A kind of puzzle, and the greatest share of a collection that it may have.
struct Limit {
    is_of_kind: fn(&Puzzle) -> bool,
    share: f32,
    /// In the other games, which have far fewer puzzles, long forced lines are not insisted on.
    share_elsewhere: f32,
}

const LIMITS: [Limit; 4] = [
    Limit { is_of_kind: |puzzle| puzzle.solution.len() == 3, share: 0.32, share_elsewhere: 0.55 },
    Limit { is_of_kind: |puzzle| puzzle.solution.len() < LONG, share: 0.655, share_elsewhere: 0.85 },
    Limit { is_of_kind: |puzzle| puzzle.start.board().piece_count() <= TINY, share: 0.16, share_elsewhere: 0.4 },
    Limit { is_of_kind: |puzzle| puzzle.goal() == Goal::Draw, share: 0.04, share_elsewhere: 0.04 },
];

/// The counts that say what is lacking.
pub struct Collection {
    rules: Rules,
    size: usize,
    of_kinds: [usize; LIMITS.len()],
    of_themes: BTreeMap<Theme, usize>,
    alike: BTreeMap<Pattern, usize>,
    /// Of the puzzles of all rule sets, since those of one game are set together.
    likenesses: Vec<Likeness>,
}

/// What makes puzzles feel alike, wherever their pieces stand.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pattern {
    themes: Vec<Theme>,
    plies: usize,
}

impl Pattern {
    fn of(puzzle: &Puzzle) -> Self {
        Self { themes: puzzle.themes.clone(), plies: puzzle.solution.len() }
    }
}

impl Collection {
    pub fn of(rules: Rules, puzzles: &[Puzzle]) -> Self {
        let mut collection = Self {
            rules,
            size: 0,
            of_kinds: [0; _],
            of_themes: BTreeMap::new(),
            alike: BTreeMap::new(),
            likenesses: Vec::new(),
        };
        for puzzle in puzzles {
            collection.add(puzzle);
        }
        collection
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn add(&mut self, puzzle: &Puzzle) {
        self.likenesses.push(Likeness::of(puzzle));
        if puzzle.start.rules() != self.rules {
            return;
        }
        self.size += 1;
        for (count, limit) in self.of_kinds.iter_mut().zip(&LIMITS) {
            *count += usize::from((limit.is_of_kind)(puzzle));
        }
        for &theme in &puzzle.themes {
            *self.of_themes.entry(theme).or_default() += 1;
        }
        *self.alike.entry(Pattern::of(puzzle)).or_default() += 1;
    }

    /// The themes that it has, but too few of.
    pub fn rare_themes(&self) -> Vec<Theme> {
        self.of_themes.keys().copied().filter(|&theme| self.is_rare(theme)).collect()
    }

    fn is_rare(&self, theme: Theme) -> bool {
        self.of_themes.get(&theme).is_none_or(|&count| count < ENOUGH_OF_A_THEME)
    }

    /// Whether the puzzle is of a kind that is lacking, and like none that is there.
    pub fn wants(&self, puzzle: &Puzzle) -> bool {
        let is_scarce = puzzle.solution.len() >= VERY_LONG || puzzle.themes.iter().any(|&theme| self.is_rare(theme));
        let is_favoured = is_scarce && self.rules == Rules::Russian;
        if puzzle.themes.is_empty() || !(is_favoured || self.has_room_for(puzzle)) {
            return false;
        }
        let likeness = Likeness::of(puzzle);
        !self.likenesses.iter().any(|other| other.resembles(&likeness))
    }

    fn has_room_for(&self, puzzle: &Puzzle) -> bool {
        let is_below = |count: usize, share: f32| (count as f32) < SPARE + share * self.size as f32;
        for (&count, limit) in self.of_kinds.iter().zip(&LIMITS) {
            let share = if self.rules == Rules::Russian { limit.share } else { limit.share_elsewhere };
            if (limit.is_of_kind)(puzzle) && !is_below(count, share) {
                return false;
            }
        }
        is_below(self.alike.get(&Pattern::of(puzzle)).copied().unwrap_or(0), SHARE_ALIKE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::puzzle::puzzles;

    #[test]
    fn a_puzzle_is_wanted_once() {
        let puzzle = &puzzles()[0];
        let mut collection = Collection::of(Rules::Russian, &[]);
        assert!(collection.wants(puzzle));
        collection.add(puzzle);
        assert!(!collection.wants(puzzle));
    }

    #[test]
    fn short_puzzles_leave_room_for_long_ones() {
        let is_plain = |puzzle: &&Puzzle| puzzle.themes.contains(&Theme::TwoForOne) && puzzle.solution.len() == 3;
        let short: Vec<_> = puzzles().iter().filter(is_plain).take(101).cloned().collect();
        let collection = Collection::of(Rules::Russian, &short[1..]);
        assert!(!collection.has_room_for(&short[0]));
        assert!(collection.has_room_for(puzzles().iter().find(|puzzle| puzzle.solution.len() == LONG).unwrap()));
    }
}
