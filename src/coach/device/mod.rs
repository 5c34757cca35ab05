//! The devices that coaches teach by name, each found from the positions and the moves of a line.

mod attacks;
mod kings;
mod runs;
mod squeezes;

pub(super) use attacks::was_threatened;
pub(super) use kings::main_road_opened;

use super::trail::{Trail, Turn};
use crate::rules::{Rules, Side, Square};
use std::ops::Range;

/// In the order in which they are worth telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Device {
    TurkishStroke,
    PetrovTriangle,
    Loop,
    StandOff,
    SteppingBetween,
    FreeMove,
    Opposition,
    Clamp,
    Bind,
    Breakthrough,
    Blocking,
    CutOff,
    Fork,
    SpareMove,
    Zugzwang,
    Removal,
    Sieve,
    Combination,
    Sacrifice,
    Exchange,
    Threat,
    MainRoad,
}

impl Device {
    /// As the command line prints it.
    pub fn name(self) -> &'static str {
        match self {
            Self::TurkishStroke => "turkish-stroke",
            Self::PetrovTriangle => "petrov-triangle",
            Self::Loop => "loop",
            Self::StandOff => "stand-off",
            Self::SteppingBetween => "stepping-between",
            Self::FreeMove => "free-move",
            Self::Opposition => "opposition",
            Self::Clamp => "clamp",
            Self::Bind => "bind",
            Self::Breakthrough => "breakthrough",
            Self::Blocking => "blocking",
            Self::CutOff => "cut-off",
            Self::Fork => "fork",
            Self::SpareMove => "spare-move",
            Self::Zugzwang => "zugzwang",
            Self::Removal => "removal",
            Self::Sieve => "sieve",
            Self::Combination => "combination",
            Self::Sacrifice => "sacrifice",
            Self::Exchange => "exchange",
            Self::Threat => "threat",
            Self::MainRoad => "main-road",
        }
    }

    fn at(self, square: Square) -> Sighting {
        Sighting { device: self, square }
    }
}

/// A device in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub device: Device,
    /// Where to look for it.
    pub square: Square,
}

/// The devices that `side` uses in those plies of `trail`, each once, the most telling first.
pub fn find(trail: &Trail, plies: Range<usize>, side: Side) -> Vec<Sighting> {
    let stretch = Stretch { trail, plies, side };
    let mut found = Vec::new();
    runs::find(&stretch, &mut found);
    attacks::find(&stretch, &mut found);
    squeezes::find(&stretch, &mut found);
    kings::find(&stretch, &mut found);
    found.sort_by_key(|sighting| sighting.device);
    found.dedup_by_key(|sighting| sighting.device);
    found
}

/// The part of a trail in which one side's devices are looked for.
struct Stretch<'a> {
    trail: &'a Trail,
    plies: Range<usize>,
    side: Side,
}

impl Stretch<'_> {
    fn turn(&self, ply: usize) -> Option<Turn<'_>> {
        if self.plies.contains(&ply) { self.trail.turn(ply) } else { None }
    }

    fn turns_of(&self, side: Side) -> impl Iterator<Item = Turn<'_>> {
        self.plies.clone().filter_map(|ply| self.turn(ply)).filter(move |turn| turn.before.turn() == side)
    }

    /// Whether the move at `ply` captures the piece on `square`.
    fn takes(&self, ply: usize, square: Square) -> bool {
        self.turn(ply).is_some_and(|turn| turn.mv.victims().any(|victim| victim == square))
    }

    /// Many devices rest on captures along the diagonals, which Sukkah does not have.
    fn is_russian(&self) -> bool {
        self.trail.at(0).rules().game() == Rules::Russian
    }
}

/// The steps that a king in chess would need between two squares.
fn distance(from: Square, to: Square) -> i8 {
    let (across, up) = from.offset_to(to);
    across.abs().max(up.abs())
}

/// The change of file and rank for one step from a square towards another.
fn heading(from: Square, to: Square) -> (i8, i8) {
    let (across, up) = from.offset_to(to);
    (across.signum(), up.signum())
}
