//! The Hub engine protocol, in the dialect that pydraughts speaks for Russian draughts.

mod client;
mod level;
mod message;
mod notation;
mod server;

pub use client::Client;
pub use message::{Message, lines};
pub use notation::{read_game, read_move, write_move, write_position};
pub use server::serve;
