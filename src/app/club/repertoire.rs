//! Adds lines to the current player's repertoire, and takes them out. Both can be undone.

use crate::app::action::ClubAction;
use crate::app::document::Scoresheet;
use crate::app::new_game;
use crate::app::request::{Arrival, Origin};
use crate::app::services::Services;
use crate::club::repertoire::Line;
use crate::rules::{Rules, Side};
use crate::store::club::{Change, Learned, RepertoireChange};
use crate::words::say;

fn lines_of(side: Side, services: &Services) -> Vec<Learned> {
    services.club.repertoires.lines(&services.settings.player, side).cloned().collect()
}

fn change_with_undo(change: RepertoireChange, undo: RepertoireChange, text: String, services: &mut Services) {
    let player = services.settings.player.clone();
    services.inform_with_undo(text, ClubAction::Change(Change::Repertoire(player.clone(), undo)));
    services.change_club(Change::Repertoire(player, change));
}

pub fn add_lines(side: Side, lines: Vec<Line>, services: &mut Services) {
    let before = lines_of(side, services);
    let mut new: Vec<Line> = Vec::new();
    for line in lines {
        let mut known = before.iter().map(|learned| &learned.line).chain(&new);
        if !line.moves.is_empty() && !known.any(|known| known.includes(&line)) {
            new.push(line);
        }
    }
    if new.is_empty() {
        return services.inform(say!(services.words, "repertoire-nothing-new"));
    }
    let text = say!(services.words, "repertoire-added", count = new.len(), side = side);
    let undo = RepertoireChange::Exchange { removed: new.clone(), restored: before };
    change_with_undo(RepertoireChange::Add(new), undo, text, services);
}

pub fn add_shown_line(side: Side, sheet: &Scoresheet, services: &mut Services) {
    let moves = sheet.tree().moves_to(sheet.cursor());
    add_lines(side, vec![Line::new(side, sheet.game.rules(), &moves)], services);
}

pub fn add_book(side: Side, rules: Rules, services: &mut Services) {
    let repertoire = services.club.repertoires.repertoire(&services.settings.player, side);
    add_lines(side, repertoire.lines_from_book(rules), services);
}

pub fn remove(lines: Vec<Line>, services: &mut Services) {
    let Some(first) = lines.first() else { return };
    let mut restored = lines_of(first.side, services);
    restored.retain(|learned| lines.contains(&learned.line));
    let text = say!(services.words, "repertoire-removed", count = lines.len());
    let undo = RepertoireChange::Exchange { removed: Vec::new(), restored };
    change_with_undo(RepertoireChange::Exchange { removed: lines, restored: Vec::new() }, undo, text, services);
}

pub fn study(line: &Line, services: &mut Services) {
    let mut game = new_game::study(line.start());
    for mv in &line.moves {
        game.tree.push(mv);
    }
    services.request(Arrival { explored_as: Some(line.side), ..Arrival::new(game, Origin::Passing) });
}
