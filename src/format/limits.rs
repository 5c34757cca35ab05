//! The most that one game in a file may hold.

use super::Problem;
use crate::game::{Game, Notes, Tree};

/// Moves, in all the lines of one game.
pub const MOST_MOVES: usize = 100_000;
/// Variations within one another, in PDN.
pub const DEEPEST: usize = 10_000;
/// Characters of one move's comment, in PDN.
pub const LONGEST_COMMENT: usize = 100_000;
/// Tags of one game, in PDN.
pub const MOST_TAGS: usize = 1_000;

/// Whether the game, once written in any format, can be read again. It costs one walk of the tree.
pub fn check_limits(game: &Game) -> Result<(), Problem> {
    if super::pdn::count_tags(game) > MOST_TAGS {
        return Err(Problem::TooManyTags(MOST_TAGS));
    }
    let tree = &game.tree;
    let mut moves = 0;
    // Each node waits with the number of brackets that PDN has open around it.
    let mut waiting = vec![(Tree::ROOT, 0)];
    while let Some((node, depth)) = waiting.pop() {
        check_notes(tree.notes(node))?;
        if depth > DEEPEST {
            return Err(Problem::TooDeep(DEEPEST));
        }
        // Moves that were taken back stand in a bracket of their own.
        let depth = depth + usize::from(node == tree.tip() && node != Tree::ROOT);
        for (index, child) in tree.children(node).enumerate() {
            waiting.push((child, depth + usize::from(index > 0)));
            moves += 1;
        }
        if moves > MOST_MOVES {
            return Err(Problem::TooLong(MOST_MOVES));
        }
    }
    Ok(())
}

pub(super) fn check_notes(notes: &Notes) -> Result<(), Problem> {
    if is_too_long(&notes.intro) || is_too_long(&notes.comment) {
        return Err(Problem::LongComment(LONGEST_COMMENT));
    }
    Ok(())
}

pub(super) fn is_too_long(comment: &str) -> bool {
    comment.len() > LONGEST_COMMENT && comment.chars().nth(LONGEST_COMMENT).is_some()
}
