//! The lines that come straight from the endgame tables, with no search.

use super::Task;
use super::verdict::RootVerdict;
use crate::engine::score::{KNOWN, WIN};
use crate::engine::tables::{Tables, Value, Verdict};
use crate::engine::{Line, Score};
use crate::rules::{End, Move};

impl Task<'_> {
    /// The best lines straight from the tables, where they decide the position.
    pub fn table_lines(&self) -> Option<Vec<Line>> {
        if self.verdict != RootVerdict::Decided {
            return None;
        }
        let tables = self.knowledge.tables?;
        let mut lines: Vec<Line> = Vec::new();
        for (mv, value) in tables.moves(self.history.position())? {
            // A draw count can spoil a win or save a loss, so no later move scores more than this.
            let ceiling = Score::new(table_score(value).max(0));
            if lines.iter().filter(|line| line.score >= ceiling).count() >= self.lines() {
                break;
            }
            if self.limits.allows(mv.ply()) {
                lines.push(self.table_line(tables, mv, value));
            }
        }
        lines.sort_by_key(|line| -line.score);
        lines.truncate(self.lines());
        Some(lines)
    }

    /// In a drawn ending only the moves that draw are searched. This adds as many of the others as were asked for.
    pub fn add_losing_lines(&self, lines: &mut Vec<Line>) {
        if lines.len() >= self.lines() {
            return;
        }
        for losing in self.losing_lines.get_or_init(|| self.find_losing_lines()) {
            // With tables that contradict themselves, every move is searched.
            let is_searched = lines.iter().any(|line| line.moves[0] == losing.moves[0]);
            if !is_searched && lines.len() < self.lines() {
                lines.push(losing.clone());
            }
        }
    }

    /// The lines of the allowed moves that throw a draw away, best first.
    fn find_losing_lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        let (RootVerdict::Drawn, Some(tables)) = (self.verdict, self.knowledge.tables) else { return lines };
        for (mv, value) in tables.moves(self.history.position()).unwrap_or_default() {
            if value != Value::Draw && self.limits.allows(mv.ply()) {
                lines.push(self.table_line(tables, mv, value));
            }
        }
        for prospect in self.prospects.iter().filter(|prospect| prospect.verdict != Verdict::Draw) {
            let score = Score::new(prospect.verdict_in_time().sign() * KNOWN);
            lines.push(Line { moves: vec![prospect.mv], score });
        }
        lines.sort_by_key(|line| -line.score);
        lines
    }

    /// The best play that begins with `mv`, which has that `value`. It scores as a draw if a draw count cuts it off.
    fn table_line(&self, tables: &Tables, mv: Move, value: Value) -> Line {
        let mut after = self.history.clone();
        after.advance(&mv);
        let mut moves = vec![mv];
        let mut end = after.end();
        if end.is_none()
            && let Some((rest, end_of_rest)) = tables.best_line(&after)
        {
            moves.extend(rest);
            end = Some(end_of_rest);
        }
        let score = if end == Some(End::NoMoves) { table_score(value) } else { 0 };
        Line { moves, score: Score::new(score) }
    }
}

/// The score of a move with that value, if no draw count cuts its line off.
fn table_score(value: Value) -> i32 {
    value.plies().map_or(0, |plies| value.sign() * (WIN - i32::from(plies)))
}
