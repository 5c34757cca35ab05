//! Writes PDN 3.0, with whole routes so that no capture is ambiguous.

use super::{comment, tags};
use crate::game::{Game, NodeId, Notes, Tree};
use crate::rules::Rules;

/// PDN's export format keeps lines under 80 characters.
const LINE_WIDTH: usize = 79;

/// What is still to be written, last first.
enum Step {
    /// A move and the other moves that could stand in its place, then the rest of its line.
    Line {
        node: NodeId,
        with_others: bool,
    },
    /// The moves taken back from the end of the main line, as a variation that repeats its last move.
    TakenBack,
    Open,
    Close,
}

/// Adds words to the text, and breaks its lines.
struct Writer<'a> {
    text: &'a mut String,
    column: usize,
    /// Something other than a move came last, so even Black's move gets its number.
    interrupted: bool,
    after_bracket: bool,
    /// For simple readers, which want `x` in captures and stumble when a move number comes twice.
    plain: bool,
    rules: Rules,
}

/// Adds one game to `text`. With `plain`, it is written for simple readers.
pub fn write(game: &Game, plain: bool, text: &mut String) {
    for (name, value) in tags::of_game(game) {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        text.extend(["[", &name, " \"", &value, "\"]\n"]);
    }
    text.push('\n');
    let tree = &game.tree;
    let mut writer = Writer { text, column: 0, interrupted: true, after_bracket: false, plain, rules: game.rules() };
    writer.notes(tree.notes(Tree::ROOT), 0);
    let first_of = |node| tree.children(node).next().map(|node| Step::Line { node, with_others: true });
    let mut steps: Vec<Step> = first_of(Tree::ROOT).into_iter().collect();
    while let Some(step) = steps.pop() {
        match step {
            Step::Open => writer.bracket("("),
            Step::Close => writer.bracket(")"),
            Step::TakenBack => {
                writer.numbered_move(tree, tree.tip(), "");
                steps.extend(first_of(tree.tip()));
            }
            Step::Line { node, with_others } => {
                writer.annotated_move(tree, node);
                match first_of(node) {
                    Some(_) if node == tree.tip() => steps.extend([Step::Close, Step::TakenBack, Step::Open]),
                    next => steps.extend(next),
                }
                if with_others && let Some(parent) = tree.parent(node) {
                    let others: Vec<_> = tree.children(parent).skip(1).collect();
                    for node in others.into_iter().rev() {
                        steps.extend([Step::Close, Step::Line { node, with_others: false }, Step::Open]);
                    }
                }
            }
        }
    }
    // The standard ends every game so, and keeps the result in its tag.
    writer.word("*");
    text.push_str("\n\n");
}

impl Writer<'_> {
    fn word(&mut self, word: &str) {
        if self.column > 0 && word != ")" && !self.text.ends_with('(') {
            let fits = self.column + 1 + word.len() <= LINE_WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.push_str(word);
        self.column += word.len();
        self.interrupted = true;
        self.after_bracket = false;
    }

    fn bracket(&mut self, bracket: &str) {
        self.word(bracket);
        self.after_bracket = true;
    }

    /// Writes a move and its `sign`, with its number where a reader needs that.
    fn numbered_move(&mut self, tree: &Tree, node: NodeId, sign: &str) {
        let Some(parent) = tree.parent(node) else { return };
        let Some(mv) = tree.last_move(node) else { return };
        let number = tree.move_number(parent);
        let mut text = mv.to_string();
        if self.plain {
            text = text.replace(':', "x");
        }
        let begins_line = parent == Tree::ROOT || self.text.ends_with('(');
        let numbers_reply = self.interrupted && (!self.plain || begins_line);
        let word = if tree.position(parent).begins_move() {
            format!("{number}. {text}{sign}")
        } else if numbers_reply {
            format!("{number}... {text}{sign}")
        } else {
            text + sign
        };
        self.word(&word);
        self.interrupted = false;
    }

    fn annotated_move(&mut self, tree: &Tree, node: NodeId) {
        let notes = tree.notes(node);
        if !notes.intro.trim().is_empty() {
            let command = if self.after_bracket { "" } else { comment::INTRO };
            self.word(&format!("{{{command}{}}}", comment::guarded(&notes.intro)));
        }
        let sign = notes.marks.first().filter(|mark| mark.judges_move()).map(ToString::to_string);
        self.numbered_move(tree, node, sign.as_deref().unwrap_or(""));
        self.notes(notes, usize::from(sign.is_some()));
    }

    /// Writes the marks after the first `marks_written`, then the comment and the commands.
    fn notes(&mut self, notes: &Notes, marks_written: usize) {
        for mark in &notes.marks[marks_written..] {
            self.word(&format!("${}", mark.0));
        }
        for body in [comment::guarded(&notes.comment), comment::commands(&notes.shapes, self.rules) + &notes.commands] {
            if !body.is_empty() {
                self.word(&format!("{{{body}}}"));
            }
        }
    }
}
