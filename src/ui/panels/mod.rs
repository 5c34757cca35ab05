//! What stands around and beside the board.

mod chips;
mod composition;
pub mod editor;
mod engine;
pub mod evaluation;
mod explorer;
mod finale;
pub mod game;
mod graph;
mod heading;
pub mod move_box;
pub mod move_list;
mod notes;
pub mod players;
pub mod practice;
mod reading;
pub mod review;
mod status;
pub mod tools;
mod verdicts;
mod welcome;
