//! How unlikely each way of taking a move is. Legality rules readings out; these only rank the rest.

use super::context::Gap;
use super::outline::Item;
use super::vocabulary::Cue;

/// How unlikely a reading is. Clean PDN costs nothing.
pub type Cost = u32;

/// Readings that differ by no more than this are both likely, and the user is told.
pub const NEARLY_EQUAL: Cost = 15;
/// A reading that is this much worse than a sound one is given up.
pub const HOPELESS: Cost = 150;

/// The side that the text doesn't name moves first, and is not the usual one.
pub const OTHER_SIDE_STARTS: Cost = 15;
/// Black's move has its number without the dots.
pub const NO_DOTS: Cost = 15;
/// The first move has a later number, yet no position is given.
pub const STARTS_LATE: Cost = 30;
/// A bracket goes on from the move before it, or goes back further, instead of replacing that move.
pub const UNUSUAL_ANCHOR: Cost = 10;
/// A variation leaves the line that the punctuation speaks against.
pub const OTHER_LINE: Cost = 3;
/// A bracket holds the defender's reply.
pub const REPLY: Cost = 10;
/// A bracket that looks like a reply is taken as a variation, which fits nowhere either.
pub const SKIPPED_REPLY: Cost = 30;
/// Among replies in brackets, or after a comma, a bare move is taken as the defender's.
pub const BARE_DEFENCE: Cost = 30;
/// A move is left out, where composers leave them out or else where they don't.
pub const SUPPLIED_IN_COMPOSITION: Cost = 5;
pub const SUPPLIED: Cost = 20;
/// Within a variation, a move that could go on with it is only spoken of.
pub const MENTION_ASIDE: Cost = 20;
/// A variation begins to be kept as text, or goes on so.
pub const LOST: Cost = 50;
pub const STILL_LOST: Cost = 2;

/// The move is played though its number disagrees.
pub fn misnumbered(item: &Item) -> Cost {
    if item.context.has_words || item.context.gap > Gap::Line { 80 } else { 50 }
}

/// The move follows the last one of the main line, which also came last in the text.
pub fn go_on(item: &Item, is_in_prose: bool, is_square: bool, in_brackets: bool) -> Cost {
    match (item.context.cue, item.number) {
        (Cue::Played, _) => 0,
        (_, None) if in_brackets && is_in_prose => 5,
        _ if in_brackets => 0,
        (Cue::Aside, Some(_)) => 22,
        (Cue::Aside, None) => 30,
        (_, None) if is_in_prose && is_square => 30,
        (_, None) if is_in_prose => 10,
        (_, Some(_)) if item.context.is_led => 5,
        _ => 0,
    }
}

/// The main line goes on after a variation without brackets.
pub fn resume(item: &Item) -> Cost {
    match (item.context.cue, item.context.gap) {
        (Cue::Played, _) => 0,
        (Cue::Aside, _) | (_, Gap::Tight) => 40,
        (_, Gap::Words) => 30,
        (_, Gap::Line) => 20,
        (_, Gap::Sentence) => 10,
        (_, Gap::Paragraph) => 0,
    }
}

/// A variation without brackets goes on.
pub fn go_on_aside(item: &Item, is_in_prose: bool) -> Cost {
    let of_gap = match (item.context.cue, item.context.gap) {
        (Cue::Played, _) => 50,
        (Cue::Aside, Gap::Sentence | Gap::Paragraph) => 12,
        (Cue::Aside, _) | (_, Gap::Tight | Gap::Words) => 0,
        (_, Gap::Line) => 10,
        (_, Gap::Sentence) => 20,
        (_, Gap::Paragraph) => 40,
    };
    of_gap + if is_in_prose && item.number.is_none() { 5 } else { 0 }
}

/// A variation begins where its number points.
pub fn branch(item: &Item, at_the_end: bool) -> Cost {
    let context = item.context;
    let of_gap = match (context.cue, context.gap) {
        (Cue::Aside, _) => 0,
        (Cue::Played, _) => 30,
        _ if context.is_led || context.after_semicolon => 10,
        (_, Gap::Sentence) => 20,
        (_, Gap::Paragraph) => 40,
        _ => 60,
    };
    of_gap + if at_the_end { 10 } else { 0 }
}

/// Prose only speaks of the move.
pub fn mention(item: &Item, is_in_prose: bool, is_square: bool) -> Cost {
    if item.context.cue == Cue::Aside || (is_square && is_in_prose) {
        10
    } else if is_in_prose || item.before_word {
        15
    } else {
        20
    }
}
