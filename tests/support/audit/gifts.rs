//! Finds the moves that lose a piece for nothing, by counting pieces.

use super::{Printed, histories, move_named};
use shashki::engine::{Engine, Limits};
use shashki::game::Game;
use shashki::rules::{History, Move, Position};

/// A piece that is not won back within this many plies, apart from captures, went for nothing.
const NOT_WON_BACK: u32 = 4;

#[derive(Default)]
pub struct Gifts {
    pub count: usize,
    /// Those called best, good or book.
    pub praised: Vec<String>,
    /// Praised moves that are left out of both, being a sound sacrifice, a proved quickest win or a proved longest defence.
    pub excused: usize,
    /// By a second measure, with no search of pieces: the moves after which the game itself took a piece for nothing.
    pub taken: usize,
    /// Those of them that are praised, though the engine has a clearly better move.
    pub taken_and_praised: Vec<String>,
}

impl Gifts {
    pub fn add(&mut self, engine: &mut Engine, game: &Game, printed: &Printed) {
        self.add_taken(engine, game, printed);
        for (history, said) in histories(game).zip(&printed.moves) {
            let position = history.position();
            let mv = move_named(position, &said.played).unwrap();
            if !is_gift(position, &mv) {
                continue;
            }
            if said.is_praised() && is_excused(engine, &history, &mv) {
                self.excused += 1;
                continue;
            }
            self.count += 1;
            if said.is_praised() {
                self.praised.push(format!("{} {} {said:?}", position.rules(), shashki::format::write_fen(position)));
            }
        }
    }

    fn add_taken(&mut self, engine: &mut Engine, game: &Game, printed: &Printed) {
        const WATCHED_PLIES: usize = 6;
        const CLEARLY: i32 = 70;
        let all: Vec<History> = histories(game).collect();
        for (stretch, said) in all.windows(WATCHED_PLIES + 1).zip(&printed.moves) {
            let position = stretch[0].position();
            let side = position.turn();
            let lost_by = |ply: usize, side| position.count(side) - stretch[ply].position().count(side);
            if said.verdict == "forced" || lost_by(2, side) == 0 || lost_by(WATCHED_PLIES, side.other()) > 0 {
                continue;
            }
            self.taken += 1;
            if !said.is_praised() {
                continue;
            }
            let lines = engine.analyse(&stretch[0], &Limits::default().nodes(500_000).lines(usize::MAX)).lines;
            let score = lines.iter().find(|line| line.moves[0].to_string() == said.played).unwrap().score;
            let is_taken_anyway = lines[0].moves.get(1).is_some_and(Move::is_capture);
            if !is_taken_anyway && lines[0].score.hundredths() - score.hundredths() >= CLEARLY {
                self.taken_and_praised.push(format!("{} {said:?}", shashki::format::write_fen(position)));
            }
        }
    }
}

/// Once the captures are over the mover has lost by the move, and some other move both now and later loses less.
fn is_gift(position: &Position, mv: &Move) -> bool {
    let now = balance_after(position, mv, 0);
    if now >= balance(position) || crowns_soon(position, mv) {
        return false;
    }
    let later = balance_after(position, mv, NOT_WON_BACK);
    let keeps =
        |other: &Move| balance_after(position, other, 0) > now && balance_after(position, other, NOT_WON_BACK) > later;
    position.legal_moves().iter().any(keeps)
}

/// A king is something to show for a man.
fn crowns_soon(position: &Position, mv: &Move) -> bool {
    let after = position.play(mv).unwrap();
    let can_crown = |position: &Position| position.legal_moves().iter().any(Move::promotes);
    mv.promotes() || after.legal_moves().iter().all(|reply| can_crown(&after.play(reply).unwrap()))
}

/// Whether a search of every move finds this one best: by a proof, or as a sacrifice that leaves the game open.
fn is_excused(engine: &mut Engine, history: &History, mv: &Move) -> bool {
    const LOST: f32 = 0.15;
    /// In hundredths of a man. Two searches of one move differ by as much.
    const NOISE: i32 = 10;
    let lines = engine.analyse(history, &Limits::default().nodes(1_000_000).lines(usize::MAX)).lines;
    let score = lines.iter().find(|line| line.moves[0] == *mv).unwrap().score;
    if score.win_in().is_some() {
        return score == lines[0].score;
    }
    lines[0].score.hundredths() - score.hundredths() <= NOISE && score.chances(history.position().rules()) > LOST
}

fn balance(position: &Position) -> i32 {
    position.count(position.turn()) as i32 - position.count(position.turn().other()) as i32
}

/// For the side that plays `mv`.
pub fn balance_after(position: &Position, mv: &Move, depth: u32) -> i32 {
    -best_balance(&position.play(mv).unwrap(), depth, -99, 99)
}

fn best_balance(position: &Position, depth: u32, mut floor: i32, ceiling: i32) -> i32 {
    let moves = position.legal_moves();
    if moves.is_empty() {
        return -20;
    }
    let is_forced = position.must_capture();
    if depth == 0 && !is_forced {
        floor = floor.max(balance(position));
    }
    for mv in moves.iter().filter(|mv| depth > 0 || mv.is_capture()) {
        if floor >= ceiling {
            break;
        }
        let left = depth.saturating_sub(u32::from(!is_forced));
        floor = floor.max(-best_balance(&position.play(mv).unwrap(), left, -ceiling, -floor));
    }
    floor
}
