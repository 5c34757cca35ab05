//! The coach's reasons. Each sentence says only what its `Explanation` holds.

use super::{Language, Say, Words, say};
use crate::coach::device::Device;
use crate::coach::explain::{Change, Explanation, Opening, Point};
use crate::coach::gain::Gain;
use crate::coach::praise::Praise;
use crate::coach::review::Takeaway;
use crate::coach::standing::Standing;
use crate::coach::story::Story;
use crate::format::write_square;
use crate::rules::{Kind, Move, Rules, Side};

/// With more pieces given than this, the totals would only hide what comes of them.
const MOST_GIVES_COUNTED: u32 = 3;
/// A gain within this many plies comes at once.
const AT_ONCE: usize = 3;

impl Say for Explanation {
    /// Empty if there is nothing true to say.
    fn say(&self, words: &Words) -> String {
        let device = self.point.story().and_then(|story| device(story, self.start.rules(), words));
        let parts = [opening(self, words), point(self, words), device, better_move(self, words)];
        let sentences: Vec<String> = parts.into_iter().flatten().map(|part| capitalised(&part, words)).collect();
        sentences.join(" ")
    }
}

/// The first sentence: what the move changed, or why it earns praise.
fn opening(why: &Explanation, words: &Words) -> Option<String> {
    Some(match why.opening {
        Opening::Change(change) => say!(words, &change_id(change), side = why.side()),
        Opening::Praise(Praise::OnlyMove, Standing::Won) => say!(words, "praise-only-win"),
        Opening::Praise(Praise::OnlyMove, _) => say!(words, "praise-only-defence"),
        Opening::Praise(Praise::Sacrifice, Standing::Won) => say!(words, "praise-winning-sacrifice"),
        Opening::Praise(Praise::Sacrifice, _) => say!(words, "praise-sacrifice"),
        Opening::OnlyLegalMove => say!(words, "coach-only-move"),
        Opening::Nothing => return None,
    })
}

/// The id of the message for a change of standing.
fn change_id(change: Change) -> String {
    let Change { before, after, is_proved } = change;
    let proved = if is_proved && before.changes_result(after) { "-proved" } else { "" };
    match (before, after) {
        (Standing::Worse | Standing::Level | Standing::Better, Standing::Lost) => format!("change-loses{proved}"),
        _ => format!("change-{}-{}{proved}", before.name(), after.name()),
    }
}

/// The sentence about what the lines show.
fn point(why: &Explanation, words: &Words) -> Option<String> {
    let own = |mv: &Move| words.move_name(mv, &why.start);
    let reply = |mv: &Move| words.move_name(mv, &why.start.after(&why.line[0]));
    Some(match &why.point {
        Point::Allows(story) => allows(story, &reply(&story.first), words),
        Point::Overlooks(story) => tell("why-overlooks", story, &reply(&story.first), words),
        Point::Misses(story) => tell("why-misses", story, &own(&story.first), words),
        Point::Achieves(story) => tell("why-achieves", story, &own(&story.first), words),
        Point::OpensMainRoad(mv) => say!(words, "why-main-road", first = reply(mv)),
        Point::MeetsThreat(mv) => say!(words, "why-meets-threat", first = words.move_name(mv, &why.start.passed())),
        Point::Nothing => return None,
    })
}

/// The sentence about what a move lets the other side gain, beginning with the move named `first`.
fn allows(story: &Story, first: &str, words: &Words) -> String {
    let Gain { side, takes, gets, catches, wins, .. } = story.gain;
    let taken_first = story.line[0].victims().count();
    if taken_first > 0 {
        let rest = tell("why-takes-but-allows", story, first, words);
        return say!(words, "why-takes-but", side = side, count = taken_first, rest = rest);
    }
    match catches {
        _ if !story.is_plain_capture() || gets.is_some() || wins => tell("why-allows", story, first, words),
        Some(kind) if takes == 1 => say!(words, "why-gift-crowned", side = side, kind = kind, first = first),
        _ => say!(words, "why-gift", side = side, count = takes, first = first),
    }
}

/// How soon a story's gain comes.
#[derive(Clone, Copy)]
enum Pace {
    Combination,
    /// The first move does it all.
    Now,
    Soon,
    Later,
}

impl Pace {
    fn of(story: &Story) -> Self {
        if story.is_one_combination() {
            Self::Combination
        } else if story.gain.plies <= 2 {
            Self::Now
        } else if comes_at_once(&story.gain) {
            Self::Soon
        } else {
            Self::Later
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Combination => "combination",
            Self::Now => "now",
            Self::Soon => "soon",
            Self::Later => "later",
        }
    }
}

fn comes_at_once(gain: &Gain) -> bool {
    gain.forcing || gain.plies <= AT_ONCE
}

/// Tells a story in one of the messages that take all its facts.
fn tell(message: &str, story: &Story, first: &str, words: &Words) -> String {
    let gain = story.gain;
    let moves = gain.plies.div_ceil(2);
    let pace = Pace::of(story).name();
    say!(words, message, pace = pace, side = gain.side, first = first, facts = facts(&gain, words), moves = moves)
}

/// The most telling device, unless the sentence before has named it or it adds nothing.
fn device(story: &Story, rules: Rules, words: &Words) -> Option<String> {
    // How one capture came about is a detail, unless the line is the combination that led to it.
    let is_detail = |device| !story.is_one_combination() && matches!(device, Device::Sieve | Device::Removal);
    let sighting = story.devices.iter().find(|sighting| !is_detail(sighting.device))?;
    match sighting.device {
        Device::Combination if story.is_one_combination() => None,
        device if !device.has_sentence() => None,
        device => {
            let id = format!("device-{}", device.name());
            Some(say!(words, &id, side = story.gain.side, square = write_square(sighting.square, rules)))
        }
    }
}

/// The last sentence, which names the better move unless the one before it has.
fn better_move(why: &Explanation, words: &Words) -> Option<String> {
    let best: Move = why.better?;
    let Opening::Change(change) = why.opening else { return None };
    let id = match change.before {
        _ if matches!(why.point, Point::Misses(_)) => return None,
        _ if change.before == change.after => "better-plain",
        Standing::Won => "better-wins",
        Standing::Better => "better-keeps-advantage",
        Standing::Level if why.is_in_ending() => "better-holds-draw",
        Standing::Level => "better-keeps-level",
        Standing::Worse | Standing::Lost => "better-fights-on",
    };
    Some(say!(words, id, best = words.move_name(&best, &why.start)))
}

/// A clause with no subject, such as "gives one and takes two".
fn facts(gain: &Gain, words: &Words) -> String {
    let is_brief = comes_at_once(gain) && gain.gives <= MOST_GIVES_COUNTED;
    match (gain.catches, gain.gets) {
        _ if gain.wins && !is_brief => say!(words, "gain-wins"),
        _ if gain.wins => after_pieces(gain, is_brief, say!(words, "gain-wins"), words),
        (Some(kind), _) => with_catch(gain, is_brief, kind, words),
        (None, Some(kind)) => after_pieces(gain, is_brief, say!(words, "gain-gets", kind = kind), words),
        (None, None) => pieces(gain, is_brief, words).unwrap_or_default(),
    }
}

/// The clause about the pieces given and taken, if any are. A brief line gets both counts, and a long one only the
/// difference.
fn pieces(gain: &Gain, is_brief: bool, words: &Words) -> Option<String> {
    if is_brief { counted(gain.gives, gain.takes, words) } else { net(gain.net(), words) }
}

/// The clause about the pieces, followed by the clause `second`.
fn after_pieces(gain: &Gain, is_brief: bool, second: String, words: &Words) -> String {
    let Some(first) = pieces(gain, is_brief, words) else { return second };
    let is_exchange = is_brief && gain.gives > 0 && gain.takes > 0;
    let id = if is_exchange { "gain-exchange-then" } else { "gain-two-facts" };
    say!(words, id, first = first, second = second)
}

/// The clauses for a gain that catches a promoted piece. That is one of the pieces taken, and must not be counted
/// twice.
fn with_catch(gain: &Gain, is_brief: bool, kind: Kind, words: &Words) -> String {
    if is_brief && gain.takes > 1 {
        return say!(words, "gain-among", first = pieces(gain, is_brief, words).unwrap_or_default(), kind = kind);
    }
    let catch = say!(words, "gain-catches", kind = kind);
    if !is_brief && gain.net() == 0 {
        return catch;
    }
    after_pieces(&Gain { takes: gain.takes - 1, ..*gain }, is_brief, catch, words)
}

fn counted(gives: u32, takes: u32, words: &Words) -> Option<String> {
    match (gives, takes) {
        (0, 0) => None,
        (0, _) => Some(say!(words, "gain-takes", count = takes)),
        (_, 0) => Some(say!(words, "gain-gives", count = gives)),
        _ => Some(say!(words, "gain-exchange", gives = gives, takes = takes)),
    }
}

fn net(pieces: i32, words: &Words) -> Option<String> {
    let id = if pieces > 0 { "gain-net" } else { "gain-gives" };
    (pieces != 0).then(|| say!(words, id, count = pieces.abs()))
}

/// The sentence with a capital at its start, except in Georgian, which has none there.
fn capitalised(sentence: &str, words: &Words) -> String {
    if words.language() == Language::Georgian {
        return sentence.to_owned();
    }
    let (first, rest) = sentence.split_at(sentence.ceil_char_boundary(1));
    first.to_uppercase() + rest
}

impl Say for Gain {
    fn say(&self, words: &Words) -> String {
        capitalised(&say!(words, "gain-sentence", side = self.side, facts = facts(self, words)), words)
    }
}

impl Takeaway {
    /// The advice in words. `reader` is the side that the person at the board played, if any.
    pub fn sentence(&self, reader: Option<Side>, words: &Words) -> String {
        let Some(habit) = self.habit else {
            return capitalised(&say!(words, "takeaway-none", side = self.side), words);
        };
        let lesson = say!(words, &format!("habit-{}", habit.name()));
        let id = if reader == Some(self.side) { "takeaway-yours" } else { "takeaway-of-side" };
        capitalised(&say!(words, id, side = self.side, lesson = lesson), words)
    }
}
