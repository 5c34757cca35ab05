//! What one line wins that another does not, and by which devices.

use super::contrast::{Contrast, FAR, FURTHEST_FOR_ONE, WATCHED};
use super::device::{self, Device, Sighting};
use super::gain::Gain;
use super::lookout::Lookout;
use super::material;
use super::trail::Trail;
use crate::engine::Line;
use crate::rules::{History, Move, Side};
use std::ops::{Range, RangeInclusive};

/// In plies. A device that is further off has little to do with the move.
const DEVICES_WITHIN: usize = 13;
/// In plies. A piece that the better move loses as soon as this after a gift is not held against the gift.
const KEPT_FOR: usize = 3;
/// In plies. A shorter story is too plain to need a third opinion, and a longer one ends in a catch or a win.
const CHECKED_CAREFULLY: RangeInclusive<usize> = 4..=30;
/// In plies. So long a story is also compared with each of the best replies to the other move, since a playout follows
/// only one, and another that is as good may win the same. Beyond this range no single piece is claimed.
const CHECKED_WIDELY: RangeInclusive<usize> = FAR + 1..=FURTHEST_FOR_ONE;
/// Lines are played on in stages, since most stories are short.
const STAGES: [usize; 3] = [8, 22, Story::LONGEST];

/// A line that shows one side's gain, with the devices that bring it about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    /// What is gained, counted from the gaining side's first move.
    pub gain: Gain,
    /// The gaining side's first move.
    pub first: Move,
    /// From the position before the move that is judged, to the quiet position that shows the gain.
    pub line: Vec<Move>,
    /// The most telling comes first.
    pub devices: Vec<Sighting>,
}

impl Story {
    /// The most plies that a story has. Three kings need about half of this to catch one.
    pub const LONGEST: usize = 64;

    /// What the first moves of `trail` win by force, whatever other moves would.
    pub(super) fn of_forced_gain(trail: &Trail) -> Option<Self> {
        let side = trail.at(0).turn();
        let gain = Gain::find(trail.at(0), trail.moves(), side)?;
        let is_forced = gain.forcing && (gain.plies == 1 || trail.at(1).must_capture());
        is_forced.then(|| Self::new(trail, 0..gain.plies, gain))
    }

    /// `plies` are those of `trail` that `gain` counts.
    fn new(trail: &Trail, plies: Range<usize>, gain: Gain) -> Self {
        let first = trail.moves()[plies.start];
        let line = trail.moves()[..plies.end].to_vec();
        let in_sight = plies.start..plies.end.min(plies.start + DEVICES_WITHIN);
        Self { gain, first, line, devices: device::find(trail, in_sight, gain.side) }
    }

    pub fn shows(&self, device: Device) -> bool {
        self.devices.iter().any(|sighting| sighting.device == device)
    }

    /// Whether the side's first move simply takes, and that is all.
    pub fn is_plain_capture(&self) -> bool {
        self.gain.plies == 1 && self.first.is_capture()
    }

    /// Whether it is one combination from its first move to its last.
    pub fn is_one_combination(&self) -> bool {
        self.gain.forcing && self.shows(Device::Combination)
    }
}

/// One move, played out in several ways.
struct Future {
    /// With nothing after it.
    move_alone: Trail,
    /// As the search that judged the move foresaw it.
    main: Trail,
    /// Move by move, as far as it has been needed. What happens in either is no reason against the other move.
    second: Trail,
    /// With stronger play, which costs more. So it is played out only for a story that has passed the other two.
    careful: Trail,
    /// With each of the best replies. It is empty until a story needs it.
    replies: Vec<Trail>,
}

impl Future {
    /// The move with each of the best replies, played on beyond `end`.
    fn replies(&mut self, lookout: &mut Lookout, end: usize) -> &[Trail] {
        if self.replies.is_empty() {
            self.replies = lookout.with_best_replies(&self.move_alone);
        }
        for trail in &mut self.replies {
            lookout.play_on(trail, end + WATCHED);
        }
        &self.replies
    }
}

/// A better and a worse move from one position.
pub(super) struct Rivals {
    better: Future,
    worse: Future,
}

/// In plies, the longest story of each kind that may be told.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub allowed: usize,
    pub missed: usize,
}

/// The two stories that a slip can have. Either, both or neither may be there to tell.
#[derive(Default)]
pub(super) struct Stories {
    /// What the opponent gains after the worse move.
    pub allowed: Option<Story>,
    /// What the mover gains with the better move.
    pub missed: Option<Story>,
}

impl Rivals {
    pub fn new(before: &History, better: &Line, worse: &Line) -> Self {
        let future = |line: &Line| {
            let move_alone = Trail::new(before, &line.moves[..1]);
            Future {
                main: Trail::along(before, line),
                second: move_alone.clone(),
                careful: move_alone.clone(),
                replies: Vec::new(),
                move_alone,
            }
        };
        Self { better: future(better), worse: future(worse) }
    }

    /// The main line of the better move.
    pub fn better(&self) -> &Trail {
        &self.better.main
    }

    /// The main line of the worse move.
    pub fn worse(&self) -> &Trail {
        &self.worse.main
    }

    /// The captures that answer the worse move, if they win a piece that the better move keeps for now.
    /// It is for a piece that is known to be gone for good, whatever both lines go on to win or lose.
    pub fn gift(&mut self, lookout: &mut Lookout, before: &History) -> Option<Story> {
        lookout.step_on(&mut self.better.second, self.worse.main.next_quiet(1) + WATCHED);
        let by_engine = self.captures_in(self.worse());
        let played = self.worse().moves()[0];
        let Some(capture) = material::free_capture(self.worse().at(1)) else { return by_engine };
        let plain = self.captures_in(&Trail::new(before, &[played, capture]));
        // The engine may prefer a longer way to no more pieces, which would hide how simple it is.
        match (by_engine, plain) {
            (Some(by_engine), Some(plain)) if by_engine.gain.net() > plain.gain.net() => Some(by_engine),
            (by_engine, plain) => plain.or(by_engine),
        }
    }

    /// The story of the captures that follow the first move of `shown`, if they win a piece that the better move keeps.
    fn captures_in(&self, shown: &Trail) -> Option<Story> {
        let side = shown.at(1).turn();
        let end = shown.next_quiet(1);
        let mut gain = shown.gain(1, end, side);
        let mut is_kept = true;
        for other in [&self.better.main, &self.better.second] {
            if other.gain(0, end + WATCHED, side).gets.is_some() {
                gain.gets = None;
            }
            let contrast = Contrast { shown, other, side, start: 1 };
            is_kept &= (end..=end + KEPT_FOR).all(|ply| contrast.lead(other, ply) < contrast.lead(shown, end));
        }
        (gain.net() > 0 && is_kept).then(|| Story::new(shown, 1..end, gain))
    }

    /// Plays both lines on until there is a story, or it would be out of reach.
    pub fn stories(&mut self, lookout: &mut Lookout, reach: Reach) -> Stories {
        let mover = self.better.main.at(0).turn();
        let longest = reach.allowed.max(reach.missed);
        let mut stories = Stories::default();
        for stage in STAGES {
            lookout.play_on(&mut self.better.main, stage.min(longest) + WATCHED);
            lookout.play_on(&mut self.worse.main, stage.min(longest) + WATCHED);
            stories.allowed =
                tell(lookout, &self.worse.main, &mut self.better, mover.other(), stage.min(reach.allowed));
            stories.missed = tell(lookout, &self.better.main, &mut self.worse, mover, stage.min(reach.missed));
            if stories.allowed.is_some() || stories.missed.is_some() || stage >= longest {
                break;
            }
        }
        stories
    }
}

/// The shortest story of what `side` gains in `shown`, and does not after the other move.
fn tell(lookout: &mut Lookout, shown: &Trail, other: &mut Future, side: Side, longest: usize) -> Option<Story> {
    let start = usize::from(shown.at(0).turn() != side);
    for end in start + 1..=longest.min(shown.plies()) {
        if !shown.is_quiet(end) {
            continue;
        }
        let gain = shown.gain(start, end, side);
        let with_main = Contrast { shown, other: &other.main, side, start };
        let Some(gain) = with_main.beyond(gain, end) else { continue };
        lookout.step_on(&mut other.second, end + WATCHED);
        let with_second = Contrast { shown, other: &other.second, side, start };
        let Some(gain) = with_second.beyond(gain, end) else { continue };
        if CHECKED_CAREFULLY.contains(&end) {
            lookout.step_on_carefully(&mut other.careful, end);
            let with_careful = Contrast { shown, other: &other.careful, side, start };
            if with_careful.comes_as_soon(&gain, end) {
                continue;
            }
        }
        if CHECKED_WIDELY.contains(&end) {
            let mut replies = other.replies(lookout, end).iter();
            if replies.any(|other| Contrast { shown, other, side, start }.comes_as_soon(&gain, end)) {
                continue;
            }
        }
        return Some(Story::new(shown, start..end, gain));
    }
    None
}
