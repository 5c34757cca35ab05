//! Why a move is a slip, or a good one: first what changed, then what the lines show, then the better move.

use super::choice::Choice;
use super::device::{self, Device};
use super::gain::Gain;
use super::lookout::Lookout;
use super::material::{self, ENDING_PIECES};
use super::praise::Praise;
use super::standing::Standing;
use super::story::{Reach, Rivals, Stories, Story};
use super::trail::{Trail, falling};
use super::verdict::Verdict;
use crate::engine::Line;
use crate::rules::{History, Move, Position, Side, Square};

// These limits are in plies. They are needed because a line that is long enough always shows something to blame.
/// The longest story in a game that stays level, where no later gain can have mattered much.
const AT_ONCE: usize = 4;
/// The longest story of a side that has no advantage to show for the move.
const PLAIN: usize = 5;
/// The longest story of a side that is better for the move.
const NEAR: usize = 9;
/// The longest story of a hint.
const IN_SIGHT: usize = 13;
/// The longest story of a win that a mistake or a marked move brings. A blunder's may be as long as any.
const MIDDLING: usize = 18;
/// Where a line shows nothing, this much of it is given.
const GLIMPSE: usize = 4;

/// The facts about one move that the coach's sentences are made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The position before the move.
    pub start: Position,
    pub opening: Opening,
    pub point: Point,
    /// The move that should have been played.
    pub better: Option<Move>,
    /// From `start` to the quiet position that shows the point.
    pub line: Vec<Move>,
}

/// What an explanation says first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Change(Change),
    /// The move earns this praise, and leaves its side standing so.
    Praise(Praise, Standing),
    OnlyLegalMove,
    Nothing,
}

/// How a side stood before a slip, and stands after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub before: Standing,
    pub after: Standing,
    /// The tables or a complete search prove the loss, or the draw, that the move leads to.
    pub is_proved: bool,
}

/// The concrete thing that a move's lines show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point {
    /// The move lets the other side gain this.
    Allows(Story),
    /// The other side was already threatening this.
    Overlooks(Story),
    /// The better move would have gained this.
    Misses(Story),
    /// The move gains this.
    Achieves(Story),
    /// The move lets a lone king take the main road with that reply.
    OpensMainRoad(Move),
    /// The other side was threatening to win a piece with that move.
    MeetsThreat(Move),
    /// The lines show nothing that can be put into words.
    Nothing,
}

/// A move that is to be explained as a slip.
pub(super) struct Slip<'a> {
    pub played: &'a Line,
    pub better: &'a Line,
    pub before: Standing,
    pub after: Standing,
    pub verdict: Verdict,
    pub is_gift: bool,
}

impl Slip<'_> {
    fn change(&self, lookout: &Lookout, before: &History) -> Change {
        let mut after = before.clone();
        after.advance(&self.played.moves[0]);
        let is_proved = match self.after {
            Standing::Lost => self.played.score.win_in().is_some(),
            Standing::Level => lookout.is_proved_draw(&after),
            _ => false,
        };
        Change { before: self.before, after: self.after, is_proved }
    }

    /// How long this slip's stories may be. Only a side that is winning can be counted on to gain something many moves
    /// ahead.
    fn reach(&self) -> Reach {
        let changes_result = self.before.changes_result(self.after);
        // A side that was worse already may lose a piece in the long run whatever it plays.
        if self.before == Standing::Worse && self.verdict < Verdict::Blunder {
            return Reach { allowed: PLAIN, missed: PLAIN };
        }
        if self.before == Standing::Level && self.after == Standing::Level {
            return Reach { allowed: AT_ONCE, missed: AT_ONCE };
        }
        // A proved win takes every piece in the end, so only a capture that was there to be made has been missed.
        if self.after == Standing::Won && self.played.score.win_in().is_some() {
            return Reach { allowed: PLAIN, missed: 1 };
        }
        let reach = |gainer: Standing| match (gainer, self.verdict) {
            (_, Verdict::Inaccuracy) => PLAIN,
            (Standing::Won, Verdict::Blunder) if changes_result => Story::LONGEST,
            (Standing::Won, Verdict::Mistake) if changes_result => MIDDLING,
            (Standing::Won, _) | (Standing::Better, Verdict::Mistake | Verdict::Blunder) => NEAR,
            _ => PLAIN,
        };
        Reach { allowed: reach(self.after.for_opponent()), missed: reach(self.before) }
    }
}

impl Explanation {
    /// Explains what is wrong with a move, by playing it and the better one on.
    pub(super) fn of_slip(lookout: &mut Lookout, before: &History, slip: &Slip) -> Self {
        let change = slip.change(lookout, before);
        let mut rivals = Rivals::new(before, slip.better, slip.played);
        let mut stories = rivals.stories(lookout, slip.reach());
        if slip.is_gift {
            stories.allowed = rivals.gift(lookout, before).or(stories.allowed);
        }
        let throws_win_away = change.before == Standing::Won && change.after == Standing::Level;
        let point = match device::main_road_opened(rivals.worse(), rivals.better()) {
            Some(reply) if throws_win_away => Point::OpensMainRoad(reply),
            _ => Point::of_slip(before.position(), stories, change),
        };
        let line = match &point {
            Point::OpensMainRoad(_) => up_to_quiet(rivals.worse(), 2),
            _ => point.story().map_or_else(|| up_to_quiet(rivals.better(), GLIMPSE), |story| story.line.clone()),
        };
        let better = Some(slip.better.moves[0]);
        Self { start: *before.position(), opening: Opening::Change(change), point, better, line }
    }

    /// Explains what the move that was played achieves.
    pub(super) fn of_good_move(
        lookout: &mut Lookout,
        before: &History,
        choice: &Choice,
        praise: Option<Praise>,
    ) -> Self {
        let start = *before.position();
        let played = choice.played.moves[0];
        let Some(other) = &choice.other else {
            return Self { start, opening: Opening::OnlyLegalMove, point: Point::Nothing, better: None, line: vec![] };
        };
        let standing = Standing::of(choice.played.score, start.rules());
        let opening = praise.map_or(Opening::Nothing, |praise| Opening::Praise(praise, standing));
        let mut rivals = Rivals::new(before, &choice.played, other);
        let missed = match standing {
            Standing::Won if praise.is_some() => MIDDLING,
            Standing::Won => IN_SIGHT,
            _ => PLAIN,
        };
        let stories = rivals.stories(lookout, Reach { allowed: 0, missed });
        // A gain is worth telling even if a second move makes it too, provided that it is forced.
        let gained = Story::of_forced_gain(rivals.better()).or(stories.missed);
        let point = match (gained, threat_met(&start, &played)) {
            (Some(story), _) => Point::Achieves(story),
            (None, Some(threat)) => Point::MeetsThreat(threat),
            (None, None) => Point::Nothing,
        };
        let line = point.story().map_or_else(|| up_to_quiet(rivals.better(), GLIMPSE), |story| story.line.clone());
        Self { start, opening, point, better: None, line }
    }

    /// The side that made the move.
    pub fn side(&self) -> Side {
        self.start.turn()
    }

    /// Whether it says more than which move was better.
    pub fn is_specific(&self) -> bool {
        self.point != Point::Nothing
    }

    /// Whether its line begins with the move that was played, and shows what is wrong with it.
    pub fn is_refutation(&self) -> bool {
        matches!(self.point, Point::Allows(_) | Point::Overlooks(_) | Point::OpensMainRoad(_))
    }

    /// Whether so few pieces are left that a level game is a draw. In give-away it seldom is.
    pub fn is_in_ending(&self) -> bool {
        self.start.board().piece_count() <= ENDING_PIECES && !self.start.rules().no_move_wins()
    }

    /// What the whole line does for the side that made the move.
    pub fn tally(&self) -> Gain {
        Gain::of(&self.start, &self.line, self.side())
    }

    /// The devices that the line shows, the most telling first.
    pub fn themes(&self) -> Vec<Device> {
        let mut themes = Vec::new();
        if let Some(story) = self.point.story() {
            themes.extend(story.devices.iter().map(|sighting| sighting.device));
        }
        match self.point {
            Point::Overlooks(_) | Point::MeetsThreat(_) => themes.push(Device::Threat),
            Point::OpensMainRoad(_) => themes.push(Device::MainRoad),
            _ => {}
        }
        if matches!(self.opening, Opening::Praise(Praise::Sacrifice, _)) && !themes.contains(&Device::Sacrifice) {
            themes.push(Device::Sacrifice);
        }
        themes
    }

    /// The pieces that the losing side loses after the first `plies` of the line, where they stand then.
    pub fn falling(&self, plies: usize) -> Vec<Square> {
        let Some(story) = self.point.story() else { return Vec::new() };
        let (played, rest) = self.line.split_at(plies.min(self.line.len()));
        let mut position = self.start;
        for mv in played {
            position = position.after(mv);
        }
        falling(&position, rest, story.gain.side.other())
    }
}

impl Point {
    /// The story that it tells, if it is of a kind that has one.
    pub fn story(&self) -> Option<&Story> {
        match self {
            Self::Allows(story) | Self::Overlooks(story) | Self::Misses(story) | Self::Achieves(story) => Some(story),
            Self::OpensMainRoad(_) | Self::MeetsThreat(_) | Self::Nothing => None,
        }
    }

    /// The shorter story is told. Between two of much the same length, a side that has fallen behind
    /// hears what it allowed, and any other what it missed.
    fn of_slip(start: &Position, stories: Stories, change: Change) -> Self {
        /// Stories whose lengths differ by fewer plies than this are of much the same length.
        const LEEWAY: usize = 4;
        match (stories.allowed, stories.missed) {
            (Some(allowed), Some(missed)) => {
                let is_missed = if change.after < Standing::Level {
                    missed.line.len() + LEEWAY < allowed.line.len()
                } else {
                    missed.line.len() < allowed.line.len() + LEEWAY && !allowed.is_plain_capture()
                };
                if is_missed { Self::Misses(missed) } else { Self::of_allowed(start, allowed) }
            }
            (Some(allowed), None) => Self::of_allowed(start, allowed),
            (None, Some(missed)) => Self::Misses(missed),
            (None, None) => Self::Nothing,
        }
    }

    /// Tells a gain that the move made possible from one that was threatened already.
    fn of_allowed(start: &Position, story: Story) -> Self {
        if device::was_threatened(start, &story.line) { Self::Overlooks(story) } else { Self::Allows(story) }
    }
}

/// The threat that stands in `start`, if `mv` leaves the other side no plain win of a piece.
fn threat_met(start: &Position, mv: &Move) -> Option<Move> {
    let is_safe = material::outlook_after(start, mv, 2) >= material::lead(start, start.turn());
    if is_safe { material::threat(start) } else { None }
}

/// The first `plies` moves of `trail`, and any captures that follow them.
fn up_to_quiet(trail: &Trail, plies: usize) -> Vec<Move> {
    trail.moves()[..trail.next_quiet(plies)].to_vec()
}
