//! Checks finished tables. It works forward only, so it shares no reasoning with the solver.

use super::index::{Boards, chunks};
use super::{Tables, Value, results};
use crate::rules::board::Board;
use crate::rules::russian::Russian;
use crate::rules::variant::Variant;
use crate::rules::{Position, with_variant};
use rayon::prelude::*;
use std::ops::Range;

impl Tables {
    /// Checks every value against its successors'. Returns the number checked, or a wrong position.
    pub fn verify(&self) -> Result<u64, Position> {
        let rules = self.distances.rules;
        let position_of = |board| Position::from_board(rules, board);
        let with_distances = with_variant!(rules, V => self.verify_as::<V>()).map_err(position_of)?;
        let Some(results) = &self.results else { return Ok(with_distances) };
        // The results cover the smaller endings too, and are compared with the distances there.
        results::verify::<Russian<false>>(self, results).map_err(position_of)
    }

    /// Checks the distance tables, by the rules of `V`.
    pub(super) fn verify_as<V: Variant>(&self) -> Result<u64, Board> {
        let mut checked = 0;
        for pair in self.distances.index.pairs() {
            let boards = Boards::new(V::LAYOUT, pair);
            let results = chunks(boards.size()).map(|numbers| self.verify_chunk::<V>(&boards, numbers));
            checked += results.sum::<Result<u64, Board>>()?;
        }
        Ok(checked)
    }

    /// Checks those of `boards` that have these numbers.
    fn verify_chunk<V: Variant>(&self, boards: &Boards, numbers: Range<usize>) -> Result<u64, Board> {
        let mut plies = Vec::new();
        let mut checked = 0;
        for number in numbers {
            let Some(board) = boards.get(number) else { continue };
            V::generate(&board, &mut plies);
            let values = plies.iter().map(|&ply| self.value::<V>(&V::after(&board, ply)).before());
            let best = values.max().unwrap_or(Value::without_moves::<V>());
            if self.value::<V>(&board) != best {
                return Err(board);
            }
            checked += 1;
        }
        Ok(checked)
    }
}
