//! What a puzzle's solution shows.

use super::Goal;
use crate::coach::device::{self, Device};
use crate::coach::gain::Gain;
use crate::coach::trail::Trail;
use crate::rules::{History, Kind, Move, Position};

/// A combination of this many plies is a long one.
const LONG_PLIES: usize = 7;
/// A position with no more than this many sixths of the pieces is an endgame.
const ENDGAME_SIXTHS: u32 = 2;
/// One with at least this many is still in the opening.
const OPENING_SIXTHS: u32 = 5;

/// An idea by which puzzles can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    TwoForOne,
    /// Any other sacrifice that wins more than it gives.
    Shot,
    LongCombination,
    /// A man is promoted.
    Breakthrough,
    /// A promoted piece is caught.
    KingTrap,
    /// The other side is left with pieces but no move.
    Block,
    QuietMove,
    Endgame,
    /// One step attacks two pieces.
    Fork,
    /// Where captures are optional, a step attacks one piece, and a piece is won.
    Trap,
    /// A queen becomes a king.
    RaceHome,
    /// The first move neither captures, nor forces a capture, nor attacks a piece.
    QuietFirstMove,
    SavingDraw,
    Opening,
    /// In give-away, the last piece is given.
    GiveAll,
    /// In give-away, the pieces that are left have no move.
    SelfBlock,
    /// The other side has a shorter capture, but must take the most pieces.
    MostPieces,
    /// One of the coach's devices.
    Device(Device),
}

impl Theme {
    const OWN: [Self; 17] = [
        Self::TwoForOne,
        Self::Shot,
        Self::LongCombination,
        Self::Breakthrough,
        Self::KingTrap,
        Self::Block,
        Self::QuietMove,
        Self::Endgame,
        Self::Fork,
        Self::Trap,
        Self::RaceHome,
        Self::QuietFirstMove,
        Self::SavingDraw,
        Self::Opening,
        Self::GiveAll,
        Self::SelfBlock,
        Self::MostPieces,
    ];

    /// Every theme, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_devices = Device::ALL.into_iter().filter_map(Self::of_device);
        Self::OWN.into_iter().chain(of_devices.filter(|theme| matches!(theme, Self::Device(_))))
    }

    /// `None` for a device that is never the point of a puzzle.
    fn of_device(device: Device) -> Option<Self> {
        match device {
            Device::Breakthrough => Some(Self::Breakthrough),
            Device::Blocking => Some(Self::Block),
            Device::Fork => Some(Self::Fork),
            Device::Exchange | Device::Threat | Device::MainRoad => None,
            _ => Some(Self::Device(device)),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|theme| theme.name() == name)
    }

    /// Its name in files, on the command line and in the id of its message.
    pub fn name(self) -> &'static str {
        match self {
            Self::TwoForOne => "two-for-one",
            Self::Shot => "shot",
            Self::LongCombination => "long-combination",
            Self::Breakthrough => "breakthrough",
            Self::KingTrap => "king-trap",
            Self::Block => "block",
            Self::QuietMove => "quiet-move",
            Self::Endgame => "endgame",
            Self::Fork => "fork",
            Self::Trap => "trap",
            Self::RaceHome => "race-home",
            Self::QuietFirstMove => "quiet-first-move",
            Self::SavingDraw => "saving-draw",
            Self::Opening => "opening",
            Self::GiveAll => "give-all",
            Self::SelfBlock => "self-block",
            Self::MostPieces => "most-pieces",
            Self::Device(device) => device.name(),
        }
    }
}

/// The themes that `solution` shows, in order.
pub(super) fn find(start: &Position, solution: &[Move], goal: Goal) -> Vec<Theme> {
    let solver = start.turn();
    let Replay { end, promoted, most_attacked, has_quiet_move, forces_most } = Replay::of(start, solution);
    let gives = start.count(solver) - end.count(solver);
    let takes = start.count(solver.other()) - end.count(solver.other());
    let catches = Gain::find(start, solution, solver).is_some_and(|gain| gain.catches.is_some());
    let after_first = start.after(&solution[0]);
    let sixths = |count: u32| count * 2 * start.rules().pieces_per_side() / 6;
    let pieces = start.board().piece_count();
    let mut themes = Vec::new();
    let mut add_if = |is_shown: bool, theme: Theme| {
        if is_shown {
            themes.push(theme);
        }
    };
    if start.rules().no_move_wins() {
        let has_won = end.winner() == Some(solver);
        add_if(has_won, if end.count(solver) == 0 { Theme::GiveAll } else { Theme::SelfBlock });
    } else {
        add_if(gives == 1 && takes == 2, Theme::TwoForOne);
        add_if(gives > 0 && takes > gives.max(2), Theme::Shot);
        add_if(promoted.contains(&Kind::Man), Theme::Breakthrough);
        add_if(catches, Theme::KingTrap);
    }
    add_if(gives >= 2 && solution.len() >= LONG_PLIES, Theme::LongCombination);
    add_if(has_quiet_move && most_attacked == 0, Theme::QuietMove);
    add_if(pieces <= sixths(ENDGAME_SIXTHS), Theme::Endgame);
    add_if(most_attacked >= 2, Theme::Fork);
    add_if(most_attacked == 1 && takes > 0, Theme::Trap);
    add_if(promoted.contains(&Kind::Queen), Theme::RaceHome);
    add_if(!after_first.must_capture() && attacked_pieces(&after_first) == 0, Theme::QuietFirstMove);
    add_if(pieces >= sixths(OPENING_SIXTHS), Theme::Opening);
    add_if(forces_most, Theme::MostPieces);
    add_if(goal == Goal::Draw, Theme::SavingDraw);
    let trail = Trail::new(&History::new(*start), solution);
    for sighting in device::find(&trail, 0..trail.plies(), solver) {
        themes.extend(Theme::of_device(sighting.device));
    }
    themes.sort();
    themes.dedup();
    themes
}

/// What the solver's moves do in a puzzle's solution.
struct Replay {
    /// The position after the last move.
    end: Position,
    /// The kinds of the pieces that were promoted, as they were before that.
    promoted: Vec<Kind>,
    /// The most pieces that are under attack after one step. It is counted only where captures are optional.
    most_attacked: usize,
    /// Whether some move neither captures nor forces a capture.
    has_quiet_move: bool,
    /// Whether some reply is dictated by the duty to take the most pieces.
    forces_most: bool,
}

impl Replay {
    fn of(start: &Position, solution: &[Move]) -> Self {
        let mut replay =
            Self { end: *start, promoted: Vec::new(), most_attacked: 0, has_quiet_move: false, forces_most: false };
        for mv in solution {
            let before = replay.end;
            let after = before.after(mv);
            replay.end = after;
            if before.turn() != start.turn() {
                replay.forces_most |= before.forbids_shorter_capture();
                continue;
            }
            if mv.promotes()
                && let Some(piece) = before.piece_at(mv.from())
            {
                replay.promoted.push(piece.kind);
            }
            if mv.is_capture() {
                continue;
            }
            replay.has_quiet_move |= !after.must_capture();
            if !before.rules().must_capture() {
                replay.most_attacked = replay.most_attacked.max(attacked_pieces(&after));
            }
        }
        replay
    }
}

/// How many pieces the side that has just moved could take first, if it could move again.
fn attacked_pieces(position: &Position) -> usize {
    let mut victims: Vec<_> = position.passed().legal_moves().iter().filter_map(|mv| mv.victims().next()).collect();
    victims.sort();
    victims.dedup();
    victims.len()
}
