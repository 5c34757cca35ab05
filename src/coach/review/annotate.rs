//! Writes a review into its game, as marks, comments and better lines.

use super::{Review, Reviewed};
use crate::coach::explain::{Explanation, Point};
use crate::coach::trail::Trail;
use crate::format::LONGEST_COMMENT;
use crate::game::{Mark, NodeId, Notes, Tree};
use crate::rules::Move;

/// A better line is given for this many plies, and on to the end of any captures.
const SHOWN: usize = 8;

/// Opens a review's reason in a comment: `(Shashki ??: It gives a piece away.)`. The mark is named if it is the
/// review's too. So a later review can take both out, and leave people's own.
const SIGNATURE: &str = "(Shashki";

/// A variation that a review added, so that the next review can take it out again.
#[derive(Clone, Debug, PartialEq)]
pub struct AddedLine {
    /// The place in the main line, from 0, of the move that it replaces.
    pub place: usize,
    pub moves: Vec<Move>,
}

/// A comment, with a review's reason taken out.
pub struct Unsigned {
    pub comment: String,
    /// The sentences that were taken out.
    pub reason: String,
    /// The mark that the review made.
    mark: Option<Mark>,
}

impl Unsigned {
    /// `None` if the comment has no reason of a review's.
    pub fn of(comment: &str) -> Option<Self> {
        let (before, rest) = comment.split_once(SIGNATURE)?;
        let (reason, after) = rest.split_once(')')?;
        let (sign, sentences) = reason.split_once(':')?;
        let mark = Mark::from_text(sign.trim());
        if mark.is_none() && !sign.is_empty() {
            return None;
        }
        let comment = format!("{}{after}", before.trim_end()).trim().to_owned();
        Some(Self { comment, reason: sentences.trim().to_owned(), mark })
    }
}

/// A comment as it is edited: a person's own text, apart from any reason that a review has put after it.
pub struct CommentParts<'a> {
    pub own: &'a str,
    signed: &'a str,
}

impl<'a> CommentParts<'a> {
    /// A reason that has other text after it counts as part of the person's own.
    pub fn of(comment: &'a str) -> Self {
        let (before, signed) = comment.split_at(comment.find(SIGNATURE).unwrap_or(comment.len()));
        if !Unsigned::of(signed).is_some_and(|rest| rest.comment.is_empty()) {
            return Self { own: comment, signed: "" };
        }
        Self { own: before.strip_suffix(' ').unwrap_or(before), signed }
    }

    /// The whole comment, with `own` in place of the person's text.
    pub fn with_own(&self, own: &str) -> String {
        let gap = if own.is_empty() || self.signed.is_empty() { "" } else { " " };
        format!("{own}{gap}{}", self.signed)
    }
}

impl Review {
    /// Writes each move's mark and reason in place of an earlier review's, and adds the better lines that are missing.
    pub fn annotate(&self, tree: &mut Tree, say: impl Fn(&Explanation) -> String) {
        for reviewed in &self.moves {
            reviewed.sign(tree.notes_mut(reviewed.node), &say);
            let Some(mut at) = tree.parent(reviewed.node) else { continue };
            for mv in reviewed.missing_line(tree) {
                at = tree.add_legal(at, &mv);
            }
        }
    }
}

impl Reviewed {
    /// Writes the mark and the reason in place of an earlier review's. A person's mark and comment stay.
    pub fn sign(&self, notes: &mut Notes, say: impl Fn(&Explanation) -> String) {
        if let Some(Unsigned { comment, mark, .. }) = Unsigned::of(&notes.comment) {
            notes.comment = comment;
            notes.marks.retain(|&kept| Some(kept) != mark);
        }
        let Some(mark) = self.judged.mark() else { return };
        let mut sign = String::new();
        if !notes.marks.iter().any(|mark| mark.judges_move()) {
            notes.marks.insert(0, mark);
            sign = format!(" {mark}");
        }
        let Some(why) = &self.judged.explanation else { return };
        let comment = format!("{} {SIGNATURE}{sign}: {})", notes.comment, say(why));
        if comment.chars().count() <= LONGEST_COMMENT {
            notes.comment = comment.trim_start().to_owned();
        }
    }

    /// The better line of a marked move. It is empty if the game has the better move already.
    pub fn missing_line(&self, tree: &Tree) -> Vec<Move> {
        let Some((_, parent)) = self.judged.mark().zip(tree.parent(self.node)) else { return Vec::new() };
        let best = self.judged.best.moves[0];
        if tree.children(parent).any(|child| tree.last_move(child) == Some(best)) {
            return Vec::new();
        }
        better_line(self, tree, parent)
    }
}

fn better_line(reviewed: &Reviewed, tree: &Tree, parent: NodeId) -> Vec<Move> {
    // A gain that the coach says was missed must be there to see.
    if let Some(why) = &reviewed.judged.explanation
        && matches!(why.point, Point::Misses(_))
    {
        return why.line.clone();
    }
    let trail = Trail::new(&tree.history(parent), &reviewed.judged.best.moves);
    let quiet = (1..=trail.next_quiet(SHOWN)).rev().find(|&ply| trail.is_quiet(ply));
    trail.moves()[..quiet.unwrap_or(trail.plies())].to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_typed_before_a_reason_comes_back_letter_for_letter() {
        let reason = "(Shashki ??: It gives a piece away.)";
        for own in ["", " ", "In time ", "In time trouble (two seconds).\n"] {
            let whole = CommentParts::of(reason).with_own(own);
            assert_eq!(CommentParts::of(&whole).own, own);
            assert_eq!(Unsigned::of(&whole).unwrap().reason, "It gives a piece away.");
        }
        assert_eq!(CommentParts::of("(Shashki is a game) and more").own, "(Shashki is a game) and more");
    }
}
