//! Sentences about the rules: sides, pieces, refused moves, bad positions and endings.

use super::{Say, SayIn, Words, say};
use crate::format::{FenError, MoveError, write_square};
use crate::rules::{Countdown, End, InvalidPosition, Kind, Piece, Refusal, Rules, Side};
use fluent_bundle::FluentValue;

impl From<Side> for FluentValue<'_> {
    fn from(side: Side) -> Self {
        match side {
            Side::White => "white".into(),
            Side::Black => "black".into(),
        }
    }
}

impl From<Kind> for FluentValue<'_> {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Man => "man".into(),
            Kind::Queen => "queen".into(),
            Kind::King => "king".into(),
        }
    }
}

impl Say for Side {
    fn say(&self, words: &Words) -> String {
        say!(words, "side", side = *self)
    }
}

impl Say for Piece {
    fn say(&self, words: &Words) -> String {
        say!(words, "piece", side = self.side, kind = self.kind)
    }
}

impl Say for Rules {
    fn say(&self, words: &Words) -> String {
        say!(words, &format!("rules-{self}"))
    }
}

/// The name of a game, for where Russian draughts is taken for granted and so has none.
pub fn unless_russian(rules: Rules, words: &Words) -> Option<String> {
    (rules.game() != Rules::Russian).then(|| rules.say(words))
}

impl SayIn for End {
    fn say_in(&self, rules: Rules, words: &Words) -> String {
        if *self == Self::ThreeKings && rules == Rules::International {
            return say!(words, "end-three-pieces");
        }
        say!(words, &format!("end-{}", self.name()))
    }
}

impl SayIn for Countdown {
    fn say_in(&self, rules: Rules, words: &Words) -> String {
        // International counts run on through a crowning, so only the catch of the lone king ends either.
        let is_hunt = rules == Rules::International && self.end == End::Material;
        let end = if is_hunt { End::ThreeKings } else { self.end };
        say!(words, "countdown", end = end.name(), moves = self.plies_left.div_ceil(2))
    }
}

impl SayIn for Refusal {
    fn say_in(&self, rules: Rules, words: &Words) -> String {
        match *self {
            Self::EmptySquare(at) => say!(words, "refusal-empty-square", square = write_square(at, rules)),
            Self::NotYourPiece(side) => say!(words, "refusal-not-your-piece", side = side),
            Self::Immobile(at) => say!(words, "refusal-immobile", square = write_square(at, rules)),
            Self::MustCapture(at) => say!(words, "refusal-must-capture", square = write_square(at, rules)),
            Self::MustContinue(at) => say!(words, "refusal-must-continue", square = write_square(at, rules)),
            Self::MustLandToContinue => say!(words, "refusal-must-land"),
            Self::AlreadyOver => say!(words, "refusal-already-over"),
            Self::Occupied(at) => say!(words, "refusal-occupied", square = write_square(at, rules)),
            Self::NotDiagonal => say!(words, "refusal-not-diagonal"),
            Self::BackwardStep => say!(words, "refusal-backward-step"),
            Self::TooFar(kind) => say!(words, "refusal-too-far", kind = kind),
            Self::OwnPieceInTheWay => say!(words, "refusal-own-piece"),
            Self::TwoInTheWay => say!(words, "refusal-two-pieces"),
            Self::JumpedTwice => say!(words, "refusal-jumped-twice"),
            Self::WrongCaptureDirection(kind) => say!(words, "refusal-capture-direction", kind = kind),
            Self::CapturesAreStraight => say!(words, "refusal-captures-straight"),
            Self::MustTakeMost(count) => say!(words, "refusal-must-take-most", count = count),
            Self::BackwardCapture => say!(words, "refusal-backward-capture"),
        }
    }
}

impl SayIn for InvalidPosition {
    fn say_in(&self, rules: Rules, words: &Words) -> String {
        match *self {
            Self::UnusedSquare(at, side) => {
                say!(words, "invalid-unused-square", square = write_square(at, rules), side = side)
            }
            Self::SharedSquare(at) => say!(words, "invalid-shared-square", square = write_square(at, rules)),
            Self::ManOnFarRank(at) => say!(words, "invalid-man-on-far-rank", square = write_square(at, rules)),
            Self::QueenOnBackRank(at) => say!(words, "invalid-queen-on-back-rank", square = write_square(at, rules)),
            Self::ForeignKind(at) => say!(words, "invalid-foreign-kind", square = write_square(at, rules)),
            Self::TooManyPieces(side) => say!(words, "invalid-too-many", side = side, count = rules.pieces_per_side()),
            Self::EmptyBoard => say!(words, "invalid-empty"),
        }
    }
}

impl SayIn for FenError {
    fn say_in(&self, rules: Rules, words: &Words) -> String {
        match self {
            Self::NoTurn => say!(words, "fen-no-turn"),
            Self::MissingSide(side) => say!(words, "fen-missing-side", side = *side),
            Self::BadSection(text) => say!(words, "fen-bad-section", text = text),
            Self::BadPiece(text) => say!(words, "fen-bad-piece", text = text),
            Self::Invalid(invalid) => invalid.say_in(rules, words),
        }
    }
}

impl SayIn for MoveError {
    fn say_in(&self, rules: Rules, words: &Words) -> String {
        match self {
            Self::Unreadable => {
                let [step, capture] = rules.notation().examples();
                say!(words, "move-unreadable", step = step, capture = capture)
            }
            Self::Illegal(refusal) => refusal.say_in(rules, words),
            Self::NoSuchMove => say!(words, "move-no-such"),
            Self::Ambiguous(moves) => {
                let moves: Vec<_> = moves.iter().map(ToString::to_string).collect();
                say!(words, "move-ambiguous", moves = moves.join(", "))
            }
        }
    }
}
