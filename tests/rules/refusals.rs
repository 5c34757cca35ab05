//! Every refused move has its reason.

use crate::positions::{any_position, seeded};
use proptest::prelude::*;
use shashki::format::read_fen;
use shashki::rules::{Kind, Refusal, Rules, Side, Square};

fn at(name: &str) -> Square {
    Square::from_name(name).unwrap()
}

fn check(rules: Rules, cases: &[(&str, &str, Refusal)]) {
    for &(fen, path, reason) in cases {
        let square =
            |text: &str| text.parse().map_or_else(|_| at(text), |number| rules.numbered_square(number).unwrap());
        let squares: Vec<_> = path.split(' ').map(square).collect();
        assert_eq!(read_fen(fen, rules).unwrap().refusal(&squares), Some(reason), "{path} in {fen}");
    }
}

#[test]
fn russian_reasons() {
    check(
        Rules::Russian,
        &[
            ("W:Wc3:Bh8", "a1 b2", Refusal::EmptySquare(at("a1"))),
            ("W:Wc3:Bh8", "h8", Refusal::NotYourPiece(Side::White)),
            ("W:Wa1,b2:Bh8", "a1", Refusal::Immobile(at("a1"))),
            ("W:Wa1,b2:Bh8", "a1 b2", Refusal::Occupied(at("b2"))),
            ("W:Wa1,b2:Bh8", "a1 c3", Refusal::OwnPieceInTheWay),
            ("W:Wc3:Bh8", "c3 c4", Refusal::NotDiagonal),
            ("W:Wc3:Bh8", "c3 b2", Refusal::BackwardStep),
            ("W:Wc3:Bh8", "c3 e5", Refusal::TooFar(Kind::Man)),
            ("W:Wa1,e5:Bd4", "a1 b2", Refusal::MustCapture(at("e5"))),
            ("W:Wc3,e3:Bd4", "e3 f4", Refusal::MustCapture(at("e3"))),
            ("W:Wa1,a5,h2:Bb2,d4,b6", "h2 g3", Refusal::MustCapture(at("a1"))),
            ("W:We3:Bd4,b6", "e3 c5", Refusal::MustContinue(at("c5"))),
            ("W:We3:Bd4,b6", "e3 c5 d6", Refusal::MustContinue(at("c5"))),
            ("W:We3:Bd4", "e3 c5 a7", Refusal::AlreadyOver),
            ("W:WKa1:Bc3,f4", "a1 f6", Refusal::MustLandToContinue),
            ("W:WKa1:Bc3,d4", "a1 e5", Refusal::TwoInTheWay),
            ("W:We3:Bd4,b6", "e3 c5 e3", Refusal::JumpedTwice),
        ],
    );
}

#[test]
fn sukkah_reasons() {
    check(
        Rules::Sukkah,
        &[
            ("W:Wd4:Ba8", "d4 d5", Refusal::CapturesAreStraight),
            ("W:Wd4:Be4", "d4 f4", Refusal::WrongCaptureDirection(Kind::Man)),
            ("W:WQd4:Bd3", "d4 d2", Refusal::WrongCaptureDirection(Kind::Queen)),
            ("W:WQd4:Ba8", "d4 f6", Refusal::TooFar(Kind::Queen)),
            ("W:Wd4:Ba8", "d4 c3", Refusal::BackwardStep),
        ],
    );
    check(Rules::SukkahForced, &[("W:Wd4:Bd5,d7", "d4 d6", Refusal::MustContinue(at("d6")))]);
}

#[test]
fn the_other_games_reasons() {
    check(
        Rules::Brazilian,
        &[
            ("W:Wa3,g1:Bb4,d6,f6,f2", "g1 e3", Refusal::MustTakeMost(3)),
            ("W:Wb6:Bc7,e7", "b6 d8", Refusal::MustContinue(at("d8"))),
            ("W:Wb6:Bc7,f6", "b6 d8 g5", Refusal::AlreadyOver),
        ],
    );
    check(
        Rules::English,
        &[
            ("B:W10:B15", "15 6", Refusal::BackwardCapture),
            ("B:W32:BK4", "4 11", Refusal::TooFar(Kind::King)),
            ("W:W11:B6,7", "11 2 9", Refusal::AlreadyOver),
        ],
    );
    check(
        Rules::International,
        &[("W:W32,35:B27,17,30", "35 24", Refusal::MustTakeMost(2)), ("W:W28:B5", "28 33", Refusal::BackwardStep)],
    );
}

proptest! {
    #![proptest_config(seeded(4_000))]

    #[test]
    fn exactly_the_illegal_paths_are_refused(position in any_position(), tail in prop::collection::vec((0..10u8, 0..10u8), 0..3)) {
        let routes = position.routes();
        for mv in &routes {
            for kept in 1..=mv.route().len() {
                let mut path = mv.route()[..kept].to_vec();
                path.extend(tail.iter().filter_map(|&(file, rank)| position.rules().square(file, rank)));
                let legal = path.len() == 1 || routes.iter().any(|other| other.route() == path);
                prop_assert_eq!(position.refusal(&path).is_none(), legal, "{:?}", path);
            }
        }
    }
}
