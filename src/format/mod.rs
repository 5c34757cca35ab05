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
#[doc(hidden)]
pub mod fonts;
mod games;
mod letters;
mod limits;
mod lines;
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
pub use fen::{FenError, read_fen, read_setup, write_fen, write_setup};
#[doc(hidden)]
pub use games::{Broken, FormerReading, ReadOptions, Reading, Readings, read_with};
pub use games::{Format, Games, LARGEST_FILE, read_games, write_games};
#[doc(hidden)]
pub use limits::{DEEPEST, LONGEST_COMMENT, MOST_MOVES, MOST_TAGS, check_limits};
#[doc(hidden)]
pub use move_text::numbered;
pub use move_text::{MoveError, read_move, write_short};
#[doc(hidden)]
pub use warning::{Doubt, Warning};
