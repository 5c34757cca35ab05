//! The devices that coaches teach by name, each found from the positions and the moves of a line.

mod attacks;
mod kings;
mod name;
mod runs;
mod squeezes;
mod stretch;

pub(super) use attacks::was_threatened;
pub(super) use kings::main_road_opened;
pub use name::{Device, Sighting};

use super::trail::Trail;
use crate::rules::Side;
use std::ops::Range;
use stretch::Stretch;

/// The devices that `side` uses in those plies of `trail`, each once, the most telling first.
pub fn find(trail: &Trail, plies: Range<usize>, side: Side) -> Vec<Sighting> {
    // They all win pieces or moves, which is no aim in give-away.
    if trail.at(0).rules().no_move_wins() {
        return Vec::new();
    }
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
