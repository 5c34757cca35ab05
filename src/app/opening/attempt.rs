//! Tries the ways in which a text could be read, and keeps the one that gets furthest.

use crate::format::Reading;
use crate::rules::{Position, Rules};
use crate::store::files::{GameFile, Unread};
use crate::store::library::Booklet;
use crate::store::{StoreError, Watch};
use std::sync::Arc;

/// What to assume where a text does not say.
#[derive(Clone, Copy, PartialEq)]
pub struct Assumption {
    rules: Rules,
    pub start: Option<Position>,
}

impl Assumption {
    pub fn by(rules: Rules) -> Self {
        Self { rules, start: None }
    }

    pub fn onto(start: Position) -> Self {
        Self { rules: start.rules(), start: Some(start) }
    }
}

/// What a text turned out to hold.
pub enum Found {
    Many(Box<Booklet>),
    One(Box<Single>),
    Nothing(StoreError),
}

/// The one game of a text.
pub struct Single {
    pub reading: Reading,
    /// Where it broke off, if it did.
    pub fault: Option<StoreError>,
    pub assumption: Assumption,
}

/// The first of `assumptions` in which the whole game can be read is taken.
pub fn look_into(file: &Arc<GameFile>, assumptions: &[Assumption], watch: &Watch) -> Found {
    let mut furthest: Option<Single> = None;
    let mut last_error = StoreError::NoSuchGame(file.path.clone());
    let plies = |reading: &Reading| reading.game.tree.ply(reading.game.tree.tip());
    for &assumption in assumptions {
        let mut games = file.readings(assumption.rules, assumption.start, watch.clone());
        let Some(first) = games.next() else { break };
        if games.next().is_some() {
            return Found::Many(Box::new(Booklet::read(file.clone(), watch.clone())));
        }
        match first {
            Ok(reading) => return Found::One(Box::new(Single { reading, fault: None, assumption })),
            Err(Unread { error, partial: None }) => last_error = error,
            Err(Unread { error, partial: Some(reading) }) => {
                if furthest.as_ref().is_none_or(|other| plies(&reading) > plies(&other.reading)) {
                    furthest = Some(Single { reading: *reading, fault: Some(error), assumption });
                }
            }
        }
    }
    furthest.map_or(Found::Nothing(last_error), |single| Found::One(Box::new(single)))
}
