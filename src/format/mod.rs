//! Text in, text out: positions, moves, whole games and diagrams.
//!
//! ```
//! use shashki::format::{Format, read_games, write_games};
//! use shashki::rules::Rules;
//!
//! let games: Vec<_> = read_games("1. cd4 ba5 {Kol is next.}", None, Rules::Russian).unwrap().flatten().collect();
//! assert!(write_games(&games, Format::Pdn).contains("1. c3-d4 b6-a5 {Kol is next.}"));
//! ```

#[doc(hidden)]
pub mod diagram;
mod encoding;
mod error;
mod fen;
mod files;
#[doc(hidden)]
pub mod fonts;
mod games;
mod letters;
mod limits;
mod lines;
mod move_error;
mod move_text;
mod pdn;
mod pieces;
mod reader;
pub(crate) mod ron_text;
mod save;
mod spelling;
mod warning;

pub use diagram::Diagram;
pub use encoding::decode;
#[doc(hidden)]
pub use encoding::{Decoded, Encoding, decode_as};
pub use error::{FileError, GameError, Problem};
pub use fen::{FenError, read_fen, read_setup, write_fen, write_setup, write_setup_for};
pub use files::{Games, read_games, write_games};
#[doc(hidden)]
pub use files::{Readings, read_with};
#[doc(hidden)]
pub use games::{Broken, FormerReading, ReadOptions, Reading};
pub use games::{Format, LARGEST_FILE};
#[doc(hidden)]
pub use limits::{DEEPEST, LONGEST_COMMENT, MOST_MOVES, MOST_TAGS, check_limits};
pub use move_error::MoveError;
#[doc(hidden)]
pub use move_text::{numbered, read_line, write_line};
pub use move_text::{read_move, write_move, write_short, write_square};
#[doc(hidden)]
pub use warning::{Doubt, Warning};
