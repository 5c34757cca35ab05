//! Each device in a line that shows it, and in a near miss that does not. The side to move uses the device.
//!
//! The threat and the main road are matters of a whole reason, and are tested with the verdicts.

use crate::only_game;
use shashki::coach::device::{self, Device, Sighting};
use shashki::coach::trail::Trail;
use shashki::game::Tree;
use shashki::rules::Move;

/// `example` is a FEN and moves, after `sukkah ` for that game.
fn sighting(device: Device, example: &str) -> Option<Sighting> {
    let (rules, example) = example.strip_prefix("sukkah ").map_or(("russian", example), |rest| ("sukkah", rest));
    let (fen, moves) = example.split_once(' ').unwrap();
    let tree = only_game(format!("[ShashkiRules \"{rules}\"][FEN \"{fen}\"] {moves}")).tree;
    let moves: Vec<Move> = tree.main_line().filter_map(|node| tree.last_move(node)).collect();
    let trail = Trail::new(&tree.history(Tree::ROOT), &moves);
    device::find(&trail, 0..moves.len(), tree.start().turn()).into_iter().find(|sighting| sighting.device == device)
}

macro_rules! devices {
    ($($name:ident, $device:ident: $shown:literal, but not $near_miss:literal;)*) => {$(
        #[test]
        fn $name() {
            assert!(sighting(Device::$device, $shown).is_some());
            assert_eq!(sighting(Device::$device, $near_miss), None);
        }
    )*};
}

devices! {
    a_combination_takes_more_than_it_gives, Combination:
        "W:We3,Kh8:Bg3,c5,c7 e3-f4 g3:e5 h8:d4:b6:d8", but not "W:We3,Kh8:Bg3,a7 e3-f4 g3:e5 h8:d4";
    an_exchange_takes_as_much_as_it_gives, Exchange:
        "W:We3,Kh8:Bg3,a7 e3-f4 g3:e5 h8:d4", but not "W:We3,Kh8:Bg3,c5,c7 e3-f4 g3:e5 h8:d4:b6:d8";
    a_sacrifice_leaves_the_side_a_piece_down, Sacrifice:
        "W:We3,a3:Bg3,a7 e3-f4 g3:e5 a3-b4", but not "W:We3,Kh8:Bg3,a7 e3-f4 g3:e5 h8:d4";
    a_turkish_stroke_is_stopped_by_a_piece_that_was_jumped, TurkishStroke:
        "W:Wc3,e5,g3,g5:BKa7,e7 c3-d4 a7:f2:h4:f6 e5:g7", but not "W:Wc3,g3,g5,g7,Kh8:BKa7,e7 c3-d4 a7:f2:h4:f6 g7:e5";
    stepping_between_attacks_along_one_diagonal, SteppingBetween:
        "W:Wf2,e3,e5:Bc5,e7 e5-d6 e7-f6 d6:b4", but not "W:WKg1:Bb2,g7,a5 g1-d4 a5-b4 d4:h8";
    a_fork_attacks_two_pieces, Fork:
        "W:WKg1:Bb2,g7,a5 g1-d4 a5-b4 d4:h8", but not "W:WKg1:Bg7,a5 g1-d4 a5-b4 d4:h8";
    a_fork_is_found_in_sukkah_too, Fork:
        "sukkah B:WQd8,Qf8:Bc2,Kd7 d7-e8 d8-c7 e8:g8", but not "sukkah B:Wa3,Qf8:Bc2,Kd7 d7-e8 a3-b4 e8:g8";
    a_free_move_uses_a_capture_that_was_due, FreeMove:
        "W:WKc1,Kg5:Bh4 c1-b2 h4:f6 b2:g7", but not "W:WKb2,Kh6:Bh4,a7 h6-g5 h4:f6 b2:g7";
    a_sieve_was_there_before_the_combination, Sieve:
        "W:We3,Kh8:Bg3,c5,c7 e3-f4 g3:e5 h8:d4:b6:d8", but not "W:We3,Kh8:Bg3,c5 e3-f4 g3:e5 h8:d4:b6";
    removal_clears_the_way_of_the_last_capture, Removal:
        "B:WKb4,d4:Bf6,Kh8 f6-e5 d4:f6 h8:c3:a5", but not "W:We3,Kh8:Bg3,c5,c7 e3-f4 g3:e5 h8:d4:b6:d8";
    a_breakthrough_gives_a_piece_to_crown_a_man, Breakthrough:
        "B:Wg1,d2,a5:Bh2,g3,b8 g3-f2 g1:e3 h2-g1", but not "B:Wd2,a5:Bh2,g3,b8 g3-f2 d2-c3 h2-g1";
    the_opposition_needs_the_other_side_to_have_no_spare_move, Opposition:
        "W:Wb2:Bc5 b2-c3 c5-b4 c3:a5", but not "W:Wb2,g1:Bc5,h8 b2-c3 c5-b4 c3:a5";
    in_zugzwang_a_pass_would_lose_nothing, Zugzwang:
        "W:Wb2:Bc5 b2-c3 c5-b4 c3:a5", but not "W:Wf2,e3,e5:Bc5,e7 e5-d6 e7-f6 d6:b4";
    a_spare_move_only_hands_over_the_turn, SpareMove:
        "W:Wc3,g1:Bc5 g1-h2 c5-b4 c3:a5", but not "W:Wb2,g1:Bc5 b2-c3 c5-b4 c3:a5";
    blocking_leaves_pieces_with_no_move, Blocking:
        "W:WKe3:Bh2 e3-g1", but not "W:Wc3:Bd4 c3:e5";
    in_a_stand_off_the_king_has_no_safe_square, StandOff:
        "W:WKb2:BKh8 b2-a1 h8-g7 a1:h8", but not "W:WKc1:BKh8 c1-a3 h8-b2 a3:c1";
    in_a_loop_the_king_is_taken_on_every_landing, Loop:
        "W:Wa7,Kf8:BKd4 f8-c5 d4:b6 a7:c5", but not "W:Wb2,Ka3:BKh8 b2-c3 h8:b2 a3:c1";
    a_cut_off_bars_every_man, CutOff:
        "W:WKc3:Bf8 c3-f6 f8-g7 f6:h8", but not "W:WKc3:Bf8,h4 c3-f6 f8-g7 f6:h8";
    a_bind_is_held_by_no_more_men_than_it_holds, Bind:
        "B:We3,d4,f4,h4:Ba3,c5,f6,h6 c5-b4 h4-g5 f6:h4", but not "B:We3,d4,f4,h4,g1:Ba3,c5,f6,h6 c5-b4 h4-g5 f6:h4";
    a_clamp_is_a_bind_against_the_edge, Clamp:
        "B:Wa3,b4,h4,a5:Be3,c5,h6,c7 c5-d4 b4-c5 d4:b6", but not "B:We3,d4,f4,h4:Ba3,c5,f6,h6 c5-b4 h4-g5 f6:h4";
    petrovs_triangle_hunts_a_king_off_the_main_road, PetrovTriangle:
        "W:WKc3,Ke3,Kc7:BKh4 c7-d6", but not "W:WKc3,Ke3,Kc7:BKh8 c7-d6";
    petrovs_triangle_has_mirror_images, PetrovTriangle:
        "W:WKf6,Kd6,Kf2:BKa5 f2-e3", but not "W:WKf6,Kd6,Kf2:BKa5 f2-g1";
}

#[test]
fn a_man_that_is_crowned_in_the_middle_of_a_capture_breaks_through_on_the_far_rank() {
    let found = sighting(Device::Breakthrough, "W:Wg3,h4:Be3,e7,c7,h8 g3-f4 e3:g5 h4:f6:d8:b6");
    assert_eq!(found.unwrap().square.to_string(), "d8");
}
