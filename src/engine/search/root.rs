//! The root of the search: one depth after another, for one best line or several.

use super::sharing::{Errand, Turn};
use super::turns::Turns;
use super::{Node, Report, Searcher, Window};
use crate::engine::score::{INFINITY, MAX_EVALUATION, PROVEN, WIN};
use crate::engine::tuning::{Parameter, Tuning};
use crate::engine::{Analysis, Line};
use crate::rules::board::Ply;
use crate::rules::cpu::Cpu;
use crate::rules::variant::Variant;

/// This depth is enough to put a score on the only move.
const ONLY_MOVE_DEPTH: u32 = 8;

/// Below this depth scores swing too much for an aspiration window.
const ASPIRATION_DEPTH: i32 = 4;
/// Large scores swing more, so the window also reaches one part in this many of the score.
const ASPIRATION_PARTS: i32 = 16;
/// This many moves at the front of the list are never reduced.
const UNREDUCED_MOVES: usize = 2;
/// From this depth on the other moves are first searched a ply less deep.
const ROOT_REDUCTION_DEPTH: i32 = 5;

/// No more depths than this save time by leaving the best move as it was.
const MOST_STEADY_DEPTHS: u32 = 6;
/// A fall of the score by this much would add the whole usual time again.
const FALL_FOR_DOUBLE_TIME: f32 = 50.0;
/// No greater fall than this counts.
const MOST_FALL: i32 = 40;

/// A legal move, with the line and score of the last search in which it was among the best.
struct RootMove {
    /// It begins with the move itself.
    line: Vec<Ply>,
    score: i32,
}

impl RootMove {
    fn ply(&self) -> Ply {
        self.line[0]
    }

    /// Whether its result is proven, and `depth` is so far beyond it that no quicker win can hide behind a reduction.
    fn is_settled(&self, depth: u32) -> bool {
        let plies_to_end = WIN - self.score.abs();
        let safe_depth = plies_to_end * 3 / 2 + 2;
        self.score.abs() > PROVEN && depth as i32 > safe_depth
    }
}

impl<V: Variant, C: Cpu> Searcher<'_, V, C> {
    /// Searches one depth after another until a limit is reached.
    pub(super) fn deepen(&mut self, mut report: Report) -> Analysis {
        let task = self.task;
        let root = Node::root(task.history);
        let mut moves = Vec::new();
        for ply in task.root_moves::<V>() {
            moves.push(RootMove { line: vec![ply], score: 0 });
        }
        let lines = task.lines().min(moves.len());
        let usual_time = task.limits.time.and_then(|time| time.usual);
        let is_playing = usual_time.is_some() || task.limits.level.is_some();
        let mut most_depth = task.most_depth();
        if is_playing && moves.len() == 1 {
            most_depth = most_depth.min(ONLY_MOVE_DEPTH);
        }

        let mut steady_depths = 0;
        for depth in 1..=most_depth {
            let Some(best) = moves.first() else { break };
            let best_before = best.ply();
            let score_before = best.score;
            for first in 0..lines {
                self.aspire(&root, &mut moves[first..], depth as i32);
            }
            if self.aborted {
                break;
            }
            moves[..lines].sort_by_key(|root_move| -root_move.score);
            self.depth_done = depth;
            if let Some(report) = &mut report {
                report(&self.analysis(&moves[..lines]));
            }
            if task.stop.is_raised() || moves[..lines].iter().all(|root_move| root_move.is_settled(depth)) {
                break;
            }
            steady_depths = if moves[0].ply() == best_before { steady_depths + 1 } else { 0 };
            let share = share_of_usual_time(&self.tuning, steady_depths, score_before - moves[0].score);
            if usual_time.is_some_and(|usual| task.started.elapsed() > usual.mul_f32(share)) {
                break;
            }
        }
        self.analysis(&moves[..lines])
    }

    /// Searches near the last score first, and widens the window as far as it must.
    fn aspire(&mut self, root: &Node, moves: &mut [RootMove], depth: i32) {
        let mut guess = moves[0].score;
        let mut width = self.tuning[Parameter::AspirationWidth] + guess.abs() / ASPIRATION_PARTS;
        let mut alpha = -INFINITY;
        let mut beta = INFINITY;
        if depth >= ASPIRATION_DEPTH && guess.abs() <= MAX_EVALUATION {
            alpha = guess - width;
            beta = guess + width;
        }
        loop {
            let score = self.search_root(root, moves, Window { depth, alpha, beta }, guess);
            if self.aborted {
                return;
            }
            guess = score;
            width *= 2;
            if score <= alpha {
                alpha = if score < -MAX_EVALUATION { -INFINITY } else { score - width };
            } else if score >= beta {
                beta = if score > MAX_EVALUATION { INFINITY } else { score + width };
            } else {
                return;
            }
        }
    }

    /// Brings the best of `moves` to the front, if any is better than alpha, and returns its score. That is expected to
    /// be about `guess`.
    fn search_root(&mut self, root: &Node, moves: &mut [RootMove], window: Window, guess: i32) -> i32 {
        let Window { depth, mut alpha, beta } = window;
        let mut best = -INFINITY;
        // A better move goes to the front of `moves`, so the turns go by the order in which they stand now.
        let plies: Vec<Ply> = moves.iter().map(RootMove::ply).collect();
        let errand = |nth| {
            let is_reduced = nth >= UNREDUCED_MOVES && depth >= ROOT_REDUCTION_DEPTH;
            Errand { nth, ply: plies[nth], depth: depth - 1, reduction: is_reduced.into() }
        };
        let mut turns = Turns::new(0..plies.len());
        // The first move most often scores about the guess, so the others need not wait for it.
        self.post(&mut turns, root, depth, guess, errand);
        while let Some(Turn { nth, scouted }) = self.next_turn(&mut turns, alpha) {
            let Errand { ply, depth: next_depth, reduction, .. } = errand(nth);
            let next = root.after::<V>(ply);
            let mut score = INFINITY;
            if nth > 0 {
                score = scouted.unwrap_or_else(|| self.scout_reduced(&next, next_depth, reduction, alpha));
            }
            if score > alpha {
                score = -self.search(&next, next_depth, -beta, -alpha);
            }
            if self.aborted {
                break;
            }
            best = best.max(score);
            if score > alpha {
                alpha = score;
                self.extend_line(root.ply, ply);
                bring_to_front(moves, RootMove { line: self.memory.frames[root.ply].line.clone(), score });
            }
            if score >= beta {
                break;
            }
        }
        best
    }

    /// What has been found so far, with a line for each of `moves`.
    fn analysis(&mut self, moves: &[RootMove]) -> Analysis {
        let mut lines: Vec<_> = moves.iter().map(|root_move| self.line(root_move)).collect();
        lines.sort_by_key(|line| -line.score);
        self.task.add_losing_lines(&mut lines);
        Analysis {
            lines,
            depth: self.depth_done,
            nodes: self.report_nodes(),
            elapsed: self.task.started.elapsed(),
            no_move_wins: V::NO_MOVE_WINS,
        }
    }

    /// A root move's line as it is reported, with whole routes.
    fn line(&self, root_move: &RootMove) -> Line {
        let mut position = *self.task.history.position();
        let mut moves = Vec::new();
        for &ply in &root_move.line {
            let Some(mv) = position.move_of(ply) else { break };
            position = position.after(&mv);
            moves.push(mv);
        }
        self.task.revised(Line { moves, score: self.task.score(root_move.score) })
    }
}

/// Puts `better` first, in place of what was known of its move.
fn bring_to_front(moves: &mut [RootMove], better: RootMove) {
    if let Some(place) = moves.iter().position(|known| known.ply() == better.ply()) {
        moves[place] = better;
        moves[..=place].rotate_right(1);
    }
}

/// The share of the usual time after which no new depth is begun. A best move that keeps changing gets more, and so
/// does a score that has just dropped by `fall`.
fn share_of_usual_time(tuning: &Tuning, steady_depths: u32, fall: i32) -> f32 {
    let share = |parameter| tuning[parameter] as f32 / 100.0;
    let saving = share(Parameter::SteadySaving) * steady_depths.min(MOST_STEADY_DEPTHS) as f32;
    let extra = fall.clamp(0, MOST_FALL) as f32 / FALL_FOR_DOUBLE_TIME;
    share(Parameter::TimeShare) * (1.0 - saving + extra)
}
