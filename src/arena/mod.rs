//! Engines against engines: the Hub protocol, openings and matches.

mod contestant;
pub mod hub;
mod openings;
mod referee;
mod tally;

pub use contestant::{Contestant, Forfeit, Spec, SpecError, StartError, Thinking};
pub use openings::lively_openings;
pub use referee::{NotStarted, Played, Referee};
pub use tally::Tally;
