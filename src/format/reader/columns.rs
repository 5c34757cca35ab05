//! Puts a scoresheet that is printed in columns into the order of its numbers.

use super::token::{Kind, Token};
use std::ops::Range;

/// A number and all that follows it on its line, up to the next number.
struct Cell {
    number: u32,
    row: usize,
    tokens: Range<usize>,
}

/// Gives the first line of each block of columns that was put in order.
pub fn straighten(tokens: &mut [Token]) -> Vec<usize> {
    let mut lines = Vec::new();
    let mut at = 0;
    let mut is_first_of_line = true;
    while at < tokens.len() {
        is_first_of_line |= tokens[at].opens_line();
        let is_number = tokens[at].number().is_some();
        let is_first_number = is_number && is_first_of_line;
        is_first_of_line &= !is_number;
        if !is_first_number || !opens_two_columns(&tokens[at..]) {
            at += 1;
            continue;
        }
        let mut cells = block(tokens, at);
        let end = cells.last().map_or(at + 1, |cell| cell.tokens.end);
        cells.sort_by_key(|cell| cell.number);
        if reads_downward(&cells) {
            lines.push(tokens[at].line);
            let mut sorted = Vec::with_capacity(end - at);
            for cell in &cells {
                sorted.push(Token { breaks: 1, ..tokens[cell.tokens.start] });
                sorted.extend_from_slice(&tokens[cell.tokens.start + 1..cell.tokens.end]);
            }
            tokens[at..end].copy_from_slice(&sorted);
        }
        at = end;
    }
    lines
}

/// Whether the next number on the line skips some after the one with which `tokens` begin.
fn opens_two_columns(tokens: &[Token]) -> bool {
    let Some(first) = tokens[0].number() else { return false };
    let line = tokens[1..].iter().take_while(|token| token.breaks == 0);
    line.filter_map(Token::number).next().is_some_and(|second| second.value > first.value + 1)
}

/// The cells of the rows from token `first` on, as long as each row's number is one more than the last.
fn block(tokens: &[Token], first: usize) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    let mut rows = 0;
    let mut depth = 0_usize;
    let mut opens_row = true;
    for (index, token) in tokens.iter().enumerate().skip(first) {
        let number = token.number().map(|number| number.value);
        opens_row |= token.opens_line();
        // A table's bars and rules may come before a row's number.
        if opens_row && !matches!(token.kind, Kind::Filler) {
            opens_row = false;
            let expected = cells.first().map(|cell| cell.number + rows as u32);
            if number.is_none() || (rows > 0 && number != expected) {
                break;
            }
            rows += 1;
        }
        match token.kind {
            Kind::Open => depth += 1,
            Kind::Close => depth = depth.saturating_sub(1),
            _ => {}
        }
        if let Some(number) = number
            && depth == 0
        {
            cells.push(Cell { number, row: rows, tokens: index..index + 1 });
        } else if let Some(cell) = cells.last_mut() {
            cell.tokens.end = index + 1;
        }
    }
    cells
}

/// Whether cells in the order of their numbers go down one column, and then down the next.
fn reads_downward(cells: &[Cell]) -> bool {
    let follows =
        |last: &Cell, next: &Cell| next.number == last.number + 1 && (next.row == last.row + 1 || next.row == 1);
    let has_rows = cells.iter().any(|cell| cell.row > 1);
    has_rows && cells.windows(2).all(|pair| follows(&pair[0], &pair[1]))
}
