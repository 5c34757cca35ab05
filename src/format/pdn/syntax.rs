//! Where PDN's tags, comments and commands end, in files that may have lost a quote or a brace.
//!
//! The end of a comment is still found as version 0.1 found it, so that part stands with the frozen lexer.

pub use super::former::Braces;
pub use super::markup::{Tag, command_length, tag};
