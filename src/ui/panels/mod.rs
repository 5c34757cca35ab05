//! What stands around and beside the board.

pub mod editor;
pub mod engine;
mod explorer;
pub mod game;
mod graph;
mod move_box;
mod move_list;
mod move_rows;
mod notes;
pub mod players;
pub mod practice;
mod reading;
mod review;
mod status;
