//! Where the window goes, given where it was and what screens there are now. All is in the system's points.

use crate::store::settings::Settings;
use eframe::egui::{Pos2, Rect, Vec2, pos2, vec2};

pub const USUAL_SIZE: Vec2 = vec2(1160.0, 800.0);
pub const SMALLEST_SIZE: Vec2 = vec2(560.0, 480.0);
const TITLE_BAR: Vec2 = vec2(0.0, 32.0);
/// What borders, a title bar and the desktop's panels may take of a screen. The toolkit does not tell.
const MARGINS: Vec2 = vec2(16.0, 100.0);
/// Windows has unseen borders, which hang over the sides of the screen.
const OVERHANG: Vec2 = vec2(16.0, 0.0);

/// Where the window is on the desktop, and how large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Of the contents.
    pub size: Vec2,
    /// Of the frame. Wayland does not tell it.
    pub corner: Option<Pos2>,
    pub maximised: bool,
}

impl Placement {
    pub fn stored(settings: &Settings) -> Option<Self> {
        let (size, corner) = match settings.window[..] {
            [width, height, left, top] => (vec2(width, height), Some(pos2(left, top))),
            [width, height, ..] => (vec2(width, height), None),
            _ if settings.maximised => (USUAL_SIZE, None),
            _ => return None,
        };
        Some(Self { size: size.max(SMALLEST_SIZE), corner, maximised: settings.maximised })
    }

    /// A maximised window keeps the size and the place to go back to.
    pub fn store(self, settings: &mut Settings) {
        settings.maximised = self.maximised;
        if self.maximised {
            return;
        }
        settings.window = vec![self.size.x.round(), self.size.y.round()];
        if let Some(corner) = self.corner {
            settings.window.extend([corner.x.round(), corner.y.round()]);
        }
    }

    /// For the first run. A small screen is filled.
    pub fn first(screen: Rect) -> Self {
        let size = shrunk(USUAL_SIZE, screen);
        Self { size, corner: Some(centred(size, screen)), maximised: size != USUAL_SIZE }
    }

    /// How much of the window would be on `screen`.
    pub fn area_on(self, screen: Rect) -> f32 {
        let Some(corner) = self.corner else { return 0.0 };
        let shared = Rect::from_min_size(corner, self.size).intersect(screen);
        if shared.is_positive() { shared.area() } else { 0.0 }
    }

    /// As it is, if all of it is on `screen`; or else in the middle, and small enough.
    pub fn fitted(self, screen: Rect) -> Self {
        let framed = self.size + TITLE_BAR;
        let is_too_large = framed.x > screen.width() || framed.y > screen.height();
        let size = if is_too_large { shrunk(self.size, screen) } else { self.size };
        let corner = match self.corner {
            Some(corner) if screen.expand2(OVERHANG).contains_rect(Rect::from_min_size(corner, size)) => corner,
            _ => centred(size, screen),
        };
        Self { size, corner: Some(corner), ..self }
    }
}

/// No larger than there is room for on `screen`.
pub fn shrunk(size: Vec2, screen: Rect) -> Vec2 {
    size.min(screen.size() - MARGINS)
}

fn centred(size: Vec2, screen: Rect) -> Pos2 {
    (screen.center() - (size + TITLE_BAR) / 2.0).max(screen.min).round()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn screen(left: f32, width: f32, height: f32) -> Rect {
        Rect::from_min_size(pos2(left, 0.0), vec2(width, height))
    }

    fn at(left: f32, top: f32) -> Placement {
        Placement { size: vec2(900.0, 600.0), corner: Some(pos2(left, top)), maximised: false }
    }

    #[test]
    fn wherever_the_window_was_it_comes_back_wholly_on_the_screen() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let mut number = |range| rng.i16(range) as f32;
            let screen = screen(number(-2000..2000), number(600..4000), number(400..2200));
            let window = vec![number(-9..5000), number(-9..3000), number(-4000..4000), number(-2000..2000)];
            let fitted = Placement::stored(&Settings { window, ..Settings::default() }).unwrap().fitted(screen);
            let contents = Rect::from_min_size(fitted.corner.unwrap(), fitted.size);
            assert!(screen.expand2(OVERHANG).contains_rect(contents), "{fitted:?} on {screen:?}");
            assert_eq!(fitted.fitted(screen), fitted);
        }
    }

    #[test]
    fn a_window_on_a_second_screen_stays_there_until_that_screen_is_gone() {
        let main = screen(0.0, 1920.0, 1080.0);
        let left = screen(-1280.0, 1280.0, 1024.0);
        let window = at(-1200.0, 50.0);
        assert_eq!([window.area_on(main), window.area_on(left)], [0.0, 900.0 * 600.0]);
        assert_eq!(window.fitted(left), window);
        assert_eq!(window.fitted(main), at(510.0, 224.0));
    }

    #[test]
    fn the_first_window_fills_only_a_small_screen() {
        assert_eq!(Placement::first(screen(0.0, 1920.0, 1080.0)).size, USUAL_SIZE);
        assert!(!Placement::first(screen(0.0, 1920.0, 1080.0)).maximised);
        assert!(Placement::first(screen(0.0, 1536.0, 864.0)).maximised);
        assert_eq!(Placement::first(screen(0.0, 1024.0, 600.0)).size, vec2(1008.0, 500.0));
    }

    #[test]
    fn maximising_keeps_the_place_to_go_back_to() {
        let mut settings = Settings::default();
        at(40.0, 50.0).store(&mut settings);
        Placement { size: vec2(1920.0, 1050.0), corner: Some(Pos2::ZERO), maximised: true }.store(&mut settings);
        assert_eq!(Placement::stored(&settings), Some(Placement { maximised: true, ..at(40.0, 50.0) }));
    }
}
