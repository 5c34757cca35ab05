//! The illustrated rules of each game, and the keys.

use super::frame::{Ending, card};
use crate::format::{read_fen, read_move};
use crate::game::Colour;
use crate::rules::Rules;
use crate::ui::dialog::Topic;
use crate::ui::keys::{self, BINDINGS};
use crate::ui::rules_choice::games;
use crate::ui::theme::{self, GAP};
use crate::ui::widgets::{choice, paragraph};
use crate::ui::{View, board};
use crate::words::{Say, say};
use eframe::egui::{Context, Label, RichText, Sense, Ui, Vec2};

/// A rule, with the position that illustrates it and the moves to draw on that.
struct Section {
    rules: Rules,
    id: &'static str,
    fen: &'static str,
    moves: &'static str,
}

const fn section(rules: Rules, id: &'static str, fen: &'static str, moves: &'static str) -> Section {
    Section { rules, id, fen, moves }
}

const SECTIONS: &[Section] = &[
    section(Rules::Russian, "help-goal", "W:W21-32:B1-12", ""),
    section(Rules::Russian, "help-step", "W:Wd4:Bh8", "d4-c5 d4-e5"),
    section(Rules::Russian, "help-capture", "W:Wd4:Be5,c3", "d4:f6 d4:b2"),
    section(Rules::Russian, "help-chain", "W:Wc1:Bd2,f4,f6", "c1:e3:g5:e7"),
    section(Rules::Russian, "help-crown", "W:Wb6:Bc7,f6", "b6:d8:g5"),
    section(Rules::Russian, "help-king", "W:WKa1:Bc3,g5", "a1:f6:h4"),
    section(Rules::Russian, "help-draws", "W:WKc3,Ke3,Kd6:BKh4", ""),
    section(
        Rules::Sukkah,
        "help-sukkah-goal",
        "W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Ba6,c6,e6,g6,b7,d7,f7,h7,a8,c8,e8,g8",
        "",
    ),
    section(Rules::Sukkah, "help-sukkah-man", "W:Wd2:Bd3,d5", "d2-c3 d2-e3 d2:d4:d6"),
    section(Rules::Sukkah, "help-sukkah-queen", "W:WQd4:Bd5,e4", "d4-c3 d4-e3 d4-c5 d4-e5 d4:d6 d4:f4"),
    section(Rules::Sukkah, "help-sukkah-king", "W:WKd4:Bd3,c4", "d4-h8 d4-a7 d4:d2 d4:b4"),
    section(Rules::Sukkah, "help-sukkah-draws", "W:WKc3:BKf5", ""),
    section(Rules::Giveaway, "help-giveaway-goal", "B:Wb2,d4:Be5,h8", "e5:c3:a1"),
    section(Rules::Giveaway, "help-giveaway-moves", "W:WKa1:Bc3,g5", "a1:f6:h4"),
    section(Rules::Giveaway, "help-giveaway-blocked", "W:Wh6:Bc3,g7,f8", ""),
    section(Rules::Giveaway, "help-giveaway-draws", "W:WKc1:BKh8", ""),
    section(Rules::Brazilian, "help-goal", "W:W21-32:B1-12", ""),
    section(Rules::Brazilian, "help-step", "W:Wd4:Bh8", "d4-c5 d4-e5"),
    section(Rules::Brazilian, "help-most", "W:Wa3,g1:Bf2,b4,d6", "a3xc5xe7"),
    section(Rules::Brazilian, "help-chain", "W:Wc1:Bd2,f4,f6", "c1xe3xg5xe7"),
    section(Rules::Brazilian, "help-late-crown", "W:Wb6:Bc7,e7", "b6xd8xf6"),
    section(Rules::Brazilian, "help-king", "W:WKa1:Bc3,g5", "a1xf6xh4"),
    section(Rules::Brazilian, "help-brazilian-draws", "W:WKc3,Ke3,Kd6:BKh4", ""),
    section(Rules::English, "help-english-goal", "B:W21-32:B1-12", "11-15"),
    section(Rules::English, "help-step", "W:W18:B4", "18-14 18-15"),
    section(Rules::English, "help-english-capture", "W:W18:B15,22", "18x11"),
    section(Rules::English, "help-english-crown", "W:W11:B6,7", "11x2"),
    section(Rules::English, "help-english-king", "W:WK18:B15,22", "18x11 18x25"),
    section(Rules::English, "help-english-draws", "W:WK32:BK1", ""),
    section(Rules::International, "help-international-goal", "W:W31-50:B1-20", "32-28"),
    section(Rules::International, "help-step", "W:W28:B5", "28-22 28-23"),
    section(Rules::International, "help-most", "W:W32,35:B17,27,30", "32x21x12"),
    section(Rules::International, "help-chain", "W:W48:B43,34,24", "48x39x30x19"),
    section(Rules::International, "help-late-crown", "W:W11:B7,8", "11x2x13"),
    section(Rules::International, "help-king", "W:WK46:B32,24", "46x19x30"),
    section(Rules::International, "help-international-draws", "W:WK33,K38,K43:BK5", ""),
];

/// Those that are not commands.
const OTHER_KEYS: [&str; 5] = ["keys-step", "keys-variation", "keys-escape", "keys-board", "keys-shapes"];

pub fn show(view: &mut View, ctx: &Context, topic: &mut Topic) -> Ending {
    card("menu-help", 700.0).show(view, ctx, |view, ui| {
        let games = games().map(|game| (Topic::Game(game), game.say(view.words())));
        choice(ui, topic, games.chain([(Topic::Keys, say!(view, "help-keys"))]));
        ui.add_space(GAP / 2.0);
        match *topic {
            Topic::Game(rules) => {
                for section in SECTIONS.iter().filter(|section| section.rules == rules) {
                    ui.horizontal_top(|ui| rule(view, ui, section));
                    ui.add_space(GAP);
                }
            }
            Topic::Keys => all_keys(view, ui),
        }
    })
}

fn rule(view: &mut View, ui: &mut Ui, section: &Section) {
    let side = if ui.available_width() > 520.0 { 176.0 } else { 128.0 };
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    let position = read_fen(section.fen, section.rules).expect("each illustration is a valid position");
    let grid = board::picture(view, ui, rect, &position);
    // On squares so small a number would hide its piece.
    for square in section.rules.squares().filter(|&square| position.piece_at(square).is_none()) {
        grid.paint_number(ui, square, false);
    }
    for text in section.moves.split_whitespace() {
        let mv = read_move(text, &position).expect("each illustration's moves are legal");
        grid.paint_move(ui, &mv, if mv.is_capture() { Colour::Red } else { Colour::Green }, 0.9);
    }
    ui.add_space(GAP);
    ui.vertical(|ui| {
        ui.add(Label::new(RichText::new(say!(view, section.id)).font(theme::strong(16.0))).wrap());
        paragraph(ui, say!(view, &format!("{}-text", section.id)), view.palette.text);
    });
}

fn all_keys(view: &View, ui: &mut Ui) {
    for id in OTHER_KEYS {
        key(view, ui, say!(view, id), &say!(view, &format!("{id}-text")));
    }
    let mut commands: Vec<_> = BINDINGS.iter().map(|binding| binding.command).collect();
    commands.dedup();
    for command in commands {
        key(view, ui, keys::shortcut(command, ui.ctx()).unwrap_or_default(), &say!(view, keys::label(command)));
    }
}

fn key(view: &View, ui: &mut Ui, key: String, meaning: &str) {
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(200.0);
            ui.add(Label::new(RichText::new(key).font(theme::strong(theme::BODY))).wrap());
        });
        paragraph(ui, meaning.trim_end_matches('…'), view.palette.text);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_illustration_is_a_valid_position_with_legal_moves() {
        for &Section { rules, id, fen, moves } in SECTIONS {
            let position = read_fen(fen, rules).unwrap();
            for text in moves.split_whitespace() {
                assert_eq!(read_move(text, &position).map(|mv| mv.to_string()), Ok(text.to_owned()), "{id}");
            }
        }
    }
}
