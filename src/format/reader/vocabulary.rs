//! The Russian and English words that say something about the moves around them.

use super::signs;
use crate::format::letters::is_of_word;
use crate::format::pdn::read_outcome;
use crate::game::{Outcome, Reason};
use crate::rules::{Rules, Side};

/// What the words before a move say of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cue {
    #[default]
    None,
    /// It was not played: "if", "better was", "threatening".
    Aside,
    /// It was: "the game continued".
    Played,
}

/// Whether `list`, whose words are parted by spaces, has `word`. One that ends in `*` is a stem.
fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| match known.strip_suffix('*') {
        Some(stem) => word.starts_with(stem),
        None => word == known,
    })
}

/// In small letters, with `е` for `ё`.
fn lower(text: &str) -> String {
    text.to_lowercase().replace('ё', "е").replace('\u{308}', "")
}

/// The words of a text, without its signs.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_of_word(c)).filter(|word| !word.is_empty())
}

/// The cue among the last words of a sentence before a move, the nearest first.
pub fn cue<'a>(backward: impl Iterator<Item = &'a str>) -> Cue {
    /// A word further back than this says nothing of the move.
    const NEAR: usize = 5;
    const ASIDE: &str = "если лучше сильнее слабее хуже точнее проще надежнее упорнее плохо нельзя можно возможн* \
        следовало надо нужно стоило угро* грози* грозя идея идеей например или либо вместо вариант* проигрыва* \
        выигрывало заслужива* ввиду случае бы иначе намерева* готовя* совету* рекоменд* \
        if better worse stronger weaker instead or threat* idea alternative* possible should could would \
        variation because intending planning suggest* recommend*";
    const ASIDE_IF_LAST: &str = "на не за not on";
    const PLAYED: &str = "последовало партии сыграл* сыграно ответил* продолжал* решение выигрывает правильно \
        played continued followed replied solution";
    let mut cue = Cue::None;
    for (distance, word) in backward.take(NEAR).map(lower).enumerate() {
        if is_among(&word, ASIDE) || (distance == 0 && is_among(&word, ASIDE_IF_LAST)) {
            return Cue::Aside;
        }
        if is_among(&word, PLAYED) {
            cue = Cue::Played;
        }
    }
    cue
}

/// Whether the first words after a move say that it was not played: "would be a mistake".
pub fn denies_move<'a>(forward: impl Iterator<Item = &'a str>) -> bool {
    /// A word further on than this speaks of something else.
    const NEAR: usize = 2;
    forward.take(NEAR).any(|word| is_among(word, "бы нельзя невозможно would could"))
}

/// Whether a word opens a condition, so that all the rest of its clause is only supposed.
pub fn opens_condition(word: &str) -> bool {
    matches!(word, "если" | "Если" | "if" | "If")
}

/// Whether a sentence can't end with this word, so that the end of a line after it means nothing.
pub fn leads_on(word: &str) -> bool {
    is_among(&lower(word), "то и а но на не или если после было следует затем then and or if after was by with")
}

pub fn is_resignation(word: &str) -> bool {
    is_among(&lower(word), "сдал* сдают* resign*")
}

/// The side that a word names.
pub fn side(word: &str) -> Option<Side> {
    if !word.starts_with(['б', 'Б', 'ч', 'Ч', 'w', 'W', 'b', 'B', 'თ', 'შ']) {
        return None;
    }
    let word = lower(word);
    if is_among(&word, "белые белых белыми бел white თეთრები") {
        Some(Side::White)
    } else if is_among(&word, "черные черных черными черн black შავები") {
        Some(Side::Black)
    } else {
        None
    }
}

/// For the name of a kind of piece, how many of the squares after it hold kings.
pub fn kings_named(word: &str) -> Option<usize> {
    if is_among(word, "дамка дамку д king queen k დამკა") {
        Some(1)
    } else if is_among(word, "дамки дамок дам дд kings queens დამკები") {
        Some(usize::MAX)
    } else {
        is_among(word, "прост* пр п шашк* шашек ш man men piece* checker* ქვები").then_some(0)
    }
}

/// Whether a word may stand between the squares of a position.
pub fn joins_list(word: &str) -> bool {
    is_among(word, "и а также на у поле полях против against and while on at a has და")
}

/// Whether a word may stand between a side's name and its first piece, and nowhere else in a position.
pub fn opens_list(word: &str) -> bool {
    is_among(word, "тоже стоит стоят with have")
}

/// The number of pieces that a word gives, in figures or in letters.
pub fn count_named(word: &str) -> Option<usize> {
    const NAMES: [&str; 13] = [
        "нет none",
        "одна one",
        "две two",
        "три three",
        "четыре four",
        "пять five",
        "шесть six",
        "семь seven",
        "восемь eight",
        "девять nine",
        "десять ten",
        "одиннадцать eleven",
        "двенадцать twelve",
    ];
    word.parse().ok().or_else(|| NAMES.iter().position(|names| is_among(word, names)))
}

/// Whose turn a text says that it is: "Ход белых", "Black to move".
pub fn turn(text: &str) -> Option<Side> {
    let text = lower(text);
    let words: Vec<_> = words(&text).collect();
    let of_phrase = |at: usize| match words[at..] {
        ["ход" | "хода", "за", name, ..]
        | [name, "s", "move" | "turn", ..]
        | ["ход" | "ходе" | "ходят" | "начинают", name, ..] => side(name),
        [name, "при", "своем", "ходе", ..] | ["turn", name] | ["to", "move" | "play", name] => side(name),
        [name, "начинают" | "ходят" | "moves" | "plays" | "starts", ..] | [name, "to", "move" | "play", ..] => {
            side(name)
        }
        _ => None,
    };
    let is_past = |at: usize| at > 0 && is_among(words[at - 1], "последний last");
    (0..words.len()).rev().filter(|&at| !is_past(at)).find_map(of_phrase)
}

/// The result that a whole clause of `text` states, or a score at its end. "With best play a draw" states none.
pub fn result(text: &str, rules: Rules) -> Option<Outcome> {
    let text = lower(text);
    for sentence in text.rsplit(['.', ';', '!', '\n']) {
        let clauses = sentence.split([',', '(', ')']);
        let stated = if words(sentence).any(opens_condition) {
            // Only a resignation is a fact here: "Black resigned, for if…".
            clauses.take_while(|clause| !words(clause).any(opens_condition)).find_map(resignation)
        } else {
            clauses.rev().find_map(|clause| resignation(clause).or_else(|| verdict(clause)))
        };
        if stated.is_some() {
            return stated;
        }
    }
    let is_of_match = words(&text).any(|word| is_among(word, "счет* матч* score match"));
    if is_of_match { None } else { final_score(&text, rules) }
}

/// The words of a clause that bear on a result. A question has none.
fn telling_words(clause: &str) -> Vec<&str> {
    const PADDING: &str = "и а здесь тут вскоре партию партия результат and here soon the game result";
    if clause.contains('?') {
        return Vec::new();
    }
    words(clause).filter(|word| !is_among(word, PADDING)).collect()
}

/// "Black resigned", anywhere in a clause.
fn resignation(clause: &str) -> Option<Outcome> {
    let words = telling_words(clause);
    let at = words.windows(2).position(|pair| is_resignation(pair[1]))?;
    if words.get(at + 2) == Some(&"бы") {
        return None;
    }
    Some(Outcome::new(Some(side(words[at])?.other()), Some(Reason::Resignation)))
}

/// Any other result, as a clause of its own.
fn verdict(clause: &str) -> Option<Outcome> {
    if words(clause).any(|word| is_among(word, "не бы not never")) {
        return None;
    }
    let words = telling_words(clause);
    let won = |word| is_among(word, "выиграли выигрывают выигрыш победили победа won win wins");
    let agreed = |word| is_among(word, "согласились соглашению agreed");
    match words[..] {
        [name, "просрочили", "время"] | [name, "lost", "on", "time"] => {
            Some(Outcome::new(Some(side(name)?.other()), Some(Reason::Time)))
        }
        [name, verb] | [verb, name] if won(verb) => Some(Outcome::new(Some(side(name)?), None)),
        ["ничья" | "draw" | "drawn"] | ["закончилась", "вничью"] => {
            Some(Outcome::new(None, None))
        }
        [.., "на", "ничью"] | ["ничья" | "draw", ..] if words.iter().any(|word| agreed(word)) => {
            Some(Outcome::new(None, Some(Reason::Agreement)))
        }
        _ => None,
    }
}

/// The result of the score with which `text` ends.
pub fn final_score(text: &str, rules: Rules) -> Option<Outcome> {
    let last = text.trim_end_matches(['.', ')', ' ']).rsplit([' ', '(', '\n']).next()?;
    read_outcome(&last[..signs::result(last)?], rules)
}

pub fn names_result(line: &str) -> bool {
    words(line).any(|word| is_among(&lower(word), "результат итог result"))
}

/// Whether a word speaks of a diagram or a composition.
pub fn names_picture(word: &str) -> bool {
    is_among(&lower(word), "диагр* рисун* рис позици* этюд* задач* концовк* diagram* position problem study")
}

/// Whether a word may begin the heading of a game.
pub fn names_game(word: &str) -> bool {
    is_among(&lower(word), "партия game тур round")
}

/// Whether a line is a heading, such as "Партия 2" or "Diagram 5".
pub fn is_heading(line: &str) -> bool {
    let mut words = words(line);
    let is_label = words.next().is_some_and(|word| names_picture(word) || names_game(word));
    line.starts_with('№')
        || (is_label && words.next().is_none_or(|word| word.starts_with(|c: char| c.is_ascii_digit())))
}

/// Whether a text speaks of a drawn opening.
pub fn names_ballot(text: &str) -> bool {
    words(&lower(text)).any(|word| is_among(word, "жереб* летающ* flying ballot* opening"))
}

/// White's and Black's names, from "Белые: Иванов" or "Black: Smith", on one line.
pub fn labelled_players(line: &str) -> [Option<&str>; 2] {
    const SIGNS: [char; 4] = [':', '—', '–', '-'];
    const LONGEST_NAME: usize = 60;
    /// A side's name and the sign after it, as places in the line.
    struct Label {
        side: Side,
        start: usize,
        end: usize,
    }
    let mut labels = Vec::new();
    for word in words(line) {
        let at = word.as_ptr().addr() - line.as_ptr().addr();
        if let Some(side) = side(word)
            && let Some(after) = line[at + word.len()..].trim_start().strip_prefix(SIGNS)
        {
            labels.push(Label { side, start: at, end: line.len() - after.len() });
        }
    }
    let mut names = [None; 2];
    if labels.first().is_none_or(|label| label.start > 0) {
        return names;
    }
    for (index, label) in labels.iter().enumerate() {
        let to = labels.get(index + 1).map_or(line.len(), |next| next.start);
        let sentence = sentences(&line[label.end..to])[0];
        let name = sentence.trim().trim_end_matches([',', ';', '—', '–', '-', ' ']);
        if name.starts_with(char::is_alphabetic) && name.chars().count() <= LONGEST_NAME {
            names[label.side.index()] = Some(name);
        }
    }
    names
}

/// The names in "Иванов А. (Тула) — Петров, 1965" or "Game 3. Smith vs Jones".
pub fn paired_players(line: &str) -> Option<[&str; 2]> {
    /// A first name, a patronymic and a surname.
    const MOST_WORDS: usize = 3;
    const BETWEEN: [&str; 8] = [" — ", " – ", " - ", "—", "–", " vs. ", " vs ", " против "];
    let (left, right) = BETWEEN.iter().find_map(|sign| line.split_once(sign))?;
    let left = left.trim_end();
    let left = match left.strip_suffix(')').and_then(|left| left.rsplit_once('(')) {
        Some((name, _town)) => name,
        None => left,
    };
    let last_sentence = sentences(left.trim_end()).pop()?;
    let white = last_sentence.rsplit(|c: char| c.is_ascii_digit() || c == ':').next()?.trim();
    let black = right.split(|c: char| c.is_ascii_digit() || matches!(c, '(' | ',' | '½')).next()?;
    let black = sentences(black).first()?.trim();
    let is_name = |name: &str| {
        (1..=MOST_WORDS).contains(&words(name).count())
            && words(name).all(|word| word.starts_with(char::is_uppercase) && side(word).is_none())
    };
    (is_name(white) && is_name(black)).then_some([white, black])
}

/// The parts of `text` between its full stops. That of an initial ends nothing.
fn sentences(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, _) in text.match_indices('.') {
        let mut before = text[..at].chars().rev();
        let is_initial =
            before.next().is_some_and(char::is_uppercase) && !before.next().is_some_and(char::is_alphabetic);
        if !is_initial {
            parts.push(&text[start..at]);
            start = at + 1;
        }
    }
    parts.push(&text[start..]);
    parts
}
