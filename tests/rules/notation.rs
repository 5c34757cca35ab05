//! FENs and move text, in every spelling.

use crate::positions::{any_position, seeded};
use proptest::prelude::*;
use shashki::format::{FenError, MoveError, read_fen, read_move, write_fen, write_move, write_short};
use shashki::rules::{InvalidPosition, Position, Rules, Side, Square};

fn read(fen: &str, text: &str) -> Result<String, MoveError> {
    read_move(text, &read_fen(fen, Rules::Russian).unwrap()).map(|mv| mv.to_string())
}

#[test]
fn every_spelling_of_a_step_is_read() {
    for text in ["c3-d4", "c3d4", "C3-D4", "cd4", "c-d4", "c3–d4", "c3 — d4", "с3-d4", "22-18", " c3 d4 "] {
        assert_eq!(read("W:W21-32:B1-12", text).as_deref(), Ok("c3-d4"), "{text}");
    }
}

#[test]
fn every_spelling_of_a_capture_is_read() {
    for text in ["e3:c5:a7", "e3xc5xa7", "e3×a7", "е3ха7", "e3:a7", "e3-a7", "e:a7", "ea7", "e3c5a7", "23x14x5"] {
        assert_eq!(read("W:We3:Bd4,b6", text).as_deref(), Ok("e3:c5:a7"), "{text}");
    }
}

#[test]
fn any_route_is_read_and_the_nearest_is_written() {
    assert_eq!(read("W:WKa1:Bc3,f6", "a1:e5:g7").as_deref(), Ok("a1:d4:g7"));
}

#[test]
fn a_text_that_fits_two_moves_lists_them() {
    let Err(MoveError::Ambiguous(moves)) = read("W:WKb4:Bd2,f2,c5,c7", "b4:b8") else { panic!("not ambiguous") };
    let mut texts: Vec<_> = moves.iter().map(ToString::to_string).collect();
    texts.sort();
    assert_eq!(texts, ["b4:d6:b8", "b4:e1:g3:b8"]);
}

#[test]
fn a_whole_route_beats_another_moves_ends() {
    assert_eq!(read("W:Wb2,h2,a3,e3,g3,h4,a5,Kf8:Bc5,e5,g5,g7,h8", "f8:b4").as_deref(), Ok("f8:b4"));
}

#[test]
fn nonsense_is_unreadable() {
    for text in ["", "c3", "c3-", "i3-d4", "c9-d4", "33-28", "привет", "c3-d44", "0-0"] {
        assert_eq!(read("W:W21-32:B1-12", text), Err(MoveError::Unreadable), "{text}");
    }
    assert_eq!(read_move("22-18", &Position::start(Rules::Sukkah)), Err(MoveError::Unreadable));
}

#[test]
fn every_spelling_of_a_fen_is_read() {
    for text in ["W:Wa1,Kc1:Bb8", "w:bB8:wkC1,A1", " W : W a1, Kc1 : B b8 .", "W:W29,K30:B1-1:H0:F1", "W:Wа1,Кс1:Вb8"]
    {
        assert_eq!(read_fen(text, Rules::Russian).map(|p| write_fen(&p)).as_deref(), Ok("W:Wa1,Kc1:Bb8"), "{text}");
    }
    assert_eq!(write_fen(&read_fen("B:Wa1:B", Rules::Russian).unwrap()), "B:Wa1:B");
}

#[test]
fn a_bad_fen_says_why() {
    let at = |name| Square::from_name(name).unwrap();
    let cases = [
        (Rules::Russian, "Wa1:Bb8", FenError::NoTurn),
        (Rules::Russian, "W:Wa1", FenError::MissingSide(Side::Black)),
        (Rules::Russian, "W:Wa1:Wc1", FenError::BadSection("wc1".into())),
        (Rules::Russian, "W:Wz1:Bb8", FenError::BadPiece("z1".into())),
        (Rules::Russian, "W:W1-4000000000:B", FenError::BadPiece("1-4000000000".into())),
        (Rules::Sukkah, "W:W29:Ba8", FenError::BadPiece("29".into())),
        (Rules::Russian, "W:Wb1:Bb8", InvalidPosition::UnusedSquare(at("b1"), Side::White).into()),
        (Rules::Sukkah, "W:Wa1:Bb8", InvalidPosition::UnusedSquare(at("b8"), Side::Black).into()),
        (Rules::Russian, "W:Wc3:Bc3", InvalidPosition::SharedSquare(at("c3")).into()),
        (Rules::Russian, "W:Wb8:Bh8", InvalidPosition::ManOnFarRank(at("b8")).into()),
        (Rules::Sukkah, "W:WQa1:Ba8", InvalidPosition::QueenOnBackRank(at("a1")).into()),
        (Rules::Russian, "W:WQc3:Bh8", InvalidPosition::ForeignKind(at("c3")).into()),
        (Rules::Russian, "W:W20-32:B1", InvalidPosition::TooManyPieces(Side::White).into()),
        (Rules::Russian, "W:W:B", InvalidPosition::EmptyBoard.into()),
    ];
    for (rules, text, error) in cases {
        assert_eq!(read_fen(text, rules), Err(error), "{text}");
    }
}

#[test]
fn each_game_is_written_as_its_players_write_it() {
    let cases = [
        (Rules::Giveaway, "W:We3:Bd4,b6", "e3xa7", "e3:c5:a7", "B:Wa7:B"),
        (Rules::Brazilian, "W:Wb6:Bc7,e7", "b6:f6", "b6xd8xf6", "B:Wf6:B"),
        (Rules::English, "W:W26,K3:B14,22,K28", "26x10", "26x17x10", "B:WK3,10:BK28"),
        (Rules::International, "W:W11:B7-8,K50", "11-13", "11x2x13", "B:W13:BK50"),
        (Rules::International, "W:W28:B23,K50", "2819", "28x19", "B:W19:BK50"),
        (Rules::English, "B:W32:B9", "0914", "9-14", "W:W32:B14"),
    ];
    for (rules, fen, typed, written, after) in cases {
        let position = read_fen(fen, rules).unwrap();
        let mv = read_move(typed, &position).unwrap();
        assert_eq!(write_move(&mv, rules), written);
        assert_eq!(write_fen(&position.play(&mv).unwrap()), after);
    }
}

#[test]
fn the_large_board_has_its_squares_from_the_rules_alone() {
    assert_eq!((Square::new(8, 0), Square::new(1, 9), Square::from_name("i1")), (None, None, None));
    assert_eq!(Rules::International.square(8, 0), Rules::International.numbered_square(50));
    assert!(Rules::International.square(8, 0).is_some() && Rules::English.square(8, 0).is_none());
    assert_eq!(read_fen("W:W51:B1", Rules::International), Err(FenError::BadPiece("51".into())));
    assert_eq!(read_fen("W:W30-50:B1", Rules::International), Err(InvalidPosition::TooManyPieces(Side::White).into()));
}

proptest! {
    #![proptest_config(seeded(6_000))]

    #[test]
    fn fens_round_trip(position in any_position()) {
        prop_assert_eq!(read_fen(&write_fen(&position), position.rules()), Ok(position));
    }

    #[test]
    fn moves_round_trip(position in any_position()) {
        for mv in position.routes() {
            prop_assert_eq!(read_move(&mv.to_string(), &position), Ok(mv));
            prop_assert_eq!(read_move(&write_short(&mv, &position), &position), Ok(mv));
        }
    }
}
