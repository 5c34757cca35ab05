//! Every public item of `shashki::rules`.

use super::*;

fn countdown() {
    implements!(shashki::rules::Countdown: Clone + Copy + Debug + Eq + PartialEq + Portable);
    let _: End = any::<Countdown>().end;
    let _: u16 = any::<Countdown>().plies_left;
}

fn end() {
    implements!(shashki::rules::End: Clone + Copy + Debug + Eq + Hash + PartialEq + Portable);
    let _: &'static str = End::name(any::<End>());
    let _ = End::NoMoves;
    let _ = End::Repetition;
    let _ = End::ThreeKings;
    let _ = End::MainRoad;
    let _ = End::Material;
    let _ = End::NoProgress;
}

fn history() {
    implements!(shashki::rules::History: Clone + Debug + Eq + PartialEq + Portable);
    let _: History = History::new(any::<Position>());
    let _: &Position = History::position(any::<&History>());
    let _: bool = History::play(any::<&mut History>(), any::<&Move>());
    let _: Option<End> = History::end(any::<&History>());
    let _: Countdown = History::countdown(any::<&History>());
    let _: usize = History::occurrences(any::<&History>());
}

fn one_move() {
    implements!(shashki::rules::Move: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + Portable);
    let _: Square = Move::from(any::<&Move>());
    let _: Square = Move::to(any::<&Move>());
    let _: &[Square] = Move::route(any::<&Move>());
    let _: Vec<Square> = Move::victims(any::<&Move>()).collect();
    let _: bool = Move::is_capture(any::<&Move>());
    let _: bool = Move::promotes(any::<&Move>());
}

fn kind() {
    implements!(shashki::rules::Kind: Clone + Copy + Debug + Eq + Hash + PartialEq + Portable);
    let _ = Kind::Man;
    let _ = Kind::Queen;
    let _ = Kind::King;
}

fn piece() {
    implements!(shashki::rules::Piece: Clone + Copy + Debug + Eq + Hash + PartialEq + Portable);
    let _: Side = any::<Piece>().side;
    let _: Kind = any::<Piece>().kind;
    let _ = Piece { side: any(), kind: any() };
}

fn side() {
    implements!(shashki::rules::Side: Clone + Copy + Debug + Default + Eq + Hash + PartialEq + Portable);
    let _: [Side; 2] = Side::BOTH;
    let _: Side = Side::other(any::<Side>());
    let (Side::White | Side::Black) = any::<Side>();
}

fn position() {
    implements!(shashki::rules::Position: Clone + Copy + Debug + Eq + Hash + PartialEq + Portable);
    let _: Position = Position::start(any::<Rules>());
    let _: Rules = Position::rules(any::<&Position>());
    let _: Side = Position::turn(any::<&Position>());
    let _: Option<Piece> = Position::piece_at(any::<&Position>(), any::<Square>());
    let _: Vec<(Square, Piece)> = Position::pieces(any::<&Position>()).collect();
    let _: u32 = Position::count(any::<&Position>(), any::<Side>());
    let _: Vec<Move> = Position::legal_moves(any::<&Position>());
    let _: Vec<Move> = Position::routes(any::<&Position>());
    let _: Option<Position> = Position::play(any::<&Position>(), any::<&Move>());
    let _: bool = Position::is_legal(any::<&Position>(), any::<&Move>());
    let _: bool = Position::can_move(any::<&Position>());
    let _: bool = Position::must_capture(any::<&Position>());
    let _: Option<Refusal> = Position::refusal(any::<&Position>(), any::<&[Square]>());
}

fn refusal() {
    implements!(shashki::rules::Refusal: Clone + Copy + Debug + Eq + PartialEq + Portable);
    let _ = Refusal::EmptySquare(any::<Square>());
    let _ = Refusal::NotYourPiece(any::<Side>());
    let _ = Refusal::Immobile(any::<Square>());
    let _ = Refusal::MustCapture(any::<Square>());
    let _ = Refusal::MustContinue(any::<Square>());
    let _ = Refusal::MustLandToContinue;
    let _ = Refusal::AlreadyOver;
    let _ = Refusal::Occupied(any::<Square>());
    let _ = Refusal::NotDiagonal;
    let _ = Refusal::BackwardStep;
    let _ = Refusal::TooFar(any::<Kind>());
    let _ = Refusal::OwnPieceInTheWay;
    let _ = Refusal::TwoInTheWay;
    let _ = Refusal::JumpedTwice;
    let _ = Refusal::WrongCaptureDirection(any::<Kind>());
    let _ = Refusal::CapturesAreStraight;
}

fn invalid_position() {
    implements!(shashki::rules::InvalidPosition: Clone + Copy + Debug + Display + Eq + Error + PartialEq + Portable);
    let _ = InvalidPosition::UnusedSquare(any::<Square>(), any::<Side>());
    let _ = InvalidPosition::SharedSquare(any::<Square>());
    let _ = InvalidPosition::ManOnFarRank(any::<Square>());
    let _ = InvalidPosition::QueenOnBackRank(any::<Square>());
    let _ = InvalidPosition::ForeignKind(any::<Square>());
    let _ = InvalidPosition::TooManyPieces(any::<Side>());
    let _ = InvalidPosition::EmptyBoard;
}

fn setup() {
    implements!(shashki::rules::Setup: Clone + Debug + Default + Eq + for<'a> From<&'a Position> + PartialEq + Portable);
    let _: Option<Piece> = Setup::piece_at(any::<&Setup>(), any::<Square>());
    let _: Vec<(Square, Piece)> = Setup::pieces(any::<&Setup>()).collect();
    let _: Option<Piece> = Setup::set(any::<&mut Setup>(), any::<Square>(), any::<Option<Piece>>());
    let _: Side = Setup::turn(any::<&Setup>());
    Setup::set_turn(any::<&mut Setup>(), any::<Side>());
    let _: Result<Position, InvalidPosition> = Setup::validate(any::<&Setup>(), any::<Rules>());
}

fn square() {
    implements!(shashki::rules::Square: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Portable);
    let _: Option<Square> = Square::new(any::<u8>(), any::<u8>());
    let _: Option<Square> = Square::from_name(any::<&str>());
    let _: u8 = Square::file(any::<Square>());
    let _: u8 = Square::rank(any::<Square>());
    let _: bool = Square::is_dark(any::<Square>());
}

fn rules() {
    implements!(shashki::rules::Rules: Clone + Copy + Debug + Default + Display + Eq + Hash + Ord + PartialEq + PartialOrd + Portable);
    let _: &[Rules] = Rules::ALL;
    let _: &'static str = Rules::name(any::<Rules>());
    let _: Option<Rules> = Rules::from_name(any::<&str>());
    let _: Rules = Rules::game(any::<Rules>());
    let _: u8 = Rules::board_size(any::<Rules>());
    let _: Vec<Square> = Rules::squares(any::<Rules>()).collect();
    let _: bool = Rules::uses_square(any::<Rules>(), any::<Side>(), any::<Square>());
    let _: &'static [Kind] = Rules::kinds(any::<Rules>());
    let _: bool = Rules::must_capture(any::<Rules>());
    let _: Option<Square> = Rules::numbered_square(any::<Rules>(), any::<u32>());
    let _ = Rules::Russian;
    let _ = Rules::RussianTournament;
    let _ = Rules::Sukkah;
    let _ = Rules::SukkahForced;
}

fn free_items() {
    let _: u64 = shashki::rules::perft(any::<&Position>(), any::<u8>());
}
