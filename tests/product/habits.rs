//! Random games, written in people's habits, mixed. Each must give its own game or an error, never another.

use crate::games::random_main_line;
use crate::main_line;
use fastrand::Rng;
use shashki::format::{ReadOptions, read_with, write_fen};
use shashki::game::Game;
use shashki::rules::{Kind, Move, Position, Rules, Side};

const REMARKS: &[&str] = &[
    "Спокойный ход.",
    "Борьба идёт за поле d4.",
    "Белые не торопятся, и это верно.",
    "(диаграмма 2)",
    "Так играли ещё в 1950 г.",
    "Счёт в матче был 2:0.",
    "Both sides keep an eye on c5, e5 and f4.",
    "A quiet move, as he has shown before.",
    "{in braces}",
    "Без шашки a1 было бы лучше.",
];

fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[rng.usize(..choices.len())]
}

/// The habits of one writer.
struct Writer {
    rng: Rng,
    is_short: bool,
    is_scanned: bool,
    dash: &'static str,
    capture: &'static str,
    after_number: &'static str,
    /// How likely a remark or a variation is after a move.
    chatter: f32,
}

impl Writer {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            is_short: rng.bool(),
            is_scanned: rng.u8(..4) == 0,
            dash: pick(&mut rng, &["-", "-", "—", "–", " - ", " -> "]),
            capture: pick(&mut rng, &[":", ":", "x", "×", "х"]),
            after_number: pick(&mut rng, &[". ", ".", ". ", ") "]),
            chatter: [0.0, 0.1, 0.3][rng.usize(..3)],
            rng,
        }
    }

    fn spell(&mut self, mv: &Move, position: &Position) -> String {
        let sign = if mv.is_capture() { self.capture } else { self.dash };
        let mut squares: Vec<_> = mv.route().iter().map(ToString::to_string).collect();
        if self.rng.bool() {
            squares.drain(1..squares.len() - 1);
        }
        let is_king = position.piece_at(mv.from()).is_some_and(|piece| piece.kind == Kind::King);
        let mut text = if self.is_short {
            format!("{}{}{}", &squares[0][..1], if mv.is_capture() { sign } else { "" }, mv.to())
        } else {
            squares.join(sign)
        };
        if self.is_scanned && self.rng.u8(..3) == 0 {
            let (letter, seen) =
                [("3", "З"), ("1", "l"), ("6", "б"), ("c", "с"), ("e", "е"), ("d", "д")][self.rng.usize(..6)];
            text = text.replacen(letter, seen, 1);
        }
        if is_king && !self.is_short && self.rng.bool() {
            text.insert(0, 'Д');
        }
        text + pick(&mut self.rng, &["", "", "", "", "", "", "!", "?", "!?"])
    }

    fn number(ply: usize, is_due: bool, after_number: &str) -> String {
        match (ply % 2, is_due) {
            (0, _) => format!("{}{after_number}", ply / 2 + 1),
            (_, true) => format!("{}...", ply / 2 + 1),
            _ => String::new(),
        }
    }

    /// A few moves in place of `played`.
    fn other_line(&mut self, mut position: Position, played: &Move, ply: usize) -> Option<String> {
        let mut words = Vec::new();
        for index in 0..self.rng.usize(1..5) {
            let moves = position.legal_moves().into_iter().filter(|mv| index > 0 || mv != played);
            let Some(mv) = self.rng.choice(moves.collect::<Vec<_>>()) else { break };
            let link = if index == 1 && self.rng.bool() {
                ", то "
            } else if index > 0 {
                " "
            } else {
                ""
            };
            words.push(format!("{link}{}{}", Self::number(ply + index, index == 0, "."), self.spell(&mv, &position)));
            position = position.play(&mv).unwrap();
        }
        (!words.is_empty()).then(|| words.concat())
    }

    fn aside(&mut self, position: Position, played: &Move, ply: usize) -> String {
        let line = if self.rng.bool() { self.other_line(position, played, ply) } else { None };
        let cue = pick(&mut self.rng, &["Если", "Лучше было", "На", "Возможно и", "Better is", "If"]);
        let end = pick(&mut self.rng, &[" с равной игрой.", ".", " and so on."]);
        match (line, self.rng.u8(..3)) {
            (None, _) => format!(". {}{}", pick(&mut self.rng, REMARKS), pick(&mut self.rng, &[" ", "\n", "\n\n"])),
            (Some(line), 0) => format!(" ({line}) "),
            (Some(line), 1) => format!(" ({cue} {line}{end}) "),
            (Some(line), _) => format!(". {cue} {line}{end}{}", pick(&mut self.rng, &["\n", "\n\n"])),
        }
    }

    fn running_text(&mut self, moves: &[(Position, Move)]) -> String {
        let between = pick(&mut self.rng, &[" ", " ", "\n", "; ", ", "]);
        let mut text = String::new();
        let mut is_due = true;
        for (index, (position, mv)) in moves.iter().enumerate() {
            let ply = index + usize::from(moves[0].0.turn() == Side::Black);
            text += &Self::number(ply, is_due, self.after_number);
            text += &self.spell(mv, position);
            is_due = self.rng.f32() < self.chatter;
            if is_due {
                text += &self.aside(*position, mv, ply);
            } else if self.is_scanned && !self.is_short && self.rng.u8(..10) == 0 {
                // The space is lost.
            } else {
                text += if ply % 2 == 1 { between } else { " " };
            }
        }
        text
    }

    fn scoresheet(&mut self, moves: &[(Position, Move)]) -> String {
        let bar = pick(&mut self.rng, &[" ", "\t", " | "]);
        let mut cells = Vec::new();
        for (index, pair) in moves.chunks(2).enumerate() {
            let pair: Vec<_> = pair.iter().map(|(position, mv)| self.spell(mv, position)).collect();
            cells.push(format!("{}.{bar}{}", index + 1, pair.join(bar)));
        }
        let rows = cells.len().div_ceil(self.rng.usize(1..4));
        let row = |row| cells.iter().skip(row).step_by(rows).cloned().collect::<Vec<_>>().join("     ");
        (0..rows).map(row).collect::<Vec<_>>().join("\n")
    }

    /// The attacker's last squares, with each reply in brackets or, if it is forced, left out.
    fn composition(&mut self, moves: &[(Position, Move)]) -> String {
        let mut text = String::new();
        for (index, (position, mv)) in moves.iter().enumerate() {
            let is_alone = position.legal_moves().iter().filter(|other| other.to() == mv.to()).count() == 1;
            let written = if is_alone { mv.to().to_string() } else { mv.to_string() };
            if index % 2 == 0 {
                text += &format!("{}{written}", if index > 0 { ", " } else { "" });
            } else if position.legal_moves().len() > 1 || index + 1 == moves.len() {
                text += &format!(" ({written})");
            }
        }
        text
    }

    fn position(&mut self, position: &Position) -> String {
        let list = |side, kind| {
            let pieces = position.pieces().filter(|(_, piece)| piece.side == side && piece.kind == kind);
            pieces.map(|(square, _)| square.to_string()).collect::<Vec<_>>().join(", ")
        };
        let [white, black, kings, men, turn] = match self.rng.u8(..4) {
            0 => return format!("{}\n", write_fen(position)),
            1 => return format!("[FEN \"{}\"]\n", write_fen(position)),
            2 => ["Белые:", "Чёрные:", "дамки", "простые", "Ход чёрных."],
            _ => ["White:", "Black:", "kings", "men", "Black to move."],
        };
        let army = |side| {
            let lists = [(kings, list(side, Kind::King)), (men, list(side, Kind::Man))];
            let lists = lists.iter().filter(|(_, list)| !list.is_empty()).map(|(name, list)| format!("{name} {list}"));
            lists.collect::<Vec<_>>().join(", ")
        };
        let turn = if position.turn() == Side::Black { turn } else { "" };
        format!("{white} {}. {black} {}. {turn}\n", army(Side::White), army(Side::Black))
    }

    fn write(&mut self, game: &Game) -> String {
        let tree = &game.tree;
        let played = |node| (*tree.position(tree.parent(node).unwrap()), tree.last_move(node).unwrap());
        let moves: Vec<_> = tree.main_line().map(played).collect();
        let has_position = *tree.start() != Position::start(Rules::Russian);
        let mut text =
            pick(&mut self.rng, &["", "", "Белые: Иванов\nЧёрные: Петров\n", "Smith — Jones, 1965\n\n"]).to_owned();
        if has_position {
            text += &self.position(tree.start());
            text += pick(&mut self.rng, &["", "Решение: ", "Solution:\n"]);
        }
        text += &match self.rng.u8(..5) {
            0 if tree.start().turn() == Side::White => self.scoresheet(&moves),
            1 if has_position => self.composition(&moves),
            _ => self.running_text(&moves),
        };
        let ending = pick(&mut self.rng, &["", " 1-0", " *", " ×.", "\nЧёрные сдались."]);
        text += ending;
        if !ending.is_empty() && self.rng.u8(..4) == 0 {
            text += &self.afterword(&moves);
        }
        text
    }

    /// A look back at one of the moves, after the result.
    fn afterword(&mut self, moves: &[(Position, Move)]) -> String {
        let index = self.rng.usize(..moves.len());
        let ply = index + usize::from(moves[0].0.turn() == Side::Black);
        let (position, played) = &moves[index];
        match self.other_line(*position, played, ply) {
            Some(line) => format!("\n{} {line}.", pick(&mut self.rng, &["Лучше было", "Упорнее", "Better was"])),
            None => format!("\n{}", pick(&mut self.rng, REMARKS)),
        }
    }
}

fn random_game(rng: &mut Rng) -> Game {
    loop {
        let earlier =
            random_main_line(Position::start(Rules::Russian), if rng.bool() { 0 } else { rng.usize(9..60) }, rng);
        let start = *earlier.tree.position(earlier.tree.tip());
        if start.can_move() {
            return random_main_line(start, rng.usize(2..40), rng);
        }
    }
}

/// Gives the number of texts that were refused.
fn refusals(seeds: std::ops::Range<u64>) -> usize {
    let mut refused = 0;
    for seed in seeds {
        let game = random_game(&mut Rng::with_seed(seed));
        let text = Writer::new(seed).write(&game);
        let read: Vec<_> = read_with(&text, ReadOptions::default()).expect(&text).collect();
        if read.iter().any(Result::is_err) {
            refused += 1;
            continue;
        }
        let found: Vec<_> = read.iter().flatten().map(|it| (*it.game.tree.start(), main_line(&it.game))).collect();
        assert_eq!(found, [(*game.tree.start(), main_line(&game))], "seed {seed}:\n{text}");
    }
    refused
}

#[test]
fn a_game_in_mixed_habits_is_read_right_or_refused() {
    // Some texts really do fit two games.
    assert!(refusals(0..2_000) < 20);
}

#[test]
#[ignore = "deep"]
fn a_hundred_thousand_more_are_read_right_or_refused() {
    let refused = refusals(2_000..102_000);
    println!("{refused} were refused");
    assert!(refused < 1_000);
}
