//! What the tables change in a line that the search has found, before it is reported.

use super::Task;
use super::verdict::RootVerdict;
use crate::engine::score::{MAX_EVALUATION, WIN};
use crate::engine::tables::{Tables, Verdict};
use crate::engine::{Line, Score};
use crate::rules::End;

impl Task<'_> {
    /// `line`, as far as the tables bear it out, and with their proof if they have one.
    pub(super) fn revised(&self, mut line: Line) -> Line {
        let Some(tables) = self.knowledge.tables else { return line };
        match self.verdict {
            RootVerdict::Drawn => {
                line.moves.truncate(self.plies_that_keep_the_draw(tables, &line));
                line
            }
            RootVerdict::Unknown | RootVerdict::Converting => self.proof(tables, &line).unwrap_or(line),
            RootVerdict::Decided | RootVerdict::Contested => line,
        }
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

    /// `line` to the end of the game, if it leaves the loser no choice until the tables decide.
    ///
    /// The search calls a table win only likely if it is longer than the draw count, since it has no time to see
    /// whether the count starts again on the way.
    fn proof(&self, tables: &Tables, line: &Line) -> Option<Line> {
        let score = line.score.hundredths();
        let is_unproved_table_result = score.abs() > MAX_EVALUATION && line.score.win_in().is_none();
        if !is_unproved_table_result {
            return None;
        }
        let mover = self.history.position().turn();
        let loser = if score < 0 { mover } else { mover.other() };
        let mut history = self.history.clone();
        for mv in &line.moves {
            let position = history.position();
            let loser_has_a_choice = position.turn() == loser && position.legal_moves().len() > 1;
            history.advance(mv);
            if loser_has_a_choice || history.end().is_some() {
                return None;
            }
        }
        let verdict = if history.position().turn() == loser { Verdict::Loss } else { Verdict::Win };
        if tables.probe(history.position())?.verdict() != verdict {
            return None;
        }
        let (rest, End::NoMoves) = tables.best_line(&history)? else { return None };
        let moves = [line.moves.as_slice(), &rest].concat();
        let score = Score::new(score.signum() * (WIN - moves.len() as i32));
        Some(Line { moves, score })
    }
}
