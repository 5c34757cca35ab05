//! The tiles of the endgame drills.

use super::section;
use super::tiles::{self, Stage, Tile};
use crate::app::LearnAction;
use crate::coach::drill::Drill;
use crate::format::read_fen;
use crate::rules::Position;
use crate::ui::View;
use crate::words::say;
use eframe::egui::Ui;

/// Those of the game that is chosen.
pub fn show(view: &mut View, ui: &mut Ui) {
    let rules = view.local.learn.rules;
    let drills: Vec<_> = Drill::ALL.into_iter().filter(|drill| drill.rules() == rules).collect();
    if drills.is_empty() {
        return;
    }
    let is_waiting = view.state.learn.awaited.is_some();
    let about = say!(view, if is_waiting { "learn-drills-waiting" } else { "learn-drills-about" });
    section(view, ui, say!(view, "learn-drills"), about);
    let mut tiles = Vec::new();
    for drill in drills {
        let is_done = view.state.player_record().drills.contains_key(drill.name());
        let aim = if drill.is_for_a_win() { "learn-drill-win" } else { "learn-drill-hold" };
        tiles.push(Tile {
            position: picture_of(drill),
            title: say!(view, &format!("drill-{}", drill.name())),
            detail: say!(view, if is_done { "learn-done" } else { aim }),
            stage: if is_done { Stage::Done } else { Stage::ToDo },
            value: LearnAction::Drill(drill),
        });
    }
    if let Some(action) = tiles::show(view, ui, &tiles) {
        view.act(action);
    }
}

/// It only shows the kind of ending. Each try has a new position.
fn picture_of(drill: Drill) -> Position {
    let fen = match drill {
        Drill::ThreeKings => "W:WKc3,Ke3,Kd6:BKh4",
        Drill::MainRoad => "W:WKa1:BKa5,Kf8,Kh4",
        Drill::WinWithMen => "W:Wc3,e3:Bd6",
        Drill::HoldWithMen => "W:Wd2:Bc7,f6",
        Drill::SukkahHunt => "W:WKc3,Kf2:Be6",
    };
    read_fen(fen, drill.rules()).expect("each drill's picture is a valid position")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_drill_has_a_picture_of_its_own_game() {
        for drill in Drill::ALL {
            assert_eq!(picture_of(drill).rules(), drill.rules());
        }
    }
}
