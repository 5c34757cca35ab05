//! Russian draughts, Sukkah, give-away, and Brazilian, English and International draughts: exact rules, games with
//! variations, their files, and an engine.
//!
//! The modules shown here are the public API. The hidden ones serve only the crate's own programs
//! and tests, and may change in any release. So may the text of an error: match on its value.

pub mod engine;
pub mod format;
pub mod game;
pub mod rules;

#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod arena;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod club;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod disk;
#[doc(hidden)]
pub mod print;
#[doc(hidden)]
pub mod store;
#[cfg(feature = "train")]
#[doc(hidden)]
pub mod train;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod words;
