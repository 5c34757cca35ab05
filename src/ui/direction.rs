//! Names in Hebrew and Arabic. egui draws each word from right to left, but sets the words from left to right.

/// One line of `text`, with its words in the order in which they must stand from left to right.
pub fn in_drawing_order(text: &str) -> String {
    let words: Vec<&str> = text.split(' ').collect();
    let mut drawn: Vec<String> = Vec::new();
    for run in words.chunk_by(|one, next| is_right_to_left(one) && is_right_to_left(next)) {
        drawn.extend(run.iter().rev().map(|word| match word.strip_suffix(',') {
            Some(surname) if run.len() > 1 => format!(",{surname}"),
            _ => (*word).to_owned(),
        }));
    }
    drawn.join(" ")
}

fn is_right_to_left(word: &str) -> bool {
    const HEBREW_TO_ARABIC: std::ops::RangeInclusive<char> = '\u{590}'..='\u{8ff}';
    word.chars().any(|letter| HEBREW_TO_ARABIC.contains(&letter))
}

#[cfg(test)]
mod tests {
    use super::in_drawing_order;

    #[test]
    fn only_words_that_run_from_right_to_left_change_places() {
        let moshe = "משה";
        let cohen = "כהן";
        assert_eq!(in_drawing_order(&format!("GM {moshe} {cohen} 2400")), format!("GM {cohen} {moshe} 2400"));
        assert_eq!(in_drawing_order(&format!("{cohen}, {moshe}")), format!("{moshe} ,{cohen}"));
        assert_eq!(in_drawing_order("Иванов,  Пётр 王小明 "), "Иванов,  Пётр 王小明 ");
    }
}
