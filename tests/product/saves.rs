//! Games survive being written and read, and no input upsets a reader.

use crate::games::annotated_game;
use crate::positions::{any_position, seeded};
use crate::{only_game, read_all};
use proptest::prelude::*;
use shashki::format::{Diagram, Format, Problem, decode, read_games, write_games};
use shashki::rules::{Position, Rules};

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_game_survives_ron_and_then_pdn_but_for_a_closing_brace(start in any_position(), seed: u64, with_x: bool) {
        let mut game = annotated_game(start, &mut fastrand::Rng::with_seed(seed));
        let saved = only_game(write_games([&game], Format::Ron));
        prop_assert_eq!(&saved, &game);
        let pdn = write_games([&saved, &saved], if with_x { Format::PdnWithX } else { Format::Pdn });
        for node in game.tree.walk().collect::<Vec<_>>() {
            let notes = game.tree.notes_mut(node);
            (notes.intro, notes.comment) = (notes.intro.replace('}', ")"), notes.comment.replace('}', ")"));
        }
        let read = read_all(&pdn);
        prop_assert!(read == [Ok(game.clone()), Ok(game)], "{}", pdn);
    }

    #[test]
    fn a_mangled_file_is_read_or_refused_and_what_is_read_can_be_saved(seed: u64, as_ron: bool) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let game = annotated_game(Position::start(Rules::Russian), &mut rng);
        let mut bytes = write_games([&game, &game], if as_ron { Format::Ron } else { Format::Pdn }).into_bytes();
        for _ in 0..rng.usize(1..5) {
            let (at, other) = (rng.usize(..bytes.len()), rng.usize(..bytes.len()));
            match rng.u8(..3) {
                0 => bytes[at] = rng.u8(..),
                1 => bytes.swap(at, other),
                _ => drop(bytes.drain(at..(at + other % 9).min(bytes.len() - 1).max(at))),
            }
        }
        let text = decode(bytes).unwrap_or_default();
        for game in read_games(&text, None, Rules::Russian).into_iter().flatten().flatten() {
            prop_assert_eq!(crate::main_line(&only_game(write_games([&game], Format::Ron))), crate::main_line(&game));
        }
    }
}

#[test]
fn a_save_edited_in_notepad_opens() {
    let text = include_str!("../fixtures/version-1/game.ron");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    assert_eq!(only_game(&windows), only_game(text));
    assert_eq!(only_game(windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), only_game(text));
}

#[test]
fn the_games_before_the_damage_are_saved_from_a_cut_file() {
    let text = write_games([only_game("1. cd4"), only_game("1. ab4")], Format::Ron);
    let games = read_all(&text[..text.len() - 40]);
    assert_eq!(crate::main_line(games[0].as_ref().unwrap()), "c3-d4");
    assert_eq!(games[1].as_ref().unwrap_err().problem, Problem::Truncated);
}

#[test]
fn text_stays_text_in_diagrams_and_sheets() {
    let text = "</text><script>&\"}\\";
    let diagram = Diagram::new(&Position::start(Rules::Sukkah)).caption(text);
    assert!(diagram.png().starts_with(b"\x89PNG"));
    assert!(diagram.svg().contains("&lt;/text&gt;&lt;script&gt;&amp;&quot;}\\"));
}

#[test]
fn a_damaged_game_costs_none_that_come_after_it() {
    let games = ["1. cd4", "1. ab4", "1. gh4"].map(only_game);
    for (good, bad) in [("rules:", "rulez:"), ("lines: [", "lines: [[;")] {
        let read = read_all(write_games(&games, Format::Ron).replacen(good, bad, 2));
        assert_eq!(read.into_iter().map(Result::ok).collect::<Vec<_>>(), [None, None, Some(games[2].clone())]);
    }
}
