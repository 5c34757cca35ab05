//! A row of moves, as buttons that play them.

use crate::app::Action;
use crate::rules::Move;
use crate::ui::View;
use crate::ui::widgets::button;
use eframe::egui::{Ui, vec2};

pub const GAP: f32 = 4.0;

/// One such move.
pub struct Chip {
    pub mv: Move,
    /// What is said of it, after its name.
    pub verdict: String,
    pub is_best: bool,
    pub tip: Option<String>,
}

pub fn show(view: &mut View, ui: &mut Ui, chips: Vec<Chip>) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        for Chip { mv, verdict, is_best, tip } in chips {
            let name = view.words().move_name(&mv, view.sheet().position());
            let mut chip = button(format!("{name} {verdict}").trim_end().to_owned()).small();
            if !is_best {
                chip = chip.quiet();
            }
            if let Some(tip) = tip {
                chip = chip.tip(tip);
            }
            if chip.clicked(ui) {
                view.act(Action::Move(mv));
            }
        }
    });
}
