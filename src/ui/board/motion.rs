//! Makes a move glide along its route, and sounds it when it lands. The state has already moved on,
//! so animation never delays input.

use super::{Grid, Lifted, Standing};
use crate::app::{LastMove, Scene};
use crate::rules::{Move, Position, Square};
use crate::ui::View;
use crate::ui::sound::Sound;
use eframe::egui::{Ui, emath::easing};

const SECONDS_A_HOP: f64 = 0.19;
/// The share of a hop after which its victim counts as jumped.
const OVER_THE_VICTIM: f32 = 0.6;

/// What has been shown so far, and what is gliding.
#[derive(Default)]
pub struct Motion {
    shown: Option<Position>,
    /// The squares to which the user's own hand has already taken a piece.
    pub carried: Vec<Square>,
    glide: Option<Glide>,
    /// Whether the game was over when last looked at.
    was_over: Option<bool>,
}

/// A move on its way.
#[derive(Clone, Copy)]
struct Glide {
    last: LastMove,
    /// When its first hop began, in seconds.
    started: f64,
}

impl Glide {
    fn hops_done(&self, now: f64) -> f64 {
        // Rounding must not put a hop that was skipped just short of done.
        ((now - self.started) / SECONDS_A_HOP + 1e-6).max(0.0)
    }

    fn has_landed(&self, now: f64) -> bool {
        self.hops_done(now) >= (self.last.mv.route().len() - 1) as f64
    }

    fn standing(&self, grid: &Grid, now: f64) -> Standing {
        let LastMove { before, mv } = self.last;
        let hop = self.hops_done(now) as usize;
        let share = self.hops_done(now).fract() as f32;
        let at = grid.centre(mv.route()[hop]).lerp(grid.centre(mv.route()[hop + 1]), easing::sin_in_out(share));
        Standing {
            pieces: before.pieces().collect(),
            ghosts: mv.victims().take(hop + usize::from(share > OVER_THE_VICTIM)).collect(),
            lifted: Some(Lifted { from: mv.from(), at }),
        }
    }
}

impl Motion {
    pub fn is_moving(&self) -> bool {
        self.glide.is_some()
    }

    /// Takes up a new scene. Its move glides only if it was made in the position that was on show.
    fn begin(&mut self, scene: &Scene, is_animated: bool, now: f64) {
        let earlier = self.shown.replace(scene.position);
        let carried = std::mem::take(&mut self.carried);
        self.glide = None;
        let Some(last) = scene.last.filter(|last| Some(last.before) == earlier) else { return };
        let route = last.mv.route();
        let by_hand = route.iter().skip(1).rposition(|square| carried.contains(square)).map_or(0, |hop| hop + 1);
        let skipped = if is_animated { by_hand } else { route.len() };
        self.glide = Some(Glide { last, started: now - SECONDS_A_HOP * skipped as f64 });
    }
}

/// Returns the pieces as they stand while a move glides.
pub fn advance(view: &mut View, ui: &Ui, grid: &Grid, scene: &Scene) -> Option<Standing> {
    let now = ui.input(|input| input.time);
    let path = &view.board().entry.path;
    let is_animated = view.settings().animation;
    let motion = &mut view.local.board.motion;
    if motion.shown != Some(scene.position) {
        motion.begin(scene, is_animated, now);
    } else if !path.is_empty() && view.actions.is_empty() {
        motion.carried = path[1..].to_vec();
    }
    if let Some(landed) = motion.glide.take_if(|glide| !path.is_empty() || glide.has_landed(now)) {
        play(view, sound_of(&landed.last.mv));
    }
    let Some(glide) = view.local.board.motion.glide else {
        sound_the_end(view);
        return None;
    };
    ui.ctx().request_repaint();
    Some(glide.standing(grid, now))
}

fn sound_the_end(view: &mut View) {
    let practice = view.state.practice();
    let is_over = practice.map_or_else(|| view.sheet().outcome().is_some(), |practice| practice.is_done());
    let was_over = view.local.board.motion.was_over.replace(is_over);
    if is_over && was_over == Some(false) && (practice.is_some() || view.sheet().at_tip()) {
        play(view, Sound::End);
    }
}

fn sound_of(mv: &Move) -> Sound {
    if mv.promotes() {
        Sound::Crowning
    } else if mv.is_capture() {
        Sound::Capture
    } else {
        Sound::Move
    }
}

fn play(view: &mut View, sound: Sound) {
    if view.settings().sound {
        view.local.speaker.play(sound);
    }
}
