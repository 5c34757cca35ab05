//! The order in which a thread takes up the moves of a node, when it may leave some for later.

/// Hands out a node's moves by their numbers, in order, and then those that were put off.
pub struct Turns {
    next: usize,
    count: usize,
    /// There is a bit for each move that is still put off.
    put_off: u64,
}

/// A move's turn to be searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Its place in the order of trying, from 0.
    pub nth: usize,
    /// Whether it has not been put off before.
    pub is_first: bool,
}

impl Turn {
    /// Whether the move may be put off. The best one may not, since the others are measured against it.
    #[inline(always)]
    pub fn can_wait(self) -> bool {
        self.is_first && (1..u64::BITS as usize).contains(&self.nth)
    }
}

impl Turns {
    /// The turns of that many moves.
    #[inline(always)]
    pub fn new(count: usize) -> Self {
        Self { next: 0, count, put_off: 0 }
    }

    /// Gives a move that [can wait](Turn::can_wait) another turn, after the others.
    #[inline(always)]
    pub fn put_off(&mut self, turn: Turn) {
        self.put_off |= 1 << turn.nth;
    }
}

impl Iterator for Turns {
    type Item = Turn;

    #[inline(always)]
    fn next(&mut self) -> Option<Turn> {
        if self.next < self.count {
            let nth = self.next;
            self.next += 1;
            return Some(Turn { nth, is_first: true });
        }
        if self.put_off == 0 {
            return None;
        }
        let nth = self.put_off.trailing_zeros() as usize;
        self.put_off ^= 1 << nth;
        Some(Turn { nth, is_first: false })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The order in which that many moves are searched, if those that `is_busy` names are put off whenever they may be.
    fn searched(count: usize, is_busy: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut order = Vec::new();
        let mut turns = Turns::new(count);
        while let Some(turn) = turns.next() {
            if turn.can_wait() && is_busy(turn.nth) {
                turns.put_off(turn);
            } else {
                order.push(turn.nth);
            }
        }
        order
    }

    #[test]
    fn moves_that_are_put_off_come_last_but_the_best_stays_first() {
        assert_eq!(searched(5, |_| false), [0, 1, 2, 3, 4]);
        assert_eq!(searched(5, |nth| nth != 2 && nth != 4), [0, 2, 4, 1, 3]);
    }

    #[test]
    fn each_move_is_searched_once_however_many_there_are() {
        for count in [0, 1, 63, 64, 65, 200] {
            let mut order = searched(count, |_| true);
            order.sort_unstable();
            assert_eq!(order, Vec::from_iter(0..count));
        }
    }
}
