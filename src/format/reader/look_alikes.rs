//! The letters that a scanner or a typist puts in place of a square's own.

/// The file that a scanner, or a typist with a Russian keyboard, means by `c`.
pub fn file_behind(c: char) -> Option<char> {
    match c {
        'б' | 'Б' | 'Ъ' | 'ъ' | '6' => Some('b'),
        'ц' | 'Ц' | '¢' => Some('c'),
        'д' | 'Д' => Some('d'),
        'ё' | 'é' | 'è' => Some('e'),
        'ф' | 'Ф' | '1' | 't' | 'i' | 'I' | 'l' | 'ƒ' | '£' => Some('f'),
        'г' | 'Г' | 'ж' | 'Ж' | 'q' | '9' => Some('g'),
        'n' | 'п' | 'й' => Some('h'),
        // Cyrillic look-alikes that have been through a Western encoding.
        'à' | 'À' => Some('a'),
        'ñ' | 'Ñ' => Some('c'),
        'å' | 'Å' => Some('e'),
        _ => None,
    }
}

/// The digit that a scanner means by `c`.
pub fn digit_behind(c: char) -> Option<char> {
    match c {
        'O' | 'О' => Some('0'),
        'l' | 'I' | 'І' | 'і' | 'i' => Some('1'),
        'Z' | 'z' => Some('2'),
        'З' | 'з' | 'Э' => Some('3'),
        'Ч' | 'ч' => Some('4'),
        'S' | 's' => Some('5'),
        'б' | 'Б' | 'b' => Some('6'),
        'T' | 'Т' => Some('7'),
        'B' | 'В' => Some('8'),
        _ => None,
    }
}
