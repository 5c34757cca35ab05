//! What is written beside a diagram's board.

use crate::rules::{Rules, Square};

/// The text beside one square.
pub struct Label {
    /// It stands below this square's file, or left of its rank.
    pub square: Square,
    pub is_below: bool,
    pub text: String,
}

/// The letters and the ranks. Where squares go by numbers, each row has that of its first, and the lowest row has all.
pub fn labels(rules: Rules, flipped: bool) -> Vec<Label> {
    let last = rules.board_size() - 1;
    let from_corner = |line: u8| if flipped { last - line } else { line };
    let mut labels = Vec::new();
    for square in rules.squares() {
        let mut add = |is_below, text| labels.push(Label { square, is_below, text });
        if let Some(number) = rules.notation().number(square) {
            if from_corner(square.rank()) == 0 {
                add(true, number.to_string());
            }
            if from_corner(square.file()) <= 1 {
                add(false, number.to_string());
            }
        } else if square.file() == square.rank() {
            add(true, square.file_letter().to_string());
            add(false, (square.rank() + 1).to_string());
        }
    }
    labels
}
