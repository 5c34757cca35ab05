//! What the threads of one search tell one another about the root. The hash table tells them the rest.

use super::root_move::RootMove;
use crate::rules::board::Ply;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

/// The deepest results of any thread.
#[derive(Default)]
pub struct Findings {
    /// The greatest depth that is finished. It changes only while `moves` is locked, and can be read without waiting.
    depth: AtomicU32,
    /// The root's moves as that depth left them.
    moves: Mutex<Vec<RootMove>>,
    upset: Mutex<Option<Upset>>,
}

/// A move that has come to the front in the middle of a depth.
struct Upset {
    depth: u32,
    best: RootMove,
    /// The moves that it was compared with. The later ones may yet be better.
    beaten: Vec<Ply>,
}

impl Findings {
    /// The greatest depth that any thread has finished.
    pub fn depth(&self) -> u32 {
        self.depth.load(Relaxed)
    }

    /// Compares a thread's `moves`, which are from `depth`, with the deepest so far. The deeper replace the others, and
    /// their depth is returned.
    pub fn exchange(&self, depth: u32, moves: &mut Vec<RootMove>) -> u32 {
        let mut deepest = self.moves.lock().unwrap_or_else(PoisonError::into_inner);
        if depth > self.depth() {
            deepest.clone_from(moves);
            self.depth.store(depth, Relaxed);
        } else if depth < self.depth() {
            moves.clone_from(&deepest);
        }
        self.depth()
    }

    /// Notes that `best` has just proved better at `depth` than the `beaten` moves.
    pub fn note_upset(&self, depth: u32, best: &RootMove, beaten: &[RootMove]) {
        let mut upset = self.upset.lock().unwrap_or_else(PoisonError::into_inner);
        if upset.as_ref().is_none_or(|earlier| depth >= earlier.depth) {
            *upset = Some(Upset { depth, best: best.clone(), beaten: beaten.iter().map(RootMove::ply).collect() });
        }
    }

    /// The move that has beaten `chosen` in a depth that is not finished. A proven win is not given up.
    pub fn better_than(&self, chosen: &RootMove) -> Option<RootMove> {
        let upset = self.upset.lock().unwrap_or_else(PoisonError::into_inner);
        let upset = upset.as_ref()?;
        let is_beaten = upset.depth > self.depth() && upset.beaten.contains(&chosen.ply());
        (is_beaten && !chosen.is_proven_win()).then(|| upset.best.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::score::WIN;
    use crate::rules::{Position, Rules};

    fn first_moves() -> Vec<RootMove> {
        Position::start(Rules::Russian).legal_moves().iter().map(|mv| RootMove::new(mv.ply())).collect()
    }

    #[test]
    fn a_thread_that_is_behind_takes_over_the_deepest_moves() {
        let findings = Findings::default();
        let mut ahead = first_moves();
        ahead.reverse();
        assert_eq!(findings.exchange(5, &mut ahead), 5);

        let mut level = first_moves();
        assert_eq!(findings.exchange(5, &mut level), 5);
        assert_eq!(level, first_moves());

        let mut behind = first_moves();
        assert_eq!(findings.exchange(4, &mut behind), 5);
        assert_eq!(behind, ahead);
    }

    #[test]
    fn an_unfinished_depth_overrules_only_the_moves_that_it_has_beaten() {
        let findings = Findings::default();
        let mut moves = first_moves();
        findings.exchange(5, &mut moves);
        findings.note_upset(7, &moves[2], &moves[..2]);
        findings.note_upset(6, &moves[1], &moves[..1]);
        assert_eq!(findings.better_than(&moves[0]).as_ref(), Some(&moves[2]));
        assert_eq!(findings.better_than(&moves[3]), None);
        assert_eq!(findings.better_than(&RootMove { score: WIN - 9, ..moves[0].clone() }), None);

        findings.exchange(7, &mut moves);
        assert_eq!(findings.better_than(&moves[0]), None);
    }
}
