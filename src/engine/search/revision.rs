//! What the tables change in a line that the search has found, before it is reported.

use super::Task;
use super::verdict::RootVerdict;
use crate::engine::score::{MAX_EVALUATION, WIN};
use crate::engine::tables::{Tables, Verdict};
use crate::engine::{Line, Score};
use crate::rules::{End, Side};

impl Task<'_> {
    /// `line`, as far as the tables bear it out, and on to the end of the game if they prove it.
    pub(super) fn revised(&self, mut line: Line) -> Line {
        let Some(tables) = self.knowledge.tables else { return line };
        if self.verdict == RootVerdict::Drawn {
            line.moves.truncate(self.plies_that_keep_the_draw(tables, &line));
            return line;
        }
        let Some(whole) = self.played_out(tables, &line) else { return line };
        let is_proved = match line.score.win_in() {
            Some(_) => whole.score == line.score,
            // The search calls a table win only likely if it is longer than the draw count, since it has no time to see
            // whether the count starts again on the way.
            None => self.verdict != RootVerdict::Contested && self.leaves_the_loser_no_choice(&line),
        };
        if is_proved { whole } else { line }
    }

    /// In a drawn ending the search asks the tables only about its first move, so a later one may throw the draw away.
    fn plies_that_keep_the_draw(&self, tables: &Tables, line: &Line) -> usize {
        let mut position = *self.history.position();
        for (ply, mv) in line.moves.iter().enumerate() {
            position = position.after(mv);
            // Even with tables that contradict themselves, a line must have a move.
            if ply > 0 && tables.verdict(&position) != Some(Verdict::Draw) {
                return ply;
            }
        }
        line.moves.len()
    }

    /// A won or lost `line` with the tables' best play after it, if it reaches them and no draw count cuts that off.
    fn played_out(&self, tables: &Tables, line: &Line) -> Option<Line> {
        let score = line.score.hundredths();
        if score.abs() <= MAX_EVALUATION {
            return None;
        }
        let mut history = self.history.clone();
        for mv in &line.moves {
            history.advance(mv);
            if history.end().is_some() {
                return None;
            }
        }
        let verdict = if history.position().turn() == self.loser(line) { Verdict::Loss } else { Verdict::Win };
        if tables.probe(history.position())?.verdict() != verdict {
            return None;
        }
        let (rest, End::NoMoves) = tables.best_line(&history)? else { return None };
        let moves = [line.moves.as_slice(), &rest].concat();
        let score = Score::new(score.signum() * (WIN - moves.len() as i32));
        Some(Line { moves, score })
    }

    fn leaves_the_loser_no_choice(&self, line: &Line) -> bool {
        let mut position = *self.history.position();
        for mv in &line.moves {
            if position.turn() == self.loser(line) && position.legal_moves().len() > 1 {
                return false;
            }
            position = position.after(mv);
        }
        true
    }

    /// The side that a won or lost `line` goes against.
    fn loser(&self, line: &Line) -> Side {
        let mover = self.history.position().turn();
        if line.score.hundredths() < 0 { mover } else { mover.other() }
    }
}
