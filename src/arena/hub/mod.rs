//! The Hub engine protocol: the standard one for International draughts, and the dialect of pydraughts for the 8×8 board.

mod client;
mod level;
mod message;
mod notation;
mod server;

pub use client::Client;
pub use message::{Message, lines};
pub use notation::{read_game, read_move, write_move, write_position};
pub use server::serve;
