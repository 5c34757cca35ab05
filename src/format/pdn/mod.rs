//! What is particular to PDN: its tags, its comments and how it is written. The `reader` reads it.

pub mod comment;
pub mod former;
mod markup;
pub mod syntax;
pub mod tags;
mod writer;

pub use tags::{count_tags, is_forfeit, read_outcome, read_result};
pub use writer::write;
