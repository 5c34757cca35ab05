//! Undo stores edits and not copies, so these compare it with copies.

use super::Scoresheet;
use crate::app::action::{Edit, Field, Step};
use crate::app::document::edit;
use crate::format::{Format, read_games, write_games};
use crate::game::{Colour, Game, Mark, Outcome, Shape, Tree};
use crate::rules::{Move, Position, Rules, Side};
use fastrand::Rng;

const SEEDS: u64 = 300;
const STEPS: usize = 60;

/// One of the first few, so that the same move often comes again.
fn any_move(position: &Position, rng: &mut Rng) -> Option<Move> {
    let mut moves = position.legal_moves();
    moves.truncate(3);
    rng.choice(moves)
}

fn any_line(mut position: Position, rng: &mut Rng) -> Vec<Move> {
    let mut line = Vec::new();
    for _ in 0..rng.usize(1..6) {
        let Some(mv) = any_move(&position, rng) else { break };
        position = position.after(&mv);
        line.push(mv);
    }
    line
}

fn any_sheet(rng: &mut Rng) -> Scoresheet {
    let start = Position::start(*rng.choice(Rules::ALL).unwrap());
    let mut game = Game::new(start);
    if rng.bool() {
        for mv in any_line(start, rng) {
            game.tree.push(&mv);
        }
    }
    Scoresheet::new(game)
}

/// Makes at most one step of undo, at any move of the game.
fn edit_anyhow(sheet: &mut Scoresheet, rng: &mut Rng) {
    let nodes: Vec<_> = sheet.tree().walk().collect();
    sheet.go(Step::To(rng.choice(nodes).unwrap()));
    let at = sheet.cursor();
    let squares: Vec<_> = sheet.game.rules().squares().collect();
    let edit = match rng.u8(..12) {
        0..=3 => {
            let line = any_line(*sheet.position(), rng);
            return sheet.edit(None, |editing| editing.cursor = editing.add_line(at, &line).pop().unwrap_or(at));
        }
        4 | 5 => Edit::Promote,
        6 => Edit::Delete,
        7 => {
            let fields = [Field::Comment, Field::Name(Side::Black), Field::Event, Field::Date];
            Edit::Text(rng.choice(fields).unwrap(), "text".repeat(rng.usize(..3)))
        }
        8 if at != Tree::ROOT => Edit::Mark(rng.choice([Mark::GOOD, Mark::BLUNDER]).unwrap()),
        9 => Edit::Shape(Shape::new(Colour::Red, squares[0], squares[rng.usize(..3)])),
        10 => Edit::Result(rng.bool().then_some(Outcome::new(None, None))),
        _ => Edit::ClearShapes,
    };
    edit::apply(sheet, edit, None);
}

fn assert_sound(sheet: &Scoresheet, seed: u64) {
    let tree = sheet.tree();
    assert!(tree.walk().any(|node| node == sheet.cursor()), "seed {seed}");
    assert_eq!(tree.main_line().last().unwrap_or(Tree::ROOT), tree.tip(), "seed {seed}");
    assert_eq!(sheet.outcome(), sheet.game.outcome(), "seed {seed}");
}

#[test]
fn any_edits_are_undone_and_redone_exactly() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let mut sheet = any_sheet(rng);
        let mut copies = vec![sheet.game.clone()];
        let mut place = 0;
        for _ in 0..STEPS {
            match rng.u8(..6) {
                0 => {
                    sheet.undo(false);
                    place = usize::saturating_sub(place, 1);
                }
                1 => {
                    sheet.redo();
                    place = usize::min(place + 1, copies.len() - 1);
                }
                _ => {
                    edit_anyhow(&mut sheet, rng);
                    if sheet.game != copies[place] {
                        place += 1;
                        copies.truncate(place);
                        copies.push(sheet.game.clone());
                    }
                }
            }
            assert_eq!(sheet.game, copies[place], "seed {seed}");
            assert_sound(&sheet, seed);
        }
        for copy in copies[..place].iter().rev() {
            sheet.undo(false);
            assert_eq!(sheet.game, *copy, "seed {seed}");
        }
        assert!(!sheet.can_undo(false), "seed {seed}");
        for copy in &copies[1..] {
            sheet.redo();
            assert_eq!(sheet.game, *copy, "seed {seed}");
        }
        assert!(!sheet.can_redo(), "seed {seed}");
    }
}

/// A move that is undone stays as a variation, so only redo comes back to the very same game.
#[test]
fn among_moves_and_take_backs_redo_brings_back_all_that_undo_took() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let mut sheet = any_sheet(rng);
        sheet.game.white.level = rng.bool().then_some(1);
        for _ in 0..STEPS {
            match rng.u8(..10) {
                0..=2 if sheet.outcome().is_none() => {
                    let mv = any_move(sheet.tree().position(sheet.tree().tip()), rng).unwrap();
                    sheet.push(&mv);
                }
                3 => sheet.take_back(rng.bool()),
                4 => sheet.undo(rng.bool()),
                5 => sheet.redo(),
                6 => undo_and_redo(&mut sheet, rng.usize(..STEPS), seed),
                _ => edit_anyhow(&mut sheet, rng),
            }
            assert_sound(&sheet, seed);
        }
        let text = write_games([&sheet.game], Format::Ron);
        let saved = read_games(&text, None, Rules::Russian).unwrap().next().unwrap();
        assert_eq!(saved, Ok(sheet.game), "seed {seed}");
    }
}

fn undo_and_redo(sheet: &mut Scoresheet, steps: usize, seed: u64) {
    let mut copies = Vec::new();
    for _ in 0..steps {
        let before = sheet.game.clone();
        let revision = sheet.revision();
        sheet.undo(true);
        assert_sound(sheet, seed);
        if sheet.revision() != revision {
            copies.push(before);
        }
    }
    for copy in copies.iter().rev() {
        sheet.redo();
        assert_eq!(sheet.game, *copy, "seed {seed}");
    }
}

#[test]
fn undoing_a_line_that_the_computer_then_played_on_leaves_a_sound_game() {
    let start = Position::start(Rules::Russian);
    let first = start.legal_moves()[0];
    let mut sheet = Scoresheet::new(Game::new(start));
    sheet.game.white.level = Some(1);
    edit::add_variation(&mut sheet, first);
    sheet.push(&first);
    sheet.undo(true);
    assert_eq!(*sheet.tree(), Tree::new(start));
    sheet.redo();
    assert_eq!(sheet.plies(), 1);
}
