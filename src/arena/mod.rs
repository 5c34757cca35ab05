//! Engines against engines: the Hub protocol, openings and matches.

mod contestant;
mod failure;
pub mod hub;
mod openings;
mod referee;
mod spec;
mod tally;
mod thinking;

pub use contestant::Contestant;
pub use failure::{Forfeit, StartError};
pub use openings::lively_openings;
pub use referee::{Forfeited, NotStarted, Opening, Played, Referee, TimeUsed};
pub use spec::{Spec, SpecError};
pub use tally::Tally;
pub use thinking::Thinking;
