//! What people add to a move: comments, marks, arrows and circles.

use crate::rules::{Rules, Square};
use std::fmt;

/// The notes on one move, or on the start position. Files keep no white space around a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notes {
    /// Text that stands before the move, as in "Better was".
    pub intro: String,
    /// Text that follows the move.
    pub comment: String,
    /// Marks such as `!` and `?`.
    pub marks: Vec<Mark>,
    /// Arrows and circles on the position after the move.
    pub shapes: Vec<Shape>,
    /// Other programs' data, as PDN has it: `[%clk 0:04:57][%eval 0.2]`.
    pub(crate) commands: String,
}

impl Notes {
    pub(super) const NONE: &Self = &Self {
        intro: String::new(),
        comment: String::new(),
        marks: Vec::new(),
        shapes: Vec::new(),
        commands: String::new(),
    };

    /// Clock times, scores and other data that came with the move, as PDN's commands: `[%clk 0:04:57]`.
    /// They are not for showing, and every format keeps them.
    pub fn commands(&self) -> &str {
        &self.commands
    }

    /// Whether there is nothing in them.
    pub fn is_empty(&self) -> bool {
        self.intro.trim().is_empty()
            && self.comment.trim().is_empty()
            && self.marks.is_empty()
            && self.shapes.is_empty()
            && self.commands.is_empty()
    }

    /// Adds `other` after these.
    pub(crate) fn append(&mut self, other: Self) {
        for (text, more) in [(&mut self.intro, other.intro), (&mut self.comment, other.comment)] {
            if !text.is_empty() && !more.is_empty() {
                text.push(' ');
            }
            text.push_str(&more);
        }
        self.marks.extend(other.marks);
        self.shapes.extend(other.shapes);
        self.commands.push_str(&other.commands);
    }
}

/// A mark, by the number that PDN writes after `$`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark(pub(crate) u8);

impl Mark {
    /// `!`
    pub const GOOD: Self = Self(1);
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `!!`
    pub const BRILLIANT: Self = Self(3);
    /// `??`
    pub const BLUNDER: Self = Self(4);
    /// `!?`
    pub const INTERESTING: Self = Self(5);
    /// `?!`
    pub const DUBIOUS: Self = Self(6);

    /// Asks for a diagram in print. The number is the one that chess programs use.
    #[doc(hidden)]
    pub const DIAGRAM: Self = Self(201);
    /// The marks of a position, from a win for White to a win for Black, and then "unclear".
    #[doc(hidden)]
    pub const ASSESSMENTS: [Self; 8] = [Self(18), Self(16), Self(14), Self(10), Self(15), Self(17), Self(19), Self(13)];

    const SIGNS: &[(u8, &str)] = &[
        (1, "!"),
        (2, "?"),
        (3, "!!"),
        (4, "??"),
        (5, "!?"),
        (6, "?!"),
        (10, "="),
        (13, "∞"),
        (14, "+="),
        (14, "⩲"),
        (14, "+/="),
        (15, "=+"),
        (15, "⩱"),
        (15, "=/+"),
        (16, "±"),
        (16, "+/-"),
        (17, "-/+"),
        (17, "∓"),
        (18, "+-"),
        (19, "-+"),
    ];

    /// Whether it judges the move, as `!` and `?` do, rather than the position.
    pub fn judges_move(self) -> bool {
        (1..=6).contains(&self.0)
    }

    /// As people read it, and not as files hold it.
    #[doc(hidden)]
    pub fn sign(self) -> String {
        if self == Self::DIAGRAM { "[#]".to_owned() } else { self.to_string().replace('-', "−") }
    }

    /// The mark of a sign such as `!?` or `+-`, or of a number such as `$14`.
    pub fn from_text(text: &str) -> Option<Self> {
        let signed = || Some(Self::SIGNS.iter().find(|(_, sign)| *sign == text)?.0);
        text.strip_prefix('$').map_or_else(signed, |number| number.parse().ok()).map(Self)
    }
}

/// Its sign, or else `$` and its number.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::SIGNS.iter().find(|(number, _)| *number == self.0) {
            Some((_, sign)) => f.write_str(sign),
            None => write!(f, "${}", self.0),
        }
    }
}

/// The colour of an arrow or circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Colour {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Colour {
    const LETTERS: [(Self, &str); 4] = [(Self::Green, "G"), (Self::Red, "R"), (Self::Blue, "B"), (Self::Yellow, "Y")];
}

/// An arrow, or a circle if both ends are one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// Its colour.
    pub colour: Colour,
    /// The tail.
    pub from: Square,
    /// The head.
    pub to: Square,
}

impl Shape {
    /// An arrow from one square to another, or a circle if they are the same.
    pub fn new(colour: Colour, from: Square, to: Square) -> Self {
        Self { colour, from, to }
    }

    /// Whether it is a circle.
    pub fn is_circle(&self) -> bool {
        self.from == self.to
    }

    /// Reads what `Display` writes of a shape on the 8×8 board.
    pub fn from_text(text: &str) -> Option<Self> {
        Self::of_squares(text, |squares| split_named(squares, Rules::Russian))
    }

    /// Reads a shape on the board of `rules`. Its squares have names, or two digits each: `Ga9b10`, `G3228`, `R05`.
    pub(crate) fn read(text: &str, rules: Rules) -> Option<Self> {
        Self::of_squares(text, |squares| split_named(squares, rules).or_else(|| split_numbered(squares, rules)))
    }

    /// Reads a colour's letter, and then one square or two, each of which `split` takes from the front of a text.
    fn of_squares(text: &str, split: impl Fn(&str) -> Option<(Square, &str)>) -> Option<Self> {
        let (letter, squares) = text.split_at_checked(1)?;
        let (colour, _) = Colour::LETTERS.into_iter().find(|(_, known)| known.eq_ignore_ascii_case(letter))?;
        let (from, rest) = split(squares)?;
        let (to, rest) = if rest.is_empty() { (from, rest) } else { split(rest)? };
        rest.is_empty().then_some(Self::new(colour, from, to))
    }

    /// As PDN has it for `rules`. A light square has no number, so a shape that touches one keeps its names.
    pub(crate) fn written(&self, rules: Rules) -> String {
        let letter = Colour::LETTERS[self.colour as usize].1;
        match [self.from, self.to].map(|square| rules.notation().number(square)) {
            [Some(from), Some(_)] if self.is_circle() => format!("{letter}{from:02}"),
            [Some(from), Some(to)] => format!("{letter}{from:02}{to:02}"),
            _ => self.to_string(),
        }
    }
}

/// The square whose name begins `text`, and the rest.
fn split_named(text: &str, rules: Rules) -> Option<(Square, &str)> {
    let file = text.bytes().next()?.to_ascii_lowercase().checked_sub(b'a')?;
    let digits = text.get(1..)?.bytes().take_while(u8::is_ascii_digit).count();
    let rank: u8 = text[1..][..digits].parse().ok().filter(|_| !text[1..].starts_with('0'))?;
    Some((rules.square(file, rank.checked_sub(1)?)?, &text[1 + digits..]))
}

/// The square whose number, of at most two digits, begins `text`, and the rest.
fn split_numbered(text: &str, rules: Rules) -> Option<(Square, &str)> {
    let (number, rest) = text.split_at_checked(text.len().min(2))?;
    Some((rules.numbered_square(number.parse().ok()?)?, rest))
}

/// A colour's letter and the squares: `Gc3d4`, `Rd4`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Colour::LETTERS[self.colour as usize].1, self.from)?;
        if self.is_circle() { Ok(()) } else { self.to.fmt(f) }
    }
}
