//! Every public item of `shashki::format`.

use super::*;

fn file_error() {
    implements!(shashki::format::FileError: Clone + Debug + Display + Eq + Error + PartialEq + Portable);
    let _ = FileError::Empty;
    let _ = FileError::Binary;
    let _ = FileError::WrongKind;
    let _ = FileError::Newer(any::<u32>());
    let _ = FileError::Damaged(any::<usize>(), any::<Problem>());
}

fn game_error() {
    implements!(shashki::format::GameError: Clone + Debug + Display + Eq + Error + PartialEq + Portable);
    let _: usize = any::<GameError>().game;
    let _: usize = any::<GameError>().line;
    let _: Problem = any::<GameError>().problem;
}

fn problem() {
    implements!(shashki::format::Problem: Clone + Debug + Eq + PartialEq + Portable);
    if let Problem::Move { number, side, text, error, kind_unstated, .. } = any() {
        let _: (usize, Side, String, MoveError, bool) = (number, side, text, error, kind_unstated);
    }
    let _ = Problem::Fen(any::<FenError>());
    let _ = Problem::OtherGame(any::<String>());
    let _ = Problem::BadValue(any::<String>(), any::<String>());
    let _ = Problem::UnknownField(any::<String>());
    let _ = Problem::MissingField(any::<String>());
    let _ = Problem::Syntax(any::<usize>());
    let _ = Problem::Truncated;
    let _ = Problem::UnclosedComment;
    let _ = Problem::UnmatchedBracket;
    let _ = Problem::StrayVariation;
    let _ = Problem::TooLong(any::<usize>());
    let _ = Problem::TooDeep(any::<usize>());
}

fn fen_error() {
    implements!(shashki::format::FenError: Clone + Debug + Display + Eq + Error + From<InvalidPosition> + PartialEq + Portable);
    let _ = FenError::NoTurn;
    let _ = FenError::MissingSide(any::<Side>());
    let _ = FenError::BadSection(any::<String>());
    let _ = FenError::BadPiece(any::<String>());
    let _ = FenError::Invalid(any::<InvalidPosition>());
}

fn format() {
    implements!(shashki::format::Format: Clone + Copy + Debug + Eq + PartialEq + Portable);
    let _: Option<Format> = Format::of_path(any::<&Path>());
    let _: &'static str = Format::extension(any::<Format>());
    let _ = Format::Ron;
    let _ = Format::Pdn;
    let _ = Format::PdnWithX;
}

fn games() {
    implements!(shashki::format::Games<'_>: Iterator<Item = Result<Game, GameError>> + Send + Unpin);
}

fn move_error() {
    implements!(shashki::format::MoveError: Clone + Debug + Display + Eq + Error + PartialEq + Portable);
    let _ = MoveError::Unreadable;
    let _ = MoveError::Illegal(any::<Refusal>());
    let _ = MoveError::NoSuchMove;
    let _ = MoveError::Ambiguous(any::<Vec<Move>>());
}

fn free_items() {
    let _: Result<String, FileError> = shashki::format::decode(any::<Vec<u8>>());
    let _: Result<Position, FenError> = shashki::format::read_fen(any::<&str>(), any::<Rules>());
    let _: Result<Setup, FenError> = shashki::format::read_setup(any::<&str>(), any::<Rules>());
    let _: String = shashki::format::write_fen(any::<&Position>());
    let _: String = shashki::format::write_setup(any::<&Setup>());
    let _: u64 = shashki::format::LARGEST_FILE;
    let _: Result<Games<'_>, FileError> =
        shashki::format::read_games(any::<&str>(), any::<Option<Format>>(), any::<Rules>());
    let _: String = shashki::format::write_games(any::<Vec<Game>>(), any::<Format>());
    let _: Result<Move, MoveError> = shashki::format::read_move(any::<&str>(), any::<&Position>());
    let _: String = shashki::format::write_short(any::<&Move>(), any::<&Position>());
}
