//! Puts the window where it was, and notes where it is taken.

use super::is_wayland;
use super::placement::{Placement, SMALLEST_SIZE, shrunk};
use crate::app::Action;
use crate::store::settings::Settings;
use crate::ui::Window;
use eframe::egui::{Context, Rect, ViewportCommand, pos2, vec2};
use std::sync::Arc;
use std::time::{Duration, Instant};
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::monitor::MonitorHandle;

/// A window that is being maximised grows before it says so. Only what lasts this long is noted.
const STEADY: Duration = Duration::from_millis(250);
/// Wayland names a window's screen only after it has been shown. It is waited for this long.
const LONGEST_WAIT: Duration = Duration::from_secs(3);
const BETWEEN_LOOKS: Duration = Duration::from_millis(30);

/// Puts the window back where it was, and notes where the user moves it.
pub struct Geometry {
    native: Arc<winit::window::Window>,
    is_restored: bool,
    seen: Option<Placement>,
    /// When the window was made, or last changed.
    since: Instant,
}

/// One monitor.
struct Screen {
    rect: Rect,
    /// Pixels to a point.
    scale: f64,
}

impl Screen {
    fn new(monitor: &MonitorHandle, scale: f64) -> Self {
        let corner: LogicalPosition<f32> = monitor.position().to_logical(scale);
        let size: LogicalSize<f32> = monitor.size().to_logical(scale);
        Self { rect: Rect::from_min_size(pos2(corner.x, corner.y), vec2(size.width, size.height)), scale }
    }
}

impl Geometry {
    pub fn new(native: Arc<winit::window::Window>) -> Self {
        Self { native, is_restored: false, seen: None, since: Instant::now() }
    }

    /// For every frame. Except on Wayland, the window is still hidden during the first.
    pub fn follow(&mut self, window: &mut Window, ctx: &Context) {
        if self.is_restored {
            self.remember(window, ctx);
            return;
        }
        self.is_restored =
            self.restore(&window.app.state().services.settings, ctx) || self.since.elapsed() > LONGEST_WAIT;
        ctx.request_repaint_after(BETWEEN_LOOKS);
    }

    /// Returns whether there was a screen to put it on.
    fn restore(&self, settings: &Settings, ctx: &Context) -> bool {
        let stored = Placement::stored(settings);
        let area_on = |screen: &Screen| stored.map_or(0.0, |stored| stored.area_on(screen.rect));
        let fullest = |best: Screen, next: Screen| if area_on(&next) > area_on(&best) { next } else { best };
        // A virtual screen may give no size.
        let screens = self.screens().into_iter().filter(|screen| shrunk(SMALLEST_SIZE, screen.rect).min_elem() > 0.0);
        let Some(screen) = screens.reduce(fullest) else { return false };
        let placement = stored.map_or(Placement::first(screen.rect), |stored| stored.fitted(screen.rect));
        if let Some(corner) = placement.corner {
            let corner = LogicalPosition::new(corner.x, corner.y);
            // Where screens differ in scale, macOS lays them out in points and the others in pixels.
            if cfg!(target_os = "macos") {
                self.native.set_outer_position(corner);
            } else {
                self.native.set_outer_position(corner.to_physical::<i32>(screen.scale));
            }
        }
        // Commands are carried out once the window is shown. X11 would not maximise it earlier.
        ctx.send_viewport_cmd(ViewportCommand::MinInnerSize(shrunk(SMALLEST_SIZE, screen.rect) / ctx.zoom_factor()));
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(placement.size / ctx.zoom_factor()));
        if placement.maximised {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        true
    }

    /// Those that the window can be put on, with the main one first.
    fn screens(&self) -> Vec<Screen> {
        let native = &self.native;
        if is_wayland(native) {
            // There the compositor chooses the screen, and only the window knows a scale such as 125%.
            return native.current_monitor().iter().map(|it| Screen::new(it, native.scale_factor())).collect();
        }
        let monitors = native.primary_monitor().into_iter().chain(native.available_monitors());
        monitors.map(|monitor| Screen::new(&monitor, monitor.scale_factor())).collect()
    }

    fn remember(&mut self, window: &mut Window, ctx: &Context) {
        let now = self.look();
        if now != self.seen {
            self.seen = now;
            self.since = Instant::now();
        }
        let Some(placement) = now else { return };
        let mut settings = window.app.state().services.settings.clone();
        placement.store(&mut settings);
        if settings == window.app.state().services.settings {
            return;
        }
        if self.since.elapsed() >= STEADY {
            window.app.apply(Action::Settings(Box::new(settings)));
        }
        ctx.request_repaint_after(STEADY);
    }

    /// Asks the window itself, since on macOS egui knows only whether it began maximised.
    fn look(&self) -> Option<Placement> {
        let native = &self.native;
        if native.fullscreen().is_some() || native.is_minimized() == Some(true) {
            return None;
        }
        let size: LogicalSize<f32> = native.inner_size().to_logical(native.scale_factor());
        let corner = native.outer_position().ok().map(|corner| corner.to_logical::<f32>(native.scale_factor()));
        Some(Placement {
            size: vec2(size.width, size.height),
            corner: corner.map(|corner| pos2(corner.x, corner.y)),
            maximised: native.is_maximized(),
        })
    }
}
